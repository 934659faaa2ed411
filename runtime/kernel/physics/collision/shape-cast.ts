// A shape cast finds the first solid that a body would hit on a straight move. If that hit needs an answer from a
// script's `FilterContact` hook, it becomes the `pendingFilter`. The kernel cannot call scripts, so the caller then
// gives up, and is run again once the hook has answered.
import { NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { dot, fraction, times, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt } from "../../core/objects";
import { bodyAt, has, Is, isFloorFor, nextPart } from "../bodies/body";
import { limitSpeed, TOLERANCE } from "../bodies/world";
import { Contact, exists, findContact, findOrAddContact, Mark, markTouching, sideOf } from "./contacts";
import { ContactKind, isFiltered } from "./filter";
import { contactPoint, Manifold, manifold } from "./manifold";
import { Piece } from "./piece";
import { beginScan, nextPiece } from "./scan";
import { loadShape, mine, Shape } from "./shape";
import { sweep, undoSweep } from "./sweep";

/**
 * A long move is searched in legs of this length, since the box round a long diagonal holds far more than the path
 * meets.
 */
export const LEG = 64 * PIXEL;

@unmanaged
export class Hit {
  /** 0 if the way is clear. */
  slot: i32;
  tile: i32;
  cell: i32;
  /** How far the body can go, as a distance and as a fraction of the way. */
  travelX: i32;
  travelY: i32;
  time: i32;
  rank: i32;
  /** Towards the body. */
  nx: i32;
  ny: i32;
  /** How deeply the body overlaps the piece already. */
  depth: i32;
  pointX: i32;
  pointY: i32;
  /** The sides of the piece that was hit. */
  left: i32;
  right: i32;
  /**
   * The distance between the two shapes' centres, across the normal. Of two pieces hit at once, the smaller offset
   * wins.
   */
  offset: i32;
  needsAsking: bool;
  /** There are triggers or pass-through objects near the path, so the caller must test those too. */
  nearSensors: bool;
}

@unmanaged
class PendingFilter {
  contact: Contact;
  /** How many of the two objects have had their turn. */
  turns: i32;
}

/** The record for the casts of the body that is being moved. It stays valid while that body responds to the hit. */
export let moveHit = changetype<Hit>(0);
/** The record for look-aheads and pushes made meanwhile. Read it before calling anything that may cast again. */
export let probeHit = changetype<Hit>(0);
export let pendingFilter = changetype<PendingFilter>(0);
/** An object that casts do not see: the one that is pushing. */
let ignored = 0;

export function layoutCasts(): void {
  moveHit = reserveRecord<Hit>();
  probeHit = reserveRecord<Hit>();
  pendingFilter = reserveRecord<PendingFilter>();
}

export function ignoreInCasts(slot: i32): void {
  ignored = slot;
}

/** Applies the one-way rules: whether the piece blocks the body, given the side from which they meet. */
export function blocksOneWay(slot: i32, piece: Piece, manifold: Manifold): bool {
  const fromAbove = manifold.gap >= -TOLERANCE && manifold.ny < 0;
  if (piece.oneWay && (!fromAbove || entityAt(slot).dropThrough)) return false;
  if (!entityAt(slot).oneWay || (has(piece.slot, Is.fixed) && !has(slot, Is.fixed))) return true;
  return manifold.gap >= -TOLERANCE && manifold.ny > 0 && !entityAt(piece.slot).dropThrough;
}

export const enum Verdict {
  blocks,
  passes,
  unknown,
}

/**
 * What `FilterContact` hooks have said of this piece. Once a body is let in, they are not asked again until it is out.
 */
export function filterVerdict(slot: i32, piece: Piece, manifold: Manifold, mayAsk: bool): Verdict {
  if (!isFiltered(slot, piece.slot)) return Verdict.blocks;
  if (manifold.gap < -TOLERANCE && exists(findContact(slot, piece.slot, piece.tile, Mark.rejected, Mark.rejected)))
    return Verdict.passes;
  const contact = findContact(
    slot,
    piece.slot,
    piece.tile,
    ContactKind.solid | sideOf(slot, piece.slot, manifold.nx, manifold.ny),
    Mark.identity,
  );
  if (mayAsk && !(exists(contact) && contact.has(Mark.asked))) return Verdict.unknown;
  return exists(contact) && contact.has(Mark.rejected) ? Verdict.passes : Verdict.blocks;
}

/** Fills in the hit from a piece and its manifold. */
export function setHit(hit: Hit, shape: Shape, piece: Piece, manifold: Manifold): void {
  const point = contactPoint(shape, piece.shape, manifold);
  hit.slot = piece.slot;
  hit.tile = piece.tile;
  hit.cell = piece.cell;
  hit.nx = manifold.nx;
  hit.ny = manifold.ny;
  hit.depth = max(-manifold.gap, 0);
  hit.pointX = xOf(point);
  hit.pointY = yOf(point);
  hit.left = piece.shape.left;
  hit.right = piece.shape.right;
}

function offsetOfMiddles(a: Shape, b: Shape, nx: i32): i32 {
  return abs(nx ? a.top - b.top + a.bottom - b.bottom : a.left - b.left + a.right - b.right);
}

export function clearHit(hit: Hit, dx: i32, dy: i32): void {
  hit.slot = 0;
  hit.travelX = dx;
  hit.travelY = dy;
  hit.time = NORMAL;
  hit.rank = i32.MAX_VALUE;
  hit.needsAsking = false;
  hit.nearSensors = false;
}

/** Sweeps a shape at the piece that the scan has reached, and keeps the hit if it is the first so far. */
export function sweepPiece(slot: i32, shape: Shape, piece: Piece, dx: i32, dy: i32, mayAsk: bool, hit: Hit): void {
  if (piece.slot == ignored || !sweep(shape, piece.shape, dx, dy, manifold)) return;
  const offset = offsetOfMiddles(shape, piece.shape, manifold.nx);
  if (
    (manifold.rank < hit.rank || (manifold.rank == hit.rank && offset < hit.offset)) &&
    blocksOneWay(slot, piece, manifold)
  ) {
    const verdict = filterVerdict(slot, piece, manifold, mayAsk);
    if (verdict != Verdict.passes) {
      setHit(hit, shape, piece, manifold);
      hit.travelX = manifold.travelX;
      hit.travelY = manifold.travelY;
      hit.time = manifold.time;
      hit.rank = manifold.rank;
      hit.offset = offset;
      hit.needsAsking = verdict == Verdict.unknown;
    }
  }
  undoSweep(shape, manifold);
}

function castLeg(
  slot: i32,
  fromX: i32,
  fromY: i32,
  toX: i32,
  toY: i32,
  dx: i32,
  dy: i32,
  mayAsk: bool,
  hit: Hit,
): void {
  const piece = beginScan(
    slot,
    ContactKind.solid,
    mine.left + min(fromX, toX),
    mine.top + min(fromY, toY),
    mine.right + max(fromX, toX),
    mine.bottom + max(fromY, toY),
  );
  while (nextPiece(piece)) sweepPiece(slot, mine, piece, dx, dy, mayAsk, hit);
  if (piece.skipped) hit.nearSensors = true;
}

/** Casts a body from an offset to its position, without moving it, and fills in `hit`. It overwrites `mine`. */
export function castBodyFrom(slot: i32, offsetX: i32, offsetY: i32, dx: i32, dy: i32, mayAsk: bool, hit: Hit): void {
  clearHit(hit, dx, dy);
  const legs = min(abs(dx), abs(dy)) / LEG + 1;
  for (let part = slot; part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    loadShape(mine, part);
    mine.shift(offsetX, offsetY);
    // Inlined, because passing so many arguments shows in the benchmark's `walkers` rows.
    if (legs == 1) inline.always(castLeg(slot, 0, 0, dx, dy, dx, dy, mayAsk, hit));
    for (let leg = 0; legs > 1 && leg < legs && hit.time >= fraction(leg, legs); leg++) {
      const from = fraction(leg, legs);
      const to = fraction(leg + 1, legs);
      castLeg(slot, times(dx, from), times(dy, from), times(dx, to), times(dy, to), dx, dy, mayAsk, hit);
    }
  }
}

export function castBody(slot: i32, dx: i32, dy: i32, mayAsk: bool, hit: Hit): void {
  castBodyFrom(slot, 0, 0, dx, dy, mayAsk, hit);
}

/** The speed of an object along a direction. */
export function speedAlong(slot: i32, nx: i32, ny: i32): i32 {
  return has(slot, Is.fixed) ? 0 : dot(entityAt(slot).vx, entityAt(slot).vy, nx, ny);
}

export function describeContact(contact: Contact, slot: i32, hit: Hit): void {
  const detail = contact.detail;
  const closing = i64(speedAlong(hit.slot, hit.nx, hit.ny)) - speedAlong(slot, hit.nx, hit.ny);
  detail.speed = limitSpeed(max<i64>(closing, 0));
  detail.pointX = hit.pointX;
  detail.pointY = hit.pointY;
  if (contact.a == slot) detail.setNormal(hit.nx, hit.ny);
  else detail.setNormal(-hit.nx, -hit.ny);
}

function contactOfHit(slot: i32, hit: Hit): Contact {
  return findOrAddContact(slot, hit.slot, hit.tile, ContactKind.solid | sideOf(slot, hit.slot, hit.nx, hit.ny));
}

/**
 * If the hit needs an answer from `FilterContact`, makes it the `pendingFilter` and returns true. The caller must then
 * give up.
 */
export function askFilter(slot: i32, hit: Hit): bool {
  if (!hit.needsAsking) return false;
  const contact = contactOfHit(slot, hit);
  if (!contact.has(Mark.began)) describeContact(contact, slot, hit);
  if (!contact.has(Mark.open) || !contact.cell) contact.cell = hit.cell;
  contact.unmark(Mark.rejected);
  contact.mark(Mark.asked);
  // The answer may change at any time, so neither sleeps.
  bodyAt(slot).flags |= Is.restless;
  pendingFilter.contact = contact;
  pendingFilter.turns = 0;
  return true;
}

/** Records the hit as a contact. Call this before any speed changes. */
export function recordContact(slot: i32, hit: Hit): Contact {
  const contact = contactOfHit(slot, hit);
  if (markTouching(contact, hit.cell) || !contact.has(Mark.began)) describeContact(contact, slot, hit);
  if (isFloorFor(slot, hit.ny)) bodyAt(slot).flags |= Is.landed;
  return contact;
}
