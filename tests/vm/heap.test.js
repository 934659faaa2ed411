// Each of these rests on a reach below quickjs-emscripten's public API.
import { failureOf, oneScript, play } from "../support/carts.js";

const KB = 1024;

test("use and peak follow what scripts hold", async () => {
  const run = await play(
    oneScript("let held; function Update() { held = time.frame === 2 ? new Uint8Array(200 * 1024) : null }"),
  );
  const [before, during, after] = [1, 1, 1].map((frames) => run.step(frames).game.sandbox.heap.used);
  expect(Math.round((during - before) / KB)).toBe(200);
  expect(Math.abs(after - before)).toBeLessThan(KB);
  expect(run.game.sandbox.heap.peak).toBeGreaterThanOrEqual(during);
  expect(run.game.sandbox.heap.peak).toBeLessThan(during + 30 * KB);
});

test("the peak is the heap that a cart needs", async () => {
  const files = oneScript("const held = []; function Update() { held.push({ text: 'x'.repeat(100) }) }");
  const { peak } = (await play(files)).step(200).game.sandbox.heap;
  expect((await play(files, { heap: peak + KB })).step(200).game.frame).toBe(200);
  // Below its peak it first lets go of idle code and unused built-ins.
  expect(await failureOf(files, 200, { heap: peak - 45 * KB })).toContain("out of memory");
});

test("cycles are collected in a heap that is three quarters full", async () => {
  const script = `const held = []; function Start() { for (let i = 0; i < 44; i++) held.push(new Uint8Array(1000)) }
    function Update() { for (let i = 0; i < 10; i++) { const a = {}; a.self = a } }`;
  const run = (await play(oneScript(script), { heap: 150 * KB })).step(1);
  expect(run.game.sandbox.heap.used).toBeGreaterThan(0.75 * 150 * KB);
  expect(run.step(10_000).game.frame).toBe(10_001);
});

test.each([16, 60])("a heap of %i KB says that memory is short", async (size) => {
  expect(await failureOf(oneScript("function Start() {}"), 1, { heap: size * KB })).toContain("out of memory");
});

test("numbers and text cross to the kernel and back whole", async () => {
  const script = `function Start(o) {
    let joined = "é"; for (let i = 0; i < 300; i++) joined += "🙂";
    o.tag = joined; o.x = -0.25; Log(o.tag === joined, o.x, Math.pow(-0, 1) === 0, Math.sin(NaN), Math.atan(-Infinity) < 0);
  }`;
  expect((await play(oneScript(script))).step(1).logs).toEqual(["true -0.25 true NaN true"]);
});
