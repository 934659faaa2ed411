// Random numbers, and the functions on which JavaScript engines disagree.
import { f64, list, record } from "../record.ts";
import { topic } from "../topic.ts";

/** A number to twice the usual precision: the sum of the two. */
export const Wide = record("Wide", { head: f64, tail: f64 });

/** api/maths/math.ts names these in the same order. */
const UNARY = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt";

export const math = topic({
  calls: {
    ...Object.fromEntries(UNARY.split(" ").map((name) => [name, ["x"]])),
    atan2: ["y", "x"],
    pow: ["x", "y"],
    hypot: ["x", "y"],
    random: [],
  } as Record<string, string[]>,
  constants: { FIRST_LOG_STEP: 85, LOG_STEPS: 128, EXP_STEPS: 32, ATAN_STEPS: 16, TURN_BITS_LEAD: 64 },
  rom: {
    /** 1 / n! */
    inverseFactorials: list("f64"),
    /** 1 / n */
    reciprocals: list("f64"),
    /** log(LOG_STEPS / n) from n = FIRST_LOG_STEP. The heads are multiples of 2 ** -42. */
    logarithms: list(Wide),
    /** 2 ** (n / EXP_STEPS) */
    powersOfTwo: list(Wide),
    /** atan(n / ATAN_STEPS) */
    arctangents: list(Wide),
    /** The binary fraction 1 / 2π, high bits first, after TURN_BITS_LEAD zeros. */
    turnBits: list("i32"),
  },
});
