// A cart pays only for what it uses.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { apiNames } from "../../tools/build/scripts/link-api.ts";
import { playTrial } from "../../tools/fit/trial.ts";

let cart;
beforeAll(async () => {
  cart = await buildCart(packagePath("scripts-examples/basics"));
});

test("the basics example's script heap peaks under 105 KB", async () => {
  expect((await playTrial(cart)).sandbox.heap.peak).toBeLessThan(105 * 1024);
});

test("it holds the API's core, and of the globals only the one that it names", async () => {
  const api = readCart(cart)
    // The first chunk frees unused built-ins, and is not kept.
    .chunks.slice(1)
    .filter(({ sources }) => !sources.length)
    .map(({ code }) => code)
    .join("");
  const { globals } = await apiNames();
  expect(globals.filter((name) => new RegExp(`\\b(var|let|function) ${name}\\b`).test(api))).toEqual(["keys"]);
  // Modules that link themselves for a hook or a side effect have no global, so they show only in the size.
  expect(api.length).toBeLessThan(3 * 1024);
});
