// Runs once all bodies have moved. It ends the contacts whose objects have separated, and sets each object's
// `onGround`, `onWall` and `onCeiling` from those that remain.
import { NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { times, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is, isFloorFor, isMovable, nextPart } from "../bodies/body";
import { isSimulated } from "../bodies/dynamic-body";
import { TOLERANCE } from "../bodies/world";
import { Contact, contactAt, contacts, Mark, markTouching, sideOf } from "../collision/contacts";
import { ContactKind, isFiltered } from "../collision/filter";
import { contactPoint, Manifold, manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { Piece } from "../collision/piece";
import { beginScanOf, nextPiece } from "../collision/scan";
import { loadShape, mine } from "../collision/shape";
import { blocksOneWay, castBody, probeHit, recordContact } from "../collision/shape-cast";
import { wake } from "../dynamics/sleeping";

/** Solids that have drawn no further apart than this are still in contact, so that a jostle does not begin it anew. */
const NEAR = PIXEL >> 3;
const APART = i32.MAX_VALUE;

/** Whether a piece is of the tile and on the side that the contact is for. */
function belongsTo(contact: Contact, piece: Piece, manifold: Manifold): bool {
  if (piece.tile != contact.tile) return false;
  if (contact.kind != ContactKind.solid || contact.has(Mark.rejected)) return true;
  return (
    sideOf(contact.a, contact.b, manifold.nx, manifold.ny) == (contact.marks & Mark.side) &&
    blocksOneWay(contact.a, piece, manifold)
  );
}

/** The map's cell that `remeasure` found nearest. */
let nearestCell = 0;

/** Returns the smallest gap between the contact's two objects, and updates its normal and point to match. */
function remeasure(contact: Contact): i32 {
  const a: i32 = contact.a;
  let least = APART;
  if (!has(a, Is.present) || !has(contact.b, Is.present) || has(a, Is.part) || has(contact.b, Is.part)) return least;
  for (let part = a; part; part = nextPart(a, part)) {
    if (!has(part, Is.tangible)) continue;
    loadShape(mine, part);
    const piece = beginScanOf(
      contact.b,
      a,
      contact.kind,
      mine.left - NEAR,
      mine.top - NEAR,
      mine.right + NEAR,
      mine.bottom + NEAR,
    );
    while (nextPiece(piece)) {
      collideShapes(mine, piece.shape, manifold);
      if (manifold.gap >= least || !belongsTo(contact, piece, manifold)) continue;
      least = manifold.gap;
      nearestCell = piece.cell;
      if (contact.kind != ContactKind.solid || contact.has(Mark.began)) continue;
      const point = contactPoint(mine, piece.shape, manifold);
      contact.detail.setNormal(manifold.nx, manifold.ny);
      contact.detail.pointX = xOf(point);
      contact.detail.pointY = yOf(point);
    }
  }
  return least;
}

function noteTouch(slot: i32, other: i32, nx: i32, ny: i32): void {
  const body = bodyAt(slot);
  if (!(body.flags & Is.awake) || !(isMovable(slot) || isSimulated(slot))) return;
  const entity = entityAt(slot);
  body.flags |= Is.touching;
  if (isFloorFor(slot, ny)) {
    // Of two grounds, one that moves is the one that carries.
    if (!(body.flags & Is.grounded) || (has(other, Is.awake) && !has(other, Is.quiet))) body.ground = u16(other);
    body.flags |= Is.grounded;
    entity.onGround = true;
    if (!nx && entity.groundNormalX) return;
    entity.groundNormalX = times(UNIT, nx);
    entity.groundNormalY = times(UNIT, ny);
  } else if (ny > NORMAL >> 1) entity.onCeiling = true;
  else entity.onWall = nx > 0 ? -1 : 1;
}

function end(contact: Contact, keep: bool): void {
  if (contact.has(Mark.open)) {
    contact.mark(Mark.ended);
    if (contact.kind == ContactKind.solid) {
      if (isMovable(contact.a)) wake(contact.a);
      if (isMovable(contact.b)) wake(contact.b);
    }
  }
  contact.unmark(Mark.open | Mark.resting);
  if (!keep) contact.mark(Mark.dead);
}

/**
 * A rigid body that slides from one floor onto another at the same height hits nothing, so this looks for the new
 * floor.
 */
function crossSeam(slot: i32, nx: i32, ny: i32): void {
  if (!has(slot, Is.rigid) || !isMovable(slot) || !isFloorFor(slot, ny)) return;
  const hit = probeHit;
  castBody(slot, times(-2 * TOLERANCE, nx), times(-2 * TOLERANCE, ny), false, hit);
  if (hit.slot && !isFiltered(slot, hit.slot)) recordContact(slot, hit);
}

function updateSolid(contact: Contact): void {
  const a: i32 = contact.a;
  const b: i32 = contact.b;
  const seen = contact.has(Mark.seen);
  const mayRest =
    (has(a, Is.rigid) || has(b, Is.rigid)) &&
    !contact.has(Mark.bounced) &&
    !isFiltered(a, b) &&
    !((bodyAt(a).flags | bodyAt(b).flags) & Is.dynamic);
  // A walker may have hit the floor and then walked off its end.
  const leftGround = contact.detail.ny != 0 && !has(a, Is.held);
  const isCertain = seen && !mayRest && !contact.has(Mark.rejected) && (!leftGround || contact.has(Mark.bounced));
  const distance = isCertain ? 0 : remeasure(contact);
  if (contact.has(Mark.resting) && distance > 2 * TOLERANCE) {
    crossSeam(a, contact.detail.nx, contact.detail.ny);
    crossSeam(b, -contact.detail.nx, -contact.detail.ny);
  }
  contact.unmark(Mark.resting);
  if (contact.has(Mark.rejected) || !contact.has(Mark.open))
    end(contact, contact.has(Mark.rejected) && distance < NEAR);
  else if (distance > NEAR && !seen) end(contact, false);
  else if (distance <= 2 * TOLERANCE || (seen && distance < NEAR)) {
    if (mayRest && distance <= 2 * TOLERANCE) contact.mark(Mark.resting);
    noteTouch(a, b, contact.detail.nx, contact.detail.ny);
    noteTouch(b, a, -contact.detail.nx, -contact.detail.ny);
  }
}

/** Whether the solver for dynamic bodies is the only one that moves either end. */
function isOfSolver(contact: Contact): bool {
  const a = bodyAt(contact.a).flags;
  const b = bodyAt(contact.b).flags;
  return !!(
    (a | b) & Is.dynamic &&
    a & (Is.dynamic | Is.fixed) &&
    b & (Is.dynamic | Is.fixed) &&
    !contact.has(Mark.rejected)
  );
}

function wasSolved(slot: i32): bool {
  return isSimulated(slot) && has(slot, Is.arrived);
}

/** That solver has marked the contacts that it found. */
function updateSolved(contact: Contact): void {
  const a: i32 = contact.a;
  const b: i32 = contact.b;
  if (contact.has(Mark.seen)) {
    noteTouch(a, b, contact.detail.nx, contact.detail.ny);
    noteTouch(b, a, -contact.detail.nx, -contact.detail.ny);
  } else if (wasSolved(a) || wasSolved(b) || !has(a, Is.present) || !has(b, Is.present)) end(contact, false);
}

function updateOverlap(contact: Contact): void {
  if (contact.has(Mark.seen)) return;
  if (remeasure(contact) < 0) markTouching(contact, nearestCell);
  else end(contact, false);
}

function isSettled(slot: i32): bool {
  return (bodyAt(slot).flags & (Is.present | Is.awake | Is.part)) == Is.present;
}

export function updateContacts(): void {
  for (let i = 0; i < contacts.length; i++) {
    const contact = contactAt(i);
    if (isSettled(contact.a) && isSettled(contact.b)) continue;
    if (contact.kind != ContactKind.solid) updateOverlap(contact);
    else if (isOfSolver(contact)) updateSolved(contact);
    else updateSolid(contact);
    contact.unmark(Mark.seen | Mark.asked | Mark.bounced);
  }
}
