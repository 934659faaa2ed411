// Which bodies a step visits. One that has lain still for half a second sleeps, and costs nothing until a script, a
// contact or a neighbour's first movement wakes it. A static object is awake only just after a script has changed it.
import { SPEED_SHIFT } from "../../../abi/generated/kernel";
import { SlotList } from "../../base/slot-list";
import { entityAt, liveObjects, slotCount } from "../../core/objects";
import { Body, bodyAt, HISTORY_SHIFT, has, Is, isPaused, nextPart, pullOn, STEP_FLAGS } from "../bodies/body";
import { GRAZE, limitSpeed, Stage, WHOLE_STEP, world } from "../bodies/world";
import { gather, nearby } from "../collision/broad-phase";

const STEPS_TO_SLEEP = 30;
/** Per step, half a pixel a second: a body that gravity holds against something, and that creeps no faster, is still. */
const CREEP = 35;

/** About two pixels. */
const BRISK_STEP = 1 << 13;
const BRISK = BRISK_STEP << SPEED_SHIFT;

export let awake = changetype<SlotList>(0);

export function layoutWaking(): void {
  awake = SlotList.reserve(slotCount);
}

export function countIfFast(slot: i32): void {
  const entity = entityAt(slot);
  if (u32(entity.vx + BRISK) > u32(2 * BRISK) || u32(entity.vy + BRISK) > u32(2 * BRISK)) world.fastBodies++;
}

/** Readies a body for the step, and adds gravity to its speed. */
function begin(slot: i32, body: Body): void {
  const flags = body.flags;
  body.movedX = body.movedY = 0;
  if (isPaused(slot)) return;
  body.flags = (flags & ~STEP_FLAGS) | ((flags & (Is.grounded | Is.touching)) << HISTORY_SHIFT);
  if (flags & Is.fixed) return;
  if (!(flags & Is.grounded)) body.ground = 0;
  body.timeLeft = u16(WHOLE_STEP);
  const entity = entityAt(slot);
  if (entity.gravity) entity.vy = limitSpeed(i64(entity.vy) + pullOn(slot));
  countIfFast(slot);
}

export function wake(slot: i32): void {
  const body = bodyAt(slot);
  if ((body.flags & (Is.present | Is.part)) != Is.present) return;
  body.quietSteps = 0;
  if (body.flags & Is.awake) return;
  body.flags |= Is.awake | Is.quiet;
  body.movedX = body.movedY = 0;
  entityAt(slot).sleeping = false;
  awake.push(slot);
  if (world.stage == Stage.placing || world.stage == Stage.moving) begin(slot, body);
}

/** Wakes whatever touches an object or its parts, and gives those these flags. */
export function wakeAround(slot: i32, flags: i32 = 0): void {
  const margin = GRAZE * 4;
  for (let part = slot; part; part = nextPart(slot, part)) {
    const body = bodyAt(part);
    if (!(body.flags & Is.tangible)) continue;
    gather(body.left - margin, body.top - margin, body.right + margin, body.bottom + margin, part, nearby);
    for (let i = 0; i < nearby.length; i++) {
      const root: i32 = bodyAt(nearby.at(i)).root;
      if (root == slot || bodyAt(root).flags & Is.fixed) continue;
      bodyAt(root).flags |= flags;
      wake(root);
    }
  }
}

/** Call this before a body moves: if it has lain still, those that rest on it may have fallen asleep. */
export function stir(slot: i32, dx: i32, dy: i32): void {
  const body = bodyAt(slot);
  if (!(body.flags & Is.quiet) || abs(dx) + abs(dy) <= CREEP) return;
  body.flags &= ~Is.quiet;
  body.quietSteps = 0;
  if (!(body.flags & Is.trigger)) wakeAround(slot);
}

