// An object's life: created from a template, settled once a script has added its own properties, started, destroyed,
// and at last released. The `next...` functions each hand the API one event, and say whether they did.

import { ENTITY_SIZE, GameEvent, Message, Template } from "../abi/generated/kernel";
import { cart, copyWords, reserveRecord } from "./base/memory";
import { message } from "./base/message";
import { SlotList } from "./base/slot-list";
import { emit } from "./core/events";
import { keepRotation, link, mayLink, placeChild } from "./core/hierarchy";
import {
  copyExtension,
  dropFreeSlots,
  entityAt,
  freeSlot,
  freeSlotCount,
  isAlive,
  Life,
  liveObjects,
  nodeAt,
  slotCount,
  takeSlot,
  watchedObjects,
} from "./core/objects";
import { chooseDefaults, dropStarted, queueStart, updateFlags } from "./core/startup";
import { POOLED } from "./core/strings";
import { refresh } from "./physics/dynamics/activation";
import { objectAdded, objectRemoved } from "./topics";

@unmanaged
class Progress {
  mourned: i32;
  released: i32;
}

let progress = changetype<Progress>(0);
let doomed = changetype<SlotList>(0);

export function layoutLifecycle(): void {
  progress = reserveRecord<Progress>();
  doomed = SlotList.reserve(slotCount);
}

/** Returns the index in `liveObjects` of the first, or -1 after stopping the cart. */
export function createObjects(templates: usize, count: i32, stride: i32): i32 {
  if (count > freeSlotCount()) {
    message(Message.tooManyObjects).integer(cart.limits.objects).stop();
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

/** With its children. */
export function destroy(slot: i32): void {
  if (!isAlive(slot)) return;
  nodeAt(slot).life = u8(Life.destroyed);
  entityAt(slot).destroyed = true;
  doomed.push(slot);
  refresh(slot);
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) destroy(child);
}

function holdsPooledLabel(slot: i32): bool {
  const entity = entityAt(slot);
  return ((entity.name | entity.tag | entity.type) & POOLED) != 0;
}

/** Runs the hooks of the destroyed, unless `quietly`, and then frees their slots. */
export function nextDestruction(quietly: bool): bool {
  while (!quietly && progress.mourned < doomed.length) {
    const slot = doomed.at(progress.mourned++);
    if (nodeAt(slot).adopted || entityAt(slot).tag) return emit(GameEvent.destroy, slot);
  }
  while (progress.released < doomed.length) {
    const slot = doomed.at(progress.released++);
    if (nodeAt(slot).adopted) return emit(GameEvent.release, slot, i32(holdsPooledLabel(slot)));
  }
  dropStarted();
  if (!doomed.length) return false;
  for (let i = 0; i < doomed.length; i++) if (nodeAt(doomed.at(i)).settled) objectRemoved(doomed.at(i));
  for (let i = 0; i < doomed.length; i++) link(doomed.at(i), 0);
  for (let i = 0; i < doomed.length; i++) freeSlot(doomed.at(i));
  dropFreeSlots(liveObjects);
  dropFreeSlots(watchedObjects);
  doomed.length = 0;
  progress.mourned = 0;
  progress.released = 0;
  return false;
}
