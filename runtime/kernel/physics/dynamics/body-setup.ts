// Builds an object's body from its properties: its kind, bounding box, mass and place in the broad phase. This is done
// when the object is added, teleported, or changed in a way that matters to physics.

import {
  FINE,
  GIVEN_HEIGHT,
  GIVEN_WIDTH,
  MASS_UNIT,
  MAX_DYNAMIC_SIZE,
  MAX_MASS,
  Message,
  PIXEL,
  Prop,
} from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { cart } from "../../base/memory";
import { failed, message } from "../../base/message";
import { isBodyPart } from "../../core/hierarchy";
import { opaquePixels } from "../../core/looks";
import { entityAt, extensionAt, isEnabled, nodeAt } from "../../core/objects";
import { aboutProperty } from "../../core/property-table";
import { textOf } from "../../core/strings";
import { bodyAt, has, Is, labelOf, nextPart } from "../bodies/body";
import { dynamicAt, hasDynamicBodies, JUST_PLACED } from "../bodies/dynamic-body";
import { jointAt, joints } from "../bodies/joint";
import { boundsOfCorners, Form, greatestHeight, NO_FAULT, outlineOf, scratchBox } from "../bodies/outline";
import { world } from "../bodies/world";
import { addToGrid, removeFromGrid } from "../collision/broad-phase";
import { boundsOfObject, fitTurnedBody } from "../collision/shape";
import { layoutOf, updateMassProperties } from "./mass";
import { wake, wakeAround } from "./sleeping";

/** The flags that `kindOf` decides. */
const KIND_FLAGS = (Is.awake - 1) & ~Is.compound;

function collidesAsParent(slot: i32): bool {
  return isBodyPart(slot) && !entityAt(slot).trigger;
}

function rootOf(slot: i32): i32 {
  while (collidesAsParent(slot)) slot = nodeAt(slot).parent;
  return slot;
}

/** Whether it is a trigger that a dynamic body carries round with it. Its shape then turns, as its picture does. */
function isTurningSensor(slot: i32): bool {
  if (!hasDynamicBodies() || !entityAt(slot).trigger || extensionAt(slot).isDynamic) return false;
  let above: i32 = nodeAt(slot).parent;
  while (above && !extensionAt(above).isDynamic) above = nodeAt(above).parent;
  return above != 0;
}

function kindOf(slot: i32, root: i32): i32 {
  if (!isEnabled(slot)) return 0;
  const entity = entityAt(slot);
  const form: i32 = outlineOf(entity.shape).form;
  let flags = Is.present | (form == Form.box ? 0 : Is.circle << (form - Form.circle));
  if (entity.collision) flags |= Is.tangible;
  if (entityAt(root).isStatic || form == Form.heights) flags |= Is.fixed;
  if (entityAt(root).trigger) flags |= Is.trigger;
  if (entity.body) flags |= Is.rigid;
  if (root != slot) flags |= Is.part;
  if (nodeAt(slot).parent) flags |= Is.child;
  if (entity.gravityScale != FINE) flags |= Is.scaled;
  if (form != Form.heights && isTurningSensor(root)) return flags | Is.fixed | Is.dynamic;
  if (nodeAt(root).carried) return (flags | Is.fixed) & ~(flags & Is.trigger ? 0 : Is.tangible);
  if (!extensionAt(root).isDynamic || !hasDynamicBodies()) return flags;
  if (root == slot) return form == Form.heights ? flags : flags | Is.dynamic;
  // A part of a dynamic body cannot be ground, and is a box instead.
  return has(root, Is.dynamic)
    ? (flags & ~(Is.heights | Is.fixed)) | (bodyAt(root).flags & (Is.dynamic | Is.fixed))
    : flags;
}

function leave(slot: i32): void {
  const body = bodyAt(slot);
  if (!(body.flags & Is.tangible)) return;
  if (!(body.flags & Is.trigger)) wakeAround(slot);
  removeFromGrid(slot);
  body.flags &= ~Is.tangible;
}

/** A dynamic body may be asleep on a joint whose other end is now gone, elsewhere, or of another kind. */
function wakeJoinedTo(slot: i32): void {
  for (let i = 0; i < joints.count; i++) {
    const joint = jointAt(i);
    const other: i32 = joint.a == slot ? joint.b : joint.b == slot ? joint.a : 0;
    if (other && has(other, Is.dynamic)) wake(bodyAt(other).root);
  }
}

function enter(slot: i32, flags: i32): void {
  if (world.hasDynamics) wakeJoinedTo(slot);
  const body = bodyAt(slot);
  body.flags = flags & ~Is.tangible;
  if (!(flags & Is.present)) return;
  if (flags & Is.dynamic) {
    fitTurnedBody(slot);
    dynamicAt(body.root).lastMotion = JUST_PLACED;
  } else boundsOfObject(slot, body);
  body.flags = flags;
  wake(body.root);
  if (!(flags & Is.tangible)) return;
  addToGrid(slot);
  if (flags & Is.trigger) world.hasTriggers = true;
  else if (flags & Is.fixed) wakeAround(slot, Is.disturbed);
  else {
    bodyAt(body.root).flags |= Is.disturbed;
    world.hasNewcomers = true;
  }
}

