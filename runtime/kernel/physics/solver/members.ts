// Readies bodies for the solver. Its members in a step are the dynamic bodies that are awake, and the rigid bodies and
// walkers that these may push or pull. Anything else is immovable, but may have a speed.

import { FRAME_RATE, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { angleOfDegrees } from "../../base/math/rotation";
import { xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, gravityStepOf, has, Is, isMovable } from "../bodies/body";
import {
  AGILITY_BITS,
  ANGLE_BITS,
  armOf,
  centreOfMass,
  DynamicBody,
  dynamicAt,
  isSimulated,
  limitSolverSpeed,
  SOLVER_SHIFT,
  travelOf,
} from "../bodies/dynamic-body";
import { Joint } from "../bodies/joint";
import { limitSpeed, speedFor } from "../bodies/world";
import { pairs } from "./pairs";

/** A script's move of more than this in a step is a jump, and has no speed. */
const LONGEST_SCRIPTED_MOVE = 32 * PIXEL;

export function readSpeed(slot: i32, body: DynamicBody): void {
  body.vx = limitSpeed(entityAt(slot).vx) >> SOLVER_SHIFT;
  body.vy = limitSpeed(entityAt(slot).vy) >> SOLVER_SHIFT;
}

function beginDynamic(slot: i32, body: DynamicBody): void {
  readSpeed(slot, body);
  body.pullY = gravityStepOf(slot) >> SOLVER_SHIFT;
  body.stepX = travelOf(body.vx);
  body.stepY = travelOf(body.vy + body.pullY);
  body.swing = body.isRound ? 0 : min(abs(travelOf(body.spin + body.pullSpin)), body.reach);
  body.motion = abs(body.stepX) + abs(body.stepY) + body.swing;
}

function beginOther(slot: i32, body: DynamicBody): void {
  const flags = bodyAt(slot).flags;
  body.vx = body.vy = body.pullY = body.swing = 0;
  if (isMovable(slot)) readSpeed(slot, body);
  // The gravity that this step has added goes into the floor.
  if (flags & Is.wasGrounded) body.vy = min(body.vy, 0);
  if (flags & Is.placed && flags & Is.awake && max(abs(body.stepX), abs(body.stepY)) <= LONGEST_SCRIPTED_MOVE) {
    body.vx = limitSolverSpeed(i64(body.vx) + (speedFor(body.stepX) >> SOLVER_SHIFT));
    body.vy = limitSolverSpeed(i64(body.vy) + (speedFor(body.stepY) >> SOLVER_SHIFT));
  }
  if (!(flags & Is.dynamic)) body.spin = body.agility = body.inverseReach = body.anglePerSpin = 0;
  else if (flags & Is.fixed && !(flags & Is.placed && flags & Is.awake)) body.spin = 0;
  body.stepX = travelOf(body.vx);
  body.stepY = travelOf(body.vy);
  if (flags & Is.fixed) body.swing = abs(travelOf(body.spin));
  body.motion = abs(body.stepX) + abs(body.stepY) + body.swing;
}

function begin(slot: i32, body: DynamicBody): void {
  const centre = centreOfMass(slot);
  body.begun = pairs.step;
  body.x = xOf(centre);
  body.y = yOf(centre);
  body.dx = body.dy = body.dspin = body.threat = body.depth = 0;
  body.island = 0;
  body.nearSensors = body.isHeld = body.mustStayAwake = false;
  if (isSimulated(slot)) beginDynamic(slot, body);
  else beginOther(slot, body);
}

/** The solver's record of any body, filled in for this step. */
export function begun(slot: i32): DynamicBody {
  const body = dynamicAt(slot);
  if (body.begun != pairs.step) begin(slot, body);
  return body;
}

/** A motor can bring a flipper to full speed within a step, so the body must look as far as that would take it. */
export function allowForMotor(joint: Joint): void {
  const isOnB = isSimulated(bodyAt(joint.b).root);
  const slot: i32 = bodyAt(isOnB ? joint.b : joint.a).root;
  if (!isSimulated(slot) || !has(slot, Is.awake) || dynamicAt(slot).isRound) return;
  const body = begun(slot);
  const angle = angleOfDegrees(joint.constraint.motorSpeed) / FRAME_RATE;
  const goal = limitSolverSpeed((angle << ANGLE_BITS) / max(body.anglePerSpin, 1));
  // The hinge may be at one end, twice its reach from the other.
  const extra = min(abs(travelOf(goal - (isOnB ? body.spin : -body.spin))), body.reach) << 1;
  body.swing += extra;
  body.motion += extra;
}

/** A body that stands on a dynamic one is carried by it, and presses on it with its weight. */
export function addWeight(rider: i32, slot: i32, part: i32): void {
  if (dynamicAt(rider).weighed == pairs.step) return;
  dynamicAt(rider).weighed = pairs.step;
  const body = dynamicAt(slot);
  const feet = bodyAt(rider);
  const x = clamp(feet.left + ((feet.right - feet.left) >> 1), bodyAt(part).left, bodyAt(part).right);
  const weight = i64(gravityStepOf(rider) >> SOLVER_SHIFT) * entityAt(rider).mass;
  const pull = limitSolverSpeed(weight / max(entityAt(slot).mass, 1));
  const arm = clamp<i64>(armOf(body, x - body.x, 30), -NORMAL, NORMAL);
  body.pullY = limitSolverSpeed(i64(body.pullY) + pull);
  body.pullSpin = limitSolverSpeed(i64(body.pullSpin) + ((((arm * pull) >> 30) * body.agility) >> AGILITY_BITS));
}

/** Whether a joint to a dynamic body moves it. A kinematic body without gravity goes its own way. */
export function yieldsToJoint(slot: i32): bool {
  return isSimulated(slot) || (isMovable(slot) && (has(slot, Is.rigid) || gravityStepOf(slot) != 0));
}
