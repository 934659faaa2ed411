// The broad phase: finds the bodies whose boxes overlap a given box. It is a hierarchical hash grid: grids of several
// cell sizes share one hash table, so the world needs no edge. Each body is in one cell only, the one that holds its
// top left corner, in the grid whose cells are about its size. A query therefore widens its box up and to the left by
// that grid's largest body. A body that does not move costs nothing.

import { TableId } from "../../../abi/generated/kernel";
import { cart, clearWords, reserve } from "../../base/memory";
import { SlotList } from "../../base/slot-list";
import { slotList, Table } from "../../base/tables";
import { slotCount } from "../../core/objects";
import { Body, bodyAt } from "../bodies/body";

const LEVELS = 8;
/** The finest cells are about 16 px, and each grid's are four times as wide as the last's. */
const FINEST_SHIFT = 16;
const FEW = 600;
/** The table's first buckets are repeated after its last, so that a short row of cells can be read without wrapping. */
const REPEATED = 8;
/**
 * A small box is under 2 to this power, about 62 px, a side. A query for one spans fewer than `REPEATED` cells in a
 * row.
 */
export const SMALL_BOX_BITS = FINEST_SHIFT + 2;

@unmanaged
class Level {
  count: i32;
  /** The size of its largest body. */
  reachX: i32;
  reachY: i32;
  /** The next coarser level that is in use, or 0. */
  next: Level;
  shift: i32;
  index: i32;
  /** Set on the finest level if no other is in use and `objectsToHold` is under `FEW`. */
  holdsAllOfFew: i32;
  /** The same, if it is not. */
  holdsAllOfMany: i32;
}

let bucketTable = changetype<Table>(0);
let buckets: usize = 0;
let mask = 0;
let stride = 0;
let levels: usize = 0;
/** The next body of each cell that a search has yet to finish. */
let untried = changetype<SlotList>(0);
/** A list to pass as `out`, with room for every object. Scans use it, so nothing else may while one is in progress. */
export let nearby = changetype<SlotList>(0);

/**
 * The order in which a search finds bodies depends on the number of buckets. So that follows the most objects that
 * there have been, and not a capacity. A version 1 cart has always had it follow its limit.
 */
function objectsToHold(): i32 {
  return cart.format == 1 ? cart.limits.objects : slotCount - 1;
}

function bucketsWanted(): i32 {
  let size = 64;
  while (size < objectsToHold() * 4) size <<= 1;
  return size;
}

function useBuckets(size: i32): void {
  mask = size - 1;
  // The golden ratio keeps the rows of any patch of cells furthest apart in the table. Ten bits of it are too few for
  // a large table, where they put every 55th row in the same buckets, but stored replays depend on the order they give.
  stride = (size > 4096 && cart.format > 1 ? ((size >> 12) * 648_056) >> 8 : (size * 633) >> 10) | 1;
  buckets = bucketTable.start;
}

export function layoutGrid(): void {
  // A version 1 cart's buckets never grow.
  bucketTable = Table.reserve(((cart.format == 1 ? bucketsWanted() : 64) + REPEATED) << 1);
  useBuckets(bucketsWanted());
  levels = reserve(LEVELS * i32(offsetof<Level>()));
  untried = SlotList.reserve(REPEATED * REPEATED);
}

export function layoutNearby(): void {
  nearby = slotList();
}

/** Call this after adding slots. The bodies of a cell keep their order. */
export function growGrid(): void {
  if (objectsToHold() >= FEW && levelAt(0).holdsAllOfFew) chainLevels();
  const size = bucketsWanted();
  if (size == mask + 1) return;
  let reversed = 0;
  for (let bucket = 0; bucket <= mask; bucket++) {
    for (let slot: i32 = load<u16>(buckets + (bucket << 1)); slot; ) {
      const next = bodyAt(slot).next;
      bodyAt(slot).next = u16(reversed);
      reversed = slot;
      slot = next;
    }
  }
  clearWords(buckets, bucketTable.bytes);
  bucketTable.enlarge(TableId.objects, (size + REPEATED) << 1);
  useBuckets(size);
  while (reversed) {
    const body = bodyAt(reversed);
    const next = body.next;
    link(reversed, body, bucketOf(body));
    reversed = next;
  }
}

function levelAt(index: i32): Level {
  return changetype<Level>(levels + index * offsetof<Level>());
}

export function cellShiftOf(body: Body): i32 {
  return FINEST_SHIFT + (i32(body.level) << 1);
}

function chainLevels(): void {
  let last = levelAt(0);
  for (let index = 0; index < LEVELS; index++) {
    const level = levelAt(index);
    level.index = index;
    level.shift = FINEST_SHIFT + (index << 1);
    if (!level.count) level.reachX = level.reachY = 0;
    else if (index) last = last.next = level;
  }
  last.next = changetype<Level>(0);
  levelAt(0).holdsAllOfFew = i32(!last.index && objectsToHold() < FEW);
  levelAt(0).holdsAllOfMany = i32(!last.index && objectsToHold() >= FEW);
}

