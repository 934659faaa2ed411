import { oneScript, play } from "../support/carts.js";

const at = (stepRate, script, object = {}, options = {}) => play(oneScript(script, object, { stepRate }), options);

test("at 30 a step comes in every odd frame, and is twice as long", async () => {
  const run = await at(
    30,
    "function Update(obj, dt) { Log([time.frame, dt * 30, time.scale, Math.round(performance.now())].join()) }",
  );
  expect(run.step(5).logs).toEqual(["1,1,1,33", "2,1,1,67", "3,1,1,100"]);
});

test.each([30, 60])("at %i bodies, timers, waits and fades keep to the clock, paused or not", async (rate) => {
  const script = `
    async function Start(obj) {
      Timer(0.5, () => Log("timer"));
      await wait(1);
      Log("waited");
      time.scale = 0;
      await wait(1);
      Log("paused");
    }`;
  const run = await at(rate, script, { runWhenPaused: true });
  const logsAt = (frame) => run.step(frame - run.game.frame).logs.length;
  expect([27, 33, 57, 64, 117, 126].map(logsAt)).toEqual([0, 1, 1, 2, 2, 3]);
  const fading = await at(rate, 'function Start() { fadeOut(0.5, "white") }');
  expect(fading.step(24).pixel(0, 0)).not.toBe(0xffff);
  expect(fading.step(8).pixel(0, 0)).toBe(0xffff);
  const moving = await at(rate, "function Start(obj) { obj.vx = 60 }", { w: 4, h: 4, gravity: 0 });
  expect(moving.step(60).object("it").x).toBeCloseTo(60, 0);
});

test("a press between two steps is seen once", async () => {
  const script = 'function Update() { if (justPressed("Space")) Log(time.frame) }';
  const run = await at(30, script, {}, { press: "Space@2,Space@7-8,Space@11-20" });
  expect(run.step(30).logs).toEqual(["2", "4", "6"]);
});

test("sound is the same at either rate", async () => {
  const heard = async (rate) => {
    const run = await at(rate, "function Start() { playTone(440, 0.1) }");
    return Array.from({ length: 10 }, () => [...run.step().game.mix()]).flat();
  };
  const samples = await heard(30);
  expect(samples.some(Boolean)).toBe(true);
  expect(samples).toEqual(await heard(60));
});
