// Every host has the same globals and methods, and they behave alike.
import { readFileSync } from "node:fs";
import { describeWithChromium } from "../support/browser.js";
import { oneScript, play } from "../support/carts.js";
import { printedInBrowser } from "./browser.js";
import { cartOf, onCanvasAndSimulator } from "./hosts.js";
import { LEAKS, USES } from "./standard-library.js";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

function testListing(printed) {
  test("the globals and their members are those of built-ins.txt", async () => {
    const lines = await printed(await cartOf(read("list-built-ins.js")), { frames: 3 });
    expect(lines).toEqual(read("built-ins.txt").trimEnd().split("\n"));
  });
}

describeWithChromium()("in a browser", () => testListing(printedInBrowser));

onCanvasAndSimulator((printed) => {
  testListing(printed);

  test.each(Object.entries(USES))("%s", async (_, [code, line]) => {
    expect(await printed(await cartOf(`function Start() { ${code} }`))).toEqual([line]);
  });

  test.each(LEAKS)("%s frees its items", async (code) => {
    const cart = await cartOf(`function Update() {
      const items = [new Uint8Array(4000), new Uint8Array(4000)];
      ${code};
      if (time.frame === 200) Log("fits");
    }`);
    expect(await printed(cart, { frames: 200, heap: 150 * 1024 })).toEqual(["fits"]);
  });
});

test("a cart pays for iterator helpers only if it can hold an iterator", async () => {
  const heapWith = async (use) =>
    (await play(oneScript(`function Start() { const set = new Set([1].map(Number).filter(Boolean)); ${use} }`))).step(1)
      .game.sandbox.heap.used;
  const plain = await heapWith("for (const item of set) item");
  expect((await heapWith("for (const item of set.values()) Object.keys([...set.keys()])")) - plain).toBeLessThan(600);
  expect((await heapWith("const items = set.values()")) - plain).toBeGreaterThan(1000);
});
