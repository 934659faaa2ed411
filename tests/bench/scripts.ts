// What 1,000 objects with a script cost, against the same function over plain objects in the same QuickJS.
import { dirname, join } from "node:path";
import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { DESKTOP_HEAP, Game } from "../../runtime/game.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import type { InputState } from "../../runtime/input.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { countedEngine, workDuring } from "../../tools/estimate/counters.ts";
import { playTrial } from "../../tools/fit/trial.ts";
import { buildSimulator, obtainQuickJs } from "../../tools/sim/build.ts";
import { simArguments } from "../../tools/sim/settings.ts";
import { orders } from "../../tools/sim/sim-host.ts";
import { parsePresses } from "../../tools/support/presses.ts";
import { folderWith, oneScene } from "../support/carts.js";
import { callgrind } from "./callgrind.ts";
import { type Figures, once } from "./row.ts";
import { timeOf } from "./timing.ts";

const COUNT = 1000;
const IN_A_ROW = 40;
/** One whole jump. */
const FRAMES = 60;
const SETTLING_FRAMES = 3;
const ROUNDS = 25;

const KEYS_AND_JUMP = `function Update(obj, dt) {
  obj.vx = 0;
  if (keys["ArrowLeft"]) obj.vx = -100;
  if (keys["ArrowRight"]) obj.vx = 100;
  if (keys["Space"] && obj.onGround) obj.vy = -200;
}`;

const BARE = `var keys = { ArrowLeft: false, ArrowRight: true, Space: true };
${KEYS_AND_JUMP}
var objects = Array.from({ length: ${COUNT} }, () => ({ x: 0, y: 0, vx: 0, vy: 0, onGround: false }));
function play(frames) {
  const list = objects, run = Update, count = list.length, dt = 1 / 60;
  while (frames--) for (let index = 0; index < count; index++) run(list[index], dt);
}`;

/** Bodies with gravity, in rows on long floors. */
function buildWalkers(count: number, script?: string): Promise<Uint8Array> {
  const objects: Record<string, object> = {};
  for (let n = 0; n < count; n++) {
    const [column, row] = [n % IN_A_ROW, Math.floor(n / IN_A_ROW)];
    objects[`floor${row}`] ??= { x: 0, y: row * 96 + 16, w: 6000, h: 16, static: true };
    objects[`walker${n}`] = { x: column * 32, y: row * 96, w: 16, h: 16, script: script && "walker.js" };
  }
  return buildCart(folderWith(oneScene({ objects }, script ? { "walker.js": script } : {})));
}

const scriptedCart = once(() => buildWalkers(COUNT, KEYS_AND_JUMP));
const runningAndJumping = (cart: Uint8Array): InputState => parsePresses("ArrowRight@1,Space@1", cart)(1);

interface Split {
  wholeFrame: Figures;
  /** The frame less the kernel's calls, which hold the physics of 1,000 bodies. */
  inVm: Figures;
}

const split = (whole: number, inVm: number, baseline: number): Split => ({
  wholeFrame: { ours: whole / FRAMES, baseline: baseline / FRAMES },
  inVm: { ours: inVm / FRAMES, baseline: baseline / FRAMES },
});

export const scriptsOnCanvas = once(async (): Promise<Split> => {
  const cart = await scriptedCart();
  const input = runningAndJumping(cart);
  const game = await loadGame(cart);
  const { exports } = game.kernel;
  let inKernel = 0;
  const timedCall = (op: number): number => {
    const start = performance.now();
    const kind = exports.call(op);
    inKernel += performance.now() - start;
    return kind;
  };
  Object.assign(game.kernel, { exports: { ...exports, call: timedCall } });
  const bare = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  bare.unwrapResult(bare.evalCode(BARE)).dispose();
  const [play, one] = [bare.getProp(bare.global, "play"), bare.newNumber(1)];
  // Each frame of the jump keeps its own best time, since a whole jump seldom goes undisturbed.
  const [whole, inVm, plain] = [0, 1, 2].map(() => new Float64Array(FRAMES).fill(Infinity));
  const keep = (best: Float64Array, frame: number, time: number) => best.set([Math.min(best[frame], time)], frame);
  for (let round = 0; round < ROUNDS; round++) {
    game.guard(() => {
      for (let frame = 0; frame < FRAMES; frame++) {
        inKernel = 0;
        const time = timeOf(() => game.step(input));
        keep(whole, frame, time);
        keep(inVm, frame, time - inKernel);
      }
    });
    for (let frame = 0; frame < FRAMES; frame++)
      keep(
        plain,
        frame,
        timeOf(() => bare.unwrapResult(bare.callFunction(play, bare.undefined, one))),
      );
  }
  const total = (best: Float64Array): number => best.reduce((sum, time) => sum + time);
  return split(total(whole), total(inVm), total(plain));
});

export const scriptsOnSimulator = once(async (): Promise<Split> => {
  const cart = await scriptedCart();
  const input = runningAndJumping(cart);
  const simulator = [await buildSimulator(), ...simArguments(DESKTOP_HEAP, { mode: "cart", seed: 0, board: "" })];
  const qjs = join(dirname((await obtainQuickJs()).include), "../bin/qjs");
  const plan = { cart, inputAt: () => input, wantsPixels: () => false, onPixels() {} };
  const [few, more] = [SETTLING_FRAMES, SETTLING_FRAMES + FRAMES].map((frames) => {
    const ours = callgrind(simulator, Buffer.concat([...orders({ ...plan, frames })]));
    const bare = callgrind([qjs, "-e", `${BARE} play(${frames})`]);
    return { whole: ours.inside("cw_game_step"), kernel: ours.inside("cw_kernel_call"), bare: bare.total };
  });
  const whole = more.whole - few.whole;
  return split(whole, whole - (more.kernel - few.kernel), more.bare - few.bare);
});

/** The VM's counted work in a frame. */
async function workInVm(cart: Uint8Array): Promise<number> {
  const game = await Game.load(countedEngine(), cart);
  const input = runningAndJumping(cart);
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) game.step(input);
  const { quickjs } = workDuring(game, () => {
    for (let frame = 0; frame < FRAMES; frame++) game.step(input);
  });
  return Math.round(quickjs / FRAMES);
}

export const scriptsCounted = async (): Promise<number> => workInVm(await scriptedCart());

export const withoutScripts = async (): Promise<Figures> => ({
  ours: await workInVm(await buildWalkers(COUNT)),
  baseline: await workInVm(await buildWalkers(0)),
});

/** In KB, as `check` prints it. */
export const basicsHeap = async (): Promise<number> =>
  (await playTrial(await buildCart(packagePath("scripts-examples/basics")))).sandbox.heap.peak / 1024;
