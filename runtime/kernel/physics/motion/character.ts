// What a walker does that other bodies do not: it follows the ground, steps up, and finds holes that only just fit.

import { FINE, NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is, isFloorFor, isMovable, pullOn } from "../bodies/body";
import { GRAZE } from "../bodies/world";
import { askAboutHit, cast, castFrom, Hit, moveHit, probeHit, touchHit } from "../collision/shape-cast";
import { awake } from "../dynamics/sleeping";
import { translate } from "./push";
import { senseAlong } from "./sensors";

/** The rise or fall that keeps a step of `dx` on a floor. It errs upwards. */
export function riseAlong(dx: i32, nx: i32, ny: i32): i32 {
  return nx && dx ? i32((i64(dx) * nx) / -ny) - 1 : 0;
}

/** Tries to get over the hit by going up, on by `dx`, and down. If that fails, nothing has changed. */
export function stepUp(slot: i32, obstacle: Hit, dx: i32): bool {
  const height = entityAt(slot).stepHeight * (PIXEL / FINE);
  if (!height || !dx || (dx ^ obstacle.nx) >= 0 || !has(slot, Is.landed | Is.wasGrounded) || entityAt(slot).vy < 0)
    return false;
  const hit = probeHit;
  cast(slot, 0, -height, false, hit);
  const up = hit.travelY;
  castFrom(slot, 0, up, dx, 0, false, hit);
  const on = hit.travelX;
  if (abs(on) > GRAZE) {
    castFrom(slot, on, up, 0, GRAZE - up, false, hit);
    // A round foot meets a step's edge at a slant, and stands on it all the same.
    const onEdge = has(slot, Is.circle | Is.capsule) && (hit.pointX == hit.left || hit.pointX == hit.right);
    if (hit.slot && (isFloorFor(slot, hit.ny) || (onEdge && hit.pointY >= bodyAt(slot).bottom - height))) {
      translate(slot, on, up + hit.travelY);
      if (!isFloorFor(slot, hit.ny)) {
        hit.nx = 0;
        hit.ny = -NORMAL;
      }
      touchHit(slot, hit);
      entityAt(slot).vy = 0;
      return true;
    }
  }
  return false;
}

/**
 * For a walker on the flat hit, with `dx` to go: how far it is to a hole that it would otherwise step over, or else
 * `dx`. Without this a hole of the walker's own width could only be entered by luck.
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
  castFrom(slot, toEdge, 0, 0, PIXEL, false, hit);
  if (hit.slot) return dx;
  // An open ledge needs no help.
  castFrom(slot, toEdge, PIXEL, dx, 0, false, hit);
  return hit.slot && hit.nx && !hit.ny ? toEdge : dx;
}

/** Brings a walker that has not jumped down onto ground that is near enough. Says whether it is done. */
export function keepGround(slot: i32): bool {
  const hit = moveHit;
  const entity = entityAt(slot);
  const snap = max(entity.snapToFloor * (PIXEL / FINE), 2 * GRAZE);
  // A slope falls away faster the faster it is walked, which is no reason to let go of it.
  const allowance = entity.snapToFloor ? min(abs(bodyAt(slot).movedX), 64 * PIXEL) * 2 : 0;
  cast(slot, 0, snap + allowance + 1, true, hit);
  if (askAboutHit(slot, hit)) return false;
  const onSlope = hit.nx != 0 || entity.groundNormalY != -UNIT;
  if (!hit.slot || !isFloorFor(slot, hit.ny) || (hit.travelY > snap && !onSlope)) return true;
  translate(slot, 0, hit.travelY);
  touchHit(slot, hit);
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
    if (!(body.flags & Is.disturbed) || body.ground || !isMovable(slot) || pullOn(slot) <= 0) continue;
    cast(slot, 0, 2 * GRAZE, true, hit);
    if (!hit.slot || hit.needsAsking || hit.depth > GRAZE || !isFloorFor(slot, hit.ny)) continue;
    body.ground = u16(hit.slot);
    body.flags |= Is.grounded | Is.touching;
  }
}
