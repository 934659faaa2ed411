// The joints of dynamic bodies, for the solver. Each is up to three rows: two that hold its anchors together, or one for
// a rod or a rope, and one for its angle. The rows are worked out again after every substep, as the bodies turn.

import { FRAME_RATE, JointType, MASS_UNIT, NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { angleOfDegrees, high, QUARTER_IN_RADIANS, rotate, rotationOf } from "../../base/math/rotation";
import { dot, normalise, project, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is } from "../bodies/body";
import { AGILITY_BITS, armOf, DynamicBody, dynamicAt, isSimulated, travelOf, turnOf } from "../bodies/dynamic-body";
import {
  anchorA,
  anchorB,
  Constraint,
  JOINT_ANGLE_BITS,
  Joint,
  JointRow,
  NO_LEAST_ANGLE,
  NO_MOST_ANGLE,
  spanOf,
} from "../bodies/joint";
import { angleOf } from "../bodies/pose";
import { FULL_SCALE, world } from "../bodies/world";
import { GREATEST_IMPULSE, gapSpeedOf, ROW_SPEED, Substeps } from "./substep";

/** A substep undoes a joint's error, and lets go of its impulse, by 1 part in 2 to these powers. */
const STIFFNESS = 2;
const LEAK = 3;
/** A row of welds under a load would bend ever further to and fro if they were as stiff as that. */
const WELD_STIFFNESS = 3;
const FASTEST_CORRECTION = 2000 * ROW_SPEED;
/** An anchor may be far outside its body, so these have fewer bits after the point than a contact's. */
const ARM_BITS = 20;
const SPIN_BITS = 16;
const LONGEST_ARM = 256 << ARM_BITS;

// The joint that `useJoint` has chosen.
let first = changetype<DynamicBody>(0);
let second = changetype<DynamicBody>(0);
let share = 0;
let stiffness = 0;
let substeps = changetype<Substeps>(0);

function useJoint(joint: Joint, progress: Substeps): Constraint {
  substeps = progress;
  first = dynamicAt(bodyAt(joint.a).root);
  second = dynamicAt(bodyAt(joint.b).root);
  share = joint.share;
  stiffness = joint.constraint.type == JointType.weld ? WELD_STIFFNESS : STIFFNESS;
  return joint.constraint;
}

function spinFor(body: DynamicBody, part: i32, arm: i32): i32 {
  return i32((i64(times(body.agility, part)) * arm) >> (AGILITY_BITS + ARM_BITS - SPIN_BITS));
}

function setRow(row: JointRow, nx: i32, ny: i32, leverA: i32, leverB: i32, value: i32): void {
  row.nx = nx;
  row.ny = ny;
  row.armA = i32(clamp<i64>(armOf(first, leverA, ARM_BITS), -LONGEST_ARM, LONGEST_ARM));
  row.armB = i32(clamp<i64>(armOf(second, leverB, ARM_BITS), -LONGEST_ARM, LONGEST_ARM));
  row.spinA = spinFor(first, share, row.armA);
  row.spinB = spinFor(second, NORMAL - share, row.armB);
  row.value = value;
  const turning = (i64(row.armA) * row.spinA + i64(row.armB) * row.spinB) >> ARM_BITS;
  const resistance = max<i64>(turning, 0) + (nx | ny ? 1 << SPIN_BITS : 1);
  // Only its leading 15 bits go into the division.
  const dropped = max(49 - i32(clz(resistance)), 0);
  row.mass = (1 << 30) / (i32(resistance >> dropped) + i32(dropped > 0));
  row.shift = 30 - SPIN_BITS + dropped;
}

function setLinearRow(row: JointRow, axis: Vector, armA: Vector, armB: Vector, span: Vector): void {
  const nx = xOf(axis);
  const ny = yOf(axis);
  const leverA = dot(xOf(armA), yOf(armA), ny, -nx);
  setRow(row, nx, ny, leverA, dot(xOf(armB), yOf(armB), ny, -nx), project(xOf(span), yOf(span), axis));
}

function speedOf(row: JointRow): i32 {
  const turning = (i64(first.spin) * row.armA - i64(second.spin) * row.armB) >> (ARM_BITS + 2);
  const linear = high(first.vx - second.vx, row.nx) + high(first.vy - second.vy, row.ny);
  return i32(clamp<i64>(turning + linear, -NORMAL >> 1, NORMAL >> 1));
}

function push(body: DynamicBody, x: i32, y: i32, spin: i32): void {
  body.vx += x;
  body.vy += y;
  body.spin += spin;
  body.baseVx += x;
  body.baseVy += y;
  body.baseSpin += spin;
}

function apply(row: JointRow, impulse: i32): void {
  if (!impulse) return;
  const x = times(impulse << 2, row.nx);
  const y = times(impulse << 2, row.ny);
  const mineX = times(x, share);
  const mineY = times(y, share);
  if (share) push(first, mineX, mineY, i32((i64(impulse) * row.spinA) >> (SPIN_BITS - 2)));
  if (share != NORMAL) push(second, mineX - x, mineY - y, -i32((i64(impulse) * row.spinB) >> (SPIN_BITS - 2)));
}

/** What an impulse must become for the speed along its row to lose `excess`. */
function corrected(row: JointRow, impulse: i32, excess: i32): i32 {
  return i32(clamp<i64>(impulse - ((i64(excess) * row.mass) >> row.shift), -GREATEST_IMPULSE, GREATEST_IMPULSE));
}

function setImpulse(row: JointRow, impulse: i32): void {
  apply(row, impulse - row.impulse);
  row.impulse = impulse;
}

/** The impulse that brings a row's value to `goal`. With `isClear`, the value has yet to get there and may do so freely. */
function impulseTowards(row: JointRow, speed: i32, goal: i32, isClear: bool, isRelaxing: bool): i32 {
  if (isRelaxing && !isClear) return corrected(row, row.impulse, speed);
  const error = gapSpeedOf(row.value - goal) * substeps.count;
  if (isClear) return corrected(row, row.impulse, speed + error);
  const impulse = corrected(
    row,
    row.impulse,
    speed + clamp(error >> stiffness, -FASTEST_CORRECTION, FASTEST_CORRECTION),
  );
  return impulse - (impulse >> LEAK);
}

function holdWithin(row: JointRow, least: i32, most: i32, isRelaxing: bool): void {
  const speed = speedOf(row);
  if (least == most) setImpulse(row, impulseTowards(row, speed, least, false, isRelaxing));
  else {
    const raising = max(impulseTowards(row, speed, least, row.value > least, isRelaxing), 0);
    setImpulse(row, raising + min(impulseTowards(row, speed, most, row.value < most, isRelaxing), 0));
  }
}

function arcOf(constraint: Constraint, angle: i32): i32 {
  const arc = (i64(times(constraint.radius, QUARTER_IN_RADIANS)) * angle) >> (JOINT_ANGLE_BITS - 2);
  return i32(clamp<i64>(arc, -NORMAL >> 1, NORMAL >> 1));
}

/** The angle of a joint's `b` on its `a`. Only a dynamic body has one. */
export function relativeAngle(joint: Joint): i32 {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  return (has(b, Is.dynamic) ? i32(angleOf(b)) : 0) - (has(a, Is.dynamic) ? i32(angleOf(a)) : 0);
}

/** How far that has changed since they were joined. Whole turns are counted from the angle of the last step. */
export function currentAngle(joint: Joint): i32 {
  const constraint = joint.constraint;
  const spare = 32 - JOINT_ANGLE_BITS;
  const last = constraint.type == JointType.weld ? 0 : constraint.angle;
  return last + ((relativeAngle(joint) - constraint.reference - (last << spare)) >> spare);
}

/** An end that does not yield is not moved by the substeps. If it is static, it is already where the step will end. */
function follow(slot: i32, body: DynamicBody): void {
  const time = has(slot, Is.fixed) ? substeps.elapsed - NORMAL : substeps.elapsed;
  body.dx = times(body.vx, time);
  body.dy = times(body.vy, time);
  body.dspin = has(slot, Is.fixed) ? times(body.spin, time) : 0;
}

/** As a complex number, the square of an arm, weighted by how readily its body turns. */
function squaredArm(body: DynamicBody, part: i32, arm: Vector): Vector {
  const x = clamp<i64>(armOf(body, xOf(arm), 8), -1 << 16, 1 << 16);
  const y = clamp<i64>(armOf(body, yOf(arm), 8), -1 << 16, 1 << 16);
  const weight = times(body.agility, part) >> 12;
  const far: i64 = 1 << 29;
  return vector(i32(clamp(((x * x - y * y) * weight) >> 14, -far, far)), i32(clamp((x * y * weight) >> 13, -far, far)));
}

/** Pins two anchors together, along the principal axes of their effective mass, where the rows do not disturb each other. */
function pin(constraint: Constraint, armA: Vector, armB: Vector, span: Vector): void {
  const along = constraint.row(0);
  const across = constraint.row(1);
  const impulseX = dot(along.impulse, across.impulse, along.nx, across.nx);
  const impulseY = dot(along.impulse, across.impulse, along.ny, across.ny);
  const ofA = squaredArm(first, share, armA);
  const ofB = squaredArm(second, NORMAL - share, armB);
  const doubled = normalise(xOf(ofA) + xOf(ofB), yOf(ofA) + yOf(ofB));
  const halved = normalise(
    (abs(xOf(doubled)) >> 1) + (NORMAL >> 1),
    (xOf(doubled) < 0 ? -yOf(doubled) : yOf(doubled)) >> 1,
  );
  // One arm alone is the usual case, and a long one needs more digits than its square kept.
  const lone = share == NORMAL ? armA : share == 0 ? armB : 0;
  const axis = lone ? normalise(xOf(lone), yOf(lone)) : halved;
  setLinearRow(along, axis, armA, armB, span);
  setLinearRow(across, vector(-yOf(axis), xOf(axis)), armA, armB, span);
  along.impulse = dot(impulseX, impulseY, along.nx, along.ny);
  across.impulse = dot(impulseX, impulseY, across.nx, across.ny);
}

function turned(x: i32, y: i32, angle: i32): Vector {
  return angle ? rotate(x, y, rotationOf(angle)) : vector(x, y);
}

/** Works out the rows for where the substeps have put the bodies. */
export function updateJoint(joint: Joint, progress: Substeps): void {
  const constraint = useJoint(joint, progress);
  if (!share) follow(bodyAt(joint.a).root, first);
  if (share == NORMAL) follow(bodyAt(joint.b).root, second);
  const turnA = i32(turnOf(first, first.dspin));
  const turnB = i32(turnOf(second, second.dspin));
  const armA = turned(constraint.armAX, constraint.armAY, turnA);
  const armB = turned(constraint.armBX, constraint.armBY, turnB);
  const span = vector(
    constraint.spanX + travelOf(first.dx - second.dx) + xOf(armA) - constraint.armAX - xOf(armB) + constraint.armBX,
    constraint.spanY + travelOf(first.dy - second.dy) + yOf(armA) - constraint.armAY - yOf(armB) + constraint.armBY,
  );
  if (constraint.type == JointType.distance) {
    setLinearRow(constraint.row(0), normalise(xOf(span), yOf(span)), armA, armB, span);
    return;
  }
  if (constraint.type == JointType.wheel) {
    const axis = turned(joint.nx, joint.ny, turnA);
    const toWheel = vector(xOf(armA) - xOf(span), yOf(armA) - yOf(span));
    setLinearRow(constraint.row(0), vector(-yOf(axis), xOf(axis)), toWheel, armB, span);
    setLinearRow(constraint.row(1), axis, toWheel, armB, span);
  } else pin(constraint, armA, armB, span);
  const angle = constraint.angle + ((turnB - turnA) >> (32 - JOINT_ANGLE_BITS));
  setRow(constraint.row(2), 0, 0, -constraint.radius, -constraint.radius, arcOf(constraint, angle));
}

/** A torque as the impulse of one substep on the row of the angle. */
function impulseOfTorque(joint: Joint, torque: i32): i32 {
  const isOnA = share >= NORMAL >> 1;
  const mass = max(entityAt(bodyAt(isOnA ? joint.a : joint.b).root).mass, 1);
  const lever = i64(joint.constraint.radius) * (FRAME_RATE * substeps.count);
  const perMass = min<i64>(
    (i64(torque) * (MASS_UNIT << 8)) / max(times(mass, isOnA ? share : NORMAL - share), 1),
    i64(1) << 38,
  );
  const impulse = min<i64>(((perMass * (ROW_SPEED * PIXEL)) >> 8) / lever, GREATEST_IMPULSE);
  return i32(min<i64>((impulse * world.scale) >> 16, GREATEST_IMPULSE));
}

/** The spring is tuned to the heavier body, so that a car sags alike whatever its wheels weigh. */
function tuneSpring(constraint: Constraint): void {
  const one: i64 = FULL_SCALE;
  // The angle that the spring's oscillation covers in a substep, in radians.
  const cycles = (i64(constraint.frequency) * world.scale) / (UNIT * FRAME_RATE * substeps.count);
  const phase = max<i64>((cycles * QUARTER_IN_RADIANS) >> 28, 1);
  const sum = (i64(constraint.damping) * 2 * one) / UNIT + phase;
  const heavier = share == 0 || share == NORMAL ? NORMAL : min(share, NORMAL - share);
  const spring = (((phase * sum) << 14) / max(heavier >> 12, 1)) >> 12;
  constraint.springRate = i32((phase << 30) / sum);
  constraint.springStiffness = i32(min<i64>(spring, i32.MAX_VALUE));
}

function measureAngle(joint: Joint, constraint: Constraint): void {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  constraint.angle = currentAngle(joint);
  constraint.radius = !isSimulated(a) ? second.reach : isSimulated(b) ? min(first.reach, second.reach) : first.reach;
  if (constraint.hasMotor) {
    const arcPerSecond = (angleOfDegrees(constraint.motorSpeed) >> 12) * times(constraint.radius, QUARTER_IN_RADIANS);
    constraint.motorGoal = i32(clamp<i64>(((arcPerSecond >> 18) * ROW_SPEED) / PIXEL, -NORMAL >> 4, NORMAL >> 4));
    constraint.motorLimit = impulseOfTorque(joint, constraint.motorTorque);
  }
  if (constraint.type != JointType.wheel) return;
  const axis = turned(constraint.axisX, constraint.axisY, has(a, Is.dynamic) ? i32(angleOf(a)) : 0);
  joint.nx = xOf(axis);
  joint.ny = yOf(axis);
  tuneSpring(constraint);
}

/** Call this at the start of a step, once the joint has its `share`. */
export function prepareJoint(joint: Joint, progress: Substeps): void {
  const constraint = useJoint(joint, progress);
  const onA = anchorA(joint);
  const onB = anchorB(joint);
  const span = spanOf(joint);
  constraint.armAX = xOf(onA) - first.x;
  constraint.armAY = yOf(onA) - first.y;
  constraint.armBX = xOf(onB) - second.x;
  constraint.armBY = yOf(onB) - second.y;
  constraint.spanX = xOf(span);
  constraint.spanY = yOf(span);
  if (constraint.type != JointType.distance) measureAngle(joint, constraint);
  if (constraint.substeps != substeps.count) {
    for (let i = 0; i < 3; i++)
      constraint.row(i).impulse = substeps.rescaled(constraint.row(i).impulse, constraint.substeps);
    constraint.motorImpulse = substeps.rescaled(constraint.motorImpulse, constraint.substeps);
    constraint.substeps = u8(substeps.count);
  }
  updateJoint(joint, progress);
}

export function warmStartJoint(joint: Joint, progress: Substeps): void {
  const constraint = useJoint(joint, progress);
  apply(constraint.row(0), constraint.row(0).impulse);
  if (constraint.type == JointType.distance) return;
  apply(constraint.row(1), constraint.row(1).impulse);
  apply(constraint.row(2), constraint.row(2).impulse + constraint.motorImpulse);
}

/** The speed that takes the angle to a limit in one substep. */
function speedToLimit(constraint: Constraint, limit: i32): i32 {
  return gapSpeedOf(arcOf(constraint, limit) - constraint.row(2).value) * substeps.count;
}

/** A motor eases off at a limit, which is soft and would give way to a strong one. */
function driveMotor(joint: Joint, constraint: Constraint): void {
  const row = constraint.row(2);
  let goal = constraint.motorGoal;
  if (goal > 0 && joint.most != NO_MOST_ANGLE) goal = clamp(speedToLimit(constraint, joint.most), -goal, goal);
  if (goal < 0 && joint.least != NO_LEAST_ANGLE) goal = clamp(speedToLimit(constraint, joint.least), goal, -goal);
  const wanted = corrected(row, constraint.motorImpulse, speedOf(row) - goal);
  const impulse = clamp(wanted, -constraint.motorLimit, constraint.motorLimit);
  apply(row, impulse - constraint.motorImpulse);
  constraint.motorImpulse = impulse;
}

/** An implicit spring: the impulse that would hold the row rigidly, scaled down by the spring's give. */
function pullSpring(constraint: Constraint): void {
  const row = constraint.row(1);
  const bias = times(gapSpeedOf(row.value) * substeps.count, constraint.springRate);
  const rigid = corrected(row, row.impulse, speedOf(row) + bias);
  const give = (i64(row.mass) << 16) >> row.shift;
  const spring = i64(constraint.springStiffness);
  setImpulse(row, i32((rigid * spring) / max<i64>(spring + give, 1)));
}

export function solveJoint(joint: Joint, progress: Substeps, isRelaxing: bool): void {
  const constraint = useJoint(joint, progress);
  if (constraint.type == JointType.distance) {
    holdWithin(constraint.row(0), joint.least ? joint.least : -NORMAL >> 1, joint.most, isRelaxing);
    return;
  }
  if (constraint.hasMotor) driveMotor(joint, constraint);
  if (joint.least != NO_LEAST_ANGLE || joint.most != NO_MOST_ANGLE) {
    const least = joint.least == NO_LEAST_ANGLE ? -NORMAL : arcOf(constraint, joint.least);
    holdWithin(
      constraint.row(2),
      least,
      joint.most == NO_MOST_ANGLE ? NORMAL : arcOf(constraint, joint.most),
      isRelaxing,
    );
  }
  if (constraint.type != JointType.wheel) holdWithin(constraint.row(1), 0, 0, isRelaxing);
  else if (!isRelaxing) pullSpring(constraint);
  holdWithin(constraint.row(0), 0, 0, isRelaxing);
}
