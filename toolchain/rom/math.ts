// The tables of runtime/kernel/base/math, worked out in whole numbers so that they do not depend on Node's own `Math`.
import type { Values } from "../../runtime/abi/encode.ts";
import type { Rom } from "../../runtime/abi/index.ts";
import { math, type Wide } from "../../runtime/abi/topics/math.ts";

const { FIRST_LOG_STEP, LOG_STEPS, EXP_STEPS, ATAN_STEPS, TURN_BITS_LEAD } = math.constants;
const LAST_LOG_STEP = 171;
const TURN_WORDS = 40;
const BITS = 1400n;
const ONE = 1n << BITS;

const table = <T>(length: number, entry: (index: number) => T): T[] => Array.from({ length }, (_, n) => entry(n));

/** atanh(p / q) for a sign of 1, and atan(p / q) for -1. */
function oddSeries(p: bigint, q: bigint, sign: bigint): bigint {
  let sum = 0n;
  for (let n = 1n, power = (ONE * p) / q; power !== 0n; n += 2n, power = (sign * power * p * p) / (q * q)) {
    sum += power / n;
  }
  return sum;
}

const log = (p: number, q: number): bigint => 2n * oddSeries(BigInt(p - q), BigInt(p + q), 1n);

/** Taken about atan(1/2), where the series converges for every ratio from 0 to 1. */
const atan = (p: number, q: number): bigint =>
  oddSeries(1n, 2n, -1n) + oddSeries(BigInt(2 * p - q), BigInt(2 * q + p), -1n);

function exp(x: bigint): bigint {
  let sum = 0n;
  for (let n = 1n, term = ONE; term !== 0n; term = (term * x) / (ONE * n++)) sum += term;
  return sum;
}

const SCALE = Number(1n << 200n);
const toNumber = (value: bigint): number => Number(value >> (BITS - 200n)) / SCALE;

function wide(value: bigint, head = toNumber(value)): Values<typeof Wide> {
  return { head, tail: toNumber(value - (BigInt(head * SCALE) << (BITS - 200n))) };
}

const shortHead = (value: bigint): number => toNumber((value >> (BITS - 42n)) << (BITS - 42n));
const factorial = (n: number): number => (n ? n * factorial(n - 1) : 1);

export function mathRom(): Values<typeof Rom> {
  const perTurn = (ONE * ONE) / (8n * atan(1, 1));
  return {
    inverseFactorials: table(18, (n) => 1 / factorial(n)),
    reciprocals: table(16, (n) => 1 / n),
    logarithms: table(LAST_LOG_STEP - FIRST_LOG_STEP + 1, (n) => log(LOG_STEPS, FIRST_LOG_STEP + n)).map((value) =>
      wide(value, shortHead(value)),
    ),
    powersOfTwo: table(EXP_STEPS, (n) => wide(exp((log(2, 1) * BigInt(n)) / BigInt(EXP_STEPS)))),
    arctangents: table(ATAN_STEPS + 1, (n) => wide(n ? atan(n, ATAN_STEPS) : 0n)),
    turnBits: table(TURN_WORDS, (n) =>
      Number(BigInt.asIntN(32, perTurn >> (BITS + BigInt(TURN_BITS_LEAD - 32 * (n + 1))))),
    ),
  };
}
