// The narrow phase, between the shapes `mine` and `theirs`. One measure serves every pairing: the widest gap along any
// axis that could part them. A sweep advances by that gap until none is left, so nothing is ever stepped over.

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { dot, fraction, leadsInto, normalise, times, unitX, unitY } from "../../base/math/vector";
import { GRAZE } from "../bodies/world";
import { distanceAlong, mine, Shape, supportX, supportY, theirs } from "./shape";

const MAX_ADVANCES = 24;

/** Negative if they overlap. */
export let gap = 0;
/** From `theirs` to `mine`. */
export let gapX = 0;
export let gapY = 0;
/** They meet corner to corner, so this may be only a seam in a surface. */
let atCorner = false;
/** The normal is that of one of the slanted edges of `mine`. */
let onMySlant = false;

function consider(distance: i32, nx: i32, ny: i32): bool {
  if (distance + GRAZE < gap || (nx == gapX && ny == gapY)) return false;
  atCorner = distance <= gap + GRAZE;
  if (distance <= gap) return false;
  gap = distance;
  gapX = nx;
  gapY = ny;
  return true;
}

/** From the polygon's nearest corner to the rounded shape. `sign` is 1 if that is `mine`. */
function considerCorners(round: Shape, polygon: Shape, sign: i32): void {
  let nearest = i64.MAX_VALUE;
  let towardsX = 0;
  let towardsY = 0;
  for (let i = 0; i < polygon.corners; i++) {
    const x = polygon.left + polygon.x(i);
    const y = polygon.top + polygon.y(i);
    const dx = clamp(x, round.left + round.radius, round.right - round.radius) - x;
    const dy = clamp(y, round.top + round.radius, round.bottom - round.radius) - y;
    const square = i64(dx) * dx + i64(dy) * dy;
    if (square >= nearest) continue;
    nearest = square;
    towardsX = dx;
    towardsY = dy;
  }
  if (!towardsX || !towardsY) return;
  normalise(towardsX * sign, towardsY * sign);
  const distance = distanceAlong(mine, theirs, unitX, unitY);
  // An edge keeps the contact unless the corner is clearly nearer, so that rounding cannot tilt a slope.
  if (distance <= gap + 1) return;
  consider(distance, unitX, unitY);
  atCorner = true;
  onMySlant = sign < 0;
}

function measurePolygons(a: Shape, b: Shape): void {
  for (let i = 0; i < b.slants; i++)
    consider(distanceAlong(a, b, b.normalX(i), b.normalY(i)), b.normalX(i), b.normalY(i));
  for (let i = 0; i < a.slants; i++)
    if (consider(distanceAlong(a, b, -a.normalX(i), -a.normalY(i)), -a.normalX(i), -a.normalY(i))) onMySlant = true;
  if (a.radius) considerCorners(a, b, 1);
  else if (b.radius) considerCorners(b, a, -1);
}

export function measure(): void {
  const a = mine;
  const b = theirs;
  const toRight = a.left - b.right;
  const toLeft = b.left - a.right;
  const below = a.top - b.bottom;
  const above = b.top - a.bottom;
  const across = max(toRight, toLeft);
  const down = max(below, above);
  const sideX = toRight > toLeft ? NORMAL : -NORMAL;
  const sideY = below > above ? NORMAL : -NORMAL;
  gap = max(across, down);
  gapX = across > down ? sideX : 0;
  gapY = across > down ? 0 : sideY;
  atCorner = u32(across - down + GRAZE) <= u32(2 * GRAZE);
  onMySlant = false;
  const radii = a.radius + b.radius;
  if (a.corners | b.corners) measurePolygons(a, b);
  else if (radii && min(across, down) + radii > 0) {
    gap = normalise(sideX > 0 ? across + radii : -across - radii, sideY > 0 ? down + radii : -down - radii) - radii;
    gapX = unitX;
    gapY = unitY;
    atCorner = true;
  }
}

/** After a sweep that hit: when, as a fraction of the way, and how far `mine` had come, which is where it is left. */
export let sweepTime = 0;
export let sweptX = 0;
export let sweptY = 0;
/** Orders hits. A corner counts as met when it is properly entered, so that a flat face beside it comes first. */
export let sweepRank = 0;

function advanceTo(time: i32, dx: i32, dy: i32): void {
  const x = times(dx, time);
  const y = times(dy, time);
  mine.shift(x - sweptX, y - sweptY);
  sweptX = x;
  sweptY = y;
  measure();
}

