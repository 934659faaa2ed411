// Replaces `Math.sin`, `Math.pow` and the like with the kernel's versions, because JavaScript engines disagree on the
// last bit of their results. `Math.random` becomes the kernel's seeded generator.
import { Abi, Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

type MathFunction = (...values: number[]) => number;

/** In the order of their calls. */
const NAMES =
  "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt atan2 pow hypot random";

function hypot(...sides: number[]): number {
  return sides.length > Abi.MAX_ARGUMENTS
    ? hypot(hypot(...sides.splice(0, Abi.MAX_ARGUMENTS)), ...sides)
    : kernel(Call.hypot, ...sides.map(Number));
}

/** Replaces those that are among the cart's `words`, or all of them. */
export function $patchMath(words?: string[]): void {
  NAMES.split(" ").forEach((name, index) => {
    if (words && !words.includes(name)) return;
    const op = Call.sin + index;
    const value: MathFunction =
      op === Call.random
        ? () => kernel(op)
        : op === Call.hypot
          ? (...sides) => (sides.length === 2 ? kernel(op, Number(sides[0]), Number(sides[1])) : hypot(...sides))
          : op < Call.atan2
            ? (x) => kernel(op, +x)
            : // The builder turns `**` into `Math.pow`, also between BigInts.
              (x, y) => (typeof x === "bigint" ? x ** y : kernel(op, +x, +y));
    Object.defineProperty(value, "name", { value: name });
    Object.defineProperty(Math, name, { value, writable: true, configurable: true });
  });
}
