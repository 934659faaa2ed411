// Makes, changes and ends joints, for scripts and for a scene's `joints`. Every joint begins as a rod or a rope, and
// is then given its type.

import {
  ANGULAR_UNIT,
  DEGREE,
  JointType,
  MAX_ANGULAR,
  MAX_JOINT_ANGLE,
  MAX_SPRING_DAMPING,
  MAX_SPRING_FREQUENCY,
  MAX_TORQUE,
  Message,
  NORMAL,
  PIXEL,
  SceneJoint,
  SPRING_DAMPING,
  SPRING_FREQUENCY,
  UNIT,
  ValueKind,
} from "../../../abi/generated/kernel";
import { within } from "../../base/math/fixed";
import { angleOfDegrees, degreesOfAngle, rotationOf, unrotate } from "../../base/math/rotation";
import { normalise, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { shared } from "../../base/memory";
import { failed, message, templateOf } from "../../base/message";
import { CLEAR } from "../../base/paint";
import { compareText } from "../../base/text";
import {
  aboutArgument,
  argument,
  bitsArgument,
  isGiven,
  objectArgument,
  optionalArgument,
  positionArgument,
  returnFlag,
  returnInteger,
} from "../../core/arguments";
import { colorArgument } from "../../core/color";
import { extensionAt, isAlive } from "../../core/objects";
import { bodyAt, has, Is } from "../bodies/body";
import { centreOfMass, dynamicAt, hasDynamicBodies } from "../bodies/dynamic-body";
import {
  addJoint,
  CENTRE,
  dropJoints,
  findJoint,
  isEnding,
  JOINT_ANGLE_BITS,
  Joint,
  jointAt,
  joints,
  LONGEST_JOINT,
  NO_LEAST_ANGLE,
  NO_MOST_ANGLE,
} from "../bodies/joint";
import { angleOf, toLocal } from "../bodies/pose";
import { refreshMass } from "../dynamics/body-setup";
import { inertiaOf } from "../dynamics/mass";
import { wake } from "../dynamics/sleeping";
import { currentAngle, relativeAngle } from "../solver/joint-constraint";
import { MOST_SUBSTEPS } from "../solver/substep";
import { reachArgument } from "./queries";

const NOT_GIVEN = i32.MIN_VALUE;
const GREATEST_ANGLE = MAX_JOINT_ANGLE * DEGREE;
const FASTEST_MOTOR = MAX_ANGULAR * ANGULAR_UNIT;

function rootOf(slot: i32): i32 {
  return has(slot, Is.part) ? bodyAt(slot).root : slot;
}

function wakeEnds(joint: Joint): void {
  if (has(joint.a, Is.dynamic)) wake(bodyAt(joint.a).root);
  if (has(joint.b, Is.dynamic)) wake(bodyAt(joint.b).root);
}

/** Removes the joint with that number, and those of objects that are gone. */
export function endJoints(id: i32): void {
  for (let i = 0; i < joints.count; i++) if (isEnding(jointAt(i), id)) wakeEnds(jointAt(i));
  dropJoints(id);
}

/** Where a weld holds makes no difference to it, but about this point its rows do not disturb each other. */
function weldPoint(a: i32, b: i32): Vector {
  if (!has(a, Is.dynamic) || has(a, Is.fixed)) return centreOfMass(b);
  if (!has(b, Is.dynamic) || has(b, Is.fixed)) return centreOfMass(a);
  const from = centreOfMass(a);
  const to = centreOfMass(b);
  const part = i32((inertiaOf(a) / (inertiaOf(a) + inertiaOf(b))) * NORMAL);
  return vector(xOf(from) + times(xOf(to) - xOf(from), part), yOf(from) + times(yOf(to) - yOf(from), part));
}

function jointAngleOf(degrees: i32, otherwise: i32): i32 {
  return degrees == NOT_GIVEN ? otherwise : i32(angleOfDegrees(degrees) >> (32 - JOINT_ANGLE_BITS));
}

/** Makes a joint a hinge, a weld or a wheel. `x` may be `NOT_GIVEN`, as may the angles. */
function pinJoint(joint: Joint, type: JointType, x: i32, y: i32, minAngle: i32, maxAngle: i32): void {
  const a = rootOf(joint.a);
  const b = rootOf(joint.b);
  const isWeld = type == JointType.weld;
  const at = isWeld ? weldPoint(a, b) : x == NOT_GIVEN ? centreOfMass(b) : vector(x, y);
  const onA = toLocal(joint.a, a, xOf(at), yOf(at));
  const onB = toLocal(joint.b, b, xOf(at), yOf(at));
  joint.anchorAX = xOf(onA);
  joint.anchorAY = yOf(onA);
  joint.anchorBX = xOf(onB);
  joint.anchorBY = yOf(onB);
  joint.least = isWeld ? 0 : jointAngleOf(minAngle, NO_LEAST_ANGLE);
  joint.most = isWeld ? 0 : jointAngleOf(maxAngle, NO_MOST_ANGLE);
  joint.constraint.type = type;
  joint.constraint.reference = relativeAngle(joint);
  joint.constraint.motorTorque = MAX_TORQUE;
  dynamicAt(a).isHinged = dynamicAt(b).isHinged = true;
  // A weld that was stiffened only once it had sagged would spring back.
  if (isWeld) dynamicAt(a).substeps = dynamicAt(b).substeps = u8(MOST_SUBSTEPS);
}

/** A motor runs from when it is given either a speed or a torque. */
function runMotor(joint: Joint, speed: i32, torque: i32): void {
  const constraint = joint.constraint;
  if (constraint.type == JointType.weld || (speed == NOT_GIVEN && torque == NOT_GIVEN)) return;
  const isSame =
    (speed == NOT_GIVEN || speed == constraint.motorSpeed) && (torque == NOT_GIVEN || torque == constraint.motorTorque);
  if (!isSame || !constraint.hasMotor) wakeEnds(joint);
  constraint.hasMotor = true;
  if (speed != NOT_GIVEN) constraint.motorSpeed = speed;
  if (torque != NOT_GIVEN) constraint.motorTorque = torque;
}

function addSpring(joint: Joint, axisX: i32, axisY: i32, frequency: i32, damping: i32): void {
  const a = rootOf(joint.a);
  const axis = normalise(axisX, axisY);
  const local = has(a, Is.dynamic) ? unrotate(xOf(axis), yOf(axis), rotationOf(i32(angleOf(a)))) : axis;
  joint.constraint.axisX = xOf(local);
  joint.constraint.axisY = yOf(local);
  joint.constraint.frequency = frequency;
  joint.constraint.damping = damping;
}

/** For the check of a cart's joint that has a type. */
export function isSoundJoint(given: SceneJoint): bool {
  if (i32(given.type) > JointType.wheel || given.motorTorque < 0) return false;
  if (
    !within(given.minAngle, -GREATEST_ANGLE, GREATEST_ANGLE) ||
    !within(given.maxAngle, -GREATEST_ANGLE, GREATEST_ANGLE)
  )
    return false;
  if (!within(given.frequency, 0, MAX_SPRING_FREQUENCY) || !within(given.damping, 0, MAX_SPRING_DAMPING)) return false;
  return within(given.motorSpeed, -FASTEST_MOTOR, FASTEST_MOTOR);
}

export function addSceneJoint(given: SceneJoint, a: i32, b: i32): void {
  const ax = given.hasAnchorA ? given.anchorAX : CENTRE;
  const ay = given.hasAnchorA ? given.anchorAY : CENTRE;
  const bx = given.hasAnchorB ? given.anchorBX : CENTRE;
  const by = given.hasAnchorB ? given.anchorBY : CENTRE;
  const paint = i32(given.color) | (max(CLEAR - i32(given.cover), 0) << 16);
  if (!addJoint(a, b, given.least, given.most, ax, ay, bx, by, paint) || !given.type || !hasDynamicBodies()) return;
  const joint = jointAt(joints.count - 1);
  const minAngle = given.hasMinAngle ? given.minAngle : NOT_GIVEN;
  pinJoint(
    joint,
    given.type,
    given.hasAt ? given.atX : NOT_GIVEN,
    given.atY,
    minAngle,
    given.hasMaxAngle ? given.maxAngle : NOT_GIVEN,
  );
  runMotor(
    joint,
    given.hasMotorSpeed ? given.motorSpeed : NOT_GIVEN,
    given.hasMotorTorque ? given.motorTorque : NOT_GIVEN,
  );
  addSpring(joint, given.axisX, given.axisY, given.frequency, given.damping);
}

function anchorArgument(index: i32): i32 {
  return isGiven(index) ? reachArgument(index) : CENTRE;
}

function isWord(index: i32, word: Message): bool {
  return argument(index).kind == ValueKind.text && compareText(argument(index).text, templateOf(word)) == 0;
}

function typeArgument(index: i32): JointType {
  if (isWord(index, Message.wordHinge)) return JointType.hinge;
  if (isWord(index, Message.wordWeld)) return JointType.weld;
  return isWord(index, Message.wordWheel) ? JointType.wheel : JointType.distance;
}

function speedArgument(index: i32): i32 {
  return optionalArgument(index, ANGULAR_UNIT, -FASTEST_MOTOR, FASTEST_MOTOR, NOT_GIVEN);
}

function torqueArgument(index: i32): i32 {
  return optionalArgument(index, 1, 0, MAX_TORQUE, NOT_GIVEN);
}

export function addJointCall(): void {
  const a = objectArgument(0);
  const b = objectArgument(1);
  const distance = isGiven(2) ? reachArgument(2, 0) : -1;
  const least = isGiven(3) ? reachArgument(3, 0) : max(distance, 0);
  const most = isGiven(4) ? reachArgument(4, 0) : isGiven(3) && distance < 0 ? LONGEST_JOINT : distance;
  const ax = anchorArgument(5);
  const ay = anchorArgument(6);
  const bx = anchorArgument(7);
  const by = anchorArgument(8);
  const paint = colorArgument(9, CLEAR << 16);
  if (a && a == b) message(Message.jointToItself).fail();
  if (most >= 0 && least > most) message(Message.jointInsideOut).fail();
  refreshMass(a);
  refreshMass(b);
  const id = !failed() && isAlive(a) && isAlive(b) ? addJoint(a, b, least, most, ax, ay, bx, by, paint) : 0;
  if (id) wakeEnds(jointAt(joints.count - 1));
  returnInteger(id);
}

/** Between bodies that are not dynamic, `type` is an option that scripts were always free to pass, and changes nothing. */
function jointTypeOf(joint: Joint): JointType {
  const type = typeArgument(1);
  if (!extensionAt(rootOf(joint.a)).isDynamic && !extensionAt(rootOf(joint.b)).isDynamic) {
    if (type != JointType.distance) message(Message.jointNeedsDynamic).text(argument(1).text).warn();
    return JointType.distance;
  }
  if (type == JointType.distance && !isWord(1, Message.wordRod) && !isWord(1, Message.wordRope))
    aboutArgument(1).add(Message.needsJointType).value(argument(1)).fail();
  return hasDynamicBodies() ? type : JointType.distance;
}

function readJointOptions(joint: Joint, type: JointType): void {
  const x = isGiven(2) || isGiven(3) ? positionArgument(2) : NOT_GIVEN;
  const y = x == NOT_GIVEN ? 0 : positionArgument(3);
  const minAngle = optionalArgument(4, DEGREE, -GREATEST_ANGLE, GREATEST_ANGLE, NOT_GIVEN);
  const maxAngle = optionalArgument(5, DEGREE, -GREATEST_ANGLE, GREATEST_ANGLE, NOT_GIVEN);
  const speed = speedArgument(6);
  const torque = torqueArgument(7);
  const hasAxis = isGiven(8) || isGiven(9);
  const axisX = hasAxis ? reachArgument(8) : 0;
  const axisY = hasAxis ? reachArgument(9) : PIXEL;
  const frequency = optionalArgument(10, UNIT, 0, MAX_SPRING_FREQUENCY, SPRING_FREQUENCY);
  const damping = optionalArgument(11, UNIT, 0, MAX_SPRING_DAMPING, SPRING_DAMPING);
  if (maxAngle != NOT_GIVEN && minAngle > maxAngle) message(Message.anglesInsideOut).fail();
  if (!(axisX | axisY)) message(Message.needsDirection).fail();
  if (failed()) return;
  pinJoint(joint, type, x, y, minAngle, maxAngle);
  runMotor(joint, speed, torque);
  addSpring(joint, axisX, axisY, frequency, damping);
}

/** For a joint that has just been added. Returns whether it is now a hinge, a weld or a wheel. A fault removes it. */
export function setJointType(): void {
  const index = findJoint(bitsArgument(0));
  if (index < 0) return;
  const type = jointTypeOf(jointAt(index));
  if (type != JointType.distance) readJointOptions(jointAt(index), type);
  if (failed()) dropJoints(bitsArgument(0));
  returnFlag(type != JointType.distance);
}

/** Changes a rod's length, a rope's greatest, or the least of a joint that has no other. */
export function setJointLength(): void {
  const index = findJoint(bitsArgument(0));
  // At 0 a rope could no longer be told from a rod.
  const length = max(reachArgument(1, 0), 1);
  if (index < 0 || failed()) return;
  const joint = jointAt(index);
  if (hasDynamicBodies() && joint.constraint.type != JointType.distance) return;
  const least = joint.least;
  const most = joint.most;
  if (least == most) joint.least = joint.most = length;
  else if (least && most == LONGEST_JOINT) joint.least = min(length, most - 1);
  else joint.most = max(length, least + 1);
  if (joint.least != least || joint.most != most) wakeEnds(joint);
}

/** Sets whichever of the two is given. The results are the motor's speed and torque, and the joint's angle. */
export function setMotor(): void {
  const index = hasDynamicBodies() ? findJoint(bitsArgument(0)) : -1;
  const speed = speedArgument(1);
  const torque = torqueArgument(2);
  for (let i = 0; i < 3; i++) shared.setResults(i, 0);
  if (index < 0 || failed() || jointAt(index).constraint.type == JointType.distance) return;
  const joint = jointAt(index);
  runMotor(joint, speed, torque);
  shared.setResults(0, joint.constraint.motorSpeed);
  shared.setResults(1, joint.constraint.motorTorque);
  shared.setResults(2, degreesOfAngle(i64(currentAngle(joint)) << (32 - JOINT_ANGLE_BITS)));
}
