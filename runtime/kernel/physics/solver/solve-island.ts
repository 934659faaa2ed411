// Solves one island by soft constraints in substeps. Each substep adds gravity, warm-starts the constraints from their
// last impulses, solves them, moves the bodies, and relaxes: solves once more, without the speed that undid errors.
//
// A soft constraint gives way in proportion to its load, and to the square of a substep's length. So an island gets
// more substeps while its loads are heavy, and a few crates cost no more than they must.

import { JointType, NORMAL, PIXEL, SPEED } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { times } from "../../base/math/vector";
import { has, Is } from "../bodies/body";
import { DynamicBody, dynamicAt, FASTEST_IN_SOLVER, SOLVER_SHIFT, travelOf } from "../bodies/dynamic-body";
import { IDLE, JOINT_ANGLE_BITS, jointAt } from "../bodies/joint";
import { world } from "../bodies/world";
import { beginBounce, bouncePair, preparePair, relaxPairs, solvePairs, warmStartPairs } from "./contact-constraint";
import { prepareJoint, solveJoint, updateJoint, warmStartJoint } from "./joint-constraint";
import { easeApart, excuseOverlaps } from "./overlaps";
import { Pair, pairAt } from "./pairs";
import { reportPair } from "./report";
import { beginSubsteps, LEAST_SUBSTEPS, MOST_SUBSTEPS, Substeps } from "./substep";
import { prepareTethers, tetherAt } from "./tethers";

/** How far a substep's impulse may move a body in a substep, before the island needs more of them. */
const CONTACT_GIVE = PIXEL / 24;
const JOINT_GIVE = PIXEL / 4;
/** The same for the angle by which a weld has bent: about a sixth of a degree. */
const WELD_GIVE = 1 << (JOINT_ANGLE_BITS - 11);
/** A contact of a body that moves faster than this may give four times as much, since no eye could tell. */
const MOVING = (5 * SPEED) >> SOLVER_SHIFT;

function limited(speed: i32): i32 {
  return clamp(speed, -FASTEST_IN_SOLVER, FASTEST_IN_SOLVER);
}

function accelerate(root: i32): void {
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) {
    const body = dynamicAt(slot);
    body.baseVx = body.vx;
    body.baseVy = body.vy;
    body.baseSpin = body.spin;
    body.vy += body.pullY;
    body.spin += body.pullSpin;
  }
}

/**
 * Gives each body again what gravity and its contacts gave it in the last substep. A contact keeps its normal and arms
 * for a whole step, so that warm-starts them all without visiting any.
 */
function accelerateAgain(root: i32): void {
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) {
    const body = dynamicAt(slot);
    const vx = body.vx;
    const vy = body.vy;
    const spin = body.spin;
    body.vx = 2 * vx - body.baseVx;
    body.vy = 2 * vy - body.baseVy;
    body.spin = 2 * spin - body.baseSpin;
    body.baseVx = vx;
    body.baseVy = vy;
    body.baseSpin = spin;
  }
}

function advance(root: i32, part: i32): void {
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) {
    const body = dynamicAt(slot);
    body.vx = limited(body.vx);
    body.vy = limited(body.vy);
    body.spin = limited(body.spin);
    body.dx += times(body.vx, part);
    body.dy += times(body.vy, part);
    body.dspin += times(body.spin, part);
  }
}

function solveJoints(first: i32, tethers: i32, substeps: Substeps, isRelaxing: bool): void {
  for (let i = 0; i < tethers; i++) solveJoint(tetherAt(i), substeps, isRelaxing);
  for (let at = first; at; at = jointAt(at - 1).constraint.nextInIsland)
    solveJoint(jointAt(at - 1), substeps, isRelaxing);
}

