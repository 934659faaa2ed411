// Promises for async functions to await. Each resolves at the end of a frame, but not while the object that is waiting
// is paused, and never once it is destroyed.
import { Call, SharedWord } from "../../runtime/abi/generated/api.ts";
import { kernel, shared } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { runAs } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";
import { currentOwner, waitFor } from "./task.ts";

/** A promise that is kept after `seconds` of game time: `await wait(0.5)`. */
export function wait(seconds: number): Promise<void> {
  const owner = currentOwner();
  const start = shared[SharedWord.frame];
  let left = kernel(Call.wait, seconds);
  return waitFor(owner, () => {
    if (shared[SharedWord.frame] > start)
      left -= shared[SharedWord.timeScale] || (owner._row ? kernel(Call.stepLength) : 0);
    return left <= 0;
  });
}

/** A promise that is kept in the next frame. */
export function nextFrame(): Promise<void> {
  const start = shared[SharedWord.frame];
  return waitFor(currentOwner(), () => shared[SharedWord.frame] > start);
}

/** A promise that is kept in the first frame at whose end `condition()` is true, which may be this one. */
export function waitUntil(condition: () => unknown): Promise<void> {
  if (typeof condition !== "function") kernel(Call.waitUntil);
  const owner = currentOwner();
  const slot = owner._row ? slotOf(owner as GameObject) : 0;
  const context = shared[SharedWord.hook];
  return waitFor(owner, () => runAs(slot, context, condition));
}