function liesStill(slot: i32, body: Body): bool {
  if (body.flags & (Is.restless | Is.disturbed | Is.placed)) return false;
  if (body.flags & Is.fixed) return true;
  const ground = bodyAt(body.ground).flags;
  if (ground & Is.awake && !(ground & Is.quiet)) return false;
  const entity = entityAt(slot);
  if (entity.gravity) return (body.flags & Is.touching) != 0;
  return !(entity.vx | entity.vy | body.movedX | body.movedY);
}

function fallAsleep(slot: i32, body: Body): void {
  const entity = entityAt(slot);
  body.flags &= ~(Is.awake | Is.placed);
  body.movedX = entity.gravity;
  body.timeLeft = 0;
  if (body.flags & Is.fixed) return;
  entity.vx = entity.vy = 0;
  entity.sleeping = true;
}

/** For a body that hardly moved in the last step. */
function staysAwake(slot: i32, body: Body): bool {
  if (isPaused(slot)) return true;
  const still = liesStill(slot, body);
  body.flags = (body.flags | Is.quiet) & ~Is.restless;
  body.quietSteps = still ? min(body.quietSteps + 1, u8(STEPS_TO_SLEEP)) : 0;
  if (i32(body.quietSteps) < (body.flags & Is.fixed ? 2 : STEPS_TO_SLEEP)) return true;
  // A script has just set it going.
  if (abs(entityAt(slot).vx >> SPEED_SHIFT) + abs(entityAt(slot).vy >> SPEED_SHIFT) > CREEP && !(body.flags & Is.fixed))
    return true;
  fallAsleep(slot, body);
  return false;
}

/** Says whether it stays in the list. */
function beginWithCare(slot: i32, body: Body): bool {
  if ((body.flags & (Is.present | Is.part)) != Is.present) {
    body.flags &= ~Is.awake;
    return false;
  }
  if (abs(body.movedX) + abs(body.movedY) > CREEP) body.quietSteps = 0;
  else if (!staysAwake(slot, body)) return false;
  begin(slot, body);
  return true;
}

/** A body that has just these, of those that matter here, touched nothing in the last step. */
const IN_FLIGHT = Is.present | Is.awake;
const MATTERS = IN_FLIGHT | Is.fixed | Is.part | Is.quiet | STEP_FLAGS;

/** Whether it flies on as it was: not still, not fast, and with no gravity. */
function coasts(slot: i32, body: Body): bool {
  if (entityAt(slot).gravity) return false;
  const movedX = body.movedX;
  const movedY = body.movedY;
  return (movedX | movedY) != 0 && u32((movedX + BRISK_STEP) | (movedY + BRISK_STEP)) < u32(2 * BRISK_STEP);
}

function dropSleepers(): void {
  const count = awake.length;
  awake.length = 0;
  for (let i = 0; i < count; i++) if (bodyAt(awake.at(i)).flags & Is.awake) awake.push(awake.at(i));
}

/** Readies those that coast, from this one in the list, and returns the first that needs more. */
function coastFrom(index: i32): i32 {
  if (world.paused) return index;
  const list = awake;
  for (const count = list.length; index < count; index++) {
    const slot = list.at(index);
    const body = bodyAt(slot);
    if ((body.flags & MATTERS) != IN_FLIGHT || !inline.always(coasts(slot, body))) break;
    body.movedX = body.movedY = 0;
    body.timeLeft = u16(WHOLE_STEP);
  }
  return index;
}

export function beginBodies(): void {
  let allStay = true;
  for (let i = coastFrom(0); i < awake.length; i = coastFrom(i + 1))
    if (!beginWithCare(awake.at(i), bodyAt(awake.at(i)))) allStay = false;
  if (!allStay) dropSleepers();
}

/** After a change to the map, any body may have lost its floor or be inside a wall. */
export function disturbAll(): void {
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (has(slot, Is.fixed | Is.trigger | Is.part) || !has(slot, Is.tangible | Is.compound)) continue;
    bodyAt(slot).flags |= Is.disturbed;
    wake(slot);
  }
}
