// What happens when a moving body reaches the `hit` of its cast.
import { NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { dot, times } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, canRide, has, Is, isFloorFor, isMovable, pullOn, walks } from "../bodies/body";
import { GRAZE, limitSpeed, WHOLE_STEP } from "../bodies/world";
import { exists, findContact, Mark, sideOf } from "../collision/contacts";
import { Meeting } from "../collision/filter";
import { cast, Hit, probeHit, speedAlong } from "../collision/shape-cast";
import { addSpeed, applyChange, applyFriction, restitutionOf, restSpeedOf, shareByMass } from "../dynamics/impulse";
import { wake } from "../dynamics/sleeping";
import { Force, pushBack } from "./push";

const JAM = PIXEL >> 3;

export const enum Outcome {
  /** It goes on along the surface. */
  slides,
  bounces,
  /** It has pushed the other out of its way, and goes on as before. */
  pushes,
}

/**
 * A step adds all its gravity at the start, so `vy` is the body's speed in the middle of the step. This is what to add
 * to get its speed at this moment. Reflecting that speed is what keeps the energy of a bounce exact.
 */
function lagOf(slot: i32): i32 {
  if (!has(slot, Is.awake)) return 0;
  return times(pullOn(slot), ((WHOLE_STEP >> 1) - i32(bodyAt(slot).timeLeft)) << 15);
}

function bounceOf(closing: i64, lag: i32, restitution: i32): i64 {
  const speed = max<i64>(closing - lag, 0);
  return max<i64>(speed + ((speed * restitution) >> 16), closing);
}

/** A walker neither slips on its ground nor climbs what is too steep. Says whether that has settled its speed. */
function holdWalker(slot: i32, ground: i32, nx: i32, ny: i32): bool {
  const entity = entityAt(slot);
  if (isFloorFor(slot, ny)) {
    if (entity.vy > 0) {
      applyFriction(slot, ground, NORMAL, entity.vy, 0, -NORMAL, false);
      entity.vy = 0;
    }
    return true;
  }
  if (ny < 0 && (entity.vx ^ nx) < 0) entity.vx = entity.vy < 0 ? limitSpeed((-i64(entity.vy) * ny) / nx) : 0;
  return false;
}

/** Friction between rigid bodies drags both, even where only `slot` has yielded, by `change`. */
function rubTogether(slot: i32, other: i32, change: i64, nx: i32, ny: i32): void {
  if (!(entityAt(slot).friction | entityAt(other).friction)) return;
  const share = has(other, Is.awake) ? shareByMass(slot, other) : NORMAL;
  applyFriction(slot, other, share, limitSpeed((change << 16) / max(share >> 14, 1)), nx, ny, true);
}

/** Against something that does not yield, and that moves along the normal at `surfaceSpeed`. */
export function meetImmovable(slot: i32, other: i32, surfaceSpeed: i32, nx: i32, ny: i32, mayBounce: bool): Outcome {
  let closing = i64(surfaceSpeed) - speedAlong(slot, nx, ny);
  if (closing <= 0) return Outcome.slides;
  const restitution = mayBounce ? restitutionOf(slot, other) : 0;
  const bounces = restitution != 0 && closing > restSpeedOf(slot, other, ny);
  if (!bounces && walks(slot)) {
    if (holdWalker(slot, other, nx, ny)) return Outcome.slides;
    closing = max<i64>(i64(surfaceSpeed) - speedAlong(slot, nx, ny), 0);
  }
  const change = bounces ? bounceOf(closing, times(lagOf(slot), ny), restitution) : closing;
  addSpeed(slot, change, nx, ny);
  if (has(slot, Is.rigid) && has(other, Is.rigid) && isMovable(other)) rubTogether(slot, other, change, nx, ny);
  else applyFriction(slot, other, NORMAL, change, nx, ny, false);
  return bounces ? Outcome.bounces : Outcome.slides;
}

/** The two share the impulse: `share` of it falls to `slot`. */
export function exchange(slot: i32, other: i32, share: i32, nx: i32, ny: i32): Outcome {
  const closing = i64(speedAlong(other, nx, ny)) - speedAlong(slot, nx, ny);
  if (closing <= 0) return Outcome.slides;
  wake(other);
  const restitution = restitutionOf(slot, other);
  const bounces = restitution != 0 && closing > restSpeedOf(slot, other, ny);
  const change = bounces ? bounceOf(closing, times(lagOf(slot) - lagOf(other), ny), restitution) : closing;
  applyChange(slot, other, share, change, nx, ny);
  if (share) applyFriction(slot, other, share, change, nx, ny, true);
  return bounces ? Outcome.bounces : Outcome.slides;
}

