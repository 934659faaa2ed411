// Collision response: changes the speeds of a moving body and of what it has hit, according to whether each is static,
// kinematic or rigid.
import { NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { dot, times } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, canRide, gravityStepOf, has, Is, isFloorFor, isMovable, walks } from "../bodies/body";
import { dynamicAt, isSimulated, SOLVER_SHIFT } from "../bodies/dynamic-body";
import { limitSpeed, TOLERANCE, WHOLE_STEP } from "../bodies/world";
import { exists, findContact, Mark, sideOf } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { castBody, Hit, probeHit, speedAlong } from "../collision/shape-cast";
import {
  addSpeed,
  applyFriction,
  applyPairImpulse,
  restitutionOf,
  restSpeedOf,
  shareByMass,
} from "../dynamics/impulse";
import { wake } from "../dynamics/sleeping";
import { Force, pushBack } from "./push";

const JAM_DISTANCE = PIXEL >> 3;
const LONGEST_ROW = 64;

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
  return times(gravityStepOf(slot), ((WHOLE_STEP >> 1) - i32(bodyAt(slot).timeLeft)) << 15);
}

function bounceOf(closing: i64, lag: i32, restitution: i32): i64 {
  const speed = max<i64>(closing - lag, 0);
  return max<i64>(speed + ((speed * restitution) >> 16), closing);
}

/**
 * Stops a walker from sliding down its floor or climbing what is too steep. Returns true if its speed needs no more
 * change.
 */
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
function applyMutualFriction(slot: i32, other: i32, change: i64, nx: i32, ny: i32): void {
  if (!(entityAt(slot).friction | entityAt(other).friction)) return;
  const share = has(other, Is.awake) ? shareByMass(slot, other) : NORMAL;
  applyFriction(slot, other, share, limitSpeed((change << 16) / max(share >> 14, 1)), nx, ny, true);
}

/** Responds to a hit on something that does not yield, and that moves along the normal at `surfaceSpeed`. */
export function hitImmovable(slot: i32, other: i32, surfaceSpeed: i32, nx: i32, ny: i32, mayBounce: bool): Outcome {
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
  if (has(slot, Is.rigid) && has(other, Is.rigid) && isMovable(other)) applyMutualFriction(slot, other, change, nx, ny);
  else applyFriction(slot, other, NORMAL, change, nx, ny, false);
  return bounces ? Outcome.bounces : Outcome.slides;
}

/** Responds to a hit with an impulse on both bodies, of which `slot` takes the fraction `share`. */
export function exchangeImpulse(slot: i32, other: i32, share: i32, nx: i32, ny: i32): Outcome {
  const closing = i64(speedAlong(other, nx, ny)) - speedAlong(slot, nx, ny);
  if (closing <= 0) return Outcome.slides;
  wake(other);
  const restitution = restitutionOf(slot, other);
  const bounces = restitution != 0 && closing > restSpeedOf(slot, other, ny);
  const change = bounces ? bounceOf(closing, times(lagOf(slot) - lagOf(other), ny), restitution) : closing;
  applyPairImpulse(slot, other, share, change, nx, ny);
  if (share) applyFriction(slot, other, share, change, nx, ny, true);
  return bounces ? Outcome.bounces : Outcome.slides;
}

/** Whether `other` is a lighter body that `slot` was already touching, and has no room to give way. */
function isJammed(slot: i32, other: i32, nx: i32, ny: i32): bool {
  if (bodyAt(other).timeLeft || entityAt(slot).mass <= entityAt(other).mass) return false;
  const contact = findContact(slot, other, 0, ContactKind.solid | sideOf(slot, other, nx, ny), Mark.identity);
  if (!exists(contact) || contact.has(Mark.began)) return false;
  // Rigid bodies behind it give way too, unless the row of them ends at something that does not.
  for (let next = other, links = 0; links < LONGEST_ROW; links++) {
    castBody(next, times(-JAM_DISTANCE, nx), times(-JAM_DISTANCE, ny), false, probeHit);
    next = probeHit.slot;
    if (!next) break;
    if (!has(next, Is.rigid) || !isMovable(next)) return true;
  }
  return false;
}