function bucketOf(body: Body): i32 {
  const shift = cellShiftOf(body);
  return ((body.left >> shift) + (body.top >> shift) * stride + (i32(body.level) << 4)) & mask;
}

function setFirst(bucket: i32, slot: i32): void {
  store<u16>(buckets + (bucket << 1), slot);
  if (bucket < REPEATED) store<u16>(buckets + ((bucket + mask + 1) << 1), slot);
}

function link(slot: i32, body: Body, bucket: i32): void {
  body.bucket = u16(bucket);
  body.next = load<u16>(buckets + (bucket << 1));
  setFirst(bucket, slot);
}

function unlink(slot: i32, body: Body): void {
  let before: i32 = load<u16>(buckets + (i32(body.bucket) << 1));
  if (before == slot) setFirst(body.bucket, body.next);
  else {
    while (bodyAt(before).next != slot) before = bodyAt(before).next;
    bodyAt(before).next = body.next;
  }
}

export function addToGrid(slot: i32): void {
  const body = bodyAt(slot);
  const width = body.right - body.left;
  const height = body.bottom - body.top;
  let index = 0;
  while (index < LEVELS - 1 && max(width, height) >> (FINEST_SHIFT - 1 + (index << 1)) > 2) index++;
  const level = levelAt(index);
  if (!level.count++) chainLevels();
  level.reachX = max(level.reachX, width);
  level.reachY = max(level.reachY, height);
  body.level = u8(index);
  link(slot, body, bucketOf(body));
}

export function removeFromGrid(slot: i32): void {
  const body = bodyAt(slot);
  unlink(slot, body);
  if (!--levelAt(body.level).count) chainLevels();
}

/** Call this after moving a body that is in the grid. */
export function updateInGrid(slot: i32, body: Body): void {
  const bucket = bucketOf(body);
  if (bucket == body.bucket) return;
  unlink(slot, body);
  link(slot, body, bucket);
}

/** Call this after a body that is in the grid has turned, which changes its box but little of its size. */
export function resizeInGrid(slot: i32): void {
  const body = bodyAt(slot);
  const level = levelAt(body.level);
  level.reachX = max(level.reachX, body.right - body.left);
  level.reachY = max(level.reachY, body.bottom - body.top);
  updateInGrid(slot, body);
}

/** The cell that holds `place - reach`. Both are halved first, so that the difference cannot overflow. */
function cellBefore(place: i32, reach: i32, shift: i32): i32 {
  return ((place >> 1) - (reach >> 1)) >> (shift - 1);
}

function overlaps(body: Body, left: i32, top: i32, right: i32, bottom: i32): bool {
  return body.left < right && body.right > left && body.top < bottom && body.bottom > top;
}

/**
 * Searches a block of cells, given the bucket of its first. It is written for few instructions, which is what counts on
 * a chip.
 */
function findInCells(first: i32, columns: i32, rows: i32, l: i32, t: i32, r: i32, b: i32, except: i32): i32 {
  do {
    let at = buckets + ((first & mask) << 1);
    const end = at + (columns << 1);
    do {
      for (let slot: i32 = load<u16>(at); slot; slot = bodyAt(slot).next)
        if (slot != except && inline.always(overlaps(bodyAt(slot), l, t, r, b))) return slot;
      at += 2;
    } while (at != end);
    first += stride;
  } while (--rows);
  return 0;
}

/**
 * The same search written for few branches: with thousands of small bodies, mispredictions are a desktop's main cost.
 */
function findInCrowd(first: i32, columns: i32, rows: i32, l: i32, t: i32, r: i32, b: i32, except: i32): i32 {
  const stack = untried;
  let count = 0;
  for (; rows; rows--, first += stride) {
    let at = buckets + ((first & mask) << 1);
    for (const end = at + (columns << 1); at != end; at += 2) {
      const slot = load<u16>(at);
      stack.put(count, slot);
      count += i32(slot != 0);
    }
  }
  while (count) {
    const slot = stack.at(--count);
    const body = bodyAt(slot);
    const across = i32(body.left < r) & i32(body.right > l);
    if (across & i32(body.top < b) & i32(body.bottom > t) & i32(slot != except)) return slot;
    stack.put(count, body.next);
    count += i32(body.next != 0);
  }
  return 0;
}

/** What a link to `slot` would lead to if `except` were not in the grid. */
function skipping(slot: i32, except: i32, afterExcept: i32): i32 {
  return select(afterExcept, slot, slot == except);
}

/** 0 if this is no body, or if it is clear of the box and the last in its bucket. */
function doubtAbout(slot: i32, l: i32, t: i32, r: i32, b: i32, except: i32, afterExcept: i32): i32 {
  const body = bodyAt(slot);
  const across = i32(body.left < r) & i32(body.right > l);
  return (across & i32(body.top < b) & i32(body.bottom > t)) | skipping(body.next, except, afterExcept);
}

/** Whether there are many objects, and all the bodies are small. Only then may `isSurelyClear` be called. */
export function isCrowd(): bool {
  return levelAt(0).holdsAllOfMany != 0;
}

