// Interned strings: each is a 16-bit handle, and equal strings have equal handles. The cart's own strings are read in
// place. Strings that scripts make go into a pool, which is garbage-collected when it fills: a pooled string survives
// only if a text property of some object holds it.

import { LEAST_TEXT, Message, MOST_TEXT, PropertyKind, TableId } from "../../abi/generated/kernel";
import { FORGOTTEN, Meaning, recall, remember } from "../base/memo";
import { cart, copyBytes, isSizing, reserveRecord, rom } from "../base/memory";
import { SlotList } from "../base/slot-list";
import { atLimit, nextCapacity, Table, usageOf } from "../base/tables";
import { compareText, hashText, textLength } from "../base/text";
import { liveObjects } from "./objects";
import { readProperty } from "./property-table";

export const POOLED = 0x8000;
const NO_STRING = -1;
/** The pool has an entry for each 16 of its bytes. */
const BYTES_AN_ENTRY_SHIFT = 4;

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
/** Of entries. */
let capacity = 0;
/** The entries in use, in the order of their bytes. */
let inUse = changetype<SlotList>(0);
let byteTable = changetype<Table>(0);
let entryTable = changetype<Table>(0);
let inUseTable = changetype<Table>(0);

export function layoutStrings(): void {
  pool = reserveRecord<Pool>();
  byteTable = Table.reserve();
  entryTable = Table.reserve();
  inUseTable = Table.reserve(4);
  if (!isSizing()) resizePool(usageOf(TableId.text).capacity);
}

function resizePool(size: i32): void {
  const count = min(size >> BYTES_AN_ENTRY_SHIFT, POOLED - 1);
  bytes = byteTable.enlarge(TableId.text, size);
  entries = entryTable.enlarge(TableId.text, count * 8);
  inUse = changetype<SlotList>(inUseTable.enlarge(TableId.text, 4 + count * 2));
  capacity = count;
  usageOf(TableId.text).capacity = size;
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

function searchCart(text: usize): i32 {
  for (let low = 0, high = cart.sortedStringsCount; low < high; ) {
    const middle = (low + high) >> 1;
    const order = compareText(text, textOf(cart.sortedStrings(middle)));
    if (order == 0) return cart.sortedStrings(middle);
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NO_STRING;
}

/** The handle of a string that is already known, or `NO_STRING`. */
export function findString(text: usize): i32 {
  if (!load<u8>(text)) return 0;
  const known = recall(Meaning.cartString, text);
  const handle = known != FORGOTTEN ? known : remember(searchCart(text));
  if (handle != NO_STRING) return handle;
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
  return inUse.length < capacity && textLength(text) < usageOf(TableId.text).capacity - pool.used;
}

/** After a sweep. It leaves half as much again free, and more if there are many objects, which make a sweep dear. */
function growPool(text: usize): void {
  const usage = usageOf(TableId.text);
  const needed = max(pool.used + textLength(text) + 1, (inUse.length + 1) << BYTES_AN_ENTRY_SHIFT);
  usage.peak = max(usage.peak, min(needed, cart.limits.text));
  // Handles follow from the pool's size, and a version 1 cart's hash covers them.
  const wanted = cart.format == 1 ? cart.limits.text : max(needed + (needed >> 1), liveObjects.length << 2);
  if (wanted > usage.capacity) resizePool(nextCapacity(usage.capacity, wanted, LEAST_TEXT, cart.limits.text));
}

/** The text must not lie in the pool. Store the handle in an object before the next call of this. */
export function intern(text: usize): i32 {
  const known = findString(text);
  if (known != NO_STRING) return known;
  if (!hasRoom(text)) {
    sweep();
    growPool(text);
  }
  if (!hasRoom(text)) {
    atLimit(Message.tooMuchText, cart.limits.text, MOST_TEXT).stop();
    return 0;
  }
  let index = inUse.length;
  while (entryAt(index).start) index = (index + 1) % capacity;
  entryAt(index).hash = u16(hashText(text));
  append(index, text);
  return POOLED + index;
}
