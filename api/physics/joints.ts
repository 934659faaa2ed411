// Joints between objects.
import { Abi, Call } from "../../runtime/abi/generated/api.ts";
import { kernel, result } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import type { GameObject } from "../core/types.ts";
import type { Color } from "../graphics/draw.ts";
import type { Point } from "../maths/numbers.ts";

export interface JointOptions {
  /** Without one it is a rod or a rope. These three need a dynamic body, and keep the two objects from colliding. */
  type?: "hinge" | "weld" | "wheel";
  /** Where a hinge or a wheel turns, in the world. The default is the centre of `b`. */
  at?: Point | [number, number];
  /** Degrees by which `b` may turn on `a`, clockwise, from how they lie now. */
  minAngle?: number;
  maxAngle?: number;
  /** Degrees a second at which a motor turns `b` on `a`, clockwise. */
  motorSpeed?: number;
  /** The most that the motor can do, in mass times px²/s². Without it, the motor is as strong as need be. */
  motorTorque?: number;
  /** The direction of a wheel's spring, which turns with `a`. The default is [0, 1]. */
  axis?: Point | [number, number];
  /** How stiff that spring is, in bounces a second. The default is 2. */
  frequency?: number;
  /** How soon it settles: 0 bounces on, and 1 does not overshoot. The default is 0.7. */
  damping?: number;
  /** Makes a rod. With no length at all, it is a rod as long as the objects are apart. */
  distance?: number;
  minDistance?: number;
  /** Makes a rope. */
  maxDistance?: number;
  /** Pixels from the object's top left. The default is its centre. */
  anchorA?: Point | [number, number];
  anchorB?: Point | [number, number];
  /** Draws it as a line, under both objects. */
  color?: Color;
}

export interface Joint {
  /** Lets go. A joint also ends with either of its objects. */
  remove(): void;
  /** Of a rod or a rope: makes it this long, as a winch does. */
  setLength(length: number): void;
  /** Of a hinge or a wheel. Setting either starts the motor, and a `motorTorque` of 0 lets it run free. */
  motorSpeed: number;
  motorTorque: number;
  /** Of a hinge or a wheel: the degrees by which `b` has turned on `a`. */
  readonly angle: number;
}

const pairOf = (point?: Point | number[]): unknown[] => (Array.isArray(point) ? point : [point?.x, point?.y]);

function reading(id: number, index: number): number {
  kernel(Call.joint, id);
  return result(index);
}

/** The kernel's number for a joint, under a name that no script's own field has. */
type Numbered = { $: number };

const distanceJoint: Pick<Joint, "setLength"> & ThisType<Numbered> = {
  setLength(length) {
    kernel(Call.setLength, this.$, length);
  },
};

/** Shared by all hinges and wheels, since accessors of its own would cost each joint half a kilobyte. */
const turningJoint: Omit<Joint, "remove" | "setLength"> & ThisType<Numbered> = {
  get motorSpeed() {
    return reading(this.$, 0) / Abi.ANGULAR_UNIT;
  },
  set motorSpeed(speed) {
    kernel(Call.joint, this.$, speed);
  },
  get motorTorque() {
    return reading(this.$, 1);
  },
  set motorTorque(torque) {
    kernel(Call.joint, this.$, null, torque);
  },
  get angle() {
    return reading(this.$, 2) / Abi.DEGREE;
  },
};

function giveType(id: number, options: JointOptions): unknown {
  const { type, at, minAngle, maxAngle, motorSpeed, motorTorque, axis, frequency, damping } = options;
  const turning = [minAngle, maxAngle, motorSpeed, motorTorque];
  return kernel(Call.addJointOptions, id, type, ...pairOf(at), ...turning, ...pairOf(axis), frequency, damping);
}

/** Joins two objects by a rod, a rope, a hinge, a weld or a sprung wheel. */
export function addJoint(a: GameObject, b: GameObject, options: JointOptions = {}): Joint {
  const { distance, minDistance, maxDistance, anchorA, anchorB, color } = options;
  const ends = [slotOf(a), slotOf(b)];
  const id = kernel(
    Call.addJoint,
    ...ends,
    distance,
    minDistance,
    maxDistance,
    ...pairOf(anchorA),
    ...pairOf(anchorB),
    color,
  );
  const remove = (): void => kernel(Call.removeJoint, id);
  const kind = options.type && giveType(id, options) ? turningJoint : distanceJoint;
  return { __proto__: kind, $: id, remove } as unknown as Joint;
}
