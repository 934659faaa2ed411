import { failureOf } from "../support/carts.js";
import { body, filesOf, rigid, scene, track, wall } from "./scenes.js";

const hook = wall(92, 0, 16, 16, { collision: false });
const apart = (a, b) => Math.hypot(a.x + a.w / 2 - b.x - b.w / 2, a.y + a.h / 2 - b.y - b.h / 2);

test.each(["rigid", "kinematic"])("a %s pendulum keeps its length and its swing for a minute", async (kind) => {
  const joints = [{ a: "hook", b: "bob", distance: 80 }];
  const run = await scene({ hook, bob: body(92 + 64, 48, { body: kind }) }, { joints });
  const swing = track(run.step(3600), "bob", 240, (bob) => bob);
  for (const bob of swing) expect(Math.abs(apart(bob, hook) - 80)).toBeLessThan(0.05);
  expect(Math.abs(Math.min(...swing.map(({ y }) => y)) - 48)).toBeLessThan(2);
});

test("a rope is slack until it is taut", async () => {
  const run = await scene(
    { hook, it: body(92, 20), free: body(0, 20) },
    { joints: [{ a: "hook", b: "it", maxDistance: 60 }] },
  );
  expect(run.step(15).object("it").y).toBe(run.object("free").y);
  expect(run.step(60).object("it").y).toBeCloseTo(60, 2);
  expect(run.object("it").vy).toBeCloseTo(0, 2);
});

test("minDistance holds apart, and anchors count from the top left", async () => {
  const joints = [{ a: "hook", b: "it", minDistance: 30, anchorA: [0, 0], anchorB: { x: 16, y: 16 } }];
  const run = await scene({ hook, it: body(76, -90) }, { joints });
  expect(run.step(60).object("it").y).toBeCloseTo(-46, 2);
});

test("a chain of ten links stays whole, and gains no energy", async () => {
  const links = Array.from({ length: 10 }, (_, i) => [
    `link${i}`,
    rigid(108 + i * 10, 6, { w: 4, h: 4, collision: false, gravity: 900 }),
  ]);

  const joints = links.map(([name], i) => ({ a: i ? `link${i - 1}` : "hook", b: name }));
  const run = await scene({ hook, ...Object.fromEntries(links) }, { joints });
  for (let frame = 0; frame < 600; frame += 5) {
    const all = run.step(5).game.objects().slice(1);
    expect(apart(all[9], hook)).toBeLessThan(103);
    const energy = all.reduce((sum, { y, vx, vy }) => sum + (vx ** 2 + vy ** 2) / 2 - 900 * (y - 6), 0);
    expect(energy).toBeLessThan(900 * 10);
  }
});

test("a rod shares a pull by mass", async () => {
  const objects = { a: rigid(0, 0, { vx: -100 }), b: rigid(50, 0, { mass: 3 }) };
  const run = (await scene(objects, { gravity: 0, joints: [{ a: "a", b: "b" }] })).step(60);
  expect(run.object("b").vx).toBeCloseTo(-25, 2);
  expect(run.object("b").x - run.object("a").x).toBeCloseTo(50, 2);
});

test("a crane's child lifts a load, but a joint never drags it through a wall", async () => {
  const crane = {
    static: true,
    x: 0,
    y: 0,
    collision: false,
    update: "obj.y -= 1",
    children: { tip: { localX: 0, localY: 0, w: 16, h: 16 } },
  };
  const run = await scene(
    { crane, load: rigid(0, 50), roof: wall(-20, -40, 60, 1) },
    { joints: [{ a: "tip", b: "load", maxDistance: 50 }] },
  );
  expect(run.step(60).object("load").y).toBeCloseTo(-10, 1);
  expect(run.step(120).object("load").y).toBe(-39);
});

test.each(["rope.remove()", "destroyObject(getObjectByName('hook'))"])("addJoint holds until %s", async (release) => {
  const code = "let rope; function Start(obj) { rope = addJoint(obj, getObjectByName('hook'), { maxDistance: 40 }) }";
  const run = await scene({ hook, it: body(92, 20, { code, update: `if (time.frame == 60) ${release}` }) });
  expect(run.step(59).object("it").y).toBeCloseTo(40, 2);
  expect(run.step(30).object("it").y).toBeGreaterThan(100);
});

test.each([
  [{ joints: [{ a: "it", b: "hok" }] }, "", /cart.yaml:\d+:\d+: .*no object named "hok". Did you mean "hook"/],
  [{ joints: [{ a: "it", b: "hook", minDistance: 5, maxDistance: 2 }] }, "", /least length is over the greatest/],
  [{}, "addJoint(obj, obj)", /joined to itself/],
  [{}, "addJoint(obj, getObjectByName('hook'), { distance: -1 })", /addJoint: "distance" must be a number from 0/],
  [{}, "for (;;) addJoint(obj, getObjectByName('hook'))", /too many joints: the limit is 16384\n/],
  [{ bounds: "map" }, "", /this scene has no map/],
])("a fault is named: %j %s", async (more, update, message) => {
  expect(await failureOf(filesOf({ hook, it: body(0, 0, { update }) }, more))).toMatch(message);
});

describe("a joint's line", () => {
  const [RED, WHITE] = [0xf800, 0xffff];
  const hanging = (color, more) =>
    scene({ hook, bob: body(92, 100, { layer: 3, ...more }) }, { joints: [{ a: "hook", b: "bob", color }] });

  test("runs between the anchors and under both objects, only if it has a colour", async () => {
    const run = (await hanging("red")).step();
    expect([8, 50, 105, 130].map((y) => run.pixel(100, y))).toEqual([WHITE, RED, WHITE, 0]);
    expect((await hanging(undefined)).step().pixel(100, 50)).toBe(0);
    expect((await hanging("#ff000080")).step().pixel(100, 50)).toBe(0x8000);
  });

  test("can come from a script, and moves with the camera", async () => {
    const code = `function Start(obj) { addJoint(obj, getObjectByName("hook"), { color: "red" }); camera.x = 30 }`;
    expect((await hanging(undefined, { code })).step().pixel(70, 50)).toBe(RED);
  });

  test.each(["destroyObject(obj)", "obj.active = false"])("is gone in the frame of %s", async (action) => {
    const run = await hanging("red", { code: `function LateUpdate(obj) { if (time.frame === 2) ${action} }` });
    expect([run.step().pixel(100, 50), run.step().pixel(100, 50)]).toEqual([RED, 0]);
  });

  test("a colour that is none is an error", async () => {
    const update = `addJoint(obj, getObjectByName("hook"), { color: "rad" })`;
    expect(await failureOf(filesOf({ hook, it: body(0, 0, { update }) }))).toMatch(/color.*"rad".*"red"/);
  });
});
