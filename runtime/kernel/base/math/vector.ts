// Fixed-point vectors. A direction or a fraction has 30 bits after the point, which one multiply-high handles on a
// 32-bit chip, and which keeps a speed true over many thousands of reflections.
import { NORMAL } from "../../../abi/generated/kernel";

const HALF: i64 = 1 << 29;

export function times(value: i32, fraction: i32): i32 {
  return i32((i64(value) * fraction + HALF) >> 30);
}

/** The value must be under 2^33. */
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

/** What `normalise` found. */
export let unitX = 0;
export let unitY = 0;

/** Returns the length, which must fit. The direction of nothing is up. */
export function normalise(x: i32, y: i32): i32 {
  if (x == 0 || y == 0) {
    unitX = x == 0 ? 0 : x > 0 ? NORMAL : -NORMAL;
    unitY = x != 0 ? 0 : y > 0 ? NORMAL : -NORMAL;
    return abs(x + y);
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
  unitX = i32((i64(wideX) * inverse) >> 29);
  unitY = i32((i64(wideY) * inverse) >> 29);
  return dot(x, y, unitX, unitY);
}
