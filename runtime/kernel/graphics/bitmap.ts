// The general path for drawing packed pixels, one at a time, with any depth, flip, transform and transparency. It
// serves both images and glyphs: choose the source with `useBitmap` and the colours with `usePalette` or `useInk`, then
// draw.
import { blend } from "../base/paint";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "../core/assets";
import { clipBottom, clipLeft, clipRight, clipTop, pitch, pixelAddress, spend } from "./band";
import { narrowToBox, Span, span, transformedBottom, transformedTop } from "./transform";

/** For `skipped`, where every index is drawn. */
export const SKIP_NONE = -1;

let bits: usize = 0;
let firstBit = 0;
/** In bits. */
let stride = 0;
let depth = 0;
let width = 0;
let height = 0;
let palette: usize = 0;
let skipped = 0;
let ink = 0;
let transparency = 0;

export function useBitmap(address: usize, first: i32, rowBits: i32, pixelBits: i32, columns: i32, rows: i32): void {
  bits = address;
  firstBit = first;
  stride = rowBits;
  depth = pixelBits;
  width = columns;
  height = rows;
}

export function usePalette(colors: usize, skippedIndex: i32, paletteTransparency: i32): void {
  palette = colors;
  skipped = skippedIndex;
  transparency = paletteTransparency;
}

/** Every index but 0 is drawn in this paint. */
export function useInk(paint: i32): void {
  usePalette(0, 0, paint >>> 16);
  ink = paint & 0xffff;
}

function indexAt(address: usize, bit: i32, mask: i32): i32 {
  return (i32(load<u8>(address + (bit >> 3))) >> (bit & 7)) & mask;
}

function put(at: usize, index: i32): void {
  const color = palette ? i32(load<u16>(palette + (index << 1))) : ink;
  store<u16>(at, transparency ? blend(color, load<u16>(at), transparency) : color);
}

function drawRun(start: usize, end: usize, from: i32, step: i32): void {
  const address = bits;
  const colors = palette;
  const skip = skipped;
  const mask = (1 << depth) - 1;
  if (colors && !transparency) {
    for (let at = start, bit = from; at != end; at += 2, bit += step) {
      const index = indexAt(address, bit, mask);
      if (index != skip) store<u16>(at, load<u16>(colors + (index << 1)));
    }
    return;
  }
  for (let at = start, bit = from; at != end; at += 2, bit += step) {
    const index = indexAt(address, bit, mask);
    if (index != skip) put(at, index);
  }
}

export function drawBitmap(x: i32, y: i32, flips: i32): void {
  const diagonal = (flips & FLIP_DIAGONAL) != 0;
  const columns = diagonal ? height : width;
  const rows = diagonal ? width : height;
  const left = max(x, clipLeft);
  const top = max(y, clipTop);
  const count = min(x + columns, clipRight) - left;
  const bottom = min(y + rows, clipBottom);
  if (count <= 0 || top >= bottom) return;
  spend(count * (bottom - top));
  const across = diagonal ? stride : depth;
  const down = diagonal ? depth : stride;
  let bit = firstBit + (flips & FLIP_X ? x + columns - 1 - left : left - x) * across;
  bit += (flips & FLIP_Y ? y + rows - 1 - top : top - y) * down;
  for (let row = top, at = pixelAddress(left, top); row < bottom; row++, at += pitch) {
    drawRun(at, at + (count << 1), bit, flips & FLIP_X ? -across : across);
    bit += flips & FLIP_Y ? -down : down;
  }
}

/** `u` and `v` stay within the bitmap. The flags are constants, so that each case is compiled apart. */
function sampleRun(
  start: usize,
  end: usize,
  firstU: i32,
  firstV: i32,
  du: i32,
  dv: i32,
  level: bool,
  plain: bool,
): void {
  const address = bits;
  const colors = palette;
  const skip = skipped;
  const across = depth;
  const down = stride;
  const mask = (1 << across) - 1;
  const origin = firstBit + (level ? (firstV >>> 16) * down : 0);
  for (let at = start, u = firstU, v = firstV; at != end; at += 2, u += du, v += dv) {
    const index = indexAt(address, origin + (u >>> 16) * across + (level ? 0 : (v >>> 16) * down), mask);
    if (index == skip) continue;
    if (plain) store<u16>(at, load<u16>(colors + (index << 1)));
    else put(at, index);
  }
}

function holds(u: i32, v: i32): bool {
  return u >>> 16 < width && v >>> 16 < height;
}

/** The span may be a pixel too long at either end, where a step is very large. */
function sampleSpan(row: i32, u: i32, v: i32, du: i32, dv: i32, span: Span): void {
  let left = span.left;
  let last = span.right - 1;
  while (left <= last && !holds(u + left * du, v + left * dv)) left++;
  while (left <= last && !holds(u + last * du, v + last * dv)) last--;
  inline.always(spend(last + 1 - left));
  const start = pixelAddress(left, row);
  const end = pixelAddress(last + 1, row);
  if (!palette || transparency)
    inline.always(sampleRun(start, end, u + left * du, v + left * dv, du, dv, false, false));
  else if (dv) inline.always(sampleRun(start, end, u + left * du, v + left * dv, du, dv, false, true));
  else inline.always(sampleRun(start, end, u + left * du, v, du, 0, true, true));
}

/** With its top left at that place before the current transform. Only `FLIP_X` and `FLIP_Y` apply. */
export function drawBitmapTransformed(x: i32, y: i32, flips: i32): void {
  const bottom = min(transformedBottom(x, y, width, height), clipBottom);
  for (let row = max(transformedTop(x, y, width, height), clipTop); row < bottom; row++) {
    if (!narrowToBox(row, x, y, width, height, span)) continue;
    const du = flips & FLIP_X ? -span.stepU : span.stepU;
    const dv = flips & FLIP_Y ? -span.stepV : span.stepV;
    const u = i32(span.u) - (x << 16);
    const v = i32(span.v) - (y << 16);
    sampleSpan(row, flips & FLIP_X ? (width << 16) + ~u : u, flips & FLIP_Y ? (height << 16) + ~v : v, du, dv, span);
  }
}
