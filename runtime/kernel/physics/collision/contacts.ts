// The table of contacts. It lasts from step to step, so that each contact begins once and ends once. Normally a pair of
// objects has one contact. The map has one for each kind of tile, and anything that may be concave (the map, the walls,
// heightfields, compound bodies) has one for each side. So a floor is one contact however many tiles it has, and
// touching a wall as well is another.

import { CELL_BITS, Message, MOST_CONTACTS, NORMAL, TableId } from "../../../abi/generated/kernel";
import { cart, isSizing, reserveRecord } from "../../base/memory";
import { SlotList } from "../../base/slot-list";
import { atLimit, dropBlock, notePeak, Table, takeBlock, usageOf } from "../../base/tables";
import { cellByIndex, currentMap, mapSlot } from "../../map/cells";
import { bodyAt, has, Is } from "../bodies/body";
import { world } from "../bodies/world";
import { ContactKind } from "./filter";

export const enum Mark {
  /** The low bits hold its `ContactKind`. */
  kind = 7,
  /** The side of `b` that `a` is on, for contacts that tell sides apart. Bit 3 swaps opposite sides. */
  side = 7 << 3,
  /** What tells apart the contacts of two objects and one tile. */
  identity = kind | side,
  /** They have met, and have not yet been reported as parted. */
  open = 1 << 6,
  /** They met in this step. */
  seen = 1 << 7,
  /** Hooks that are still to be run. */
  began = 1 << 8,
  ended = 1 << 9,
  crushing = 1 << 10,
  /** They press on each other, so their speeds are solved together. */
  resting = 1 << 11,
  /** `FilterContact` has been asked in this step. */
  asked = 1 << 12,
  rejected = 1 << 13,
  dead = 1 << 14,
  bounced = 1 << 15,
  /** An object was destroyed before the hooks for their meeting ran. Such a contact is never asked about again. */
  dropped = asked,
}

const OPPOSITE_SIDE = 1 << 3;

/** The normal, point and speed of a contact. A trigger's contact has none. */
@unmanaged
class Detail {
  /** Towards `a`, with 14 bits after the point. */
  shortX: i16;
  shortY: i16;
  pointX: i32;
  pointY: i32;
  /** The speed at which they met. */
  speed: i32;

  @inline get nx(): i32 {
    return i32(this.shortX) << 16;
  }

  @inline get ny(): i32 {
    return i32(this.shortY) << 16;
  }

  @inline setNormal(nx: i32, ny: i32): void {
    this.shortX = i16((nx + 0x8000) >> 16);
    this.shortY = i16((ny + 0x8000) >> 16);
  }
}

@unmanaged
export class Contact {
  /** The next in its bucket, or the next that is free. */
  next: u16;
  marks: u16;
  /** `a` is the one that moved, and never the map or the walls. */
  a: u16;
  b: u16;
  tile: u16;
  /** The entry that holds its `Detail`. A trigger's contact keeps here the time within the step at which it began. */
  extra: u16;
  cell: i32;

  @inline get detail(): Detail {
    return changetype<Detail>(entryAt(this.extra));
  }

  @inline get kind(): ContactKind {
    return this.marks & Mark.kind;
  }

  @inline has(marks: i32): bool {
    return (this.marks & marks) != 0;
  }

  @inline mark(marks: i32): void {
    this.marks |= u16(marks);
  }

  @inline unmark(marks: i32): void {
    this.marks &= u16(~marks);
  }
}

@unmanaged
class Pool {
  firstFree: i32;
  /** How many entries have been used since it was last emptied. */
  used: i32;
}

const ENTRY_SHIFT = 4;
/** The solver holds contacts while it adds others, so entries lie in pages that never move, of 2 to this power. */
const PAGE_SHIFT = 5;
const PAGE_SIZE = 1 << (PAGE_SHIFT + ENTRY_SHIFT);

