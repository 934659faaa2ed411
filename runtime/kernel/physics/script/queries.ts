// Spatial queries for scripts: raycasts, overlaps with a box or a circle, the list of an object's contacts, and where
// a point of a turned body is.

import { MAX_REACH, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { clampToWorld, WORLD_EDGE } from "../../base/math/fixed";
import { fraction, magnitude, times, xOf, yOf } from "../../base/math/vector";
import { shared } from "../../base/memory";
import { failed } from "../../base/message";
import { SlotList } from "../../base/slot-list";
import { slotList } from "../../base/tables";
import {
  bitsArgument,
  isGiven,
  objectArgument,
  positionArgument,
  returnInteger,
  scaledArgument,
} from "../../core/arguments";
import { placeAllChildren } from "../../core/hierarchy";
import { isEnabled, nodeAt } from "../../core/objects";
import { mapSlot } from "../../map/cells";
import { bodyAt, Is } from "../bodies/body";
import { toLocal, toWorld } from "../bodies/pose";
import { Stage, TOLERANCE, world } from "../bodies/world";
import { contactAt, contacts, Mark } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { beginQuery, nextPiece } from "../collision/scan";
import { mine } from "../collision/shape";
import { clearHit, Hit, LEG, probeHit, setHit } from "../collision/shape-cast";
import { sweep, undoSweep } from "../collision/sweep";
import { refreshMass } from "../dynamics/body-setup";
import { writeContact, writeDetail } from "./contact-events";

/** What the last overlap query found, and the script has yet to fetch, last first. */
let found = changetype<SlotList>(0);

export function layoutQueries(): void {
  found = slotList();
}

export function reachArgument(index: i32, least: i32 = -MAX_REACH * PIXEL): i32 {
  return scaledArgument(index, PIXEL, least, MAX_REACH * PIXEL);
}

function maskArgument(index: i32): i32 {
  return isGiven(index) ? bitsArgument(index) : -1;
}

/** Brings children's positions up to date, since a script may just have moved a parent. */
function catchUp(): void {
  if (world.stage == Stage.idle) placeAllChildren(false);
}

/**
 * Whether the point `mine`, at an offset, is inside the object. If so, the ray has hit a seam between two pieces and
 * not a surface.
 */
function isInside(slot: i32, mask: i32, dx: i32, dy: i32): bool {
  let inside = false;
  mine.shift(dx, dy);
  const piece = beginQuery(mask, ContactKind.solid, mine.left - 1, mine.top - 1, mine.right + 1, mine.bottom + 1);
  while (!inside && nextPiece(piece)) {
    collideShapes(mine, piece.shape, manifold);
    inside = piece.slot == slot && manifold.gap < 0 && !piece.oneWay;
  }
  mine.shift(-dx, -dy);
  return inside;
}

function castRay(dx: i32, dy: i32, mask: i32, hit: Hit): void {
  const legs = min(abs(dx), abs(dy)) / LEG + 1 + max(abs(dx), abs(dy)) / (LEG * 8);
  clearHit(hit, dx, dy);
  for (let leg = 0; leg < legs && hit.rank >= fraction(leg, legs); leg++) {
    const fromX = times(dx, fraction(leg, legs));
    const fromY = times(dy, fraction(leg, legs));
    const toX = times(dx, fraction(leg + 1, legs));
    const toY = times(dy, fraction(leg + 1, legs));
    const piece = beginQuery(
      mask,
      ContactKind.solid,
      mine.left + min(fromX, toX) - 1,
      mine.top + min(fromY, toY) - 1,
      mine.right + max(fromX, toX) + 1,
      mine.bottom + max(fromY, toY) + 1,
    );
    while (nextPiece(piece)) {
      collideShapes(mine, piece.shape, manifold);
      if (manifold.gap < 0 || !sweep(mine, piece.shape, dx, dy, manifold)) continue;
      if (manifold.rank < hit.rank && (!piece.oneWay || manifold.ny < 0)) {
        setHit(hit, mine, piece, manifold);
        hit.rank = manifold.rank;
        hit.travelX = manifold.travelX;
        hit.travelY = manifold.travelY;
      }
      undoSweep(mine, manifold);
    }
  }
}

export function raycast(): void {
  const x = positionArgument(0);
  const y = positionArgument(1);
  const endX = clampToWorld(i64(x) + reachArgument(2));
  const endY = clampToWorld(i64(y) + reachArgument(3));
  const mask = maskArgument(4);
  if (failed()) return;
  catchUp();
  // A ray along a seam would slip between the two sides if it had no width.
  const width = abs(endX - x) < 4 * TOLERANCE ? 2 * TOLERANCE : 0;
  const height = abs(endY - y) < 4 * TOLERANCE ? 2 * TOLERANCE : 0;
  // It reaches a unit further, so that a ray which ends on a surface finds it.
  const overX = endX == x ? 0 : endX > x ? 1 : -1;
  const overY = endY == y ? 0 : endY > y ? 1 : -1;
  mine.setBox(x, y, x + width, y + height);
  const hit = probeHit;
  while (true) {
    castRay(endX + overX - mine.left, endY + overY - mine.top, mask, hit);
    if (!hit.slot) return;
    mine.shift(hit.travelX, hit.travelY);
    const backX = times(4 * TOLERANCE, hit.nx);
    const backY = times(4 * TOLERANCE, hit.ny);
    if (!isInside(hit.slot, mask, backX, backY)) break;
    const restX = endX - mine.left;
    const restY = endY - mine.top;
    const length = magnitude(restX, restY);
    if (length < PIXEL >> 3) return;
    const onwards = max(fraction(PIXEL >> 4, length), NORMAL >> 24);
    mine.shift(times(restX, onwards), times(restY, onwards));
  }
  writeDetail(hit.nx, hit.ny, mine.left, mine.top, magnitude(mine.left - x, mine.top - y));
  shared.setResults(8, hit.cell);
  returnInteger(hit.slot);
}

/** Only an object of several pieces can be found twice, so only then is the list searched. */
function isListed(slot: i32): bool {
  if (
    (bodyAt(slot).flags & (Is.tangible | Is.compound | Is.heights)) == Is.tangible &&
    slot != world.bounds &&
    slot != mapSlot()
  )
    return false;
  for (let i = found.length - 1; i >= 0; i--) if (found.at(i) == slot) return true;
  return false;
}

function listOverlaps(mask: i32): void {
  found.length = 0;
  if (failed()) return;
  catchUp();
  const piece = beginQuery(mask, ContactKind.solid | ContactKind.trigger, mine.left, mine.top, mine.right, mine.bottom);
  while (nextPiece(piece)) {
    collideShapes(mine, piece.shape, manifold);
    if (manifold.gap < 0 && !isListed(piece.slot)) found.push(piece.slot);
  }
  nextOverlap();
}

/**
 * An empty area is grown by one unit down and to the right, so that a point on a seam overlaps one of the two sides.
 */
function setArea(left: i64, top: i64, width: i32, height: i32): void {
  const x = clampToWorld(left);
  const y = clampToWorld(top);
  mine.setBox(x, y, clampToWorld(left + max(width, 1)), clampToWorld(top + max(height, 1)));
}

export function overlapBox(): void {
  const x = positionArgument(0);
  const y = positionArgument(1);
  setArea(x, y, scaledArgument(2, PIXEL, 0, WORLD_EDGE), scaledArgument(3, PIXEL, 0, WORLD_EDGE));
  listOverlaps(maskArgument(4));
}

export function overlapCircle(): void {
  const x = positionArgument(0);
  const y = positionArgument(1);
  const radius = reachArgument(2, 0);
  setArea(i64(x) - radius, i64(y) - radius, radius * 2, radius * 2);
  mine.radius = min(mine.right - mine.left, mine.bottom - mine.top) >> 1;
  listOverlaps(maskArgument(3));
}

export function nextOverlap(): void {
  if (found.length) returnInteger(found.pop());
}

/**
 * Returns the other object of the next contact, searching the table from a given index. Result 0 is the index to go on
 * from.
 */
export function nextContactOf(): void {
  const slot = objectArgument(0);
  for (let i = max(bitsArgument(1), 0); isEnabled(slot) && i < contacts.length; i++) {
    const contact = contactAt(i);
    const other: i32 = contact.a == slot ? contact.b : contact.b == slot ? contact.a : 0;
    if (!isEnabled(other) || !contact.has(Mark.open)) continue;
    shared.setResults(0, i + 1);
    writeContact(contact, slot);
    returnInteger(other);
    return;
  }
}

/** Between the world and the top left of an object's unturned box. The results are the point's x and y. */
export function convertPoint(isToWorld: bool): void {
  const slot = objectArgument(0);
  const x = isToWorld ? reachArgument(1) : positionArgument(1);
  const y = isToWorld ? reachArgument(2) : positionArgument(2);
  if (failed()) return;
  if (nodeAt(slot).parent) catchUp();
  refreshMass(slot);
  const point = isToWorld ? toWorld(slot, bodyAt(slot).root, x, y) : toLocal(slot, bodyAt(slot).root, x, y);
  shared.setResults(0, xOf(point));
  shared.setResults(1, yOf(point));
}
