// The substep that the solver is in, and the softness of its constraints. A soft constraint undoes a fraction of its
// error in each substep, and lets go of a fraction of its impulse, as a stiff, heavily damped spring would.

import { NORMAL, SPEED, SPEED_SHIFT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { reserveRecord } from "../../base/memory";
import { SOLVER_SHIFT } from "../bodies/dynamic-body";
import { FULL_SCALE, world } from "../bodies/world";

/** `high` of one of the solver's speeds and a unit vector is in these units, as impulses are: one px/s. */
export const ROW_SPEED = SPEED >> (SOLVER_SHIFT + 2);
export const GREATEST_IMPULSE = 1 << 27;
export const LEAST_SUBSTEPS = 4;
export const MOST_SUBSTEPS = 20;
const WIDEST_GAP = 1 << 25;

/** How far the solving of an island has got. */
@unmanaged
export class Substeps {
  count: i32;
  /** The fraction of the step that those so far have covered. */
  elapsed: i32;

  @inline finish(index: i32): void {
    this.elapsed = index + 1 == this.count ? NORMAL : (NORMAL / this.count) * (index + 1);
  }

  /** An impulse that was found for a substep of another length. */
  rescaled(impulse: i32, oldCount: i32): i32 {
    return clamp((impulse / this.count) * oldCount, -GREATEST_IMPULSE, GREATEST_IMPULSE);
  }
}

let current = changetype<Substeps>(0);

export function layoutSubsteps(): void {
  current = reserveRecord<Substeps>();
}

/** The record lasts until the next island begins. */
export function beginSubsteps(count: i32): Substeps {
  current.count = count;
  current.elapsed = 0;
  return current;
}

/** A distance as the speed, in `ROW_SPEED` units, that would cover it in this step. */
export function gapSpeedOf(distance: i32): i32 {
  const speed = i64(distance) << (SPEED_SHIFT - SOLVER_SHIFT - 2);
  return i32(clamp<i64>(world.scale == FULL_SCALE ? speed : (speed << 16) / world.scale, -WIDEST_GAP, WIDEST_GAP));
}
