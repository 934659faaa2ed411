// Saved data is one JSON object. The host gathers changes, so a script may save in every frame.
import { HostCall } from "../../runtime/abi/generated/api.ts";
import { host } from "../core/kernel.ts";

const saved = (): Record<string, unknown> => Object.setPrototypeOf(JSON.parse(host(HostCall.readSave) || "{}"), null);

/** Keeps a JSON value under the cart's name, from one run and one build to the next. */
export function save(key: string, value: unknown): void {
  const data = saved();
  data[key] = value;
  host(HostCall.writeSave, JSON.stringify(data));
}

/** What was saved under `key`, or else `fallback`. */
// biome-ignore lint/suspicious/noExplicitAny: without a fallback, it is whatever the script saved
export function load<Value = any>(key: string, fallback?: Value): Value {
  const data = saved();
  return (key in data ? data[key] : fallback) as Value;
}

/** Forgets what was saved under `key`. */
export const deleteSave = (key: string): void => save(key, undefined);
