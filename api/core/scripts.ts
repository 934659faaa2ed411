// Objects as scripts hold them, and the scripts that run on them. An object has two hidden fields: `_row`, its row of
// the kernel's table, and `_scripts`, its script instances. The builder writes those as `$` and `$$`. An object that no
// script has asked for costs the VM nothing.
import { Abi, Call, EntityMask, EntityShift, EntityWord, Hook, SharedWord } from "../../runtime/abi/generated/api.ts";
import { parseData } from "./cart-data.ts";
import { kernel, rowAt, shared } from "./kernel.ts";
import { objectPrototype } from "./properties.ts";
import type { GameObject, ScriptFunction, ScriptInstance } from "./types.ts";

/** By path. The cart's code fills it. One with no state is the instance for all its objects, and a function makes instances. */
export const $scripts: Record<string, ScriptInstance | (() => ScriptInstance)> = {};

export const objects: Record<number, GameObject | null> = { 0: null };

/** Shared, so `_scripts` is replaced and never added to. */
const noScripts: ScriptInstance[] = [];

/** While it runs, that object is the one that errors name, and that owns new timers and `draw` calls. */
export function runAs<Result>(
  slot: number,
  context: number,
  run: (...values: never[]) => Result,
  first?: unknown,
  second?: unknown,
  third?: unknown,
  fourth?: unknown,
): Result {
  const outerObject = shared[SharedWord.current];
  const outerContext = shared[SharedWord.hook];
  shared[SharedWord.current] = slot;
  shared[SharedWord.hook] = context;
  const outcome = run(first as never, second as never, third as never, fourth as never);
  shared[SharedWord.current] = outerObject;
  shared[SharedWord.hook] = outerContext;
  return outcome;
}

const hiddenFields = { _row: { value: 0, writable: true }, _scripts: { value: noScripts, writable: true } };

// The functions below run for each object, so they make no iterator: a `for...of` or an array pattern costs a chip as much
// as all the rest.

/** `properties` are those of `spawn`, which gives null for none. */
export function createObject(slot: number, properties?: Partial<GameObject> | null): GameObject {
  const obj: GameObject = Object.create(objectPrototype, hiddenFields);
  obj._row = rowAt(slot);
  const data = parseData<[paths: string[], fields: object]>(kernel(Call.adopt, slot));
  objects[slot] = Object.assign(obj, data[1], properties);
  if (properties !== undefined) kernel(Call.settle, slot, properties ? Object.keys(properties).join() : "");
  const given = properties?.script ?? null;
  const paths = given === null ? data[0] : [].concat(given);
  for (let index = 0; index < paths.length; index++) {
    const path = paths[index];
    const script = $scripts[path] ?? kernel(Call.unknownScript, path);
    const instance: ScriptInstance =
      typeof script === "function"
        ? runAs(slot, Abi.AT_TOP_LEVEL, script)
        : script.$top
          ? runAs(slot, Abi.AT_TOP_LEVEL, $pieces[script.$top] || $load(script.$top), { __proto__: script })
          : script;
    obj._scripts = obj._scripts.concat([instance]);
    obj._row[EntityWord.hooks] |= instance.$hooks << EntityShift.hooks;
  }
  return obj;
}

/** Null for slot 0. */
export const objectAt = (slot: number): GameObject =>
  (slot ? (objects[slot] ?? createObject(slot)) : null) as GameObject;

/** Calls a hook in each of an object's scripts. Returns false if any of them did. */
export function callHook(obj: GameObject, hook: Hook, first?: unknown, second?: unknown): boolean {
  let agreed = true;
  const instances = obj._scripts;
  for (let index = 0; index < instances.length; index++) {
    const instance = instances[index];
    const run = instance[hook];
    if (!run || (obj._row[EntityWord.destroyed] & EntityMask.destroyed && hook !== Hook.OnDestroy)) continue;
    const slot = (obj._row[EntityWord.slot] >> EntityShift.slot) & 0xffff;
    const outcome =
      typeof run === "number"
        ? runAs(slot, hook, $pieces[run] || $load(run), instance, obj, first, second)
        : runAs(slot, hook, run, obj, first, second);
    if (outcome === false) agreed = false;
  }
  return agreed;
}

/** The object whose hook is running, or null. */
export const currentObject = (): GameObject | null => objects[shared[SharedWord.current]];

/** The top-level function of that name in the first of an object's scripts that has one. */
export function functionOf(obj: GameObject | null, name: string): ScriptFunction | undefined {
  for (const instance of (obj?._scripts ?? []) as ScriptInstance[]) {
    const { $find, $named = {} } = instance;
    const run = $find ? ($pieces[$find] || $load($find))(instance, name) : Object.hasOwn($named, name) && $named[name];
    if (run) return run;
  }
}
