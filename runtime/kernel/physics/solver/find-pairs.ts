// Finds the pairs of a dynamic body for this step: whatever it touches, or would reach at its present speed. Of two
// dynamic bodies the faster one looks, since its search is wide enough for both. A sleeper that is found wakes.

import { FRICTION_UNIT, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { high, rotationOf } from "../../base/math/rotation";
import { dot, times } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, canRide, has, Is, isFloorFor, isMovable, nextPart, walks } from "../bodies/body";
import { DynamicBody, dynamicAt, isSimulated, JUST_PLACED, travelOf, turnOf } from "../bodies/dynamic-body";
import { FULL_SCALE, TOLERANCE, world } from "../bodies/world";
import { nearby } from "../collision/broad-phase";
import { ContactKind, contactKindOf, isFiltered } from "../collision/filter";
import { Hull, loadPlacedHull, myHull, theirHull } from "../collision/hull";
import { collideMoving, collideWithFace, HullManifold, hullManifold, NO_FACE } from "../collision/hull-manifold";
import { manifold } from "../collision/manifold";
import { Piece } from "../collision/piece";
import { beginScan, beginScanOf, leaveOutOfScan, nextPiece } from "../collision/scan";
import { hullOfShape, widened } from "../collision/shape";
import { askFilter, castBody, filterVerdict, moveHit, probeHit, Verdict } from "../collision/shape-cast";
import { shareByMass } from "../dynamics/impulse";
import { wake } from "../dynamics/sleeping";
import { contactArm } from "./contact-constraint";
import { addWeight, begun } from "./members";
import { noteOverlap } from "./overlaps";
import { addPair, findPair, Pair, pairAt, pairs, STALE } from "./pairs";
import { isOneWayTop, isSeam, placeProbes, solidFaces } from "./seams";
import { GREATEST_IMPULSE, gapSpeedOf, ROW_SPEED } from "./substep";

/** Pieces that are this near make a pair, even if they are not closing. */
const NEAR = PIXEL >> 2;
/** The furthest that a search allows for the moves of others. */
const WIDEST_MARGIN = 16 * PIXEL;
/** A body that is deeper than this in a one-way floor came from below or from the side. */
const ONE_WAY_DEPTH = PIXEL;
/** What a kinematic body can push with in a substep, beyond half of its own speed. */
const WALKER_STRENGTH = 40 * ROW_SPEED;
const PLATFORM_STRENGTH = 240 * ROW_SPEED;

/** The part whose pairs are being found. Hulls are measured from its body's centre of mass. */
let seeker = changetype<DynamicBody>(0);
/** A pair of that part has a `FilterContact` hook to ask. */
let hasFiltered = false;

function isLetThrough(a: i32, b: i32, oneWayB: bool, oneWayA: bool, isHeld: bool, found: HullManifold): bool {
  const isShallow = isHeld || found.gap >= -ONE_WAY_DEPTH;
  if (oneWayB && (!isShallow || !isOneWayTop(found.ny) || entityAt(a).dropThrough)) return true;
  return oneWayA && !has(b, Is.fixed) && (!isShallow || !isOneWayTop(-found.ny) || entityAt(b).dropThrough);
}

/** Whether a body already lies on a one-way floor at this height: the next tile of it holds however deep it is met. */
function restsBeside(body: DynamicBody, floor: i32, y: i32): bool {
  for (let index: i32 = body.firstPair; index; index = pairAt(index).next) {
    const pair = pairAt(index);
    if (pair.b != floor || !pair.oneWay) continue;
    if (abs(body.y + pair.point(0).y - y) <= ONE_WAY_DEPTH + body.motion) return true;
  }
  return false;
}

/** Shares the last step's impulses among the new points, unless the bodies now meet in quite another way. */
function carryImpulses(pair: Pair, found: HullManifold): void {
  const first = pair.point(0);
  const last = pair.point(1);
  if (high(pair.nx, found.nx) + high(pair.ny, found.ny) < (NORMAL >> 4) * 3)
    first.impulse = last.impulse = pair.slipImpulse = 0;
  if (pair.count == found.count) return;
  const total = first.impulse + last.impulse;
  last.impulse = found.count == 2 && found.lastGap < found.firstGap ? total : 0;
  first.impulse = total - last.impulse;
}

