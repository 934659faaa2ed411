// Depenetration: moves a body out of whatever it overlaps. Ordinary movement never causes an overlap, so this is only
// for bodies that were spawned, teleported, resized or crushed. It changes no speed, so it adds no energy.
import { NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { times } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { tileOf } from "../../map/cells";
import { bodyAt, has, Is, isMovable, nextPart } from "../bodies/body";
import { isSimulated } from "../bodies/dynamic-body";
import { settings, TOLERANCE, world } from "../bodies/world";
import { ContactKind, isFiltered } from "../collision/filter";
import { Manifold, manifold } from "../collision/manifold";
import { collideShapes } from "../collision/narrow-phase";
import { Piece } from "../collision/piece";
import { beginScan, nextPiece } from "../collision/scan";
import { FAR_EDGE, loadShape, mine } from "../collision/shape";
import {
  askFilter,
  blocksOneWay,
  castBodyFrom,
  clearHit,
  filterVerdict,
  moveHit,
  probeHit,
  recordContact,
  setHit,
  Verdict,
} from "../collision/shape-cast";
import { sweep, undoSweep } from "../collision/sweep";
import { shareByMass } from "../dynamics/impulse";
import { wake } from "../dynamics/sleeping";
import { Force, pushBody, translate } from "./push";

const MAX_LAYERS = 64;
const NO_WAY = i32.MAX_VALUE;
const FURTHEST = 4096 * PIXEL;

/** Begins a scan of what one part of a body would overlap at an offset from its position. */
function beginOverlaps(slot: i32, part: i32, offsetX: i32, offsetY: i32): Piece {
  loadShape(mine, part);
  mine.shift(offsetX, offsetY);
  return beginScan(slot, ContactKind.solid, mine.left, mine.top, mine.right, mine.bottom);
}

/** Moves the scan on to the next solid that it overlaps by more than `TOLERANCE`, and fills in `out`. */
function nextOverlap(slot: i32, piece: Piece, out: Manifold): bool {
  while (nextPiece(piece)) {
    collideShapes(mine, piece.shape, out);
    if (
      out.gap < -TOLERANCE &&
      blocksOneWay(slot, piece, out) &&
      filterVerdict(slot, piece, out, false) != Verdict.passes
    )
      return true;
  }
  return false;
}

/** How far `mine` must go in a direction to be clear of a piece: found by coming back from well outside. */
function exitDistance(piece: Piece, nx: i32, ny: i32): i32 {
  const across = nx > 0 ? piece.shape.right - mine.left : mine.right - piece.shape.left;
  const down = ny > 0 ? piece.shape.bottom - mine.top : mine.bottom - piece.shape.top;
  const far = min((nx ? min(across, FURTHEST) : 0) + (ny ? min(down, FURTHEST) : 0), FURTHEST) * (nx && ny ? 2 : 1);
  const dx = times(far, nx);
  const dy = times(far, ny);
  let distance = far;
  mine.shift(dx, dy);
  if (sweep(mine, piece.shape, -dx, -dy, manifold)) {
    distance -= times(far, manifold.time);
    undoSweep(mine, manifold);
  }
  mine.shift(-dx, -dy);
  return distance;
}

/** How far a body must go in a direction to be clear of all that is static, if that is under `limit`. */
function distanceToClear(slot: i32, nx: i32, ny: i32, limit: i32): i32 {
  let distance = 0;
  for (let layer = 0; layer < MAX_LAYERS && distance < min(limit, FURTHEST); layer++) {
    let further = 0;
    for (let part = slot; part; part = nextPart(slot, part)) {
      if (!has(part, Is.tangible)) continue;
      const piece = beginOverlaps(slot, part, times(distance, nx), times(distance, ny));
      while (nextOverlap(slot, piece, manifold)) {
        if (piece.slot == world.bounds) return NO_WAY;
        if (!isMovable(piece.slot) && !isSimulated(piece.slot))
          further = max(further, max(exitDistance(piece, nx, ny), TOLERANCE));
      }
    }
    if (!further) return distance;
    distance += further;
  }
  return NO_WAY;
}

/**
 * Moves a body out of static solids by the shortest of five directions. The nearest exit from one piece of a wall may
 * lead into the next piece, so each direction is followed until the body is wholly clear.
 */
function escape(slot: i32, nx: i32, ny: i32): void {
  let best = distanceToClear(slot, nx, ny, NO_WAY);
  for (let side = 0; side < 4; side++) {
    const sideX = side == 1 ? -NORMAL : side == 2 ? NORMAL : 0;
    const sideY = side == 0 ? -NORMAL : side == 3 ? NORMAL : 0;
    const distance = distanceToClear(slot, sideX, sideY, best);
    if (distance >= best) continue;
    best = distance;
    nx = sideX;
    ny = sideY;
  }
  if (best != NO_WAY) translate(slot, times(best, nx), times(best, ny));
  else bodyAt(slot).flags &= ~Is.disturbed;
}

function enterBounds(slot: i32, part: i32): void {
  const body = bodyAt(part);
  const dx = body.left < world.left ? i64(world.left) - body.left : min<i64>(i64(world.right) - body.right, 0);
  const dy = body.top < world.top ? i64(world.top) - body.top : min<i64>(i64(world.bottom) - body.bottom, 0);
  if (max(abs(dx), abs(dy)) < FAR_EDGE) translate(slot, i32(dx), i32(dy));
}

/** The fraction of an overlap that a body undoes itself: a kinematic one does not give way to a rigid one. */
function shareOfParting(slot: i32, other: i32): i32 {
  if (has(slot, Is.rigid) == has(other, Is.rigid)) return has(slot, Is.rigid) ? shareByMass(slot, other) : NORMAL >> 1;
  return has(slot, Is.rigid) ? NORMAL : 0;
}

/** Returns true when it is done for this step, and false if a script must first answer the `pendingFilter`. */
export function depenetrate(slot: i32): bool {
  const hit = moveHit;
  const body = bodyAt(slot);
  const bias = min(settings().bias, UNIT) * (NORMAL / UNIT);
  let partX = 0;
  let partY = 0;
  let escapeX = 0;
  let escapeY = 0;
  let outsidePart = 0;
  let overlaps = false;
  let crushed = false;
  for (let part = slot; part; part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    const piece = beginOverlaps(slot, part, 0, 0);
    while (nextOverlap(slot, piece, manifold)) {
      const other = piece.slot;
      clearHit(hit, 0, 0);
      setHit(hit, mine, piece, manifold);
      hit.needsAsking = filterVerdict(slot, piece, manifold, true) == Verdict.unknown;
      if (askFilter(slot, hit)) return false;
      let depth = -manifold.gap;
      // The solver moves a dynamic body out of this one.
      if (isSimulated(other)) {
        wake(other);
        continue;
      }
      if (isMovable(other)) {
        recordContact(slot, hit);
        if (depth <= settings().slop) continue;
        depth = times(times(depth, bias) + TOLERANCE, shareOfParting(slot, other));
        bodyAt(other).flags |= Is.disturbed;
        wake(other);
      } else if (body.flags & Is.crushed) crushed = true;
      else {
        if (other == world.bounds) outsidePart = part;
        escapeX = manifold.nx;
        escapeY = manifold.ny;
        depth = 0;
      }
      overlaps = true;
      partX += times(min(depth, FURTHEST >> 4), manifold.nx);
      partY += times(min(depth, FURTHEST >> 4), manifold.ny);
    }
  }
  body.flags =
    (body.flags | Is.parted) & ~((overlaps ? 0 : Is.disturbed) | (crushed ? 0 : Is.crushed | Is.crushReported));
  if (outsidePart) enterBounds(slot, outsidePart);
  if (escapeX | escapeY) escape(slot, escapeX, escapeY);
  else pushBody(slot, partX % FURTHEST, partY % FURTHEST, Force.none);
  return true;
}

/** Takes a dynamic body that has just been placed out of what is static. Its contacts undo any lesser overlap. */
export function leaveStatics(slot: i32): void {
  for (let part = slot; part && !has(slot, Is.trigger); part = nextPart(slot, part)) {
    if (!has(part, Is.tangible)) continue;
    const piece = beginOverlaps(slot, part, 0, 0);
    while (nextOverlap(slot, piece, manifold)) {
      if (!has(piece.slot, Is.fixed) || manifold.gap > -PIXEL || isFiltered(slot, piece.slot)) continue;
      // One that a script is turning is met where it was, and strikes the body.
      if (has(piece.slot, Is.dynamic) && has(piece.slot, Is.placed)) continue;
      const nx = manifold.nx;
      const ny = manifold.ny;
      if (piece.slot == world.bounds) enterBounds(slot, part);
      escape(slot, nx, ny);
      break;
    }
  }
  bodyAt(slot).flags &= ~Is.disturbed;
}

/**
 * Call this after a body has grown by so much. A one-way floor pushes nothing out, so if the body has grown into one,
 * this sets it back on top.
 */
export function keepAboveOneWay(slot: i32, growth: i64): void {
  if (growth <= 0 || growth > FURTHEST || !isMovable(slot) || has(slot, Is.trigger)) return;
  const hit = probeHit;
  const height = i32(growth);
  castBodyFrom(slot, 0, -height, 0, height, false, hit);
  if (hit.slot && (hit.tile ? tileOf(hit.tile).oneWay : entityAt(hit.slot).oneWay))
    translate(slot, 0, hit.travelY - height);
}