/**
 * Between two rigid bodies. One that rests on the ground counts as immovable from above, which keeps a stack of any
 * height steady.
 */
function hitRigid(slot: i32, other: i32, nx: i32, ny: i32): Outcome {
  if (ny < 0 && has(other, Is.landed | Is.grounded | Is.wasGrounded)) {
    const theirs = speedAlong(other, nx, ny);
    const rest = restSpeedOf(slot, other, ny);
    if (theirs <= rest && rest && (!nx || i64(theirs) - speedAlong(slot, nx, ny) <= rest))
      return hitImmovable(slot, other, min(theirs, 0), nx, ny, true);
  }
  // With impulses alone, a heavy body would take seconds to stop against a light one that has a wall behind it.
  if (isJammed(slot, other, nx, ny)) return hitImmovable(slot, other, min(speedAlong(other, nx, ny), 0), nx, ny, true);
  return exchangeImpulse(slot, other, shareByMass(slot, other), nx, ny);
}

function makesWay(other: i32, restX: i32, restY: i32, nx: i32, ny: i32): bool {
  const amount = -dot(restX, restY, nx, ny);
  return pushBack(other, amount, nx, ny, Force.ordinary) > min(amount >> 3, TOLERANCE);
}

function pushRigid(slot: i32, other: i32, restX: i32, restY: i32, nx: i32, ny: i32): Outcome {
  const pushes = makesWay(other, restX, restY, nx, ny);
  if (!pushes) return hitImmovable(slot, other, 0, nx, ny, false);
  exchangeImpulse(slot, other, 0, nx, ny);
  return Outcome.pushes;
}

/**
 * Between two kinematic bodies, neither of which pushes the other. Both bounce now, since the second will find no hit
 * when it moves.
 */
function hitKinematic(slot: i32, other: i32, nx: i32, ny: i32): Outcome {
  const theirs = speedAlong(other, nx, ny);
  if (theirs > 0 && restitutionOf(slot, other)) hitImmovable(other, slot, 0, -nx, -ny, true);
  return hitImmovable(slot, other, min(theirs, 0), nx, ny, true);
}

/** The solver has pushed the dynamic body already. A kinematic one keeps its speed for as long as that gives way. */
function hitDynamic(slot: i32, other: i32, nx: i32, ny: i32): Outcome {
  const theirs = speedAlong(other, nx, ny);
  const givingWay = i64(abs(dynamicAt(other).spin) << SOLVER_SHIFT) - theirs;
  if (!has(slot, Is.rigid) && givingWay > -speedAlong(slot, nx, ny) >> 4) return Outcome.slides;
  return hitImmovable(slot, other, min(theirs, 0), nx, ny, true);
}

/** Whether a body that rises into another takes it up as a lift does. */
function lifts(slot: i32, other: i32, ny: i32): bool {
  if (ny <= 0 || !canRide(other, slot) || !isFloorFor(other, -ny)) return false;
  return bodyAt(other).ground == slot || (!has(other, Is.rigid) && !has(slot, Is.rigid) && !gravityStepOf(slot));
}

/** Call this once the body has moved up to the hit. (restX, restY) is the part of its move that is left. */
export function respond(slot: i32, hit: Hit, restX: i32, restY: i32): Outcome {
  const other = hit.slot;
  const nx = hit.nx;
  const ny = hit.ny;
  if (isSimulated(other) && !(isFloorFor(slot, ny) && canRide(slot, other))) return hitDynamic(slot, other, nx, ny);
  // A rider's speed counts from that of what it rides.
  if (!isMovable(other) || (isFloorFor(slot, ny) && canRide(slot, other)))
    return hitImmovable(slot, other, 0, nx, ny, true);
  if (lifts(slot, other, ny))
    return makesWay(other, restX, restY, nx, ny) ? Outcome.pushes : hitImmovable(slot, other, 0, nx, ny, true);
  if (has(slot, Is.rigid)) {
    if (has(other, Is.rigid)) return hitRigid(slot, other, nx, ny);
    return hitImmovable(slot, other, speedAlong(other, nx, ny), nx, ny, true);
  }
  return has(other, Is.rigid) ? pushRigid(slot, other, restX, restY, nx, ny) : hitKinematic(slot, other, nx, ny);
}
