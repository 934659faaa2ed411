// Plays a cart with no window, as fast as it will go.
import type { Game } from "../../game.ts";
import type { RunHost, RunPlan, RunResult } from "../../run-plan.ts";
import { loadGame } from "./engine.ts";

/** Frames share one watchdog for this long, which is small beside its limit. */
const BATCH_SECONDS = 0.05;

/** Runs one frame, and hands on the pixels and samples that the plan wants. */
export function runFrame(game: Game, plan: RunPlan): void {
  game.step(plan.inputAt(game.frame + 1));
  const wantsPixels = plan.wantsPixels(game.frame);
  const pixels = plan.hash || wantsPixels ? game.render() : undefined;
  const samples = plan.hash || plan.onSamples ? game.mix() : undefined;
  if (plan.hash && pixels && samples) game.addToHash(pixels, samples);
  if (wantsPixels && pixels) plan.onPixels(pixels, game.frame);
  if (samples) plan.onSamples?.(samples);
}

/** `betweenBatches` is not under the watchdog. */
export function runWhile(game: Game, goesOn: () => boolean, step: () => void, betweenBatches?: () => void): void {
  while (goesOn()) {
    const until = process.uptime() + BATCH_SECONDS;
    game.guard(() => {
      do step();
      while (process.uptime() < until && goesOn());
    });
    betweenBatches?.();
  }
}

function runFrames(game: Game, plan: RunPlan, betweenBatches?: () => void): void {
  runWhile(
    game,
    () => game.frame < plan.frames,
    () => runFrame(game, plan),
    betweenBatches,
  );
}

export const resultOf = (game: Game, plan: RunPlan): RunResult => ({
  hash: plan.hash ? game.hash : undefined,
  droppedLines: game.host.droppedLines,
});

export const runHeadless: RunHost = async (plan) => {
  // Printing may wait for a slow reader, which is no fault of the cart's.
  const held: (() => void)[] = [];
  const later = (listener?: (text: string) => void) => (text: string) => void held.push(() => listener?.(text));
  const release = (): void => {
    for (const tell of held.splice(0)) tell();
  };
  try {
    const game = await loadGame(plan.cart, { ...plan, onLog: later(plan.onLog), onWarning: later(plan.onWarning) });
    runFrames(game, plan, release);
    return resultOf(game, plan);
  } finally {
    release();
  }
};
