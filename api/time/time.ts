import { Abi, Call, SharedWord } from "../../runtime/abi/generated/api.ts";
import { kernel, shared } from "../core/kernel.ts";

/** The game's clock, which moves by exactly 1/60 s a frame, or 1/30 s with `stepRate: 30`. */
export const time = {
  /** The first frame is 1. It counts on during a pause. */
  get frame(): number {
    return shared[SharedWord.frame];
  },
  /** Seconds of game time, which `scale` stretches and stops. */
  get now(): number {
    return kernel(Call.timeNow);
  },
  /** 1 is normal speed and 0.5 slow motion. 0 pauses all but UI and `runWhenPaused` objects. */
  get scale(): number {
    return shared[SharedWord.timeScale] / kernel(Call.stepLength);
  },
  set scale(value: number) {
    kernel(Call.timeScale, value);
  },
};

/** `performance.now()` is the milliseconds that the frames so far stand for, paused or not. */
export const performance = {
  now: (): number => (shared[SharedWord.frame] * (kernel(Call.stepLength) / Abi.UNIT) * 1000) / Abi.FRAME_RATE,
};

/** There is no calendar: the date is `performance.now()` in whole milliseconds, so that a run can be repeated. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: the VM is made without its own
export class Date {
  private readonly milliseconds: number;

  constructor(milliseconds: number = Date.now()) {
    this.milliseconds = milliseconds;
  }

  static now(): number {
    return Math.floor(performance.now());
  }

  getTime(): number {
    return this.milliseconds;
  }

  valueOf(): number {
    return this.milliseconds;
  }
}