/** Whether going on would do more than brush the corner. If so, `mine` is back where it touched. */
function entersCorner(dx: i32, dy: i32): bool {
  let time = sweepTime;
  let enters = false;
  for (let i = 0; i < MAX_ADVANCES && !enters; i++) {
    const closing = -dot(dx, dy, gapX, gapY);
    if (closing <= 0 || gap + GRAZE >= times(closing, NORMAL - time)) break;
    time += fraction(gap + GRAZE, closing);
    advanceTo(time, dx, dy);
    enters = gap <= -GRAZE / 2 && dot(dx, dy, gapX, gapY) < 0;
  }
  sweepRank = time + 1;
  if (!enters) return false;
  const enteredX = gapX;
  const enteredY = gapY;
  const enteredMySlant = onMySlant;
  advanceTo(sweepTime, dx, dy);
  // Of the faces that meet at a sharp corner, the one that would be entered is the one that is hit.
  if (!(mine.radius | theirs.radius)) {
    gapX = enteredX;
    gapY = enteredY;
    onMySlant = enteredMySlant;
  }
  return true;
}

function advanceToHit(dx: i32, dy: i32): bool {
  sweepTime = 0;
  measure();
  for (let i = 0; i < MAX_ADVANCES; i++) {
    const closing = -dot(dx, dy, gapX, gapY);
    if (gap < -GRAZE ? !leadsInto(dx, dy, gapX, gapY) : closing <= 0 || gap >= times(closing, NORMAL - sweepTime))
      return false;
    // On a slant a place cannot be exact, so it is kept on the outside.
    const margin = i32(gapX != 0 && gapY != 0);
    if (gap <= margin * 2) break;
    sweepTime += fraction(gap - margin, closing);
    advanceTo(sweepTime, dx, dy);
  }
  sweepRank = sweepTime;
  return !atCorner || gap < -GRAZE || entersCorner(dx, dy);
}

/** Whether `mine` runs into `theirs`, or deeper into it. Follow a hit with `undoSweep`. */
export function sweep(dx: i32, dy: i32): bool {
  sweptX = sweptY = 0;
  if (advanceToHit(dx, dy)) return true;
  undoSweep();
  return false;
}

export function undoSweep(): void {
  mine.shift(-sweptX, -sweptY);
}

/** What `findPoint` found. */
export let pointX = 0;
export let pointY = 0;
let faceStart = 0;
let faceEnd = 0;

/** Narrows the stretch of a level or upright contact to the side of a shape that faces that way. */
function narrowFace(shape: Shape, nx: i32, ny: i32): void {
  const origin = nx ? shape.top : shape.left;
  const size = nx ? shape.bottom - shape.top : shape.right - shape.left;
  let start = shape.corners ? size : shape.radius;
  let end = size - start;
  const side = nx > 0 ? shape.right - shape.left : ny > 0 ? shape.bottom - shape.top : 0;
  for (let i = 0; i < shape.corners; i++) {
    if ((nx ? shape.x(i) : shape.y(i)) != side) continue;
    start = min(start, nx ? shape.y(i) : shape.x(i));
    end = max(end, nx ? shape.y(i) : shape.x(i));
  }
  faceStart = max(faceStart, origin + start);
  faceEnd = min(faceEnd, origin + end);
}

/** Where the shapes that were just measured touch. */
export function findPoint(): void {
  if (gapX && gapY) {
    const fromTheirs = onMySlant || (theirs.radius > 0 && mine.radius == 0);
    const shape = fromTheirs ? theirs : mine;
    const nx = fromTheirs ? gapX : -gapX;
    const ny = fromTheirs ? gapY : -gapY;
    shape.findSupport(nx, ny);
    pointX = supportX + times(shape.radius, nx);
    pointY = supportY + times(shape.radius, ny);
    return;
  }
  faceStart = i32.MIN_VALUE;
  faceEnd = i32.MAX_VALUE;
  narrowFace(mine, -gapX, -gapY);
  narrowFace(theirs, gapX, gapY);
  const middle = faceStart + ((faceEnd - faceStart) >> 1);
  pointX = gapX ? (gapX > 0 ? theirs.right : theirs.left) : middle;
  pointY = gapY ? (gapY > 0 ? theirs.bottom : theirs.top) : middle;
}
