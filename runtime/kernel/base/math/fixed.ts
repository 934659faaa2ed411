// Integer helpers that every part of the kernel uses.
import { DEGREE, MAX_PIXELS, PIXEL } from "../../../abi/generated/kernel";
import { rom } from "../memory";

/** 1.0 for `sine` and `cosine`. */
export const ONE = 65_536;
export const WORLD_EDGE = MAX_PIXELS * PIXEL;

const QUARTER_TURN = 90 * DEGREE;
const TABLE_STEP = DEGREE / 4;

export function within(value: i32, least: i32, most: i32): bool {
  return value >= least && value <= most;
}

export function clamp<T>(value: T, least: T, most: T): T {
  return min<T>(max<T>(value, least), most);
}

export function clampToWorld(position: i64): i32 {
  return i32(clamp<i64>(position, -WORLD_EDGE, WORLD_EDGE));
}

/** Divides and rounds down. The divisor must be positive. */
export function floorDivide(value: i32, divisor: i32): i32 {
  return value >= 0 ? value / divisor : ~(~value / divisor);
}

/** Halves round away from zero, as in the API's setters. The value must fit. */
export function roundToInteger(value: f64): i32 {
  return i32(value < 0 ? value - 0.5 : value + 0.5);
}

/** Converts degrees to `DEGREE` units and drops whole turns. The angle must be under 1e12 degrees. */
export function wrapDegrees(degrees: f64): i32 {
  return roundToInteger((degrees - f64(i64(degrees / 360)) * 360) * DEGREE);
}

/** The angle is in `DEGREE` units. */
export function sine(angle: i32): i32 {
  let turned = angle % (4 * QUARTER_TURN);
  if (turned < 0) turned += 4 * QUARTER_TURN;
  const quarter = turned / QUARTER_TURN;
  let rest = turned - quarter * QUARTER_TURN;
  if (quarter & 1) rest = QUARTER_TURN - rest;
  const step = rest / TABLE_STEP;
  const below = rom.sine(step);
  const value = below + ((rom.sine(step + 1) - below) * (rest - step * TABLE_STEP)) / TABLE_STEP;
  return quarter & 2 ? -value : value;
}

export function cosine(angle: i32): i32 {
  return sine((angle % (4 * QUARTER_TURN)) + QUARTER_TURN);
}
