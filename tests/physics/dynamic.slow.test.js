// Dynamic bodies against what mechanics predicts, and in the scenes that strain a solver.
import { play } from "../support/carts.js";
import {
  bridge,
  DRUM,
  discOnSlope,
  dominoes,
  drum,
  dynamic,
  GRAVITY,
  ground,
  heavyOnLight,
  middleOf,
  PLANK,
  pendulum,
  pointOn,
  pyramid,
  pyramidCorners,
  ROOM,
  radians,
  randomRoom,
  struck,
} from "./dynamic-scenes.js";
import { scene, track } from "./scenes.js";

const all = (run, prefix) => run.game.objects().filter(({ name }) => name.startsWith(prefix));
const expectWithin = (value, wanted, share) => expect(Math.abs(value / wanted - 1)).toBeLessThan(share);

test.each([
  [0.6, 2 / 3],
  [0, 1],
])("a disc with friction %d goes down a slope with %d of the sliding acceleration", async (friction, share) => {
  const disc = (await play(discOnSlope(friction))).step(120).object("disc");
  const speed = Math.hypot(disc.vx, disc.vy);
  expectWithin(speed / 2, share * GRAVITY * Math.sin(radians(30)), 0.002);
  expect((radians(disc.angularVelocity) * 8) / speed).toBeCloseTo(friction ? 1 : 0, 2);
});

test("a rod hinged at its end swings with a physical pendulum's period, and keeps its swing", async () => {
  const angles = track(await play(pendulum(5)), "rod", 900, (rod) => rod.rotation);
  const crossings = angles.flatMap((angle, n) =>
    angle > 0 && angles[n + 1] <= 0 ? n + angle / (angle - angles[n + 1]) : [],
  );
  const inertia = (80 ** 2 + 4 ** 2) / 12 + 40 ** 2;
  const period = (crossings.at(-1) - crossings[0]) / (crossings.length - 1) / 60;
  expectWithin(period, 2 * Math.PI * Math.sqrt(inertia / (GRAVITY * 40)), 0.003);
  expectWithin(Math.max(...angles.slice(-150)), 5, 0.03);
});

const TRIANGLE = {
  polygon: [
    [0, 0],
    [30, 0],
    [0, 12],
  ],
};

test.each([
  ["box", {}, [15, 6], (30 ** 2 + 12 ** 2) / 12],
  ["circle", { shape: "circle" }, [15, 6], 18],
  ["triangle", { shape: TRIANGLE }, [10, 4], (30 ** 2 + 12 ** 2) / 18],
  ["box of a given inertia", { inertia: 900 }, [15, 6], 300],
  [
    "box and a part",
    { children: { more: { localX: 30, w: 30, h: 12, shape: "box" } } },
    [30, 6],
    (60 ** 2 + 12 ** 2) / 12,
  ],
])("an impulse off the centre of a %s gives the spin that its inertia predicts", async (_, more, [x, y], gyration) => {
  const run = await play(struck(more));
  const it = run.step(60).object("it");
  const spin = ((2 - x) * 60 - (1 - y) * 30) / (3 * gyration);
  expectWithin(Number(run.logs[0]), 3 * gyration, 0.001);
  expectWithin(radians(it.angularVelocity), spin, 0.001);
  expectWithin(radians(it.rotation), spin, 0.001);
  expect([it.x, it.y]).toEqual([110, 120]);
});

test("a torque and damping act by the second", async () => {
  const driven = dynamic(0, 0, { inertia: 50, update: "applyTorque(obj, 100);" });
  const damped = dynamic(100, 0, { angularVelocity: 400, angularDamping: 0.75 });
  const run = (await scene({ driven, damped }, { gravity: 0 })).step(60);
  expectWithin(radians(run.object("driven").angularVelocity), 2, 0.002);
  expectWithin(run.object("damped").angularVelocity, 100, 0.002);
});

