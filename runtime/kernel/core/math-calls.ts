// The `Math` functions for scripts. They use only the operations that IEEE 754 defines exactly (+, -, *, / and the
// square root), so every host gets the same result.

import { Call } from "../../abi/generated/kernel";
import { acos, asin, atan2, cos, sin, tan } from "../base/math/circular";
import { cbrt, exp, expm1, log, log1p, log2, log10, pow } from "../base/math/exponential";
import { acosh, asinh, atanh, cosh, sinh, tanh } from "../base/math/hyperbolic";
import { Random } from "../base/math/random";
import { exponentOf, layoutWide, timesTwoTo, twoTo } from "../base/math/wide";
import { exchange } from "../base/memory";
import { argument, numberOf, returnInteger, returnNumber } from "./arguments";

let random = changetype<Random>(0);

export function layout(): void {
  random = Random.reserve();
  layoutWide();
}

export function start(seed: i32): void {
  random.seed(seed, 0);
}

/** `Math.hypot`. The arguments are scaled by the largest, so that no square overflows or underflows. */
function lengthOfArguments(): f64 {
  let power = -1023;
  for (let i = 0; i < exchange.argumentCount; i++) {
    if (abs(numberOf(argument(i))) == Infinity) return Infinity;
    power = max(power, exponentOf(numberOf(argument(i))));
  }
  let sum: f64 = 0;
  for (let i = 0; i < exchange.argumentCount; i++) {
    const side = timesTwoTo(numberOf(argument(i)), -power);
    sum += side * side;
  }
  return timesTwoTo(sqrt(sum), power);
}

function evaluate(op: i32, x: f64, y: f64): f64 {
  if (op == Call.random) return f64(random.next()) * twoTo(-32);
  if (op == Call.sin) return sin(x);
  if (op == Call.cos) return cos(x);
  if (op == Call.pow) return pow(x, y);
  if (op == Call.hypot) return lengthOfArguments();
  if (op == Call.atan2) return atan2(x, y);
  if (op == Call.exp) return exp(x);
  if (op == Call.tan) return tan(x);
  if (op == Call.asin) return asin(x);
  if (op == Call.acos) return acos(x);
  if (op == Call.atan) return atan2(x, 1);
  if (op == Call.sinh) return sinh(x);
  if (op == Call.cosh) return cosh(x);
  if (op == Call.tanh) return tanh(x);
  if (op == Call.asinh) return asinh(x);
  if (op == Call.acosh) return acosh(x);
  if (op == Call.atanh) return atanh(x);
  if (op == Call.expm1) return expm1(x);
  if (op == Call.log) return log(x);
  if (op == Call.log1p) return log1p(x);
  if (op == Call.log2) return log2(x);
  return op == Call.log10 ? log10(x) : cbrt(x);
}

export function call(op: i32): bool {
  if (op > Call.random) return false;
  const value = evaluate(op, numberOf(argument(0)), numberOf(argument(1)));
  // Processors differ in the sign and payload that they give a NaN, and a typed array would show them.
  if (isNaN(value)) returnNumber(NaN);
  else if (abs(value) < i32.MAX_VALUE && reinterpret<i64>(f64(i32(value))) == reinterpret<i64>(value))
    returnInteger(i32(value));
  else returnNumber(value);
  return true;
}
