// The frame loop: the host's one call into the VM.
import { Abi, Call, EntityMask, EntityWord, GameEvent, Hook, SharedWord } from "../../runtime/abi/generated/api.ts";
import { events, kernel, shared } from "./kernel.ts";
import { callHook, objectAt, objects } from "./scripts.ts";
import type { GameObject, ScriptFunction, ScriptInstance } from "./types.ts";

/** A hook is a piece, which is given its instance, or else a function. QuickJS reads a field faster than an element. */
type Runner = {
  row: Int32Array;
  slot: number;
  run: ScriptFunction | number;
  obj: GameObject;
  instance?: ScriptInstance;
};

/** The `Update` and `LateUpdate` hooks of started objects, in the order that they run. */
export const runners: Record<number, Runner[]> = { [Hook.Update]: [], [Hook.LateUpdate]: [] };
let someReleased = false;

events[GameEvent.create] = objectAt;

export function addRunners(obj: GameObject, slot: number): void {
  for (let index = 0; index < obj._scripts.length; index++) {
    const instance = obj._scripts[index];
    for (let hook = Hook.Update; hook <= Hook.LateUpdate; hook++) {
      const run = instance[hook];
      if (run) runners[hook].push({ row: obj._row, slot, run, obj, instance: typeof run === "number" && instance });
    }
  }
}

events[GameEvent.start] = (slot) => {
  const obj = objectAt(slot);
  addRunners(obj, slot);
  callHook(obj, Hook.Start);
};

events[GameEvent.hook] = (hook) => {
  // Each object would pay for an iterator, and for the check that goes with every use of a `let` or `const`.
  var words = shared;
  var list = runners[hook];
  var count = list.length;
  var index = 0;
  var pieces = $pieces;
  var runner: Runner;
  var run: Runner["run"];
  var dt = (words[SharedWord.timeScale] || kernel(Call.stepLength)) / (Abi.UNIT * Abi.FRAME_RATE);
  words[SharedWord.hook] = hook;
  for (; index < count; index++) {
    runner = list[index];
    if (runner.row[EntityWord.running] & EntityMask.running) {
      words[SharedWord.current] = runner.slot;
      run = runner.run;
      if (runner.instance) (pieces[run as number] || $load(run as number))(runner.instance, runner.obj, dt);
      else (run as ScriptFunction)(runner.obj, dt);
    }
  }
  words[SharedWord.current] = 0;
};

events[GameEvent.destroy] = (slot) => objects[slot] && callHook(objects[slot], Hook.OnDestroy);

/** The object keeps its last values in a copy of its row, and can never reach the slot's next owner. */
events[GameEvent.release] = (slot, hasMadeUpLabels) => {
  const obj = objectAt(slot);
  if (hasMadeUpLabels) {
    for (const label of ["name", "tag", "type", "text", "color", "shape", "passThrough"])
      Object.defineProperty(obj, label, { value: obj[label], configurable: true, writable: true });
  }
  obj._row[EntityWord.slot] &= ~EntityMask.slot;
  obj._row = new Int32Array(obj._row);
  delete objects[slot];
  someReleased = true;
};

/** What a module wants done at the end of each frame, just before promises run. */
export const afterFrame: { run?: () => void } = {};

export function $frame(): void {
  let event: GameEvent = kernel(Call.next);
  // At half rate, every second frame has no step.
  if (!event) return;
  for (; event; event = kernel(Call.next)) {
    if (someReleased && event !== GameEvent.release) {
      for (const hook in runners) runners[hook] = runners[hook].filter((runner) => objects[runner.slot] === runner.obj);
      someReleased = false;
    }
    events[event]?.(shared[SharedWord.results], shared[SharedWord.results + 1]);
  }
  afterFrame.run?.();
}
