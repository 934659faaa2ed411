// Detects overlaps that block nothing: with triggers, and with objects that a body passes through. The whole path of a
// move is tested, so a fast body cannot skip over a thin trigger.
import { Hook } from "../../../abi/generated/kernel";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is, nextPart } from "../bodies/body";
import { TOLERANCE } from "../bodies/world";
import { contactAt, contacts, findOrAddContact, markTouching } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { Manifold, manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { Piece } from "../collision/piece";
import { beginScan, nextPiece } from "../collision/scan";
import { loadShape, mine } from "../collision/shape";
import { describeContact, probeHit, setHit } from "../collision/shape-cast";
import { sweep, undoSweep } from "../collision/sweep";
import { awake } from "../dynamics/sleeping";

const TRIGGER_HOOKS = (1 << Hook.OnTrigger) | (1 << Hook.OnTriggerExit);

/** Keeps the contacts that one sweep has added in the order in which it met them. */
function sortLast(first: i32, time: i32): void {
  let index = contacts.length - 1;
  const entry = contacts.at(index);
  contactAt(index).extra = u16(time >> 15);
  for (; index > first; index--) {
    const earlier = contactAt(index - 1);
    if (earlier.kind != ContactKind.trigger || i32(earlier.extra) <= time >> 15) break;
    contacts.put(index, contacts.at(index - 1));
  }
  contacts.put(index, entry);
}

function record(slot: i32, piece: Piece, found: Manifold, first: i32, time: i32): void {
  const count = contacts.length;
  const contact = findOrAddContact(slot, piece.slot, piece.tile, piece.kind);
  if (!markTouching(contact, piece.cell)) return;
  if (piece.kind == ContactKind.passing) {
    setHit(probeHit, mine, piece, found);
    describeContact(contact, slot, probeHit);
  } else if (contacts.length > count) sortLast(first, time);
}

/**
 * Tests a move of (dx, dy) that `mine` has just made. An overlap at its start alone was found in the last step, and is
 * ignored.
 */
function sensePiece(slot: i32, piece: Piece, dx: i32, dy: i32, first: i32): void {
  collideShapes(mine, piece.shape, manifold);
  const endsInside = manifold.gap < 0;
  if (dx | dy) {
    mine.shift(-dx, -dy);
    const enters = sweep(mine, piece.shape, dx, dy, manifold);
    const crosses = enters && manifold.gap >= -TOLERANCE;
    if (crosses) record(slot, piece, manifold, first, manifold.time);
    if (enters) undoSweep(mine, manifold);
    mine.shift(dx, dy);
    if (crosses) return;
    if (endsInside) collideShapes(mine, piece.shape, manifold);
  }
  if (endsInside) record(slot, piece, manifold, first, 0);
}

function beginSweptScan(slot: i32, part: i32, dx: i32, dy: i32): Piece {
  loadShape(mine, part);
  return beginScan(
    slot,
    ContactKind.trigger | ContactKind.passing,
    mine.left - max(dx, 0),
    mine.top - max(dy, 0),
    mine.right - min(dx, 0),
    mine.bottom - min(dy, 0),
  );
}

/**
 * Two triggers are tested only if one has a trigger hook. Otherwise a swarm of them would fill the contact table for
 * nothing.
 */
export function isWorthSensing(a: i32, b: i32): bool {
  return !has(a, Is.trigger) || !has(b, Is.trigger) || ((entityAt(a).hooks | entityAt(b).hooks) & TRIGGER_HOOKS) != 0;
}

function isFast(slot: i32, dx: i32, dy: i32): bool {
  const body = bodyAt(slot);
  return abs(dx) > (body.right - body.left) >> 1 || abs(dy) > (body.bottom - body.top) >> 1;
}

/**
 * Tests the move that a body has just made. Unless it is fast, awake triggers are skipped: they make their own test
 * once all have moved.
 */
export function senseAlong(slot: i32, dx: i32, dy: i32): void {
  const first = contacts.length;
  const fast = isFast(slot, dx, dy);
  for (let part = slot; part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    const piece = beginSweptScan(slot, part, dx, dy);
    while (nextPiece(piece)) {
      const looksForItself = has(piece.slot, Is.trigger) && has(piece.slot, Is.awake);
      if (fast || !looksForItself) sensePiece(slot, piece, dx, dy, first);
    }
  }
}

/** Whether it travelled to where it is. A position that a script wrote is a jump, with no path to test. */
function hasTravelled(slot: i32): bool {
  return (bodyAt(slot).flags & (Is.awake | Is.placed)) == Is.awake;
}

function senseAsTrigger(slot: i32): void {
  const body = bodyAt(slot);
  const first = contacts.length;
  const moves = (body.movedX | body.movedY) != 0;
  const dx = hasTravelled(slot) ? body.movedX : 0;
  const dy = hasTravelled(slot) ? body.movedY : 0;
  for (let part = slot; part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    const piece = beginSweptScan(slot, part, dx, dy);
    while (nextPiece(piece)) {
      if (!moves && has(piece.slot, Is.fixed | Is.trigger)) continue;
      if (!isWorthSensing(slot, piece.slot)) continue;
      const other = bodyAt(piece.slot);
      if (hasTravelled(piece.slot)) sensePiece(slot, piece, dx - other.movedX, dy - other.movedY, first);
      else sensePiece(slot, piece, dx, dy, first);
    }
  }
}

export function senseAsTriggers(): void {
  for (let i = 0; i < awake.length; i++) {
    const slot = awake.at(i);
    if ((bodyAt(slot).flags & (Is.present | Is.trigger)) == (Is.present | Is.trigger)) senseAsTrigger(slot);
  }
}
