// Dynamic bodies on terrain: seams, slots, ledges and sharp tips, and heaps that must find room.
import { dynamic, GRAVITY, ground, middleOf, pointOn, radians, scene } from "./dynamic-scenes.js";
import { tiles, track, wall } from "./scenes.js";

const floor = ground(200);
const near = (value, digits = 1) => expect.closeTo(value, digits);
const FLOORS = {
  tiles: [{}, { map: tiles(...Array(4).fill(""), "#".repeat(60), "#".repeat(60)) }],
  "one-way tiles": [{}, { map: tiles(...Array(4).fill(""), "-".repeat(60)) }],
  "flush boxes": [Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`f${n}`, wall(n * 16, 64, 16, 16)])), {}],
  "boxes of which half are turned": [
    Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [
        `f${n}`,
        wall(n * 16, 64, 16, 16, n % 4 < 2 ? { body: "dynamic", rotation: 90 } : {}),
      ]),
    ),
    {},
  ],
  "a heightfield": [{ field: { x: 0, y: 64, w: 960, h: 10, shape: { heights: Array(61).fill(10) } } }, {}],
};

describe.each(Object.keys(FLOORS))("on %s", (name) => {
  test.each(["box", "circle", "capsule"])("no seam catches a sliding %s", async (shape) => {
    const [objects, more] = FLOORS[name];
    const slider = (x, vx) => dynamic(x, 52, { w: shape === "circle" ? 12 : 20, h: 12, shape, vx, friction: 0 });
    const run = (await scene({ ...objects, slow: slider(3, 20), fast: slider(100, 400) }, more)).step(110);
    expect(run.object("slow")).toMatchObject({ vx: near(20), y: near(52), rotation: near(0, 0), onGround: true });
    expect(run.object("fast")).toMatchObject({ vx: near(400), y: near(52), rotation: near(0, 0) });
  });

  test.each([-0.5, -0.2, 0, 55])("no corner falls into a seam from %d px above it", async (height) => {
    const [objects, more] = FLOORS[name];
    const poised = (x, vx) =>
      dynamic(x - 8, 56 - 8 * Math.SQRT2 - height, { rotation: 45, inertia: 1e8, vx, friction: 0 });
    const corners = { on: poised(48, 0), beside: poised(96.01, 0), crossing: poised(159, 1.5) };
    const run = (await scene({ ...objects, ...corners }, more)).step(150);
    expect(Object.keys(corners).map((it) => run.object(it).y)).toEqual(Array(3).fill(near(56 - 8 * Math.SQRT2, 0)));
    expect(run.object("crossing").vx).toBeCloseTo(1.5, 1);
  });
});

test.each([0, 0.4])("a crate lands in a slot that is %d px wider than itself", async (room) => {
  const walls = { left: wall(0, 100, 50, 100), right: wall(66 + room, 100, 50, 100) };
  const run = (await scene({ floor, ...walls, it: dynamic(50 + room / 2, 50) })).step(120);
  expect(run.object("it")).toMatchObject({ y: near(184), sleeping: true });
});

test("a crate that slides into a notch of tiles stays on top of them", async () => {
  const map = tiles("", "", "....L.#", "#######");
  const run = (await scene({ it: dynamic(64, -84, { friction: 0 }) }, { map })).step(300);
  expect(run.object("it").y).toBeLessThan(32.1);
});

test("a disc rolls down sloped tiles as down one slope, and a wall of tiles stops it", async () => {
  const rows = [...Array.from({ length: 8 }, (_, n) => `${"#".repeat(n)}L`), "########......#", "#".repeat(15)];
  rows[8] = "########L.....#";
  const run = await scene(
    { it: dynamic(8 + 4 * Math.SQRT2 - 8, 8 - 4 * Math.SQRT2 - 8, { shape: "circle" }) },
    { map: tiles(...rows) },
  );
  const it = run.step(60).object("it");
  expect(Math.hypot(it.vx, it.vy)).toBeCloseTo((2 / 3) * GRAVITY * Math.SQRT1_2, 0);
  expect(Math.max(...track(run, "it", 120, ({ x }) => x))).toBeCloseTo(208, 0);
});

