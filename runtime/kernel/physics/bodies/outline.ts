// Parses an object's `shape` property, which is stored as JSON text, into an outline: a box, circle, capsule, polygon
// or heightfield. Outlines are cached by string handle. The cache is emptied when it fills, and when a script sets a
// shape of its own making, since that handle may have belonged to another text before.
import {
  LEAST_OUTLINES,
  MAX_CORNERS,
  MAX_REACH,
  Message,
  OUTLINE_HEADER,
  PIXEL,
  TableId,
} from "../../../abi/generated/kernel";
import { Box } from "../../base/math/box";
import { WORLD_EDGE } from "../../base/math/fixed";
import { cart, reserveRecord } from "../../base/memory";
import { templateOf } from "../../base/message";
import { nextCapacity, Table, usageOf } from "../../base/tables";
import { compareText, isDigit, lowerCase } from "../../base/text";
import { textOf } from "../../core/strings";

export const enum Form {
  box,
  circle,
  capsule,
  polygon,
  heights,
}

export const NO_FAULT = -1;

@unmanaged
export class Outline {
  handle: i32;
  form: u16;
  /** The `Message` that says why it is a box instead of what was asked for, or `NO_FAULT`. */
  fault: i16;
  /** The number of corners or heights. */
  count: i32;

  @inline get numbers(): usize {
    return changetype<usize>(this) + OUTLINE_HEADER * 4;
  }

  /** Corners run clockwise on the screen. */
  @inline x(index: i32): i32 {
    return load<i32>(this.numbers + (index << 3));
  }

  @inline y(index: i32): i32 {
    return load<i32>(this.numbers + (index << 3), 4);
  }

  @inline height(index: i32): i32 {
    return load<i32>(this.numbers + (index << 2));
  }

  @inline get words(): i32 {
    return OUTLINE_HEADER + (this.count << i32(this.form == Form.polygon));
  }
}

@unmanaged
class Cache {
  usedWords: i32;
}

let cache = changetype<Cache>(0);
let table = changetype<Table>(0);
let cursor: usize = 0;
/** A record to pass as `out`, for a caller that reads the result at once. */
export let scratchBox = changetype<Box>(0);

export function layoutOutlines(): void {
  cache = reserveRecord<Cache>();
  scratchBox = reserveRecord<Box>();
  table = Table.reserve(LEAST_OUTLINES << 2);
}

export function forgetOutlines(): void {
  cache.usedWords = 0;
}

function take(byte: i32): bool {
  if (load<u8>(cursor) != byte) return false;
  cursor++;
  return true;
}

/** Moves past `{"name":`, if the text starts so. */
function takeKey(text: usize, name: Message): bool {
  cursor = text;
  if (!take(0x7b) || !take(0x22)) return false;
  for (let at = templateOf(name); load<u8>(at); at++) if (!take(load<u8>(at))) return false;
  return take(0x22) && take(0x3a);
}

const NOT_A_NUMBER = i32.MIN_VALUE;

/** In `PIXEL` units. */
function takeNumber(): i32 {
  const negative = take(0x2d);
  if (!isDigit(load<u8>(cursor))) return NOT_A_NUMBER;
  let whole = 0;
  while (isDigit(load<u8>(cursor))) whole = min(whole * 10 + load<u8>(cursor++) - 0x30, 1_000_000);
  let part = 0;
  if (take(0x2e))
    for (let worth = 10_000; isDigit(load<u8>(cursor)); worth /= 10) part += (load<u8>(cursor++) - 0x30) * worth;
  // JSON has an exponent only for what is far below a unit, or far outside the world.
  if (lowerCase(load<u8>(cursor)) == 0x65) {
    cursor++;
    if (!take(0x2d)) return NOT_A_NUMBER;
    while (isDigit(load<u8>(cursor))) cursor++;
    return 0;
  }
  if (whole > MAX_REACH) return NOT_A_NUMBER;
  const size = whole * PIXEL + (part * PIXEL + 50_000) / 100_000;
  return negative ? -size : size;
}

/** Reads a list of numbers, or of pairs, and stores as many as fit. Returns how many there are, or -1. */
function takeNumbers(to: usize, room: i32, inPairs: bool): i32 {
  let count = 0;
  if (!take(0x5b)) return -1;
  do {
    if (inPairs && !(count & 1) && !take(0x5b)) return -1;
    const number = takeNumber();
    if (number == NOT_A_NUMBER || (inPairs && count & 1 && !take(0x5d))) return -1;
    if (count < room) store<i32>(to + (count << 2), number);
    count++;
  } while (take(0x2c));
  return take(0x5d) && take(0x7d) ? count : -1;
}

