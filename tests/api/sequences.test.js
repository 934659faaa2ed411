// Async functions, and the promises that wait for the game.
import { readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { Snapshots } from "../../tools/studio/session/snapshots.ts";
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const logsOf = async (script, frames, object) => (await play(oneScript(script, object))).step(frames).logs;

test("each kind of wait ends in its frame", async () => {
  const script = `async function Start() {
    await nextFrame(); Log(time.frame);
    await wait(0.5); Log(time.frame);
    await waitUntil(() => time.frame >= 40); Log(time.frame);
    await waitUntil(() => true); Log(time.frame);
  }`;
  expect(await logsOf(script, 50)).toEqual(["2", "32", "40", "41"]);
});

test("a wait follows the time's scale, and stands still in a pause", async () => {
  const script = `async function Start() { time.scale = 0.5; await wait(0.5); Log(time.frame); await wait(0.1); Log(time.frame) }`;
  expect(await logsOf(script, 80)).toEqual(["61", "73"]);
  const files = oneScene(
    { objects: { a: { script: "a.js" }, b: { script: "b.js", runWhenPaused: true } } },
    {
      "a.js": "async function Start() { await wait(0.5); Log(time.frame) }",
      "b.js": "function Update() { if (time.frame === 10) time.scale = 0; if (time.frame === 110) time.scale = 1 }",
    },
  );
  expect((await play(files)).step(140).logs).toEqual(["131"]);
});

test("a function never goes on once its object is gone, whatever it awaits", async () => {
  const script = `let release;
    async function held(promise) { try { await promise; Log("went on") } finally { Log("finally") } }
    function Start() { held(wait(0.1)); held(new Promise((resolve) => { release = resolve })) }
    function Update(obj) { if (time.frame === 3) { destroyObject(obj); release() } }`;
  expect(await logsOf(script, 20)).toEqual([]);
});

test("a timer that is started after an await ends with the object", async () => {
  const script = `async function Start(obj) { await nextFrame(); Timer(0.05, () => Log("early")); Timer(0.5, () => Log("late")) }
    function Update(obj) { if (time.frame === 10) destroyObject(obj) }`;
  expect(await logsOf(script, 60)).toEqual(["early"]);
});

test.each(["null.x", 'throw "locked"'])("%s after an await names the line and the object", async (fault) => {
  const message = await failureOf(oneScript(`async function Start() {\n await wait(0.05);\n ${fault};\n}`), 10);
  expect(message).toMatch(/^it\.js:3:/);
  expect(message).toContain('in Start of "it", frame 4');
});

test("an async hook gets no warning, and a script's own wait is left alone", async () => {
  const run = (await play(oneScript("const wait = (n) => n * 2; async function Start() { Log(await wait(4)) }"))).step(
    1,
  );
  expect([run.logs, run.warnings]).toEqual([["8"], []]);
});

test("a sequence goes on from where it was in a restored snapshot", async () => {
  const run = await play(
    oneScript("async function Start() { for (let n = 0; ; n++) { await wait(0.1); Log(n, time.frame) } }"),
  );
  const snapshots = new Snapshots();
  snapshots.take(run.step(10).game);
  const first = run.step(15).logs.splice(0).slice(1);
  snapshots.restore(run.game, 10);
  expect(run.step(15).logs).toEqual(first);
  expect(first).toEqual(["1 13", "2 19", "3 25"]);
});

describe("the manual's examples", () => {
  const section = readFileSync(packagePath("docs/scripts.md"), "utf8").split("## Sequences")[1];
  const [cutScene, pattern] = [...section.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

  test("the cut-scene", async () => {
    const objects = { hero: { vx: 60 }, king: { x: 100, script: "king.js" } };
    const run = await play(oneScene({ objects }, { "king.js": cutScene }));
    expect(run.step(60).object("king").x).toBe(100);
    expect(run.step(100).object("king").x).toBe(145);
    expect(run.logs).toEqual(["Follow me!"]);
  });

  test("the enemy's pattern", async () => {
    const run = (await play(oneScript(pattern))).step(66);
    expect(run.game.objects().filter(({ tag }) => tag === "shot")).toHaveLength(3);
    expect(run.object("it").x).toBe(30);
  });
});