/** `a` had come (aheadX, aheadY) nearer to `b` by the moment of the manifold. */
function setPoints(pair: Pair, found: HullManifold, aheadX: i32, aheadY: i32): void {
  const a = dynamicAt(pair.a);
  const b = dynamicAt(pair.b);
  const nx = found.nx;
  const ny = found.ny;
  const centreX = a.x - seeker.x + aheadX;
  const centreY = a.y - seeker.y + aheadY;
  const apartX = a.x - b.x + aheadX;
  const apartY = a.y - b.y + aheadY;
  const ahead = aheadX | aheadY ? dot(aheadX, aheadY, nx, ny) : 0;
  const apartAcross = dot(apartX, apartY, ny, -nx);
  carryImpulses(pair, found);
  pair.nx = nx;
  pair.ny = ny;
  pair.count = u8(found.count);
  for (let i = 0; i < found.count; i++) {
    const point = pair.point(i);
    point.x = (i ? found.lastX : found.firstX) - centreX;
    point.y = (i ? found.lastY : found.firstY) - centreY;
    point.firstGap = gapSpeedOf((i ? found.lastGap : found.firstGap) - ahead);
    const arm = dot(point.x, point.y, ny, -nx);
    point.armA = contactArm(a, arm);
    point.armB = contactArm(b, arm + apartAcross);
  }
  const deepest = pair.point(i32(found.lastGap < found.firstGap));
  const arm = dot(deepest.x, deepest.y, nx, ny);
  pair.slipArmA = contactArm(a, arm);
  pair.slipArmB = contactArm(b, arm + dot(apartX, apartY, nx, ny));
}

/**
 * Collides two pieces, and keeps their pair if they meet. Fills in `found`, and returns the pair's index, or 0.
 */
function meet(a: i32, part: i32, hullA: Hull, b: i32, key: i32, hullB: Hull, oneWay: bool, found: HullManifold): i32 {
  const first = dynamicAt(a);
  const second = dynamicAt(b);
  const dx = first.stepX - second.stepX;
  const dy = first.stepY - second.stepY;
  const time = collideMoving(hullA, hullB, dx, dy, NEAR + first.swing + second.swing, found);
  if (time < 0) return 0;
  let index = findPair(a, part, b, key);
  const oneWayA = entityAt(a).oneWay || entityAt(part).oneWay;
  if (oneWay || oneWayA) {
    const isHeld = index != 0 || restsBeside(first, b, seeker.y + found.firstY);
    if (isLetThrough(a, b, oneWay, oneWayA, isHeld, found)) return 0;
  }
  if (!index) index = addPair(a, part, b, key);
  if (!index) return 0;
  const pair = pairAt(index);
  setPoints(pair, found, time ? times(dx, time) : 0, time ? times(dy, time) : 0);
  pair.drift = oneWay || oneWayA || world.scale != FULL_SCALE ? STALE : 0;
  pair.oneWay = oneWay;
  if (pair.isParting || max(first.lastMotion, second.lastMotion) == JUST_PLACED) noteOverlap(pair, found.gap);
  markFound(pair);
  return index;
}

function markFound(pair: Pair): void {
  const a: i32 = pair.a;
  const b: i32 = pair.b;
  pair.found = pairs.step;
  pair.friction = u16((max(entityAt(a).friction, entityAt(b).friction) << 10) / FRICTION_UNIT);
  pair.surfaceNormal = pair.surfaceTangent = 0;
  pair.strength = GREATEST_IMPULSE;
  if (isFiltered(a, b)) hasFiltered = true;
}

