// Scripts write positions, sizes and speeds straight into objects' rows, without a call. At the start of a step, this
// finds those changes and applies them to the bodies. A moved body pushes aside what yields to it, and backs out of
// what does not.
import { Message, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { dot, times } from "../../base/math/vector";
import { message } from "../../base/message";
import { entityAt, extensionAt, watchedObjects } from "../../core/objects";
import { textOf } from "../../core/strings";
import { Body, bodyAt, has, Is, isFloorFor, isMovable, labelOf, nextPart, walks } from "../bodies/body";
import { ANGLE_BITS, dynamicAt, hasDynamicBodies, limitSolverSpeed } from "../bodies/dynamic-body";
import { scratchBox } from "../bodies/outline";
import { angleOf } from "../bodies/pose";
import { TOLERANCE, world } from "../bodies/world";
import { Mark } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { beginScan, nextPiece } from "../collision/scan";
import { boundsOfObject, loadShape, mine } from "../collision/shape";
import { askFilter, clearHit, Hit, ignoreInCasts, moveHit, recordContact, sweepPiece } from "../collision/shape-cast";
import { placeBody, reshape } from "../dynamics/body-setup";
import { layoutOf } from "../dynamics/mass";
import { countIfFast, wake, wakeAround } from "../dynamics/sleeping";
import { keepAboveOneWay } from "../motion/depenetration";
import { Force, pushBack, shiftBox, translate } from "../motion/push";

/** A move longer than this counts as a teleport, so the body is not pushed back along it. */
const LONGEST_MOVE = 4096 * PIXEL;
/** A static body that is turned by more than this, a quarter turn, strikes nothing on the way. */
const LONGEST_TURN = 1 << 30;
const MAX_RETREATS = 48;

function yieldsTo(slot: i32, other: i32): bool {
  if (!isMovable(other)) return false;
  return has(slot, Is.fixed) || has(other, Is.rigid) || bodyAt(other).ground == slot;
}

/**
 * Of the solids that a body would end up inside, finds the one that it would have met first. With `after` at 0 or
 * more, only those that yield count, and the lowest slot above that one is found.
 */
function findBlocker(slot: i32, dx: i32, dy: i32, after: i32, hit: Hit): bool {
  clearHit(hit, dx, dy);
  for (let part = slot; part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    loadShape(mine, part);
    const piece = beginScan(slot, ContactKind.solid, mine.left + dx, mine.top + dy, mine.right + dx, mine.bottom + dy);
    while (nextPiece(piece)) {
      if (after >= 0 && (piece.slot <= after || (hit.slot && piece.slot > hit.slot) || !yieldsTo(slot, piece.slot)))
        continue;
      mine.shift(dx, dy);
      collideShapes(mine, piece.shape, manifold);
      mine.shift(-dx, -dy);
      if (manifold.gap >= 0) continue;
      const rank = hit.rank;
      const best = hit.slot;
      if (after >= 0 && piece.slot != best) hit.rank = i32.MAX_VALUE;
      sweepPiece(slot, mine, piece, dx, dy, true, hit);
      if (hit.slot == best) hit.rank = min(hit.rank, rank);
    }
  }
  return hit.slot != 0;
}

/** Pushes away the bodies that yield to this move. Returns false if a script must first answer the `pendingFilter`. */
function pushAside(slot: i32, dx: i32, dy: i32): bool {
  const hit = moveHit;
  for (let other = 0; findBlocker(slot, dx, dy, other, hit); ) {
    if (askFilter(slot, hit)) return false;
    other = hit.slot;
    const contact = recordContact(slot, hit);
    const amount = -dot(dx - hit.travelX, dy - hit.travelY, hit.nx, hit.ny);
    const nx = hit.nx;
    const ny = hit.ny;
    const isStatic = has(slot, Is.fixed);
    ignoreInCasts(slot);
    let short = amount - pushBack(other, amount, nx, ny, isStatic ? Force.irresistible : Force.ordinary);
    // A surface may have deflected the pushed body, so further pushes may still get it clear.
    for (let tries = 0; tries < 8 && short > TOLERANCE; tries++) {
      const gained = pushBack(other, short, nx, ny, isStatic ? Force.irresistible : Force.ordinary);
      short -= gained;
      if (gained <= 0) break;
    }
    ignoreInCasts(0);
    if (!isStatic || short <= TOLERANCE || entityAt(slot).oneWay) continue;
    if (short > PIXEL >> 2 && !has(other, Is.crushReported)) {
      contact.mark(Mark.crushing);
      bodyAt(other).flags |= Is.crushReported;
    }
    bodyAt(other).flags |= Is.crushed | Is.disturbed;
  }
  return true;
}

let retreatX = 0;
let retreatY = 0;

/**
 * Shortens a move until it ends outside all solids, into `retreatX` and `retreatY`. Returns false if there is a
 * `pendingFilter`.
 */
function retreat(slot: i32, dx: i32, dy: i32): bool {
  const hit = moveHit;
  for (let tries = 0; findBlocker(slot, dx, dy, -1, hit); tries++) {
    if (askFilter(slot, hit)) return false;
    if (tries == MAX_RETREATS) {
      dx = dy = 0;
      break;
    }
    recordContact(slot, hit);
    const slanted = hit.nx != 0 && hit.ny != 0;
    const inwards = -dot(dx - hit.travelX, dy - hit.travelY, hit.nx, hit.ny) + (slanted ? 2 : 0);
    if (slanted && walks(slot) && isFloorFor(slot, hit.ny)) dy -= i32((i64(inwards) * NORMAL) / -hit.ny);
    else {
      dx += times(inwards, hit.nx);
      dy += times(inwards, hit.ny);
    }
    if (max(abs(dx), abs(dy)) > LONGEST_MOVE) dx = dy = 0;
  }
  retreatX = dx;
  retreatY = dy;
  return true;
}

function noteScriptedMove(slot: i32, dx: i32, dy: i32): void {
  dynamicAt(slot).stepX = dx;
  dynamicAt(slot).stepY = dy;
}

/** A script's move of a dynamic body is a teleport. If the body is static, it has the speed of that move, and pushes. */
function syncTurned(slot: i32): void {
  const body = bodyAt(slot);
  const entity = entityAt(slot);
  const turned = dynamicAt(slot);
  const dx = entity.x - body.left - turned.cornerX;
  const dy = entity.y - body.top - turned.cornerY;
  if (layoutOf(slot) != turned.layout) reshape(body.root);
  else if (!(body.flags & Is.part) && (dx | dy || entity.rotation != turned.shownRotation)) {
    const turn = i32(angleOf(slot)) - turned.angle;
    placeBody(slot);
    if (!(body.flags & Is.fixed)) return;
    noteScriptedMove(slot, dx, dy);
    const spin =
      turn < -LONGEST_TURN || turn > LONGEST_TURN ? 0 : (i64(turn) << ANGLE_BITS) / max(turned.anglePerSpin, 1);
    turned.spin = limitSolverSpeed((i64(limitSolverSpeed(spin)) << 16) / world.scale);
    body.movedX = dx;
    body.movedY = dy;
    body.flags = (body.flags | Is.placed) & ~Is.quiet;
  }
}

/** Applies a move that a script made. Returns false if there is a `pendingFilter`. */
function syncMove(slot: i32, dx: i32, dy: i32): bool {
  const body = bodyAt(slot);
  wake(slot);
  retreatX = dx;
  retreatY = dy;
  if (!(body.flags & Is.trigger) && body.flags & (Is.tangible | Is.compound)) {
    wakeAround(slot);
    if (!(body.flags & Is.heights) && !pushAside(slot, dx, dy)) return false;
    if (!(body.flags & Is.fixed) && !retreat(slot, dx, dy)) return false;
  }
  for (let part = slot; part; part = nextPart(slot, part)) shiftBox(part, bodyAt(part), dx, dy);
  if (hasDynamicBodies()) noteScriptedMove(slot, dx, dy);
  body.movedX += dx;
  body.movedY += dy;
  body.flags = (body.flags | Is.placed) & ~Is.quiet;
  translate(slot, retreatX - dx, retreatY - dy);
  if (body.flags & Is.heights) wakeAround(slot, Is.disturbed);
  return true;
}

function isInPlace(slot: i32, body: Body): bool {
  const entity = entityAt(slot);
  if (entity.x != body.left || entity.y != body.top) return false;
  return entity.w == body.right - body.left && entity.h == body.bottom - body.top;
}

/** Brings a body to the position and size in its row. Returns false if there is a `pendingFilter`. */
export function syncRow(slot: i32): bool {
  const body = bodyAt(slot);
  if (body.flags & Is.dynamic) {
    syncTurned(slot);
    return true;
  }
  if (!(body.flags & Is.present) || (!(body.flags & (Is.polygon | Is.heights)) && isInPlace(slot, body))) return true;
  if (body.flags & Is.part && !syncRow(body.root)) return false;
  const box = boundsOfObject(slot, scratchBox);
  const dx = i64(box.left) - body.left;
  const dy = i64(box.top) - body.top;
  const sameSize = box.right - box.left == body.right - body.left && box.bottom - box.top == body.bottom - body.top;
  if (sameSize && !(dx | dy)) return true;
  if (sameSize && !(body.flags & Is.part) && max(abs(dx), abs(dy)) <= LONGEST_MOVE)
    return syncMove(slot, i32(dx), i32(dy));
  const taller = min<i64>(i64(box.bottom) - body.bottom, i64(box.bottom) - box.top - (body.bottom - body.top));
  const wider = i64(box.right) - box.left - (body.right - body.left);
  placeBody(slot);
  keepAboveOneWay(body.root, max<i64>(taller, 0) + max<i64>(wider, 0));
  return true;
}

/** A game gets one such warning, whether of speed or of spin. */
function warnIfStatic(slot: i32, warning: Message): void {
  if (!entityAt(slot).isStatic || world.hasWarnedOfStaticSpeed) return;
  message(warning)
    .text(textOf(labelOf(slot)))
    .warn();
  world.hasWarnedOfStaticSpeed = true;
}

export function warnOfStaticSpeed(slot: i32): void {
  if (entityAt(slot).vx | entityAt(slot).vy) warnIfStatic(slot, Message.staticSpeed);
}

export function warnOfStaticSpin(slot: i32): void {
  if (has(slot, Is.dynamic) && extensionAt(slot).angularVelocity) warnIfStatic(slot, Message.staticSpin);
}

function syncSpeed(slot: i32): void {
  const body = bodyAt(slot);
  const entity = entityAt(slot);
  if ((body.flags & (Is.present | Is.part)) != Is.present) return;
  if (body.flags & Is.fixed) {
    warnOfStaticSpeed(slot);
    return;
  }
  if (!(body.flags & Is.awake) && (entity.vx | entity.vy || entity.gravity != body.movedX)) wake(slot);
  countIfFast(slot);
  entity.onGround = (body.flags & (Is.grounded | Is.wasGrounded)) != 0;
}

/** Returns true when all rows are done, and false if a script must first answer the `pendingFilter`. */
export function syncRows(): bool {
  for (; world.cursor < watchedObjects.length; world.cursor++) {
    const slot = watchedObjects.at(world.cursor);
    syncSpeed(slot);
    if (!syncRow(slot)) return false;
  }
  return true;
}
