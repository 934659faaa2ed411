// Linked only into the studio's builds: it swaps scripts in a running game, and reads and writes objects for the
// inspector and the debugger. tools/build/scripts/swappable.ts writes the code that calls `define`.
import { EntityShift, EntityWord, GameEvent } from "../runtime/abi/generated/api.ts";
import { addRunners, runners } from "./core/frame.ts";
import { events } from "./core/kernel.ts";
import { slotOf } from "./core/properties.ts";
import { $scripts, objectAt, objects } from "./core/scripts.ts";
import type { GameObject, ScriptFunction, ScriptInstance } from "./core/types.ts";
import { console, Log } from "./data/console.ts";

/** Tells the profiler whose hook runs from now on, and returns whose it was. */
declare const $profile: (script: number) => number;
declare const $answer: (json: string) => void;

/** An instance's top-level `let` and `const` under their names, and its functions under `$name`. */
type State = Record<string, unknown>;
/** `kept` says which of the top level's steps are not to be run again. */
type Factory = (state: State, kept?: boolean[]) => ScriptInstance;
type Instance = ScriptInstance & { $: { path: string; state: State } };
type Key = string | number;

const DEEPEST = 4;
const MOST_ITEMS = 64;
/** What the debugger shows of an object, beside its own fields. */
const MAIN_PROPERTIES = ["name", "tag", "x", "y", "w", "h", "vx", "vy", "onGround"];

// The studio reads the level from the start of the line: see `levelOf` in tools/studio/session/log-lines.ts.
console.warn = (...values) => Log("\x01warning", ...values);
console.error = (...values) => Log("\x01error", ...values);

/** For each call under way at the debugger's statement: its name and its variables' names, and what reads those. */
const held: [label: string, read: () => unknown[]][] = [];

const known = new Map<string, { id: number; steps: number[]; sole?: Instance }>();
/** In the order that their hooks run. */
const started = new Set<GameObject>();

function after(event: GameEvent, note: (obj: GameObject) => void): void {
  const handle = events[event];
  events[event] = (slot, second) => {
    const obj = objectAt(slot);
    handle?.(slot, second);
    note(obj);
  };
}

function timed(id: number, hook: ScriptFunction): ScriptFunction {
  return (obj, first, second) => {
    const outer = $profile(id);
    const value = hook(obj, first, second);
    $profile(outer);
    return value;
  };
}

function instantiate(path: string, id: number, factory: Factory, state: State, kept?: boolean[]): Instance {
  const instance = factory(state, kept);
  for (const key in instance) {
    const hook = instance[+key];
    if (hook) instance[+key] = timed(id, hook as ScriptFunction);
  }
  return Object.defineProperty(instance, "$", { value: { path, state } }) as Instance;
}

function relistHooks(): void {
  for (const hook in runners) runners[hook] = [];
  for (const obj of started) addRunners(obj, slotOf(obj));
}

function replaceInstances(path: string, replace: (old: Instance) => Instance): void {
  for (const obj of Object.values(objects)) {
    if (!obj?._scripts.some((instance: Instance) => instance.$?.path === path)) continue;
    obj._row[EntityWord.hooks] = 0;
    obj._scripts.forEach((instance: Instance, index: number) => {
      if (instance.$?.path === path) obj._scripts[index] = replace(instance);
      obj._row[EntityWord.hooks] |= obj._scripts[index].$hooks << EntityShift.hooks;
    });
  }
  relistHooks();
}

