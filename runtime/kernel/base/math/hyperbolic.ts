// The hyperbolic functions and their inverses, in forms that do not cancel near zero or overflow early.
import { expm1, LN2, log, log1p, scaledExp } from "./exponential";
import { low, quotient, wideSum } from "./wide";

/** Above this, e ** -x is too small to change a sum with e ** x. */
const ONE_SIDED: f64 = 20;
/** Above this, 1 is too small to change a sum with x * x. */
const LARGE: f64 = 1e9;

export function sinh(x: f64): f64 {
  if (abs(x) > ONE_SIDED) return copysign(scaledExp(abs(x), 0, -1), x);
  const grown = expm1(abs(x));
  return copysign(0.5 * (grown + grown / (grown + 1)), x);
}

export function cosh(x: f64): f64 {
  if (abs(x) > 1) return scaledExp(x, 0, -1) + scaledExp(-x, 0, -1);
  const grown = expm1(abs(x));
  return 1 + (grown * grown) / (2 * grown + 2);
}

export function tanh(x: f64): f64 {
  const shrunk = expm1(-2 * abs(x));
  const sum = wideSum(shrunk, 2, low);
  return copysign(quotient(shrunk, 0, sum, low.tail), x);
}

export function asinh(x: f64): f64 {
  const size = abs(x);
  return copysign(size > LARGE ? log(size) + LN2 : log1p(size + (x * x) / (1 + sqrt(1 + x * x))), x);
}

export function acosh(x: f64): f64 {
  if (x < 1) return NaN;
  const above = x - 1;
  return x > LARGE ? log(x) + LN2 : log1p(above + sqrt(above * above + 2 * above));
}

export function atanh(x: f64): f64 {
  return 0.5 * (log1p(x) - log1p(-x));
}
