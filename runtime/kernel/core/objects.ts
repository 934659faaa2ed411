// The object table. An object is known by its slot, an index from 1 up; 0 means no object. Each slot has an `Entity`,
// the row that scripts can write directly, and a `Node`, which they cannot reach and the kernel can therefore trust.
import {
  ENTITY_SIZE,
  Entity,
  EXTENSION_SIZE,
  Extension,
  Hook,
  SHARED_SIZE,
  Template,
} from "../../abi/generated/kernel";
import { hasLaterProperties } from "../base/features";
import { cart, clearWords, copyWords, reserve } from "../base/memory";
import { SlotList } from "../base/slot-list";

export const enum Life {
  free,
  alive,
  destroyed,
}

@unmanaged
class Node {
  template: Template;
  parent: u16;
  firstChild: u16;
  nextSibling: u16;
  life: u8;
  /** Settled, alive, and active with all its ancestors: it has physics and a picture. */
  enabled: bool;
  /** Its defaults are chosen and the topics know of it. */
  settled: bool;
  started: bool;
  /** The API has an object for it. */
  adopted: bool;
  watched: bool;
  /** Where the hierarchy last put it, to tell when something else has moved it. */
  placedX: i32;
  placedY: i32;
  placedRotation: i32;
}

/** Every slot that is not free, in order of creation. */
export let liveObjects = changetype<SlotList>(0);
/** The objects whose rows can change without a call: those that scripts hold, and those passed to `watch`. */
export let watchedObjects = changetype<SlotList>(0);
/** One more than the highest slot. */
export let slotCount = 0;

let freeSlots = changetype<SlotList>(0);
let entities: usize = 0;
let nodes: usize = 0;
let extensions: usize = 0;
/** 0 if the cart has no later property: then all objects share one row of defaults. */
let extensionStride = 0;

export function sharedSize(): i32 {
  return SHARED_SIZE + slotCount * ENTITY_SIZE;
}

/** Returns the address of the memory that scripts share. */
export function layoutObjects(): usize {
  slotCount = cart.limits.objects + 1;
  const sharedMemory = reserve(sharedSize());
  entities = sharedMemory + SHARED_SIZE;
  nodes = reserve(slotCount * i32(offsetof<Node>()));
  extensionStride = hasLaterProperties() ? EXTENSION_SIZE : 0;
  extensions = reserve(max(EXTENSION_SIZE, slotCount * extensionStride));
  liveObjects = SlotList.reserve(slotCount);
  watchedObjects = SlotList.reserve(slotCount);
  freeSlots = SlotList.reserve(slotCount);
  return sharedMemory;
}

export function startObjects(): void {
  for (let slot = slotCount - 1; slot > 0; slot--) freeSlots.push(slot);
}

export function entityAt(slot: i32): Entity {
  return changetype<Entity>(entities + slot * ENTITY_SIZE);
}

/** Write a field of it only if the cart has that property's feature. @public */
export function extensionAt(slot: i32): Extension {
  return changetype<Extension>(extensions + slot * extensionStride);
}

export function highestSlot(): i32 {
  return slotCount - 1;
}

export function rowOf(slot: i32): usize {
  return changetype<usize>(entityAt(slot));
}

export function extensionOf(slot: i32): usize {
  return changetype<usize>(extensionAt(slot));
}

export function copyExtension(slot: i32, template: Template): void {
  clearWords(extensionOf(slot), extensionStride);
  if (!template.extensionCount) return;
  copyWords(extensionOf(slot), template.extensionAddress, min(extensionStride, template.extensionStride));
}

export function nodeAt(slot: i32): Node {
  return changetype<Node>(nodes + slot * offsetof<Node>());
}

/** Safe for any number. */
export function isInUse(slot: i32): bool {
  return u32(slot) < u32(slotCount) && nodeAt(slot).life != Life.free;
}

export function isAlive(slot: i32): bool {
  return nodeAt(slot).life == Life.alive;
}

export function isEnabled(slot: i32): bool {
  return nodeAt(slot).enabled;
}

export function hasHook(slot: i32, hook: Hook): bool {
  return (entityAt(slot).hooks & (1 << hook)) != 0;
}

/** Call this before the kernel itself moves or resizes an object outside the physics step. */
export function watch(slot: i32): void {
  const node = nodeAt(slot);
  if (node.watched) return;
  node.watched = true;
  watchedObjects.push(slot);
}

export function freeSlotCount(): i32 {
  return freeSlots.length;
}

export function takeSlot(): i32 {
  const slot = freeSlots.pop();
  nodeAt(slot).life = u8(Life.alive);
  liveObjects.push(slot);
  return slot;
}

/** After freeing slots, call `dropFreeSlots` on each list that may hold them. */
export function freeSlot(slot: i32): void {
  clearWords(changetype<usize>(nodeAt(slot)), i32(offsetof<Node>()));
  freeSlots.push(slot);
}

export function dropFreeSlots(list: SlotList): void {
  const count = list.length;
  list.length = 0;
  for (let i = 0; i < count; i++) if (nodeAt(list.at(i)).life != Life.free) list.push(list.at(i));
}

/** The first living object whose name has that handle, or 0. */
export function findByName(name: i32): i32 {
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (entityAt(slot).name == name && isAlive(slot)) return slot;
  }
  return 0;
}
