// A scan iterates over everything solid or sensing within a box, one convex piece at a time: bodies and their parts,
// the segments of heightfields, the scene's walls and the map's tiles. Call a `begin...` function, then `nextPiece`
// until it returns false; it fills in the record for each piece. Only one scan can be in progress at a time.

import { isSizing, reserveRecord } from "../../base/memory";
import { entityAt, isEnabled, watchedObjects } from "../../core/objects";
import { mapSlot, tileOf } from "../../map/cells";
import { bodyAt, has, Is, nextPart } from "../bodies/body";
import { Form, Outline, outlineOf, scratchBox } from "../bodies/outline";
import { TOLERANCE, world } from "../bodies/world";
import { nearby, queryBox } from "./broad-phase";
import { ContactKind, contactKindOf, passesThrough } from "./filter";
import { Piece } from "./piece";
import { beginTiles, nextTile } from "./scan-tiles";
import { addOutline, boundsOfObject, loadShape, loadTurnedFromRow, Shape, theirs } from "./shape";

const enum Source {
  bodies,
  segments,
  walls,
  tiles,
  done,
}

/** How far a wall extends beyond the scanned box, so that nothing can get behind it. */
const WALL_DEPTH = 1 << 22;

/** The one scan in progress. The `begin...` functions return this record, and `nextPiece` updates it. */
let current = changetype<Piece>(0);
let source = Source.done;
/**
 * The body that the scan is for. It is 0 for a script's query, which filters by `queryMask` and takes positions from
 * the rows.
 */
let seeker = 0;
let queryMask = 0;
let wanted = 0;
let only = 0;
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;
let index = 0;
let mapKind = ContactKind.none;

let field = changetype<Outline>(0);
let fieldHandle = 0;
let fieldLeft = 0;
let fieldWidth = 0;
let fieldBottom = 0;
let segment = 0;
let lastSegment = 0;

/** Call this after `layoutShapes`. */
export function layoutScan(): void {
  current = reserveRecord<Piece>();
  if (!isSizing()) current.shape = theirs;
}

function begin(slot: i32, kinds: i32, l: i32, t: i32, r: i32, b: i32): void {
  seeker = slot;
  wanted = kinds;
  left = l;
  top = t;
  right = r;
  bottom = b;
  source = Source.bodies;
  index = only = 0;
  current.skipped = current.tile = current.cell = 0;
}

/** The bodies that it will visit are in `nearby`, until it ends. */
export function beginScan(slot: i32, kinds: i32, l: i32, t: i32, r: i32, b: i32): Piece {
  begin(slot, kinds, l, t, r, b);
  queryBox(l, t, r, b, slot, nearby);
  return current;
}

/** Takes the bodies that have any of `flags`, and none of `but`, out of the scan that has just begun. */
export function leaveOutOfScan(flags: i32, but: i32 = 0): void {
  const count = nearby.length;
  nearby.length = 0;
  for (let i = 0; i < count; i++) if (!has(nearby.at(i), flags) || has(nearby.at(i), but)) nearby.push(nearby.at(i));
}

/** Scans only the pieces of `other`. */
export function beginScanOf(other: i32, slot: i32, kinds: i32, l: i32, t: i32, r: i32, b: i32): Piece {
  begin(slot, kinds, l, t, r, b);
  only = other;
  nearby.length = 0;
  for (let part = other; part; part = nextPart(other, part)) if (has(part, Is.tangible)) nearby.push(part);
  return current;
}

/**
 * Scans for a script's query. Objects that scripts have moved since the last step are out of date in the grid, so they
 * are all added.
 */
export function beginQuery(mask: i32, kinds: i32, l: i32, t: i32, r: i32, b: i32): Piece {
  beginScan(0, kinds, l, t, r, b);
  queryMask = mask;
  for (let i = 0; i < watchedObjects.length; i++) {
    const slot = watchedObjects.at(i);
    const body = bodyAt(slot);
    if (!(body.flags & Is.tangible) || (body.left < r && body.right > l && body.top < b && body.bottom > t)) continue;
    const entity = entityAt(slot);
    if (
      !(body.flags & Is.dynamic) &&
      entity.x == body.left &&
      entity.y == body.top &&
      entity.w == body.right - body.left
    ) {
      if (entity.h == body.bottom - body.top) continue;
    }
    nearby.push(slot);
  }
  return current;
}

function contactKindWith(slot: i32): ContactKind {
  if (seeker) return contactKindOf(seeker, slot);
  if (!(entityAt(slot).collisionLayer & queryMask)) return ContactKind.none;
  return has(slot, Is.trigger) ? ContactKind.trigger : ContactKind.solid;
}

function isWanted(piece: Piece, kind: ContactKind): bool {
  piece.kind = kind;
  piece.skipped |= kind & ~wanted;
  return (kind & wanted) != 0;
}

