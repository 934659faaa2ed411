import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { replayedInput } from "../../runtime/replay/replay.ts";
import { Snapshots } from "../../tools/studio/session/snapshots.ts";
import { oneScene, oneScript, play } from "../support/carts.js";
import { openSession } from "./session-support.js";
import { openWriter } from "./writer-support.js";

const SLOW = 120_000;
const PRESS = "Enter@5,Space@20-30,ArrowRight@25-110,Space@80-90,ArrowDown@115,KeyX@120";
const WALKER = oneScript("function Update(obj) { obj.vx = keys.ArrowRight ? obj.speed : 0; }", {
  x: 0,
  gravity: 0,
  speed: 60,
});
const xOf = (studio) => studio.inspect("it").properties.x;

async function hashOf(cart, replay) {
  const game = await loadGame(cart, replay);
  while (game.frame < replay.frames) {
    game.step(replayedInput(replay, game.frame + 1));
    game.addToHash(game.render(), game.mix());
  }
  return game.hash;
}

test.each(readdirSync(packagePath("scripts-examples")))(
  "%s has its release build's hash, inspected and rewound",
  async (name) => {
    const overlays = ["colliders", "contacts", "joints"];
    const studio = await openSession(packagePath("scripts-examples", name), { hash: true, overlays, selected: 1 });
    const { hash, fault } = await studio.play(150, PRESS);
    expect(fault).toBeUndefined();
    expect(hash).toBe(await hashOf(studio.release, studio.session.replay()));
    for (const frame of [70, 0]) {
      expect((await studio.session.seek(frame)).hash).not.toBe(hash);
      expect((await studio.play(150 - frame)).hash).toBe(hash);
    }
  },
  SLOW,
);

test(
  "rewinding restores scripts' data, saves and the random generator, and logs nothing",
  async () => {
    const script = `let list = []; function Update() { list = [...list.slice(-50), { n: Math.random() }]; save("n", load("n", 0) + 1); Log(list[0].n, load("n")); }`;
    const studio = await openSession(oneScript(script));
    await studio.play(200);
    const first = studio.logs.splice(0);
    expect(await studio.session.seek(130)).toMatchObject({ logs: [], saved: '{"n":130}', end: 200 });
    await studio.play(70);
    expect(studio.logs).toEqual(first.slice(130));
  },
  SLOW,
);

test("an edit drops the history after it, and the same input is tried with the new numbers", async () => {
  const studio = await openSession(WALKER);
  await studio.play(100, "ArrowRight@61-100");
  await studio.session.seek(60);
  expect(await studio.assign("it", ["speed"], 120)).toMatchObject({ end: 60, inputEnd: 100 });
  await studio.play(40);
  expect(xOf(studio)).toBe(80);
  await studio.session.seek(10);
  expect(studio.inspect("it").fields.speed).toBe(60);
  await studio.session.seek(100);
  expect(xOf(studio)).toBe(80);
  expect(studio.session.replay().edits).toEqual([61]);
});

test("the input beyond an edit can be scrubbed through", async () => {
  const studio = await openSession(WALKER);
  await studio.play(100, "ArrowRight@61-100");
  await studio.session.seek(60);
  await studio.assign("it", ["speed"], 120);
  expect(await studio.session.seek(500)).toMatchObject({ frame: 100, end: 100 });
  expect(xOf(studio)).toBe(80);
});

test("a frame with too much to draw stops the game at one that can be drawn, when played or replayed", async () => {
  const script = (from) =>
    `function Draw() { if (time.frame >= ${from}) for (let i = 0; i < 2000; i++) draw.fillRect(0, 0, 240, 240); }`;
  const studio = await openSession(oneScript(script(70), {}, { limits: { drawCalls: 2000 } }));
  const fault = expect.stringContaining("too much to draw");
  expect(await studio.play(80)).toMatchObject({ frame: 69, end: 69, fault });
  await studio.save("it.js", script(100));
  expect(await studio.play(11)).toMatchObject({ frame: 80 });
  await studio.save("it.js", script(65));
  expect(await studio.session.rebuild(await studio.builder.buildAll(() => {}))).toMatchObject({ frame: 60, fault });
});

test("a key press takes over from the recorded input", async () => {
  const studio = await openSession(WALKER);
  await studio.play(100, "ArrowRight@61-100");
  await studio.session.seek(50);
  expect(await studio.play(30, "ArrowRight@51-55")).toMatchObject({ end: 80, inputEnd: 80 });
  expect(xOf(studio)).toBe(5);
});

test("the past keeps its scripts, and playing on from it takes the latest", async () => {
  const studio = await openSession(oneScript("function Update(obj) { obj.n += 1; }", { n: 0 }));
  await studio.play(10);
  await studio.save("it.js", "function Update(obj) { obj.n += 100; }");
  await studio.play(2);
  await studio.session.seek(5);
  await studio.session.seek(12);
  expect(studio.inspect("it").fields.n).toBe(210);
  await studio.session.seek(5);
  await studio.play(1);
  expect(studio.inspect("it").fields.n).toBe(105);
});

test("a refused value changes nothing", async () => {
  const studio = await openSession(WALKER);
  await studio.play(10);
  await studio.session.seek(5);
  await expect(studio.assign("it", ["x"], "left")).rejects.toThrow('"x" must be a number');
  expect(studio.session.report()).toMatchObject({ end: 10, edits: [] });
});

