import { body, floorAt, logging, rigid, scene, tiles, track, wall } from "./scenes.js";

const ramp = (x, y, w, h, rising) =>
  wall(x, y, w, h, {
    shape: {
      polygon: [
        [0, h],
        [rising ? w : 0, 0],
        [w, h],
      ],
    },
  });

/** Flat at y = 16 up to x = 32, down at 45 degrees, flat at y = 80 from x = 96. */
const HILLS = {
  polygon: [{ top: wall(-200, 16, 232, 64), slope: ramp(32, 16, 64, 64), floor: floorAt(80) }],
  tiles: [{}, { map: tiles(".", "##L", "###L", "####L", "#####L", "#".repeat(30)) }],
  heightfield: [{ land: wall(0, 16, 320, 74, { shape: { heights: [74, 74, 42, ...Array(8).fill(10)] } }) }],
};
const hills = Object.keys(HILLS).flatMap((hill) => ["box", "circle", "capsule"].map((shape) => [hill, shape]));
const onHill = (hill, it) => scene({ it, ...HILLS[hill][0] }, HILLS[hill][1]);

describe.each(hills)("on a slope of %s, a %s", (hill, shape) => {
  const walker = (x, bottom, update) => body(x, bottom - 24, { h: shape === "circle" ? 16 : 24, shape, update });
  const feet = ({ y, h }) => y + h;

  test.each([120, 400])("walks down at %d px/s without a hop", async (vx) => {
    const run = (await onHill(hill, walker(0, 16, `obj.vx = time.frame > 20 && obj.x < 140 ? ${vx} : 0`))).step(20);
    expect(track(run, "it", 80, ({ onGround }) => onGround)).not.toContain(false);
    expect(feet(run.object("it"))).toBeCloseTo(80, 2);
  });

  test("walks up at its full speed, and stays on the ground at the top", async () => {
    const run = (await onHill(hill, walker(120, 80, "obj.vx = time.frame > 20 ? -120 : 0"))).step(20);
    expect(track(run, "it", 60, ({ onGround }) => onGround)).not.toContain(false);
    expect(run.object("it").x).toBeCloseTo(0, 1);
    expect(feet(run.object("it"))).toBeCloseTo(16, 2);
  });

  test("stands without creeping, and can jump", async () => {
    const run = (await onHill(hill, walker(56, 20, "if (time.frame == 300) obj.vy = -200"))).step(40);
    const { x, y, groundNormal } = run.object("it");
    expect(x).toBeCloseTo(56, 2);
    expect(groundNormal.x).toBeCloseTo(Math.SQRT1_2, 3);
    expect(run.step(259).object("it")).toMatchObject({ x, y, onGround: true });
    expect(run.step().object("it")).toMatchObject({ onGround: false, groundNormal: { x: 0, y: -1 } });
  });
});

describe("a slope steeper than maxSlope", () => {
  const steep = (it) => scene({ it, slope: ramp(50, 0, 40, 100, true), floor: floorAt(100) });

  test("sheds a walker, even one that pushes against it", async () => {
    const run = await steep(body(70, -20, { update: "obj.vx = time.frame > 10 ? 100 : 0" }));
    const states = track(run, "it", 90, ({ y, onGround }) => ({ y, onGround }));
    expect(states.filter(({ y, onGround }) => onGround && y < 83.99)).toEqual([]);
    expect(run.object("it").y).toBeCloseTo(84, 2);
  });

  test("stops a walker like a wall, and is climbed once maxSlope allows", async () => {
    const stopped = (await steep(body(0, 84, { update: "obj.vx = 60" }))).step(60).object("it");
    expect(stopped).toMatchObject({ y: 84, onGround: true, onWall: 1 });
    expect(stopped.x).toBeCloseTo(34, 2);
    const climber = (await steep(body(0, 84, { maxSlope: 70, update: "obj.vx = 60" }))).step(60).object("it");
    expect(climber.y).toBeCloseTo(84 - 26 * 2.5, 1);
  });
});

test.each([
  ["box", 6, 6, 78],
  ["box", 6, 5.9, 84],
  ["circle", 6, 6, 78],
  ["capsule", 3, 4, 81],
])("a %s meets a step of %d px with a stepHeight of %d", async (shape, step, stepHeight, y) => {
  const it = body(0, 84, { shape, stepHeight, update: "obj.vx = 60" });
  const run = await scene({ it, step: wall(40, 100 - step, 200, step), floor: floorAt(100) });
  expect(track(run, "it", 70, ({ onGround }) => onGround)).not.toContain(false);
  expect(run.object("it").y).toBeCloseTo(y, 2);
});

test.each([
  [4, 4, true],
  [5, 4, false],
  [4, 0, false],
])("a drop of %d px with a snapToFloor of %d keeps the ground: %s", async (drop, snapToFloor, keeps) => {
  const it = body(0, 84 - drop, { snapToFloor, update: "obj.vx = 100" });
  const run = await scene({ it, step: wall(0, 100 - drop, 30, drop), floor: floorAt(100) });
  expect(track(run, "it", 40, ({ onGround }) => onGround).every(Boolean)).toBe(keeps);
});

test("a patrol that turns on onWall goes to and fro", async () => {
  const it = body(20, 0, { vx: 40, update: "if (obj.onWall) obj.vx = -40 * obj.onWall" });
  const run = await scene({ it }, { map: tiles("#...#", "#####") });
  const walls = track(run, "it", 200, ({ onWall }) => onWall).filter(Boolean);
  expect(walls).toEqual([1, -1, 1, -1]);
});

