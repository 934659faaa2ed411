// QuickJS's own faults, as docs/engines.md lists them.
import { readFileSync } from "node:fs";
import { patchPinned, quickJsFile } from "../../runtime/hosts/canvas/engine.ts";
import { oneScript, play } from "../support/carts.js";
import { cartOf, onCanvasAndSimulator, printedOnCanvas } from "./hosts.js";
import { MEMORY_FAULTS, REENTERED_ASYNC_GENERATOR } from "./memory-faults.js";

onCanvasAndSimulator((printed) => {
  test.each(Object.entries(MEMORY_FAULTS))("%s", async (_, [script, lines]) => {
    expect(await printed(await cartOf(script), { frames: 200, heap: 200 * 1024 })).toEqual(lines);
  });
});

test("an async generator may be closed while it settles a promise", async () => {
  expect(await printedOnCanvas(await cartOf(REENTERED_ASYNC_GENERATOR))).toEqual(["still running"]);
});

test("a QuickJS binary of the right length, but with one other byte, is not patched", () => {
  const binary = readFileSync(quickJsFile());
  expect(WebAssembly.validate(patchPinned(binary))).toBe(true);
  binary[binary.length - 1] ^= 1;
  expect(() => patchPinned(binary)).toThrow("not the version");
});

test("an engine that aborts stops the cart with an error at its statement", async () => {
  const run = await play(oneScript("function Start() {\n  window.abort();\n}"));
  run.game.sandbox.defineFunction("abort", () => {
    throw new WebAssembly.RuntimeError("Aborted()");
  });
  expect(() => run.step(1)).toThrow(/^it\.js:2:\d+: this statement has met a fault in QuickJS/);
});