let pool = changetype<Pool>(0);
/**
 * Contacts and details are the same size, and share this pool. Its first and last entries are dummies for when it is
 * full.
 */
let pages: usize = 0;
let buckets: usize = 0;
let mask = 0;
/** The entries of all contacts, oldest first. */
export let contacts = changetype<SlotList>(0);

let pageTable = changetype<Table>(0);
let bucketTable = changetype<Table>(0);
let listTable = changetype<Table>(0);

export function layoutContacts(): void {
  pool = reserveRecord<Pool>();
  pageTable = Table.reserve(4);
  bucketTable = Table.reserve(4);
  listTable = Table.reserve(4);
  if (!isSizing()) useTables(usageOf(TableId.contacts).capacity);
}

function useTables(capacity: i32): void {
  const bucketCount = 1 << (31 - clz(capacity | 2));
  pages = pageTable.enlarge(TableId.contacts, (1 + ((capacity * 2 + 1) >> PAGE_SHIFT)) << 2);
  contacts = changetype<SlotList>(listTable.enlarge(TableId.contacts, 4 + capacity * 4));
  buckets = bucketTable.enlarge(TableId.contacts, bucketCount << 1);
  mask = bucketCount - 1;
}

/** The contacts of a pair keep their order. */
function rehash(oldMask: i32): void {
  let reversed = 0;
  for (let at = buckets; at <= buckets + (oldMask << 1); at += 2) {
    for (let entry: i32 = load<u16>(at); entry; ) {
      const next = entryAt(entry).next;
      entryAt(entry).next = u16(reversed);
      reversed = entry;
      entry = next;
    }
    store<u16>(at, 0);
  }
  while (reversed) {
    const next = entryAt(reversed).next;
    putInBucket(reversed);
    reversed = next;
  }
}

function putInBucket(entry: i32): void {
  const contact = entryAt(entry);
  const bucket = bucketOf(contact.a, contact.b);
  contact.next = load<u16>(bucket);
  store<u16>(bucket, entry);
}

function addEntry(): i32 {
  const oldMask = mask;
  useTables(notePeak(TableId.contacts, (pool.used + 2) >> 1, 8, cart.limits.contacts));
  if (mask != oldMask) rehash(oldMask);
  // This also covers the last entry, which follows those that the limit allows.
  const page = pages + (((pool.used + 2) >> PAGE_SHIFT) << 2);
  if (!load<usize>(page)) store<usize>(page, takeBlock(TableId.contacts, PAGE_SIZE));
  return ++pool.used;
}

/** Gives the pages back, unless persistent objects still touch. Nothing may hold a contact. */
export function releaseContacts(): void {
  if (contacts.length || !pool.used) return;
  for (let page = pages + (((pool.used + 1) >> PAGE_SHIFT) << 2); page >= pages; page -= 4) {
    dropBlock(TableId.contacts, load<usize>(page), PAGE_SIZE);
    store<usize>(page, 0);
  }
  pool.used = 0;
  pool.firstFree = 0;
}

function entryAt(entry: i32): Contact {
  return changetype<Contact>(
    load<usize>(pages + ((entry >> PAGE_SHIFT) << 2)) + ((entry & ((1 << PAGE_SHIFT) - 1)) << ENTRY_SHIFT),
  );
}

export function contactAt(index: i32): Contact {
  return entryAt(contacts.at(index));
}

function bucketOf(a: i32, b: i32): usize {
  return buckets + (((min(a, b) * 40503 + max(a, b)) & mask) << 1);
}

function takeEntry(): i32 {
  const entry = pool.firstFree;
  if (entry) pool.firstFree = entryAt(entry).next;
  else if (pool.used < cart.limits.contacts << 1) return addEntry();
  else atLimit(Message.tooManyContacts, cart.limits.contacts, MOST_CONTACTS).stop();
  return entry;
}

function freeEntry(entry: i32): void {
  entryAt(entry).next = u16(pool.firstFree);
  pool.firstFree = entry;
}