test("a ceiling stops a jump and sets onCeiling", async () => {
  const run = await scene({ it: body(0, 30, { vy: -600 }), roof: wall(0, 0, 50, 10) });
  expect(run.step(3).object("it")).toMatchObject({ y: 10, vy: 0, onCeiling: true });
  expect(run.step(3).object("it").onCeiling).toBe(false);
});

describe("platforms", () => {
  const platforms = {
    scripted: (dx, dy) => wall(0, 100, 64, 8, { update: `if (time.frame > 60) { obj.x += ${dx}; obj.y += ${dy} }` }),
    kinematic: (dx, dy) => ({
      ...body(0, 100, { w: 64, h: 8, gravity: 0 }),
      update: `if (time.frame > 60) { obj.vx = ${dx * 60}; obj.vy = ${dy * 60} }`,
    }),
  };
  const ways = [
    [1, 0],
    [0, 1],
    [0, -1],
    [-2, -3],
    [3, 6],
  ];
  const rides = Object.keys(platforms).flatMap((kind) => ways.map((way) => [kind, ...way]));

  test.each(rides)(
    "a %s one that goes by (%d, %d) carries sleeping riders, made before or after",
    async (kind, dx, dy) => {
      const platform = { ...platforms[kind](dx, dy), oneWay: dx === -2 };
      const riders = { before: body(0, 84), platform, after: body(20, 84), crate: rigid(40, 84), hat: body(20, 68) };
      const run = (await scene(riders)).step(60);
      expect(track(run, "before", 60, ({ onGround }) => onGround)).not.toContain(false);
      for (const [name, { x, y }] of Object.entries(riders))
        expect(run.object(name)).toMatchObject({ name, x: x + dx * 60, y: y + dy * 60 });
    },
  );

  test("one that moves from the first frame carries from the first frame", async () => {
    const run = await scene({
      a: body(0, 84),
      scripted: wall(0, 100, 64, 8, { update: "obj.x += 1" }),
      kinematic: body(200, 100, { w: 64, h: 8, gravity: 0, vx: 60 }),
      b: body(200, 84),
    });
    run.step(60);
    expect([run.object("a").x, run.object("b").x]).toEqual([60, 260]);
  });

  test("a static one that a tween moves carries too", async () => {
    const platform = wall(0, 100, 64, 8, { update: "if (time.frame == 50) tween(obj, { x: 90, y: 40 }, 1)" });
    expect((await scene({ it: body(10, 84), platform })).step(120).object("it")).toMatchObject({ x: 100, y: 24 });
  });

  test("a kinematic one stops at a kinematic body, and when its rider meets the ceiling", async () => {
    const platform = (x, more) => body(x, 100, { w: 64, h: 8, gravity: 0, ...more });
    const lift = { lift: platform(0, { vy: -60 }), rider: body(0, 84), roof: wall(0, 50, 64, 10) };
    const run = (await scene({ ...lift, ram: platform(100, { vx: 60 }), it: body(180, 96, { gravity: 0 }) })).step(60);
    expect([run.object("lift").y, run.object("rider").y, run.object("ram").x]).toEqual([76, 60, 116]);
  });

  test("setPosition carries no riders", async () => {
    const platform = wall(0, 100, 64, 8, { update: "if (time.frame == 50) setPosition(obj, 100, 100)" });
    const { x, y } = (await scene({ it: body(0, 84), platform })).step(60).object("it");
    expect(x).toBe(0);
    expect(y).toBeGreaterThan(90);
  });

  test("a piston pushes a row of bodies, and its crush is reported once", async () => {
    const run = await scene({
      piston: wall(0, 60, 20, 40, { update: "if (obj.x < 60) obj.x += 2", code: logging("OnCrush") }),
      near: body(30, 84, { code: logging("OnCrush") }),
      far: rigid(50, 84),
      end: wall(100, 0, 2, 100),
      floor: floorAt(100),
    });
    expect(run.step(24).object("near").x).toBe(68);
    expect(run.logs).toEqual([]);
    run.step(60);
    expect(run.logs).toEqual(["OnCrush piston"]);
    expect(run.object("far")).toMatchObject({ x: 84, y: 84 });
  });

  test("a static object that jumps across the world sweeps nothing along", async () => {
    const pipe = wall(-20, 0, 10, 100, { update: "if (time.frame == 5) obj.x = 240" });
    expect((await scene({ pipe, bird: body(50, 20, { gravity: 0 }) })).step(10).object("bird").x).toBe(50);
  });
});

describe("writing x and y", () => {
  const room = (update, more) =>
    scene(
      { it: body(16, 16, { gravity: 0, update, ...more }) },
      { map: tiles("....###.", "....###.", "....###.", "########") },
    );

  test.each([
    ["obj.x += 3; obj.y += 1", 48, 32],
    ["if (time.frame == 2) obj.x = 90", 48, 16],
    ["if (time.frame == 2) obj.x = 112", 112, 16],
    ["if (time.frame == 2) setPosition(obj, 92, 20)", 112, 20],
  ])("%s", async (update, x, y) => {
    expect((await room(update)).step(30).object("it")).toMatchObject({ x, y });
  });

  test("growing on the floor lifts a body instead of sinking it", async () => {
    const run = await room("if (time.frame == 50) obj.h = 30", { gravity: 900 });
    expect(run.step(51).object("it")).toMatchObject({ x: 16, y: 18, onGround: true });
  });

  test("pushes a rigid body, as far as that can go", async () => {
    const run = await scene(
      { it: body(0, 0, { update: "obj.x += 2" }), crate: rigid(30, 0) },
      { bounds: [0, 0, 80, 16] },
    );
    expect([run.step(60).object("it").x, run.object("crate").x]).toEqual([48, 64]);
  });
});