test.each(["box", "circle"])("a %s slides down a ramp of turned static bars as down one slope", async (shape) => {
  const [cos, sin] = [Math.cos(radians(10)), Math.sin(radians(10))];
  const bar = (n) => wall(n * 20 * cos - 10, n * 20 * sin - 3, 20, 6, { body: "dynamic", rotation: 10 });
  const bars = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`bar${n}`, bar(n)]));
  const it = dynamic(11 * sin - 8, -11 * cos - 8, { shape, rotation: 10, friction: 0 });
  const { vx, vy, rotation } = (await scene({ ...bars, it })).step(180).object("it");
  expect([Math.hypot(vx, vy), rotation]).toEqual([near(3 * GRAVITY * sin, 0), near(10, 0)]);
});

test("a corner rests in the crease between two rounded statics", async () => {
  const lumps = { a: wall(-70, 0, 80, 80, { shape: "circle" }), b: wall(-10, 0, 80, 80, { shape: "circle" }) };
  const it = dynamic(-2, -20, {
    w: 4,
    h: 30,
    shape: {
      polygon: [
        [0, 0],
        [4, 0],
        [2, 30],
      ],
    },
    inertia: 1e8,
  });
  const { y, sleeping } = (await scene({ ...lumps, it })).step(120).object("it");
  expect([y + 30, sleeping]).toEqual([near(40 - Math.sqrt(40 ** 2 - 30 ** 2), 0), true]);
});

test("a thin rod that lands on a sharp tip is not skewered by it", async () => {
  const map = tiles(...Array(12).fill(""), "............/.#", "...........##.#", "#".repeat(15));
  const it = dynamic(197.5, 182.7, { w: 27, h: 2, shape: "capsule", friction: 0, rotation: -29.8, vy: 360 });
  const run = await scene({ it: { ...it, angularVelocity: -51.7 } }, { map, bounds: [160, 0, 80, 240] });
  const speeds = track(run, "it", 200, ({ vx, vy }) => Math.hypot(vx, vy));
  expect(Math.max(...speeds.slice(5))).toBeLessThan(300);
  expect(middleOf(run.object("it"))[1]).toBeLessThan(223);
});

test("a thin rod that is driven into a seam comes back out", async () => {
  const map = tiles(...Array(13).fill(""), "..........#.###", "#".repeat(15));
  const it = dynamic(185.7, 202.9, { w: 2, h: 19, friction: 0, rotation: 338.8, vx: 103.9, vy: 383.3 });
  const rod = (await scene({ it: { ...it, angularVelocity: 97.5 } }, { map })).step(200).object("it");
  expect(Math.max(pointOn(rod, 0, 9.5)[1], pointOn(rod, 0, -9.5)[1])).toBeLessThan(224);
});

test("a crate that is dragged into the floor slides along it, and stores up no speed", async () => {
  const hand = { x: 8, y: 192, w: 0, h: 0, collision: false, update: "obj.x += 1; obj.y = Math.min(obj.y + 1, 230);" };
  const joints = [{ a: "hand", b: "it", type: "hinge" }];
  const it = (await scene({ floor, hand, it: dynamic(0, 184) }, { joints })).step(120).object("it");
  expect(Math.abs(it.x - 120)).toBeLessThan(20);
  expect(middleOf(it)[1]).toBeLessThan(200);
  expect(Math.hypot(it.vx, it.vy)).toBeLessThan(100);
});

test.each(["box", "circle"])("a heap of ten of a %s that begin at one place eases apart", async (shape) => {
  const heap = (name, y, more) => Array.from({ length: 10 }, (_, n) => [name + n, dynamic(0, y, { shape, ...more })]);
  const adrift = await scene(Object.fromEntries(heap("it", 0)), { gravity: 0 });
  const bodies = adrift.step(300).game.objects();
  expect(Math.max(...bodies.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeLessThan(30);
  const apart = bodies.flatMap((a, n) => bodies.slice(0, n).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(Math.min(...apart)).toBeGreaterThan(15.5);
  const landed = await scene({ floor, ...Object.fromEntries(heap("it", 184)) });
  const tops = landed.collect(300, () => Math.min(...landed.game.objects().map(({ y }) => y)));
  expect(Math.min(...tops)).toBeGreaterThan(200 - 10 * 16 - 1);
});

test("a plank topples off a ledge of tiles only if its middle is past the edge", async () => {
  const plank = (x) => dynamic(x, 28, { w: 40, h: 4 });
  const run = (await scene({ stays: plank(14), falls: plank(110) }, { map: tiles("", "", "..######") })).step(90);
  expect(run.object("stays")).toMatchObject({ rotation: near(0), sleeping: true });
  expect(run.object("falls").rotation).toBeGreaterThan(45);
});
