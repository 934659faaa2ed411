// Eases apart dynamic bodies that were spawned or put inside each other. A contact undoes an overlap by giving speed,
// and in a heap those speeds add up until the outermost bodies are shot away. So the contacts of such a pair only keep
// the overlap from growing, and the bodies are then moved apart a little in each step, with no change of speed.

import { NORMAL, PIXEL, SPEED_SHIFT } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { times } from "../../base/math/vector";
import { dynamicAt, isSimulated, SOLVER_SHIFT } from "../bodies/dynamic-body";
import { Pair, STALE } from "./pairs";

/** A pair is eased apart if it is deeper than the first of these, and until it is no deeper than the second. */
const DEEP = PIXEL;
const SHALLOW = PIXEL >> 3;
/** How far a pair is parted in a frame, and the most that a body is moved by all of its own, as a speed. */
const NUDGE = (PIXEL >> 1) << (SPEED_SHIFT - SOLVER_SHIFT);

/** For a pair that is parting, or of which a body has just been placed. */
export function noteOverlap(pair: Pair, gap: i32): void {
  pair.isParting = gap < -(pair.isParting ? SHALLOW : DEEP) && isSimulated(pair.b);
  if (pair.isParting) pair.drift = STALE;
}

/** Hides the overlaps of an island's parting pairs from its contacts. Returns whether there are any. */
export function excuseOverlaps(pair: Pair): bool {
  let hasAny = false;
  for (; changetype<usize>(pair); pair = pair.nextInIsland) {
    if (!pair.isParting) continue;
    hasAny = true;
    for (let i = 0; i < i32(pair.count); i++) pair.point(i).firstGap = max(pair.point(i).firstGap, 0);
  }
  return hasAny;
}

/** Adds to the moves of an island's members. Call it after the substeps, whose `baseVx` and `baseVy` it borrows. */
export function easeApart(root: i32, pair: Pair): void {
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) dynamicAt(slot).baseVx = dynamicAt(slot).baseVy = 0;
  for (; changetype<usize>(pair); pair = pair.nextInIsland) {
    if (!pair.isParting) continue;
    const mine = times(NUDGE, pair.share);
    const theirs = times(NUDGE, NORMAL - pair.share);
    pair.first.baseVx += times(mine, pair.nx);
    pair.first.baseVy += times(mine, pair.ny);
    pair.second.baseVx -= times(theirs, pair.nx);
    pair.second.baseVy -= times(theirs, pair.ny);
  }
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) {
    const body = dynamicAt(slot);
    body.dx += clamp(body.baseVx, -NUDGE, NUDGE);
    body.dy += clamp(body.baseVy, -NUDGE, NUDGE);
  }
}
