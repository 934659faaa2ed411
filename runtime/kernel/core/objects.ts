// The object table. An object is known by its slot, an index from 1 up; 0 means no object. Each slot has an `Entity`,
// the row that scripts can write directly, and a `Node`, which they cannot reach and the kernel can therefore trust.
// Scripts hold views of rows, so those lie in pages that never move. The API of a version 1 cart expects one block.
import {
  ENTITY_SIZE,
  Entity,
  EXTENSION_SIZE,
  Extension,
  FIRST_HOOK_COUNT,
  HOOKS_OFFSET,
  Hook,
  PAGE_ROWS,
  SHARED_SIZE,
  TableId,
  Template,
} from "../../abi/generated/kernel";
import { hasLaterProperties } from "../base/features";
import { cart, clearWords, copyWords, isSizing, shared } from "../base/memory";
import { slotRecords } from "../base/pages";
import { SlotList } from "../base/slot-list";
import { slotList, slotTable, takeBlock, usageOf } from "../base/tables";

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
  /** Its parent holds it: it has no movement of its own, and blocks nothing. */
  carried: bool;
  /** Where the hierarchy last put it, to tell when something else has moved it. */
  placedX: i32;
  placedY: i32;
  placedRotation: i32;
}

/** Every slot that is not free, in order of creation. */
export let liveObjects = changetype<SlotList>(0);
/** The objects whose rows can change without a call: those that scripts hold, and those passed to `watch`. */
export let watchedObjects = changetype<SlotList>(0);
/** Those that have been destroyed and still hold their slots. */
export let destroyedObjects = changetype<SlotList>(0);
/** One more than the highest slot. */
export let slotCount = 0;

let freeSlots = changetype<SlotList>(0);
/** The address of each slot's row. */
let rows: usize = 0;
let nodes: usize = 0;
let extensions: usize = 0;
/** 0 if the cart has no later property: then all objects share one row of defaults. */
let extensionStride = 0;

function rowsInArena(): i32 {
  return cart.format == 1 ? cart.limits.objects + 1 : 1;
}

export function sharedSize(): i32 {
  return SHARED_SIZE + rowsInArena() * ENTITY_SIZE;
}

export function layoutObjectTables(): void {
  slotCount = isSizing() ? 1 : usageOf(TableId.objects).peak + 1;
  rows = slotTable(4);
  nodes = slotRecords(i32(offsetof<Node>()));
  extensionStride = hasLaterProperties() ? EXTENSION_SIZE : 0;
  extensions = slotTable(extensionStride, EXTENSION_SIZE - extensionStride);
  liveObjects = slotList();
  watchedObjects = slotList();
  destroyedObjects = slotList();
  freeSlots = slotList();
}

export function startObjects(): void {
  store<usize>(rows, changetype<usize>(shared) + SHARED_SIZE);
}

function beginsPage(slot: i32): bool {
  return slot >= rowsInArena() && (slot - 1) % PAGE_ROWS == 0;
}

/** Adds the slots up to `highest`, for which the tables have room. They are taken after those that are already free. */
export function addSlots(highest: i32): void {
  const added = highest + 1 - slotCount;
  for (let i = freeSlots.length - 1; i >= 0; i--) freeSlots.put(i + added, freeSlots.at(i));
  for (let slot = slotCount; slot <= highest; slot++) {
    const row = beginsPage(slot) ? takeBlock(TableId.objects, PAGE_ROWS * ENTITY_SIZE) : rowOf(slot - 1) + ENTITY_SIZE;
    store<usize>(rows + (slot << 2), row);
    freeSlots.put(highest - slot, slot);
  }
  freeSlots.length += added;
  usageOf(TableId.objects).peak = highest;
  slotCount = highest + 1;
}

/** The address of the page that holds a slot's row, or 0. Safe for any number. */
export function pageOf(slot: i32): usize {
  const first = slot - ((slot - 1) & (PAGE_ROWS - 1));
  return slot > 0 && slot < slotCount && beginsPage(first) ? rowOf(first) : 0;
}

export function entityAt(slot: i32): Entity {
  return load<Entity>(rows + (slot << 2));
}

/** Write a field of it only if the cart has that property's feature. */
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
  return load<Node>(nodes + (slot << 2));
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
  if (hook >= FIRST_HOOK_COUNT && cart.format == 1) return false;
  return (load<i32>(rowOf(slot), HOOKS_OFFSET) & (1 << hook)) != 0;
}

/** Call this before the kernel itself moves or resizes an object outside the physics step. */
export function watch(slot: i32): void {
  const node = nodeAt(slot);
  if (node.watched) return;
  node.watched = true;
  watchedObjects.push(slot);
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
