// Where a frame's time goes on this computer, by engine phase and by script.
import { callNumbers } from "../../../runtime/abi/index.ts";
import { PHASES } from "../../../runtime/abi/topics/host.ts";
import type { Game } from "../../../runtime/game.ts";

/** Each stage runs from the kernel phase named here up to the next stage's. The last two stages are the host's. */
const STAGE_STARTS = {
  "Input, timers": "begin",
  Update: "update",
  "Physics, tweens": "effects",
  LateUpdate: "lateUpdate",
  "Camera, UI": "camera",
  Draw: "draw",
} as const;

export const STAGES = [...Object.keys(STAGE_STARTS), "Pixels", "Sound"];
const [PHYSICS, PIXELS, SOUND] = ["Physics, tweens", "Pixels", "Sound"].map((name) => STAGES.indexOf(name));
const STAGE_OF = PHASES.map((_, phase) =>
  Object.values(STAGE_STARTS).findLastIndex((start) => PHASES.indexOf(start) <= phase),
);

/** Milliseconds: for each of `STAGES`, and in the hooks of each script, by its number. */
export interface FrameTimes {
  stages: number[];
  scripts: number[];
}

export class Profiler {
  private times: FrameTimes | undefined;
  private stageAt = 0;
  private script = 0;
  private scriptAt = 0;

  /** The kernel runs from one event to the next in a single call, whose time goes to physics if it passed through that. */
  attach({ kernel, exchange }: Game): void {
    const { call, render, mix } = kernel.exports;
    const next = (op: number): number => {
      if (op !== callNumbers.next || !this.times) return call(op);
      const from = STAGE_OF[exchange.phase];
      this.charge(from);
      const kind = call(op);
      const to = STAGE_OF[exchange.phase];
      this.charge(from <= PHYSICS && to >= PHYSICS ? PHYSICS : to < from ? from : Math.max(from, to - 1));
      return kind;
    };
    const timed = <Work extends (...values: number[]) => unknown>(stage: number, work: Work): Work =>
      ((...values) => {
        this.stageAt = performance.now();
        const value = work(...values);
        this.charge(stage);
        return value;
      }) as Work;
    kernel.exports = { ...kernel.exports, call: next, render: timed(PIXELS, render), mix: timed(SOUND, mix) };
  }

  private charge(stage: number): void {
    if (!this.times) return;
    const now = performance.now();
    this.times.stages[stage] += now - this.stageAt;
    this.stageAt = now;
  }

  /** Notes that a script's hook runs from now on, or with 0 that none does. Returns the one that did. */
  enter(script: number): number {
    const outer = this.script;
    this.script = script;
    if (!this.times) return outer;
    const now = performance.now();
    if (outer) this.times.scripts[outer] = (this.times.scripts[outer] ?? 0) + now - this.scriptAt;
    this.scriptAt = now;
    return outer;
  }

  measure(frame: () => void): FrameTimes {
    const times = { stages: STAGES.map(() => 0), scripts: [] };
    this.times = times;
    this.script = 0;
    this.stageAt = performance.now();
    try {
      frame();
    } finally {
      this.times = undefined;
    }
    return times;
  }
}
