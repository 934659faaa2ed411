import { failureOf, oneScript, play } from "../support/carts.js";
import { centsBetween, during, frequencyOf, largestJump, peak, RATE, record, starting, strengthOf } from "./listen.js";

const tone = (options, seconds = 1) => record(starting(`playTone(${JSON.stringify(options)})`), seconds);

test("a second is 22,050 samples, 367 or 368 to a frame, and silent until something plays", async () => {
  const run = await play(oneScript("function Start() {}"));
  const frames = Array.from({ length: 60 }, () => [...run.step().game.mix()]);
  expect(new Set(frames.map(({ length }) => length))).toEqual(new Set([367, 368]));
  expect(frames.flat()).toEqual(Array(RATE).fill(0));
});

describe.each(["pulse", "triangle", "saw", "sine"])("%s", (wave) => {
  test.each([55, 440, 3520])("is in tune at %d Hz, as loud as asked, and has no offset", async (frequency) => {
    const held = during(await tone({ wave, frequency, duration: 2, volume: 1 }, 1.1), 0.1, 1.1);
    expect(centsBetween(frequencyOf(held), frequency)).toBeLessThan(0.5);
    expect(peak(held)).toBeGreaterThan(frequency > 1000 ? 10_000 : 15_000);
    expect(peak(held)).toBeLessThanOrEqual(16_385);
    expect(Math.abs(held.reduce((sum, sample) => sum + sample) / RATE)).toBeLessThan(30);
  });
});

test.each([0.125, 0.25, 0.75])("a pulse of duty %d is high for that share", async (duty) => {
  const held = during(await tone({ frequency: 100, duration: 1, duty }), 0.1, 0.9);
  expect(held.filter((sample) => sample > 0).length / held.length).toBeCloseTo(duty, 1.9);
});

test.each(["pulse", "saw"])("a high %s folds little back to low pitches", async (wave) => {
  // Its seventh harmonic lies at 21,000 Hz. A bare jump would give 1,050 Hz a seventh of the note's strength.
  const held = during(await tone({ wave, frequency: 3000, duration: 1 }), 0.1, 0.9);
  expect(strengthOf(held, 1050)).toBeLessThan(strengthOf(held, 3000) / 100);
});

test("noise has no pitch, and gets brighter with its frequency", async () => {
  const [low, high] = await Promise.all([50, 2000].map((frequency) => tone({ wave: "noise", frequency, duration: 1 })));
  expect(frequencyOf(high)).toBeGreaterThan(10 * frequencyOf(low));
  expect(peak(high)).toBeGreaterThan(8000);
  for (const frequency of [500, 2000, 4000]) expect(strengthOf(high, frequency)).toBeLessThan(300);
});

test("the envelope has its four stages, and ends with the duration", async () => {
  const options = { wave: "sine", frequency: 2000, volume: 1, duration: 1 };
  const samples = await tone({ ...options, attack: 0.2, decay: 0.2, sustain: 0.5, release: 0.2 }, 1.2);
  const levels = { 0.1: 0.5, 0.2: 1, 0.3: 0.75, 0.5: 0.5, 0.8: 0.5, 0.9: 0.25 };
  for (const [time, level] of Object.entries(levels)) {
    expect(peak(during(samples, time - 0.002, +time + 0.002)) / 16_384).toBeCloseTo(level, 1.4);
  }
  expect(peak(during(samples, 1.005, 1.2))).toBe(0);
});

test("a sweep is even in octaves", async () => {
  const samples = await tone({ wave: "sine", frequency: 200, endFrequency: 3200, duration: 2 }, 2);
  for (const time of [0.5, 1, 1.5]) {
    expect(centsBetween(frequencyOf(during(samples, time - 0.02, time + 0.02)), 200 * 4 ** time)).toBeLessThan(10);
  }
});

test("vibrato reaches its depth either way", async () => {
  const samples = await tone({ wave: "sine", frequency: 1000, duration: 1, vibrato: 2, vibratoRate: 1 });
  expect(centsBetween(frequencyOf(during(samples, 0.24, 0.26)), 1000 * 2 ** (2 / 12))).toBeLessThan(3);
  expect(centsBetween(frequencyOf(during(samples, 0.74, 0.76)), 1000 * 2 ** (-2 / 12))).toBeLessThan(3);
});

