// Making, finding and destroying objects.
import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel, result } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { createObject, objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";

/** Makes an object from a prefab of cart.yaml, from properties, or from both. Its `Start` runs before it first moves. */
export function spawn(prefab: string, properties?: Partial<GameObject>): GameObject;
export function spawn(properties: Partial<GameObject>): GameObject;
export function spawn(prefab: string | Partial<GameObject>, properties?: Partial<GameObject>): GameObject {
  return prefab && typeof prefab === "object"
    ? createObject(kernel(Call.spawn, prefab.inherit), prefab)
    : createObject(kernel(Call.spawn, typeof prefab === "string" ? prefab : `${prefab}`), properties ?? null);
}

/** Destroys an object and its children. They leave every query at once, and `OnDestroy` runs later in the frame. */
export const destroyObject = (obj: GameObject): void => kernel(Call.destroyObject, slotOf(obj));

/** The first object of that name, or null. */
export const getObjectByName = (name: string): GameObject => objectAt(kernel(Call.getObjectByName, name));

/** Every object with that tag, oldest first. */
export function getObjectsByTag(tag: string): GameObject[] {
  const slots: number[] = [];
  for (let slot = kernel(Call.getObjectsByTag, tag); slot; slot = kernel(Call.getObjectsByTag, tag, result(0)))
    slots.push(slot);
  return slots.map(objectAt);
}

/** How many objects have that tag, or how many there are. */
export const countObjects = (tag?: string): number => kernel(Call.countObjects, tag);

/** Teleports an object. Unlike writing `x` and `y`, it carries no riders and pushes nothing on the way. */
export const setPosition = (obj: GameObject, x: number, y: number): void => kernel(Call.setPosition, slotOf(obj), x, y);
