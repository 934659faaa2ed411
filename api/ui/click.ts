import { Call, GameEvent, Hook } from "../../runtime/abi/generated/api.ts";
import { events, kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { callHook, objectAt } from "../core/scripts.ts";
import type { GameObject, ScriptInstance } from "../core/types.ts";

events[GameEvent.click] = (listener, clicked) => callHook(objectAt(listener), Hook.OnClick, objectAt(clicked));

/**
 * Calls `listener(obj, clicked)` when the object is clicked or tapped, or a button within it that has no listener of
 * its own. It replaces the function that the object was last given in this way.
 */
export function onClick(obj: GameObject, listener: (obj: GameObject, clicked: GameObject) => void): void {
  kernel(Call.onClick, slotOf(obj), typeof listener === "function");
  const earlier = obj._scripts.findIndex((instance: ScriptInstance) => instance.$isListener);
  obj._scripts = [...obj._scripts];
  obj._scripts[earlier < 0 ? obj._scripts.length : earlier] = {
    $isListener: true,
    $hooks: 1 << Hook.OnClick,
    [Hook.OnClick]: listener,
  };
}
