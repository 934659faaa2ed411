// What the studio reads between frames, to inspect a game and draw over it. Nothing here changes the game, and firmware
// calls none of it. Each writes words to `out`; one that takes an index returns false past the end of its list.
import { viewX, viewY } from "./camera/camera";
import { hasWidgetLook, lookAt, showsShape } from "./core/looks";
import { isEnabled, liveObjects, nodeAt } from "./core/objects";
import { currentScene } from "./core/scene";
import { isFixed, place, placeImage, placement, placeText } from "./graphics/placement";
import { cellAt, currentMap, hasMap, tileOf } from "./map/cells";
import { bodyAt, has, Is } from "./physics/bodies/body";
import { cellShiftOf } from "./physics/collision/broad-phase";
import { contactAt, contacts, Mark } from "./physics/collision/contacts";
import { Meeting } from "./physics/collision/filter";
import { anchorX, anchorY, jointAt, joints } from "./physics/joints/distance-joint";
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

/** Its slot, its parent's, its `Template`'s address and whether it is enabled; then its cell of the broadphase. */
export function surveyObject(index: i32, out: usize): bool {
  if (index >= liveObjects.length) return false;
  const slot = liveObjects.at(index);
  const body = bodyAt(slot);
  const size = has(slot, Is.tangible) ? 1 << cellShiftOf(body) : 0;
  put(out, slot, nodeAt(slot).parent, changetype<i32>(nodeAt(slot).template), i32(isEnabled(slot)));
  put(out + 16, body.left & -size, body.top & -size, size, 0);
  return true;
}

/** Its picture's box on the screen, before it is turned or scaled; then whether it is fixed, and whether it has one. */
export function surveyPicture(slot: i32, out: usize): void {
  place(slot, placement);
  if (lookAt(slot).imageNumber) placeImage(slot, placement);
  else if (!showsShape(slot) && !hasWidgetLook(slot)) placeText(slot, placement);
  put(out, placement.artX, placement.artY, placement.artWidth, placement.artHeight);
  put(out + 16, i32(isFixed(slot)), i32(hasPicture(slot)), 0, 0);
}

/** Its point and its normal, or zeros for one that has none. */
export function surveyContact(index: i32, out: usize): bool {
  if (index >= contacts.length) return false;
  const contact = contactAt(index);
  if (contact.has(Mark.dead) || !contact.has(Mark.open) || contact.meeting == Meeting.trigger) put(out, 0, 0, 0, 0);
  else put(out, contact.detail.pointX, contact.detail.pointY, contact.detail.nx, contact.detail.ny);
  return true;
}

/** Its two anchors. */
export function surveyJoint(index: i32, out: usize): bool {
  if (index >= joints.count) return false;
  const joint = jointAt(index);
  const x = anchorX(joint.a, joint.anchorAX);
  put(out, x, anchorY(joint.a, joint.anchorAY), anchorX(joint.b, joint.anchorBX), anchorY(joint.b, joint.anchorBY));
  return true;
}

/** The address of the `Tile` in a cell of the map, or 0. */
export function surveyTile(layer: i32, column: i32, row: i32): usize {
  const cell = cellAt(layer, column, row);
  return cell ? changetype<usize>(tileOf(cell)) : 0;
}
