// Walks everything within a box that a body could meet, as convex pieces loaded into `theirs`: other bodies and their
// parts, the segments of heightfields, the scene's walls and the map's tiles. Scans do not nest.

import { entityAt, isEnabled, watchedObjects } from "../../core/objects";
import { mapSlot, tileOf } from "../../map/cells";
import { bodyAt, has, Is, nextPart } from "../bodies/body";
import { Form, Outline, outlineOf } from "../bodies/outline";
import { GRAZE, world } from "../bodies/world";
import { gather, nearby } from "./broad-phase";
import { Meeting, meetingOf, passesThrough } from "./filter";
import { beginTiles, nextTile, scannedCell, scannedTile } from "./scan-tiles";
import { addOutline, boxBottom, boxLeft, boxRight, boxTop, loadShape, measureObject, theirs } from "./shape";

/** What the piece belongs to: an object, and for the map a tile's number and its cell. */
export let metSlot = 0;
export let metTile = 0;
export let metCell = 0;
export let meeting = Meeting.none;
export let metOneWay = false;
/** The kinds of meeting that were passed over as not wanted. */
export let skipped = 0;

const enum Source {
  bodies,
  segments,
  walls,
  tiles,
  done,
}

/** Beyond what is scanned: a wall is as thick as it needs to be. */
const WALL_DEPTH = 1 << 22;

let source = Source.done;
/** 0 for a script's query, which has `queryMask` instead, and sees objects where their rows say that they are. */
let seeker = 0;
let queryMask = 0;
let wanted = 0;
let only = 0;
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;
let index = 0;
let mapMeeting = Meeting.none;

let field = changetype<Outline>(0);
let fieldLeft = 0;
let fieldWidth = 0;
let fieldBottom = 0;
let segment = 0;
let lastSegment = 0;

function begin(slot: i32, meetings: i32, l: i32, t: i32, r: i32, b: i32): void {
  seeker = slot;
  wanted = meetings;
  left = l;
  top = t;
  right = r;
  bottom = b;
  source = Source.bodies;
  index = only = skipped = metTile = metCell = 0;
}

export function beginScan(slot: i32, meetings: i32, l: i32, t: i32, r: i32, b: i32): void {
  begin(slot, meetings, l, t, r, b);
  gather(l, t, r, b, slot);
}

/** Of one object's pieces only. */
export function beginScanOf(other: i32, slot: i32, meetings: i32, l: i32, t: i32, r: i32, b: i32): void {
  begin(slot, meetings, l, t, r, b);
  only = other;
  nearby.length = 0;
  for (let part = other; part; part = nextPart(other, part)) if (has(part, Is.tangible)) nearby.push(part);
}

/** The objects that scripts have moved since the last step are not where the grid has them. */
export function beginQuery(mask: i32, meetings: i32, l: i32, t: i32, r: i32, b: i32): void {
  beginScan(0, meetings, l, t, r, b);
  queryMask = mask;
  for (let i = 0; i < watchedObjects.length; i++) {
    const slot = watchedObjects.at(i);
    const body = bodyAt(slot);
    if (!(body.flags & Is.tangible) || (body.left < r && body.right > l && body.top < b && body.bottom > t)) continue;
    const entity = entityAt(slot);
    if (entity.x == body.left && entity.y == body.top && entity.w == body.right - body.left) {
      if (entity.h == body.bottom - body.top) continue;
    }
    nearby.push(slot);
  }
}

function meetingWith(slot: i32): Meeting {
  if (seeker) return meetingOf(seeker, slot);
  if (!(entityAt(slot).collisionLayer & queryMask)) return Meeting.none;
  return has(slot, Is.trigger) ? Meeting.trigger : Meeting.solid;
}

function isWanted(kind: Meeting): bool {
  meeting = kind;
  skipped |= kind & ~wanted;
  return (kind & wanted) != 0;
}

function isWithinScan(): bool {
  return theirs.left < right && theirs.right > left && theirs.top < bottom && theirs.bottom > top;
}

