// Keeps seams from catching a dynamic body. It rests a little inside the ground, so where two tiles, boxes or segments
// of a heightfield join, it meets the side or the corner of the next. Such a contact is found out by probing just
// outside its piece: if other solids cover that place, the contact is not on the surface of what they make together.
// A corner that lies right in a join has only such contacts, so the piece's other faces are then tried.

import { NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { dot, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { has, Is, walks } from "../bodies/body";
import { dynamicAt } from "../bodies/dynamic-body";
import { TOLERANCE } from "../bodies/world";
import { ContactKind } from "../collision/filter";
import { Hull } from "../collision/hull";
import { HullManifold, NO_FACE } from "../collision/hull-manifold";
import { manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { beginScan, leaveOutOfScan, nextPiece } from "../collision/scan";
import { mine } from "../collision/shape";
import { Pair } from "./pairs";

/** The probes are this far to either side of the contact, and `TOLERANCE` outside the piece. */
const ASIDE = PIXEL >> 1;

function probeAt(x: i32, y: i32, along: i32, found: HullManifold): Vector {
  return vector(x + dot(TOLERANCE, along, found.nx, -found.ny), y + dot(TOLERANCE, along, found.ny, found.nx));
}

/** The hull and the manifold are measured from the centre of mass of the pair's `a`. */
export function placeProbes(pair: Pair, piece: Hull, found: HullManifold): void {
  const face = found.face;
  const isFirst = found.firstGap <= found.lastGap;
  let x = isFirst ? found.firstX : found.lastX;
  let y = isFirst ? found.firstY : found.lastY;
  let low = -ASIDE;
  let high = ASIDE;
  pair.isOnFace = face != NO_FACE && !piece.radius;
  if (pair.isOnFace) {
    // They keep clear of the face's ends, where a floor meets a wall that is still bare above it.
    x = piece.x(face);
    y = piece.y(face);
    const length = dot(piece.x(piece.after(face)) - x, piece.y(piece.after(face)) - y, -found.ny, found.nx);
    const inset = min(ASIDE, length >> 1);
    low = clamp(dot(found.firstX - x, found.firstY - y, -found.ny, found.nx) - ASIDE, inset, length - inset);
    high = clamp(dot(found.lastX - x, found.lastY - y, -found.ny, found.nx) + ASIDE, inset, length - inset);
  }
  const probe = probeAt(x, y, low, found);
  const otherProbe = probeAt(x, y, high, found);
  // A static piece is met where it was, but probed where it is.
  const movedX = has(pair.b, Is.fixed) ? dynamicAt(pair.b).stepX : 0;
  const movedY = has(pair.b, Is.fixed) ? dynamicAt(pair.b).stepY : 0;
  pair.probeX = xOf(probe) + movedX;
  pair.probeY = yOf(probe) + movedY;
  pair.otherProbeX = xOf(otherProbe) + movedX;
  pair.otherProbeY = yOf(otherProbe) + movedY;
}

/** Whether a one-way piece stops a body on a face whose normal has this y. */
export function isOneWayTop(normalY: i32): bool {
  return normalY <= -(NORMAL >> 2);
}

/** A bit for each face of a piece that can stop a body. */
export function solidFaces(piece: Hull, oneWay: bool): i32 {
  let faces = 0;
  for (let i = 0; i < piece.count; i++) if (!oneWay || isOneWayTop(piece.normalY(i))) faces |= 1 << i;
  return faces;
}

function isCovered(pair: Pair, offsetX: i32, offsetY: i32): bool {
  const x = dynamicAt(pair.a).x + offsetX;
  const y = dynamicAt(pair.a).y + offsetY;
  const piece = beginScan(pair.a, ContactKind.solid, x - 1, y - 1, x + 1, y + 1);
  leaveOutOfScan(Is.dynamic | Is.rigid, Is.fixed);
  mine.setBox(x, y, x, y);
  while (nextPiece(piece)) {
    if ((piece.oneWay && !pair.oneWay) || (!has(piece.slot, Is.fixed) && walks(piece.slot))) continue;
    collideShapes(mine, piece.shape, manifold);
    if (manifold.gap <= 0) return true;
  }
  return false;
}

/**
 * A corner is no corner if it is covered on either side of the contact. A face is hidden if it is on both, and between
 * them too, unlike the floor of a slot that the body just fits.
 */
export function isSeam(pair: Pair): bool {
  const covered = isCovered(pair, pair.probeX, pair.probeY);
  if (!pair.isOnFace) return covered || isCovered(pair, pair.otherProbeX, pair.otherProbeY);
  if (!covered || !isCovered(pair, pair.otherProbeX, pair.otherProbeY)) return false;
  return isCovered(pair, (pair.probeX + pair.otherProbeX) >> 1, (pair.probeY + pair.otherProbeY) >> 1);
}
