// Dynamic bodies in the machines that games make of them: flippers, paddles, one-way floors and chains.
import { failureOf } from "../support/carts.js";
import { dynamic, GRAVITY, ground, middleOf, radians, scene } from "./dynamic-scenes.js";
import { filesOf, tiles, track, wall } from "./scenes.js";

const ball = (x, y) => dynamic(x - 2, y - 2, { w: 4, h: 4, shape: "circle" });
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe.each([600, 1200, 2400])("at %d degrees a second", (speed) => {
  const pin = wall(0, 0, 2, 2);
  const flipper = dynamic(98, 198, { w: 46, h: 4, mass: 50 });
  const joint = { a: "pin", b: "flipper", type: "hinge", at: [100, 200], minAngle: -60, maxAngle: 0 };
  const turn = `if (time.frame > 3) obj.rotation = Math.max(-60, obj.rotation - ${speed / 60});`;
  const paddle = dynamic(56, 198, { w: 88, h: 4, static: true, update: turn });

  describe.each([
    ["a flipper with a motor", { pin, flipper }, [{ ...joint, motorSpeed: -speed }]],
    ["a paddle that a script turns", { paddle }, []],
  ])("%s", (_, objects, joints) => {
    test.each([
      [12, 0],
      [36, 0],
      [36, 2],
    ])("strikes a ball %d px along it and %d px above", async (arm, gap) => {
      const run = await scene({ ...objects, ball: ball(100 + arm, 196 - gap) }, { gravity: 0, joints });
      const it = run.step(14).object("ball");
      expect(it.vy).toBeLessThan(0);
      expect(speedOf(it)).toBeGreaterThan(0.8 * radians(speed) * arm);
      expect(speedOf(it)).toBeLessThan(1.7 * radians(speed) * arm);
    });
  });

  test("the strongest motor stops at the hinge's limit", async () => {
    const run = await scene({ pin, flipper }, { joints: [{ ...joint, motorSpeed: -speed }] });
    const angles = track(run, "flipper", 30, ({ rotation }) => rotation);
    expect(Math.min(...angles)).toBeGreaterThan(-61);
    expect(angles.at(-1)).toBeCloseTo(-60, 1);
  });
});

describe("one-way tiles", () => {
  const map = tiles(...Array(6).fill(""), "-".repeat(20), "", "", "", "#".repeat(20));

  test.each([20, 40, 70, 80])("hold a plank that lands at %d degrees and falls flat", async (rotation) => {
    const run = await scene({ plank: dynamic(130, 20, { w: 60, h: 4, rotation }) }, { map });
    expect(run.step(300).object("plank")).toMatchObject({ y: expect.closeTo(92, 1), sleeping: true });
  });

  test.each([-200, -205, -213])("let a crate that gets only part of the way up at %d px/s fall back", async (vy) => {
    const run = await scene({ it: dynamic(70, 140, { w: 14, h: 14, vy }) }, { map });
    expect(run.step(200).object("it")).toMatchObject({ y: expect.closeTo(146, 1), sleeping: true });
  });
});

test.each([
  ["link.active = false", (it) => it.y > 100],
  ["pin.active = false", (it) => it.y > 100],
  ["pin.static = false", (it) => it.y > 60],
  ["pin.y -= 100", (it) => it.y < 0],
  ["setPosition(pin, 98, -82)", (it) => it.y < 0],
])("a sleeping chain wakes after %s", async (change, hasMoved) => {
  const update = `const [pin, link] = ["pin", "link"].map(getObjectByName); if (time.frame === 100) ${change};`;
  const bar = (y) => dynamic(98, y, { w: 4, h: 30 });
  const joints = [
    { a: "pin", b: "link", type: "hinge", at: [100, 20] },
    { a: "link", b: "end", type: "hinge", at: [100, 50] },
  ];
  const run = await scene({ pin: wall(98, 18, 4, 4), link: bar(20), end: bar(50), it: { update } }, { joints });
  expect(run.step(99).object("end").sleeping).toBe(true);
  expect(hasMoved(run.step(45).object("end"))).toBe(true);
});

