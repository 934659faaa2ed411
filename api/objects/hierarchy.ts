import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";
import { destroyObject } from "./objects.ts";

/**
 * From now on `child` moves and turns with `parent`; null detaches it. Either way it stays where it is. With `carry`,
 * it also stops falling, moving and blocking until it is detached.
 */
export const setParent = (child: GameObject, parent: GameObject | null, options?: { carry?: boolean }): void =>
  kernel(Call.setParent, slotOf(child), slotOf(parent), options?.carry);

/** Null if it has none. */
export const getParent = (obj: GameObject): GameObject => objectAt(kernel(Call.getParent, slotOf(obj)));

/** Its children and, if `recursive`, theirs. */
export function getAllChildren(obj: GameObject, recursive = false): GameObject[] {
  const children: GameObject[] = [];
  const after = (slot: number): number => kernel(Call.getAllChildren, slotOf(obj), slot);
  for (let slot = after(0); slot; slot = after(slot)) {
    children.push(objectAt(slot));
    if (recursive) children.push(...getAllChildren(objectAt(slot), true));
  }
  return children;
}

/** Sets its children free, where they are. */
export function detachAllChildren(obj: GameObject): void {
  for (const child of getAllChildren(obj)) setParent(child, null);
}

/** Destroys its children, and theirs. */
export function destroyAllChildren(obj: GameObject): void {
  for (const child of getAllChildren(obj)) destroyObject(child);
}