/** Two bodies that have hardly moved keep their points and the gaps that the solver left, which spares the narrow phase. */
function keepsItsPoints(index: i32): bool {
  if (!index) return false;
  const pair = pairAt(index);
  if (pair.found != pairs.step - 1 || !pair.yields || world.scale != FULL_SCALE) return false;
  const a = dynamicAt(pair.a);
  const b = dynamicAt(pair.b);
  // The constant stands for the rounding of their positions.
  const drift = pair.drift + a.lastMotion + b.lastMotion + 2;
  if (drift + abs(a.stepX - b.stepX) + abs(a.stepY - b.stepY) + a.swing + b.swing >= STALE) return false;
  pair.drift = drift;
  pair.point(0).firstGap = pair.point(0).gap;
  pair.point(1).firstGap = pair.point(1).gap;
  markFound(pair);
  return true;
}

function letYield(pair: Pair): void {
  pair.yields = true;
  pair.share = shareByMass(pair.a, pair.b);
}

/** Makes `b` an immovable surface, with the speed that it has at the contact. */
function holdFast(pair: Pair): void {
  const b = dynamicAt(pair.b);
  const isFixed = has(pair.b, Is.fixed);
  pair.yields = false;
  pair.share = NORMAL;
  if (!isFixed && !isMovable(pair.b)) return;
  const arm = pair.count == 2 ? (pair.point(0).armB >> 1) + (pair.point(1).armB >> 1) : pair.point(0).armB;
  pair.surfaceNormal = high(b.vx, pair.nx) + high(b.vy, pair.ny) + high(b.spin, arm);
  pair.surfaceTangent = high(b.vy, pair.nx) - high(b.vx, pair.ny) + high(b.spin, pair.slipArmB);
  if (isFixed || pair.surfaceNormal <= 0) return;
  pair.strength = (pair.surfaceNormal >> 1) + (walks(pair.b) ? WALKER_STRENGTH : PLATFORM_STRENGTH);
}

/** A static body that a script has moved or turned is met where it was, with the speed that takes it to where it is. */
function backUp(hull: Hull, slot: i32): void {
  const body = dynamicAt(slot);
  if (!body.motion || !has(slot, Is.fixed)) return;
  if (body.swing) hull.turnAbout(body.x - seeker.x, body.y - seeker.y, rotationOf(-i32(turnOf(body, body.spin))));
  hull.shift(-body.stepX, -body.stepY);
}

function leaveUnchecked(pair: Pair, piece: Hull, found: HullManifold): void {
  pair.isUnchecked = true;
  pair.overlaps = found.gap <= 0;
  placeProbes(pair, piece, found);
}

/** Returns whether it made a pair with a static piece. */
function meetTurned(slot: i32, part: i32, hull: Hull, otherPart: i32): bool {
  const other: i32 = bodyAt(otherPart).root;
  if (other == slot) return false;
  const theirs = inline.always(begun(other));
  const yields = isSimulated(other);
  if (yields && has(other, Is.awake) && (theirs.motion == seeker.motion ? other < slot : theirs.motion > seeker.motion))
    return false;
  const kind = contactKindOf(slot, other);
  if (kind != ContactKind.solid) {
    if (kind) seeker.nearSensors = theirs.nearSensors = true;
    return false;
  }
  const isSecond = yields && other < slot;
  if (yields && has(other, Is.awake)) {
    if (keepsItsPoints(isSecond ? findPair(other, otherPart, slot, part) : findPair(slot, part, other, otherPart)))
      return false;
  }
  backUp(loadPlacedHull(theirHull, otherPart, seeker.x, seeker.y), other);
  const index = isSecond
    ? meet(other, otherPart, theirHull, slot, part, hull, entityAt(slot).oneWay || entityAt(part).oneWay, hullManifold)
    : meet(
        slot,
        part,
        hull,
        other,
        otherPart,
        theirHull,
        entityAt(other).oneWay || entityAt(otherPart).oneWay,
        hullManifold,
      );
  if (!index) return false;
  if (!yields) holdFast(pairAt(index));
  else letYield(pairAt(index));
  if (yields && !has(other, Is.awake)) wake(other);
  if (!has(other, Is.fixed)) return false;
  seeker.depth = max(seeker.depth, -hullManifold.gap);
  // One that a script is turning is no longer where its probes would be.
  if (!theirs.swing) leaveUnchecked(pairAt(index), theirHull, hullManifold);
  return true;
}