function runSubsteps(root: i32, pairs: Pair, joints: i32, substeps: Substeps): void {
  const part = NORMAL / substeps.count;
  const tethers = prepareTethers(joints, substeps);
  accelerate(root);
  warmStartPairs(pairs);
  for (let index = 0; index < substeps.count; index++) {
    if (index) accelerateAgain(root);
    for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) warmStartJoint(jointAt(at - 1), substeps);
    for (let i = 0; i < tethers; i++) warmStartJoint(tetherAt(i), substeps);
    solveJoints(joints, tethers, substeps, false);
    solvePairs(pairs, substeps);
    advance(root, part);
    substeps.finish(index);
    for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) updateJoint(jointAt(at - 1), substeps);
    for (let i = 0; i < tethers; i++) updateJoint(tetherAt(i), substeps);
    solveJoints(joints, tethers, substeps, true);
    relaxPairs(pairs, substeps);
  }
}

function isMoving(body: DynamicBody): bool {
  return abs(body.dx) + abs(body.dy) > MOVING;
}

/** The greatest give of any constraint, in sixteenths of what is allowed. */
function strainOf(pairs: Pair, joints: i32, substeps: i32): i32 {
  let pressure = 0;
  let tension = 0;
  let bend = 0;
  for (let pair = pairs; changetype<usize>(pair); pair = pair.nextInIsland) {
    const load = pair.point(0).impulse + pair.point(1).impulse;
    if (load > pressure) pressure = max(pressure, isMoving(pair.first) || isMoving(pair.second) ? load >> 2 : load);
  }
  for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) {
    const constraint = jointAt(at - 1).constraint;
    tension = max(tension, abs(constraint.row(0).impulse) + abs(constraint.row(1).impulse));
    if (constraint.type == JointType.weld) bend = max(bend, abs(constraint.angle));
  }
  const ofContacts = (travelOf(min(pressure, 1 << 24) << 2) << 4) / (CONTACT_GIVE * substeps);
  const ofJoints = (travelOf(min(tension, 1 << 24) << 2) << 4) / (JOINT_GIVE * substeps);
  return max(max(ofContacts, ofJoints), bend / (WELD_GIVE >> 4));
}

/** Each change makes the island settle anew, so the count falls only when it is clearly more than enough. */
function substepsAfter(substeps: i32, strain: i32): i32 {
  if (strain > 16) return min(substeps + 1 + i32(strain > 64), MOST_SUBSTEPS);
  return strain < 6 ? max(substeps - 1, LEAST_SUBSTEPS) : substeps;
}

function beginMember(slot: i32, body: DynamicBody, substeps: i32): void {
  body.pullY /= substeps;
  body.pullSpin = has(slot, Is.dynamic) ? body.pullSpin / substeps : 0;
  if (body.damping) body.spin -= times(body.spin, i32(min<i64>((i64(body.damping) * world.scale) >> 16, NORMAL)));
}

export function solveIsland(root: i32): void {
  const pairs = dynamicAt(root).islandPair ? pairAt(dynamicAt(root).islandPair) : changetype<Pair>(0);
  const joints: i32 = dynamicAt(root).islandJoint;
  let count = LEAST_SUBSTEPS;
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) count = max(count, dynamicAt(slot).substeps);
  const substeps = beginSubsteps(count);
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) beginMember(slot, dynamicAt(slot), count);
  // Joints may hold bodies inside each other, and would never rest if each step moved those apart.
  const hasOverlaps = !joints && excuseOverlaps(pairs);
  for (let pair = pairs; changetype<usize>(pair); pair = pair.nextInIsland) preparePair(pair, substeps);
  for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) prepareJoint(jointAt(at - 1), substeps);

  runSubsteps(root, pairs, joints, substeps);

  for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) jointAt(at - 1).share = IDLE;
  const next = substepsAfter(count, strainOf(pairs, joints, count));
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) dynamicAt(slot).substeps = u8(next);
  for (let pair = pairs; changetype<usize>(pair); pair = pair.nextInIsland) {
    reportPair(pair);
    if (beginBounce(pair)) bouncePair(pair);
  }
  if (hasOverlaps) easeApart(root, pairs);
}
