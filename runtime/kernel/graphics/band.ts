// The screen is drawn in bands, horizontal strips of a few rows, so that a device needs no frame buffer. This file
// holds the current band and clip rectangle, and fills rectangles. Coordinates are screen pixels, within ±2^29, and
// everything is clipped, so a caller may draw as if it had the whole screen.
import { MAX_PAINTED_PIXELS } from "../../abi/generated/kernel";
import { blend, CLEAR, transparencyOf } from "../base/paint";

/**
 * The clip rectangle: its left and top edges are inside it, its right and bottom edges outside. This state is in
 * variables, not in a record, because `overlayText` draws when there is no cart and so no arena.
 */
export let clipLeft = 0;
export let clipTop = 0;
export let clipRight = 0;
export let clipBottom = 0;
/** Bytes from one row to the next. */
export let pitch = 0;

/** Where row 0 would be. */
let origin: usize = 0;
let bandTop = 0;
let bandBottom = 0;

/** How many more pixels may be painted. It is negative once too many have been. */
export let pixelBudget = 0;

/**
 * Counts painted pixels against the frame's limit. Past the limit the band shrinks to nothing, so nothing more is
 * drawn.
 */
export function spend(pixels: i32): void {
  pixelBudget -= pixels;
  if (pixelBudget >= 0) return;
  pixelBudget = -1;
  bandBottom = bandTop;
  clipBottom = bandTop;
}

export function beginBand(pixels: usize, width: i32, top: i32, rows: i32): void {
  pitch = width << 1;
  origin = pixels - top * pitch;
  bandTop = top;
  bandBottom = top + rows;
  pixelBudget = MAX_PAINTED_PIXELS;
  resetClip();
}

export function resetClip(): void {
  clipLeft = 0;
  clipTop = bandTop;
  clipRight = pitch >> 1;
  clipBottom = bandBottom;
}

/** Until `resetClip`, only what is also within this box is drawn. */
export function narrowClip(x: i32, y: i32, width: i32, height: i32): void {
  clipLeft = max(clipLeft, x);
  clipTop = max(clipTop, y);
  clipRight = min(clipRight, x + width);
  clipBottom = min(clipBottom, y + height);
}

export function pixelAddress(x: i32, y: i32): usize {
  return origin + y * pitch + (x << 1);
}

/** Fills `bytes` of each row from `top` down for `length` bytes. `bytes` is a constant, so that this is unrolled. */
function fillStrip(top: usize, length: i32, down: i32, pair: u32, bytes: i32): void {
  let at = top;
  do {
    if (bytes == 2) store<u16>(at, pair);
    else store<u32>(at, pair);
    if (bytes > 4) {
      store<u32>(at, pair, 4);
      store<u32>(at, pair, 8);
      store<u32>(at, pair, 12);
    }
    if (bytes > 16) {
      store<u32>(at, pair, 16);
      store<u32>(at, pair, 20);
      store<u32>(at, pair, 24);
      store<u32>(at, pair, 28);
    }
    at += down;
  } while (at != top + length);
}

/**
 * Fills in vertical strips, so that the edges are worked out only once. Every row must start with the same alignment.
 */
function fillBlock(start: usize, count: i32, rows: i32, color: i32): void {
  const down = pitch;
  const length = rows * down;
  const pair = color | (color << 16);
  const end = start + (count << 1);
  let at = start;
  if (at & 2) {
    inline.always(fillStrip(at, length, down, pair, 2));
    at += 2;
  }
  for (; end - at >= 32; at += 32) inline.always(fillStrip(at, length, down, pair, 32));
  for (; end - at >= 16; at += 16) inline.always(fillStrip(at, length, down, pair, 16));
  for (; end - at >= 4; at += 4) inline.always(fillStrip(at, length, down, pair, 4));
  if (at != end) inline.always(fillStrip(at, length, down, pair, 2));
}

function fillRowByRow(start: usize, count: i32, rows: i32, color: i32, transparency: i32): void {
  for (let row = start, last = start + rows * pitch; row != last; row += pitch) {
    if (!transparency) fillBlock(row, count, 1, color);
    else
      for (let at = row; at != row + (count << 1); at += 2) store<u16>(at, blend(color, load<u16>(at), transparency));
  }
}

export function fillRect(x: i32, y: i32, width: i32, height: i32, paint: i32): void {
  const left = max(x, clipLeft);
  const top = max(y, clipTop);
  const count = min(x + width, clipRight) - left;
  const rows = min(y + height, clipBottom) - top;
  const transparency = transparencyOf(paint);
  if (count <= 0 || rows <= 0 || transparency >= CLEAR) return;
  inline.always(spend(count * rows));
  if (transparency || pitch & 2) fillRowByRow(pixelAddress(left, top), count, rows, paint & 0xffff, transparency);
  else fillBlock(pixelAddress(left, top), count, rows, paint);
}

/** One pixel thick, inside the box. */
export function strokeRect(x: i32, y: i32, width: i32, height: i32, paint: i32): void {
  if (width <= 2 || height <= 2) {
    fillRect(x, y, width, height, paint);
    return;
  }
  fillRect(x, y, width, 1, paint);
  fillRect(x, y + 1, 1, height - 2, paint);
  fillRect(x + width - 1, y + 1, 1, height - 2, paint);
  fillRect(x, y + height - 1, width, 1, paint);
}

/** Clips to one pixel, for hit tests. Nothing may be drawn until the next band begins. */
export function clipToPixel(x: i32, y: i32): void {
  clipLeft = x;
  clipTop = y;
  clipRight = x + 1;
  clipBottom = y + 1;
}