describe.each(["hinge", "rod", "rope", "weld"])("a chain of %s joints", (kind) => {
  test.each([
    [2, "dynamic", 10],
    [10, "dynamic", 50],
    [10, "rigid", 100],
  ])("with %d links swings a %s ball of mass %d, and neither stretches nor gains energy", async (count, body, mass) => {
    const links = Array.from({ length: count }, (_, n) => [`link${n}`, dynamic(n * 8, -2, { w: 8, h: 4 })]);
    const parts = [...links, ["ball", dynamic(count * 8, -4, { w: 8, h: 8, shape: "circle", body, mass })]];
    const optionsOf = (n) => ({ rod: {}, rope: { maxDistance: n ? 8 : 4 } })[kind] ?? { type: kind, at: [n * 8, 0] };
    const joints = parts.map(([b], n) => ({ a: n ? parts[n - 1][0] : "pin", b, ...optionsOf(n) }));
    const apart = parts.map(([name, part]) => [name, { ...part, collisionMask: 0 }]);
    const run = await scene({ pin: wall(-2, -2, 4, 4), ...Object.fromEntries(apart) }, { joints });
    const length = count * 8 + 4;
    const energyOf = (it) => it.mass * (speedOf(it) ** 2 / 2 - GRAVITY * (it.y + it.h / 2));
    const frames = run.collect(300, () => run.game.objects().slice(1));
    const furthest = Math.max(...frames.map((bodies) => Math.hypot(...middleOf(bodies.at(-1)))));
    const energy = Math.max(...frames.map((bodies) => bodies.reduce((sum, it) => sum + energyOf(it), 0)));
    expect(furthest / length).toBeLessThan(1.02);
    expect(energy / (mass * GRAVITY * length)).toBeLessThan(0.02);
  });
});

test.each([
  [1, 10],
  [3, 1],
  [3, 10],
])("a beam of %d welded blocks holds a mass of %d level, and comes to rest", async (count, mass) => {
  const blocks = Array.from({ length: count }, (_, n) => [`block${n}`, dynamic(n * 8, -2, { w: 8, h: 4 })]);
  const parts = [...blocks, ["load", dynamic(count * 8, -4, { w: 8, h: 8, mass })]];
  const joints = parts.map(([b], n) => ({ a: n ? parts[n - 1][0] : "post", b, type: "weld" }));
  const run = await scene({ post: wall(-2, -2, 4, 4), ...Object.fromEntries(parts) }, { joints });
  const load = run.step(400).object("load");
  expect(load.sleeping).toBe(true);
  expect(load.y + 4).toBeLessThan(1);
});

test.each([-0.03, 0.03])(
  "a crate that has settled %d px from its place is drawn there, with its child",
  async (off) => {
    const pictureOf = async (by) => {
      const children = { label: { localX: 2, localY: -6, w: 4, h: 4, color: "red", collision: false } };
      const crate = dynamic(40 + by, 30 + by, { color: "orange", children });
      return [...(await scene({ crate }, { gravity: 0 })).step().game.render()].join();
    };
    expect((await pictureOf(off)) === (await pictureOf(0))).toBe(true);
  },
);

test("a dynamic body keeps one place under the camera that follows it", async () => {
  const run = await scene({ it: dynamic(0, 0, { color: "red", vx: 85 }) }, { gravity: 0, camera: { follow: "it" } });
  const places = run.collect(30, () => run.game.render().indexOf(0xf800));
  expect(places[0]).toBeGreaterThan(0);
  expect(new Set(places).size).toBe(1);
});

test.each([
  [{ w: 4001 }, /cart.yaml:\d+:\d+: "it" is dynamic, so "w" can be at most 4000/],
  [{ update: "obj.h = 5000;" }, /"it" is dynamic, so its w and h can be at most 4000/],
  [{ children: { arm: { w: 5000, h: 4, shape: "box" } } }, /"arm" is dynamic, so its w and h/],
])("a body with %j is refused", async (more, message) => {
  expect(await failureOf(filesOf({ it: dynamic(0, 0, more) }), 3)).toMatch(message);
});

test.each([
  [{ type: "hinge", anchorA: [0, 0] }, /"anchorA" does nothing for a hinge. Give the point in the world as "at"/],
  [{ type: "hinge", frequency: 4 }, /"frequency" does nothing for a hinge/],
  [{ type: "weld", motorSpeed: 90 }, /"motorSpeed" does nothing for a weld/],
  [{ type: "wheel", distance: 9 }, /"distance" does nothing for a wheel/],
])("the joint %j gets a warning, in cart.yaml and in a script", async (options, message) => {
  const run = await scene({ a: ground(200), b: dynamic(0, 0) }, { joints: [{ a: "a", b: "b", ...options }] });
  expect(run.warnings).toEqual([expect.stringMatching(message)]);
  const update = `addJoint(getObjectByName("a"), obj, ${JSON.stringify(options).replace(/"(\w+)":/g, "$1:")});`;
  expect((await scene({ a: ground(200), b: dynamic(0, 0, { update }) })).warnings).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  [{ update: 'addJoint(getObjectByName("floor"), obj, { motorSpeed: 9 });' }, /"motorSpeed" is not for a rod or a/],
  [{ angularvelocity: 90 }, /Did you mean "angularVelocity"/],
  [{ static: true, angularVelocity: 90 }, /"it" is static, so angularVelocity does not turn it/],
  [{ static: true, update: "obj.angularVelocity = 90;" }, /"it" is static, so angularVelocity does not turn it/],
])("a body with %j gets a warning", async (more, message) => {
  const run = (await scene({ floor: ground(200), it: dynamic(0, 0, more) })).step(3);
  expect(run.warnings).toEqual([expect.stringMatching(message)]);
});