/** The `Mark.side` of a solid contact with this normal. */
export function sideOf(a: i32, b: i32, nx: i32, ny: i32): i32 {
  const hollow = (bodyAt(a).flags | bodyAt(b).flags) & (Is.compound | Is.heights);
  if (!hollow && b != world.bounds && b != mapSlot()) return 0;
  return (abs(ny) >= NORMAL >> 1 ? 2 + i32(ny > 0) : 4 + i32(nx > 0)) << 3;
}

/** The contact of the pair whose marks, under `within`, are `marks`. Its address is 0 if there is none. */
export function findContact(a: i32, b: i32, tile: i32, marks: i32, within: i32): Contact {
  const swapped = marks & Mark.side ? marks ^ OPPOSITE_SIDE : marks;
  for (let entry: i32 = load<u16>(bucketOf(a, b)); entry; entry = entryAt(entry).next) {
    const contact = entryAt(entry);
    const its = contact.marks & within;
    if (contact.a == a ? contact.b == b && its == marks : contact.a == b && contact.b == a && its == swapped) {
      if (contact.tile == tile) return contact;
    }
  }
  return changetype<Contact>(0);
}

export function exists(contact: Contact): bool {
  return changetype<usize>(contact) != 0;
}

export function findOrAddContact(a: i32, b: i32, tile: i32, marks: i32): Contact {
  const known = findContact(a, b, tile, marks, Mark.identity);
  if (exists(known)) return known;
  const extra = marks & ContactKind.trigger ? 0 : takeEntry();
  const entry = takeEntry();
  const contact = entryAt(entry);
  contact.a = u16(a);
  contact.b = u16(b);
  contact.tile = u16(tile);
  contact.marks = u16(marks);
  contact.extra = u16(entry ? extra : (cart.limits.contacts << 1) + 1);
  if (!entry) return contact;
  putInBucket(entry);
  contacts.push(entry);
  return contact;
}

function tileHasChanged(contact: Contact): bool {
  const layerIndex = (contact.cell >>> CELL_BITS) - 1;
  const index = contact.cell & ((1 << CELL_BITS) - 1);
  return cellByIndex(currentMap().layers(layerIndex), layerIndex, index) != contact.tile;
}

/**
 * Notes that the pair is touching, and returns true if that is new. It also counts as new if a script has replaced the
 * tile.
 */
export function markTouching(contact: Contact, cell: i32): bool {
  const isNew = !contact.has(Mark.open) || (cell != 0 && tileHasChanged(contact));
  contact.mark(isNew ? Mark.seen | Mark.open | Mark.began : Mark.seen);
  if (isNew) contact.cell = cell;
  return isNew;
}

function release(entry: i32): void {
  const contact = entryAt(entry);
  let at = bucketOf(contact.a, contact.b);
  while (load<u16>(at) != entry) at = changetype<usize>(entryAt(load<u16>(at))) + offsetof<Contact>("next");
  store<u16>(at, contact.next);
  if (contact.kind != ContactKind.trigger) freeEntry(contact.extra);
  freeEntry(entry);
}

export function dropDeadContacts(): void {
  const count = contacts.length;
  contacts.length = 0;
  for (let i = 0; i < count; i++) {
    const entry = contacts.at(i);
    if (entryAt(entry).has(Mark.dead)) release(entry);
    else contacts.push(entry);
  }
}

export function dropStaleContacts(): void {
  for (let i = 0; i < contacts.length; i++) {
    const contact = contactAt(i);
    if (!has(contact.a, Is.stale) && !has(contact.b, Is.stale)) continue;
    contact.mark(Mark.dead);
    if (bodyAt(contact.a).ground == contact.b) bodyAt(contact.a).ground = 0;
    if (bodyAt(contact.b).ground == contact.a) bodyAt(contact.b).ground = 0;
  }
  dropDeadContacts();
}
