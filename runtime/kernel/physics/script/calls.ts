// The calls of the physics topic: impulses and joints are handled here, and queries are passed on.

import { Call, MASS_UNIT, Message, SPEED } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { failed, message } from "../../base/message";
import { CLEAR } from "../../base/paint";
import {
  aboutArgument,
  argument,
  bitsArgument,
  failRange,
  isGiven,
  numberOf,
  objectArgument,
  returnInteger,
} from "../../core/arguments";
import { colorArgument } from "../../core/color";
import { entityAt, isAlive } from "../../core/objects";
import { bodyAt, has, Is } from "../bodies/body";
import { FASTEST, limitSpeed } from "../bodies/world";
import { exists, Mark } from "../collision/contacts";
import { pendingFilter } from "../collision/shape-cast";
import { wake } from "../dynamics/sleeping";
import { addJoint, CENTRE, dropJoints, LONGEST_JOINT } from "../joints/distance-joint";
import { isOnLadder, isOnOneWay } from "./platformer";
import { nextContactOf, nextOverlap, overlapBox, overlapCircle, raycast, reachArgument } from "./queries";

const GREATEST_IMPULSE = 2_000_000_000;

function speedAfterImpulse(speed: i32, index: i32, mass: i32): i32 {
  const impulse = numberOf(argument(index));
  if (!(abs(impulse) <= GREATEST_IMPULSE)) {
    failRange(aboutArgument(index), argument(index), 1, -GREATEST_IMPULSE, GREATEST_IMPULSE);
    return speed;
  }
  const change = clamp<f64>((impulse * SPEED * MASS_UNIT) / max(mass, 1), -2.0 * FASTEST, 2.0 * FASTEST);
  return limitSpeed(i64(change) + speed);
}

function applyImpulse(): void {
  const given = objectArgument(0);
  const slot: i32 = has(given, Is.part) ? bodyAt(given).root : given;
  const entity = entityAt(slot);
  const vx = speedAfterImpulse(entity.vx, 1, entity.mass);
  const vy = speedAfterImpulse(entity.vy, 2, entity.mass);
  if (!slot || failed() || entity.isStatic) return;
  entity.vx = vx;
  entity.vy = vy;
  wake(slot);
}

function anchorArgument(index: i32): i32 {
  return isGiven(index) ? reachArgument(index) : CENTRE;
}

function addJointCall(): void {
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
  if (!failed()) returnInteger(isAlive(a) && isAlive(b) ? addJoint(a, b, least, most, ax, ay, bx, by, paint) : 0);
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
  else if (op == Call.removeJoint) dropJoints(bitsArgument(0));
  else if (op == Call.isOnLadder) isOnLadder();
  else if (op == Call.isOnOneWay) isOnOneWay();
  else return false;
  return true;
}
