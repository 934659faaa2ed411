// Letting go of code and compiling it again changes nothing that a script or a player can see.
import { existsSync, readdirSync } from "node:fs";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { InputState } from "../../runtime/input.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { heapOnBoard } from "../../tools/fit/ram.ts";
import { trialInput } from "../../tools/fit/trial.ts";
import { folderWith, oneScript } from "../support/carts.js";
import { LARGE_SCRIPTS } from "./large-carts.js";
import { outcomeOf } from "./support.js";

const KB = 1024;
const EXAMPLES = readdirSync(packagePath("scripts-examples")).filter((name) =>
  existsSync(packagePath("scripts-examples", name, "cart.yaml")),
);

test.each(EXAMPLES)("%s gives one hash in the largest heap and in the smallest in which it runs", async (name) => {
  const cart = await buildCart(packagePath("scripts-examples", name));
  const run = { frames: 300, inputAt: trialInput };
  const expected = await outcomeOf(cart, run);
  let [fails, runs] = [48 * KB, 304 * KB];
  while (runs - fails > 2 * KB) {
    const heap = (fails + runs) / 2;
    const outcome = await outcomeOf(cart, { ...run, heap }).catch(({ message }) =>
      expect(message).toContain("out of memory"),
    );
    if (outcome) expect(outcome).toEqual(expected);
    [fails, runs] = outcome ? [fails, heap] : [heap, runs];
  }
  expect(runs).toBeLessThan(304 * KB);
});

test.each(Object.keys(LARGE_SCRIPTS))(
  "100 KB of script as %s plays on a cyd, and compiles little twice",
  async (shape) => {
    const cart = await buildCart(folderWith(oneScript(LARGE_SCRIPTS[shape], { gravity: 0 })));
    const code = readCart(cart).chunks.flatMap((chunk) =>
      chunk.file === "it.js" ? chunk.code.replaceAll(" 0;", "") : [],
    );
    expect(code.join("").length).toBeGreaterThan(100 * KB);
    const warnings = [];
    const run = { frames: 1500, inputAt: () => new InputState(), onWarning: (text) => warnings.push(text) };
    const tight = await outcomeOf(cart, { ...run, heap: await heapOnBoard(cart, loadBoard("cyd")) });
    expect(tight).toEqual(await outcomeOf(cart, run));
    expect([tight.logs.length, warnings]).toEqual([15, []]);
  },
);
