// Dynamic bodies among everything else: other kinds of body, joints, hooks, queries, pictures and old names.
import { PNG } from "pngjs";
import { failureOf, oneScene, play } from "../support/carts.js";
import { dynamic, GRAVITY, ground, middleOf, pointOn, radians, scene } from "./dynamic-scenes.js";
import { body, filesOf, logging, rigid, track, wall } from "./scenes.js";

const floor = ground(200);
const start = (code) => `function Start(obj) { ${code} }`;
const near = (value, digits = 1) => expect.closeTo(value, digits);

test("a one-way floor lets a body up, holds it, and lets it drop", async () => {
  const it = dynamic(0, 120, { vy: -250, update: "obj.dropThrough = time.frame > 150;" });
  const run = await scene({ shelf: wall(-20, 100, 60, 4, { oneWay: true }), it });
  expect(run.step(150).object("it").y).toBeCloseTo(84, 1);
  expect(run.step(30).object("it").y).toBeGreaterThan(110);
});

test.each(["box", "circle"])(
  "a %s of 2 px at 20,000 px/s stops at a wall of 1 px, and hits a thin dynamic plank",
  async (shape) => {
    const bullet = (y) => dynamic(0, y, { w: 2, h: 2, shape, vx: 20_000, angularVelocity: 3000, friction: 0 });
    const plank = dynamic(500, 281, { w: 2, h: 40, mass: 1000, friction: 0 });
    const run = (
      await scene({ wall: wall(500, -100, 1, 200), a: bullet(0), b: bullet(300), plank }, { gravity: 0 })
    ).step(4);
    expect(run.object("a").x).toBeLessThan(498.5);
    expect(run.object("plank").vx * 1000 + run.object("b").vx).toBeCloseTo(20_000, -1);
    expect(run.object("b").vx).toBeLessThan(run.object("plank").vx + 1);
  },
);

test("a fast ball is not deflected by a corner that it misses", async () => {
  const run = await scene(
    { post: wall(100, 17, 8, 8), it: dynamic(0, 0, { shape: "circle", vx: 1500 }) },
    { gravity: 0 },
  );
  expect(run.step(10).object("it")).toMatchObject({ vx: 1500, vy: 0 });
});

test.each([1, 0.5])("a ball with restitution %d bounces to its square of the height", async (restitution) => {
  const run = await scene({ floor, it: dynamic(0, 84, { shape: "circle", restitution }) });
  const height = 184 - Math.min(...track(run, "it", 100, ({ y }) => y).slice(46));
  expect(height / (100 * restitution ** 2)).toBeGreaterThan(0.97);
  expect(height / (100 * restitution ** 2)).toBeLessThan(1.001);
});

test("a stack sleeps as one, and wakes as one when its foot is taken away", async () => {
  const foot = dynamic(0, 184, { update: "if (time.frame === 100) destroyObject(obj);" });
  const run = await scene({ floor, foot, a: dynamic(0, 168), b: dynamic(0, 152), apart: dynamic(100, 184) });
  expect(run.step(99).object("b").sleeping).toBe(true);
  expect([run.step(3).object("b").sleeping, run.object("apart").sleeping]).toEqual([false, true]);
  expect(run.step(100).object("b")).toMatchObject({ y: near(168), sleeping: true });
});

test.each([
  ["static", { static: true, update: "if (time.frame > 60) { obj.x += 0.5; obj.y -= 0.25; }" }],
  ["kinematic", { gravity: 0, update: "if (time.frame === 61) { obj.vx = 30; obj.vy = -15; }" }],
])("a %s platform wakes a crate and carries it by friction", async (_, more) => {
  const run = (await scene({ lift: body(0, 200, { w: 100, ...more }), it: dynamic(40, 184, { friction: 1 }) })).step(
    180,
  );
  expect(run.object("lift")).toMatchObject({ x: near(60, 0), y: near(170, 0) });
  expect(run.object("it")).toMatchObject({ vx: near(30), vy: near(-15), x: near(99.5, -0.5), y: near(154, 0) });
});

test.each(["obj.vx = 60;", "obj.x += 1;"])(
  "a character that does %s pushes a crate, but not into a wall",
  async (update) => {
    const run = await scene({
      floor,
      wall: wall(150, 100, 2, 100),
      hero: body(0, 184, { update }),
      it: dynamic(30, 184, { w: 24, friction: 0.3 }),
    });
    expect(run.step(90).object("hero").x).toBeGreaterThan(85);
    expect(run.step(200).object("it").x).toBeCloseTo(126, 0);
    expect(run.object("hero").x).toBeCloseTo(110, -0.3);
  },
);

