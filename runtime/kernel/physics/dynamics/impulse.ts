// What a contact does to the speeds of two bodies. An impulse is held as the change that it makes to their speed
// relative to each other, which they share by their masses.

import { FRICTION_UNIT, NORMAL, UNIT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { dot, fraction, normalise, project, times, wideTimes, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { has, Is, pullOn } from "../bodies/body";
import { distanceIn, GRAZE, limitSpeed, settings, WHOLE_STEP } from "../bodies/world";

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

export function applyChange(a: i32, b: i32, share: i32, change: i64, nx: i32, ny: i32): void {
  const mine = wideTimes(change, share);
  if (share) addSpeed(a, mine, nx, ny);
  if (share != NORMAL) addSpeed(b, mine - change, nx, ny);
}

/** A rigid body that is kept from falling so far does not get the speed of that fall. */
export function forfeitFall(slot: i32, distance: i32): void {
  const pull = pullOn(slot);
  if (!has(slot, Is.rigid) || !pull || abs(distance) <= GRAZE || (distance ^ pull) < 0) return;
  const entity = entityAt(slot);
  const heading = normalise(entity.vx, entity.vy);
  const speed = project(entity.vx, entity.vy, heading);
  const loss = times(abs(pull), fraction(abs(distance), distanceIn(speed, WHOLE_STEP)));
  addSpeed(slot, -min(loss, speed), xOf(heading), yOf(heading));
}

/** The larger of the pair's, with 16 bits after the point. */
export function restitutionOf(a: i32, b: i32): i32 {
  return (min(max(entityAt(a).restitution, entityAt(b).restitution), 2 * UNIT) << 16) / UNIT;
}

/** Bodies that gravity presses together come to rest below this speed, where they would go on with ever smaller hops. */
export function restSpeedOf(a: i32, b: i32, ny: i32): i32 {
  if (!ny) return 0;
  const pull = max(abs(pullOn(a)), has(b, Is.fixed) ? 0 : abs(pullOn(b)));
  return pull ? limitSpeed(i64(settings().restSpeed) + pull) : 0;
}

/** Slows `a` along the surface, as far as an impulse that pressed it there allows. `b` may count as standing still. */
export function applyFriction(a: i32, b: i32, share: i32, pressed: i64, nx: i32, ny: i32, bMoves: bool): void {
  const mine = entityAt(a);
  const theirs = entityAt(b);
  // A kinematic body goes at the speed that its script gives it, whatever the floor is made of.
  const friction = has(a, Is.rigid) ? max(mine.friction, theirs.friction) : mine.friction;
  if (!friction) return;
  const grip = (pressed * ((friction << 10) / FRICTION_UNIT)) >> 10;
  const slip = i64(bMoves ? dot(theirs.vx, theirs.vy, -ny, nx) : 0) - dot(mine.vx, mine.vy, -ny, nx);
  applyChange(a, b, share, clamp<i64>(slip, -grip, grip), -ny, nx);
}
