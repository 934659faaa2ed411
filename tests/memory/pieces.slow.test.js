// Code is compiled when it runs, shared between objects, and let go when the heap needs the room.
import { describeParts, describeSavings } from "../../tools/fit/memory-report.ts";
import { sum } from "../../tools/fit/memory-use.ts";
import { watchTrial } from "../../tools/fit/ram.ts";
import { MADE_UP_TRIAL } from "../../tools/fit/trial.ts";
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const KB = 1024;
const TIGHT = 130 * KB;
const sums = (n) => Array.from({ length: 24 }, (_, k) => `a.v = (a.v * ${n + k + 2} + a.w) % 9973;`).join("");
/** More code than a tight heap can hold at once. */
const CHURN = `${Array.from({ length: 90 }, (_, n) => `function work${n}(a) { ${sums(n)} }`).join("\n")}
  function churn() { const a = { v: 1, w: 2 }; ${Array.from({ length: 90 }, (_, n) => `work${n}(a);`).join("")} }\n`;
const usedBy = async (files) => (await play(files)).step(2).game.sandbox.heap.used;

test("code that never runs takes a few bytes a function", async () => {
  const [idle, plain] = [
    `${CHURN}function Update() { if (time.frame > 9) churn(); }`,
    "function Update() { time.frame; }",
  ];
  expect((await usedBy(oneScript(idle))) - (await usedBy(oneScript(plain)))).toBeLessThan(3 * KB);
});

test("objects with variables of their own share their script's code", async () => {
  const script = `let a = { v: 1, w: 2 };
    ${["Start", "Update", "LateUpdate", "OnMessage", "OnDestroy"].map((hook) => `function ${hook}() { ${sums(1)} }`).join("")}`;
  const withObjects = (count) =>
    usedBy(
      oneScene(
        { objects: Object.fromEntries(Array.from({ length: count }, (_, n) => [`o${n}`, { script: "a.js" }])) },
        { "a.js": script },
      ),
    );
  expect(((await withObjects(41)) - (await withObjects(1))) / 40).toBeLessThan(1.2 * KB);
});

test("a function is the same one after its code has been let go", async () => {
  const script = `${CHURN}
    class Bat { flap(times) { return [this, times, "a method that is long enough to be a piece"]; } }
    function* steps() { for (let n = 0; ; n++) yield [n, "a generator that is long enough to be a piece"]; }
    function tagged() { return ((parts) => parts)\`a template, whose array is the same at each call\`; }
    function count() { return (count.calls = (count.calls ?? 0) + 1); }
    const facts = () => [count, Bat.prototype.flap, Object.getPrototypeOf(steps()), tagged()];
    const [first, walk] = [facts(), steps()];
    function Update() { churn(); Log(facts().every((fact, n) => fact === first[n]), count(), walk.next().value[0]); }`;
  expect((await play(oneScript(script), { heap: TIGHT })).step(3).logs).toEqual(["true 1 0", "true 2 1", "true 3 2"]);
});

test("an error has the same place in any heap", async () => {
  const files = oneScript(
    `${CHURN}function aim(target) {\n  return target.x + 1;\n}\nfunction Update() { churn(); aim(time.frame < 3 ? {} : null); }`,
  );
  const message = await failureOf(files, 3, { heap: TIGHT });
  expect(message).toMatch(/^it\.js:93:\d+: TypeError/);
  expect(message).toBe(await failureOf(files, 3));
});

test("a cart that keeps compiling the same code is told so once, with the functions", async () => {
  const files = oneScript(`${CHURN}function Update() { if (time.frame % 60 === 0) churn(); }`);
  const { warnings } = (await play(files, { heap: TIGHT })).step(400);
  expect(warnings).toEqual([
    expect.stringMatching(/spends its time compiling it again.* work\d+ \(it\.js:\d+\), work/),
  ]);
  expect((await play(files)).step(400).warnings).toEqual([]);
});

describe("the memory report", () => {
  const reportOn = async (script, more) => {
    const { cart } = await play(oneScript(script, {}, more));
    const { use } = await watchTrial(cart, { ...MADE_UP_TRIAL, frames: 20, heap: 400 * KB });
    return { use, parts: describeParts(use), savings: describeSavings(use, cart) };
  };

  test("has parts that add up, each where it belongs", async () => {
    const { use, parts } = await reportOn(`const list = new Uint8Array(40 * 1024);
      function Start() { for (let n = 0; n < 9; n++) spawn({ gravity: 0 }); Timer(9, () => list); }
      function Update() { new Uint8Array(20 * 1024).fill(1); }`);
    const shown = parts.map((line) => Number(/([\d.]+) KB/.exec(line)[1]));
    expect(Math.abs(sum(shown) - use.total / KB)).toBeLessThan(0.05 * shown.length);
    expect([[...use.code.keys()], use.objects.count]).toEqual([["it.js"], 10]);
    expect([...use.api.keys()]).toEqual(expect.arrayContaining(["core", "timers", "objects"]));
    expect([Math.floor(use.otherData / (20 * KB)), Math.round(use.passing / (10 * KB))]).toEqual([2, 2]);
    expect(parts.join("\n")).toMatch(/objects table +[\d.]+ KB {2}10 of 16 used/);
  });

  test("names the three largest savings that apply", async () => {
    const script = (code) =>
      `const list = new Uint8Array(40 * 1024); function Update(obj) { list[obj.x]; new Uint8Array(9000); ${code} }`;
    const [plain, open] = [(await reportOn(script(""))).savings, (await reportOn(script("window[obj.name]"))).savings];
    expect(plain.join()).not.toMatch(/window\[key\]|particles/);
    expect(open).toEqual([
      expect.any(String),
      expect.stringContaining("keep less data"),
      expect.stringContaining("window[key]"),
      expect.any(String),
    ]);
  });
});
