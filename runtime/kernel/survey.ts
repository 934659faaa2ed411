// Read-only views of the running game, which the studio uses for its inspector and overlays. Firmware calls none of
// them. Each function writes 32-bit words to `out`; those that take an index return false past the end of their list.

import { xOf, yOf } from "./base/math/vector";
import { viewX, viewY } from "./camera/camera";
import { hasWidgetLook, lookAt, showsShape } from "./core/looks";
import { isEnabled, liveObjects, nodeAt } from "./core/objects";
import { currentScene } from "./core/scene";
import { isFixed, place, placeImage, placement, placeText } from "./graphics/placement";
import { cellAtPlace, currentMap, hasMap, tileOf } from "./map/cells";
import { bodyAt, has, Is } from "./physics/bodies/body";
import { anchorA, anchorB, jointAt, joints } from "./physics/bodies/joint";
import { pose, poseOf } from "./physics/bodies/pose";
import { cellShiftOf } from "./physics/collision/broad-phase";
import { contactAt, contacts, Mark } from "./physics/collision/contacts";
import { ContactKind } from "./physics/collision/filter";
import { hasPicture } from "./render/object-picture";

function put(out: usize, first: i32, second: i32, third: i32, fourth: i32): void {
  store<i32>(out, first);
  store<i32>(out, second, 4);
  store<i32>(out, third, 8);
  store<i32>(out, fourth, 12);
}

/** The view's top left in pixels, and the addresses of the `Scene` and of its `TileMap`, or 0. */
export function surveyScene(out: usize): void {
  put(out, viewX(), viewY(), changetype<i32>(currentScene()), hasMap() ? changetype<i32>(currentMap()) : 0);
}

/**
 * Writes an object's slot, its parent's slot, its `Template`'s address and whether it is enabled; then the left, top
 * and size of its cell in the broad phase.
 */
export function surveyObject(index: i32, out: usize): bool {
  if (index >= liveObjects.length) return false;
  const slot = liveObjects.at(index);
  const body = bodyAt(slot);
  const size = has(slot, Is.tangible) ? 1 << cellShiftOf(body) : 0;
  put(out, slot, nodeAt(slot).parent, changetype<i32>(nodeAt(slot).template), i32(isEnabled(slot)));
  put(out + 16, body.left & -size, body.top & -size, size, 0);
  return true;
}

/**
 * Writes the screen box of an object's picture, before rotation and scale; then whether the object is fixed to the
 * screen, and whether it has a picture at all.
 */
export function surveyPicture(slot: i32, out: usize): void {
  place(slot, placement);
  if (lookAt(slot).imageNumber) placeImage(slot, placement);
  else if (!showsShape(slot) && !hasWidgetLook(slot)) placeText(slot, placement);
  put(out, placement.artX, placement.artY, placement.artWidth, placement.artHeight);
  put(out + 16, i32(isFixed(slot)), i32(hasPicture(slot)), 0, 0);
}

/** If the object's shape turns, writes the middle of its box as physics has it, and the cosine and sine of its turn. */
export function surveyPose(slot: i32, out: usize): bool {
  if (!has(slot, Is.dynamic)) return false;
  poseOf(slot, bodyAt(slot).root, pose);
  put(out, pose.x, pose.y, pose.cos, pose.sin);
  return true;
}

/** Writes a contact's point and normal, or zeros if it has none. */
export function surveyContact(index: i32, out: usize): bool {
  if (index >= contacts.length) return false;
  const contact = contactAt(index);
  if (contact.has(Mark.dead) || !contact.has(Mark.open) || contact.kind == ContactKind.trigger) put(out, 0, 0, 0, 0);
  else put(out, contact.detail.pointX, contact.detail.pointY, contact.detail.nx, contact.detail.ny);
  return true;
}

/** Writes the positions of a joint's two anchors. */
export function surveyJoint(index: i32, out: usize): bool {
  if (index >= joints.count) return false;
  const from = anchorA(jointAt(index));
  const to = anchorB(jointAt(index));
  put(out, xOf(from), yOf(from), xOf(to), yOf(to));
  return true;
}

/** The address of the `Tile` at a place of the map, as `cellAtPlace` counts them, or 0. */
export function surveyTile(layer: i32, column: i32, row: i32): usize {
  const cell = cellAtPlace(layer, column, row);
  return cell ? changetype<usize>(tileOf(cell)) : 0;
}