test("a character stands on a seesaw, tips it and goes down with it", async () => {
  const objects = { floor, pin: wall(98, 178, 4, 4), plank: dynamic(50, 178, { w: 100, h: 4 }), hero: body(130, 140) };
  const run = (await scene(objects, { joints: [{ a: "pin", b: "plank", type: "hinge" }] })).step(120);
  expect(pointOn(run.object("plank"), 50, 2)[1]).toBeCloseTo(200, 0);
  expect(run.object("hero").onGround).toBe(true);
  const { x, y } = run.object("hero");
  const turn = radians(run.object("plank").rotation);
  expect(y + 16).toBeCloseTo(180 + (x - 100) * Math.tan(turn) - 2 / Math.cos(turn), 0);
});

test("a character rides a sliding raft", async () => {
  const raft = dynamic(0, 190, { w: 60, h: 10, friction: 0, update: "if (time.frame === 20) obj.vx = 60;" });
  const run = (await scene({ floor, raft, hero: body(20, 174) })).step(80);
  expect(run.object("hero")).toMatchObject({ x: near(run.object("raft").x + 20), y: near(174), onGround: true });
});

test("rigid and dynamic bodies trade momentum, and rest on each other", async () => {
  const ice = { friction: 0, gravity: 0 };
  const run = await scene({
    ...{
      a: rigid(0, 0, { ...ice, vx: 100, mass: 3 }),
      b: dynamic(40, 0, ice),
      c: dynamic(0, 50, { ...ice, vx: 100, mass: 3 }),
      d: rigid(40, 50, ice),
    },
    ...{ floor, low: rigid(0, 184), middle: dynamic(0, 160), top: rigid(0, 130) },
  });
  run.step(120);
  const [a, b, c, d] = [..."abcd"].map((name) => run.object(name).vx);
  expect([3 * a + b, 3 * c + d, b - a, d - c]).toEqual([near(300), near(300), near(0, -1), near(0, -1)]);
  expect(["low", "middle", "top"].map((name) => run.object(name).y)).toEqual([184, near(168), near(152)]);
});

test("a static body that is also dynamic is a turned shape that stays put", async () => {
  const ramp = dynamic(0, 100, { w: 400, h: 10, static: true, rotation: 30, friction: 0 });
  const run = (await scene({ ramp, it: dynamic(192, 80, { shape: "circle", friction: 0 }) })).step(50);
  expect(run.object("it").vy / run.object("it").vx).toBeCloseTo(Math.tan(radians(30)), 2);
  expect(run.object("ramp")).toMatchObject({ x: 0, y: 100, rotation: 30 });
});

