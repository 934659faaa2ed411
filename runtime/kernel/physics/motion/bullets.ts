// Continuous collision between bullets: bodies that move further than their own size in a step. Bodies move one at a
// time, so two bullets could cross without either hitting the other. Such pairs are therefore swept against each other
// before anything moves, and advanced to where they meet.

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { times } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is } from "../bodies/body";
import { distanceIn, TOLERANCE, WHOLE_STEP } from "../bodies/world";
import { nearby, queryBox } from "../collision/broad-phase";
import { findOrAddContact, markTouching } from "../collision/contacts";
import { ContactKind, contactKindOf, isFiltered } from "../collision/filter";
import { manifold } from "../collision/manifold";
import { loadShape, mine, theirs, widened } from "../collision/shape";
import { castBody, ignoreInCasts, moveHit, probeHit, recordContact } from "../collision/shape-cast";
import { sweep, undoSweep } from "../collision/sweep";
import { awake } from "../dynamics/sleeping";
import { translate } from "./push";
import { respond } from "./response";
import { isWorthSensing, senseAlong } from "./sensors";

function stepX(slot: i32): i32 {
  return distanceIn(entityAt(slot).vx, WHOLE_STEP);
}

function stepY(slot: i32): i32 {
  return distanceIn(entityAt(slot).vy, WHOLE_STEP);
}

function isBullet(slot: i32): bool {
  const body = bodyAt(slot);
  if (body.timeLeft != WHOLE_STEP || (body.flags & (Is.tangible | Is.compound)) != Is.tangible) return false;
  return abs(stepX(slot)) > body.right - body.left || abs(stepY(slot)) > body.bottom - body.top;
}

function hasClearWay(slot: i32, other: i32, time: i32): bool {
  if (has(slot, Is.trigger)) return true;
  ignoreInCasts(other);
  castBody(slot, times(stepX(slot), time), times(stepY(slot), time), false, probeHit);
  ignoreInCasts(0);
  return !probeHit.slot;
}

function advance(slot: i32, time: i32): void {
  const dx = times(stepX(slot), time);
  const dy = times(stepY(slot), time);
  translate(slot, dx, dy);
  bodyAt(slot).timeLeft = u16(clamp(times(WHOLE_STEP, NORMAL - time), 1, WHOLE_STEP - 1));
  senseAlong(slot, dx, dy);
}

function collide(slot: i32, other: i32, time: i32): void {
  const hit = moveHit;
  const towardsX = stepX(slot) - stepX(other);
  const towardsY = stepY(slot) - stepY(other);
  advance(slot, time);
  advance(other, time);
  castBody(slot, towardsX, towardsY, false, hit);
  if (hit.slot != other || abs(hit.travelX) + abs(hit.travelY) > 4 * TOLERANCE) return;
  recordContact(slot, hit);
  respond(slot, hit, times(stepX(slot), NORMAL - time), times(stepY(slot), NORMAL - time));
}

/**
 * Finds the first other bullet that this one would cross, and makes them meet. `reach` is the longest step of any
 * bullet.
 */
function hitFirstBullet(slot: i32, reach: i32): void {
  const body = bodyAt(slot);
  const dx = stepX(slot);
  const dy = stepY(slot);
  const left = widened(body.left, min(dx, 0) - reach);
  const top = widened(body.top, min(dy, 0) - reach);
  queryBox(left, top, widened(body.right, max(dx, 0) + reach), widened(body.bottom, max(dy, 0) + reach), slot, nearby);
  loadShape(mine, slot);
  let first = 0;
  let time = NORMAL;
  for (let i = 0; i < nearby.length; i++) {
    const other = nearby.at(i);
    const kind = isBullet(other) ? contactKindOf(slot, other) : ContactKind.none;
    if (
      kind == ContactKind.solid ? isFiltered(slot, other) : kind != ContactKind.trigger || !isWorthSensing(slot, other)
    )
      continue;
    loadShape(theirs, other);
    if (!sweep(mine, theirs, dx - stepX(other), dy - stepY(other), manifold)) continue;
    if (manifold.gap >= -TOLERANCE && manifold.time < time) {
      first = other;
      time = manifold.time;
    }
    undoSweep(mine, manifold);
  }
  if (!first || !hasClearWay(slot, first, time) || !hasClearWay(first, slot, time)) return;
  if (contactKindOf(slot, first) == ContactKind.solid) collide(slot, first, time);
  else markTouching(findOrAddContact(slot, first, 0, ContactKind.trigger), 0);
}

export function sweepBullets(): void {
  let reach = 0;
  let count = 0;
  for (let i = 0; i < awake.length; i++) {
    const slot = awake.at(i);
    if (!isBullet(slot)) continue;
    reach = max(reach, max(abs(stepX(slot)), abs(stepY(slot))));
    count++;
  }
  for (let i = 0; count > 1 && i < awake.length; i++) if (isBullet(awake.at(i))) hitFirstBullet(awake.at(i), reach);
}
