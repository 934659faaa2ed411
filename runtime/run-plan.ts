// What to play and what to report: the description of a run that every host accepts.
import type { GameOptions } from "./game.ts";
import type { InputState } from "./input.ts";

/** A run, as any host can carry it out. */
export interface RunPlan extends GameOptions {
  cart: Uint8Array;
  frames: number;
  /** Asked once for each frame, in order. The first frame is 1. A host with a player passes what the player holds. */
  inputAt(frame: number, live?: InputState): InputState;
  hash: boolean;
  /** Pixels and samples are made only if these or the hash ask for them. Their buffers are reused after the call. */
  wantsPixels(frame: number): boolean;
  onPixels(pixels: Uint16Array, frame: number): void;
  onSamples?(samples: Int16Array): void;
}

export interface RunResult {
  /** 16 hex digits, if the plan asked for it. */
  hash?: string;
  droppedLines: number;
}

/** Throws a `UserError` if the cart fails. */
export type RunHost = (plan: RunPlan) => Promise<RunResult>;
