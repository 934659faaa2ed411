// The substep that the solver is in, and the softness of its constraints. A soft constraint undoes a fraction of its
// error in each substep, and lets go of a fraction of its impulse, as a stiff, heavily damped spring would.

import { NORMAL, SPEED, SPEED_SHIFT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { SOLVER_SHIFT } from "../bodies/dynamic-body";
import { FULL_SCALE, world } from "../bodies/world";

/** `high` of one of the solver's speeds and a unit vector is in these units, as impulses are: one px/s. */
export const ROW_SPEED = SPEED >> (SOLVER_SHIFT + 2);
export const GREATEST_IMPULSE = 1 << 27;
const WIDEST_GAP = 1 << 25;

/** How many substeps this island has, and the fraction of the step that those so far have covered. */
export let substeps = 1;
export let elapsed = 0;

export function useSubsteps(count: i32): void {
  substeps = count;
  elapsed = 0;
}

export function finishSubstep(index: i32): void {
  elapsed = index + 1 == substeps ? NORMAL : (NORMAL / substeps) * (index + 1);
}

/** A distance as the speed, in `ROW_SPEED` units, that would cover it in this step. */
export function gapSpeedOf(distance: i32): i32 {
  const speed = i64(distance) << (SPEED_SHIFT - SOLVER_SHIFT - 2);
  return i32(clamp<i64>(world.scale == FULL_SCALE ? speed : (speed << 16) / world.scale, -WIDEST_GAP, WIDEST_GAP));
}

/** An impulse that was found for a substep of another length. */
export function rescaled(impulse: i32, oldSubsteps: i32): i32 {
  return clamp((impulse / substeps) * oldSubsteps, -GREATEST_IMPULSE, GREATEST_IMPULSE);
}