test("keeping a value replays with it, and other values entered stay", async () => {
  const studio = await openSession(WALKER);
  await studio.play(30, "ArrowRight@1-30");
  await studio.assign("it", ["speed"], 120);
  await studio.assign("it", ["color"], "red");
  await (await openWriter(studio.folder)).keep("it", "speed", 120);
  const { edits } = await studio.save("cart.yaml", readFileSync(join(studio.folder, "cart.yaml")));
  expect(studio.inspect("it").properties).toMatchObject({ x: 60, color: "red" });
  expect(edits).toHaveLength(1);
});

test("the inspector finds nested fields, variables and each object's place in the manifest", async () => {
  const script =
    "let ammo = 3; function Start(obj) { obj.friend = spawn('bat'); spawn({ name: 'loose' }); } function Update() { Log(ammo); }";
  const objects = { it: { script: "it.js", stats: { hp: [1, 2] }, children: { hat: { size: 2 } } } };
  const studio = await openSession(
    oneScene({ objects }, { "it.js": script }, { prefabs: { bat: { children: { wing: {} } } } }),
  );
  await studio.play(1);
  await studio.assign("it", ["stats", "hp", 1], 9);
  await studio.assign("it", ["ammo"], 8, "it.js");
  await studio.play(1);
  expect(studio.logs).toEqual(["3", "8"]);
  expect(studio.inspect("it").fields).toEqual({ stats: { hp: [1, 9] }, friend: { $: 'the object "bat"' } });
  expect(studio.inspect("hat")).toMatchObject({ fields: { size: 2 }, declared: { id: '["scene","main","it","hat"]' } });
  expect(studio.inspect("wing").declared.id).toBe('["prefab","bat","wing"]');
  expect(studio.inspect("loose").declared).toBeUndefined();
});

test("the overlays get contacts, joints, cells and tiles", async () => {
  const objects = {
    box: { x: 4, y: 0, w: 8, h: 8 },
    peg: { x: 100, y: 0, w: 2, h: 2, static: true },
    bob: { x: 100, y: 30, w: 2, h: 2 },
  };
  const map = { tileSize: 16, legend: { "#": { solid: true }, "/": { slope: [0, 1] } }, rows: "..\n#/" };
  const scene = { objects, map, joints: [{ a: "peg", b: "bob", distance: 30 }] };
  const studio = await openSession(oneScene(scene), { overlays: ["colliders", "contacts", "joints"] });
  const { geometry } = await studio.play(40);
  expect(geometry.contacts.map(([, y, nx, ny]) => [Math.round(y), Math.abs(nx), ny])).toEqual([[16, 0, -1]]);
  expect(geometry.joints.map((ends) => ends.map(Math.round))).toEqual([[101, 1, 101, 31]]);
  expect(geometry.tiles.map(({ outline }) => outline)).toEqual([
    "box",
    expect.arrayContaining([
      [16, 32],
      [32, 16],
    ]),
  ]);
  const [x, y, size] = geometry.bodies.find(({ slot }) => slot === studio.slotOf("box")).cell;
  expect([x <= 4, y <= 8, size > 8]).toEqual([true, true, true]);
  expect(studio.session.pick(6, 10)).toBe(studio.slotOf("box"));
});

test("the overlays and picking follow a dynamic body's turn", async () => {
  const objects = {
    plank: { x: 70, y: 98, w: 60, h: 4, body: "dynamic", rotation: 90 },
    peg: { x: 99, y: 9, w: 2, h: 2, static: true },
  };
  const scene = { objects, gravity: 0, joints: [{ a: "peg", b: "plank", anchorB: [0, 2] }] };
  const studio = await openSession(oneScene(scene), { overlays: ["colliders", "joints"] });
  const { geometry } = await studio.play(2);
  const { outline } = geometry.bodies.find(({ slot }) => slot === studio.slotOf("plank"));
  expect(outline.flat().map(Math.round)).toEqual([102, 70, 102, 130, 98, 130, 98, 70]);
  expect(geometry.joints.map((ends) => ends.map(Math.round))).toEqual([[100, 10, 100, 70]]);
  expect(studio.session.pick(100, 125)).toBe(studio.slotOf("plank"));
  expect(studio.session.pick(125, 100)).not.toBe(studio.slotOf("plank"));
});

test(
  "the profiler finds the slow script, and its heap is the release build's",
  async () => {
    const files = oneScene(
      { objects: { a: { script: "a.js" }, b: { script: "b.js" } } },
      {
        "a.js": "function Update() {}",
        "b.js":
          "const held = []; function LateUpdate() { held.push('x'.repeat(2000)); for (let n = 0; n < 2e5; n++); }",
      },
    );
    const studio = await openSession(files);
    const [cost] = (await studio.play(10)).costs;
    const number = studio.session.report().details.scripts.indexOf("b.js") + 1;
    expect(cost.scripts.indexOf(Math.max(...cost.scripts.filter(Boolean)))).toBe(number);
    expect(cost.stages[3]).toBeGreaterThanOrEqual(cost.scripts[number]);
    const { used } = (await play(files)).step(10).game.sandbox.heap;
    let heap;
    do heap = await studio.session.heap(1);
    while (heap.isBehind);
    expect(heap.recent).toEqual([used]);
  },
  SLOW,
);

test("snapshots are thinned to stay within their budget, and the rest still restore", async () => {
  const run = await play(
    oneScript(
      "let data; function Update(obj) { data = new Float64Array(9000).fill(time.frame); obj.x = time.frame; }",
      { static: true },
    ),
  );
  const snapshots = new Snapshots(1_500_000);
  for (let frame = 0; frame < 60; frame++) snapshots.take(run.step().game);
  expect(snapshots.bytes).toBeLessThanOrEqual(1_500_000);
  snapshots.restore(run.game, 40);
  expect(run.game.frame).toBeLessThan(40);
  expect(run.step().object("it").x).toBe(run.game.frame);
});
