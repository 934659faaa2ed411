// Impulses, restitution and friction. An impulse is stored as the change that it makes to two bodies' relative speed,
// which is then split between them according to their masses.

import { FRICTION_UNIT, NORMAL, UNIT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { dot, fraction, normalise, project, times, wideTimes, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { gravityStepOf, has, Is } from "../bodies/body";
import { distanceIn, limitSpeed, settings, TOLERANCE, WHOLE_STEP } from "../bodies/world";

/** The fraction of a change that falls to `a`. */
export function shareByMass(a: i32, b: i32): i32 {
  const first = u32(max(entityAt(a).mass, 1));
  const second = u32(max(entityAt(b).mass, 1));
  if (first == second) return NORMAL >> 1;
  return i32((u64(second) << 30) / u64(first + second));
}

export function addSpeed(slot: i32, amount: i64, nx: i32, ny: i32): void {
  const entity = entityAt(slot);
  if (nx) entity.vx = limitSpeed(entity.vx + wideTimes(amount, nx));
  if (ny) entity.vy = limitSpeed(entity.vy + wideTimes(amount, ny));
}

export function applyPairImpulse(a: i32, b: i32, share: i32, change: i64, nx: i32, ny: i32): void {
  const mine = wideTimes(change, share);
  if (share) addSpeed(a, mine, nx, ny);
  if (share != NORMAL) addSpeed(b, mine - change, nx, ny);
}

/**
 * Takes from a rigid body the speed that it would have gained by falling `distance`, when something stopped that fall.
 */
export function forfeitFall(slot: i32, distance: i32): void {
  const pull = gravityStepOf(slot);
  if (!has(slot, Is.rigid) || !pull || abs(distance) <= TOLERANCE || (distance ^ pull) < 0) return;
  const entity = entityAt(slot);
  const heading = normalise(entity.vx, entity.vy);
  const speed = project(entity.vx, entity.vy, heading);
  const loss = times(abs(pull), fraction(abs(distance), distanceIn(speed, WHOLE_STEP)));
  addSpeed(slot, -min(loss, speed), xOf(heading), yOf(heading));
}

/** The larger of the two restitutions, with 16 bits after the point. */
export function restitutionOf(a: i32, b: i32): i32 {
  return (min(max(entityAt(a).restitution, entityAt(b).restitution), 2 * UNIT) << 16) / UNIT;
}

/**
 * The closing speed below which two bodies pressed together by gravity do not bounce. Without it they would hop for
 * ever.
 */
export function restSpeedOf(a: i32, b: i32, ny: i32): i32 {
  if (!ny) return 0;
  const pull = max(abs(gravityStepOf(a)), has(b, Is.fixed) ? 0 : abs(gravityStepOf(b)));
  return pull ? limitSpeed(i64(settings().restSpeed) + pull) : 0;
}

/**
 * Coulomb friction: slows the sliding of `a` on `b`, by at most the friction times the normal impulse `pressed`. Unless
 * `bMoves`, `b` counts as still.
 */
export function applyFriction(a: i32, b: i32, share: i32, pressed: i64, nx: i32, ny: i32, bMoves: bool): void {
  const mine = entityAt(a);
  const theirs = entityAt(b);
  // A kinematic body goes at the speed that its script gives it, whatever the floor is made of.
  const friction = has(a, Is.rigid) ? max(mine.friction, theirs.friction) : mine.friction;
  if (!friction) return;
  const grip = (pressed * ((friction << 10) / FRICTION_UNIT)) >> 10;
  const slip = i64(bMoves ? dot(theirs.vx, theirs.vy, -ny, nx) : 0) - dot(mine.vx, mine.vy, -ny, nx);
  applyPairImpulse(a, b, share, clamp<i64>(slip, -grip, grip), -ny, nx);
}
