// The calls of the physics topic: impulses and torques are handled here, and the rest are passed on.

import { Call, FRAME_RATE, MASS_UNIT, Message, PIXEL, SPEED, UNIT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { xOf, yOf } from "../../base/math/vector";
import { failed, message } from "../../base/message";
import {
  aboutArgument,
  argument,
  bitsArgument,
  failRange,
  isGiven,
  numberOf,
  objectArgument,
  positionArgument,
} from "../../core/arguments";
import { timeScaleOf } from "../../core/clock";
import { entityAt, extensionAt } from "../../core/objects";
import { textOf } from "../../core/strings";
import { bodyAt, has, Is, labelOf } from "../bodies/body";
import { centreOfMass, dynamicAt, isSimulated, limitSolverSpeed } from "../bodies/dynamic-body";
import { FASTEST, limitSpeed } from "../bodies/world";
import { exists, Mark } from "../collision/contacts";
import { pendingFilter } from "../collision/shape-cast";
import { refreshMass } from "../dynamics/body-setup";
import { inertiaOf, showAngularVelocity, spinOf } from "../dynamics/mass";
import { wake } from "../dynamics/sleeping";
import { addJointCall, endJoints, setJointLength, setJointType, setMotor } from "./joint-calls";
import { isOnLadder, isOnOneWay } from "./platformer";
import { convertPoint, nextContactOf, nextOverlap, overlapBox, overlapCircle, raycast } from "./queries";

const GREATEST_IMPULSE = 2_000_000_000;

/** An impulse or a torque. */
function amountArgument(index: i32): f64 {
  const amount = numberOf(argument(index));
  if (abs(amount) <= GREATEST_IMPULSE) return amount;
  failRange(aboutArgument(index), argument(index), 1, -GREATEST_IMPULSE, GREATEST_IMPULSE);
  return 0;
}

function speedAfterImpulse(speed: i32, impulse: f64, mass: i32): i32 {
  const change = clamp<f64>((impulse * SPEED * MASS_UNIT) / max(mass, 1), -2.0 * FASTEST, 2.0 * FASTEST);
  return limitSpeed(i64(change) + speed);
}

/** Gives a dynamic body the spin of an impulse at the point that the call names. */
function spinByImpulse(slot: i32, x: f64, y: f64): void {
  const centre = centreOfMass(slot);
  const armX = (f64(positionArgument(3)) - xOf(centre)) / PIXEL;
  const armY = (f64(positionArgument(4)) - yOf(centre)) / PIXEL;
  if (failed()) return;
  const body = dynamicAt(slot);
  body.spin = limitSolverSpeed(i64(body.spin) + spinOf(slot, (armX * y - armY * x) / inertiaOf(slot)));
  showAngularVelocity(slot);
}

function applyImpulse(): void {
  const given = objectArgument(0);
  const slot: i32 = has(given, Is.part) ? bodyAt(given).root : given;
  const entity = entityAt(slot);
  const x = amountArgument(1);
  const y = amountArgument(2);
  if (!slot || failed() || entity.isStatic) return;
  refreshMass(slot);
  if (has(slot, Is.dynamic) && (isGiven(3) || isGiven(4))) spinByImpulse(slot, x, y);
  if (failed()) return;
  entity.vx = speedAfterImpulse(entity.vx, x, entity.mass);
  entity.vy = speedAfterImpulse(entity.vy, y, entity.mass);
  wake(slot);
}

function applyTorque(): void {
  const given = objectArgument(0);
  const slot: i32 = has(given, Is.part) ? bodyAt(given).root : given;
  const torque = amountArgument(1);
  if (slot && !extensionAt(slot).isDynamic)
    message(Message.torqueNeedsDynamic)
      .text(textOf(labelOf(slot)))
      .warn();
  if (failed() || !isSimulated(slot) || torque == 0) return;
  refreshMass(slot);
  const body = dynamicAt(slot);
  const seconds = f64(timeScaleOf(slot)) / (UNIT * FRAME_RATE);
  body.pullSpin = limitSolverSpeed(i64(body.pullSpin) + spinOf(slot, (torque * seconds) / inertiaOf(slot)));
  wake(slot);
}

export function call(op: i32): bool {
  if (op == Call.rejectContact) {
    if (exists(pendingFilter.contact)) pendingFilter.contact.mark(Mark.rejected);
  } else if (op == Call.applyImpulse) applyImpulse();
  else if (op == Call.getContacts) nextContactOf();
  else if (op == Call.raycast) raycast();
  else if (op == Call.overlapBox) overlapBox();
  else if (op == Call.overlapCircle) overlapCircle();
  else if (op == Call.nextOverlap) nextOverlap();
  else if (op == Call.addJoint) addJointCall();
  else if (op == Call.addJointOptions) setJointType();
  else if (op == Call.joint) setMotor();
  else if (op == Call.removeJoint) endJoints(bitsArgument(0));
  else if (op == Call.applyTorque) applyTorque();
  else if (op == Call.setLength) setJointLength();
  else if (op == Call.worldPoint || op == Call.localPoint) convertPoint(op == Call.worldPoint);
  else if (op == Call.isOnLadder) isOnLadder();
  else if (op == Call.isOnOneWay) isOnOneWay();
  else return false;
  return true;
}
