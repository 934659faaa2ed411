// A scene's `solver` settings.
import { failureOf } from "../support/carts.js";
import { filesOf, floorAt, rigid, scene, track, wall } from "./scenes.js";

async function overlapAfter(frames, solver) {
  const run = (await scene({ a: rigid(0, 0), b: rigid(8, 0) }, { gravity: 0, solver })).step(frames);
  return run.object("a").x + 16 - run.object("b").x;
}

test("bias is how fast an overlap is undone", async () => {
  expect(await overlapAfter(1, { bias: 0.1 })).toBeCloseTo(8 * 0.9, 1);
  expect(await overlapAfter(6, {})).toBeLessThan(0.5);
});

test("slop is how much of it is left", async () => {
  const left = await overlapAfter(60, { slop: 2 });
  expect(left).toBeGreaterThan(1);
  expect(left).toBeLessThanOrEqual(2);
  expect(await overlapAfter(60, {})).toBeLessThanOrEqual(0.01);
});

test.each([
  [{}, true],
  [{ restSpeed: 200 }, false],
])("a fall at 130 px/s with %j bounces: %s", async (solver, bounces) => {
  const run = await scene({ it: rigid(0, 174.5, { restitution: 1 }), floor: floorAt(200) }, { solver });
  expect(track(run, "it", 30, ({ vy }) => vy).some((vy) => vy < 0)).toBe(bounces);
});

/** Of a chain of ten links, the last of which has that mass. */
async function stretchOf(load, iterations) {
  const links = Array.from({ length: 10 }, (_, i) => [`link${i}`, rigid(0, 20 + i * 20, { mass: i < 9 ? 1 : load })]);
  const joints = links.map(([name], i) => ({ a: i ? `link${i - 1}` : "hook", b: name }));
  const run = await scene(
    { hook: wall(0, 0, 16, 16), ...Object.fromEntries(links) },
    { joints, solver: { iterations } },
  );
  return Math.max(...track(run, "link9", 60, ({ y }) => y)) - 200;
}

test("more iterations keep a chain from stretching", async () => {
  expect(await stretchOf(2, 64)).toBeLessThan((await stretchOf(2, 2)) / 10);
});

test("a heavy end has a tether, and hardly stretches its chain however few they are", async () => {
  expect(await stretchOf(10, 1)).toBeLessThan(1);
  expect(await stretchOf(10, 64)).toBeLessThan(0.1);
});

test("a setting out of range is refused at its place", async () => {
  expect(await failureOf(filesOf({}, { solver: { iterations: 0 } }))).toMatch(/cart.yaml:\d+:\d+: .*iterations/);
});
