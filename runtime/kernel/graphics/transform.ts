// Scale and rotation about a pivot, by inverse mapping: the centre of each screen pixel is mapped back to (u, v), its
// position before the transform, in 16.16 pixels. Each row is worked out by itself, so the picture does not depend on
// where bands begin.
import { MAX_SCALE, UNIT } from "../../abi/generated/kernel";
import { clamp, cosine, ONE, sine } from "../base/math/fixed";
import { reserveRecord } from "../base/memory";
import { clipLeft, clipRight } from "./band";

const LEAST_SCALE = UNIT / 256 + 1;
const FAR: i64 = 1 << 28;

/** The part of one row of the screen that a transformed figure covers. */
@unmanaged
export class Span {
  /** The place before the transform of the row's column 0, and what each further column adds to it. */
  u: i64;
  v: i64;
  stepU: i32;
  stepV: i32;
  /** The first column inside the figure, and the first one after it. */
  left: i32;
  right: i32;
}

/** A record to pass to `narrowToBox`. Rows are drawn one at a time, so one is enough. */
export let span = changetype<Span>(0);

export function layoutSpan(): void {
  span = reserveRecord<Span>();
}

// The current transform, which `setTransform` chooses.
/** What u and v gain from one pixel to the next on its right. */
let stepU = 0;
let stepV = 0;

let downU = 0;
let downV = 0;
let originU: i64 = 0;
let originV: i64 = 0;
let pivotX: i64 = 0;
let pivotY: i64 = 0;
/** What the screen's y gains for a pixel of u and of v. */
let yForU = 0;
let yForV = 0;

/** `value * UNIT / scale` for a value within ±`ONE`, in 32 bits. */
function shrunk(value: i32, scale: i32): i32 {
  return (value * UNIT) / scale;
}

function stretched(value: i32, scale: i32): i32 {
  return value * (scale / UNIT) + (value * (scale % UNIT)) / UNIT;
}

export function isIdentity(rotation: i32, scaleX: i32, scaleY: i32): bool {
  return rotation == 0 && scaleX == UNIT && scaleY == UNIT;
}

/** The pivot is in 16.16 screen pixels, the scales in `UNIT`s. False if it shrinks everything to nothing. */
export function setTransform(x: i64, y: i64, rotation: i32, wantedX: i32, wantedY: i32): bool {
  const scaleX = clamp(wantedX, -MAX_SCALE * UNIT, MAX_SCALE * UNIT);
  const scaleY = clamp(wantedY, -MAX_SCALE * UNIT, MAX_SCALE * UNIT);
  if (abs(scaleX) < LEAST_SCALE || abs(scaleY) < LEAST_SCALE) return false;
  const sin = rotation ? sine(rotation) : 0;
  const cos = rotation ? cosine(rotation) : ONE;
  stepU = shrunk(cos, scaleX);
  downU = shrunk(sin, scaleX);
  stepV = shrunk(-sin, scaleY);
  downV = shrunk(cos, scaleY);
  yForU = stretched(sin, scaleX);
  yForV = stretched(cos, scaleY);
  pivotX = x;
  pivotY = y;
  // Sample just short of each pixel's centre, so that samples exactly on an edge between texels all round the same way.
  const dx = ONE / 2 - ONE / 64 - x;
  const dy = ONE / 2 - ONE / 128 - y;
  originU = x + ((dx * stepU + dy * downU) >> 16);
  originV = y + ((dx * stepV + dy * downV) >> 16);
  return true;
}

function transformedY(x: i32, y: i32): i32 {
  const moved = (((i64(x) << 16) - pivotX) * yForU + ((i64(y) << 16) - pivotY) * yForV) >> 16;
  return i32(clamp<i64>((pivotY + moved) >> 16, -FAR, FAR));
}

/** No row above this holds a pixel of the box. */
export function transformedTop(x: i32, y: i32, width: i32, height: i32): i32 {
  return transformedY(yForU < 0 ? x + width : x, yForV < 0 ? y + height : y);
}

export function transformedBottom(x: i32, y: i32, width: i32, height: i32): i32 {
  return transformedY(yForU < 0 ? x : x + width, yForV < 0 ? y : y + height) + 1;
}

function beginRow(row: i32, span: Span): void {
  span.u = originU + i64(row) * downU;
  span.v = originV + i64(row) * downV;
  span.stepU = stepU;
  span.stepV = stepV;
  span.left = clipLeft;
  span.right = clipRight;
}

/** Keeps the columns where `start + column * step` is not negative. Returns whether any is left. */
export function narrowSpan(start: i64, step: i64, span: Span): bool {
  if (span.left >= span.right) return false;
  let first = start + step * span.left;
  const last = start + step * (span.right - 1);
  if (first >= 0 && last >= 0) return true;
  if (first < 0 && last < 0) return false;
  let slope = step;
  // The sign changes within the span, so this makes both fit in 32 bits.
  for (; slope > 1 << 20 || slope < -(1 << 20); slope >>= 1) first >>= 1;
  if (slope > 0) span.left += max(0, ~i32(first) / i32(slope) + 1);
  else if (slope < 0) span.right = min(span.right, span.left + i32(first) / -i32(slope) + 1);
  return span.left < span.right;
}

/** Keeps the columns where `start + column * step` lies within a side that many pixels long. */
function narrowToSide(start: i64, step: i32, pixels: i32, span: Span): bool {
  if (start != (i32(start) << 2) >> 2 || pixels > 1 << 13) {
    return narrowSpan(start, step, span) && narrowSpan((i64(pixels) << 16) - 1 - start, -step, span);
  }
  // The usual case, all in 32 bits.
  const last = (pixels << 16) - 1;
  const first = step < 0 ? last - i32(start) : i32(start);
  if (first > last || (!step && first < 0)) return false;
  if (step && first < 0) span.left = max(span.left, i32(u32(~first) / u32(abs(step))) + 1);
  if (step) span.right = min(span.right, i32(u32(last - first) / u32(abs(step))) + 1);
  return span.left < span.right;
}

/** Begins a row and narrows it to a box, given as it is before the transform. */
export function narrowToBox(row: i32, x: i32, y: i32, width: i32, height: i32, span: Span): bool {
  beginRow(row, span);
  return (
    narrowToSide(span.u - (i64(x) << 16), stepU, width, span) &&
    narrowToSide(span.v - (i64(y) << 16), stepV, height, span)
  );
}
