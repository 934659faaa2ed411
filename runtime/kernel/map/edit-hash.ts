// A hash table from a cell's reference to a 16-bit value, with linear probing. A quarter of its entries stay free.

import { TableId } from "../../abi/generated/kernel";
import { reserveRecord } from "../base/memory";
import { dropBlock, takeBlock } from "../base/tables";

@unmanaged
class Hashed {
  /** The values follow the keys, in one block. */
  keys: usize;
  /** A power of two, or 0. */
  capacity: i32;
}

export const ENTRY_SIZE = 6;
const LEAST_CAPACITY = 16;

let hashed = changetype<Hashed>(0);

export function layoutHashed(): void {
  hashed = reserveRecord<Hashed>();
}

export function dropHashed(): void {
  if (hashed.capacity) dropBlock(TableId.tiles, hashed.keys, hashed.capacity * ENTRY_SIZE);
  hashed.capacity = 0;
}

export function hashedCapacity(): i32 {
  return hashed.capacity;
}

/** The capacity that so many values need. */
export function capacityFor(count: i32): i32 {
  let capacity = max(hashed.capacity, LEAST_CAPACITY);
  while (capacity - (capacity >> 2) < count) capacity <<= 1;
  return capacity;
}

export function growHashed(capacity: i32): void {
  const keys = hashed.keys;
  const count = hashed.capacity;
  hashed.keys = takeBlock(TableId.tiles, capacity * ENTRY_SIZE);
  hashed.capacity = capacity;
  for (let entry = 0; entry < count; entry++) {
    const reference = load<i32>(keys + (entry << 2));
    if (reference) setHashed(reference, load<u16>(keys + (count << 2) + (entry << 1)));
  }
  if (count) dropBlock(TableId.tiles, keys, count * ENTRY_SIZE);
}

function valueAddress(entry: i32): usize {
  return hashed.keys + (hashed.capacity << 2) + (entry << 1);
}

/** 0 for a free entry. */
export function keyAt(entry: i32): i32 {
  return load<i32>(hashed.keys + (entry << 2));
}

function homeOf(reference: i32): i32 {
  return (reference * 0x9e3779b1) >>> (clz(hashed.capacity) + 1);
}

/** The entry that holds the reference, or the free one where it would go. */
function entryOf(reference: i32): i32 {
  let entry = homeOf(reference);
  while (keyAt(entry) && keyAt(entry) != reference) entry = (entry + 1) & (hashed.capacity - 1);
  return entry;
}

function put(entry: i32, reference: i32, value: i32): void {
  store<i32>(hashed.keys + (entry << 2), reference);
  store<u16>(valueAddress(entry), value);
}

/** 0 for a reference that it does not hold. */
export function hashedValue(reference: i32): i32 {
  return hashed.capacity ? load<u16>(valueAddress(entryOf(reference))) : 0;
}

/** The caller makes sure that there is room. */
export function setHashed(reference: i32, value: i32): void {
  put(entryOf(reference), reference, value);
}

/** It must hold the reference. */
export function removeHashed(reference: i32): void {
  let hole = entryOf(reference);
  const mask = hashed.capacity - 1;
  for (let entry = (hole + 1) & mask; keyAt(entry); entry = (entry + 1) & mask) {
    const probedPastHole = ((entry - homeOf(keyAt(entry))) & mask) >= ((entry - hole) & mask);
    if (!probedPastHole) continue;
    put(hole, keyAt(entry), load<u16>(valueAddress(entry)));
    hole = entry;
  }
  put(hole, 0, 0);
}
