// Every example and template builds without a warning, passes its own tests, fits a small board, and plays alike on every host.
import { readdirSync } from "node:fs";
import { runHeadless } from "../../runtime/hosts/canvas/headless.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { replayedInput } from "../../runtime/replay/replay.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { TRIAL_FRAMES, trialInput } from "../../tools/fit/trial.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { heapTrial } from "../../tools/test/heap-trial.ts";
import { playTests } from "../../tools/test/test-cart.ts";
import { describeWithChromium, replayInBrowser } from "../support/browser.js";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const within = (parent) => readdirSync(packagePath(parent)).map((name) => `${parent}/${name}`);
const hashOn = async (host, cart, plan) => (await host({ ...plan, cart, hash: true, wantsPixels: () => false })).hash;
const planOf = (replay) => ({ ...replay, inputAt: (frame) => replayedInput(replay, frame) });
const TRIAL = { frames: TRIAL_FRAMES, inputAt: trialInput };

describe.each([...within("scripts-examples"), ...within("tools/templates")])("%s", (folder) => {
  const warnings = [];
  const outcomes = [];
  let cart;

  beforeAll(async () => {
    cart = await buildCart(packagePath(folder));
    for await (const outcome of playTests(packagePath(folder), { onWarning: (text) => warnings.push(text) })) {
      outcomes.push({ ...outcome, hash: await hashOn(runHeadless, cart, planOf(outcome.replay)) });
    }
  }, 300_000);

  test("passes its own tests, with no warning", () => {
    expect([...warnings, ...outcomes.flatMap(({ failure }) => failure ?? [])]).toEqual([]);
  });

  test("its tests' runs fit the smallest script heap", async () => {
    for (const { replay } of outcomes)
      expect((await heapTrial(cart, replay, loadBoard("cyd"))).failure).toBeUndefined();
  }, 300_000);

  describeWithPrograms("cmake", "cc")("on the simulator", () => {
    test("its tests' runs, and ten seconds of made-up input, give the desktop's hashes", async () => {
      for (const { replay, hash } of outcomes) expect(await hashOn(runOnSimulator, cart, planOf(replay))).toBe(hash);
      expect(await hashOn(runOnSimulator, cart, TRIAL)).toBe(await hashOn(runHeadless, cart, TRIAL));
    }, 600_000);
  });

  describeWithChromium()("in the browser", () => {
    test("its tests' runs give the desktop's hashes", async () => {
      for (const { replay, hash } of outcomes) expect(await replayInBrowser(cart, replay)).toBe(hash);
    }, 300_000);
  });
});

test("one unit, one pixel or one tone in one frame changes the hash", async () => {
  const changes = [
    "",
    "o.x += 1 / 4200",
    "o.vy += 1 / 35840",
    "draw.pixel(239, 239, '#000008')",
    "playTone({ volume: 0.01, duration: 0.01 })",
  ];
  const hashes = new Set();
  for (const change of changes) {
    const script = `function Update(o) { o.x = o.vy = 0; if (time.frame === 2) { ${change} } }`;
    const cart = await buildCart(folderWith(oneScript(script, { x: 0, visible: true, gravity: 0 })));
    hashes.add(await hashOn(runHeadless, cart, { frames: 4, inputAt: trialInput }));
  }
  expect(hashes.size).toBe(changes.length);
});
