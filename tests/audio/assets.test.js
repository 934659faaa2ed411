import { readFileSync } from "node:fs";
import fc from "fast-check";
import { TONE_OPTIONS } from "../../runtime/abi/topics/audio.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { parseMusic } from "../../tools/build/parts/audio/notation.ts";
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";
import {
  centsBetween,
  during,
  frequencyOf,
  largestJump,
  peak,
  RATE,
  record,
  sineOf,
  starting,
  strengthOf,
  wavOf,
} from "./listen.js";

describe("a WAV", () => {
  const withWav = (start, wav, options = {}) =>
    starting(start, { hit: { file: "hit.wav", ...options } }, { "hit.wav": wav });

  test("plays sample for sample", async () => {
    const source = sineOf(441, 0.2);
    const samples = await record(withWav('playSound("hit")', wavOf(source)), 0.3);
    expect(peak(source.map((sample, index) => sample - samples[index]))).toBe(0);
    expect(peak(during(samples, 0.21, 0.3))).toBe(0);
  });

  test.each([
    [8000, {}, 1],
    [44_100, {}, 1],
    [44_100, { rate: 6000 }, 1],
    [RATE, {}, 2],
    [RATE, {}, 0.6],
  ])("at %d Hz with %j and pitch %d keeps its tune and length", async (rate, options, pitch) => {
    const files = withWav(`playSound("hit", { pitch: ${pitch} })`, wavOf(sineOf(440, 0.5, rate), rate), options);
    const samples = await record(files, 1);
    expect(centsBetween(frequencyOf(during(samples, 0.02, 0.24)), 440 * pitch)).toBeLessThan(0.5);
    expect(samples.findLastIndex(Boolean) / RATE).toBeCloseTo(0.5 / pitch, 1.7);
  });

  test.each([1, 90, 91, 92, 500, 735])("of %d samples that starts and ends off zero does not click", async (length) => {
    const samples = await record(withWav('playSound("hit")', wavOf(Array(length).fill(20_000))), 0.1);
    expect(largestJump(samples)).toBeLessThan(500);
    expect(samples.at(-1)).toBe(0);
  });

  test("loops without a seam until it is stopped", async () => {
    const start = 'playSound("hit", { loop: true, pitch: 1.3 }); Timer(0.5, () => stopSound("hit"))';
    const samples = await record(withWav(start, wavOf(sineOf(100, 0.04))), 0.6);
    expect(centsBetween(frequencyOf(during(samples, 0, 0.45)), 130)).toBeLessThan(0.5);
    expect(largestJump(samples)).toBeLessThan(480);
    expect(peak(during(samples, 0.54, 0.6))).toBe(0);
  });

  test("is an instrument", async () => {
    const assets = { hit: "hit.wav", tune: { music: "sound=hit steps=1 C4 G4" } };
    const samples = await record(starting('playMusic("tune")', assets, { "hit.wav": wavOf(sineOf(400, 0.3)) }), 1);
    expect(centsBetween(frequencyOf(during(samples, 0, 0.25)), 400)).toBeLessThan(1);
    expect(peak(during(samples, 0.32, 0.49))).toBe(0);
    expect(centsBetween(frequencyOf(during(samples, 0.5, 0.68)), 400 * 2 ** (7 / 12))).toBeLessThan(1);
  });
});

test("a tone asset sounds as playTone does", async () => {
  const tone = { wave: "saw", frequency: 900, endFrequency: 100, duration: 0.3, decay: 0.2, sustain: 0.4, vibrato: 1 };
  const preset = await record(starting('playSound("zap")', { zap: { tone } }), 0.4);
  expect(peak(preset)).toBeGreaterThan(7000);
  expect([...preset]).toEqual([...(await record(starting(`playTone(${JSON.stringify(tone)})`), 0.4))]);
});