describe("joints", () => {
  const pin = wall(98, 98, 4, 4);
  const arm = (more) => dynamic(100, 98, { w: 40, h: 4, ...more });
  const hinged = (options, more) =>
    scene({ pin, arm: arm(more) }, { joints: [{ a: "pin", b: "arm", type: "hinge", at: [100, 100], ...options }] });

  test("a hinge stops at its limits, even when a motor drives it there", async () => {
    expect((await hinged({ maxAngle: 30 })).step(120).object("arm").rotation).toBeCloseTo(30, 0);
    const angles = track(
      await hinged({ minAngle: -45, motorSpeed: -1200, motorTorque: 200_000 }),
      "arm",
      30,
      (it) => it.rotation,
    );
    expect(Math.min(...angles)).toBeGreaterThan(-47);
    expect(angles.at(-1)).toBeCloseTo(-45, 1);
  });

  test("a motor holds a weight only if its torque is enough", async () => {
    expect((await hinged({ motorTorque: 20 * GRAVITY * 1.05 })).step(60).object("arm").rotation).toBeLessThan(2);
    expect((await hinged({ motorTorque: 20 * GRAVITY * 0.9 })).step(60).object("arm").rotation).toBeGreaterThan(15);
  });

  test("a script sets a motor's speed later, reads the angle, and lets go", async () => {
    const code = `let joint;
      ${start('joint = addJoint(getObjectByName("pin"), obj, { type: "hinge" });')}
      function Update() {
        if (time.frame === 61) joint.motorSpeed = 400;
        if (time.frame === 121) { console.log(Math.round(joint.angle), joint.motorSpeed); joint.remove(); }
      }`;
    const run = (await scene({ pin, arm: arm({ code }) })).step(150);
    expect(run.logs).toEqual(["400 400"]);
    expect(run.object("arm").vy).toBeCloseTo(GRAVITY / 2, 0);
  });

  test("welded bodies move as one", async () => {
    const objects = { floor, a: arm({ angularVelocity: 300 }), b: dynamic(135, 80, { mass: 5 }) };
    const run = (await scene(objects, { joints: [{ a: "a", b: "b", type: "weld" }] })).step(200);
    expect(run.object("b").rotation).toBeCloseTo(run.object("a").rotation, 0);
    expect(middleOf(run.object("b"))).toEqual(pointOn(run.object("a"), 23, -12).map((at) => near(at, 0)));
  });

  test("a car sags on its springs, and drives at its wheels' speed", async () => {
    const wheel = (x) => dynamic(x, 188, { w: 12, h: 12, shape: "circle", friction: 1 });
    const joints = ["rear", "front"].map((b) => ({ a: "car", b, type: "wheel", motorSpeed: 720, motorTorque: 4000 }));
    const run = (
      await scene(
        { floor, car: dynamic(0, 180, { w: 44, h: 10, mass: 8 }), rear: wheel(0), front: wheel(32) },
        { joints },
      )
    ).step(300);
    const sag = GRAVITY / (2 * (2 * Math.PI * 2) ** 2);
    expect(run.object("car")).toMatchObject({
      vx: near(radians(720) * 6, 0),
      y: near(180 + sag),
      rotation: near(0, 0),
    });
  });

  test("a rope's anchor turns with its body, which hangs from it", async () => {
    const joints = [{ a: "pin", b: "arm", maxDistance: 30, anchorB: [0, 2] }];
    const run = await scene({ pin, arm: arm({ x: 110, angularDamping: 0.99, update: "obj.vx *= 0.95;" }) }, { joints });
    const it = run.step(600).object("arm");
    expect([it.rotation, ...pointOn(it, -20, 0)]).toEqual([near(90, 0), near(100, 0), near(130, 0)]);
  });

  test("a rigid body hangs from a dynamic one", async () => {
    const joints = [
      { a: "pin", b: "arm", type: "hinge", at: [100, 100] },
      { a: "arm", b: "ball", maxDistance: 30, anchorA: [2, 40] },
    ];
    const run = await scene(
      { pin, arm: dynamic(98, 100, { w: 4, h: 40 }), ball: rigid(92, 150, { mass: 3 }) },
      { joints },
    );
    expect(run.step(200).object("ball").y).toBeCloseTo(162, 0);
  });

  describe.each(["dynamic", "rigid"])("a winch that holds a %s body", (kind) => {
    test.each([
      ["{ maxDistance: 60 }", 20, 20],
      ["{ maxDistance: 60 }", 0, 90],
      ["{}", 20, 90],
    ])("on the joint %s takes it up to %d px, and lets it down to %d", async (options, up, down) => {
      const code = `let joint; ${start(`joint = addJoint(getObjectByName("pin"), obj, ${options});`)}`;
      const update = `if (time.frame > 60) joint.setLength(time.frame > 160 ? ${down} : Math.max(${up}, 120 - time.frame));`;
      const run = await scene({ pin, it: body(92, 152, { body: kind, collisionMask: 0, code, update }) });
      expect(run.step(160).object("it").y).toBeCloseTo(92 + up, 0);
      expect(run.step(140).object("it").y).toBeCloseTo(92 + down, 0);
    });
  });

  test.each([
    ['{ type: "hing" }', /"type" must be "hinge", "weld" or "wheel".*"hing"/],
    ['{ type: "hinge", minAngle: 10, maxAngle: 0 }', /minAngle is greater than maxAngle/],
    ['{ type: "wheel", axis: [0, 0] }', /axis must not be/],
    ['{ type: "hinge", at: [1] }', /"at\.y" must be a number/],
  ])("%s is refused", async (options, message) => {
    const code = start(`addJoint(getObjectByName("pin"), obj, ${options});`);
    expect(await failureOf(filesOf({ pin, arm: arm({ code }) }))).toMatch(message);
  });
});

test("hooks hear once of a landing, at the corner that lands, and of triggers on the way", async () => {
  const code = `${logging("OnTrigger", "OnTriggerExit", "OnCollisionExit")}
    function OnCollision(obj, other, { point, normal, speed }) { console.log(other.name, Math.round(point.x), Math.round(point.y), normal.y, Math.round(speed / 10)); }`;
  const run = await scene({
    floor,
    gate: body(0, 100, { h: 1, trigger: true }),
    it: dynamic(0, 0, { rotation: 45, code }),
  });
  expect(run.step(62).logs).toEqual(["OnTrigger gate", "OnTriggerExit gate", "floor 8 200 -1 37"]);
  expect(run.step(100).logs.length).toBe(3);
});

