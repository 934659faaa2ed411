// Results that were once wrong, each with others of its kind.
import { play } from "../support/carts.js";
import { body, filesOf, floorAt, logging, rigid, scene, tiles, track, wall } from "./scenes.js";

const several = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`it${n}`, make(n)]));
const valuesOf = (run, key) => run.game.objects().flatMap((one) => (one.name.startsWith("it") ? one[key] : []));

test.each([2, 6])("a heavy body keeps its momentum through %d light crates", async (count) => {
  const run = await scene(
    { truck: rigid(0, 0, { mass: 100, vx: 300 }), ...several(count, (n) => rigid(80 + n * 26, 0)) },
    { gravity: 0 },
  );
  const truck = run.step(120).object("truck").vx;
  expect(100 * truck + valuesOf(run, "vx").reduce((sum, vx) => sum + vx)).toBeCloseTo(30_000, -1);
  expect(truck).toBeCloseTo(30_000 / (100 + count), -0.5);
});

test.each([
  { static: true, update: "if (time.frame > 60) obj.x += 1;" },
  { gravity: 0, update: "if (time.frame > 60) obj.vx = obj.vy = 60;" },
])("a whole stack rides a platform: %j", async (more) => {
  const run = await scene({ ...several(5, (n) => rigid(20, 20 + n * 16)), lift: body(0, 100, { w: 100, ...more }) });
  expect(valuesOf(run.step(120), "x").map(Math.round)).toEqual(Array(5).fill(80));
});

test.each([
  ["maxDistance", 100, 0],
  ["distance", 1000, 100],
])("a chain of %s joints holds a mass of %d that starts at %d px/s", async (key, mass, vx) => {
  const links = several(10, (n) => rigid(0, 6 + n * 6, { w: 2, h: 2, ...(n === 9 ? { mass, vx } : {}) }));
  const joints = Array.from({ length: 10 }, (_, n) => ({ a: n ? `it${n - 1}` : "hook", b: `it${n}`, [key]: 6 }));
  const lengths = track(await scene({ hook: wall(0, 0, 2, 2), ...links }, { joints }), "it9", 240, ({ x, y }) =>
    Math.hypot(x, y),
  );
  expect(Math.max(...lengths)).toBeLessThan(61.2);
  expect(lengths.at(-1)).toBeGreaterThan(58.8);
});

test.each([
  ["obj.h = 30;", {}, { floor: wall(0, 32, 60, 4, { oneWay: true }) }],
  ["obj.h += 4; obj.y -= 2;", {}, {}],
  ['obj.shape = "box";', { w: 8, shape: "circle" }, {}],
])("a body that does %s stays on a one-way floor", async (change, more, floor) => {
  const it = body(20, 10, { ...more, update: `if (time.frame === 40) { ${change} }` });
  const { y, h } = (await scene({ ...floor, it }, floor.floor ? {} : { map: tiles("", "", "----") }))
    .step(80)
    .object("it");
  expect(y + h).toBeCloseTo(32, 2);
});

test.each(["Update", "LateUpdate"])(
  "what touched an object that is destroyed in %s gets its exit hook, once",
  async (hook) => {
    const code = logging("OnTriggerExit", "OnCollisionExit");
    const crate = body(0, 84, { code: `function ${hook}(obj) { if (time.frame === 10) destroyObject(obj); }` });
    const run = await scene({ floor: { ...floorAt(100), code }, plate: body(0, 90, { trigger: true, code }), crate });
    expect(run.step(20).logs.sort()).toEqual(["OnCollisionExit crate", "OnTriggerExit crate"]);
  },
);

test("a carried crate keeps its place until it is let go", async () => {
  const update = `const crate = getObjectByName("crate");
    obj.vx = 60;
    if (time.frame === 5) { setParent(crate, obj, { carry: true }); crate.localX = 0; crate.localY = -20; }
    if (time.frame === 60) setParent(crate, null);`;
  const run = await scene({ floor: floorAt(100), hero: body(0, 84, { update }), crate: rigid(-40, 84) });
  expect(run.step(59).object("crate")).toMatchObject({ x: 59, y: 64 });
  expect(run.step(30).object("crate").y).toBe(68);
});

test.each([85, 90, 100, -110])("a hero at %d px/s keeps one place under a smoothed camera", async (vx) => {
  const run = await scene({ hero: body(0, 0, { vx, gravity: 0 }) }, { camera: { follow: "hero", smoothing: 0.15 } });
  run.step(120);
  expect(new Set(Array.from({ length: 40 }, () => run.step().game.render().indexOf(0xffff))).size).toBe(1);
});

test("a scene that is loaded during a pause stays frozen, with one warning", async () => {
  const it = body(0, 0, { update: 'time.scale = 0; loadScene("next");' });
  const run = (await play(filesOf({ it }, {}, { scenes: { next: { objects: { rock: body(0, 0) } } } }))).step(10);
  expect(run.object("rock").y).toBe(0);
  expect(run.warnings).toEqual([expect.stringContaining('"next" is frozen')]);
});
