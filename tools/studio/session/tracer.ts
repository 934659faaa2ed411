// Answers the probes that server/instrument.ts puts in scripts. All of its state is outside the game's memory, so a
// traced frame has the same result as any other.

import { Tag, VALUE_SIZE } from "../../../runtime/vm/quickjs.ts";
import type { Sandbox } from "../../../runtime/vm/sandbox.ts";
import { ProbeFlag } from "../protocol.ts";

/** One statement, as it was about to run. */
export interface Step {
  /** "file:line". */
  place: string;
  flags: number;
  /** The index of the step that its caller is at, or -1, and how many such callers there are. */
  caller: number;
  depth: number;
}

/** Given each probe in turn. Answers whether to read the variables there. */
export type Listener = (place: string, flags: number, sandbox: Sandbox) => boolean;

/** A frame's statements past this many are run but not recorded. */
export const MOST_STEPS = 200_000;

export class Tracer {
  private listener: Listener | undefined;
  /** By the address of its string, which no other takes within a frame. */
  private readonly places = new Map<number, string>();

  constructor(sandbox: Sandbox) {
    const { words } = sandbox;
    sandbox.defineFunction("$probe", (count, values) => {
      if (!this.listener || count < 2) return 0;
      const address = words[values >> 2];
      const place = this.places.get(address) ?? sandbox.textOf(values);
      this.places.set(address, place);
      return this.listener(place, words[(values + VALUE_SIZE) >> 2], sandbox)
        ? sandbox.newImmediate(Tag.boolean, 1)
        : 0;
    });
  }

  listen(listener: Listener | undefined): void {
    this.listener = listener;
    this.places.clear();
  }
}

/** Adds each statement to `steps`. Its callers are those of QuickJS's frames in which a probe has run. */
export function recording(steps: Step[]): Listener {
  let calls: { level: number; callee: number; step: number }[] = [];
  return (place, flags, sandbox) => {
    if (steps.length >= MOST_STEPS) return false;
    // The last is the probe's own.
    const callees = sandbox.callStack().slice(0, -1);
    const level = callees.length - 1;
    calls = calls.filter((call) => call.level < level && callees[call.level] === call.callee);
    steps.push({ place, flags, caller: calls.at(-1)?.step ?? -1, depth: calls.length });
    calls.push({ level, callee: callees[level], step: steps.length - 1 });
    return false;
  };
}

export const stopsAt = (breakpoints: ReadonlySet<string>, place: string, flags: number): boolean =>
  !!(flags & ProbeFlag.stops) || breakpoints.has(place);