test("FilterContact lets a dynamic body through one thing and not another", async () => {
  const code = 'function FilterContact(obj, contact) { return contact.other.name === "floor"; }';
  const run = await scene({
    floor,
    shelf: wall(-20, 100, 60, 20),
    other: dynamic(0, 184),
    it: dynamic(0, 50, { code }),
  });
  expect(run.step(120).object("it").y).toBeCloseTo(184, 1);
});

test("queries, picking, children and the picture all know of the turn", async () => {
  const code = start(`obj.rotation = 90;
    console.log(Math.round(raycast(100, 0, 0, 200).y), overlapBox(70, 98, 4, 4).length, overlapCircle(100, 75, 2).length);
    obj.rotation = 45;
    console.log(raycast(110, 0, 0, 200).normal.x.toFixed(2), getObjectAt(115, 115) === obj, getObjectAt(125, 100));`);
  const children = { tip: { localX: 58, localY: 0, w: 2, h: 4, color: "red" } };
  const run = (await scene({ it: dynamic(70, 98, { w: 60, h: 4, code, children }) }, { gravity: 0 })).step(2);
  expect(run.logs).toEqual(["70 0 1", "0.71 true null"]);
  expect(middleOf(run.object("tip"))).toEqual(pointOn(run.object("it"), 29, 0).map((at) => near(at)));
  expect([run.pixel(110, 110), run.pixel(120, 100)]).toEqual([0xffff, run.pixel(0, 0)]);
});

test("worldPoint and localPoint follow a turn about the centre of mass, and a body that does not turn", async () => {
  const code = start(`const show = ({ x, y }) => console.log(Math.round(x), Math.round(y));
    show(worldPoint(obj, 30, 0));
    show(localPoint(obj, 114, 124));
    show(worldPoint(getObjectByName("plain"), 3, 4));
    show(localPoint(getObjectByName("plain"), 3, 4));`);
  const shape = {
    polygon: [
      [0, 0],
      [30, 0],
      [0, 12],
    ],
  };
  const it = dynamic(100, 100, { w: 30, h: 12, shape, rotation: 90, code });
  const run = await scene({ it, plain: body(10, 20, { rotation: 90 }) });
  expect(run.step().logs).toEqual(["114 124", "30 0", "13 24", "-7 -16"]);
});

describe("a compound body", () => {
  const wing = { localX: 20, w: 60, h: 20, shape: "box" };
  const hull = (more) => dynamic(100, 100, { w: 20, h: 20, ...more });

  test.each(["destroyObject(wing)", "wing.active = false", "setParent(wing, null)", "wing.localX = 60"])(
    "neither jumps nor swerves at %s",
    async (change) => {
      const update = `const wing = getObjectByName("wing");
        if (time.frame === 30) { ${change}; }
        if (time.frame > 28) { const { x, y } = worldPoint(obj, 10, 10); console.log(JSON.stringify([x, y])); }`;
      const run = await scene({ it: hull({ angularVelocity: 240, children: { wing }, update }) }, { gravity: 0 });
      const [before, at, after] = run.step(31).logs.map((line) => JSON.parse(line));
      const stride = [at[0] - before[0], at[1] - before[1]];
      expect(Math.hypot(...stride)).toBeCloseTo(radians(4) * 30, 1);
      expect(Math.hypot(after[0] - at[0] - stride[0], after[1] - at[1] - stride[1])).toBeLessThan(0.3);
    },
  );

  test("has its new inertia and centre of mass as soon as a script has built it", async () => {
    const code = start(`const wing = spawn({ w: 60, h: 20, shape: "box" });
      setParent(wing, obj);
      wing.localX = 20;
      wing.localY = 0;
      addJoint(getObjectByName("pin"), obj, { type: "hinge" });
      const other = spawn({ w: 6, h: 6, body: "dynamic" });
      other.w = other.h = 12;
      console.log(Math.round(other.inertia));`);
    const run = (await scene({ pin: wall(0, 50, 2, 2), it: hull({ code }) })).step(60);
    expect(run.logs).toEqual(["24"]);
    expect(run.object("it")).toMatchObject({ y: near(100), rotation: near(0) });
  });
});

