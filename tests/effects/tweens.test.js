import { failureOf, oneScript } from "../support/carts.js";
import { playing, STILL_BOX, trace } from "./support.js";

const xOf = (run) => run.object("it").x;

test("a tween moves evenly, ends exactly on time, and reports once, after all its properties", async () => {
  const start = 'tween(obj, { x: 60, y: 0.1 }, 1, "linear", (it) => console.log(time.frame, it.x, it.y))';
  const run = await playing(start);
  expect(trace(run, 62, xOf)).toEqual(Array.from({ length: 62 }, (_, frame) => Math.min(frame + 1, 60)));
  expect(run.logs).toEqual(["60 60 0.1"]);
});

const bounceOut = (t) => {
  const [centre, floor] = t < 4 / 11 ? [0, 0] : t < 8 / 11 ? [6, 3 / 4] : t < 10 / 11 ? [9, 15 / 16] : [10.5, 63 / 64];
  return floor + ((11 * t - centre) / 4) ** 2;
};

test.each([
  ["easeIn", (t) => t * t],
  ["easeOut", (t) => 1 - (1 - t) ** 2],
  ["easeInOutCubic", (t) => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3)],
  ["easeInQuart", (t) => t ** 4],
  ["easeInOutSine", (t) => (1 - Math.cos(Math.PI * t)) / 2],
  ["easeInBack", (t) => 2.70158 * t ** 3 - 1.70158 * t * t],
  ["easeOutElastic", (t) => 1 - (1 - t) ** 6 * Math.cos(6.5 * Math.PI * t)],
  ["easeOutBounce", bounceOut],
])("%s follows its curve", async (easing, curve) => {
  const run = await playing(`tween(obj, { x: 100 }, 1, "${easing}")`);
  for (const [frame, x] of trace(run, 60, xOf).entries()) expect(x).toBeCloseTo(100 * curve((frame + 1) / 60), 1);
  expect(xOf(run)).toBe(100);
});

test("a script's own field, a plain object and the camera can be tweened", async () => {
  const start = `obj.fuel = 10; window.plain = { a: 0 };
    tween(obj, { fuel: 0.3 }, 4 / 60); tween(plain, { a: 8 }, 4 / 60); tween(camera, { x: -4 }, 4 / 60)`;
  const run = (await playing(start, "console.log(obj.fuel, plain.a, camera.x)")).step(6);
  expect([run.logs[2], run.logs[5]]).toEqual(["5.15 4 -2", "0.3 8 -4"]);
});

test("a colour passes through those between, however many tweens there have been", async () => {
  const start = 'tween(obj, { color: "blue" }, 1, { yoyo: true, repeat: true })';
  const run = await playing(start, "", { ...STILL_BOX, color: "red" });
  expect([30, 30, 60, 1230].map((frames) => run.step(frames).pixel(0, 0))).toEqual([0x8010, 0x001f, 0xf800, 0x8010]);
});

test("delay, yoyo and repeat", async () => {
  const start =
    "tween(obj, { x: 2 }, 2 / 60, { delay: 2 / 60, yoyo: true, repeat: 1, onDone: () => console.log(time.frame) })";
  const run = await playing(start);
  expect(trace(run, 11, xOf)).toEqual([0, 0, 1, 2, 1, 0, 1, 2, 1, 0, 0]);
  expect(run.logs).toEqual(["10"]);
});

test("delayed tweens of one property take their turns, each from where the last left it", async () => {
  const start = `tween(obj, { x: 2 }, 2 / 60, "linear", () => console.log("first"));
    tween(obj, { x: 10 }, 2 / 60, { delay: 2 / 60 })`;
  const run = await playing(start);
  expect(trace(run, 5, xOf)).toEqual([1, 2, 6, 10, 10]);
  expect(run.logs).toEqual(["first"]);
});

test("the same holds when the delayed one is given first", async () => {
  const start = `tween(obj, { x: 10 }, 2 / 60, { delay: 2 / 60 });
    tween(obj, { x: 2 }, 2 / 60, "linear", () => console.log("first"))`;
  const run = await playing(start);
  expect(trace(run, 5, xOf)).toEqual([1, 2, 6, 10, 10]);
  expect(run.logs).toEqual(["first"]);
});

test("and when their times do not fall on a frame", async () => {
  const start = `tween(obj, { x: 10 }, 0.1, { delay: 0.04 });
    tween(obj, { x: 2 }, 0.04, "linear", () => console.log(obj.x))`;
  const run = (await playing(start)).step(9);
  expect([run.logs, xOf(run)]).toEqual([["2"], 10]);
});

