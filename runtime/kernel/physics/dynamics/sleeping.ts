// Sleeping, and the list of awake bodies that a step visits. A body that has been still for half a second falls asleep,
// and costs nothing until a script, a contact or a neighbour's movement wakes it. A static body is awake only just
// after a script has changed it.
import { SPEED_SHIFT } from "../../../abi/generated/kernel";
import { SlotList } from "../../base/slot-list";
import { slotList } from "../../base/tables";
import { entityAt, liveObjects } from "../../core/objects";
import { Body, bodyAt, gravityStepOf, HISTORY_SHIFT, has, Is, isPaused, nextPart, STEP_FLAGS } from "../bodies/body";
import { limitSpeed, Stage, TOLERANCE, WHOLE_STEP, world } from "../bodies/world";
import { nearby, queryBox } from "../collision/broad-phase";

export const STEPS_TO_SLEEP = 30;
/** The `quietSteps` of a dynamic body whose whole island is ready to sleep. */
export const SLEEPS_NEXT = STEPS_TO_SLEEP + 1;
/** A body that moves no further than this in a step, half a pixel a second, counts as still. */
const SLEEP_THRESHOLD = 35;

/** A body that moves further than this in a step, about two pixels, may be a bullet. */
const FAST_STEP = 1 << 13;
const FAST_SPEED = FAST_STEP << SPEED_SHIFT;

export let awake = changetype<SlotList>(0);

export function layoutWaking(): void {
  awake = slotList();
}

export function countIfFast(slot: i32): void {
  const entity = entityAt(slot);
  if (u32(entity.vx + FAST_SPEED) > u32(2 * FAST_SPEED) || u32(entity.vy + FAST_SPEED) > u32(2 * FAST_SPEED))
    world.fastBodies++;
}

/** Readies a body for the step, and adds gravity to its speed. */
function begin(slot: i32, body: Body): void {
  const flags = body.flags;
  body.movedX = body.movedY = 0;
  if (isPaused(slot)) return;
  body.flags = (flags & ~STEP_FLAGS) | ((flags & (Is.grounded | Is.touching)) << HISTORY_SHIFT);
  if (flags & (Is.fixed | Is.dynamic)) return;
  if (!(flags & Is.grounded)) body.ground = 0;
  body.timeLeft = u16(WHOLE_STEP);
  const entity = entityAt(slot);
  if (entity.gravity) entity.vy = limitSpeed(i64(entity.vy) + gravityStepOf(slot));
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
  if (world.stage != Stage.idle && world.stage != Stage.reporting) begin(slot, body);
}

/** Wakes whatever touches an object or its parts, and gives those these flags. */
export function wakeAround(slot: i32, flags: i32 = 0): void {
  const margin = TOLERANCE * 4;
  for (let part = slot; part; part = nextPart(slot, part)) {
    const body = bodyAt(part);
    if (!(body.flags & Is.tangible)) continue;
    queryBox(body.left - margin, body.top - margin, body.right + margin, body.bottom + margin, part, nearby);
    for (let i = 0; i < nearby.length; i++) {
      const root: i32 = bodyAt(nearby.at(i)).root;
      if (root == slot || bodyAt(root).flags & Is.fixed) continue;
      bodyAt(root).flags |= flags;
      wake(root);
    }
  }
}

/** Call this before a body moves. If it has been still, bodies that rest on it may be asleep, and this wakes them. */
export function wakeBeforeMove(slot: i32, dx: i32, dy: i32): void {
  const body = bodyAt(slot);
  if (!(body.flags & Is.quiet) || abs(dx) + abs(dy) <= SLEEP_THRESHOLD) return;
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
  body.flags &= ~(Is.awake | Is.placed | (body.flags & Is.dynamic ? Is.arrived : 0));
  body.movedX = entity.gravity;
  body.timeLeft = 0;
  if (body.flags & Is.fixed) return;
  entity.vx = entity.vy = 0;
  entity.sleeping = true;
}

/**
 * Counts a step in which the body hardly moved, and puts it to sleep if it is time. Returns true if it is still awake.
 */
function staysAwake(slot: i32, body: Body): bool {
  if (isPaused(slot)) return true;
  const still = liesStill(slot, body);
  body.flags = (body.flags | Is.quiet) & ~Is.restless;
  body.quietSteps = still ? min(body.quietSteps + 1, u8(STEPS_TO_SLEEP)) : 0;
  if (i32(body.quietSteps) < (body.flags & Is.fixed ? 2 : STEPS_TO_SLEEP)) return true;
  // A script has just given it a speed.
  if (
    abs(entityAt(slot).vx >> SPEED_SHIFT) + abs(entityAt(slot).vy >> SPEED_SHIFT) > SLEEP_THRESHOLD &&
    !(body.flags & Is.fixed)
  )
    return true;
  fallAsleep(slot, body);
  return false;
}

function dynamicStaysAwake(slot: i32, body: Body): bool {
  if (i32(body.quietSteps) != SLEEPS_NEXT) return true;
  body.quietSteps = 0;
  if (entityAt(slot).vx | entityAt(slot).vy) return true;
  fallAsleep(slot, body);
  return false;
}

/** Readies any kind of body for the step. Returns false if it is to leave the list of awake bodies. */
function beginAnyBody(slot: i32, body: Body): bool {
  if ((body.flags & (Is.present | Is.part)) != Is.present) {
    body.flags &= ~Is.awake;
    return false;
  }
  if ((body.flags & (Is.dynamic | Is.fixed)) == Is.dynamic) {
    if (!dynamicStaysAwake(slot, body)) return false;
  } else if (abs(body.movedX) + abs(body.movedY) > SLEEP_THRESHOLD) body.quietSteps = 0;
  else if (!staysAwake(slot, body)) return false;
  begin(slot, body);
  return true;
}

/**
 * A body is in free flight if, of the flags in `FLIGHT_FLAGS`, it has just these: it touched nothing in the last step.
 */
const IN_FLIGHT = Is.present | Is.awake;
const FLIGHT_FLAGS = IN_FLIGHT | Is.fixed | Is.dynamic | Is.part | Is.quiet | STEP_FLAGS;

/** Whether it just keeps going: it is moving, too slowly to be a bullet, and has no gravity. */
function coasts(slot: i32, body: Body): bool {
  if (entityAt(slot).gravity) return false;
  const movedX = body.movedX;
  const movedY = body.movedY;
  return (movedX | movedY) != 0 && u32((movedX + FAST_STEP) | (movedY + FAST_STEP)) < u32(2 * FAST_STEP);
}

function dropSleepers(): void {
  const count = awake.length;
  awake.length = 0;
  for (let i = 0; i < count; i++) if (bodyAt(awake.at(i)).flags & Is.awake) awake.push(awake.at(i));
}

/**
 * The fast path: readies coasting bodies from this index of the list on, and returns the index of the first that is not
 * one.
 */
function coastFrom(index: i32): i32 {
  if (world.paused) return index;
  const list = awake;
  for (const count = list.length; index < count; index++) {
    const slot = list.at(index);
    const body = bodyAt(slot);
    if ((body.flags & FLIGHT_FLAGS) != IN_FLIGHT || !inline.always(coasts(slot, body))) break;
    body.movedX = body.movedY = 0;
    body.timeLeft = u16(WHOLE_STEP);
  }
  return index;
}

export function beginBodies(): void {
  let allStay = true;
  for (let i = coastFrom(0); i < awake.length; i = coastFrom(i + 1))
    if (!beginAnyBody(awake.at(i), bodyAt(awake.at(i)))) allStay = false;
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
