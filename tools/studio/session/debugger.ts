// A debugger that steps forwards and backwards. The game never really stops inside a frame. It stays at the end of the
// frame before, and the frame being debugged is replayed: once to record its statements, and once more for each place
// at which variables are read.
import { ProbeFlag } from "../protocol.ts";
import type { Timeline } from "./timeline.ts";
import { MOST_STEPS, recording, type Step, stopsAt } from "./tracer.ts";

export type Move = "continue" | "over" | "in" | "out" | "back";

export interface Call {
  name: string;
  place: string;
  variables: Record<string, unknown>;
}

export interface Pause {
  frame: number;
  /** Which of the frame's statements is about to run, from 1. */
  step: number;
  steps: number;
  /** The frame has more statements than were recorded. */
  isCutShort: boolean;
  /** The innermost first. */
  calls: Call[];
}

export class Debugger {
  /** Undefined while the game is not stopped in a frame. */
  pause: Pause | undefined;
  private steps: Step[] = [];
  private at = 0;

  constructor(private readonly timeline: Timeline) {}

  /** Records the frame after the one at which the game stands. */
  private async record(): Promise<void> {
    this.steps = [];
    await this.timeline.rehearse(recording(this.steps));
  }

  /** Returns false, and leaves the frame, if there is no such step. */
  private async goTo(index: number): Promise<boolean> {
    const { steps, timeline } = this;
    this.pause = undefined;
    if (!steps[index]) return false;
    const stack: number[] = [];
    for (let step = index; step >= 0; step = steps[step].caller) stack.push(step);
    let count = 0;
    const held = await timeline.rehearse(() => stack.includes(count++));
    const calls = stack.map((step, depth) => ({
      ...(held.at(-1 - depth) ?? { name: "", variables: {} }),
      place: steps[step].place,
    }));
    this.at = index;
    this.pause = {
      frame: timeline.frame + 1,
      step: index + 1,
      steps: steps.length,
      isCutShort: steps.length >= MOST_STEPS,
      calls,
    };
    return true;
  }

  /** A line with several statements stops only at its first. */
  private nextBreak(breakpoints: ReadonlySet<string>, after: number): number {
    return this.steps.findIndex(({ place, flags, depth }, index) => {
      if (index <= after || !stopsAt(breakpoints, place, flags)) return false;
      const before = this.steps.findLast((other, earlier) => earlier < index && other.depth <= depth);
      return !!flags || before?.place !== place;
    });
  }

  /** Stops at the next frame's first breakpoint or, without `breakpoints`, at its last statement. */
  async enter(breakpoints?: ReadonlySet<string>): Promise<boolean> {
    await this.record();
    return this.goTo(breakpoints ? this.nextBreak(breakpoints, -1) : this.steps.length - 1);
  }

  /** Stops at the first statement of the next frame. */
  async enterAtStart(): Promise<boolean> {
    await this.record();
    return this.goTo(0);
  }

  /** Returns false if that leads out of the frame. */
  move(move: Move, breakpoints: ReadonlySet<string>): Promise<boolean> {
    const { steps, at } = this;
    const { depth } = steps[at];
    if (move === "back") return this.goTo(steps.findLastIndex((step, index) => index < at && step.depth <= depth));
    const arrives = {
      continue: () => false,
      in: () => true,
      over: (step: Step) => step.depth <= depth,
      out: (step: Step) => step.depth < depth || (!step.depth && !!(step.flags & ProbeFlag.entry)),
    }[move];
    const found = [steps.findIndex((step, index) => index > at && arrives(step)), this.nextBreak(breakpoints, at)];
    return this.goTo(Math.min(...found.filter((index) => index >= 0)));
  }
}
