// Code that is nested past what the builder's stack holds gets an error that says so.
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const DEPTH = 2500;
const chain = (count) => `let a = 1; function Start() { Log(a${" + a".repeat(count - 1)}) }`;

test.each([
  ["a sum", chain(DEPTH)],
  ["conditions", `let a = ${"a ? 1 : ".repeat(DEPTH)}0;`],
  ["brackets", `let a = ${"[".repeat(DEPTH)}${"]".repeat(DEPTH)};`],
  ["functions", `let a = ${"() => ".repeat(DEPTH)}0;`],
])("%s", async (_, script) => {
  expect(await failureOf(oneScript(script))).toMatch(/^it\.js.* nested too deeply/);
});

test("imported data", async () => {
  const files = {
    "it.js": 'import all from "./all.json"; Log(all)',
    "all.json": "[".repeat(DEPTH) + "]".repeat(DEPTH),
  };
  expect(await failureOf(oneScene({ objects: { it: { script: "it.js" } } }, files))).toMatch(
    /^it\.js: code that the scripts import is nested too deeply/,
  );
});

test("a sum of 500 terms is not too deep", async () => {
  expect((await play(oneScript(chain(500)))).step(1).logs).toEqual(["500"]);
});
