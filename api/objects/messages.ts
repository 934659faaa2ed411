import { Abi, Call, Hook } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { callHook, functionOf, runAs } from "../core/scripts.ts";
import type { GameObject, ScriptFunction } from "../core/types.ts";
import { getObjectByName } from "./objects.ts";

/** Warns once of a name that no object has. */
function livingTarget(target: GameObject | string): GameObject | undefined {
  const obj = typeof target === "string" ? getObjectByName(target) : target;
  if (!obj?._row) kernel(Call.unknownTarget, target);
  return obj?._row && !obj.destroyed ? obj : undefined;
}

/** Calls `OnMessage(obj, message, data)` in the target's scripts, at once. An inactive object hears nothing. */
export function sendMessage(target: GameObject | string, message: string, data?: unknown): void {
  const obj = livingTarget(target);
  if (obj?.active) callHook(obj, Hook.OnMessage, message, data);
}

/** Calls the top-level function `name(target, ...values)` of the target's scripts, and returns its value. */
export function CallFunction(
  target: GameObject | string,
  name: string,
  ...values: unknown[]
): ReturnType<ScriptFunction> {
  const obj = livingTarget(target);
  if (!obj) return undefined;
  const run = functionOf(obj, name);
  return run
    ? runAs(slotOf(obj), Abi.IN_CALL, () => run(obj, ...values))
    : kernel(Call.unknownFunction, obj.name, name);
}
