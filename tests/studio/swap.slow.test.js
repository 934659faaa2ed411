import { oneScene, oneScript, play } from "../support/carts.js";
import { openSession } from "./session-support.js";

/** Plays three frames of one script and then one of the next. Gives what that last frame logged. */
async function afterSwap(before, after, frames = 1) {
  const studio = await openSession(oneScript(before));
  await studio.play(3);
  studio.logs.length = 0;
  const { swapped, frame, fault } = await studio.save("it.js", after);
  expect([swapped, frame, fault]).toEqual([true, 3, undefined]);
  expect((await studio.play(frames)).fault).toBeUndefined();
  return studio.logs;
}

test.each([
  [
    "a let keeps its value",
    "let n = 0; function Update() { n += 1; }",
    "let n = 0; function Update() { n += 10; Log(n); }",
    ["13"],
  ],
  [
    "a let with a new initialiser starts again",
    "let n = 0, m = 0; function Update() { n++; m++; }",
    "let n = 50, m = 0; function Update() { Log(n, m); }",
    ["50 3"],
  ],
  [
    "layout and comments are no edit",
    "let a = ['x']; function Update() { a.push(1); }",
    'let a = [\n"x", // one\n]\nfunction Update() { Log(a.length); }',
    ["4"],
  ],
  [
    "a const follows the one that it is made from",
    "const A = 1, B = A * 2, seen = []; function Update() { seen.push(B); }",
    "const A = 5, B = A * 2, seen = []; function Update() { Log(B, seen); }",
    ["10 [2,2,2]"],
  ],
  [
    "patterns, shorthands and exports",
    "export let { a, b: [c] } = { a: 1, b: [2] }, d; export const Update = () => { a++; d = c; };",
    "export let { a, b: [c] } = { a: 1, b: [2] }, d; export const Update = () => Log({ a, c, d });",
    ['{"a":4,"c":2,"d":2}'],
  ],
  [
    "Start does not run again",
    "function Start(obj) { obj.n = 1; }",
    "function Start(obj) { obj.n = 2; } function Update(obj) { Log(obj.n); }",
    ["1"],
  ],
  [
    "a hook that is removed stops",
    "function Update() { Log('old'); }",
    "function LateUpdate() { Log('new'); }",
    ["new"],
  ],
  [
    "a top-level statement runs only if it is new",
    "Log('a'); function Update() {}",
    "Log('a'); Log('b'); function Update() {}",
    ["b"],
  ],
  ["a script can gain state", "function Update() {}", "let n = 7; function Update() { Log(n); }", ["7"]],
  [
    "a shared var is kept, or set if edited",
    "var a = 0, b = 0; function Update() { a++; b++; }",
    "var a = 0, b = 20, c = 5; function Update() { Log(a, b, c); }",
    ["3 20 5"],
  ],
  [
    "a shared var that is worked out",
    "var a = Number(0), b = Number(0); function Update() { a++; b++; }",
    "var a = Number(0), b = Number(9); function Update() { Log(a, b); }",
    ["3 9"],
  ],
  [
    "any part of the API can come into use",
    "function Update() {}",
    "function Update() { Log(clamp(9, 0, 4), 2 ** 3); }",
    ["4 8"],
  ],
  [
    "objects of a class take its new methods",
    "class A { f() { return 1; } } let a = new A(); function Update() {}",
    "class A { f() { return 2; } } let a = new A(); function Update() { Log(a.f(), a instanceof A); }",
    ["2 true"],
  ],
])("%s", async (_name, before, after, logged) => {
  expect(await afterSwap(before, after)).toEqual(logged);
});

test("timers from before a swap share its variables and call its functions", async () => {
  const script = (word) => `let n = 0;
    function Start() { Timer(1 / 60, () => n++, true); Timer(1 / 60, tell, true); }
    function tell() { Log("${word}", n); }`;
  expect(await afterSwap(script("old"), script("new"))).toEqual(["new 3"]);
});

test("each object keeps its own state, and its place in the order", async () => {
  const objects = { a: { script: "it.js", k: 1 }, b: { script: "other.js" }, c: { script: "it.js", k: 10 } };
  const files = {
    "it.js": "let n = 0; function LateUpdate(obj) { n += obj.k; }",
    "other.js": "function Update() { Log('b'); }",
  };
  const studio = await openSession(oneScene({ objects }, files));
  await studio.play(2);
  await studio.save("it.js", "let n = 0; function Update(obj) { Log(obj.name, n); }");
  await studio.play(1);
  expect(studio.logs.slice(2)).toEqual(["a 2", "b", "c 20"]);
});