/** Adds a script, or swaps it for the one of that path. `steps` are the checksums of what its top level does. */
function define(path: string, steps: number[], isStateful: boolean, factory: Factory): void {
  if (!known.size) {
    after(GameEvent.start, (obj) => obj.destroyed || started.add(obj));
    after(GameEvent.release, (obj) => started.delete(obj));
  }
  const old = known.get(path);
  const id = old?.id ?? known.size + 1;
  const kept = steps.map((step) => !!old?.steps.includes(step));
  const sole = isStateful ? undefined : instantiate(path, id, factory, old?.sole?.$.state ?? {});
  known.set(path, { id, steps, sole });
  $scripts[path] = sole ?? (() => instantiate(path, id, factory, {}));
  if (!old) return;
  const taken = new Set<State>();
  replaceInstances(path, ({ $: { state } }) => {
    // Objects that shared one instance each need their own, now that it holds state.
    const own = taken.has(state) ? { ...state } : state;
    taken.add(state);
    if (sole && !old.sole) factory(state);
    return sole ?? instantiate(path, id, factory, own, kept);
  });
}

/** As JSON can hold it. What cannot be edited becomes `{ $: description }`. No getter is run. */
function describe(value: unknown, depth: number): unknown {
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (typeof value === "function") return { $: "a function" };
  if (typeof value !== "object" || !value) return { $: String(value) };
  if (Object.hasOwn(value, /* @__KEY__ */ "_scripts")) return { $: `the object "${(value as GameObject).name}"` };
  if (value instanceof Map || value instanceof Set) return { $: `${value.size} entries` };
  if (depth > DEEPEST || Object.keys(value).length > MOST_ITEMS) return { $: `${Object.keys(value).length} entries` };
  return Array.isArray(value) ? value.map((item) => describe(item, depth + 1)) : fieldsOf(value, depth);
}

const fieldsOf = (owner: object, depth = 0): State =>
  Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([key, { enumerable }]) => enumerable && key[0] !== "$")
      .map(([key, field]) => [key, "value" in field ? describe(field.value, depth + 1) : { $: "a getter" }]),
  );

/** Answers with an object's own fields and its scripts' variables, or null if no script has held it yet. */
function inspect(slot: number): void {
  const obj = objects[slot];
  const scripts = obj?._scripts.flatMap(({ $ }: Instance) =>
    $ ? [{ path: $.path, variables: fieldsOf($.state) }] : [],
  );
  $answer(JSON.stringify(obj ? { fields: fieldsOf(obj), scripts } : null));
}

/** Answers with those of the scripts' shared variables. */
function shared(names: string[]): void {
  $answer(JSON.stringify(fieldsOf(Object.fromEntries(names.map((name) => [name, (globalThis as State)[name]])))));
}

/** Sets what a `Target` of tools/studio/session/edits.ts names. Answers with the fault, or "". */
function assign(slot: number, script: string, keys: Key[], value: unknown): void {
  try {
    const obj = slot ? objectAt(slot) : (globalThis as unknown as GameObject);
    const root = script ? obj._scripts.find(({ $ }: Instance) => $?.path === script).$.state : obj;
    keys.slice(0, -1).reduce((owner, key) => owner[key], root)[keys[keys.length - 1]] = value;
    $answer('""');
  } catch (error) {
    $answer(JSON.stringify((error as Error).message));
  }
}

function describeVariable(value: unknown): unknown {
  if (!Object.hasOwn(Object(value), /* @__KEY__ */ "_scripts")) return describe(value, 1);
  const obj = value as GameObject;
  return { ...Object.fromEntries(MAIN_PROPERTIES.map((name) => [name, obj[name]])), ...fieldsOf(obj) };
}

/** Called by a probe. Answers with the variables of every call held so far, as they are now. */
function hold(label: string, read: () => unknown[]): void {
  held.push([label, read]);
  const calls = held.map(([words, readValues]) => {
    const [name, ...names] = words.split(",");
    try {
      return {
        name,
        variables: Object.fromEntries(readValues().map((value, at) => [names[at], describeVariable(value)])),
      };
    } catch {
      // One of them is not initialised yet.
      return { name, variables: {} };
    }
  });
  $answer(JSON.stringify(calls));
}

export const $studio = {
  isTracing: false,
  hold,
  define,
  inspect,
  shared,
  assign,
  paths: (): void => $answer(JSON.stringify([...known.keys()])),
};
