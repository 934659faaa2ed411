// Remembers what short texts were found to mean. Scripts name the same few colours, keys and images in every frame, and
// a search for one reads a dozen places in flash. A meaning must hold for as long as the cart runs.
import { reserve } from "./memory";

export const enum Meaning {
  color = 1,
  buttons,
  cartString,
  property,
  given,
}

export const FORGOTTEN = i32.MIN_VALUE;

/** With the byte that says which meaning is wanted, a text fills three words. */
const LONGEST_TEXT = 11;
const SET_BITS = 4;
const ENTRY_SIZE = 16;
/** A text may be in either of two entries. The first is the newer. */
const SET_SIZE = 2 * ENTRY_SIZE;

@unmanaged
class Entry {
  first: u32;
  second: u32;
  third: u32;
  value: i32;
}

let sets: usize = 0;
/** Where `recall` has put a text that it did not know. It is 0 if the text was too long. */
let unfinished: usize = 0;

export function layoutMemo(): void {
  sets = reserve(SET_SIZE << SET_BITS);
}

/**
 * If this gives `FORGOTTEN`, work the value out and pass it to `remember`, before anything else is recalled. The text also
 * ends at a `separator`.
 */
export function recall(meaning: Meaning, text: usize, separator: u8 = 0): i32 {
  let first: u32 = meaning;
  let second: u32 = 0;
  let third: u32 = 0;
  unfinished = 0;
  for (let length = 0; load<u8>(text + length) && load<u8>(text + length) != separator; length++) {
    if (length == LONGEST_TEXT) return FORGOTTEN;
    third = (third << 8) | (second >> 24);
    second = (second << 8) | (first >> 24);
    first = (first << 8) | load<u8>(text + length);
  }
  const set = sets + (((first + second * 31 + third * 961) * 0x9e3779b1) >> (32 - SET_BITS)) * SET_SIZE;
  for (let at = set; at < set + SET_SIZE; at += ENTRY_SIZE) {
    const entry = changetype<Entry>(at);
    if (entry.first == first && entry.second == second && entry.third == third) return entry.value;
  }
  for (let at = set; at < set + ENTRY_SIZE; at += 4) store<u32>(at, load<u32>(at), ENTRY_SIZE);
  const entry = changetype<Entry>(set);
  entry.first = first;
  entry.second = second;
  entry.third = third;
  entry.value = FORGOTTEN;
  unfinished = set;
  return FORGOTTEN;
}

/** Returns the value. */
export function remember(value: i32): i32 {
  if (unfinished) changetype<Entry>(unfinished).value = value;
  return value;
}
