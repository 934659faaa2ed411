// The fast path for drawing an image. It draws vertical strips that are one group, eight pixels, wide, with the loops
// unrolled and compiled once for each bit depth. The type `T` selects the depth: a group of 1, 2, 4 or 8 bit pixels is
// exactly a u8, u16, u32 or u64.

import { Image } from "../../abi/generated/kernel";
import { FLIP_X, FLIP_Y } from "../core/assets";
import { clipBottom, clipLeft, clipRight, clipTop, pitch, pixelAddress, spend } from "./band";
import { pairsFor, pairsForBackdrop, usesPairs } from "./pairs";
import { paletteOf } from "./palette";

/** The `skip` for a frame with no transparent pixels: it is odd, and so matches no offset into a palette. */
export const SKIP_NOTHING = 1;

/** A background image with this many pixels in the band repays a fresh pair table, and tends to have flat areas. */
const BACKDROP_PIXELS = 512;

/** Pixels of 8 bits are read one at a time instead. */
function groupAt<T>(source: usize): u32 {
  return sizeof<T>() == 8 ? 0 : u32(load<T>(source));
}

/** The bits of `count` pixels from the nth on, shifted up by `scale` to make an offset into a table. */
function offsetOf<T>(group: u32, n: i32, count: i32, scale: i32): u32 {
  const depth = i32(sizeof<T>());
  const moved = n * depth >= scale ? group >> (n * depth - scale) : group << (scale - n * depth);
  return moved & (((1 << (count * depth)) - 1) << scale);
}

function putPixel<T>(at: usize, source: usize, group: u32, n: i32, colors: usize, skip: u32): void {
  const offset = sizeof<T>() == 8 ? u32(load<u8>(source + n)) << 1 : inline.always(offsetOf<T>(group, n, 1, 1));
  if (offset != skip) store<u16>(at, load<u16>(colors + offset));
}

function putPixels<T>(at: usize, step: i32, source: usize, group: u32, colors: usize, skip: u32): void {
  inline.always(putPixel<T>(at, source, group, 0, colors, skip));
  inline.always(putPixel<T>(at + step, source, group, 1, colors, skip));
  inline.always(putPixel<T>(at + step * 2, source, group, 2, colors, skip));
  inline.always(putPixel<T>(at + step * 3, source, group, 3, colors, skip));
  inline.always(putPixel<T>(at + step * 4, source, group, 4, colors, skip));
  inline.always(putPixel<T>(at + step * 5, source, group, 5, colors, skip));
  inline.always(putPixel<T>(at + step * 6, source, group, 6, colors, skip));
  inline.always(putPixel<T>(at + step * 7, source, group, 7, colors, skip));
}

function pairAt<T>(pairs: usize, group: u32, n: i32, count: i32): u32 {
  return load<u32>(pairs + inline.always(offsetOf<T>(group, n, count, 2)));
}

function putPairs<T>(at: usize, group: u32, pairs: usize, odd: bool): void {
  if (odd) {
    store<u16>(at, inline.always(pairAt<T>(pairs, group, 0, 1)));
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 1, 2)), 2);
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 3, 2)), 6);
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 5, 2)), 10);
    store<u16>(at, inline.always(pairAt<T>(pairs, group, 7, 1)), 14);
  } else {
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 0, 2)));
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 2, 2)), 4);
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 4, 2)), 8);
    store<u32>(at, inline.always(pairAt<T>(pairs, group, 6, 2)), 12);
  }
}

// Each of these draws from `top` down to `end`, reading a row every `stride` bytes from `first` on.

function pairRows<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize, odd: bool, wide: bool): void {
  const down = pitch;
  let at = top;
  let source = first;
  do {
    inline.always(putPairs<T>(at, groupAt<T>(source), pairs, odd));
    if (wide) inline.always(putPairs<T>(at + 16, groupAt<T>(source + sizeof<T>()), pairs, odd));
    source += stride;
    at += down;
  } while (at != end);
}

export function pairStrip<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize): void {
  if (top & 2) inline.always(pairRows<T>(top, end, first, stride, pairs, true, false));
  else inline.always(pairRows<T>(top, end, first, stride, pairs, false, false));
}

/** Two strips at once. */
export function widePairStrip<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize): void {
  if (top & 2) inline.always(pairRows<T>(top, end, first, stride, pairs, true, true));
  else inline.always(pairRows<T>(top, end, first, stride, pairs, false, true));
}