/**
 * Says that nothing overlaps a small box, in about nine of ten cases where that is so. It always tests three bodies, so
 * that no branch waits for memory, and a desktop can work on several boxes at once.
 */
export function isSurelyClear(l: i32, t: i32, r: i32, b: i32, except: i32): bool {
  const afterExcept: i32 = bodyAt(except).next;
  const finest = levelAt(0);
  const column = (l - finest.reachX) >> FINEST_SHIFT;
  const row = (t - finest.reachY) >> FINEST_SHIFT;
  const width = ((r >> FINEST_SHIFT) - column + 1) << 1;
  let rows = (b >> FINEST_SHIFT) - row + 1;
  let first = column + row * stride;
  // The first bodies of the last four buckets that had any.
  let heads: u64 = 0;
  do {
    let at = buckets + ((first & mask) << 1);
    const end = at + width;
    do {
      const slot = skipping(load<u16>(at), except, afterExcept);
      heads = select((heads << 16) | u64(slot), heads, slot);
      at += 2;
    } while (at != end);
    first += stride;
  } while (--rows);
  const one = inline.always(doubtAbout(i32(heads) & 0xffff, l, t, r, b, except, afterExcept));
  const two = inline.always(doubtAbout(i32(heads) >>> 16, l, t, r, b, except, afterExcept));
  const three = inline.always(doubtAbout(i32(heads >> 32) & 0xffff, l, t, r, b, except, afterExcept));
  return !(one | two | three | i32(heads >> 48));
}

function findAtAnyLevel(left: i32, top: i32, right: i32, bottom: i32, except: i32): i32 {
  let found = 0;
  for (let level = levelAt(0); !found && changetype<usize>(level); level = level.next) {
    const shift = level.shift;
    const column = cellBefore(left, level.reachX, shift);
    const row = cellBefore(top, level.reachY, shift);
    const first = column + row * stride + (level.index << 4);
    const columns = (right >> shift) - column + 1;
    const rows = (bottom >> shift) - row + 1;
    if (level.index) found = inline.always(findInCells(first, columns, rows, left, top, right, bottom, except));
    else found = inline.always(findInCrowd(first, columns, rows, left, top, right, bottom, except));
  }
  return found;
}

/** Any one body that overlaps a small box (see `SMALL_BOX_BITS`), or 0. */
export function findAnyOverlap(left: i32, top: i32, right: i32, bottom: i32, except: i32): i32 {
  const finest = levelAt(0);
  if (!finest.holdsAllOfFew) return findAtAnyLevel(left, top, right, bottom, except);
  const column = (left - finest.reachX) >> FINEST_SHIFT;
  const row = (top - finest.reachY) >> FINEST_SHIFT;
  const columns = (right >> FINEST_SHIFT) - column + 1;
  const rows = (bottom >> FINEST_SHIFT) - row + 1;
  return inline.always(findInCells(column + row * stride, columns, rows, left, top, right, bottom, except));
}

/** 0 if a move is sure to leave a body in its cell. */
export function cellChange(body: Body, dx: i32, dy: i32): i32 {
  return ((body.left ^ (body.left + dx)) | (body.top ^ (body.top + dy))) >>> FINEST_SHIFT;
}

/** For a box of more cells than there are buckets. */
function queryAllBuckets(left: i32, top: i32, right: i32, bottom: i32, except: i32, out: SlotList): void {
  out.length = 0;
  for (let bucket = 0; bucket <= mask; bucket++) {
    for (let slot: i32 = load<u16>(buckets + (bucket << 1)); slot; slot = bodyAt(slot).next)
      if (slot != except && overlaps(bodyAt(slot), left, top, right, bottom)) out.push(slot);
  }
}

/** Lists in `out` the bodies whose boxes reach into this one. */
export function queryBox(left: i32, top: i32, right: i32, bottom: i32, except: i32, out: SlotList): void {
  let count = 0;
  for (let level = levelAt(0); changetype<usize>(level); level = level.next) {
    if (!level.count) continue;
    const shift = level.shift;
    const firstColumn = cellBefore(left, level.reachX, shift);
    const firstRow = cellBefore(top, level.reachY, shift);
    const lastColumn = right >> shift;
    const lastRow = bottom >> shift;
    if (i64(lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > mask) {
      queryAllBuckets(left, top, right, bottom, except, out);
      return;
    }
    for (let row = firstRow; row <= lastRow; row++) {
      const start = row * stride + (level.index << 4);
      for (let column = firstColumn; column <= lastColumn; column++) {
        let slot: i32 = load<u16>(buckets + (((start + column) & mask) << 1));
        while (slot) {
          const body = bodyAt(slot);
          if (slot != except && overlaps(body, left, top, right, bottom)) {
            // Other cells share the bucket, and are visited in their own turn.
            if (body.level == level.index && body.left >> shift == column && body.top >> shift == row)
              out.put(count++, slot);
          }
          slot = body.next;
        }
      }
    }
  }
  out.length = count;
}