test("an error in swapped code names its new line, and a fix plays on from the last good frame", async () => {
  const studio = await openSession(oneScript("let n = 0; function Update() { n++; }"));
  await studio.play(70);
  await studio.save("it.js", "let n = 0;\nfunction Update() {\n  n++;\n  null.x;\n}");
  const { fault, frame } = await studio.play(1);
  expect(fault).toMatch(/^it\.js:4:3: TypeError.*\n +4 \| {3}null\.x;\n.*\n {2}in Update of "it", frame 71$/);
  expect(frame).toBe(70);
  await studio.save("it.js", "let n = 0; function Update() { Log(n); }");
  await studio.play(1);
  expect(studio.logs).toEqual(["70"]);
});

test("a script that throws as it is swapped in leaves the last good one running", async () => {
  const studio = await openSession(oneScript("let n = 0; function Update() { Log(++n); }"));
  await studio.play(1);
  expect((await studio.save("it.js", "let n = missing();")).fault).toContain("it.js:1:");
  await expect(studio.save("it.js", "let = =")).rejects.toThrow("SyntaxError");
  await studio.play(1);
  expect(studio.logs).toEqual(["1", "2"]);
});

test("a script that needs a different cart, or a module, is built and replayed", async () => {
  const files = {
    ...oneScript("import { N } from './n.js'; function Update(obj) { obj.n = N * time.frame; }"),
    "n.js": "export const N = 1;",
  };
  const studio = await openSession(files);
  await studio.play(5);
  expect(await studio.save("n.js", "export const N = 2;")).toMatchObject({ swapped: false, frame: 5 });
  expect(studio.inspect("it").fields.n).toBe(10);
  expect(
    (await studio.save("it.js", "import * as all from './n.js'; function Start() { spawn({ name: 'new' }); }")).swapped,
  ).toBe(false);
  expect(studio.inspect("new")).toBeDefined();
});

test("a studio build runs awkward scripts as a release build does", async () => {
  const script = `"use strict"
    enum Mood { calm, cross }
    let count: number = 0, unset
    const table = { count, twice: (n) => n * 2 }, [first = 4] = []
    if (count) Log("no"); else Log("yes")
    ;[1].forEach((n) => { count += n })
    outer: for (const n of [1, 2]) { if (n > 1) break outer; count++ }
    function* numbers() { yield count }
    function Point(x) { this.x = x }
    function shadow(shadow) { return shadow + arguments.length }
    export default class Thing { static made = count }
    function empty() {}
    export async function Update() { Log(Mood.cross, unset, table.twice(first), ...numbers(), new Point(3).x, shadow(1), Thing.made, typeof count) }`;
  const files = oneScene({ objects: { it: { script: "it.ts" } } }, { "it.ts": script });
  const studio = await openSession(files);
  await studio.play(1);
  expect(studio.logs).toEqual(["yes", "1 undefined 8 2 3 2 2 number"]);
  expect(studio.logs).toEqual((await play(files)).step().logs);
});

test("a first catch gets what another script throws, as it does in a whole build", async () => {
  const studio = await openSession({
    "cart.yaml": "name: it\nscenes: { main: { objects: { it: { script: [it.js, fail.js] } } } }",
    "it.js": 'function Update(obj) { if (obj.never) CallFunction(obj, "fail"); }',
    "fail.js": 'function fail() { throw "no"; }',
  });
  await studio.play(1);
  const catching = 'function Update(obj) { try { CallFunction(obj, "fail"); } catch (thrown) { Log(thrown); } }';
  expect((await studio.save("it.js", catching)).swapped).toBe(true);
  await studio.play(1);
  expect(studio.logs).toEqual(["no"]);
});

test("a variable set in the inspector gives way to a new value in its script, and otherwise stays", async () => {
  const script = (jump) => `const BASE = ${jump}; const JUMP = BASE * 2; var lives = ${jump}; let other = 1;`;
  const files = oneScript(script(1));
  const studio = await openSession(files);
  await studio.play(2);
  await studio.assign("it", ["JUMP"], 50, "it.js");
  await studio.assign("it", ["other"], 60, "it.js");
  await studio.session.assign({ slot: 0, script: "", keys: ["lives"] }, 70);
  await studio.play(2);
  await studio.save("it.js", script(2));
  const { details } = await studio.save("cart.yaml", JSON.stringify({ ...files["cart.yaml"], title: "New" }));
  expect(details.shared).toEqual({ lives: 2 });
  expect(studio.inspect("it").scripts[0].variables).toEqual({ BASE: 2, JUMP: 4, other: 60 });
}, 60_000);