/** Tells apart the pieces of one object, in a way that lasts while it moves. */
function keyOf(piece: Piece): i32 {
  const theirs = piece.shape;
  if (piece.slot == world.bounds)
    return i32(theirs.left >= world.right) + 2 * i32(theirs.top >= world.bottom) + 4 * i32(theirs.right <= world.left);
  const owner = bodyAt(piece.slot);
  const corner = (theirs.left - owner.left) * 40_503 + (theirs.top - owner.top);
  return (corner * 40_503 + (theirs.right - theirs.left)) * 31 + (theirs.bottom - theirs.top) + piece.cell * 0x9e37;
}

function meetUpright(slot: i32, part: i32, hull: Hull, piece: Piece): void {
  const other = piece.slot;
  if (bodyAt(other).ground == slot && isMovable(other) && canRide(other, slot)) {
    addWeight(other, slot, part);
    return;
  }
  begun(other);
  backUp(hullOfShape(theirHull, piece.shape, seeker.x, seeker.y), other);
  const index = meet(slot, part, hull, other, keyOf(piece), theirHull, piece.oneWay, hullManifold);
  if (!index) return;
  const pair = pairAt(index);
  pair.tile = u16(piece.tile);
  pair.cell = piece.cell;
  leaveUnchecked(pair, theirHull, hullManifold);
}

/** Loads the piece of a pair that has its probes, as it was when the pair was found. */
function reloadPiece(pair: Pair, out: Hull): bool {
  if (has(pair.b, Is.dynamic)) {
    backUp(loadPlacedHull(out, pair.key, seeker.x, seeker.y), pair.b);
    return true;
  }
  const x = seeker.x + pair.probeX;
  const y = seeker.y + pair.probeY;
  const piece = beginScanOf(pair.b, pair.a, ContactKind.solid, x - PIXEL, y - PIXEL, x + PIXEL, y + PIXEL);
  while (nextPiece(piece)) {
    if (piece.slot != pair.b || keyOf(piece) != pair.key) continue;
    backUp(hullOfShape(out, piece.shape, seeker.x, seeker.y), pair.b);
    return true;
  }
  return false;
}

/** Moves a pair that is at a seam to a bare face of its piece, and returns true, if the body is on one. */
function moveToBareFace(pair: Pair, hull: Hull, found: HullManifold): bool {
  if (!pair.overlaps || !reloadPiece(pair, theirHull)) return false;
  // A rounded piece has no edge to catch on, and no other face to try.
  if (theirHull.radius) return true;
  const other = dynamicAt(pair.b);
  const dx = seeker.stepX - other.stepX;
  const dy = seeker.stepY - other.stepY;
  const time = max(collideMoving(hull, theirHull, dx, dy, NEAR + seeker.swing + other.swing, found), 0);
  let faces = solidFaces(theirHull, pair.oneWay) & ~(found.face == NO_FACE ? 0 : 1 << found.face);
  let isBare = false;
  hull.shift(times(dx, time), times(dy, time));
  while (!isBare && collideWithFace(hull, theirHull, faces, found)) {
    faces &= ~(1 << found.face);
    if (!found.count) continue;
    placeProbes(pair, theirHull, found);
    isBare = !isSeam(pair);
  }
  hull.shift(-times(dx, time), -times(dy, time));
  if (isBare) setPoints(pair, found, times(dx, time), times(dy, time));
  return isBare;
}

/** A rigid body takes its share of a blow if it has room to, and so does a walker that lands on the dynamic one. */
function takesItsShare(pair: Pair): bool {
  const b: i32 = pair.b;
  if (!isMovable(b)) return false;
  if (!has(b, Is.rigid)) return walks(b) && isFloorFor(b, -pair.ny) && !has(b, Is.wasGrounded);
  const isFromAbove = pair.ny < -(NORMAL >> 1);
  if (isFromAbove && has(b, Is.grounded | Is.wasGrounded)) return false;
  const room = PIXEL >> 3;
  castBody(b, times(-room, pair.nx), has(b, Is.grounded | Is.wasGrounded) ? 0 : times(-room, pair.ny), false, probeHit);
  return !probeHit.slot || probeHit.slot == pair.a || (isMovable(probeHit.slot) && has(probeHit.slot, Is.rigid));
}

