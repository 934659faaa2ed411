import { GameEvent, Hook } from "../../runtime/abi/generated/api.ts";
import { events } from "../core/kernel.ts";
import { callHook, objectAt } from "../core/scripts.ts";
import { getAllChildren } from "../objects/hierarchy.ts";

export function Layout(slot: number): void {
  const obj = objectAt(slot);
  const shown = getAllChildren(obj).filter((child) => child.active && child.visible && child.uiAnchor === "none");
  callHook(obj, Hook.Layout, shown);
}

events[GameEvent.layout] = Layout;
