// Rotations for physics, which needs more digits than the table of sines has. An angle is a fraction of a turn with 32
// bits after the point, clockwise on the screen, and a rotation is its cosine and sine as a unit `Vector`.
import { DEGREE, NORMAL } from "../../../abi/generated/kernel";
import { dot, times, Vector, vector, xOf, yOf } from "./vector";

const TURN = 360 * DEGREE;
/** π / 2 with 30 bits after the point. */
export const QUARTER_IN_RADIANS = 1_686_629_713;

/** The upper word of a product: one instruction on a 32-bit chip. */
export function high(a: i32, b: i32): i32 {
  return i32((i64(a) * b) >> 32);
}

export function rotationOf(angle: i32): Vector {
  const quarter = (angle + (1 << 29)) >>> 30;
  const x = times(angle - (quarter << 30), QUARTER_IN_RADIANS);
  // Taylor series within an eighth of a turn. `square` has 31 bits after the point, so each `high` halves its result.
  const square = high(x << 1, x << 1) << 1;
  const odd = NORMAL / 3 - high(square, NORMAL / 30 - high(square, NORMAL / 630 - high(square, NORMAL / 22_680)));
  const even = NORMAL - high(square, NORMAL / 6 - high(square, NORMAL / 90 - high(square, NORMAL / 2520)));
  const sin = x - times(x, high(square, odd));
  const cos = NORMAL - high(square, even);
  if (quarter & 1) return quarter & 2 ? vector(sin, -cos) : vector(-sin, cos);
  return quarter & 2 ? vector(-cos, -sin) : vector(cos, sin);
}

export function rotate(x: i32, y: i32, rotation: Vector): Vector {
  return vector(dot(x, -y, xOf(rotation), yOf(rotation)), dot(y, x, xOf(rotation), yOf(rotation)));
}

export function unrotate(x: i32, y: i32, rotation: Vector): Vector {
  return rotate(x, y, vector(xOf(rotation), -yOf(rotation)));
}

/** From `DEGREE` units. Whole turns are in the upper word. */
export function angleOfDegrees(degrees: i32): i64 {
  return (i64(degrees) << 32) / TURN;
}

export function degreesOfAngle(angle: i64): i32 {
  return i32((angle * TURN + (i64(1) << 31)) >> 32);
}
