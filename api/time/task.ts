// One call of an async function, which belongs to the object whose hook started it. The builder has the function tell
// its task each time that it stops and goes on: see tools/build/scripts/split/print-async.ts.
import { EntityMask, EntityWord, SharedWord } from "../../runtime/abi/generated/api.ts";
import { noteThrow } from "../core/blame.ts";
import { afterFrame } from "../core/frame.ts";
import { shared } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { isLoadingModules, sceneListeners } from "../core/scene-change.ts";
import { currentObject } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";

/** What a task or a wait ends with: an object, or a stand-in for the scene or the whole run. */
export type Owner = GameObject | { destroyed: boolean; _row?: undefined };

interface Wait {
  owner: Owner;
  /** Asked at the end of each frame in which the owner is not paused. */
  isOver(): unknown;
  end(): void;
}

const wholeRun: Owner = { destroyed: false };
let scene = { destroyed: false };
let waits: Wait[] = [];
/** The task whose function is running, unless that has yet to reach its first `await`. */
let running: Task | undefined;

sceneListeners.push(() => {
  scene.destroyed = true;
  scene = { destroyed: false };
});

/** As with a timer, what a destroyed object starts belongs to the scene. */
export function currentOwner(): Owner {
  const obj = currentObject();
  if (running && (!obj || obj === running.owner)) return running.owner;
  return obj && !obj.destroyed ? obj : isLoadingModules ? wholeRun : scene;
}

const isPaused = ({ _row }: Owner): boolean => !!_row && !(_row[EntityWord.running] & EntityMask.running);

function endWaits(): void {
  const earlier = waits;
  waits = [];
  const going = earlier.filter(({ owner, isOver, end }) => {
    if (owner.destroyed) return false;
    if (isPaused(owner) || !isOver()) return true;
    end();
    return false;
  });
  waits = going.concat(waits);
  afterFrame.run = waits.length ? endWaits : undefined;
}

export function waitFor(owner: Owner, isOver: Wait["isOver"]): Promise<void> {
  afterFrame.run = endWaits;
  return new Promise((end) => waits.push({ owner, isOver, end }));
}

class Task {
  readonly owner: Owner;
  /** What the last `await` gave. */
  value: unknown;
  /** What to await before going on, when `resume` says so. */
  gate: Promise<void> | undefined;
  private readonly context: number;
  private isSuspended: boolean;
  /** Its owner was already paused when it stopped, as with a function that pauses the game until a dialog closes. */
  private ignoresPause: boolean;
  /** What was running when it was last entered, until it leaves again. */
  private outer: [Task | undefined, slot: number, context: number] | undefined;

  constructor() {
    this.owner = currentOwner();
    this.context = shared[SharedWord.hook];
    this.isSuspended = this.ignoresPause = false;
  }

  private enter(): void {
    this.outer = [running, shared[SharedWord.current], shared[SharedWord.hook]];
    running = this;
    shared[SharedWord.current] = this.owner._row ? slotOf(this.owner as GameObject) : 0;
    shared[SharedWord.hook] = this.context;
  }

  /** Call it before an `await`, and at the end. Returns the value. */
  leave<Value>(value: Value): Value {
    if (this.outer) [running, shared[SharedWord.current], shared[SharedWord.hook]] = this.outer;
    this.outer = undefined;
    this.isSuspended = true;
    this.ignoresPause = !shared[SharedWord.timeScale] && !!(this.owner as GameObject).active;
    return value;
  }

  /** Call it after an `await`. Returns true if the function must first await `gate`, which never opens if its owner is gone. */
  resume(value?: unknown): boolean {
    if (!this.isSuspended) return false;
    const { owner } = this;
    const isHeld = (owner._row && owner.destroyed) || (isPaused(owner) && !this.ignoresPause);
    this.isSuspended = false;
    this.value = value;
    if (!isHeld) this.enter();
    else {
      this.gate = waitFor(owner, () => true);
      // This reaction comes just before the function's own.
      this.gate.then(() => this.enter());
    }
    return isHeld;
  }

  /** Call it with what the function throws. Returns that. */
  fail(error: unknown): unknown {
    return noteThrow(error);
  }
}

export const $task = (): Task => new Task();
