import { paint, pngOf } from "../import/support.js";
import { inBands } from "../map/support.js";
import { failureOf, oneScript, play } from "../support/carts.js";
import { litPixels, playing, trace } from "./support.js";

const emitting = (options, update = "", more = {}) =>
  playing(`window.id = emitParticles({ size: 1, x: 100.5, y: 100.5, ${options} })`, update, {}, more);
const count = (run) => litPixels(run).length;

test("a particle flies at its speed and angle, and lives for its life", async () => {
  const run = await emitting("count: 1, speed: 60, angle: 0, spread: 0, life: 0.5");
  expect(litPixels(run.step(30))).toEqual([{ x: 130, y: 100, color: 0xffff }]);
  expect(count(run.step())).toBe(0);
});

test.each([
  ["speed: 0, gravity: 200", 100, 202],
  ["speed: 100, angle: 180, drag: 1", 37, 100],
])("with %s it is at %d, %d after a second", async (options, x, y) => {
  expect(litPixels((await emitting(`count: 1, spread: 0, life: 2, ${options}`)).step(60))).toMatchObject([{ x, y }]);
});

test("a burst fills its fan and its range of speeds, in the colours given", async () => {
  const run = await emitting('count: 100, spread: 90, speed: [50, 90], life: 2, color: ["red", "blue"]');
  const lit = litPixels(run.step(60));
  const angles = lit.map(({ x, y }) => (Math.atan2(y - 100, x - 100) * 180) / Math.PI);
  const distances = lit.map(({ x, y }) => Math.hypot(x - 100, y - 100));
  expect([Math.min(...angles), Math.max(...angles)]).toEqual([expect.closeTo(-135, -1), expect.closeTo(-45, -1)]);
  expect([Math.min(...distances), Math.max(...distances)]).toEqual([expect.closeTo(50, -1), expect.closeTo(90, -1)]);
  expect(new Set(lit.map(({ color }) => color))).toEqual(new Set([0xf800, 0x001f]));
});

test("size and colour change with age", async () => {
  const run = await emitting('count: 1, speed: 0, life: 1, size: 2, endSize: 10, color: "red", endColor: "blue"');
  const lit = litPixels(run.step(31));
  expect([lit.length, lit[0].color]).toEqual([36, 0x7810]);
});

test("an image's frames play over the particle's life", async () => {
  const sheet = pngOf(paint(4, 2, (x) => (x < 2 ? [255, 0, 0, 255] : [0, 0, 255, 255])));
  const script = 'function Start() { emitParticles({ x: 9, y: 9, count: 1, speed: 0, life: 1, image: "spark" }); }';
  const files = oneScript(script, {}, { assets: { spark: { file: "spark.png", frameWidth: 2 } } });
  const run = await play({ ...files, "spark.png": sheet });
  expect([run.step(29).pixel(8, 8), run.step(3).pixel(9, 9), count(run)]).toEqual([0xf800, 0x001f, 4]);
});

test("an emitter keeps its rate until its time is up, or it is stopped", async () => {
  const stream = "rate: 30, speed: 60, spread: 0, life: 1.5";
  expect(count((await emitting(`${stream}, duration: 0.5`)).step(60))).toBe(15);
  expect(count((await emitting(stream, "if (time.frame === 21) stopParticles(id)")).step(60))).toBe(10);
  expect(count((await emitting(stream, "stopParticles(undefined)")).step(60))).toBe(30);
});

test("an emitter follows its object, and ends with it", async () => {
  const start = "emitParticles({ from: obj, rate: 60, speed: 0, size: 1, life: 9 })";
  const run = await playing(start, "obj.x += 10; if (time.frame === 4) destroyObject(obj)");
  expect(litPixels(run.step(10)).map(({ x, y }) => [x, y])).toEqual([18, 28, 38].map((x) => [x, 8]));
});

test("they rest in a pause, and end with the scene", async () => {
  const update = `if (time.frame === 2) time.scale = 0;`;
  const run = await emitting("count: 1, speed: 600, angle: 0, spread: 0", update);
  expect(trace(run, 3, (each) => litPixels(each)[0].x)).toEqual([110, 110, 110]);
  const start = 'if (!scene.data) { emitParticles({ x: 9, y: 9, count: 9, rate: 99 }); loadScene("main", 1); }';
  expect(trace(await playing(start, "", {}), 3, (each) => count(each) > 0)).toEqual([true, false, false]);
});

test("a full table gives way to new particles", async () => {
  const update = 'if (time.frame === 2) emitParticles({ x: [0, 200], y: [0, 200], count: 99, size: 1, color: "red" })';
  const run = (await emitting("count: 4", update, { limits: { particles: 4 } })).step(2);
  expect(litPixels(run).map(({ color }) => color)).toEqual(Array(4).fill(0xf800));
});

test("they do not depend on bands, or touch the scripts' random numbers", async () => {
  const update = "console.log(Math.random())";
  const run = (await emitting("rate: 200, size: [1, 9], endSize: 20, fade: true", update)).step(30);
  expect(inBands(run, 3)).toEqual(inBands(run, 240));
  expect(run.logs).toEqual((await playing("", update)).step(30).logs);
});

test("an unknown option gets a warning", async () => {
  expect((await emitting('colour: "red"')).step().warnings).toEqual([expect.stringContaining('Did you mean "color"?')]);
});

test.each([
  ["emitParticles()", "takes one set of options"],
  ["emitParticles(obj)", "takes one set of options"],
  ["emitParticles({ x: obj.nothing })", 'emitParticles: "x" must be a number'],
  ["emitParticles({ life: [1, 99] })", '"life" must be a number from 0 to 60, not 99'],
  ['emitParticles({ color: "rde" })', 'emitParticles: "color" must be a colour'],
  ['emitParticles({ image: "spark" })', 'no image named "spark"'],
  ["for (;;) emitParticles({ rate: 1 })", "too many particle emitters: the limit is 1024"],
])("%s is an error", async (call, message) => {
  expect(await failureOf(oneScript(`function Start(obj) { ${call}; }`))).toContain(message);
});
