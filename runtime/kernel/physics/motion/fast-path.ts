// Most bodies, in most steps, fly through open space. This is the short way for those, and the solver's inner loop.
// Whatever it cannot settle it leaves, part done or not, to move.ts.

import { Entity, NORMAL } from "../../../abi/generated/kernel";
import { times, xOf, yOf } from "../../base/math/vector";
import { entityAt, isEnabled, nodeAt } from "../../core/objects";
import { mapSlot } from "../../map/cells";
import { Body, bodyAt, has, Is } from "../bodies/body";
import { distanceIn, FULL_SCALE, plainStep, WHOLE_STEP, world } from "../bodies/world";
import { cellChange, findAny, followInGrid, SMALL_BOX_BITS } from "../collision/broad-phase";
import { Meeting, meetingOf } from "../collision/filter";
import { manifold } from "../collision/manifold";
import { leavesBounds, loadWall } from "../collision/scan";
import { loadShape, mine, theirs } from "../collision/shape";
import { speedAlong } from "../collision/shape-cast";
import { sweep } from "../collision/sweep";
import { shareByMass } from "../dynamics/impulse";
import { awake } from "../dynamics/sleeping";
import { slideAlong } from "./push";
import { exchange, meetImmovable } from "./response";

/** With any of these but the first, a body takes the long way. */
const COMPLICATIONS =
  Is.tangible | Is.trigger | Is.compound | Is.quiet | Is.disturbed | Is.wasTouching | Is.busy | Is.carried;
/** What `fly` says when it is not a body that is in the way. */
const UNCLEAR = -1;

export function isOpenAir(): bool {
  return world.scale == FULL_SCALE && !mapSlot();
}

/** Without gravity a bounce is over at once, and needs no contact unless a script could learn of it. */
export function goesUnnoticed(slot: i32, other: i32): bool {
  const mine = entityAt(slot);
  const theirs = entityAt(other);
  if (!(mine.restitution | theirs.restitution) || mine.gravity || (theirs.gravity && !has(other, Is.fixed)))
    return false;
  return !nodeAt(slot).adopted && !nodeAt(other).adopted;
}

function shift(body: Body, entity: Entity, dx: i32, dy: i32): void {
  entity.x += dx;
  entity.y += dy;
  body.movedX += dx;
  body.movedY += dy;
  body.left += dx;
  body.top += dy;
  body.right += dx;
  body.bottom += dy;
}

/** Returns a body to the other end of the box that it has swept. */
function takeBack(slot: i32, left: i32, top: i32, right: i32, bottom: i32): void {
  const body = bodyAt(slot);
  shift(body, entityAt(slot), left - body.left + right - body.right, top - body.top + bottom - body.bottom);
  followInGrid(slot, body);
}

/** Moves a body if nothing is near its way, and returns 0. Otherwise returns a body that is, or `UNCLEAR`. */
export function fly(slot: i32, body: Body, dx: i32, dy: i32): i32 {
  // Moving first and taking it back if need be leaves the search enough registers.
  inline.always(shift(body, entityAt(slot), dx, dy));
  let left = body.left;
  let top = body.top;
  let right = body.right;
  let bottom = body.bottom;
  if (inline.always(cellChange(body, -dx, -dy))) followInGrid(slot, body);
  left = select(left, left - dx, dx < 0);
  right = select(right - dx, right, dx < 0);
  top = select(top, top - dy, dy < 0);
  bottom = select(bottom - dy, bottom, dy < 0);
  const isLong = ((right - left) | (bottom - top)) >>> SMALL_BOX_BITS != 0;
  let other = UNCLEAR;
  if (!isLong && !inline.always(leavesBounds(left, top, right, bottom)))
    other = inline.always(findAny(left, top, right, bottom, slot));
  if (other) takeBack(slot, left, top, right, bottom);
  else body.timeLeft = 0;
  return other;
}

function isReady(body: Body): bool {
  return body.timeLeft == WHOLE_STEP && !((body.flags ^ Is.tangible) & COMPLICATIONS);
}

function flyWholeStep(slot: i32): i32 {
  return fly(slot, bodyAt(slot), plainStep(entityAt(slot).vx), plainStep(entityAt(slot).vy));
}

function isPlainRigid(slot: i32): bool {
  const kind = bodyAt(slot).flags & (Is.rigid | Is.fixed | Is.part | Is.awake);
  return kind == (Is.rigid | Is.awake) && !entityAt(slot).oneWay;
}

/** Whether a body, on its whole step, would bounce off `theirs` with nothing else to be done. */
function justBounces(slot: i32, other: i32): bool {
  if (world.paused || !goesUnnoticed(slot, other) || meetingOf(slot, other) != Meeting.solid) return false;
  loadShape(mine, slot);
  return sweep(mine, theirs, plainStep(entityAt(slot).vx), plainStep(entityAt(slot).vy), manifold) && manifold.gap >= 0;
}

/** Flies a body to what it was swept against, turns it, and flies it on. Says whether its move is over. */
function rebound(slot: i32, other: i32): bool {
  const body = bodyAt(slot);
  const entity = entityAt(slot);
  if (manifold.travelX | manifold.travelY && fly(slot, body, manifold.travelX, manifold.travelY)) return false;
  body.timeLeft = u16(max(times(WHOLE_STEP, NORMAL - manifold.time), 1));
  if (other == world.bounds) meetImmovable(slot, other, 0, manifold.nx, manifold.ny, true);
  else exchange(slot, other, shareByMass(slot, other), manifold.nx, manifold.ny);
  const slide = slideAlong(
    distanceIn(entity.vx, body.timeLeft),
    distanceIn(entity.vy, body.timeLeft),
    manifold.nx,
    manifold.ny,
    0,
  );
  return !fly(slot, body, xOf(slide), yOf(slide));
}

function reboundOffBody(slot: i32, other: i32): bool {
  if (!isPlainRigid(slot) || !isPlainRigid(other)) return false;
  loadShape(theirs, other);
  if (!justBounces(slot, other)) return false;
  if (
    bodyAt(other).timeLeft &&
    speedAlong(other, manifold.nx, manifold.ny) <= speedAlong(slot, manifold.nx, manifold.ny)
  )
    return false;
  return rebound(slot, other);
}

function reboundOffWall(slot: i32): bool {
  if (!isEnabled(world.bounds)) return false;
  const body = bodyAt(slot);
  const dx = plainStep(entityAt(slot).vx);
  const dy = plainStep(entityAt(slot).vy);
  const side =
    body.right + dx > world.right ? 0 : body.bottom + dy > world.bottom ? 1 : body.left + dx < world.left ? 2 : 3;
  loadWall(side, body.left, body.top, body.right, body.bottom);
  return justBounces(slot, world.bounds) && rebound(slot, world.bounds);
}

function getPast(slot: i32, other: i32): bool {
  if (other != UNCLEAR && isReady(bodyAt(other)) && !flyWholeStep(other)) other = flyWholeStep(slot);
  return !other || (other == UNCLEAR ? reboundOffWall(slot) : reboundOffBody(slot, other));
}

/** Flies the awake bodies from this one in the list on, and returns the first that cannot, or the length of the list. */
export function flyFrom(index: i32): i32 {
  const list = awake;
  for (const count = list.length; index < count; index++) {
    const slot = list.at(index);
    const body = bodyAt(slot);
    if (!inline.always(isReady(body))) {
      if (body.timeLeft) break;
      continue;
    }
    const entity = entityAt(slot);
    const other = inline.always(fly(slot, body, plainStep(entity.vx), plainStep(entity.vy)));
    if (other && !getPast(slot, other)) break;
  }
  return index;
}
