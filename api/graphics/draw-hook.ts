import { GameEvent, Hook } from "../../runtime/abi/generated/api.ts";
import { events } from "../core/kernel.ts";
import { callHook, objectAt } from "../core/scripts.ts";

export const Draw = (slot: number): unknown => callHook(objectAt(slot), Hook.Draw);

events[GameEvent.draw] = Draw;
