// Groups the solver's members into islands: sets of bodies that are linked by pairs and joints. Each island is solved
// by itself, with as many substeps as its loads need, and falls asleep as a whole.

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { SlotList } from "../../base/slot-list";
import { slotList } from "../../base/tables";
import { bodyAt, has, Is } from "../bodies/body";
import { dynamicAt, hasDynamicBodies, isSimulated } from "../bodies/dynamic-body";
import { Joint, jointAt, joints } from "../bodies/joint";
import { shareByMass } from "../dynamics/impulse";
import { awake, wake } from "../dynamics/sleeping";
import { begun, readSpeed, yieldsToJoint } from "./members";
import { keepIfFound, Pair, pairAt, pairs } from "./pairs";

export let members = changetype<SlotList>(0);

export function layoutMembers(): void {
  if (hasDynamicBodies()) members = slotList();
}

function enlist(slot: i32): void {
  const body = begun(slot);
  if (body.island) return;
  body.island = u16(slot);
  body.nextMember = body.islandPair = body.islandJoint = 0;
  members.push(slot);
  // A `FilterContact` hook may have changed it.
  if (has(slot, Is.dynamic)) readSpeed(slot, body);
}

function rootOf(slot: i32): i32 {
  while (dynamicAt(slot).island != slot) {
    const body = dynamicAt(slot);
    slot = body.island = dynamicAt(body.island).island;
  }
  return slot;
}

function unite(a: i32, b: i32): void {
  if (!inline.always(begun(a)).island) enlist(a);
  if (!inline.always(begun(b)).island) enlist(b);
  dynamicAt(a).isHeld = dynamicAt(b).isHeld = true;
  const root = rootOf(a);
  dynamicAt(rootOf(b)).island = u16(root);
}

function isActive(slot: i32): bool {
  return isSimulated(slot) && has(slot, Is.awake);
}

function isSolved(joint: Joint): bool {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  return a != b && has(joint.a, Is.present) && has(joint.b, Is.present) && (isActive(a) || isActive(b));
}

function disturbs(slot: i32): bool {
  return has(slot, Is.awake) && (yieldsToJoint(slot) || has(slot, Is.placed) || begun(slot).motion != 0);
}

/** Wakes the sleepers at the ends of joints that are being moved. Returns whether there were any. */
export function wakeJoined(): bool {
  const count = awake.length;
  for (let i = 0; i < joints.count; i++) {
    const joint = jointAt(i);
    const a: i32 = bodyAt(joint.a).root;
    const b: i32 = bodyAt(joint.b).root;
    if (!has(joint.a, Is.present) || !has(joint.b, Is.present)) continue;
    if (isSimulated(a) && !has(a, Is.awake) && disturbs(b)) wake(a);
    if (isSimulated(b) && !has(b, Is.awake) && disturbs(a)) wake(b);
  }
  return awake.length > count;
}

/** The slot of an end that the joint moves. */
function movedEnd(joint: Joint): i32 {
  return bodyAt(joint.share ? joint.a : joint.b).root;
}

function linkJoint(joint: Joint): void {
  const a: i32 = bodyAt(joint.a).root;
  const b: i32 = bodyAt(joint.b).root;
  const bothYield = yieldsToJoint(a) && yieldsToJoint(b);
  joint.share = bothYield ? clamp(shareByMass(a, b), 1, NORMAL - 1) : yieldsToJoint(a) ? NORMAL : 0;
  const isDriven = (begun(a).motion != 0 && !joint.share) || (begun(b).motion != 0 && joint.share == NORMAL);
  unite(movedEnd(joint), bothYield ? b : movedEnd(joint));
  const hasPassenger = bothYield && !(isSimulated(a) && isSimulated(b));
  if (isDriven || hasPassenger || joint.constraint.motorSpeed) dynamicAt(movedEnd(joint)).mustStayAwake = true;
}

function isLinked(pair: Pair): bool {
  return pair.a != 0 && pair.found == pairs.step;
}

/** Afterwards each member that is its own `island` heads the lists of an island's members, pairs and joints. */
export function buildIslands(): void {
  members.length = 0;
  for (let i = 0; i < awake.length; i++) if (isActive(awake.at(i))) enlist(awake.at(i));
  for (let index = 1; index <= pairs.used; index++) {
    if (!keepIfFound(index)) continue;
    const pair = pairAt(index);
    if (!isActive(pair.a)) pair.found = 0;
    else unite(pair.a, pair.yields ? pair.b : pair.a);
  }
  for (let i = 0; i < joints.count; i++) if (isSolved(jointAt(i))) linkJoint(jointAt(i));

  for (let i = 0; i < members.length; i++) {
    const slot = members.at(i);
    const root = rootOf(slot);
    if (root == slot) continue;
    dynamicAt(slot).island = u16(root);
    dynamicAt(slot).nextMember = dynamicAt(root).nextMember;
    dynamicAt(root).nextMember = u16(slot);
  }
  // The table's halves take turns: neighbours in it often share a body, so a desktop could not overlap their work.
  const half = (pairs.used + 1) >> 1;
  for (let turn = pairs.used - 1; turn >= 0; turn--) {
    const index = 1 + (turn >> 1) + (turn & 1) * half;
    const pair = pairAt(index);
    if (!isLinked(pair)) continue;
    pair.first = dynamicAt(pair.a);
    pair.second = dynamicAt(pair.yields ? pair.b : 0);
    const root = dynamicAt(pair.first.island);
    pair.nextInIsland = root.islandPair ? pairAt(root.islandPair) : changetype<Pair>(0);
    root.islandPair = u16(index);
  }
  for (let i = joints.count - 1; i >= 0; i--) {
    const joint = jointAt(i);
    if (!isSolved(joint)) continue;
    const root = dynamicAt(dynamicAt(movedEnd(joint)).island);
    joint.constraint.nextInIsland = root.islandJoint;
    root.islandJoint = u16(i + 1);
  }
}
