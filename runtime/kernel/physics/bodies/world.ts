// State that all of physics shares: how far the current step has got, the scene's bounds and settings, and the length
// of the step. Also converts between speeds and distances.
import { MAX_SPEED, Solver, SPEED, SPEED_SHIFT, UNIT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { reserveRecord } from "../../base/memory";
import { currentScene } from "../../core/scene";

/** An overlap of up to this, about 1/500 of a pixel, is put down to rounding and counts as just touching. */
export const TOLERANCE = 8;
export const FASTEST = MAX_SPEED * SPEED;
/** A body's `timeLeft` before it has moved. */
export const WHOLE_STEP = 1 << 15;

export const enum Stage {
  idle,
  placing,
  /** The dynamic bodies move. */
  solving,
  moving,
  reporting,
}

@unmanaged
class World {
  stage: Stage;
  cursor: i32;
  /**
   * The length of this step in frames, with 16 bits after the point. In a pause it is one frame, for objects with
   * `runWhenPaused`.
   */
  scale: i32;
  paused: bool;
  /** Objects have been removed, and contacts or joints may still name their slots. */
  hasStaleSlots: bool;
  /** A trigger has been added at some time, so each step must test the triggers that are awake. */
  hasTriggers: bool;
  /** A dynamic body has been added at some time, so each step must run their solver. */
  hasDynamics: bool;
  /** The first object of the contact being reported has had its hook, and the second is next. */
  firstHasHeard: bool;
  hasWarnedOfStaticSpeed: bool;
  /** A body has appeared, or has been put somewhere new, since the last step. */
  hasNewcomers: bool;
  /** An upper bound on how many bodies began this step fast enough to be bullets. */
  fastBodies: i32;
  tileVersion: i32;
  /** The object that stands for the scene's walls, or 0. */
  bounds: i32;
  /** The area inside the scene's walls. Without walls it is the whole range of positions. */
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;
}

export const FULL_SCALE = 1 << 16;
export let world = changetype<World>(0);

export function layoutWorld(): void {
  world = reserveRecord<World>();
}

export function settings(): Solver {
  return currentScene().solver;
}

export function useTimeScale(scale: i32): void {
  world.paused = scale == 0;
  world.scale = scale == 0 || scale == UNIT ? FULL_SCALE : max(1, (scale << 12) / (UNIT >> 4));
}

export function limitSpeed(speed: i64): i32 {
  return i32(clamp<i64>(speed, -FASTEST, FASTEST));
}

/** The distance covered in a whole step at normal time scale. Halves round away from zero. */
export function plainStep(speed: i32): i32 {
  return (speed + (speed >> 31) + (1 << (SPEED_SHIFT - 1))) >> SPEED_SHIFT;
}

/** The distance covered in a part of this step. */
export function distanceIn(speed: i32, time: i32): i32 {
  if (time == WHOLE_STEP && world.scale == FULL_SCALE) return plainStep(speed);
  const length = i32((i64(world.scale) * time) >> 15);
  const far = i64(clamp(speed, -FASTEST, FASTEST)) * length;
  return i32((far + (far >> 63) + (1 << (SPEED_SHIFT + 15))) >> (SPEED_SHIFT + 16));
}

/** The speed that covers a distance in this step. */
export function speedFor(distance: i32): i32 {
  const speed = i64(distance) << SPEED_SHIFT;
  return limitSpeed(world.scale == FULL_SCALE ? speed : (speed << 16) / world.scale);
}