// A 63 Hz sine at full volume moves by at most 295 a sample, and a cut would make it jump by thousands.
const HUM = '{ wave: "sine", frequency: 63, volume: 1, duration: 0.37, release: 0 }';

test.each([
  ["its own end", ""],
  ["stopSound", "stopSound()"],
  ["setVolume", "setVolume(0)"],
  ["being taken over", "for (let i = 0; i < 8; i++) playTone({ volume: 0 })"],
])("a tone does not click at its start, or at %s", async (_, cut) => {
  const samples = await record(starting(`playTone(${HUM}); Timer(0.1, () => { ${cut} })`), 0.5);
  expect(peak(samples)).toBeGreaterThan(16_000);
  expect(largestJump(samples)).toBeLessThan(480);
  expect(peak(during(samples, cut ? 0.13 : 0.38, 0.5))).toBe(0);
});

test("eight voices sound at once, and a ninth replaces the first", async () => {
  const frequencies = [300, 400, 500, 600, 700, 800, 900, 1000, 1100];
  const start = `for (const frequency of [${frequencies}]) playTone({ wave: "sine", frequency, duration: 1, volume: 0.1 })`;
  const held = during(await record(starting(start), 1), 0.1, 0.9);
  expect(frequencies.map((frequency) => Math.round(strengthOf(held, frequency) / 1638))).toEqual([
    0,
    ...Array(8).fill(1),
  ]);
});

test.each(['wave: "sine"', "duty: 0.01", "duty: 0.99"])(
  "eight loud voices with %s never wrap round",
  async (option) => {
    const voices = (count) => `for (let i = 0; i < ${count}; i++) playTone({ ${option}, frequency: 90, volume: 1 })`;
    const [one, eight] = await Promise.all([1, 8].map((count) => record(starting(voices(count)), 0.2)));
    expect(peak(eight)).toBeGreaterThan(32_000);
    expect(one.filter((sample, index) => Math.abs(sample) > 8 && sample * eight[index] <= 0)).toEqual([]);
  },
);

test("setVolume scales everything", async () => {
  expect(peak(await record(starting("setVolume(0.25); playTone(440, 0.1)"), 0.2)) / 8192).toBeCloseTo(0.25, 2);
});

test.each([
  ["playTone({ volume: NaN })", 'it.js:1:20: Error: playTone: "volume" must be a number from 0 to 1, not NaN'],
  ["playTone({ frequency: NaN })", '"frequency" must be a number from 1 to 20000, not NaN'],
  ['playTone({ wave: "sqare" })', /"wave" must be "pulse" or .* not "sqare"/],
  ['playSound("jmup")', 'there is no sound or music named "jmup" among the assets. Did you mean "jump"?'],
  ['playSound("jump", { pitch: 0 })', 'playSound: "pitch" must be a number from 0.0625 to 16, not 0'],
  ["setVolume()", 'setVolume: "volume" must be a number from 0 to 1, not undefined'],
])("%s is an error", async (call, message) => {
  expect(await failureOf(starting(call, { jump: { tone: {} } }))).toMatch(message);
});

test("a volume past its range is held there, with a warning if it looks like a percentage", async () => {
  const sound = (volume) => record(starting(`playTone({ volume: ${volume} })`), 0.05);
  expect([...(await sound(1.5))]).toEqual([...(await sound(1))]);
  expect(peak(await sound(-1))).toBe(0);
  const { warnings } = (await play(starting("playTone({ volume: 50 })"))).step();
  expect(warnings).toEqual([expect.stringContaining("a volume runs from 0 to 1")]);
});

test("a misspelt option gets a warning", async () => {
  const { warnings } = (await play(starting("playTone({ frequncy: 300 })"))).step();
  expect(warnings).toEqual([
    expect.stringContaining('"frequncy" is not an option of a tone. Did you mean "frequency"?'),
  ]);
});
