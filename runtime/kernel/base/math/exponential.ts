// Logarithms, powers and roots. A table brings the argument close to 1 or 0, and a Taylor series does the rest, with
// enough spare precision that a result which an f64 can hold exactly comes out exactly.

import { EXP_STEPS, FIRST_LOG_STEP, LOG_STEPS } from "../../../abi/generated/kernel";
import { rom } from "../memory";
import { roundToInteger } from "./fixed";
import {
  exponentOf,
  factorialSeries,
  LowPart,
  low,
  reciprocalSeries,
  significandOf,
  timesTwoTo,
  twoTo,
  upperHalf,
  wideProduct,
  wideSum,
  withTail,
} from "./wide";

export const LN2: f64 = Math.LN2;
/** Has 32 bits, so that its multiples are exact. */
const LN2_HEAD: f64 = 0.6931471803691238;
const LN2_TAIL: f64 = 1.9082149292705877e-10;
const LOG2_E: f64 = Math.LOG2E;
const LOG2_E_TAIL: f64 = 2.0355273740931033e-17;
const LOG10_E: f64 = Math.LOG10E;
const LOG10_E_TAIL: f64 = 1.098319650216765e-17;
const THIRD_TAIL: f64 = 1.850371707708594e-17;
/** In an f64, e ** x overflows above this, and is zero below its negative. */
const EXP_LIMIT: f64 = 800;

/** The natural logarithm of a positive, finite number. */
function wideLog(x: f64, low: LowPart): f64 {
  const lift = exponentOf(x) < -1022 ? 64 : 0;
  const normal = lift ? x * twoTo(lift) : x;
  let power = exponentOf(normal) - lift;
  // From 0.75 to 1.5, with 53 bits after the point.
  let fraction = i64(significandOf(normal));
  if (fraction >> 51 == 3) power++;
  else fraction <<= 1;
  const step = ((LOG_STEPS << 17) / i32(fraction >> 37) + 1) >> 1;
  const entry = rom.logarithms(step - FIRST_LOG_STEP);
  const z = f64(fraction * step - (i64(LOG_STEPS) << 53)) * (twoTo(-53) / LOG_STEPS);
  const zUpper = upperHalf(z);
  let tail = z * z * z * reciprocalSeries(3, 10, 1, -z) - 0.5 * (z - zUpper) * (z + zUpper);
  let head = wideSum(f64(power) * LN2_HEAD + entry.head, z, low);
  tail += low.tail + (f64(power) * LN2_TAIL + entry.tail);
  head = wideSum(head, -0.5 * zUpper * zUpper, low);
  return wideSum(head, tail + low.tail, low);
}

function hasFiniteLog(x: f64): bool {
  return x > 0 && x < Infinity;
}

export function log(x: f64): f64 {
  if (hasFiniteLog(x)) return wideLog(x, low);
  return x == 0 ? -Infinity : x > 0 ? x : NaN;
}

function logTimes(x: f64, factor: f64, factorTail: f64): f64 {
  if (!hasFiniteLog(x)) return log(x);
  const head = wideLog(x, low);
  return wideProduct(head, low.tail, factor, factorTail, low);
}

export function log2(x: f64): f64 {
  return logTimes(x, LOG2_E, LOG2_E_TAIL);
}

export function log10(x: f64): f64 {
  return logTimes(x, LOG10_E, LOG10_E_TAIL);
}

export function log1p(x: f64): f64 {
  const sum = wideSum(1, x, low);
  const lost = low.tail;
  if (sum == 1) return x;
  if (!hasFiniteLog(sum)) return log(sum);
  const head = wideLog(sum, low);
  return head + (low.tail + lost / sum);
}

/** The power of two by which the result of `reducedExp` is to be multiplied. */
let doublings = 0;

function reducedExp(x: f64, xTail: f64, low: LowPart): f64 {
  const steps = roundToInteger(x * (LOG2_E * EXP_STEPS));
  const r = x - f64(steps) * (LN2_HEAD / EXP_STEPS) + (xTail - f64(steps) * (LN2_TAIL / EXP_STEPS));
  const step = steps & (EXP_STEPS - 1);
  const entry = rom.powersOfTwo(step);
  doublings = (steps - step) / EXP_STEPS;
  return withTail(entry.head, entry.tail + entry.head * (r + r * r * factorialSeries(2, 7, 1, r)), low);
}

/** e ** (x + xTail) * 2 ** power */
export function scaledExp(x: f64, xTail: f64, power: i32): f64 {
  if (!(abs(x) < EXP_LIMIT)) return x < 0 ? 0 : x * Infinity;
  const head = reducedExp(x, xTail, low);
  return timesTwoTo(head + low.tail, doublings + power);
}

export function exp(x: f64): f64 {
  return scaledExp(x, 0, 0);
}

export function expm1(x: f64): f64 {
  if (x == 0) return x;
  if (abs(x) < 0.125) return x + x * x * factorialSeries(2, 11, 1, x);
  if (!(abs(x) < 40)) return exp(x) - 1;
  const head = reducedExp(x, 0, low);
  const tail = low.tail * twoTo(doublings);
  const less = wideSum(head * twoTo(doublings), -1, low);
  return less + (low.tail + tail);
}

/** x ** (y + yTail), for a positive, finite x. */
function positivePower(x: f64, y: f64, yTail: f64): f64 {
  const logarithm = wideLog(x, low);
  if (!(abs(logarithm * y) < EXP_LIMIT)) return exp(logarithm * y);
  const head = wideProduct(logarithm, low.tail, y, yTail, low);
  return scaledExp(head, low.tail, 0);
}

export function pow(x: f64, y: f64): f64 {
  if (y == 2) return x * x;
  if (y == 0) return 1;
  if (isNaN(x) || isNaN(y)) return NaN;
  if (y == 0.5 && x > 0) return sqrt(x);
  const size = abs(x);
  const huge = abs(y) >= twoTo(53);
  const whole = huge || f64(i64(y)) == y;
  const sign = whole && !huge && (i64(y) & 1) != 0 ? copysign<f64>(1, x) : 1;
  if (!hasFiniteLog(size)) return sign * (size > 1 == y > 0 ? Infinity : 0);
  return x < 0 && !whole ? NaN : sign * positivePower(size, y, 0);
}

export function cbrt(x: f64): f64 {
  return hasFiniteLog(abs(x)) ? copysign(positivePower(abs(x), 1.0 / 3, THIRD_TAIL), x) : x;
}