/** 1 if every corner is on the inner side of every edge going clockwise, -1 going the other way, or else 0. */
function windingOf(outline: Outline): i32 {
  let sides = 0;
  for (let i = 0; i < outline.count; i++) {
    const next = (i + 1) % outline.count;
    const edgeX = outline.x(next) - outline.x(i);
    const edgeY = outline.y(next) - outline.y(i);
    const rounding = i64(abs(edgeX) + abs(edgeY)) * 2;
    for (let k = 0; k < outline.count; k++) {
      const side = i64(edgeX) * (outline.y(k) - outline.y(i)) - i64(edgeY) * (outline.x(k) - outline.x(i));
      if (abs(side) > rounding) sides |= side > 0 ? 1 : 2;
    }
  }
  return sides == 1 ? 1 : sides == 2 ? -1 : 0;
}

function checkPolygon(outline: Outline): i32 {
  const winding = outline.count <= MAX_CORNERS ? windingOf(outline) : 0;
  if (winding > 0) return NO_FAULT;
  if (!winding) return Message.needsConvex;
  for (let low = outline.numbers, high = low + ((outline.count - 1) << 3); low < high; low += 8, high -= 8) {
    for (let axis = 0; axis < 8; axis += 4) {
      const kept = load<i32>(low + axis);
      store<i32>(low + axis, load<i32>(high + axis));
      store<i32>(high + axis, kept);
    }
  }
  return NO_FAULT;
}

function checkHeights(outline: Outline): i32 {
  for (let i = 0; i < outline.count; i++) if (outline.height(i) < 0) return Message.needsHeights;
  return outline.count < 2 ? Message.needsHeights : NO_FAULT;
}

/** Returns the `Message` that says what is wrong with the text, or `NO_FAULT`. */
function parse(outline: Outline, text: usize, room: i32): i32 {
  outline.count = 0;
  outline.form = u16(Form.box);
  if (!load<u8>(text) || compareText(text, templateOf(Message.wordBox)) == 0) return NO_FAULT;
  if (compareText(text, templateOf(Message.wordCircle)) == 0) outline.form = u16(Form.circle);
  if (compareText(text, templateOf(Message.wordCapsule)) == 0) outline.form = u16(Form.capsule);
  if (outline.form != Form.box) return NO_FAULT;
  const isPolygon = takeKey(text, Message.wordPolygon);
  const count = isPolygon || takeKey(text, Message.wordHeights) ? takeNumbers(outline.numbers, room, isPolygon) : -1;
  if (count < 0) return Message.needsShape;
  if (count > room) return isPolygon && count > MAX_CORNERS * 2 ? Message.needsConvex : Message.outlineTooLong;
  outline.form = u16(isPolygon ? Form.polygon : Form.heights);
  outline.count = count >> i32(isPolygon);
  return isPolygon ? checkPolygon(outline) : checkHeights(outline);
}

/** Safe for any handle. The result lasts until the next call. Drawing may not grow the cache, and makes room in it. */
export function outlineOf(handle: i32, mayGrow: bool = true): Outline {
  for (let at = 0; at < cache.usedWords; ) {
    const known = changetype<Outline>(table.address + (at << 2));
    if (known.handle == handle) return known;
    at += known.words;
  }
  return addToCache(handle, mayGrow);
}

function addToCache(handle: i32, mayGrow: bool): Outline {
  const capacity = table.bytes >> 2;
  const room = capacity - cache.usedWords - OUTLINE_HEADER;
  const outline = changetype<Outline>(table.address + (cache.usedWords << 2));
  const fault = room < 0 ? Message.outlineTooLong : parse(outline, textOf(handle), room);
  if (fault == Message.outlineTooLong && mayGrow && capacity < cart.limits.outlines) {
    table.enlarge(TableId.outlines, nextCapacity(capacity, 0, LEAST_OUTLINES, cart.limits.outlines) << 2);
    return addToCache(handle, true);
  }
  if (fault == Message.outlineTooLong && cache.usedWords) {
    forgetOutlines();
    return addToCache(handle, mayGrow);
  }
  outline.handle = handle;
  outline.fault = i16(fault);
  if (fault != NO_FAULT) {
    outline.form = u16(Form.box);
    outline.count = 0;
  }
  cache.usedWords += outline.words;
  const usage = usageOf(TableId.outlines);
  usage.capacity = capacity;
  usage.peak = max(usage.peak, cache.usedWords);
  return outline;
}

/** The bounding box of a list of corners, each a pair of words. */
export function boundsOfCorners(corners: usize, count: i32, out: Box): Box {
  let left = WORLD_EDGE;
  let top = WORLD_EDGE;
  let right = -WORLD_EDGE;
  let bottom = -WORLD_EDGE;
  for (let at = corners; at < corners + (count << 3); at += 8) {
    left = min(left, load<i32>(at));
    right = max(right, load<i32>(at));
    top = min(top, load<i32>(at, 4));
    bottom = max(bottom, load<i32>(at, 4));
  }
  out.left = left;
  out.top = top;
  out.right = right;
  out.bottom = bottom;
  return out;
}

export function greatestHeight(outline: Outline): i32 {
  let greatest = 0;
  for (let i = 0; i < outline.count; i++) greatest = max(greatest, outline.height(i));
  return greatest;
}
