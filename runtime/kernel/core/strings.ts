// Interned strings: each is a 16-bit handle, and equal strings have equal handles. The cart's own strings are read in
// place. Strings that scripts make go into a pool, which is garbage-collected when it fills: a pooled string survives
// only if a text property of some object holds it.

import { Message, PropertyKind } from "../../abi/generated/kernel";
import { cart, copyBytes, reserve, reserveRecord, rom } from "../base/memory";
import { message } from "../base/message";
import { SlotList } from "../base/slot-list";
import { compareText, hashText, textLength } from "../base/text";
import { liveObjects } from "./objects";
import { readProperty } from "./property-table";

export const POOLED = 0x8000;
const NO_STRING = -1;

@unmanaged
class Entry {
  /** 1 + its place in the pool's bytes, or 0 if the entry is free. */
  start: i32;
  hash: u16;
  marked: bool;
}

@unmanaged
class Pool {
  used: i32;
  /** A zero to serve as the empty string. */
  empty: i32;
}

let pool = changetype<Pool>(0);
let bytes: usize = 0;
let entries: usize = 0;
let capacity = 0;
/** The entries in use, in the order of their bytes. */
let inUse = changetype<SlotList>(0);

export function layoutStrings(): void {
  capacity = min(cart.limits.text >> 4, POOLED - 1);
  pool = reserveRecord<Pool>();
  bytes = reserve(cart.limits.text);
  entries = reserve(capacity * 8);
  inUse = SlotList.reserve(capacity);
}

function entryAt(index: i32): Entry {
  return changetype<Entry>(entries + index * 8);
}

/** Any number is safe: one that is no handle gives the empty string. A pooled text lasts until the next `intern`. */
export function textOf(handle: i32): usize {
  if (u32(handle - 1) < u32(cart.stringsCount)) return cart.strings(handle - 1).bytes;
  const start = u32(handle - POOLED) < u32(capacity) ? entryAt(handle - POOLED).start : 0;
  return start ? bytes + start - 1 : changetype<usize>(pool) + offsetof<Pool>("empty");
}

/** The handle of a string that is already known, or `NO_STRING`. */
export function findString(text: usize): i32 {
  if (!load<u8>(text)) return 0;
  for (let low = 0, high = cart.sortedStringsCount; low < high; ) {
    const middle = (low + high) >> 1;
    const order = compareText(text, textOf(cart.sortedStrings(middle)));
    if (order == 0) return cart.sortedStrings(middle);
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  const hash = u16(hashText(text));
  for (let i = inUse.length - 1; i >= 0; i--) {
    const index = inUse.at(i);
    if (entryAt(index).hash == hash && compareText(text, textOf(POOLED + index)) == 0) return POOLED + index;
  }
  return NO_STRING;
}

function markUsedStrings(): void {
  for (let id = 0; id < rom.propertiesCount; id++) {
    const info = rom.properties(id);
    if (info.kind < PropertyKind.text) continue;
    for (let i = 0; i < liveObjects.length; i++) {
      const index = readProperty(liveObjects.at(i), info) - POOLED;
      if (u32(index) < u32(capacity)) entryAt(index).marked = true;
    }
  }
}

function sweep(): void {
  markUsedStrings();
  const count = inUse.length;
  inUse.length = 0;
  pool.used = 0;
  for (let i = 0; i < count; i++) {
    const index = inUse.at(i);
    const entry = entryAt(index);
    const text = textOf(POOLED + index);
    entry.start = 0;
    if (entry.marked) append(index, text);
  }
}

function append(index: i32, text: usize): void {
  const size = textLength(text) + 1;
  copyBytes(bytes + pool.used, text, size);
  entryAt(index).start = pool.used + 1;
  entryAt(index).marked = false;
  pool.used += size;
  inUse.push(index);
}

function hasRoom(text: usize): bool {
  return inUse.length < capacity && textLength(text) < cart.limits.text - pool.used;
}

/** The text must not lie in the pool. Store the handle in an object before the next call of this. */
export function intern(text: usize): i32 {
  const known = findString(text);
  if (known != NO_STRING) return known;
  if (!hasRoom(text)) sweep();
  if (!hasRoom(text)) {
    message(Message.tooMuchText).integer(cart.limits.text).stop();
    return 0;
  }
  let index = inUse.length;
  while (entryAt(index).start) index = (index + 1) % capacity;
  entryAt(index).hash = u16(hashText(text));
  append(index, text);
  return POOLED + index;
}
