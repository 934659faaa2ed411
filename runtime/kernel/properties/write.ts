// Writes a property of an object, for a script or a tween, and tells the topics that depend on it.

import {
  GIVEN_COLLISION,
  GIVEN_GRAVITY,
  GIVEN_HEIGHT,
  GIVEN_PRESENCE,
  GIVEN_SHAPE,
  GIVEN_TEXT,
  GIVEN_WIDTH,
  Prop,
  PropertyKind,
} from "../../abi/generated/kernel";
import { rom } from "../base/memory";
import { failed } from "../base/message";
import { placeChild, placeChildren } from "../core/hierarchy";
import { entityAt, extensionAt, nodeAt } from "../core/objects";
import { readProperty, storeProperty } from "../core/property-table";
import { currentScene } from "../core/scene";
import { chooseDefaults } from "../core/startup";
import * as graphics from "../graphics/index";
import { DYNAMIC, hasDynamicBodies } from "../physics/bodies/dynamic-body";
import { rebuildBody, refresh } from "../physics/dynamics/activation";
import * as physics from "../physics/index";
import * as ui from "../ui/index";

/**
 * An object that was given only a position, and now gets its first text, becomes a label: it stops colliding and
 * falling.
 */
function takeAsLabel(slot: i32): void {
  const entity = entityAt(slot);
  const isBody = entity.given & (GIVEN_COLLISION | GIVEN_GRAVITY | GIVEN_SHAPE | GIVEN_WIDTH | GIVEN_HEIGHT);
  if (isBody || entity.image || entity.isStatic || entity.gravity != currentScene().gravity) return;
  chooseDefaults(slot);
  rebuildBody(slot);
}

/**
 * Stores a value that is in range and tells the topics, even if the object is not yet settled. If one of them fails the
 * call, the old value comes back. `isAuto` says that the script gave the word "auto" in place of a number.
 */
export function writeProperty(slot: i32, id: Prop, value: i32, isAuto: bool = false): void {
  const info = rom.properties(id);
  const entity = entityAt(slot);
  const old = readProperty(slot, info);
  storeProperty(slot, info, value);
  if (id == Prop.body && hasDynamicBodies()) extensionAt(slot).isDynamic = value == DYNAMIC;
  const isFirstText = info.gives & ~entity.given & GIVEN_TEXT;
  entity.given |= info.gives;
  graphics.propertyChanged(slot, id);
  physics.propertyChanged(slot, id, isAuto);
  ui.propertyChanged(slot, id);
  if (failed()) storeProperty(slot, info, old);
  if (failed() || !nodeAt(slot).settled) return;
  if (info.gives & GIVEN_PRESENCE && info.kind >= PropertyKind.text) entity.blank = false;
  if (isFirstText) takeAsLabel(slot);
  if (id == Prop.active || id == Prop.runWhenPaused) refresh(slot);
  if (nodeAt(slot).parent && (id == Prop.localX || id == Prop.localY || id == Prop.localRotation)) {
    placeChild(slot);
    placeChildren(slot, false);
  }
}
