// The trigonometric functions and their inverses. A large angle is first reduced exactly, in integers, using as many
// bits of 1 / 2π as its size needs (Payne-Hanek reduction).

import { ATAN_STEPS, TURN_BITS_LEAD } from "../../../abi/generated/kernel";
import { rom } from "../memory";
import {
  exponentOf,
  factorialSeries,
  LowPart,
  low,
  quotient,
  reciprocalSeries,
  significandOf,
  twoTo,
  wideSum,
  withTail,
} from "./wide";

const HALF_PI: f64 = 1.5707963267948966;
const HALF_PI_TAIL: f64 = 6.123233995736766e-17;
/** π / 2 with 63 bits after the point. */
const HALF_PI_BITS: u64 = 0xc90fdaa22168c235;
/** Below 2 to this, sin x and tan x round to x. */
const TINY_EXPONENT = -27;

function upperProduct(a: u64, b: u64): u64 {
  const first = (a >> 32) * u64(u32(b)) + ((u64(u32(a)) * u64(u32(b))) >> 32);
  const second = u64(u32(a)) * (b >> 32) + u64(u32(first));
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

function turnBitsFrom(bit: i32): u64 {
  const at = rom.turnBitsAddress + (bit >> 5) * 4;
  const shift = u64(bit & 31);
  const upper = (u64(load<u32>(at)) << 32) | u64(load<u32>(at, 4));
  return (upper << shift) | (u64(load<u32>(at, 8)) >> (32 - shift));
}

/** How many quarter turns `reduce` took away. */
let quarters = 0;

/** Brings a positive, finite angle to within an eighth of a turn of zero. */
function reduce(x: f64, low: LowPart): f64 {
  quarters = 0;
  if (x < HALF_PI / 2) return withTail(x, 0, low);
  // Earlier bits only add whole turns.
  const first = exponentOf(x) - 52 + TURN_BITS_LEAD;
  const significand = significandOf(x);
  const middle = turnBitsFrom(first + 64);
  const carried = upperProduct(significand, turnBitsFrom(first + 128));
  let lower = significand * middle + carried;
  let high = significand * turnBitsFrom(first) + upperProduct(significand, middle) + u64(lower < carried);
  quarters = i32((high + (u64(1) << 61)) >> 62);
  high = (high << 2) | (lower >> 62);
  lower <<= 2;
  const backwards = i64(high) < 0;
  if (backwards) {
    high = ~high;
    lower = ~lower;
  }
  // No f64 comes within 2 ** -62 of a quarter turn, so `high` is not zero.
  const zeros = clz(high);
  const angle = upperProduct((high << zeros) | (lower >> (64 - zeros)), HALF_PI_BITS);
  const unit = backwards ? -twoTo(-63 - i32(zeros)) : twoTo(-63 - i32(zeros));
  return wideSum(f64(i64(angle >> 11)) * 2048 * unit, f64(i32(angle) & 2047) * unit, low);
}

function nearSine(x: f64, tail: f64, low: LowPart): f64 {
  const square = x * x;
  return wideSum(x, tail - square * (0.5 * tail + x * factorialSeries(3, 17, 2, -square)), low);
}

function nearCosine(x: f64, tail: f64, low: LowPart): f64 {
  const square = x * x;
  const head = wideSum(1, -0.5 * square, low);
  return wideSum(head, low.tail + (square * square * factorialSeries(4, 16, 2, -square) - x * tail), low);
}

function shiftedSine(size: f64, shift: i32): f64 {
  if (!isFinite(size)) return NaN;
  const angle = reduce(size, low);
  const quarter = quarters + shift;
  const value = quarter & 1 ? nearCosine(angle, low.tail, low) : nearSine(angle, low.tail, low);
  return quarter & 2 ? -value : value;
}

export function sin(x: f64): f64 {
  return exponentOf(x) < TINY_EXPONENT ? x : shiftedSine(abs(x), x < 0 ? 2 : 0);
}

export function cos(x: f64): f64 {
  return shiftedSine(abs(x), 1);
}

export function tan(x: f64): f64 {
  if (exponentOf(x) < TINY_EXPONENT) return x;
  if (!isFinite(x)) return NaN;
  const angle = reduce(abs(x), low);
  const tail = low.tail;
  const sine = nearSine(angle, tail, low);
  const sineTail = low.tail;
  const cosine = nearCosine(angle, tail, low);
  const value = quarters & 1 ? -quotient(cosine, low.tail, sine, sineTail) : quotient(sine, sineTail, cosine, low.tail);
  return x < 0 ? -value : value;
}

/** The arctangent of a ratio from 0 to 1. */
function wideAtan(ratio: f64, low: LowPart): f64 {
  const step = i32(ratio * ATAN_STEPS);
  const known = f64(step) * (1.0 / ATAN_STEPS);
  const z = (ratio - known) / (1 + ratio * known);
  const entry = rom.arctangents(step);
  return withTail(entry.head, z + (entry.tail - z * z * z * reciprocalSeries(3, 15, 2, -z * z)), low);
}

export function atan2(y: f64, x: f64): f64 {
  if (isNaN(x) || isNaN(y)) return NaN;
  const steep = abs(y) > abs(x);
  const leftwards = reinterpret<i64>(x) < 0;
  const ratio = y == 0 ? 0 : abs(x) == abs(y) ? 1 : abs(steep ? x / y : y / x);
  const axis: f64 = steep ? 1 : leftwards ? 2 : 0;
  const direction: f64 = steep == leftwards ? 1 : -1;
  const head = wideAtan(ratio, low) * direction;
  const tail = low.tail * direction + axis * HALF_PI_TAIL;
  const sum = wideSum(axis * HALF_PI, head, low);
  return copysign(sum + (low.tail + tail), y);
}

function otherSide(x: f64): f64 {
  return sqrt(abs(x) < 0.5 ? 1 - x * x : (1 - x) * (1 + x));
}

export function asin(x: f64): f64 {
  return atan2(x, otherSide(x));
}

export function acos(x: f64): f64 {
  return atan2(otherSide(x), x);
}