/** Two pixels from the nth on, at an aligned address, of which either may be transparent. */
function putHoledPair<T>(at: usize, group: u32, n: i32, pairs: usize): void {
  const secondFrom = u32(4 << i32(sizeof<T>()));
  const offset = inline.always(offsetOf<T>(group, n, 2, 2));
  if (offset & (secondFrom - 1)) {
    if (offset >= secondFrom) store<u32>(at, load<u32>(pairs + offset));
    else store<u16>(at, load<u16>(pairs + offset));
  } else if (offset) store<u16>(at, load<u16>(pairs + offset, 2), 2);
}

function putHoledPixel<T>(at: usize, group: u32, n: i32, pairs: usize): void {
  const offset = inline.always(offsetOf<T>(group, n, 1, 2));
  if (offset) store<u16>(at, load<u16>(pairs + offset));
}

function putHoledPairs<T>(at: usize, group: u32, pairs: usize, odd: i32): void {
  if (!group) return;
  if (odd) inline.always(putHoledPixel<T>(at, group, 0, pairs));
  inline.always(putHoledPair<T>(at + 2 * odd, group, odd, pairs));
  inline.always(putHoledPair<T>(at + 2 * odd + 4, group, odd + 2, pairs));
  inline.always(putHoledPair<T>(at + 2 * odd + 8, group, odd + 4, pairs));
  if (odd) inline.always(putHoledPixel<T>(at + 14, group, 7, pairs));
  else inline.always(putHoledPair<T>(at + 12, group, 6, pairs));
}

function holedRows<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize, odd: i32, wide: bool): void {
  const down = pitch;
  let at = top;
  let source = first;
  do {
    inline.always(putHoledPairs<T>(at, groupAt<T>(source), pairs, odd));
    if (wide) inline.always(putHoledPairs<T>(at + 16, groupAt<T>(source + sizeof<T>()), pairs, odd));
    source += stride;
    at += down;
  } while (at != end);
}

/** For a frame that has transparent pixels. */
export function holedPairStrip<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize): void {
  if (top & 2) inline.always(holedRows<T>(top, end, first, stride, pairs, 1, false));
  else inline.always(holedRows<T>(top, end, first, stride, pairs, 0, false));
}

export function wideHoledPairStrip<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize): void {
  if (top & 2) inline.always(holedRows<T>(top, end, first, stride, pairs, 1, true));
  else inline.always(holedRows<T>(top, end, first, stride, pairs, 0, true));
}

/** A group with a 1 in each pixel. */
function onesOf<T>(): u32 {
  return sizeof<T>() == 4 ? 0x11111111 : sizeof<T>() == 2 ? 0x5555 : 0xff;
}

function runRows<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize, holes: u32, odd: i32): void {
  const down = pitch;
  let at = top;
  let source = first;
  do {
    const group = groupAt<T>(source);
    // Subtracting borrows from a pixel's top bit only if that pixel, or one below it, is 0.
    if ((group - onesOf<T>()) & ~group & holes) {
      inline.always(putHoledPairs<T>(at, group, pairs, odd));
      source += stride;
      at += down;
      continue;
    }
    const left = inline.always(pairAt<T>(pairs, group, 0, 2 - odd));
    const second = inline.always(pairAt<T>(pairs, group, 2 - odd, 2));
    const third = inline.always(pairAt<T>(pairs, group, 4 - odd, 2));
    const fourth = inline.always(pairAt<T>(pairs, group, 6 - odd, 2));
    const right = odd ? inline.always(pairAt<T>(pairs, group, 7, 1)) : 0;
    do {
      if (odd) store<u16>(at, left);
      else store<u32>(at, left);
      store<u32>(at + 4 - 2 * odd, second);
      store<u32>(at + 8 - 2 * odd, third);
      store<u32>(at + 12 - 2 * odd, fourth);
      if (odd) store<u16>(at, right, 14);
      source += stride;
      at += down;
    } while (at != end && groupAt<T>(source) == group);
  } while (at != end);
}

/** An opaque group is drawn with no test of its pixels, and looked up once for a run of rows that repeat it. */
function backdropStrip<T>(top: usize, end: usize, first: usize, stride: i32, pairs: usize, isSolid: bool): void {
  const holes = isSolid ? 0 : onesOf<T>() << (i32(sizeof<T>()) - 1);
  if (top & 2) inline.always(runRows<T>(top, end, first, stride, pairs, holes, 1));
  else inline.always(runRows<T>(top, end, first, stride, pairs, holes, 0));
}

