// Fixed-point vectors. Unit vectors and fractions have 30 bits after the point, so `NORMAL` is 1. A 32-bit chip
// multiplies by one with a single multiply-high, and a speed keeps its size over many thousands of reflections.
import { NORMAL } from "../../../abi/generated/kernel";

/** Two 32-bit numbers as one value, so that a function can return both in registers. */
export type Vector = i64;

export function vector(x: i32, y: i32): Vector {
  // Not `u32(x)`: where `x` is a field, Binaryen folds that conversion into a load that extends the sign.
  return (i64(y) << 32) | (i64(x) & 0xffffffff);
}

export function xOf(pair: Vector): i32 {
  return i32(pair);
}

export function yOf(pair: Vector): i32 {
  return i32(pair >> 32);
}

const HALF: i64 = 1 << 29;

export function times(value: i32, fraction: i32): i32 {
  return i32((i64(value) * fraction + HALF) >> 30);
}

/** Like `times`, for a value of up to 2^33. */
export function wideTimes(value: i64, fraction: i32): i64 {
  return (value * fraction + HALF) >> 30;
}

export function dot(x: i32, y: i32, nx: i32, ny: i32): i32 {
  return i32((i64(x) * nx + i64(y) * ny + HALF) >> 30);
}

/** Whether a movement leads into a surface by however little, which `dot` would round away. */
export function leadsInto(x: i32, y: i32, nx: i32, ny: i32): bool {
  return i64(x) * nx + i64(y) * ny < 0;
}

/** `part / whole`, kept between 0 and 1. */
export function fraction(part: i32, whole: i32): i32 {
  if (part <= 0) return 0;
  return part >= whole ? NORMAL : i32((u64(part) << 30) / u64(whole));
}

/** The unit vector in that direction. For (0, 0) it points up. */
export function normalise(x: i32, y: i32): Vector {
  if (x == 0 || y == 0) {
    const unitX = x == 0 ? 0 : x > 0 ? NORMAL : -NORMAL;
    const unitY = x != 0 ? 0 : y > 0 ? NORMAL : -NORMAL;
    return vector(unitX, unitY);
  }
  const spare = clz(abs(x) | abs(y)) - 2;
  const wideX = spare < 0 ? x >> -spare : x << spare;
  const wideY = spare < 0 ? y >> -spare : y << spare;
  // Newton's method for 1 / length, from an estimate within 4%. Both have 29 bits after the point.
  const estimate = (max(abs(wideX), abs(wideY)) >> 16) * 123 + (min(abs(wideX), abs(wideY)) >> 16) * 51;
  let inverse = ((1 << 30) / max(estimate >> 7, 1)) << 13;
  const square = i32((i64(wideX) * wideX + i64(wideY) * wideY) >> 31);
  for (let i = 0; i < 3; i++) {
    const product = i32((i64(i32((i64(square) * inverse) >> 29)) * inverse) >> 29);
    inverse = i32((i64(inverse) * ((3 << 29) - product)) >> 30);
  }
  return vector(i32((i64(wideX) * inverse) >> 29), i32((i64(wideY) * inverse) >> 29));
}

/** The length of (x, y) along a unit vector. */
export function project(x: i32, y: i32, unit: Vector): i32 {
  return dot(x, y, xOf(unit), yOf(unit));
}

/** The length must fit in 32 bits. */
export function magnitude(x: i32, y: i32): i32 {
  return project(x, y, normalise(x, y));
}
