// The table of joints. Rods and ropes between bodies that do not turn are solved in joints/, and any joint of a dynamic
// body in solver/. In a cart with dynamic bodies each row is followed by the `Constraint` that the solver needs.

import { JointType, MAX_REACH, Message, MOST_JOINTS, PIXEL, TableId } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { magnitude, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { cart, clearWords, copyWords, reserveRecord } from "../../base/memory";
import { Pages } from "../../base/pages";
import { atLimit } from "../../base/tables";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is } from "./body";
import { dynamicAt, hasDynamicBodies } from "./dynamic-body";
import { toWorld } from "./pose";

export const LONGEST_JOINT = MAX_REACH * PIXEL;
/** For an anchor: the middle of the object, whatever its size. */
export const CENTRE = i32.MIN_VALUE;
/** For a joint's `share`: it is not solved in this step. */
export const IDLE = -1;
/** `Constraint` keeps angles with this many bits after the point, which leaves room for a few turns. */
export const JOINT_ANGLE_BITS = 28;
export const NO_LEAST_ANGLE = i32.MIN_VALUE;
export const NO_MOST_ANGLE = i32.MAX_VALUE;

@unmanaged
export class Joint {
  id: i32;
  a: u16;
  b: u16;
  /** The range of its length, or for a hinge or a wheel, of the angle of `b` on `a`. */
  least: i32;
  most: i32;
  anchorAX: i32;
  anchorAY: i32;
  anchorBX: i32;
  anchorBY: i32;
  paint: i32;
  /**
   * For this step: the direction from `b` to `a`, the range of speeds along it, and the part of a change that is `a`'s.
   */
  nx: i32;
  ny: i32;
  slowest: i32;
  fastest: i32;
  share: i32;
  /** The accumulated impulse. The next step is warm-started from it, so a chain settles over several steps. */
  impulse: i32;

  /** Only in a cart with dynamic bodies. */
  @inline get constraint(): Constraint {
    return changetype<Constraint>(changetype<usize>(this) + offsetof<Joint>());
  }
}

/** One direction in which a joint holds: a row of its Jacobian. */
@unmanaged
export class JointRow {
  /** Zero for the row of the angle. */
  nx: i32;
  ny: i32;
  armA: i32;
  armB: i32;
  /** What an impulse adds to each spin. */
  spinA: i32;
  spinB: i32;
  /** The impulse that changes the speed along it by 1 is `mass >> shift`. */
  mass: i32;
  shift: i32;
  /** The length or the arc that it measures. */
  value: i32;
  impulse: i32;
}

@unmanaged
export class Constraint {
  type: JointType;
  /** The angle of `b` on `a` when they were joined, and how far that has changed. */
  reference: i32;
  angle: i32;
  /** In `DEGREE` units a second, and in mass times px²/s². */
  motorSpeed: i32;
  motorTorque: i32;
  /** A wheel's spring: its direction in the frame of `a`, then its frequency in Hz and damping ratio, in `UNIT`s. */
  axisX: i32;
  axisY: i32;
  frequency: i32;
  damping: i32;

  /** For this step: the arms of the anchors, and the span from the one on `b` to the one on `a`, when it began. */
  armAX: i32;
  armAY: i32;
  armBX: i32;
  armBY: i32;
  spanX: i32;
  spanY: i32;
  /** The radius at which an angle is measured as an arc. */
  radius: i32;
  motorGoal: i32;
  motorLimit: i32;
  motorImpulse: i32;
  /** The fraction of its stretch that the spring aims to undo in a substep, and its stiffness over that time. */
  springRate: i32;
  springStiffness: i32;
  nextInIsland: u16;
  /** How many substeps there were when its impulses were found. */
  substeps: u8;
  hasMotor: bool;

  /** Two rows for the anchors, then one for the angle. */
  @inline row(index: i32): JointRow {
    return changetype<JointRow>(changetype<usize>(this) + offsetof<Constraint>() + index * offsetof<JointRow>());
  }
}

@unmanaged
class Joints {
  count: i32;
  lastId: i32;
}

