// A profiler for a cart's own functions. QuickJS's interrupt handler is made to run at every call and jump, and each
// time, the work counted since the last is charged to the functions on the stack.
import { setImmediate } from "node:timers/promises";
import type { Chunk } from "../../runtime/abi/topics/host.ts";
import type { View } from "../../runtime/abi/view.ts";
import { Game } from "../../runtime/game.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import { UserError } from "../../runtime/user-error.ts";
import {
  JSContext,
  JSFunctionBytecode,
  JSObject,
  JSRuntime,
  JSStackFrame,
  JSString,
  WRITTEN_FUNCTIONS,
} from "../../runtime/vm/layouts.ts";
import { Tag } from "../../runtime/vm/quickjs.ts";
import type { Board } from "../boards/board.ts";
import { heapOnBoard } from "../fit/ram.ts";
import type { Trial } from "../fit/trial.ts";
import { countedEngine, workTotals } from "./counters.ts";
import { speedOf } from "./frame-rate.ts";
import { INSTRUCTIONS_A_UNIT } from "./frame-work.ts";

/** How many calls and jumps QuickJS normally lets pass between two questions. */
const USUAL_INTERVAL = 10_000;
/** The counted work of asking, which a device does not do. */
const ASKING = 20;
/** The studio's server has a turn this often. */
const SLICE_MS = 30;

/** Milliseconds on the board. A function includes those written inside it. */
export interface FunctionCost {
  name: string;
  file: string;
  line: number;
  /** In a mean frame: in itself and the API; and with the cart's other functions that it calls. */
  own: number;
  total: number;
  /** Its `total` in its dearest frame. */
  worst: number;
}

/** A class's constructor is in a piece with no name, which starts where the class does. */
function nameOf({ name, mappings: [first], sources }: View<typeof Chunk>): string {
  if (name || !first) return name;
  const start = sources[first.source]?.text.split("\n")[first.line - 1] ?? "";
  const [, className] = /\bclass\s+([\w$]+)/.exec(start) ?? [];
  return className ? `new ${className}` : "unnamed code";
}

/** Calls `visit` with the chunk of each function on the stack that has places in the cart's files, innermost first. */
function walkStack({ sandbox }: Game, visit: (chunk: number) => void): () => void {
  const { words, runtime } = sandbox;
  const bytes = new Uint8Array(words.buffer);
  const at = (address: number): number => words[address >> 2];
  return () => {
    for (let frame = at(runtime + JSRuntime.stackFrame); frame; frame = at(frame + JSStackFrame.caller)) {
      const callee = at(frame + JSStackFrame.callee);
      if (at(frame + JSStackFrame.callee + 4) !== Tag.object) continue;
      if (!WRITTEN_FUNCTIONS.includes(at(callee + JSObject.flags) >>> 16)) continue;
      const atom = at(at(callee + JSObject.bytecode) + JSFunctionBytecode.fileName);
      const fileName = at(at(runtime + JSRuntime.atoms) + 4 * atom);
      // "#12", or "#" for the API.
      const length = at(fileName + JSString.length);
      if (length < 2 || bytes[fileName + JSString.characters] !== 0x23) continue;
      let chunk = 0;
      for (let i = 1; i < length; i++) chunk = chunk * 10 + bytes[fileName + JSString.characters + i] - 0x30;
      visit(chunk);
    }
  };
}

/** Dearest first, over the trial's frames after the first. */
export async function profileOnTrial(
  cart: Uint8Array,
  board: Board,
  trial: Trial,
  signal?: AbortSignal,
): Promise<FunctionCost[]> {
  const game = await Game.load(countedEngine(), cart, {
    board: board.name,
    ...trial,
    heap: await heapOnBoard(cart, board),
  });
  const { pieces } = game;
  if (!pieces) throw new UserError("this cart was built by an older Cartwheel: build it again to profile it");
  const { module, words, context } = game.sandbox;
  const costs = game.cart.chunks.map((chunk) => ({
    cost: { name: nameOf(chunk), file: chunk.file, line: chunk.mappings[0]?.line ?? 0, own: 0, total: 0, worst: 0 },
    isOwn: chunk.mappings.length > 0,
    /** This frame's work, in QuickJS and in the kernel. */
    own: [0, 0],
    total: [0, 0],
    lastAsked: 0,
  }));
  const totals = workTotals(game);
  let [asked, scripts, kernel, frameScripts, frameKernel, isInnermost] = [0, 0, 0, 0, 0, true];

  const charge = walkStack(game, (chunk) => {
    const entry = costs[chunk];
    // A recursive function is on the stack more than once.
    if (!entry?.isOwn || entry.lastAsked === asked) return;
    entry.lastAsked = asked;
    entry.total[0] += scripts;
    entry.total[1] += kernel;
    if (!isInnermost) return;
    entry.own[0] += scripts;
    entry.own[1] += kernel;
    isInnermost = false;
  });
  const { shouldInterrupt } = module.callbacks;
  const onAsked = (): number => {
    scripts = Math.max(0, totals.takeQuickjs() - ASKING);
    kernel = totals.takeKernel();
    asked++;
    // Freeing the unused built-ins is no fault of the function that happens to be running.
    if (!pieces.isTrimming) {
      frameScripts += scripts;
      frameKernel += kernel;
      isInnermost = true;
      charge();
    }
    words[(context + JSContext.interruptCounter) >> 2] = 1;
    return asked % USUAL_INTERVAL ? 0 : shouldInterrupt();
  };

  const { scriptsMs, kernelMs } = speedOf(board);
  const frames = Math.max(trial.frames, 2);
  function countFrame(): void {
    totals.takeQuickjs();
    totals.takeKernel();
    frameScripts = frameKernel = 0;
    game.step(trial.inputAt(game.frame + 1));
    const scriptUnitMs = frameScripts && scriptsMs(frameScripts * INSTRUCTIONS_A_UNIT.scripts) / frameScripts;
    const kernelUnitMs = frameKernel && kernelMs(frameKernel * INSTRUCTIONS_A_UNIT.step) / frameKernel;
    const drain = (work: number[]): number => {
      const ms = work[0] * scriptUnitMs + work[1] * kernelUnitMs;
      work.fill(0);
      return ms;
    };
    for (const { cost, own, total } of costs) {
      const ms = drain(total);
      cost.own += drain(own) / (frames - 1);
      cost.total += ms / (frames - 1);
      cost.worst = Math.max(cost.worst, ms);
    }
  }

  game.step(trial.inputAt(1));
  module.callbacks = { ...module.callbacks, shouldInterrupt: onAsked };
  words[(context + JSContext.interruptCounter) >> 2] = 1;
  while (game.frame < frames) {
    const end = performance.now() + SLICE_MS;
    runWhile(game, () => game.frame < frames && performance.now() < end, countFrame);
    await setImmediate(undefined, { signal });
  }
  return costs.flatMap(({ cost }) => (cost.total ? [cost] : [])).sort((a, b) => b.own - a.own);
}
