// The counted engine is the kernel and QuickJS with instructions added that total the work they do.
import type { Engine, Game } from "../../runtime/game.ts";
import { engineBytes, nodeEngine } from "../../runtime/hosts/canvas/engine.ts";
import { addCounting } from "./count-work.ts";

/** Where each total lies in the memory that they share, of which QuickJS leaves the first kilobyte unused. */
const COUNTER_ADDRESS = { kernel: 16, quickjs: 24 };
type Counted = keyof typeof COUNTER_ADDRESS;

let engine: Engine | undefined;

export function countedEngine(): Engine {
  const compile = (part: Counted): WebAssembly.Module =>
    new WebAssembly.Module(addCounting(engineBytes()[part], COUNTER_ADDRESS[part]));
  engine ??= { ...nodeEngine(), kernel: compile("kernel"), quickjs: compile("quickjs") };
  return engine;
}

/** The work that each part of a game on the counted engine does during `action`. */
export function workDuring(game: Game, action: () => void): Record<Counted, number> {
  const totals = new BigUint64Array(game.sandbox.words.buffer);
  const [kernel, quickjs] = [COUNTER_ADDRESS.kernel / 8, COUNTER_ADDRESS.quickjs / 8];
  totals[kernel] = totals[quickjs] = 0n;
  action();
  return { kernel: Number(totals[kernel]), quickjs: Number(totals[quickjs]) };
}

/** For work that is read too often for `workDuring`. Each function gives what was done since it was last called. */
export function workTotals({ sandbox: { words } }: Game): { takeKernel(): number; takeQuickjs(): number } {
  const taker = (address: number) => (): number => {
    const work = words[address >> 2] >>> 0;
    words[address >> 2] = 0;
    return work;
  };
  return { takeKernel: taker(COUNTER_ADDRESS.kernel), takeQuickjs: taker(COUNTER_ADDRESS.quickjs) };
}
