// A hash table from a cell's reference to a 16-bit value, with linear probing. A quarter of its entries stay free.
import { clearWords, reserve } from "../base/memory";

let keys: usize = 0;
let values: usize = 0;
let capacity = 0;

export function layoutHashed(most: i32): void {
  capacity = 2;
  while (capacity - (capacity >> 2) <= most) capacity <<= 1;
  keys = reserve(capacity << 2);
  values = reserve(capacity << 1);
}

export function clearHashed(): void {
  clearWords(keys, capacity << 2);
  clearWords(values, capacity << 1);
}

function keyAt(entry: i32): i32 {
  return load<i32>(keys + (entry << 2));
}

function homeOf(reference: i32): i32 {
  return (reference * 0x9e3779b1) >>> (clz(capacity) + 1);
}

/** The entry that holds the reference, or the free one where it would go. */
function entryOf(reference: i32): i32 {
  let entry = homeOf(reference);
  while (keyAt(entry) && keyAt(entry) != reference) entry = (entry + 1) & (capacity - 1);
  return entry;
}

function put(entry: i32, reference: i32, value: i32): void {
  store<i32>(keys + (entry << 2), reference);
  store<u16>(values + (entry << 1), value);
}

/** 0 for a reference that it does not hold. */
export function hashedValue(reference: i32): i32 {
  return load<u16>(values + (entryOf(reference) << 1));
}

/** The caller makes sure that there is room. */
export function setHashed(reference: i32, value: i32): void {
  put(entryOf(reference), reference, value);
}

/** It must hold the reference. */
export function removeHashed(reference: i32): void {
  let hole = entryOf(reference);
  const mask = capacity - 1;
  for (let entry = (hole + 1) & mask; keyAt(entry); entry = (entry + 1) & mask) {
    const probedPastHole = ((entry - homeOf(keyAt(entry))) & mask) >= ((entry - hole) & mask);
    if (!probedPastHole) continue;
    put(hole, keyAt(entry), load<u16>(values + (entry << 1)));
    hole = entry;
  }
  put(hole, 0, 0);
}