test.each([GRAVITY, 900])("under gravity %d, a pyramid of 210 boxes stands, and sleeps within 5 s", async (gravity) => {
  const boxes = all((await play(pyramid(20, { gravity }))).step(300), "box");
  const corners = pyramidCorners(20);
  expect(boxes.filter((box) => box.sleeping).length).toBe(210);
  expect(Math.max(...boxes.map((box, n) => Math.hypot(box.x - corners[n][0], box.y - corners[n][1])))).toBeLessThan(1);
});

test.each([GRAVITY, 900])("under gravity %d, a box of mass 100 rests on one of mass 1", async (gravity) => {
  const heavy = (await play(heavyOnLight(gravity))).step(300).object("heavy");
  expect(heavy.sleeping).toBe(true);
  expect(Math.hypot(heavy.x - 100, heavy.y - 168)).toBeLessThan(0.5);
});

test("twenty dominoes all fall", async () => {
  const angles = all((await play(dominoes())).step(600), "domino").map(({ rotation }) => rotation);
  expect(angles.length).toBe(20);
  expect(Math.min(...angles)).toBeGreaterThan(60);
});

test.each([
  [10, GRAVITY],
  [40, 900],
])("a bridge of 20 hinged planks opens no joint under a load of %d and gravity %d", async (load, gravity) => {
  const run = await play(bridge(load, gravity));
  let widest = 0;
  for (let frame = 0; frame < 300; frame++) {
    const planks = all(run.step(), "plank");
    const starts = [...planks.map((plank) => pointOn(plank, -PLANK / 2, 0)), [20 * PLANK, 100]];
    const ends = [[0, 100], ...planks.map((plank) => pointOn(plank, PLANK / 2, 0))];
    widest = Math.max(widest, ...starts.map(([x, y], n) => Math.hypot(x - ends[n][0], y - ends[n][1])));
  }
  expect(widest).toBeLessThan(1);
  expect(run.object("load").y).toBeLessThan(run.object("plank10").y);
});

test("a turning drum keeps its speed and its boxes", async () => {
  const run = (await play(drum(200))).step(360);
  expectWithin(run.object("drum").rotation, 6 * DRUM.speed, 0.01);
  expect(Math.max(...all(run, "box").flatMap(middleOf).map(Math.abs))).toBeLessThan((DRUM.side - DRUM.box) / 2 + 0.5);
});

/** PHYSICS_RUNS=500 searches further. */
const SEEDS = Array.from({ length: Number(process.env.PHYSICS_RUNS ?? 6) }, (_, n) => n + 1);

describe.each([
  [0, 300],
  [400_000, 300],
  [-400_000, 20_000],
])("in random rooms at %d px, with speeds up to %d", (origin, speed) => {
  test.each(SEEDS)("nothing gains energy or leaves: seed %d", async (seed) => {
    const run = await play(randomRoom(seed, origin, speed));
    for (let frame = 0; frame < 240; frame += 20) {
      const outside = all(run.step(20), "body").filter((it) =>
        middleOf(it).some((at) => Math.abs(at - origin - ROOM / 2) > ROOM / 2 + 2),
      );
      expect(outside.map(({ name }) => name)).toEqual([]);
    }
    const energies = run.logs.map(Number);
    const gains = energies.map((energy, n) => energy - Math.min(...energies.slice(0, n + 1)));
    expect(Math.max(...gains) / energies[0]).toBeLessThan(0.005);
  });
});

test("a scene plays alike 400,000 px from the origin", async () => {
  const placesAt = async (x) => {
    const run = await scene({ floor: { ...ground(200), x: x - 2000 }, it: dynamic(x, 100, { rotation: 30, vx: 50 }) });
    return track(run, "it", 120, (it) => [Math.round((it.x - x) * 4200), it.y, it.rotation]);
  };
  expect(await placesAt(400_000)).toEqual(await placesAt(0));
});
