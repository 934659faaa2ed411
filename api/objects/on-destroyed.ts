import { GameEvent, Hook } from "../../runtime/abi/generated/api.ts";
import { events } from "../core/kernel.ts";
import { isLoadingModules, sceneListeners } from "../core/scene-change.ts";
import { callHook, currentObject, objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";

let listeners: [tag: string, listener: (obj: GameObject) => void, owner: { destroyed?: boolean } | null][] = [];

sceneListeners.push(() => {
  listeners = listeners.filter(([, , owner]) => owner && !owner.destroyed);
});

events[GameEvent.destroy] = (slot) => {
  const obj = objectAt(slot);
  callHook(obj, Hook.OnDestroy);
  for (const [tag, listener] of listeners) if (tag === obj.tag) listener(obj);
};

/** Calls `listener` with each object of that tag that is destroyed, until the scene ends or, if later, the caller does. */
export function onDestroyed(tag: string, listener: (obj: GameObject) => void): void {
  listeners.push([tag, listener, isLoadingModules ? {} : currentObject()]);
}
