// Distance joints: rods and ropes. Before bodies move, their speeds are limited so that the step ends within the
// joint's range of lengths, which preserves the energy of a swing. After they move, any remaining error is corrected by
// pushing them, which changes no speed.
import { JointType, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { dot, normalise, project, times, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt, nodeAt } from "../../core/objects";
import { bodyAt, gravityStepOf, has, Is, isMovable } from "../bodies/body";
import { hasDynamicBodies, isSimulated } from "../bodies/dynamic-body";
import { IDLE, Joint, jointAt, joints, spanOf } from "../bodies/joint";
import { distanceIn, FASTEST, limitSpeed, settings, speedFor, TOLERANCE, WHOLE_STEP } from "../bodies/world";
import { applyPairImpulse, shareByMass } from "../dynamics/impulse";
import { wake } from "../dynamics/sleeping";
import { Force, pushBody, translate } from "../motion/push";
import { findTether } from "./tether";

/** If a script moves an anchor further than this in a step, what hangs from it follows but gains no more speed. */
const LONGEST_SCRIPTED_MOVE = 8 * PIXEL;
const LONGEST_CORRECTION = 256 * PIXEL;
const WARM_START = NORMAL - (NORMAL >> 4);

/**
 * How readily an end is moved: 0 never, 1 for a kinematic body without gravity, 2 for any other. If the two ends
 * differ, only the higher moves.
 */
function rankOf(slot: i32): i32 {
  if (!isMovable(slot) || (nodeAt(slot).parent && !has(slot, Is.tangible))) return 0;
  return has(slot, Is.rigid) || gravityStepOf(slot) ? 2 : 1;
}

function speedOf(slot: i32, nx: i32, ny: i32): i32 {
  return isMovable(slot) ? dot(entityAt(slot).vx, entityAt(slot).vy, nx, ny) : 0;
}

/** How far a script has just moved an end that does not give. */
function scriptedMoveOf(slot: i32, nx: i32, ny: i32): i32 {
  return has(slot, Is.placed)
    ? clamp(dot(bodyAt(slot).movedX, bodyAt(slot).movedY, nx, ny), -LONGEST_SCRIPTED_MOVE, LONGEST_SCRIPTED_MOVE)
    : 0;
}

/** A sideways move lengthens a joint. This is how much nearer the ends must come to make up for that. */
function curveOf(sideways: i32, length: i32): i32 {
  const step = i64(min(abs(sideways), length >> 1));
  if (!step) return 0;
  const first = (step * step) / (i64(length) * 2);
  return i32(first + (first * first) / (i64(length) * 2));
}

function prepare(joint: Joint): bool {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  const rankA = rankOf(a);
  const rankB = rankOf(b);
  joint.share = IDLE;
  if (a == b || !has(joint.a, Is.present) || !has(joint.b, Is.present) || !(rankA | rankB)) return false;
  joint.share = rankA == rankB ? shareByMass(a, b) : rankA > rankB ? NORMAL : 0;
  if (joint.share) keepAwake(a);
  if (joint.share != NORMAL) keepAwake(b);
  const span = spanOf(joint);
  const axis = normalise(xOf(span), yOf(span));
  const length = project(xOf(span), yOf(span), axis);
  const nx = xOf(axis);
  const ny = yOf(axis);
  joint.nx = nx;
  joint.ny = ny;
  const before =
    length - (joint.share ? 0 : scriptedMoveOf(a, nx, ny)) + (joint.share == NORMAL ? scriptedMoveOf(b, nx, ny) : 0);
  const most = max(joint.most, min(length, before));
  const least = min(joint.least, max(length, before));
  const sideways = distanceIn((speedOf(a, -ny, nx) >> 1) - (speedOf(b, -ny, nx) >> 1), WHOLE_STEP) << 1;
  joint.fastest = speedFor(most - length - curveOf(sideways, most));
  joint.slowest = least ? min(speedFor(least - length - curveOf(sideways, least)), joint.fastest) : -FASTEST;
  return true;
}

function keepAwake(slot: i32): void {
  wake(slot);
  bodyAt(slot).flags |= Is.restless;
}

function setImpulse(joint: Joint, change: i32): void {
  applyPairImpulse(
    bodyAt(joint.a).root,
    bodyAt(joint.b).root,
    joint.share,
    i64(change) - joint.impulse,
    joint.nx,
    joint.ny,
  );
  joint.impulse = change;
}

function isOfSolver(joint: Joint): bool {
  if (!hasDynamicBodies()) return false;
  return (
    isSimulated(bodyAt(joint.a).root) ||
    isSimulated(bodyAt(joint.b).root) ||
    joint.constraint.type != JointType.distance
  );
}

/** Prepares and warm-starts the joints. Returns how many are active in this step. */
export function beginJoints(): i32 {
  let count = 0;
  for (let i = 0; i < joints.count; i++) {
    jointAt(i).share = IDLE;
    if (!isOfSolver(jointAt(i)) && prepare(jointAt(i))) count++;
  }
  for (let i = 0; i < joints.count; i++) {
    const joint = jointAt(i);
    const wanted = joint.share == IDLE ? 0 : times(joint.impulse, WARM_START);
    joint.impulse = 0;
    if (wanted) setImpulse(joint, wanted);
  }
  return count;
}

/** Passes run forwards and backwards by turns, so that a pull travels along a whole chain in either direction. */
function jointInPass(pass: i32, index: i32): Joint {
  return jointAt(pass & 1 ? index : joints.count - 1 - index);
}

/** Returns whether any speed changed by more than `settled`. */
export function solveJointSpeeds(pass: i32, settled: i32): bool {
  let changed = false;
  for (let i = 0; i < joints.count; i++) {
    const joint = jointInPass(pass, i);
    if (joint.share != IDLE && solveSpeed(joint) > settled) changed = true;
  }
  return changed;
}

/** Returns by how much its impulse changed. */
function solveSpeed(joint: Joint): i64 {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  const speed = i64(speedOf(a, joint.nx, joint.ny)) - speedOf(b, joint.nx, joint.ny);
  const unheld = speed - joint.impulse;
  const impulse = limitSpeed(clamp<i64>(unheld, joint.slowest, joint.fastest) - unheld);
  const change = abs(i64(impulse) - joint.impulse);
  setImpulse(joint, impulse);
  return change;
}

function pull(slot: i32, distance: i32, nx: i32, ny: i32): void {
  if (!distance || !isMovable(slot)) return;
  if (has(slot, Is.trigger)) translate(slot, times(distance, nx), times(distance, ny));
  else pushBody(slot, times(distance, nx), times(distance, ny), Force.none);
}

/** Returns whether it had an error to correct. */
function correct(joint: Joint): bool {
  const span = spanOf(joint);
  const axis = normalise(xOf(span), yOf(span));
  const length = project(xOf(span), yOf(span), axis);
  const error = clamp(clamp(length, joint.least, joint.most) - length, -LONGEST_CORRECTION, LONGEST_CORRECTION);
  if (abs(error) <= max(settings().slop, TOLERANCE)) return false;
  const mine = times(error, joint.share);
  pull(bodyAt(joint.a).root, mine, xOf(axis), yOf(axis));
  pull(bodyAt(joint.b).root, mine - error, xOf(axis), yOf(axis));
  return true;
}

let tether = changetype<Joint>(0);

export function layoutTether(): void {
  tether = reserveRecord<Joint>();
}

/** Holds each heavy body to the far end of its chain: in its speed, or once all have moved, in its place. */
export function holdTethers(hasMoved: bool): void {
  for (let i = 0; i < joints.count << 1; i++) {
    if (!findTether(i >> 1, (i & 1) != 0, false, tether) || !prepare(tether)) continue;
    tether.impulse = 0;
    if (hasMoved) correct(tether);
    else solveSpeed(tether);
  }
}

export function correctJoints(): void {
  holdTethers(true);
  for (let pass = 0, changed = true; changed && pass < settings().iterations; pass++) {
    changed = false;
    for (let i = 0; i < joints.count; i++) {
      const joint = jointInPass(pass + 1, i);
      if (joint.share != IDLE && correct(joint)) changed = true;
    }
  }
}