function isWithinScan(shape: Shape): bool {
  return shape.left < right && shape.right > left && shape.top < bottom && shape.bottom > top;
}

function segmentAt(x: i32): i32 {
  return i32(((i64(x) - fieldLeft) * (field.count - 1)) / fieldWidth);
}

function beginSegments(slot: i32, shape: Shape): void {
  fieldHandle = entityAt(slot).shape;
  field = outlineOf(fieldHandle);
  fieldLeft = shape.left;
  fieldWidth = shape.right - shape.left;
  fieldBottom = shape.bottom;
  if (field.form != Form.heights || fieldWidth <= 0) return;
  segment = segmentAt(max(left - TOLERANCE, fieldLeft));
  lastSegment = min(segmentAt(min(right + TOLERANCE, shape.right)), field.count - 2);
  source = Source.segments;
}

function segmentStart(at: i32): i32 {
  return fieldLeft + i32((i64(fieldWidth) * at) / (field.count - 1));
}

function nextSegment(shape: Shape): bool {
  // Another outline may have been looked up since, and moved this one.
  field = outlineOf(fieldHandle);
  while (segment <= lastSegment) {
    const at = segment++;
    if (fieldBottom - max(field.height(at), field.height(at + 1)) >= bottom) continue;
    shape.setRamp(segmentStart(at), segmentStart(at + 1), fieldBottom, field.height(at), field.height(at + 1));
    return true;
  }
  source = Source.bodies;
  return false;
}

function nextBody(piece: Piece): bool {
  const shape = piece.shape;
  while (index < nearby.length) {
    const slot = nearby.at(index++);
    piece.slot = bodyAt(slot).root;
    if (!isWanted(piece, contactKindWith(piece.slot))) continue;
    piece.oneWay = entityAt(piece.slot).oneWay || entityAt(slot).oneWay;
    if (seeker) loadShape(shape, slot);
    else if (has(slot, Is.dynamic)) loadTurnedFromRow(shape, slot);
    else {
      const box = boundsOfObject(slot, scratchBox);
      shape.setBox(box.left, box.top, box.right, box.bottom);
      addOutline(shape, slot);
    }
    if (!isWithinScan(shape)) continue;
    if (!has(slot, Is.heights)) return true;
    beginSegments(slot, shape);
    if (source == Source.segments && nextSegment(piece.shape)) return true;
  }
  source = Source.walls;
  index = 0;
  return false;
}

export function leavesBounds(l: i32, t: i32, r: i32, b: i32): bool {
  return l < world.left || t < world.top || r > world.right || b > world.bottom;
}

/** Loads the right, bottom, left or top wall, large enough for whatever is within a box. */
export function loadWall(shape: Shape, side: i32, l: i32, t: i32, r: i32, b: i32): void {
  shape.setBox(
    side == 0 ? world.right : min(l, world.left) - WALL_DEPTH,
    side == 1 ? world.bottom : min(t, world.top) - WALL_DEPTH,
    side == 2 ? world.left : max(r, world.right) + WALL_DEPTH,
    side == 3 ? world.top : max(b, world.bottom) + WALL_DEPTH,
  );
}

function nextWall(piece: Piece): bool {
  piece.slot = world.bounds;
  piece.oneWay = false;
  const applies = leavesBounds(left, top, right, bottom) && isEnabled(piece.slot) && (!only || only == piece.slot);
  while (applies && index < 4 && isWanted(piece, contactKindWith(piece.slot))) {
    loadWall(piece.shape, index++, left, top, right, bottom);
    if (isWithinScan(piece.shape)) return true;
  }
  piece.slot = mapSlot();
  mapKind = piece.slot && (!only || only == piece.slot) ? contactKindWith(piece.slot) : ContactKind.none;
  source = mapKind ? Source.tiles : Source.done;
  if (mapKind) beginTiles(left, top, right, bottom);
  return false;
}

function nextMapPiece(piece: Piece): bool {
  while (nextTile(piece)) {
    const tile = tileOf(piece.tile);
    let kind = tile.trigger ? ContactKind.trigger : mapKind;
    if (kind == ContactKind.solid && seeker && passesThrough(entityAt(seeker), tile.tag)) kind = ContactKind.passing;
    if (!isWanted(piece, kind)) continue;
    piece.oneWay = tile.oneWay;
    return true;
  }
  source = Source.done;
  return false;
}

export function nextPiece(piece: Piece): bool {
  if (source == Source.segments && nextSegment(piece.shape)) return true;
  if (source == Source.bodies && nextBody(piece)) return true;
  if (source == Source.walls && nextWall(piece)) return true;
  return source == Source.tiles && nextMapPiece(piece);
}
