import { FRAME_RATE } from "../abi/units.ts";

const STEP_MS = 1000 / FRAME_RATE;
/** The most steps run at once: enough for a 10 Hz display. After a longer stall, the game skips the lost time. */
const MOST_STEPS = 8;
/** A 60 Hz display's ticks jitter round the step: without some slack they would run 0 and 2 steps by turns. */
const SLACK_MS = 2;

/** Turns a host's clock into whole steps, so that the game is the same at any refresh rate. */
export class Pacer {
  private nextAt: number | undefined;

  /** How many steps to run now, in milliseconds on any steady clock. */
  stepsDue(now: number): number {
    this.nextAt ??= now;
    const due = Math.max(0, Math.floor((now + SLACK_MS - this.nextAt) / STEP_MS) + 1);
    this.nextAt = due > MOST_STEPS ? now + STEP_MS : this.nextAt + due * STEP_MS;
    return due > MOST_STEPS ? 1 : due;
  }

  /** Milliseconds until the next step. */
  wait(now: number): number {
    return Math.max(0, (this.nextAt ?? now) - now);
  }
}
