// Impulses, torques, and questions about what is where.
import { Abi, Call } from "../../runtime/abi/generated/api.ts";
import { kernel, result } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";
import type { Point } from "../maths/numbers.ts";
import { type Contact, pointAt, readContact } from "./contacts.ts";
import { type Tile, tileOf } from "./tiles.ts";

export type { Contact };

export interface RayHit {
  object: GameObject;
  x: number;
  y: number;
  normal: Point;
  distance: number;
  /** If `object` is the map, the tile that was hit. */
  tile: Tile | null;
}

/** Adds `x / mass` and `y / mass` to the object's speed. Given a point in the world, it also spins a dynamic body. */
export const applyImpulse = (obj: GameObject, x: number, y: number, atX?: number, atY?: number): void =>
  kernel(Call.applyImpulse, slotOf(obj), x, y, atX, atY);

/** Turns a dynamic body clockwise during the next step, at `torque / inertia` radians a second squared. */
export const applyTorque = (obj: GameObject, torque: number): void => kernel(Call.applyTorque, slotOf(obj), torque);

/** Where in the world a point of the object is, given from its top left. It turns with a dynamic body. */
export function worldPoint(obj: GameObject, x: number, y: number): Point {
  kernel(Call.worldPoint, slotOf(obj), x, y);
  return pointAt(0, Abi.PIXEL);
}

/** The reverse of `worldPoint`: where on the object a point of the world is, as a joint's anchors are given. */
export function localPoint(obj: GameObject, x: number, y: number): Point {
  kernel(Call.localPoint, slotOf(obj), x, y);
  return pointAt(0, Abi.PIXEL);
}

/** What it touched or overlapped in the last physics step, triggers included. */
export function getContacts(obj: GameObject): Contact[] {
  const contacts: Contact[] = [];
  for (let from = 0; ; ) {
    const other = kernel(Call.getContacts, slotOf(obj), from);
    if (!other) return contacts;
    from = result(0);
    contacts.push(readContact(other));
  }
}

/** The first solid on the line from (x, y) to (x + dx, y + dy), or null. It skips triggers, and what holds its start. */
export function raycast(x: number, y: number, dx: number, dy: number, mask?: number): RayHit | null {
  const slot = kernel(Call.raycast, x, y, dx, dy, mask);
  if (!slot) return null;
  const hit = {
    object: null as unknown as GameObject,
    x: result(5) / Abi.PIXEL,
    y: result(6) / Abi.PIXEL,
    normal: pointAt(3, Abi.NORMAL),
    distance: result(7) / Abi.PIXEL,
    tile: result(8) ? tileOf(result(8)) : null,
  };
  // Last, as making the object calls the kernel.
  hit.object = objectAt(slot);
  return hit;
}

function overlapping(first: number): GameObject[] {
  const slots: number[] = [];
  for (let slot = first; slot; slot = kernel(Call.nextOverlap)) slots.push(slot);
  return slots.sort((a, b) => a - b).map(objectAt);
}

/** The objects that reach into a box, triggers included. `mask` picks layers. */
export const overlapBox = (x: number, y: number, w: number, h: number, mask?: number): GameObject[] =>
  overlapping(kernel(Call.overlapBox, x, y, w, h, mask));

/** The objects that reach into a circle, triggers included. `mask` picks layers. */
export const overlapCircle = (cx: number, cy: number, r: number, mask?: number): GameObject[] =>
  overlapping(kernel(Call.overlapCircle, cx, cy, r, mask));
