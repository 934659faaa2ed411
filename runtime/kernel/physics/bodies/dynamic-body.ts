// What physics keeps for a body that turns, beside its `Body`. Only a cart with dynamic bodies has this table. It has a
// row for every slot, because whatever a dynamic body touches or is joined to lends the solver its speed through one.
//
// The solver works in 32 bits whatever the sizes and masses, by making everything a speed. A spin is the speed of a
// point at the body's `reach` from its centre of mass, and a lever arm is a fraction of that reach. An impulse is the
// change that it would make to the relative speed of two bodies that could not turn.

import { Feature, PIXEL, SPEED_SHIFT } from "../../../abi/generated/kernel";
import { hasFeature } from "../../base/features";
import { clamp } from "../../base/math/fixed";
import { Vector, vector } from "../../base/math/vector";
import { clearWords } from "../../base/memory";
import { slotTable } from "../../base/tables";
import { entityAt, extensionAt } from "../../core/objects";
import { bodyAt, Is, isPaused } from "./body";
import { FASTEST, FULL_SCALE, world } from "./world";

/** The number of the choice `body: dynamic`. */
export const DYNAMIC = 2;
/** The solver's speeds are those of a row shifted right by this, which leaves room to add several. */
export const SOLVER_SHIFT = 2;
export const FASTEST_IN_SOLVER = FASTEST >> SOLVER_SHIFT;
/** Bits after the point in `agility`. */
export const AGILITY_BITS = 22;
/** Bits after the point in `anglePerSpin`. */
export const ANGLE_BITS = 18;
/** `inverseReach` is 2 to this power, divided by the reach. */
export const INVERSE_BITS = 42;
/** For `lastMotion`: the guard against walls changed its move, or it has since been spawned or put somewhere. */
export const CUT_SHORT = PIXEL + 1;
export const JUST_PLACED = PIXEL + 2;

@unmanaged
export class DynamicBody {
  vx: i32;
  vy: i32;
  spin: i32;
  /** How far the substeps have moved it so far, each as the speed that would cover that in a whole step. */
  dx: i32;
  dy: i32;
  dspin: i32;
  /** Its speeds as the last substep began, plus what joints have added since. The rest is from gravity and contacts. */
  baseVx: i32;
  baseVy: i32;
  baseSpin: i32;
  /** What gravity, riders and torques add to its speeds in this step. */
  pullY: i32;
  pullSpin: i32;
  /** Its centre of mass when the step began. */
  x: i32;
  y: i32;
  /** How far it would go in this step if nothing stopped it. For other kinds of body, how far a script has moved it. */
  stepX: i32;
  stepY: i32;
  /** How far turning, and how far turning and moving, may take any point of it in this step. */
  swing: i32;
  motion: i32;
  /** How far any point of it moved in the last step, up to a pixel; or `CUT_SHORT` or `JUST_PLACED`. */
  lastMotion: i32;
  /** The longest step of any other kind of body that is coming its way. */
  threat: i32;
  /** Its deepest overlap with anything static. */
  depth: i32;

  /** Its angle is finer than the row's `rotation`, and stands as long as that is still `shownRotation`. */
  angle: i32;
  turns: i32;
  shownRotation: i32;
  /** From the top left of its `Body` to the middle of its unturned box. */
  offsetX: i32;
  offsetY: i32;
  /** From the top left of its `Body` to that of its unturned box, to tell when a script has moved it. */
  cornerX: i32;
  cornerY: i32;
  /** The turn of this slot's own shape. */
  cos: i32;
  sin: i32;
  /** A digest of the sizes and offsets from which the mass was worked out. */
  layout: i32;

  reach: i32;
  inverseReach: i32;
  /** The square of its reach over its radius of gyration. */
  agility: i32;
  anglePerSpin: i32;
  /** The radius of the largest circle about the middle of its thinnest part. */
  core: i32;
  /** The fraction of its spin that it loses in a frame. */
  damping: i32;

  /** The last step for which the fields at the top were filled in, and in which it weighed on a dynamic body. */
  begun: i32;
  weighed: i32;
  /** Its list of the pairs whose first body it is. */
  firstPair: u16;
  /** Another member of its island, nearer to the root, or 0 if it is in none in this step. */
  island: u16;
  nextMember: u16;
  /** The lists of the island whose root it is. A joint is known by 1 + its index. */
  islandPair: u16;
  islandJoint: u16;
  substeps: u8;
  /** A circle about its centre of mass: spinning brings no point of it nearer to anything. */
  isRound: bool;
  /** It has had a joint that keeps it from colliding with the other end. */
  isHinged: bool;
  /** There are triggers or pass-through objects near its path. */
  nearSensors: bool;
  /** It has a contact or a joint in this step. */
  isHeld: bool;
  mustStayAwake: bool;

  @inline get rotation(): Vector {
    return vector(this.cos, this.sin);
  }
}

let rows: usize = 0;

export function hasDynamicBodies(): bool {
  return hasFeature(Feature.dynamicBodies);
}

export function layoutDynamicBodies(): void {
  rows = hasDynamicBodies() ? slotTable(i32(offsetof<DynamicBody>())) : 0;
}

/** Slot 0's stands for whatever cannot be moved. */
export function dynamicAt(slot: i32): DynamicBody {
  return changetype<DynamicBody>(rows + slot * offsetof<DynamicBody>());
}

/** Whether the solver moves it in this step, if it is awake. */
export function isSimulated(slot: i32): bool {
  const kind = bodyAt(slot).flags & (Is.present | Is.dynamic | Is.fixed | Is.part);
  return kind == (Is.present | Is.dynamic) && !isPaused(slot);
}

/** For a slot that is being used again. Its pairs are left for the next step to remove. */
export function clearDynamicBody(slot: i32): void {
  const body = dynamicAt(slot);
  const firstPair = body.firstPair;
  clearWords(changetype<usize>(body), i32(offsetof<DynamicBody>()));
  body.firstPair = firstPair;
}

export function centreOfMass(slot: i32): Vector {
  const entity = entityAt(slot);
  return vector(
    entity.x + (entity.w >> 1) + extensionAt(slot).massX,
    entity.y + (entity.h >> 1) + extensionAt(slot).massY,
  );
}

export function limitSolverSpeed(speed: i64): i32 {
  return i32(clamp<i64>(speed, -FASTEST_IN_SOLVER, FASTEST_IN_SOLVER));
}

/** How far one of the solver's speeds goes in this step. */
export function travelOf(speed: i32): i32 {
  const shift = SPEED_SHIFT - SOLVER_SHIFT;
  if (world.scale == FULL_SCALE) return (speed + (speed >> 31) + (1 << (shift - 1))) >> shift;
  const far = i64(speed) * world.scale;
  return i32((far + (far >> 63) + (1 << (shift + 15))) >> (shift + 16));
}

/** The angle through which a spin takes a body in this step. */
export function turnOf(body: DynamicBody, spin: i32): i64 {
  const angle = (i64(spin) * body.anglePerSpin + (1 << (ANGLE_BITS - 1))) >> ANGLE_BITS;
  return world.scale == FULL_SCALE ? angle : (angle * world.scale) >> 16;
}

/** A length as a fraction of the body's reach, with that many bits after the point. */
export function armOf(body: DynamicBody, length: i32, bits: i32): i64 {
  return (i64(length) * body.inverseReach) >> (INVERSE_BITS - bits);
}
