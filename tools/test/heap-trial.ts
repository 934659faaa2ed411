// Plays a recorded run in the script heap that a board gives the cart.
import { type Replay, replayedInput } from "../../runtime/replay/replay.ts";
import type { Board } from "../boards/board.ts";
import { heapOnBoard } from "../fit/ram.ts";
import { attemptTrial } from "../fit/trial.ts";

export interface HeapTrial {
  heap: number;
  /** Unknown if the run failed. */
  peak?: number;
  failure?: string;
}

export async function heapTrial(cart: Uint8Array, replay: Replay, board: Board): Promise<HeapTrial> {
  const heap = await heapOnBoard(cart, board);
  const inputAt = (frame: number) => replayedInput(replay, frame);
  const { game, failure } = await attemptTrial(cart, { ...replay, heap, inputAt, inputName: "the test" });
  return failure ? { heap, failure: failure.message } : { heap, peak: game.sandbox.heap.peak };
}
