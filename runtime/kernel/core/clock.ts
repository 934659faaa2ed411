// Game time. A frame is always 1/60 s; the time scale says how much of that the game's objects live through.
// The game steps once in each frame, or, at half rate, in odd frames only and by twice as much.

import { FRAME_RATE, UNIT } from "../../abi/generated/kernel";
import { cart, reserveRecord, shared } from "../base/memory";
import { entityAt } from "./objects";

@unmanaged
class Clock {
  /** In frames times `UNIT`. */
  elapsed: i64;
  /** The first is 1. */
  frame: i32;
  /** The game time of a step, in frames times `UNIT`; 0 is paused. */
  scale: i32;
}

export let clock = changetype<Clock>(0);

export function layoutClock(): void {
  clock = reserveRecord<Clock>();
}

export function framesAStep(): i32 {
  return cart.halfRate ? 2 : 1;
}

export function setTimeScale(scale: i32): void {
  clock.scale = scale * framesAStep();
  shared.timeScale = clock.scale;
}

/** Passes over the next frame if the game takes no step in it, and says whether it did. */
export function skipFrame(): bool {
  if (!(clock.frame & 1) || !cart.halfRate) return false;
  clock.frame++;
  return true;
}

/** Scripts count steps, so that `time.frame % 2` alternates at either rate. */
export function tick(): void {
  shared.frame = ++clock.frame;
  if (cart.halfRate) shared.frame = (clock.frame + 1) >> 1;
  clock.elapsed += clock.scale;
}

export function secondsElapsed(): f64 {
  return f64(clock.elapsed) / (UNIT * FRAME_RATE);
}

/** How much of this frame passes for an object, in `UNIT`s. */
export function timeScaleOf(slot: i32): i32 {
  return clock.scale == 0 && entityAt(slot).runWhenPaused ? UNIT * framesAStep() : clock.scale;
}
