// What can be done to a game between two frames. An edit is part of its history, and is made again when that is replayed.
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { UserError } from "../../../runtime/user-error.ts";
import type { Code } from "../protocol.ts";
import type { Identity } from "./identities.ts";
import type { LiveGame } from "./live-game.ts";
import { Survey } from "./survey.ts";

/**
 * A field of an object; or if `script` is a path, a variable of that script; or with slot 0, a shared variable. `keys`
 * lead into nested values.
 */
export interface Target {
  slot: number;
  script: string;
  keys: (string | number)[];
}

export interface Swap {
  frame: number;
  from: Code;
  to: Code;
}

export interface Assignment extends Target {
  frame: number;
  /** Absent for a shared variable. */
  identity?: Identity;
  value: unknown;
  /** What the cart said of that field, or a script of that variable, at the time. */
  written: string | undefined;
}

export type Edit = Swap | Assignment;

export const isSwap = (edit: Edit): edit is Swap => "to" in edit;
export const isSameCode = (one: Code, other: Code): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

function swap(live: LiveGame, edit: Swap): void {
  const { from, to } = edit;
  const edited = Object.entries(to.presets).filter(([name, value]) => from.presets[name] !== value);
  if (to.declarations !== from.declarations)
    live.run([to.declarations, ...edited.map((preset) => preset.join("="))].join(";"));
  for (const [path, chunk] of Object.entries(to.scripts))
    if (chunk !== from.scripts[path]) live.addChunk(fromBase64(chunk));
}

/** `code` is the scripts that the game has. */
export function assignmentTo(live: LiveGame, code: Code, target: Target, value: unknown): Assignment {
  const { slot, script, keys } = target;
  const edit = { ...target, frame: live.game.frame, value, written: code.initialisers[script]?.[keys[0]] };
  if (!slot) return edit;
  const survey = new Survey(live.game);
  const object = survey.object(slot);
  if (!object) throw new UserError("That object is gone.");
  const written = script ? edit.written : JSON.stringify(survey.writtenValue(object, keys[0]));
  return { ...edit, identity: live.identities.of(slot), written };
}

/** The same assignment in another build of the cart, unless the object is not there or the cart now says otherwise. */
export function carriedOver(live: LiveGame, code: Code, edit: Assignment): Assignment | undefined {
  const slot = edit.identity ? live.identities.find(edit.identity) : 0;
  if (edit.slot && !slot) return undefined;
  const again = assignmentTo(live, code, { ...edit, slot }, edit.value);
  return again.written === edit.written ? again : undefined;
}

/** Returns why an assignment was refused, or "". */
export function applyEdit(live: LiveGame, edit: Edit): string {
  if (!isSwap(edit)) return live.ask("assign", edit.slot, edit.script, edit.keys, edit.value);
  swap(live, edit);
  return "";
}