test.each([
  ["dynamic", "", ["OnTrigger below", "OnTrigger post"]],
  ["rigid", 'obj.body = "dynamic";', ["OnTrigger below", "OnTrigger post"]],
  ["dynamic", 'obj.body = "rigid";', ["OnTrigger beside"]],
])("a trigger on a %s body that does %j turns only if that is then dynamic", async (kind, change, wanted) => {
  const blade = { localX: 16, localY: 6, w: 60, h: 4, trigger: true, code: logging("OnTrigger") };
  const update = "if (time.frame === 5) obj.rotation = 90;";
  const it = body(100, 100, { body: kind, children: { blade }, code: start(change), update });
  const targets = { below: body(100, 165), beside: body(125, 140), post: wall(107, 125, 2, 2) };
  const run = (await scene({ it, ...targets }, { gravity: 0 })).step(60);
  expect(run.logs.sort()).toEqual(wanted);
  expect(run.object("blade")).toMatchObject({ x: near(78), y: near(144), rotation: 90 });
});

test("with mass: auto, a hammer turns about its head", async () => {
  const png = new PNG({ width: 40, height: 10 });
  const pixels = Array.from({ length: 400 }, (_, n) => [n % 40, Math.floor(n / 40)]).filter(
    ([x, y]) => x >= 30 || y === 4 || y === 5,
  );
  for (const [x, y] of pixels) png.data.fill(255, (y * 40 + x) * 4, (y * 40 + x + 1) * 4);
  const centre = pixels.reduce((sum, [x]) => sum + x + 0.5, 0) / 160;
  const inertia = pixels.reduce((sum, [x, y]) => sum + (x + 0.5 - centre) ** 2 + (y - 4.5) ** 2 + 1 / 6, 0);
  const it = { x: 100, y: 100, image: "hammer", body: "dynamic", mass: "auto", angularVelocity: 180, script: "it.js" };
  const files = {
    "hammer.png": PNG.sync.write(png),
    "it.js": start("console.log(obj.mass, Math.round(obj.inertia));"),
  };
  const run = (await play(oneScene({ gravity: 0, objects: { it } }, files, { assets: { hammer: "hammer.png" } }))).step(
    60,
  );
  expect(run.logs).toEqual([`160 ${Math.round(inertia)}`]);
  expect([run.pixel(150, 105), run.pixel(120, 101), run.pixel(105, 105)]).toEqual([0xffff, 0xffff, run.pixel(0, 0)]);
});

describe("the new names", () => {
  test("stay an object's own fields unless it is dynamic", async () => {
    const code = start(`console.log(obj.inertia, obj.angularDamping, "angularDamping" in obj);
      obj.angularVelocity = { any: "thing" };
      applyImpulse(obj, 0, 0, "more", "words");
      addJoint(obj, getObjectByName("floor"), { type: "rope", at: "home" }).motorSpeed = "fast";
      console.log(JSON.stringify(obj), getObjectByName("spinner").angularVelocity);`);
    const run = (
      await scene({
        floor,
        old: rigid(0, 0, { inertia: "high", code }),
        spinner: dynamic(50, 0, { angularVelocity: 5 }),
      })
    ).step();
    expect(run.logs).toEqual(["high undefined false", '{"inertia":"high","angularVelocity":{"any":"thing"}} 5']);
    expect(run.warnings).toEqual([]);
  });

  test("leave a script its own worldPoint, and a joint its own fields", async () => {
    const code = `const worldPoint = () => "mine";
      ${start(`const rope = addJoint(obj, getObjectByName("floor"));
        console.log(worldPoint(), rope.id);
        rope.setLength = 3;
        console.log(rope.setLength);`)}`;
    expect((await scene({ floor, old: rigid(0, 0, { code }) })).step().logs).toEqual(["mine undefined", "3"]);
  });

  test("count in any order in spawn, and when a body becomes dynamic", async () => {
    const code = start(`spawn({ name: "new", x: 50, angularVelocity: 60, body: "dynamic" });
      obj.body = "dynamic";
      tween(obj, { angularDamping: 1 }, 100);
      console.log(obj.body, Object.keys(obj).length);`);
    const run = (await scene({ it: body(0, 0, { angularVelocity: 120, code }) }, { gravity: 0 })).step(30);
    expect(run.logs).toEqual(["dynamic 0"]);
    expect([run.object("new").rotation, run.object("it").rotation]).toEqual([near(30), near(60, 0)]);
  });

  test("are checked on a dynamic body", async () => {
    expect(await failureOf(filesOf({ it: dynamic(0, 0, { inertia: "high" }) }))).toMatch(
      /cart\.yaml:\d+.*"inertia" must be a number/s,
    );
  });
});

test("a dynamic body follows time.scale", async () => {
  const run = await scene({
    it: dynamic(0, 0, { angularVelocity: 100, update: "time.scale = time.frame <= 60 ? 0.5 : 0;" }),
  });
  expect(run.step(90).object("it")).toMatchObject({ vy: near(200, -1), rotation: near(50, -0.5) });
});
