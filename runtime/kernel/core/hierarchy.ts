// Parents and children. A child keeps its offset from its parent's top left, and orbits the parent's centre when the
// parent rotates. A child that is part of its parent's body does not orbit, because rotation affects only drawing,
// unless the body is dynamic. Then all its children orbit its centre of mass.
import { DEGREE, Feature, GIVEN_SHAPE, MAX_NESTING, Message, PIXEL } from "../../abi/generated/kernel";
import { hasFeature } from "../base/features";
import { clampToWorld, cosine, ONE, sine } from "../base/math/fixed";
import { message } from "../base/message";
import { SlotList } from "../base/slot-list";
import { slotList } from "../base/tables";
import { entityAt, extensionAt, isAlive, nodeAt, watch } from "./objects";
import { textOf } from "./strings";

const TURN = 360 * DEGREE;

/** The objects that have children but no parent. */
let roots = changetype<SlotList>(0);

export function layoutHierarchy(): void {
  roots = slotList();
}

function isRoot(slot: i32): bool {
  return nodeAt(slot).firstChild != 0 && nodeAt(slot).parent == 0;
}

function forgetRoot(slot: i32): void {
  if (!isRoot(slot)) return;
  let index = 0;
  while (roots.at(index) != slot) index++;
  roots.put(index, roots.at(roots.length - 1));
  roots.length--;
}

/** Gives a child another parent, or none for 0. It changes only the links, not the child's position. */
export function link(child: i32, parent: i32): void {
  const node = nodeAt(child);
  const old: i32 = node.parent;
  if (old == parent) return;
  forgetRoot(child);
  if (old) {
    forgetRoot(old);
    let before = nodeAt(old);
    if (before.firstChild == child) before.firstChild = node.nextSibling;
    else {
      before = nodeAt(before.firstChild);
      while (before.nextSibling != child) before = nodeAt(before.nextSibling);
      before.nextSibling = node.nextSibling;
    }
    if (isRoot(old)) roots.push(old);
  }
  node.parent = u16(parent);
  node.nextSibling = 0;
  node.carried = false;
  if (isRoot(child)) roots.push(child);
  if (!parent) return;
  watch(child);
  let last = nodeAt(parent);
  if (last.firstChild) {
    last = nodeAt(last.firstChild);
    while (last.nextSibling) last = nodeAt(last.nextSibling);
    last.nextSibling = u16(child);
  } else {
    last.firstChild = u16(child);
    if (isRoot(parent)) roots.push(parent);
  }
}

function heightOf(slot: i32): i32 {
  let height = 0;
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling)
    height = max(height, heightOf(child));
  return height + 1;
}

/**
 * Fails the call if the link would make a cycle or nest too deeply. The depth is limited because functions here
 * recurse.
 */
export function mayLink(child: i32, parent: i32): bool {
  let depth = heightOf(child);
  for (let above = parent; above; above = nodeAt(above).parent, depth++) {
    if (above != child) continue;
    message(Message.parentCycle)
      .text(textOf(entityAt(child).name))
      .fail();
    return false;
  }
  if (depth > MAX_NESTING) message(Message.nestedTooDeep).integer(MAX_NESTING).fail();
  return depth <= MAX_NESTING;
}

/** Whether it collides as part of its parent. */
export function isBodyPart(slot: i32): bool {
  const entity = entityAt(slot);
  return nodeAt(slot).parent != 0 && entity.collision && (entity.given & GIVEN_SHAPE) != 0 && !nodeAt(slot).carried;
}

/**
 * What to add to a position before rounding it down to draw it. A dynamic body settles a hair to either side of where
 * it was put, so it and its children are drawn at the nearest pixel.
 */
export function roundingOf(slot: i32): i32 {
  if (!hasFeature(Feature.dynamicBodies)) return 0;
  for (let above = slot; above; above = nodeAt(above).parent) if (extensionAt(above).isDynamic) return PIXEL >> 1;
  return 0;
}

function orbits(child: i32): bool {
  let root = child;
  while (isBodyPart(root)) root = nodeAt(root).parent;
  return root == child || extensionAt(root).isDynamic;
}

let turnedX: i64 = 0;
let turnedY: i64 = 0;

/** Turns an offset between the two boxes' top left corners about the parent's centre, into `turnedX` and `turnedY`. */
function turnOffset(child: i32, x: i64, y: i64, direction: i32): void {
  turnedX = x;
  turnedY = y;
  const parent = entityAt(nodeAt(child).parent);
  const angle = (parent.rotation % TURN) * direction;
  if (!angle || !orbits(child)) return;
  const toCentreX = ((i64(entityAt(child).w) - parent.w) >> 1) - extensionAt(nodeAt(child).parent).massX;
  const toCentreY = ((i64(entityAt(child).h) - parent.h) >> 1) - extensionAt(nodeAt(child).parent).massY;
  turnedX = ((x + toCentreX) * cosine(angle) - (y + toCentreY) * sine(angle)) / ONE - toCentreX;
  turnedY = ((x + toCentreX) * sine(angle) + (y + toCentreY) * cosine(angle)) / ONE - toCentreY;
}

/** Works out the local position that keeps a child where it is. */
export function keepPosition(child: i32): void {
  const entity = entityAt(child);
  const parent = entityAt(nodeAt(child).parent);
  turnOffset(child, i64(entity.x) - parent.x, i64(entity.y) - parent.y, -1);
  entity.localX = clampToWorld(turnedX);
  entity.localY = clampToWorld(turnedY);
}

export function keepRotation(child: i32): void {
  const entity = entityAt(child);
  entity.localRotation = entity.rotation - entityAt(nodeAt(child).parent).rotation;
}

export function placeChild(child: i32): void {
  const node = nodeAt(child);
  const entity = entityAt(child);
  const parent = entityAt(node.parent);
  turnOffset(child, entity.localX, entity.localY, 1);
  node.placedX = clampToWorld(turnedX + parent.x);
  node.placedY = clampToWorld(turnedY + parent.y);
  node.placedRotation = parent.rotation + entity.localRotation;
  entity.x = node.placedX;
  entity.y = node.placedY;
  entity.rotation = node.placedRotation;
}

/**
 * Updates a child's local position after something else has moved it. A script's write says where the child is to be; a
 * move by physics is added to the parent's movement.
 */
function absorbMovement(child: i32, byPhysics: bool): void {
  const node = nodeAt(child);
  const entity = entityAt(child);
  if (entity.rotation != node.placedRotation) keepRotation(child);
  const dx = i64(entity.x) - node.placedX;
  const dy = i64(entity.y) - node.placedY;
  if (dx == 0 && dy == 0) return;
  const localX = entity.localX;
  const localY = entity.localY;
  if (!byPhysics) {
    keepPosition(child);
    if (entityAt(node.parent).rotation) return;
    if (dx == 0) entity.localX = localX;
    if (dy == 0) entity.localY = localY;
  } else if (!isBodyPart(child)) {
    entity.localX = clampToWorld(dx + localX);
    entity.localY = clampToWorld(dy + localY);
  }
}

export function placeChildren(parent: i32, afterPhysics: bool): void {
  for (let child: i32 = nodeAt(parent).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!isAlive(child) || !nodeAt(child).settled) continue;
    absorbMovement(child, afterPhysics);
    placeChild(child);
    placeChildren(child, afterPhysics);
  }
}

export function placeAllChildren(afterPhysics: bool): void {
  for (let i = 0; i < roots.length; i++) placeChildren(roots.at(i), afterPhysics);
}