function segmentAt(x: i32): i32 {
  return i32(((i64(x) - fieldLeft) * (field.count - 1)) / fieldWidth);
}

function beginSegments(slot: i32): void {
  field = outlineOf(entityAt(slot).shape);
  fieldLeft = theirs.left;
  fieldWidth = theirs.right - theirs.left;
  fieldBottom = theirs.bottom;
  if (field.form != Form.heights || fieldWidth <= 0) return;
  segment = segmentAt(max(left - GRAZE, fieldLeft));
  lastSegment = min(segmentAt(min(right + GRAZE, theirs.right)), field.count - 2);
  source = Source.segments;
}

function segmentStart(at: i32): i32 {
  return fieldLeft + i32((i64(fieldWidth) * at) / (field.count - 1));
}

function nextSegment(): bool {
  while (segment <= lastSegment) {
    const at = segment++;
    if (fieldBottom - max(field.height(at), field.height(at + 1)) >= bottom) continue;
    theirs.setRamp(segmentStart(at), segmentStart(at + 1), fieldBottom, field.height(at), field.height(at + 1));
    return true;
  }
  source = Source.bodies;
  return false;
}

function nextBody(): bool {
  while (index < nearby.length) {
    const slot = nearby.at(index++);
    metSlot = bodyAt(slot).root;
    if (!isWanted(meetingWith(metSlot))) continue;
    metOneWay = entityAt(metSlot).oneWay || entityAt(slot).oneWay;
    if (seeker) loadShape(theirs, slot);
    else {
      measureObject(slot);
      theirs.setBox(boxLeft, boxTop, boxRight, boxBottom);
      addOutline(theirs, slot);
    }
    if (!isWithinScan()) continue;
    if (!has(slot, Is.heights)) return true;
    beginSegments(slot);
    if (source == Source.segments && nextSegment()) return true;
  }
  source = Source.walls;
  index = 0;
  return false;
}

export function leavesBounds(l: i32, t: i32, r: i32, b: i32): bool {
  return l < world.left || t < world.top || r > world.right || b > world.bottom;
}

/** Loads the right, bottom, left or top wall into `theirs`, large enough for whatever is within a box. */
export function loadWall(side: i32, l: i32, t: i32, r: i32, b: i32): void {
  theirs.setBox(
    side == 0 ? world.right : min(l, world.left) - WALL_DEPTH,
    side == 1 ? world.bottom : min(t, world.top) - WALL_DEPTH,
    side == 2 ? world.left : max(r, world.right) + WALL_DEPTH,
    side == 3 ? world.top : max(b, world.bottom) + WALL_DEPTH,
  );
}

function nextWall(): bool {
  metSlot = world.bounds;
  metOneWay = false;
  const applies = leavesBounds(left, top, right, bottom) && isEnabled(metSlot) && (!only || only == metSlot);
  while (applies && index < 4 && isWanted(meetingWith(metSlot))) {
    loadWall(index++, left, top, right, bottom);
    if (isWithinScan()) return true;
  }
  metSlot = mapSlot();
  mapMeeting = metSlot && (!only || only == metSlot) ? meetingWith(metSlot) : Meeting.none;
  source = mapMeeting ? Source.tiles : Source.done;
  if (mapMeeting) beginTiles(left, top, right, bottom);
  return false;
}

function nextMapPiece(): bool {
  while (nextTile()) {
    const tile = tileOf(scannedTile);
    let kind = tile.trigger ? Meeting.trigger : mapMeeting;
    if (kind == Meeting.solid && seeker && passesThrough(entityAt(seeker), tile.tag)) kind = Meeting.passing;
    if (!isWanted(kind)) continue;
    metOneWay = tile.oneWay;
    metTile = scannedTile;
    metCell = scannedCell;
    return true;
  }
  source = Source.done;
  return false;
}

export function nextPiece(): bool {
  if (source == Source.segments && nextSegment()) return true;
  if (source == Source.bodies && nextBody()) return true;
  if (source == Source.walls && nextWall()) return true;
  return source == Source.tiles && nextMapPiece();
}
