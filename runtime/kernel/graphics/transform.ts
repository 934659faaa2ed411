// Scale and rotation about a pivot. Drawing goes backwards: each screen pixel's centre is mapped to (u, v), its place
// before the transform in 16.16 pixels. A row's pixels depend on nothing but the row, so bands cannot show.
import { MAX_SCALE, UNIT } from "../../abi/generated/kernel";
import { clamp, cosine, ONE, sine } from "../base/math/fixed";
import { clipLeft, clipRight } from "./band";

const LEAST_SCALE = UNIT / 256 + 1;
const FAR: i64 = 1 << 28;

/** What u and v gain from one pixel to the next on its right. */
export let stepU = 0;
export let stepV = 0;
/** At column 0 of the row that `narrowToBox` began. */
export let rowU: i64 = 0;
export let rowV: i64 = 0;
/** The columns of that row which are still inside the figure. */
export let spanLeft = 0;
export let spanRight = 0;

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
  // A little short of the centre: one that lies on an edge between two pixels then falls the same way all along it.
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

function beginRow(row: i32): void {
  rowU = originU + i64(row) * downU;
  rowV = originV + i64(row) * downV;
  spanLeft = clipLeft;
  spanRight = clipRight;
}

/** Says whether any column is left. */
export function setSpan(left: i32, right: i32): bool {
  spanLeft = left;
  spanRight = right;
  return left < right;
}

/** Keeps the columns where `start + column * step` is not negative. Says whether any is left. */
export function narrowSpan(start: i64, step: i64): bool {
  if (spanLeft >= spanRight) return false;
  let first = start + step * spanLeft;
  const last = start + step * (spanRight - 1);
  if (first >= 0 && last >= 0) return true;
  if (first < 0 && last < 0) return false;
  let slope = step;
  // The sign changes within the span, so this makes both fit in 32 bits.
  for (; slope > 1 << 20 || slope < -(1 << 20); slope >>= 1) first >>= 1;
  if (slope > 0) spanLeft += max(0, ~i32(first) / i32(slope) + 1);
  else if (slope < 0) spanRight = min(spanRight, spanLeft + i32(first) / -i32(slope) + 1);
  return spanLeft < spanRight;
}

/** Keeps the columns where `start + column * step` lies within a side that many pixels long. */
function narrowToSide(start: i64, step: i32, pixels: i32): bool {
  if (start != (i32(start) << 2) >> 2 || pixels > 1 << 13) {
    return narrowSpan(start, step) && narrowSpan((i64(pixels) << 16) - 1 - start, -step);
  }
  // The usual case, all in 32 bits.
  const last = (pixels << 16) - 1;
  const first = step < 0 ? last - i32(start) : i32(start);
  if (first > last || (!step && first < 0)) return false;
  if (step && first < 0) spanLeft = max(spanLeft, i32(u32(~first) / u32(abs(step))) + 1);
  if (step) spanRight = min(spanRight, i32(u32(last - first) / u32(abs(step))) + 1);
  return spanLeft < spanRight;
}

/** Begins a row and narrows it to a box, given as it is before the transform. */
export function narrowToBox(row: i32, x: i32, y: i32, width: i32, height: i32): bool {
  beginRow(row);
  return narrowToSide(rowU - (i64(x) << 16), stepU, width) && narrowToSide(rowV - (i64(y) << 16), stepV, height);
}
