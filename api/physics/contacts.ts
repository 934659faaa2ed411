// Contacts as scripts see them, and the hooks that are given them.
import { Abi, Call, GameEvent, Hook, SharedWord } from "../../runtime/abi/generated/api.ts";
import { events, kernel, result, shared } from "../core/kernel.ts";
import { callHook, objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";
import type { Point } from "../maths/numbers.ts";
import { type Tile, tileOf } from "./tiles.ts";

export interface Contact {
  other: GameObject;
  /** Of length 1, pointing at the object whose contact this is. A trigger's is zero. */
  normal: Point;
  point: Point;
  /** How fast the two were closing along the normal, in px/s. */
  speed: number;
  /** If `other` is the map, the tile that was touched. */
  tile: Tile | null;
}

export const pointAt = (index: number, unit: number): Point => ({
  x: shared[SharedWord.results + index] / unit,
  y: shared[SharedWord.results + 1 + index] / unit,
});

/** From the results of the last event or call. `other` comes last, as making its object calls the kernel. */
export const readContact = (other: number): Contact => ({
  normal: pointAt(3, Abi.NORMAL),
  point: pointAt(5, Abi.PIXEL),
  speed: result(7) / Abi.SPEED,
  tile: result(8) ? tileOf(result(8)) : null,
  other: objectAt(other),
});

export function onContact(slot: number, other: number): void {
  const hook: Hook = result(2);
  const contact = readContact(other);
  if (hook !== Hook.FilterContact) callHook(objectAt(slot), hook, contact.other, contact);
  else if (!callHook(objectAt(slot), hook, contact)) kernel(Call.rejectContact);
}

events[GameEvent.contact] = onContact;
