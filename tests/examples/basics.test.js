// A cart pays only for what it uses.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { playTrial } from "../../tools/fit/trial.ts";

let cart;
beforeAll(async () => {
  cart = await buildCart(packagePath("scripts-examples/basics"));
});

test("the basics example's script heap peaks under 105 KB", async () => {
  expect((await playTrial(cart)).sandbox.heap.peak).toBeLessThan(105 * 1024);
});

test("it holds the API's core, and beyond that only the file of the global that it names", () => {
  const files = new Set(readCart(cart).chunks.map(({ file }) => file));
  expect([...files].filter((file) => /^api\/(?!core\/|loader)/.test(file))).toEqual(["api/input/keys.ts"]);
});
