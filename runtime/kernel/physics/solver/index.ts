// The solver for dynamic bodies, which turn. It runs before the other bodies move: it finds the pairs that touch, groups
// the bodies into islands, solves each, and moves them. To the other bodies, a dynamic one is then just in the way.

import { PIXEL } from "../../../abi/generated/kernel";
import { failed } from "../../base/message";
import { bodyAt, has, Is, nextPart } from "../bodies/body";
import { dynamicAt, hasDynamicBodies, isSimulated } from "../bodies/dynamic-body";
import { jointAt, joints } from "../bodies/joint";
import { layoutPose } from "../bodies/pose";
import { world } from "../bodies/world";
import { nearby, queryBox } from "../collision/broad-phase";
import { ContactKind, contactKindOf } from "../collision/filter";
import { layoutHulls } from "../collision/hull";
import { layoutHullManifold } from "../collision/hull-manifold";
import { widened } from "../collision/shape";
import { awake, wake } from "../dynamics/sleeping";
import { leaveStatics } from "../motion/depenetration";
import { commitIsland, finishMember } from "./commit";
import { findPairsOf } from "./find-pairs";
import { buildIslands, members, wakeJoined } from "./islands";
import { allowForMotor, begun } from "./members";
import { layoutPairs, pairs } from "./pairs";
import { solveIsland } from "./solve-island";
import { layoutSubsteps } from "./substep";
import { layoutTethers } from "./tethers";

export function layoutSolver(): void {
  if (!hasDynamicBodies()) return;
  layoutPose();
  layoutHulls();
  layoutHullManifold();
  layoutPairs();
  layoutSubsteps();
  layoutTethers();
}

/** Wakes the dynamic bodies in the path of another kind of body, and makes them look far enough to find it. */
function warnOfMover(slot: i32): void {
  const motion = begun(slot).motion;
  const margin = motion + (PIXEL >> 2);
  for (let part = slot; motion && part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    const box = bodyAt(part);
    const left = widened(box.left, -margin);
    queryBox(left, widened(box.top, -margin), widened(box.right, margin), widened(box.bottom, margin), part, nearby);
    for (let i = 0; i < nearby.length; i++) {
      const other: i32 = bodyAt(nearby.at(i)).root;
      if (!isSimulated(other) || contactKindOf(slot, other) != ContactKind.solid) continue;
      wake(other);
      begun(other).threat = max(dynamicAt(other).threat, motion);
    }
  }
}

export function beginSolver(): void {
  pairs.step++;
  for (let i = 0; i < awake.length; i++) {
    const slot = awake.at(i);
    if (has(slot, Is.disturbed) && isSimulated(slot)) leaveStatics(slot);
  }
  for (let i = 0; i < awake.length; i++) {
    const slot = awake.at(i);
    if (!isSimulated(slot) && !has(slot, Is.trigger)) warnOfMover(slot);
  }
  for (let i = 0; i < joints.count; i++) if (jointAt(i).constraint.motorSpeed) allowForMotor(jointAt(i));
}

/** Returns true when the dynamic bodies have moved, and false if a script must first answer the `pendingFilter`. */
export function moveDynamicBodies(): bool {
  do {
    for (; world.cursor < awake.length && !failed(); world.cursor++)
      if (isSimulated(awake.at(world.cursor)) && !findPairsOf(awake.at(world.cursor))) return false;
  } while (!failed() && wakeJoined());
  if (failed()) return true;
  buildIslands();
  for (let i = 0; i < members.length; i++) {
    const slot = members.at(i);
    if (dynamicAt(slot).island == slot) solveIsland(slot);
  }
  for (let i = 0; i < members.length; i++) {
    const slot = members.at(i);
    if (dynamicAt(slot).island == slot) commitIsland(slot);
  }
  for (let i = 0; i < members.length; i++) finishMember(members.at(i));
  return true;
}