describe("music", () => {
  const tune = (music, start = 'playMusic("tune")') => starting(start, { tune: { music } });
  const keyAt = (samples, step) => {
    const heard = during(samples, step / 4 + 0.02, step / 4 + 0.2);
    return peak(heard) ? Math.round(69 + 12 * Math.log2(frequencyOf(heard) / 440)) : 0;
  };

  test("plays notes, holds, rests and repeats, and starts again", async () => {
    const samples = await record(tune("A4 c# - . | [Bb3 [c5]x2]x2 # no more\n x"), 3.25);
    const keys = [69, 61, 61, 0, 58, 72, 72, 58, 72, 72, 69, 69, 61];
    expect(keys.map((_, step) => keyAt(samples, step))).toEqual(keys);
  });

  test("tracks sound together, and effects never take their voices", async () => {
    const start = 'playMusic("tune"); for (let i = 0; i < 20; i++) playTone({ volume: 0, duration: 1 })';
    const held = during(
      await record(tune("a: wave=sine A4 - - -\nb: wave=sine volume=0.6 A2 - - -", start), 1),
      0.1,
      0.9,
    );
    expect(strengthOf(held, 440) / 16_384).toBeCloseTo(0.3, 2);
    expect(strengthOf(held, 110) / 16_384).toBeCloseTo(0.6, 2);
  });

  test("tracks keep together at any tempo", () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: 600 }), fc.integer({ min: 1, max: 24 }), (tempo, steps) => {
        const tracks = parseMusic(
          `tempo=${tempo} a: steps=${steps} [C]x${steps * 50} b: steps=1 C [-]x49 c: x`,
          () => {},
        );
        const lengths = tracks.map(({ notes }) => notes.reduce((sum, { ticks }) => sum + ticks, 0));
        expect(lengths).toEqual(Array(3).fill(Math.round(50 * (14_400 / tempo))));
        expect(tracks.flatMap(({ notes }) => notes).every(({ ticks }) => ticks >= 1 && ticks <= 0xffff)).toBe(true);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("stopMusic fades it out", async () => {
    const samples = await record(tune("A4 [-]x20", 'playMusic("tune"); stopMusic(1)'), 1.2);
    expect(peak(during(samples, 0.5, 0.51)) / peak(samples)).toBeCloseTo(0.5, 1.5);
    expect(peak(during(samples, 1.01, 1.2))).toBe(0);
  });

  test("a scene starts it, lets it play on, or stops it", async () => {
    const leaving = (next) => ({ objects: { it: { script: "leave.js", next } } });
    const scenes = { same: { music: "tune", ...leaving("plain") }, plain: leaving("quiet"), quiet: { music: false } };
    const files = oneScene(
      { music: "tune", ...leaving("same") },
      { "leave.js": "function Start(obj) { Timer(0.25, () => loadScene(obj.next)); }", "t.song": "C4 D E F G" },
      { assets: { tune: "t.song" }, scenes },
    );
    const samples = await record(files, 1.25);
    expect([0, 1, 2, 4].map((step) => keyAt(samples, step))).toEqual([60, 62, 64, 0]);
  });

  test("scripts see the same whether or not the host mixes", async () => {
    const script = `function Start() { playMusic("tune", { loop: false }); playSound("hit", { pitch: 0.7 }); }
      function Update() { Log(isPlaying("tune"), isPlaying("hit")); }`;
    const files = {
      ...oneScript(script, {}, { assets: { tune: { music: "C D" }, hit: "h.wav" } }),
      "h.wav": wavOf(sineOf(99, 0.2)),
    };
    const { logs } = (await play(files)).step(60);
    expect([...new Set(logs)]).toEqual(["true true", "true false", "false false"]);
    expect((await record(files, 1)).run.logs).toEqual(logs);
  });

  test.each([
    ["C4 D\n  E H4", 't.song:2:5: "H4" is not a note.'],
    ["C4 C44", 't.song:1:4: "C44" is not a note.'],
    ["tempo=9000 C", 't.song:1:1: "tempo" must be a number from 10 to 600, not "9000".'],
    ["tempo: 90", 't.song:1:1: a setting is written with "="'],
    ["a: wave=triangel C", 't.song:1:4: "triangel" is not a wave. Did you mean "triangle"?'],
    ["a: volme=1 C", '"volme" is not a setting. Did you mean "volume"?'],
    ["C wave=saw D", 't.song:1:3: "wave" is for a whole track'],
    ["a: [C D\nb: E", 't.song:1:4: this "[" has no "]"'],
    ["C ]", 't.song:1:3: this "]" has no "["'],
    ["- C", 't.song:1:1: "-" holds a note'],
    ["[[[C]x999]x999]x999", "t.song:1:10: a track can have at most 20000 steps"],
    ["a: C b: C c: C d: C e: C f: C g: C", "t.song:1:31: music can have at most 6 tracks"],
    ["sound=drum x", 't.song:1:1: there is no tone or recording named "drum"'],
    ["# nothing", "this music has no notes"],
  ])("%j is refused at its place", async (song, message) => {
    expect(await failureOf(starting("", { tune: "t.song" }, { "t.song": song }))).toContain(message);
  });

  test.each([
    ["    music: |\n      C4 D\n      D Z4\n", "cart.yaml:6:9:"],
    ["    music: >\n      C4 D\n      D Z4\n", "cart.yaml:6:9:"],
    ['    music: "C4 Z4"\n', "cart.yaml:4:16:"],
  ])("a fault in %j is placed in cart.yaml", async (yaml, place) => {
    expect(await failureOf({ "cart.yaml": `name: t\nassets:\n  tune:\n${yaml}` })).toContain(
      `${place} "Z4" is not a note`,
    );
  });

  test("a scene's unknown music is a fault of the build", async () => {
    const files = oneScene({ music: "tnue" }, {}, { assets: { tune: { music: "C" } } });
    expect(await failureOf(files)).toMatch(/cart.yaml:\d+:\d+: there is no sound .* Did you mean "tune"\?/);
  });
});

test("the manual's tune plays, and its table has every option's default", async () => {
  const manual = readFileSync(packagePath("docs/sound.md"), "utf8");
  const music = /```song\n([^`]*)```/.exec(manual)[1];
  expect(peak(await record(starting('playMusic("tune")', { tune: { music } }), 0.5))).toBeGreaterThan(8000);
  for (const [name, option] of Object.entries(TONE_OPTIONS))
    expect(manual).toContain(`| \`${name}\` | ${option.default} |`);
});