function pixelStrip<T>(top: usize, end: usize, first: usize, stride: i32, step: i32, colors: usize, skip: u32): void {
  const down = pitch;
  let at = top;
  let source = first;
  do {
    const group = groupAt<T>(source);
    if (sizeof<T>() == 8 || group | skip) inline.always(putPixels<T>(at, step, source, group, colors, skip));
    source += stride;
    at += down;
  } while (at != end);
}

export function forwardStrip<T>(top: usize, end: usize, first: usize, stride: i32, colors: usize, skip: u32): void {
  inline.always(pixelStrip<T>(top, end, first, stride, 2, colors, skip));
}

function mirroredStrip<T>(top: usize, end: usize, first: usize, stride: i32, colors: usize, skip: u32): void {
  inline.always(pixelStrip<T>(top, end, first, stride, -2, colors, skip));
}

/** For the pixels of a group that the clip or the image's edge cuts. `bit` is the column's place in a row. */
function column<T>(top: usize, end: usize, first: usize, stride: i32, bit: i32, colors: usize, skip: u32): void {
  const down = pitch;
  const shift = bit & 7;
  let at = top;
  let source = first + (bit >> 3);
  do {
    const offset = ((u32(load<u8>(source)) >> shift) & ((1 << i32(sizeof<T>())) - 1)) << 1;
    if (offset != skip) store<u16>(at, load<u16>(colors + offset));
    source += stride;
    at += down;
  } while (at != end);
}

function drawAtDepth<T>(image: Image, frame: i32, x: i32, y: i32, flips: i32): void {
  const depth = i32(sizeof<T>());
  const width = image.width;
  const height = image.height;
  const top = max(y, clipTop);
  const rows = min(y + height, clipBottom) - top;
  const mirrored = (flips & FLIP_X) != 0;
  // The image's own columns, from `from` up to `to`.
  let from = max(0, mirrored ? x + width - clipRight : clipLeft - x);
  const to = min(width, mirrored ? x + width - clipLeft : clipRight - x);
  if (rows <= 0 || from >= to) return;
  inline.always(spend(rows * (to - from)));

  let stride = ((width + 7) >> 3) * depth;
  const source = image.pixelsAddress + (frame * height + (flips & FLIP_Y ? y + height - 1 - top : top - y)) * stride;
  if (flips & FLIP_Y) stride = -stride;
  const skip: u32 = image.solid(frame) ? SKIP_NOTHING : 0;
  const colors = paletteOf(image);
  const isBackdrop = rows * (to - from) >= BACKDROP_PIXELS;
  let pairs: usize = 0;
  if (depth < 8 && !mirrored && usesPairs(image))
    pairs = isBackdrop ? pairsForBackdrop(image, colors) : pairsFor(image, colors);
  const step = mirrored ? -2 : 2;
  const length = rows * pitch;
  let at = pixelAddress(mirrored ? x + width - 1 - from : x + from, top);
  while (from < to) {
    if (from & 7 || to - from < 8) {
      column<T>(at, at + length, source, stride, from * depth, colors, skip);
      from++;
      at += step;
      continue;
    }
    const first = source + (from >> 3) * depth;
    if (depth < 8 && pairs && isBackdrop) backdropStrip<T>(at, at + length, first, stride, pairs, skip != 0);
    else if (depth < 8 && pairs && skip) pairStrip<T>(at, at + length, first, stride, pairs);
    else if (depth < 8 && pairs) holedPairStrip<T>(at, at + length, first, stride, pairs);
    else if (mirrored) mirroredStrip<T>(at, at + length, first, stride, colors, skip);
    else forwardStrip<T>(at, at + length, first, stride, colors, skip);
    from += 8;
    at += step << 3;
  }
}

/** The frame must exist. Only `FLIP_X` and `FLIP_Y` apply. */
export function drawInStrips(image: Image, frame: i32, x: i32, y: i32, flips: i32): void {
  const depth = image.depth;
  if (depth == 4) drawAtDepth<u32>(image, frame, x, y, flips);
  else if (depth == 8) drawAtDepth<u64>(image, frame, x, y, flips);
  else if (depth == 2) drawAtDepth<u16>(image, frame, x, y, flips);
  else drawAtDepth<u8>(image, frame, x, y, flips);
}
