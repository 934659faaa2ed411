// Enables and disables objects, with their descendants. Physics is the only topic that must hear of this at once, and
// it also disables objects itself (those that leave the world), which is why this is here and not in core/.

import { entityAt, liveObjects, nodeAt } from "../../core/objects";
import { currentScene } from "../../core/scene";
import { retryStarts, updateFlags } from "../../core/startup";
import { world } from "../bodies/world";
import { configureBody } from "./body-setup";
import { disturbAll } from "./sleeping";

function isTerrain(slot: i32): bool {
  return (
    slot == world.bounds ||
    (currentScene().map != 0 && nodeAt(slot).template == currentScene().objects(currentScene().mapObject))
  );
}

/** Call this when an object is enabled, disabled or given another parent, or when what it collides with changes. */
export function rebuildBody(slot: i32): void {
  configureBody(slot);
  if (isTerrain(slot)) disturbAll();
}

/** Call this after changing `active` or a parent. */
export function refresh(slot: i32): void {
  const node = nodeAt(slot);
  const wasEnabled = node.enabled;
  updateFlags(slot);
  if (node.enabled == wasEnabled) return;
  rebuildBody(slot);
  if (node.enabled && !node.started) retryStarts();
  for (let child: i32 = node.firstChild; child; child = nodeAt(child).nextSibling) refresh(child);
}

export function refreshAll(): void {
  for (let i = 0; i < liveObjects.length; i++) refresh(liveObjects.at(i));
}

export function deactivate(slot: i32): void {
  entityAt(slot).active = false;
  refresh(slot);
}
