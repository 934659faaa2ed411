// The fast path for moving a body, which is the inner loop of a step. Most bodies, most of the time, move through empty
// space or make one simple bounce. Anything else is left to move.ts, which carries on from wherever the body has got
// to.

import { Entity, NORMAL } from "../../../abi/generated/kernel";
import { times, xOf, yOf } from "../../base/math/vector";
import { entityAt, isEnabled, nodeAt } from "../../core/objects";
import { mapSlot } from "../../map/cells";
import { Body, bodyAt, has, Is } from "../bodies/body";
import { distanceIn, FULL_SCALE, plainStep, WHOLE_STEP, world } from "../bodies/world";
import { cellChange, findAnyOverlap, isSurelyClear, SMALL_BOX_BITS, updateInGrid } from "../collision/broad-phase";
import { ContactKind, contactKindOf } from "../collision/filter";
import { Manifold, manifold } from "../collision/manifold";
import { leavesBounds, loadWall } from "../collision/scan";
import { loadShape, mine, Shape, theirs } from "../collision/shape";
import { speedAlong } from "../collision/shape-cast";
import { sweep } from "../collision/sweep";
import { shareByMass } from "../dynamics/impulse";
import { awake } from "../dynamics/sleeping";
import { slideAlong } from "./push";
import { exchangeImpulse, hitImmovable } from "./response";

/** A body takes the fast path only if `tangible` is the one flag of these that it has. */
const PATH_FLAGS =
  Is.tangible | Is.trigger | Is.compound | Is.quiet | Is.disturbed | Is.wasTouching | Is.busy | Is.carried;
/** What `tryFreeMove` returns if the move is too long for the quick test, or crosses a wall. */
const UNCLEAR = -1;

export function allowsFastPath(): bool {
  return world.scale == FULL_SCALE && !mapSlot();
}

/**
 * Whether a bounce needs no entry in the contact table: with no gravity it is over at once, and neither object is known
 * to a script.
 */
