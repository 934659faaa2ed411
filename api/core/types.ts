import type { ObjectProperties } from "../../runtime/abi/generated/api.ts";

/** An object of the game. Any field that is not listed here is the script's own. */
export interface GameObject extends ObjectProperties {
  // biome-ignore lint/suspicious/noExplicitAny: a script's own fields are whatever it puts there
  [field: string]: any;
}

// biome-ignore lint/suspicious/noExplicitAny: a script's functions take whatever it gives them
export type ScriptFunction = (obj: GameObject, ...values: any[]) => any;

/**
 * One script, as it runs on one object. tools/build/scripts/split writes these. A script that is split has its hooks as
 * the numbers of pieces, which take the instance first, and keeps its top-level variables in further fields.
 */
export interface ScriptInstance {
  /** By `Hook`. */
  [hook: number]: ScriptFunction | number | undefined;
  /** A bit for each hook that it has. */
  $hooks: number;
  /** The piece that runs its top level, if each object needs an instance of its own. */
  $top?: number;
  /** Its top-level functions by name, or the piece that looks one up. */
  $named?: Record<string, ScriptFunction>;
  $find?: number;
  /** It is no script, but what `onClick` was given. */
  $isListener?: boolean;
}
