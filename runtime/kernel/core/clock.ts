// Game time. A frame is always 1/60 s; the time scale says how much of that the game's objects live through.

import { FRAME_RATE, UNIT } from "../../abi/generated/kernel";
import { reserveRecord, shared } from "../base/memory";
import { entityAt } from "./objects";

@unmanaged
class Clock {
  /** In frames times `UNIT`. */
  elapsed: i64;
  /** The first is 1. */
  frame: i32;
  /** In `UNIT`s; 0 is paused. */
  scale: i32;
}

export let clock = changetype<Clock>(0);

export function layoutClock(): void {
  clock = reserveRecord<Clock>();
}

export function setTimeScale(scale: i32): void {
  clock.scale = scale;
  shared.timeScale = scale;
}

export function tick(): void {
  shared.frame = ++clock.frame;
  clock.elapsed += clock.scale;
}

export function secondsElapsed(): f64 {
  return f64(clock.elapsed) / (UNIT * FRAME_RATE);
}

/** How much of this frame passes for an object, in `UNIT`s. */
export function timeScaleOf(slot: i32): i32 {
  return clock.scale == 0 && entityAt(slot).runWhenPaused ? UNIT : clock.scale;
}