/** With its `Constraint`. */
export const JOINT_SIZE = i32(offsetof<Joint>() + offsetof<Constraint>() + 3 * offsetof<JointRow>());

export let joints = changetype<Joints>(0);
let table = changetype<Pages>(0);
let rowSize = 0;

export function layoutJoints(): void {
  joints = reserveRecord<Joints>();
  table = Pages.reservePages();
  rowSize = hasDynamicBodies() ? JOINT_SIZE : i32(offsetof<Joint>());
}

export function jointAt(index: i32): Joint {
  return changetype<Joint>(table.rowAt(index, rowSize));
}

function anchorOn(slot: i32, x: i32, y: i32): Vector {
  const entity = entityAt(slot);
  return toWorld(slot, bodyAt(slot).root, x == CENTRE ? entity.w >> 1 : x, y == CENTRE ? entity.h >> 1 : y);
}

export function anchorA(joint: Joint): Vector {
  return anchorOn(joint.a, joint.anchorAX, joint.anchorAY);
}

export function anchorB(joint: Joint): Vector {
  return anchorOn(joint.b, joint.anchorBX, joint.anchorBY);
}

/** From its anchor on `b` to its anchor on `a`. */
export function spanOf(joint: Joint): Vector {
  const a = anchorA(joint);
  const b = anchorB(joint);
  const far = i64(LONGEST_JOINT) * 2;
  return vector(i32(clamp(i64(xOf(a)) - xOf(b), -far, far)), i32(clamp(i64(yOf(a)) - yOf(b), -far, far)));
}

/**
 * Adds a rod or a rope, as the table's last row. A negative `most` makes a rod of the present length. Returns the
 * joint's number, or 0 after stopping the cart.
 */
export function addJoint(a: i32, b: i32, least: i32, most: i32, ax: i32, ay: i32, bx: i32, by: i32, paint: i32): i32 {
  if (!table.makeRoom(TableId.joints, joints.count + 1, rowSize, cart.limits.joints)) {
    atLimit(Message.tooManyJoints, cart.limits.joints, MOST_JOINTS).stop();
    return 0;
  }
  const joint = jointAt(joints.count++);
  clearWords(changetype<usize>(joint), rowSize);
  joint.id = ++joints.lastId;
  joint.a = u16(a);
  joint.b = u16(b);
  joint.anchorAX = ax;
  joint.anchorAY = ay;
  joint.anchorBX = bx;
  joint.anchorBY = by;
  joint.paint = paint;
  const span = spanOf(joint);
  joint.most = most < 0 ? magnitude(xOf(span), yOf(span)) : most;
  joint.least = most < 0 ? joint.most : least;
  joint.share = IDLE;
  return joint.id;
}

/** The index of the joint with that number, or -1. */
export function findJoint(id: i32): i32 {
  let index = joints.count - 1;
  while (index >= 0 && jointAt(index).id != id) index--;
  return index;
}

export function isEnding(joint: Joint, id: i32): bool {
  return joint.id == id || has(joint.a, Is.stale) || has(joint.b, Is.stale);
}

/** Removes the joint with that number, and those of objects that are gone. */
export function dropJoints(id: i32): void {
  const count = joints.count;
  joints.count = 0;
  for (let i = 0; i < count; i++) {
    const joint = jointAt(i);
    if (!isEnding(joint, id)) copyWords(changetype<usize>(jointAt(joints.count++)), changetype<usize>(joint), rowSize);
  }
}

/** Whether two bodies share a hinge, a weld or a wheel. Only for a cart with dynamic bodies. */
export function areHinged(a: i32, b: i32): bool {
  if (!dynamicAt(a).isHinged || !dynamicAt(b).isHinged) return false;
  for (let i = 0; i < joints.count; i++) {
    const joint = jointAt(i);
    const first: i32 = bodyAt(joint.a).root;
    const second: i32 = bodyAt(joint.b).root;
    if (first == a ? second == b : first == b && second == a)
      if (joint.constraint.type != JointType.distance) return true;
  }
  return false;
}