/** Whether they have met before, and the other has no room to give way. */
function isJammed(slot: i32, other: i32, nx: i32, ny: i32): bool {
  if (bodyAt(other).timeLeft || entityAt(slot).mass <= entityAt(other).mass) return false;
  const contact = findContact(slot, other, 0, Meeting.solid | sideOf(slot, other, nx, ny));
  if (!exists(contact) || contact.has(Mark.began)) return false;
  cast(other, times(-JAM, nx), times(-JAM, ny), false, probeHit);
  return probeHit.slot != 0;
}

/** A body that rests on the ground passes weight straight on to it. This is what holds a stack of any height. */
function meetRigid(slot: i32, other: i32, nx: i32, ny: i32): Outcome {
  if (ny < 0 && has(other, Is.landed | Is.grounded | Is.wasGrounded)) {
    const theirs = speedAlong(other, nx, ny);
    const rest = restSpeedOf(slot, other, ny);
    if (theirs <= rest && rest && (!nx || i64(theirs) - speedAlong(slot, nx, ny) <= rest))
      return meetImmovable(slot, other, min(theirs, 0), nx, ny, true);
  }
  // By mass alone a heavy body would take seconds to learn that there is a wall behind a light one.
  if (isJammed(slot, other, nx, ny)) return meetImmovable(slot, other, min(speedAlong(other, nx, ny), 0), nx, ny, true);
  return exchange(slot, other, shareByMass(slot, other), nx, ny);
}

function makesWay(other: i32, restX: i32, restY: i32, nx: i32, ny: i32): bool {
  const amount = -dot(restX, restY, nx, ny);
  return pushBack(other, amount, nx, ny, Force.ordinary) > min(amount >> 3, GRAZE);
}

function pushRigid(slot: i32, other: i32, restX: i32, restY: i32, nx: i32, ny: i32): Outcome {
  const pushes = makesWay(other, restX, restY, nx, ny);
  if (!pushes) return meetImmovable(slot, other, 0, nx, ny, false);
  exchange(slot, other, 0, nx, ny);
  return Outcome.pushes;
}

/** Neither moves the other. Each is stopped or turned back, or the second would never learn of the meeting. */
function meetKinematic(slot: i32, other: i32, nx: i32, ny: i32): Outcome {
  const theirs = speedAlong(other, nx, ny);
  if (theirs > 0 && restitutionOf(slot, other)) meetImmovable(other, slot, 0, -nx, -ny, true);
  return meetImmovable(slot, other, min(theirs, 0), nx, ny, true);
}

/** Whether a body that rises into another takes it up as a lift does. */
function lifts(slot: i32, other: i32, ny: i32): bool {
  if (ny <= 0 || !canRide(other, slot) || !isFloorFor(other, -ny)) return false;
  return bodyAt(other).ground == slot || (!has(other, Is.rigid) && !has(slot, Is.rigid) && !pullOn(slot));
}

/** `restX` and `restY` are what is left of its way. */
export function respond(slot: i32, hit: Hit, restX: i32, restY: i32): Outcome {
  const other = hit.slot;
  const nx = hit.nx;
  const ny = hit.ny;
  // A rider's speed counts from that of what it rides.
  if (!isMovable(other) || (isFloorFor(slot, ny) && canRide(slot, other)))
    return meetImmovable(slot, other, 0, nx, ny, true);
  if (lifts(slot, other, ny))
    return makesWay(other, restX, restY, nx, ny) ? Outcome.pushes : meetImmovable(slot, other, 0, nx, ny, true);
  if (has(slot, Is.rigid)) {
    if (has(other, Is.rigid)) return meetRigid(slot, other, nx, ny);
    return meetImmovable(slot, other, speedAlong(other, nx, ny), nx, ny, true);
  }
  return has(other, Is.rigid) ? pushRigid(slot, other, restX, restY, nx, ny) : meetKinematic(slot, other, nx, ny);
}
