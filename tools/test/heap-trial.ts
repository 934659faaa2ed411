// Plays a recorded run in the script heap that a board gives the cart.
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import { type Replay, replayedInput } from "../../runtime/replay/replay.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { Board } from "../boards/board.ts";
import { heapOnBoard } from "../fit/fit.ts";

export interface HeapTrial {
  heap: number;
  peak: number;
  failure?: string;
}

export async function heapTrial(cart: Uint8Array, replay: Replay, board: Board): Promise<HeapTrial> {
  const heap = await heapOnBoard(cart, board);
  try {
    const game = await loadGame(cart, { ...replay, heap });
    runWhile(
      game,
      () => game.frame < replay.frames,
      () => game.step(replayedInput(replay, game.frame + 1)),
    );
    return { heap, peak: game.sandbox.heap.peak };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { heap, peak: heap, failure: error.message };
  }
}
