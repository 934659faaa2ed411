// A body is the record that physics keeps for each object. Scripts cannot reach it, so it can be trusted, and comparing
// it with the object's row shows what they have changed.

import { DEGREE, FINE } from "../../../abi/generated/kernel";
import { Box } from "../../base/math/box";
import { clamp, cosine, ONE } from "../../base/math/fixed";
import { slotRecords } from "../../base/pages";
import { entityAt, nodeAt } from "../../core/objects";
import { FULL_SCALE, limitSpeed, world } from "./world";

export const enum Is {
  /** Its object is enabled. */
  present = 1 << 0,
  /** It collides, and so is in the broad phase. */
  tangible = 1 << 1,
  fixed = 1 << 2,
  rigid = 1 << 3,
  trigger = 1 << 4,
  /** It collides as its `root`, and has no movement of its own. */
  part = 1 << 5,
  compound = 1 << 6,
  child = 1 << 7,
  circle = 1 << 8,
  capsule = 1 << 9,
  polygon = 1 << 10,
  heights = 1 << 11,
  /** Its `gravityScale` is not 1. */
  scaled = 1 << 12,
  /** Its shape turns: it is a dynamic body or a part of one. Unless it is also `fixed`, solver/ moves it. */
  dynamic = 1 << 13,

  /** In the list of those that a step visits. */
  awake = 1 << 14,
  /** It has been still lately, so bodies that touch it may be asleep, and must be woken when it moves. */
  quiet = 1 << 15,
  /** It must not fall asleep yet. */
  restless = 1 << 16,
  /** Its crush has been reported. */
  crushReported = 1 << 17,
  /** It may be inside a solid. */
  disturbed = 1 << 18,
  crushed = 1 << 19,
  /** Its object is gone, and contacts or joints may still name it. */
  stale = 1 << 20,

  /** This flag and all those after it are cleared at the start of each step. */
  grounded = 1 << 21,
  touching = 1 << 22,
  wasGrounded = 1 << 23,
  wasTouching = 1 << 24,
  /** A script or a parent has put it somewhere else. */
  placed = 1 << 25,
  carried = 1 << 26,
  /** Its move has begun, and may be waiting for another's. */
  busy = 1 << 27,
  /** The stages of that move which are done: depenetration, and then travel. */
  parted = 1 << 28,
  arrived = 1 << 29,
  /** It is known to be standing on the ground that it hit, so it need not be snapped down. */
  held = 1 << 30,
  /** It has hit a floor, which it may since have left. `grounded` is settled only when all have moved. */
  landed = 1 << 31,
}

export const STEP_FLAGS = -Is.grounded;
/** Shifts `grounded` and `touching` to `wasGrounded` and `wasTouching`. */
export const HISTORY_SHIFT = 2;

@unmanaged
export class Body extends Box {
  /**
   * How far it has moved in this step. While it sleeps, `movedX` holds its gravity instead, so that a change can be
   * noticed.
   */
  movedX: i32;
  movedY: i32;
  flags: i32;
  /** The next body in its bucket of the broad phase. */
  next: u16;
  root: u16;
  /** What it stood on at the end of its last step. */
  ground: u16;
  /** How much of this step it has yet to move through, from `WHOLE_STEP` down to 0. */
  timeLeft: u16;
  level: u8;
  quietSteps: u8;
  bucket: u16;
}

let bodies: usize = 0;

export function layoutBodies(): void {
  bodies = slotRecords(i32(offsetof<Body>()));
}

export function bodyAt(slot: i32): Body {
  return load<Body>(bodies + (slot << 2));
}

export function has(slot: i32, flags: i32): bool {
  return (bodyAt(slot).flags & flags) != 0;
}

/** The text by which a message names an object, or 0. */
export function labelOf(slot: i32): i32 {
  return entityAt(slot).name ? entityAt(slot).name : entityAt(slot).tag;
}

export function isPaused(slot: i32): bool {
  return world.paused && !entityAt(slot).runWhenPaused;
}

/** Whether casts and impulses may change its speed and place in this step. To them a dynamic body is immovable. */
export function isMovable(slot: i32): bool {
  return (bodyAt(slot).flags & (Is.present | Is.fixed | Is.part | Is.dynamic)) == Is.present && !isPaused(slot);
}

/** What gravity adds to `vy` in this step. */
export function gravityStepOf(slot: i32): i32 {
  const entity = entityAt(slot);
  const gravity = entity.gravity;
  if (!gravity) return 0;
  const pull = (gravity + (gravity < 0 ? -15 : 15)) / 30;
  if (!has(slot, Is.scaled) && world.scale == FULL_SCALE) return pull;
  return limitSpeed((i64(pull) * entity.gravityScale * world.scale) / (FINE * FULL_SCALE));
}

/**
 * Whether it is a walker: a kinematic body under gravity. A walker stays on the ground and does not slide down slopes.
 */
export function walks(slot: i32): bool {
  return !has(slot, Is.rigid | Is.dynamic) && gravityStepOf(slot) > 0;
}

/** On a cosine. It lets a slope of exactly `maxSlope` count. */
const SLOPE_MARGIN = 8;

/** Whether a surface whose normal has this y is flat enough for the object to stand on. */
export function isFloorFor(slot: i32, ny: i32): bool {
  if (ny >= 0) return false;
  // Within the margin, it is flat enough for any `maxSlope`.
  return ny <= -(ONE - SLOPE_MARGIN) << 14 || isWithinMaxSlope(slot, ny);
}

function isWithinMaxSlope(slot: i32, ny: i32): bool {
  const degrees = clamp(entityAt(slot).maxSlope, 0, 89 * FINE) * (DEGREE / FINE);
  return -ny >> 14 >= cosine(degrees) - SLOPE_MARGIN;
}

function isPartOf(slot: i32, root: i32): bool {
  return has(slot, Is.part) && bodyAt(slot).root == root;
}

/** Iterates over a compound body: start at `root`, and call this for each next part until it returns 0. */
export function nextPart(root: i32, after: i32): i32 {
  if (!has(root, Is.compound)) return 0;
  let parent = after;
  let slot: i32 = nodeAt(after).firstChild;
  while (true) {
    for (; slot; slot = nodeAt(slot).nextSibling) if (isPartOf(slot, root)) return slot;
    if (parent == root || !parent) return 0;
    slot = nodeAt(parent).nextSibling;
    parent = nodeAt(parent).parent;
  }
}

/** Whether `rider` goes where `carrier` goes when it stands on it. Between rigid bodies there is only friction. */
export function canRide(rider: i32, carrier: i32): bool {
  return !(has(rider, Is.rigid) && has(carrier, Is.rigid)) && gravityStepOf(rider) > 0;
}