export function needsNoContact(slot: i32, other: i32): bool {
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

/** Undoes a move, given the box that the body swept in making it. */
function undoMove(slot: i32, left: i32, top: i32, right: i32, bottom: i32): void {
  const body = bodyAt(slot);
  shift(body, entityAt(slot), left - body.left + right - body.right, top - body.top + bottom - body.bottom);
  updateInGrid(slot, body);
}

/**
 * Moves a body and returns 0 if nothing is near its path. Otherwise leaves it, and returns a body that is near, or
 * `UNCLEAR`.
 */
export function tryFreeMove(slot: i32, body: Body, dx: i32, dy: i32): i32 {
  // Moving first, and undoing it if need be, frees registers for the search.
  inline.always(shift(body, entityAt(slot), dx, dy));
  let left = body.left;
  let top = body.top;
  let right = body.right;
  let bottom = body.bottom;
  if (inline.always(cellChange(body, -dx, -dy))) updateInGrid(slot, body);
  left = select(left, left - dx, dx < 0);
  right = select(right - dx, right, dx < 0);
  top = select(top, top - dy, dy < 0);
  bottom = select(bottom - dy, bottom, dy < 0);
  const isLong = ((right - left) | (bottom - top)) >>> SMALL_BOX_BITS != 0;
  let other = UNCLEAR;
  if (!isLong && !inline.always(leavesBounds(left, top, right, bottom)))
    other = inline.always(findAnyOverlap(left, top, right, bottom, slot));
  if (other) undoMove(slot, left, top, right, bottom);
  else body.timeLeft = 0;
  return other;
}

function isReady(body: Body): bool {
  return body.timeLeft == WHOLE_STEP && !((body.flags ^ Is.tangible) & PATH_FLAGS);
}

function tryFreeStep(slot: i32): i32 {
  return tryFreeMove(slot, bodyAt(slot), plainStep(entityAt(slot).vx), plainStep(entityAt(slot).vy));
}

function isPlainRigid(slot: i32): bool {
  const kind = bodyAt(slot).flags & (Is.rigid | Is.fixed | Is.part | Is.awake);
  return kind == (Is.rigid | Is.awake) && !entityAt(slot).oneWay;
}

/** Whether a body, on its whole step, would bounce off that shape with nothing else to be done. Fills in `out`. */
function isSimpleBounce(slot: i32, other: i32, shape: Shape, out: Manifold): bool {
  if (world.paused || !needsNoContact(slot, other) || contactKindOf(slot, other) != ContactKind.solid) return false;
  loadShape(mine, slot);
  return sweep(mine, shape, plainStep(entityAt(slot).vx), plainStep(entityAt(slot).vy), out) && out.gap >= 0;
}

/**
 * Moves a body up to the hit that `isSimpleBounce` found, bounces it and moves it on. Returns true if its move is
 * finished.
 */
function bounce(slot: i32, other: i32, hit: Manifold): bool {
  const body = bodyAt(slot);
  const entity = entityAt(slot);
  if (hit.travelX | hit.travelY && tryFreeMove(slot, body, hit.travelX, hit.travelY)) return false;
  body.timeLeft = u16(max(times(WHOLE_STEP, NORMAL - hit.time), 1));
  if (other == world.bounds) hitImmovable(slot, other, 0, hit.nx, hit.ny, true);
  else exchangeImpulse(slot, other, shareByMass(slot, other), hit.nx, hit.ny);
  const slide = slideAlong(
    distanceIn(entity.vx, body.timeLeft),
    distanceIn(entity.vy, body.timeLeft),
    hit.nx,
    hit.ny,
    0,
  );
  return !tryFreeMove(slot, body, xOf(slide), yOf(slide));
}

function bounceOffBody(slot: i32, other: i32): bool {
  if (!isPlainRigid(slot) || !isPlainRigid(other)) return false;
  loadShape(theirs, other);
  if (!isSimpleBounce(slot, other, theirs, manifold)) return false;
  if (
    bodyAt(other).timeLeft &&
    speedAlong(other, manifold.nx, manifold.ny) <= speedAlong(slot, manifold.nx, manifold.ny)
  )
    return false;
  return bounce(slot, other, manifold);
}

function bounceOffWall(slot: i32): bool {
  if (!isEnabled(world.bounds)) return false;
  const body = bodyAt(slot);
  const dx = plainStep(entityAt(slot).vx);
  const dy = plainStep(entityAt(slot).vy);
  const side =
    body.right + dx > world.right ? 0 : body.bottom + dy > world.bottom ? 1 : body.left + dx < world.left ? 2 : 3;
  loadWall(theirs, side, body.left, body.top, body.right, body.bottom);
  return isSimpleBounce(slot, world.bounds, theirs, manifold) && bounce(slot, world.bounds, manifold);
}

function resolveObstacle(slot: i32, other: i32): bool {
  if (other != UNCLEAR && isReady(bodyAt(other)) && !tryFreeStep(other)) other = tryFreeStep(slot);
  return !other || (other == UNCLEAR ? bounceOffWall(slot) : bounceOffBody(slot, other));
}

/** Moves a body of a crowd, and returns true, if a quick look shows its path to be clear. */
function trySureMove(slot: i32, body: Body, entity: Entity): bool {
  const dx = plainStep(entity.vx);
  const dy = plainStep(entity.vy);
  const left = body.left + min(dx, 0);
  const top = body.top + min(dy, 0);
  const right = body.right + max(dx, 0);
  const bottom = body.bottom + max(dy, 0);
  if (((right - left) | (bottom - top)) >>> SMALL_BOX_BITS || inline.always(leavesBounds(left, top, right, bottom)))
    return false;
  if (!inline.always(isSurelyClear(left, top, right, bottom, slot))) return false;
  const leavesCell = inline.always(cellChange(body, dx, dy));
  inline.always(shift(body, entity, dx, dy));
  body.timeLeft = 0;
  if (leavesCell) updateInGrid(slot, body);
  return true;
}

/** `moveFreeBodies` for a crowd. The loop is its own, since sharing one costs a chip registers in the other. */
export function moveCrowd(index: i32): i32 {
  const list = awake;
  for (const count = list.length; index < count; index++) {
    const slot = list.at(index);
    const body = bodyAt(slot);
    const entity = entityAt(slot);
    if (!inline.always(isReady(body))) {
      if (body.timeLeft) break;
    } else if (!inline.always(trySureMove(slot, body, entity))) {
      const other = tryFreeStep(slot);
      if (other && !resolveObstacle(slot, other)) break;
    }
  }
  return index;
}

/**
 * Moves the awake bodies from this index on. Returns the index of the first that needs move.ts, or the list's length.
 */
export function moveFreeBodies(index: i32): i32 {
  const list = awake;
  for (const count = list.length; index < count; index++) {
    const slot = list.at(index);
    const body = bodyAt(slot);
    if (!inline.always(isReady(body))) {
      if (body.timeLeft) break;
      continue;
    }
    const entity = entityAt(slot);
    const other = inline.always(tryFreeMove(slot, body, plainStep(entity.vx), plainStep(entity.vy)));
    if (other && !resolveObstacle(slot, other)) break;
  }
  return index;
}
