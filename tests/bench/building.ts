// Whether the builder's time grows in step with a script's length.
import { buildCart } from "../../tools/build/build-cart.ts";
import { folderWith, oneScript } from "../support/carts.js";
import type { Figures } from "./row.ts";

const ROUNDS = 5;
const LINES = { none: 1, baseline: 800, ours: 8000 };

const line = (n: number): string => `var v${n}=1;const C${n}=1;function f${n}(o){return o.f${n}+v${n}}`;

/** The hook calls every function, so that none can be left out of the cart. */
function scriptOf(lines: number): string {
  const numbers = [...Array(lines).keys()];
  return `${numbers.map(line).join("\n")}\nfunction Start(o){${numbers.map((n) => `f${n}(o);`).join("")}}`;
}

export async function tenTimesTheLines(): Promise<Figures> {
  const folders = Object.values(LINES).map((lines) => folderWith(oneScript(scriptOf(lines))));
  const fastest = folders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, folder] of folders.entries()) {
      const start = performance.now();
      await buildCart(folder, { onWarning() {} });
      fastest[index] = Math.min(fastest[index], performance.now() - start);
    }
  }
  const [none, baseline, ours] = fastest;
  return { ours: ours - none, baseline: baseline - none };
}
