// Creates and destroys objects. An object is created from a template, then settled (its defaults are chosen and the
// topics learn of it) once `spawn` has applied its properties, then started (core/startup.ts). A destroyed object keeps
// its slot until the frame's destruction phase releases it.

import { ENTITY_SIZE, GameEvent, Message, MOST_OBJECTS, Template } from "../abi/generated/kernel";
import { cart, copyWords, reserveRecord } from "./base/memory";
import { atLimit } from "./base/tables";
import { emit } from "./core/events";
import { keepRotation, link, mayLink, placeChild } from "./core/hierarchy";
import {
  copyExtension,
  destroyedObjects,
  dropFreeSlots,
  entityAt,
  freeSlot,
  isAlive,
  Life,
  liveObjects,
  nodeAt,
  takeSlot,
  watchedObjects,
} from "./core/objects";
import { chooseDefaults, dropStarted, queueStart, updateFlags } from "./core/startup";
import { POOLED } from "./core/strings";
import { refresh } from "./physics/dynamics/activation";
import { nextPartingEvent } from "./physics/script/contact-events";
import { makeRoomForObjects } from "./slot-tables";
import { objectAdded, objectRemoved } from "./topics";

@unmanaged
class Progress {
  notified: i32;
  released: i32;
}

let progress = changetype<Progress>(0);

export function layoutLifecycle(): void {
  progress = reserveRecord<Progress>();
}

/**
 * Returns the index in `liveObjects` of the first new object. If there is no room, it stops the cart and returns -1.
 */
export function createObjects(templates: usize, count: i32, stride: i32): i32 {
  if (!makeRoomForObjects(liveObjects.length + count)) {
    atLimit(Message.tooManyObjects, cart.limits.objects, MOST_OBJECTS).stop();
    return -1;
  }
  const first = liveObjects.length;
  for (let i = 0; i < count; i++) {
    const template = changetype<Template>(templates + i * stride);
    const slot = takeSlot();
    copyWords(changetype<usize>(entityAt(slot)), changetype<usize>(template.entity), ENTITY_SIZE);
    copyExtension(slot, template);
    entityAt(slot).slot = slot;
    nodeAt(slot).template = template;
    const parent = template.parent ? liveObjects.at(first + template.parent - 1) : 0;
    if (parent && mayLink(slot, parent)) link(slot, parent);
  }
  return first;
}

/** Settles an object and its children. */
export function settle(slot: i32): void {
  const node = nodeAt(slot);
  if (node.settled || !isAlive(slot)) return;
  chooseDefaults(slot);
  node.settled = true;
  node.started = !node.template.scripted && !node.adopted;
  if (!node.started) queueStart(slot);
  if (node.parent) {
    if (entityAt(slot).rotation) keepRotation(slot);
    placeChild(slot);
  }
  updateFlags(slot);
  objectAdded(slot);
  for (let child: i32 = node.firstChild; child; child = nodeAt(child).nextSibling) settle(child);
}

/** Destroys an object and all its descendants. */
export function destroy(slot: i32): void {
  if (!isAlive(slot)) return;
  nodeAt(slot).life = u8(Life.destroyed);
  entityAt(slot).destroyed = true;
  destroyedObjects.push(slot);
  refresh(slot);
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) destroy(child);
}

function holdsPooledLabel(slot: i32): bool {
  const entity = entityAt(slot);
  return (
    ((entity.name | entity.tag | entity.type | entity.text | entity.color | entity.shape | entity.passThrough) &
      POOLED) !=
    0
  );
}

/**
 * Emits the next event for the destroyed objects and returns true; when none is left, frees their slots and returns
 * false. With `quietly`, their hooks are not run.
 */
export function nextDestruction(quietly: bool): bool {
  while (!quietly && progress.notified < destroyedObjects.length) {
    const slot = destroyedObjects.at(progress.notified++);
    if (nodeAt(slot).adopted || entityAt(slot).tag) return emit(GameEvent.destroy, slot);
  }
  if (destroyedObjects.length && !progress.released && nextPartingEvent()) return true;
  while (progress.released < destroyedObjects.length) {
    const slot = destroyedObjects.at(progress.released++);
    if (nodeAt(slot).adopted) return emit(GameEvent.release, slot, i32(holdsPooledLabel(slot)));
  }
  dropStarted();
  if (!destroyedObjects.length) return false;
  for (let i = 0; i < destroyedObjects.length; i++)
    if (nodeAt(destroyedObjects.at(i)).settled) objectRemoved(destroyedObjects.at(i));
  for (let i = 0; i < destroyedObjects.length; i++) link(destroyedObjects.at(i), 0);
  for (let i = 0; i < destroyedObjects.length; i++) freeSlot(destroyedObjects.at(i));
  dropFreeSlots(liveObjects);
  dropFreeSlots(watchedObjects);
  destroyedObjects.length = 0;
  progress.notified = 0;
  progress.released = 0;
  return false;
}
