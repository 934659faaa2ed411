// One physics step, in order: apply gravity, pick up what scripts have written, solve speeds, move the dynamic
// bodies and then the others, correct the joints, test the triggers, update the contacts, and run the contact hooks. A
// step pauses whenever a script has to run, so its progress is kept in `world`.

import { failed } from "../base/message";
import { clock } from "../core/clock";
import { placeAllChildren } from "../core/hierarchy";
import { watchedObjects } from "../core/objects";
import { edits } from "../map/edits";
import { bodyAt, Is } from "./bodies/body";
import { joints } from "./bodies/joint";
import { Stage, settings, useTimeScale, world } from "./bodies/world";
import { dropStaleContacts, exists } from "./collision/contacts";
import { pendingFilter } from "./collision/shape-cast";
import { prepareRestingContacts, SETTLED, solveRestingContacts } from "./dynamics/contact-solver";
import { beginBodies, disturbAll } from "./dynamics/sleeping";
import { beginJoints, correctJoints, holdTethers, solveJointSpeeds } from "./joints/distance-joint";
import { sweepBullets } from "./motion/bullets";
import { findFirstGround } from "./motion/character";
import { updateContacts } from "./motion/contact-update";
import { moveBodies } from "./motion/move";
import { senseAsTriggers } from "./motion/sensors";
import { nextContactEvent, nextFilterEvent } from "./script/contact-events";
import { endJoints } from "./script/joint-calls";
import { syncRow, syncRows } from "./script/row-sync";
import { beginSolver, moveDynamicBodies } from "./solver/index";

/** Drops the contacts and joints of removed objects. Call this before a slot is used again. */
export function forgetRemoved(): void {
  if (!world.hasStaleSlots) return;
  world.hasStaleSlots = false;
  dropStaleContacts();
  endJoints(0);
}

function enter(stage: Stage): void {
  world.stage = stage;
  world.cursor = 0;
}

export function beginPhysicsStep(): void {
  forgetRemoved();
  useTimeScale(clock.scale);
  if (world.tileVersion != edits.version) disturbAll();
  world.tileVersion = edits.version;
  if (world.hasNewcomers) findFirstGround();
  world.hasNewcomers = false;
  world.fastBodies = 0;
  beginBodies();
  enter(Stage.placing);
}

/** Triggers that are children have just been carried along by their parents. */
function syncChildTriggers(): void {
  for (let i = 0; i < watchedObjects.length; i++) {
    const slot = watchedObjects.at(i);
    if ((bodyAt(slot).flags & (Is.child | Is.trigger)) == (Is.child | Is.trigger)) syncRow(slot);
  }
}

/** Iterates over the joints and the resting contacts until their speeds settle. */
function solveSpeeds(): void {
  const count = (joints.count ? beginJoints() : 0) + prepareRestingContacts();
  for (let pass = 0, changed = count > 0; changed && pass < settings().iterations; pass++) {
    changed = solveJointSpeeds(0, SETTLED) && solveJointSpeeds(1, SETTLED);
    if (solveRestingContacts(pass)) changed = true;
  }
  if (count) holdTethers(false);
}

function beginMoving(): void {
  enter(Stage.moving);
  if (world.fastBodies > 1) sweepBullets();
}

function finishMoving(): void {
  enter(Stage.reporting);
  if (joints.count) correctJoints();
  placeAllChildren(true);
  if (world.hasTriggers) {
    syncChildTriggers();
    senseAsTriggers();
  }
  updateContacts();
}

export function nextPhysicsEvent(): bool {
  while (world.stage != Stage.reporting && !failed()) {
    if (exists(pendingFilter.contact) && nextFilterEvent()) return true;
    if (world.stage == Stage.moving) {
      if (moveBodies()) finishMoving();
    } else if (world.stage == Stage.solving) {
      if (moveDynamicBodies()) beginMoving();
    } else if (syncRows()) {
      solveSpeeds();
      if (world.hasDynamics) {
        enter(Stage.solving);
        beginSolver();
      } else beginMoving();
    }
  }
  if (!failed() && nextContactEvent()) return true;
  enter(Stage.idle);
  return false;
}