/** Puts a body and its parts where their rows say, as if they had just appeared there. */
export function placeBody(slot: i32): void {
  for (let part = slot; part; part = nextPart(slot, part)) {
    const flags = bodyAt(part).flags;
    leave(part);
    enter(part, flags);
  }
}

function checkDynamicSize(root: i32): void {
  for (let part = root; part && !failed(); part = nextPart(root, part)) {
    if (max(entityAt(part).w, entityAt(part).h) <= MAX_DYNAMIC_SIZE * PIXEL) continue;
    message(Message.dynamicTooLarge)
      .text(textOf(labelOf(part)))
      .integer(MAX_DYNAMIC_SIZE)
      .fail();
  }
}

/** Call this when anything changes on which a dynamic body's mass properties depend. */
export function reshape(root: i32): void {
  if ((bodyAt(root).flags & (Is.dynamic | Is.part)) != Is.dynamic) return;
  world.hasDynamics = true;
  checkDynamicSize(root);
  updateMassProperties(root);
  placeBody(root);
}

/** Scripts change sizes and the places of parts without a call. Call this before using a body's mass properties. */
export function refreshMass(slot: i32): void {
  if (!has(slot, Is.dynamic)) return;
  const root: i32 = bodyAt(slot).root;
  let part = root;
  while (part && layoutOf(part) == dynamicAt(part).layout) part = nextPart(root, part);
  if (part) reshape(root);
}

/** The triggers under an object begin or cease to turn when it does. */
function configureSensors(slot: i32): void {
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    const isSensor = nodeAt(child).settled && has(child, Is.trigger) && !extensionAt(child).isDynamic;
    if (isSensor && isTurningSensor(bodyAt(child).root) != has(child, Is.dynamic)) configureBody(child);
    else configureSensors(child);
  }
}

/** Works out afresh what kind of body an object and its parts have. */
export function configureBody(slot: i32): void {
  const oldRoot: i32 = bodyAt(slot).root;
  configureWithParts(slot);
  if (!hasDynamicBodies()) return;
  if (oldRoot != bodyAt(slot).root) reshape(oldRoot);
  reshape(bodyAt(slot).root);
  configureSensors(slot);
}

function configureWithParts(slot: i32): void {
  const body = bodyAt(slot);
  const root = rootOf(slot);
  leave(slot);
  const flags = (body.flags & ~KIND_FLAGS) | kindOf(slot, root);
  body.root = u16(root);
  if (flags & Is.part) bodyAt(root).flags |= Is.compound;
  if (flags & (Is.fixed | Is.part | Is.dynamic) || !(flags & Is.present)) body.timeLeft = 0;
  if (hasDynamicBodies() && (root != slot || !extensionAt(slot).isDynamic))
    extensionAt(slot).massX = extensionAt(slot).massY = 0;
  enter(slot, flags);
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling)
    if (nodeAt(child).settled && collidesAsParent(child)) configureWithParts(child);
}

/** Fails if the object's `shape` makes no sense. */
export function checkShape(slot: i32): bool {
  const handle = entityAt(slot).shape;
  const fault: i32 = outlineOf(handle).fault;
  if (fault == NO_FAULT) return true;
  const writer = aboutProperty(Prop.shape);
  if (labelOf(slot)) writer.add(Message.ofObject).text(textOf(labelOf(slot)));
  writer.add(fault);
  if (fault == Message.needsShape) writer.text(textOf(handle));
  if (fault == Message.outlineTooLong) writer.integer(cart.limits.outlines);
  writer.fail();
  return !failed();
}

/** Sizes an object to fit its polygon or heightfield, unless it has an image or was given a size. */
export function sizeByShape(slot: i32): void {
  const entity = entityAt(slot);
  const outline = outlineOf(entity.shape);
  if (entity.image || i32(outline.form) < Form.polygon) return;
  if (outline.form == Form.polygon) {
    const bounds = boundsOfCorners(outline.numbers, outline.count, scratchBox);
    if (!(entity.given & GIVEN_WIDTH)) entity.w = max(bounds.right, 0);
    if (!(entity.given & GIVEN_HEIGHT)) entity.h = max(bounds.bottom, 0);
  } else if (!(entity.given & GIVEN_HEIGHT)) entity.h = greatestHeight(outline);
}

export function updateMass(slot: i32): void {
  const entity = entityAt(slot);
  if (!entity.autoMass) return;
  const pixels = entity.image ? i64(opaquePixels(slot)) : (i64(entity.w) * entity.h) / (PIXEL * PIXEL);
  entity.mass = i32(clamp<i64>(pixels, 1, MAX_MASS)) * MASS_UNIT;
}
