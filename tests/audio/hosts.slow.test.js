// The mixer, the maths and the UI on the firmware's core, whose simulator checks every access that the kernel makes.
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { sineOf, wavOf } from "./listen.js";

const script = `
const ends = { frequency: [1, 20000], endFrequency: [0, 0.01, 20000], duration: [0, 0.1, 240], volume: [0, 1], duty: [0, 1],
  attack: [0, 240], decay: [0, 0.01, 240], sustain: [0, 1], release: [0, 240], vibrato: [0, 24], vibratoRate: [0, 60],
  wave: ["pulse", "triangle", "saw", "sine", "noise"] };
const functions = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt atan2 pow hypot";
const anyNumber = () => randomRange(-1, 1) * 10 ** randomChoice([0, 1, randomInt(-320, 308)]);

function Update() {
  playTone(Object.fromEntries(Object.entries(ends).map(([name, values]) => [name, randomChoice(values)])));
  playSound(randomChoice(["long", "short", "packed", "tune"]), { pitch: randomChoice([1 / 16, 1, 1.3, 16]), loop: Math.random() < 0.05 });
  if (time.frame % 20 === 0) stopSound();
  const results = Float64Array.from(functions.split(" "), (name) => Math[name](anyNumber(), anyNumber()));
  Log(new Int32Array(results.buffer).join());
}`;

const assets = {
  long: "long.wav",
  short: "short.wav",
  packed: { file: "long.wav", compress: true },
  tune: { music: "tempo=600 a: sound=long vibrato=24 C0 B9 x b: sound=short B9 C0" },
};
const sounds = () =>
  folderWith({
    ...oneScript(script, {}, { assets }),
    "long.wav": wavOf(sineOf(300, 0.2)),
    "short.wav": wavOf([-32_768]),
  });

const MENU_TOUR =
  "Space@5,ArrowRight@40,KeyX@50,ArrowDown@60,ArrowDown@62,Space@64,ArrowDown@70-120,KeyX@130,ArrowDown@132,ArrowDown@134,Space@136,Space@200,Space@210";

describeWithPrograms("cmake", "cc")("the simulator agrees with the desktop", () => {
  test.each([
    ["on sounds and numbers at the ends of their ranges", sounds, "Space@1"],
    ["on the menus example", () => packagePath("scripts-examples/menus"), MENU_TOUR],
  ])(
    "%s",
    (_, folder, press) => {
      const options = ["run", folder(), "--headless", "--frames", "300", "--hash", "--press", press];
      const [desktop, simulator] = ["canvas", "sim"].map((host) => cartwheel([...options, "--host", host]));
      expect(desktop).toMatchObject({ status: 0, stdout: expect.stringMatching(/hash [0-9a-f]{16}\n$/) });
      expect([simulator.status, simulator.stdout]).toEqual([0, desktop.stdout]);
    },
    240_000,
  );
});
