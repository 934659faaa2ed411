// The character controller: the extra moves that a walker (a kinematic body under gravity) makes. It follows slopes,
// steps up onto low ledges, snaps down to the ground, and drops into holes that it only just fits.

import { FINE, NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { entityAt } from "../../core/objects";
import { bodyAt, gravityStepOf, has, Is, isFloorFor, isMovable } from "../bodies/body";
import { TOLERANCE } from "../bodies/world";
import { askFilter, castBody, castBodyFrom, Hit, moveHit, probeHit, recordContact } from "../collision/shape-cast";
import { awake } from "../dynamics/sleeping";
import { translate } from "./push";
import { senseAlong } from "./sensors";

/** The vertical move that keeps a sideways move of `dx` on a sloping floor, rounded upwards. */
export function riseAlong(dx: i32, nx: i32, ny: i32): i32 {
  return nx && dx ? i32((i64(dx) * nx) / -ny) - 1 : 0;
}

/** Tries to get over an obstacle by moving up, on by `dx`, and down. If that fails, nothing has changed. */
export function stepUp(slot: i32, obstacle: Hit, dx: i32): bool {
  const height = entityAt(slot).stepHeight * (PIXEL / FINE);
  if (!height || !dx || (dx ^ obstacle.nx) >= 0 || !has(slot, Is.landed | Is.wasGrounded) || entityAt(slot).vy < 0)
    return false;
  const hit = probeHit;
  castBody(slot, 0, -height, false, hit);
  const up = hit.travelY;
  castBodyFrom(slot, 0, up, dx, 0, false, hit);
  const on = hit.travelX;
  if (abs(on) > TOLERANCE) {
    castBodyFrom(slot, on, up, 0, TOLERANCE - up, false, hit);
    // A round foot meets a step's edge at a slant, and stands on it all the same.
    const onEdge = has(slot, Is.circle | Is.capsule) && (hit.pointX == hit.left || hit.pointX == hit.right);
    if (hit.slot && (isFloorFor(slot, hit.ny) || (onEdge && hit.pointY >= bodyAt(slot).bottom - height))) {
      translate(slot, on, up + hit.travelY);
      if (!isFloorFor(slot, hit.ny)) {
        hit.nx = 0;
        hit.ny = -NORMAL;
      }
      recordContact(slot, hit);
      entityAt(slot).vy = 0;
      return true;
    }
  }
  return false;
}

/**
 * For a walker on a flat floor with `dx` to go: the distance to a hole that it would otherwise step over, or else `dx`.
 * Without this, a walker could enter a hole of exactly its own width only by luck.
 */
export function distanceToHole(slot: i32, floor: Hit, dx: i32): i32 {
  const body = bodyAt(slot);
  const onlyAtCorner = dx > 0 ? body.right <= floor.left : body.left >= floor.right;
  const toEdge = onlyAtCorner ? 0 : dx > 0 ? floor.right - body.left : floor.left - body.right;
  if (
    abs(toEdge) > abs(dx) ||
    (toEdge && (toEdge ^ dx) < 0) ||
    body.flags & (Is.circle | Is.capsule | Is.polygon | Is.compound)
  )
    return dx;
  const hit = probeHit;
  castBodyFrom(slot, toEdge, 0, 0, PIXEL, false, hit);
  if (hit.slot) return dx;
  // An open ledge needs no help.
  castBodyFrom(slot, toEdge, PIXEL, dx, 0, false, hit);
  return hit.slot && hit.nx && !hit.ny ? toEdge : dx;
}

/**
 * Snaps a walker that has not jumped down onto ground that is near enough. Returns false if a script must first answer
 * the `pendingFilter`.
 */
export function snapToGround(slot: i32): bool {
  const hit = moveHit;
  const entity = entityAt(slot);
  const snap = max(entity.snapToFloor * (PIXEL / FINE), 2 * TOLERANCE);
  // The faster it walks down a slope, the further the ground drops away in a step, so the reach grows with its speed.
  const allowance = entity.snapToFloor ? min(abs(bodyAt(slot).movedX), 64 * PIXEL) * 2 : 0;
  castBody(slot, 0, snap + allowance + 1, true, hit);
  if (askFilter(slot, hit)) return false;
  const onSlope = hit.nx != 0 || entity.groundNormalY != -UNIT;
  if (!hit.slot || !isFloorFor(slot, hit.ny) || (hit.travelY > snap && !onSlope)) return true;
  translate(slot, 0, hit.travelY);
  recordContact(slot, hit);
  entity.vy = 0;
  bodyAt(slot).flags |= Is.held;
  if (hit.nearSensors && hit.travelY) senseAlong(slot, 0, hit.travelY);
  return true;
}

/** A body that starts on a platform rides it from its first step. */
export function findFirstGround(): void {
  const hit = moveHit;
  for (let i = 0; i < awake.length; i++) {
    const slot = awake.at(i);
    const body = bodyAt(slot);
    if (!(body.flags & Is.disturbed) || body.ground || !isMovable(slot) || gravityStepOf(slot) <= 0) continue;
    castBody(slot, 0, 2 * TOLERANCE, true, hit);
    if (!hit.slot || hit.needsAsking || hit.depth > TOLERANCE || !isFloorFor(slot, hit.ny)) continue;
    body.ground = u16(hit.slot);
    body.flags |= Is.grounded | Is.touching;
  }
}
