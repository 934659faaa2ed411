// The engine's tables grow with use, and no result shows how large they are.
import { readFileSync } from "node:fs";
import { jest } from "@jest/globals";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { Snapshots } from "../../tools/studio/session/snapshots.ts";
import { failureOf, oneScript, play } from "../support/carts.js";
import { busy } from "./busy-cart.js";
import { frozen } from "./samples.js";

const tablesOf = ({ game }) => Object.fromEntries(game.kernel.tables().map((table) => [table.name, table]));
const bytesOf = ({ game }) => game.kernel.tables().reduce((sum, { bytes }) => sum + bytes, game.kernel.arenaSize);

function hashAfter(run, frames) {
  while (run.game.frame < frames) run.step().game.addToHash(run.game.render(), run.game.mix());
  return run.game.hash;
}

test("a cart that uses little has a few KB of tables", async () => {
  const run = (await play(oneScript("function Update() { if (keys.Space) spawn({}) }"))).step(2);
  expect(bytesOf(run)).toBeLessThan(11_000);
  expect(run.game.kernel.tables().flatMap(({ name, bytes }) => (bytes ? [name] : []))).toEqual(["objects"]);
});

test("every table grows, and says what it holds", async () => {
  const run = (await play(busy())).step(150);
  for (const table of Object.values(tablesOf(run))) {
    expect(table.bytes).toBeGreaterThan(0);
    expect(table.peak).toBeGreaterThan(1);
    expect(table.capacity).toBeGreaterThanOrEqual(table.peak);
  }
  const { objects, tiles, joints } = tablesOf(run);
  expect(objects.peak).toBeGreaterThanOrEqual(run.game.objects().length);
  expect(objects.capacity).toBeLessThanOrEqual(objects.peak * 1.25);
  expect([tiles.peak, joints.limit]).toEqual([147, 16_384]);
});

test("no table of a game with 60 objects asks for a large block", async () => {
  const script = `function Update() {
    if (!keys.Space) return;
    for (let i = 0; i < 58; i++) tween(spawn({ x: i * 4, y: 9, w: 6, h: 6, vy: 9 }), { opacity: 0, rotation: 9 }, 1);
    for (let i = 0; i < 600; i++) draw.pixel(i % 200, i / 200, "red");
    emitParticles({ count: 128 });
  }`;
  const run = await play(oneScript(script), { press: "Space@3" });
  const allocate = jest.spyOn(run.game.sandbox.heap, "allocate");
  run.step(5);
  const { objects, tweens, drawCalls, particles } = tablesOf(run);
  expect([objects.peak, tweens.peak, drawCalls.peak, particles.peak]).toEqual([59, 116, 600, 128]);
  expect(allocate.mock.calls.length).toBeGreaterThan(50);
  expect(Math.max(...allocate.mock.calls.map(([bytes]) => bytes))).toBeLessThan(1300);
});

test("tables give back the pages of what is gone", async () => {
  const script = `function Start(it) {
    if (globalThis.again) return;
    globalThis.again = true;
    for (let i = 0; i < 20; i++) tween(spawn({ x: 50 + i, y: 50, w: 30, h: 30, isTrigger: true }), { opacity: 0 }, 0.1);
    emitParticles({ count: 100, life: 0.1 });
    Timer(0.3, () => loadScene(scene.name));
    it.draws = 300;
  }
  function Update(it) { for (let i = 0; i < it.draws; i++) draw.pixel(i, 0, "red") }`;
  const run = (await play(oneScript(script))).step(3);
  const before = tablesOf(run);
  const after = tablesOf(run.step(30));
  for (const name of ["tweens", "particles", "drawCalls", "contacts"]) {
    expect([name, before[name].bytes > 800, after[name].bytes < before[name].bytes / 2]).toEqual([name, true, true]);
  }
});

test("a text that is longer than a page of draw calls is drawn, and so is what follows it", async () => {
  const pictureWith = async (spaces) => {
    const script = `function Update() {
      draw.pixel(1, 1, "red");
      if (keys.Space) draw.text("a" + " ".repeat(${spaces}), 9, 9);
      for (let i = 0; i < 99; i++) draw.pixel(i, 50, "red");
    }`;
    return [...(await play(oneScript(script), { press: "Space@2-9" })).step(4).game.render()];
  };
  expect(await pictureWith(600)).toEqual(await pictureWith(0));
});

test("limits that are just large enough change no log, picture or hash", async () => {
  const free = await play(busy());
  const hash = hashAfter(free, 150);
  const peaks = Object.values(tablesOf(free)).map(({ name, peak }) => [name, name === "text" ? peak + 600 : peak]);
  const tight = await play(busy(Object.fromEntries(peaks)));
  expect(hashAfter(tight, 150)).toBe(hash);
  expect(tight.logs).toEqual(free.logs);
  expect(tablesOf(tight).objects.capacity).toBeLessThan(tablesOf(free).objects.capacity);
});

test("a snapshot from before the tables moved plays on as the game did", async () => {
  const run = await play(busy());
  const snapshots = new Snapshots();
  hashAfter(run, 10);
  snapshots.take(run.game);
  const hash = hashAfter(run, 100);
  snapshots.restore(run.game, 10);
  expect(hashAfter(run, 100)).toBe(hash);
});

test("a script's object keeps its row while thousands more are made", async () => {
  const script = `function Start(it) {
    const all = Array.from({ length: 3000 }, (_, x) => spawn({ x, collision: false }));
    it.x = 7;
    Log(all.every((one, x) => one.x === x));
  }`;
  const run = (await play(oneScript(script))).step();
  expect([run.logs, run.object("it").x]).toEqual([["true"], 7]);
});

test("a destroyed object keeps a text that a script made up, however many follow", async () => {
  const script = `let gone;
    function Start() { gone = spawn({ text: "score " + 12 }); destroyObject(gone); }
    function Update(it) { it.text = "frame " + time.now; Log(gone.text); }`;
  expect(new Set((await play(oneScript(script))).step(100).logs)).toEqual(new Set(["score 12"]));
});

test("spawning without end stops at the heap, or else at the highest limit", async () => {
  const endless = oneScript("function Update() { for (;;) try { spawn({ collision: false }) } catch {} }");
  expect(await failureOf(endless, 1, { heap: 200_000 })).toContain("out of memory");
  expect(await failureOf(endless)).toContain("the limit is 16384. Destroy those that are done\n");
});

test("a version 1 cart has only its rows from the start", async () => {
  const { kernel, cart } = await loadGame(readFileSync(frozen("shooter.cart")));
  expect(kernel.arenaSize - cart.limits.objects * 136).toBeLessThan(13_000);
});