/** The checks that need scans of their own, for the pairs that have just been found. */
function checkPairs(hull: Hull, mayHaveSeams: bool): void {
  for (let index: i32 = seeker.firstPair; index; index = pairAt(index).next) {
    const pair = pairAt(index);
    if (!pair.isUnchecked) continue;
    pair.isUnchecked = false;
    if (mayHaveSeams && isSeam(pair) && !moveToBareFace(pair, hull, hullManifold)) pair.found = 0;
    else if (takesItsShare(pair)) {
      letYield(pair);
      if (!has(pair.b, Is.rigid)) pair.friction = 0;
    } else holdFast(pair);
    if (!has(pair.b, Is.fixed)) continue;
    const gap = min(pair.point(0).firstGap, pair.point(pair.count - 1).firstGap);
    seeker.depth = max(seeker.depth, travelOf(-gap << 2));
  }
}

/** Returns false if a script must first answer the `pendingFilter`. */
function filterPair(pair: Pair, piece: Piece): bool {
  const point = pair.point(i32(pair.count == 2 && pair.point(1).firstGap < pair.point(0).firstGap));
  const hit = moveHit;
  hit.slot = piece.slot = pair.b;
  hit.tile = piece.tile = pair.tile;
  hit.cell = pair.cell;
  hit.nx = manifold.nx = pair.nx;
  hit.ny = manifold.ny = pair.ny;
  hit.pointX = dynamicAt(pair.a).x + point.x;
  hit.pointY = dynamicAt(pair.a).y + point.y;
  manifold.gap = point.firstGap < 0 ? -2 * TOLERANCE : 0;
  const verdict = filterVerdict(pair.a, piece, manifold, true);
  if (verdict == Verdict.passes) pair.found = 0;
  dynamicAt(pair.a).mustStayAwake = true;
  hit.needsAsking = verdict == Verdict.unknown;
  return !askFilter(pair.a, hit);
}

function filterPairsOf(slot: i32, piece: Piece): bool {
  for (let index = 1; index <= pairs.used; index++) {
    const pair = pairAt(index);
    if (!pair.a || pair.found != pairs.step || (pair.a != slot && pair.b != slot)) continue;
    if (isFiltered(pair.a, pair.b) && !filterPair(pair, piece)) return false;
  }
  return true;
}

function findPairsOfPart(slot: i32, part: i32): bool {
  const box = bodyAt(part);
  const margin = NEAR + seeker.swing + max(min(seeker.motion, WIDEST_MARGIN), seeker.threat);
  const piece = beginScan(
    slot,
    ContactKind.solid,
    widened(box.left, min(seeker.stepX, 0) - margin),
    widened(box.top, min(seeker.stepY, 0) - margin),
    widened(box.right, max(seeker.stepX, 0) + margin),
    widened(box.bottom, max(seeker.stepY, 0) + margin),
  );
  const hull = loadPlacedHull(myHull, part, seeker.x, seeker.y);
  hasFiltered = false;
  let pieces = 0;
  for (let i = 0; i < nearby.length; i++)
    if (has(nearby.at(i), Is.dynamic) && meetTurned(slot, part, hull, nearby.at(i))) pieces++;
  leaveOutOfScan(Is.dynamic);
  for (; nextPiece(piece); pieces++) meetUpright(slot, part, hull, piece);
  if (piece.skipped) seeker.nearSensors = true;
  if (pieces) checkPairs(hull, pieces > 1);
  return !hasFiltered || filterPairsOf(slot, piece);
}

/** Returns false if a script must first answer the `pendingFilter`. Then call it again. */
export function findPairsOf(slot: i32): bool {
  seeker = begun(slot);
  if (has(slot, Is.trigger)) return true;
  for (let part = slot; part; part = nextPart(slot, part))
    if (has(part, Is.tangible) && !findPairsOfPart(slot, part)) return false;
  return true;
}