test("a new tween replaces the old one, so one in every frame does not fill the table", async () => {
  const update = 'tween(obj, { x: 50 }, 1, "linear", () => console.log("never")); tween(camera, { y: 9 }, 1)';
  const run = (await playing("", update)).step(600);
  expect(xOf(run)).toBeCloseTo(50, 1);
  expect(run.logs).toEqual([]);
});

test("a tween begun by another's end waits for the next frame, even if it takes no time", async () => {
  const run = await playing('const next = () => tween(obj, { x: obj.x + 1 }, 0, "linear", next); next()');
  expect(trace(run, 3, xOf)).toEqual([1, 2, 3]);
});

test("stopTweens stops one property or all", async () => {
  const update = 'if (time.frame === 3) stopTweens(obj, "x"); if (time.frame === 6) stopTweens(obj)';
  const run = (await playing("tween(obj, { x: 60, y: 60 }, 1)", update)).step(10);
  expect(run.object("it")).toMatchObject({ x: 2, y: 5 });
});

test("it follows time.scale, and runs in a pause only for an object that does", async () => {
  const start = "tween(obj, { x: 60 }, 1); time.scale = 0.5";
  const update = "if (time.frame === 3) time.scale = 0";
  expect(trace(await playing(start, update), 4, xOf)).toEqual([0.5, 1, 1, 1]);
  expect(trace(await playing(start, update, { ...STILL_BOX, runWhenPaused: true }), 4, xOf)).toEqual([0.5, 1, 2, 3]);
});

test("it ends with its object, and never moves the slot's next owner", async () => {
  const start =
    'window.other = spawn({ x: 0, collision: false }); tween(other, { x: 99 }, 0.1, "linear", () => console.log("never"))';
  const update = `if (time.frame === 2) destroyObject(other);
    if (time.frame === 3) { spawn({ name: "heir", x: 5, collision: false }); tween(other, { x: 7 }, 0); }`;
  const run = (await playing(start, update)).step(20);
  expect(run.object("heir").x).toBe(5);
  expect(run.logs).toEqual([]);
});

test("an unknown option gets a warning", async () => {
  const run = (await playing("tween(obj, { x: 1 }, 1, { loop: true })")).step();
  expect(run.warnings).toEqual([expect.stringContaining('"loop" is not an option')]);
});

test("a tweened static platform carries its rider", async () => {
  const start = 'spawn({ name: "rider", x: 0, y: 84, w: 16, h: 16 }); tween(obj, { x: 60 }, 1, { delay: 0.1 })';
  const run = (await playing(start, "", { x: 0, y: 100, w: 32, h: 8, static: true })).step(70);
  expect(run.object("rider")).toMatchObject({ x: 60, y: 84, onGround: true });
});

test("overshoot stops at the end of a property's range", async () => {
  const run = await playing('tween(obj, { w: 0 }, 1, "easeOutBack")');
  expect(Math.min(...trace(run, 60, (each) => each.object("it").w))).toBe(0);
});

test.each([
  ['tween(obj, { x: 1 }, 1, "easeOutBonce")', 'no easing named "easeOutBonce". Did you mean "easeOutBounce"?'],
  ["tween(obj, { visible: 0 }, 1)", '"visible" cannot be tweened'],
  ["tween(obj, { fuel: 1 }, 1)", '"fuel" must hold a number to start from, not undefined'],
  ["tween(obj, { x: NaN }, 1)", '"x" must be a number'],
  ['tween(obj, { color: "bleu" }, 1)', "must be a colour"],
  ["tween(obj, { x: 1 })", '"seconds" must be a number'],
  ["tween(null, { x: 1 }, 1)", '"obj" must be an object of the game, not null'],
])("%s is an error", async (call, message) => {
  expect(await failureOf(oneScript(`function Start(obj) { ${call}; }`))).toContain(message);
});

test("too many tweens is a named limit", async () => {
  const files = oneScript(
    "function Start() { for (;;) tween({ a: 0 }, { a: 1 }, 1); }",
    {},
    { limits: { tweens: 500 } },
  );
  expect(await failureOf(files)).toContain("too many tweens: the limit is 500");
});

test("tweens that are over do not keep their destroyed objects in the heap", async () => {
  const heapAfter = async (tweens) => {
    const start = `for (let i = 0; i < 30; i++) { const it = spawn({ collision: false }); ${tweens} }`;
    const { sandbox, kernel } = (await playing(start)).step(20).game;
    return kernel.tables().reduce((used, { bytes }) => used - bytes, sandbox.heap.used);
  };
  const unmoved = await heapAfter(
    "if (!i) tween(it, { x: 9, y: 9 }, 0.1, 'linear', destroyObject); else destroyObject(it)",
  );
  const moved = await heapAfter("tween(it, { x: 9, y: 9 }, 0.1, 'linear', destroyObject)");
  expect(moved - unmoved).toBeLessThan(2048);
});
