// Double-double arithmetic, which has about twice the precision of an f64. A number is the sum of a head and a much
// smaller tail. A function returns the head, and writes the tail into the `LowPart` that it is passed.
import { reserveRecord, rom } from "../memory";

@unmanaged
export class LowPart {
  tail: f64;
}

/** A record to pass as `low`. Read its tail before passing it again. */
export let low = changetype<LowPart>(0);

export function layoutWide(): void {
  low = reserveRecord<LowPart>();
}

export function withTail(head: f64, tail: f64, low: LowPart): f64 {
  low.tail = tail;
  return head;
}

/** The top 26 bits, whose products with one another are exact. */
export function upperHalf(x: f64): f64 {
  return reinterpret<f64>((reinterpret<u64>(x) >> 27) << 27);
}

export function wideSum(a: f64, b: f64, low: LowPart): f64 {
  const sum = a + b;
  return withTail(sum, abs(a) > abs(b) ? a - sum + b : b - sum + a, low);
}

export function wideProduct(a: f64, aTail: f64, b: f64, bTail: f64, low: LowPart): f64 {
  const aUpper = upperHalf(a);
  const bUpper = upperHalf(b);
  return wideSum(aUpper * bUpper, aUpper * (b - bUpper + bTail) + (a - aUpper + aTail) * b, low);
}

export function quotient(a: f64, aTail: f64, b: f64, bTail: f64): f64 {
  const rough = a / b;
  const back = wideProduct(b, bTail, rough, 0, low);
  return rough + (a - back + (aTail - low.tail)) / b;
}

/** The power is from -1022 to 1023. */
export function twoTo(power: i32): f64 {
  return reinterpret<f64>(u64(power + 1023) << 52);
}

/** x * 2 ** power, for powers up to twice the range of `twoTo`. */
export function timesTwoTo(x: f64, power: i32): f64 {
  if (abs(power) < 1023) return x * twoTo(power);
  return x * twoTo(power >> 1) * twoTo(power - (power >> 1));
}

export function exponentOf(x: f64): i32 {
  return (i32(reinterpret<u64>(x) >> 52) & 0x7ff) - 1023;
}

/** The 53 bits of a normal number. */
export function significandOf(x: f64): u64 {
  return ((reinterpret<u64>(x) << 12) >> 12) | (u64(1) << 52);
}

/** c[first] + c[first + stride] x + ... up to c[last]. */
function series(coefficients: usize, first: i32, last: i32, stride: i32, x: f64): f64 {
  let sum = load<f64>(coefficients + last * 8);
  for (let n = last - stride; n >= first; n -= stride) sum = sum * x + load<f64>(coefficients + n * 8);
  return sum;
}

export function factorialSeries(first: i32, last: i32, stride: i32, x: f64): f64 {
  return series(rom.inverseFactorialsAddress, first, last, stride, x);
}

export function reciprocalSeries(first: i32, last: i32, stride: i32, x: f64): f64 {
  return series(rom.reciprocalsAddress, first, last, stride, x);
}
