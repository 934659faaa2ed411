// The narrow phase for bodies that turn. The separating axis test picks a reference face, and the other hull's nearest
// edge is clipped to that face's width, which gives up to two points: a box needs both to lie flat.

import { NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { dot, fraction, normalise, project, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { Hull } from "./hull";

/** A face of `b` is kept unless one of `a` is better by this, so that rounding cannot swap them from step to step. */
const PREFERENCE = PIXEL >> 5;
/** Two points that are nearer than this count as one. */
const SAME_POINT = PIXEL >> 4;
export const NO_FACE = -1;

@unmanaged
export class HullManifold {
  /** The hulls are at least this far apart along the normal, which leads from `b` to `a`. */
  gap: i32;
  nx: i32;
  ny: i32;
  /** The face of `b` whose normal that is, or `NO_FACE`. */
  face: i32;
  /** The points lie on `b`, in the order of the tangent (-ny, nx). If there is only one, it is given twice. */
  count: i32;
  firstX: i32;
  firstY: i32;
  firstGap: i32;
  lastX: i32;
  lastY: i32;
  lastGap: i32;

  @inline setPoint(isLast: bool, x: i32, y: i32, gap: i32): void {
    if (isLast) {
      this.lastX = x;
      this.lastY = y;
      this.lastGap = gap;
    } else {
      this.firstX = x;
      this.firstY = y;
      this.firstGap = gap;
    }
  }
}

/** A record to pass as `out`. */
export let hullManifold = changetype<HullManifold>(0);

export function layoutHullManifold(): void {
  hullManifold = reserveRecord<HullManifold>();
}

/** How far a rectangle's corners lie in front of a face, from the corner and the two sides that meet at it. */
function boxSeparation(hull: Hull, other: Hull): Vector {
  let best = i32.MIN_VALUE;
  let face = 0;
  for (let i = 0; i < 2; i++) {
    const nx = hull.normalX(i);
    const ny = hull.normalY(i);
    const corner = dot(other.x(0) - hull.x(i), other.y(0) - hull.y(i), nx, ny);
    const across = dot(other.x(1) - other.x(0), other.y(1) - other.y(0), nx, ny);
    const down = dot(other.x(3) - other.x(0), other.y(3) - other.y(0), nx, ny);
    const depth = dot(hull.x(i) - hull.x(i + 2), hull.y(i) - hull.y(i + 2), nx, ny);
    const front = corner + min(across, 0) + min(down, 0);
    const back = -depth - corner - max(across, 0) - max(down, 0);
    if (max(front, back) <= best) continue;
    best = max(front, back);
    face = front >= back ? i : i + 2;
  }
  return vector(best, face);
}

/** How far all of `other` lies in front of a face of `hull`. It gives up once that is known to be `floor` or less. */
function faceSeparation(hull: Hull, face: i32, other: Hull, floor: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let k = 0; k < other.count && least > floor; k++)
    least = min(
      least,
      dot(other.x(k) - hull.x(face), other.y(k) - hull.y(face), hull.normalX(face), hull.normalY(face)),
    );
  return least;
}

/** The greatest distance by which all of `other` lies in front of a face of `hull`, and that face. Radii do not count. */
function separation(hull: Hull, other: Hull): Vector {
  if (hull.isBox & other.isBox) return boxSeparation(hull, other);
  let best = i32.MIN_VALUE >> 1;
  let face = 0;
  for (let i = 0; i < hull.count && hull.count > 1; i++) {
    const least = inline.always(faceSeparation(hull, i, other, best));
    if (least <= best) continue;
    best = least;
    face = i;
  }
  return vector(best, face);
}

function meetAtCorners(a: Hull, cornerA: i32, b: Hull, cornerB: i32, out: HullManifold): void {
  const dx = a.x(cornerA) - b.x(cornerB);
  const dy = a.y(cornerA) - b.y(cornerB);
  const normal = normalise(dx, dy);
  out.gap = project(dx, dy, normal) - a.radius - b.radius;
  out.nx = xOf(normal);
  out.ny = yOf(normal);
  out.face = NO_FACE;
  out.count = 1;
  const x = b.x(cornerB) + times(b.radius, out.nx);
  const y = b.y(cornerB) + times(b.radius, out.ny);
  out.setPoint(false, x, y, out.gap);
  out.setPoint(true, x, y, out.gap);
}

/** Whether the edge from one corner of a hull to another leads away from a point. */
function leadsAway(hull: Hull, from: i32, to: i32, x: i32, y: i32): bool {
  return i64(hull.x(to) - hull.x(from)) * (x - hull.x(from)) + i64(hull.y(to) - hull.y(from)) * (y - hull.y(from)) <= 0;
}

/** If two edges are nearest to each other at an end of each, that is the contact. */
function tryCorners(a: Hull, edgeA: i32, b: Hull, edgeB: i32, out: HullManifold): bool {
  for (let ends = 0; ends < 4; ends++) {
    const cornerA = ends & 1 ? a.after(edgeA) : edgeA;
    const cornerB = ends & 2 ? b.after(edgeB) : edgeB;
    if (!leadsAway(a, cornerA, ends & 1 ? edgeA : a.after(edgeA), b.x(cornerB), b.y(cornerB))) continue;
    if (!leadsAway(b, cornerB, ends & 2 ? edgeB : b.after(edgeB), a.x(cornerA), a.y(cornerA))) continue;
    meetAtCorners(a, cornerA, b, cornerB, out);
    return true;
  }
  return false;
}

/** The edge that most nearly faces against a normal. */
function incidentEdge(hull: Hull, nx: i32, ny: i32): i32 {
  let least = i32.MAX_VALUE;
  let edge = 0;
  for (let i = 0; i < hull.count; i++) {
    const along = (hull.normalX(i) >> 15) * (nx >> 15) + (hull.normalY(i) >> 15) * (ny >> 15);
    if (along >= least) continue;
    least = along;
    edge = i;
  }
  return edge;
}

/** In the frame of the reference face: `u` runs along it from its first corner, and `v` is the height above it. */
function clip(reference: Hull, face: i32, incident: Hull, edge: i32, isOfA: bool, out: HullManifold): void {
  const nx = reference.normalX(face);
  const ny = reference.normalY(face);
  const x = reference.x(face);
  const y = reference.y(face);
  const length = dot(reference.x(reference.after(face)) - x, reference.y(reference.after(face)) - y, -ny, nx);
  const start = incident.after(edge);
  const startU = dot(incident.x(start) - x, incident.y(start) - y, -ny, nx);
  const startV = dot(incident.x(start) - x, incident.y(start) - y, nx, ny);
  const endU = dot(incident.x(edge) - x, incident.y(edge) - y, -ny, nx);
  const endV = dot(incident.x(edge) - x, incident.y(edge) - y, nx, ny);
  if (endU < 0 || startU > length) return;
  let lowU = max(startU, 0);
  let highU = min(endU, length);
  let lowV = startU < 0 ? startV + times(endV - startV, fraction(-startU, endU - startU)) : startV;
  let highV = endU > length ? endV + times(startV - endV, fraction(endU - length, endU - startU)) : endV;
  out.count = highU - lowU < SAME_POINT ? 1 : 2;
  if (out.count == 1) {
    lowU = highU = lowV < highV ? lowU : highU;
    lowV = highV = min(lowV, highV);
  }
  const radii = reference.radius + incident.radius;
  const lowOnB = isOfA ? lowV - incident.radius : reference.radius;
  const highOnB = isOfA ? highV - incident.radius : reference.radius;
  out.setPoint(isOfA, x + dot(lowOnB, lowU, nx, -ny), y + dot(lowOnB, lowU, ny, nx), lowV - radii);
  out.setPoint(!isOfA, x + dot(highOnB, highU, nx, -ny), y + dot(highOnB, highU, ny, nx), highV - radii);
}

/** Finds no points for hulls that are further apart than `near`, or that meet only corner to sharp corner. */
function collideHulls(a: Hull, b: Hull, near: i32, out: HullManifold): void {
  if (a.count == 1 && b.count == 1) {
    meetAtCorners(a, 0, b, 0, out);
    return;
  }
  const radii = a.radius + b.radius;
  const ofB = separation(b, a);
  const ofA = xOf(ofB) - radii > near ? ofB : separation(a, b);
  const isOfA = xOf(ofA) > xOf(ofB) + PREFERENCE;
  const reference = isOfA ? a : b;
  const incident = isOfA ? b : a;
  const apart = xOf(isOfA ? ofA : ofB);
  const face = yOf(isOfA ? ofA : ofB);
  const nx = reference.normalX(face);
  const ny = reference.normalY(face);
  out.gap = apart - radii;
  out.nx = isOfA ? -nx : nx;
  out.ny = isOfA ? -ny : ny;
  out.face = isOfA ? NO_FACE : face;
  out.count = 0;
  if (out.gap > near) return;
  const edge = incidentEdge(incident, nx, ny);
  const mayMeetAtCorners = radii != 0 && (apart > 0 || max(a.count, b.count) < 3);
  if (mayMeetAtCorners && tryCorners(a, isOfA ? face : edge, b, isOfA ? edge : face, out)) return;
  clip(reference, face, incident, edge, isOfA, out);
}

/**
 * Collides `a` with a face of `b`, whichever axis would part them soonest. `faces` has a bit for each face to choose from,
 * and the one that `a` is least far behind is taken. Returns false if the middle of `a` is behind them all.
 */
export function collideWithFace(a: Hull, b: Hull, faces: i32, out: HullManifold): bool {
  out.face = NO_FACE;
  out.gap = i32.MIN_VALUE;
  const middle = a.middle();
  for (let i = 0; i < b.count && b.count > 2; i++) {
    if (!(faces & (1 << i))) continue;
    if (dot(xOf(middle) - b.x(i), yOf(middle) - b.y(i), b.normalX(i), b.normalY(i)) < 0) continue;
    const gap = faceSeparation(b, i, a, i32.MIN_VALUE) - a.radius;
    if (gap < out.gap) continue;
    out.gap = gap;
    out.face = i;
  }
  if (out.face == NO_FACE) return false;
  out.nx = b.normalX(out.face);
  out.ny = b.normalY(out.face);
  out.count = 0;
  clip(b, out.face, a, incidentEdge(a, out.nx, out.ny), false, out);
  return true;
}

const MAX_ADVANCES = 8;

/**
 * Collides the hulls where `a`, moving by (dx, dy), first comes within `near` of `b`. Returns the fraction of the move
 * that it had made by then, or -1 if it passes by. Taking the normal from that moment, and not from the start of the
 * step, keeps a fast body from being deflected by a corner that it would have missed.
 */
export function collideMoving(a: Hull, b: Hull, dx: i32, dy: i32, near: i32, out: HullManifold): i32 {
  let time = 0;
  let found = false;
  for (let i = 0; i < MAX_ADVANCES; i++) {
    collideHulls(a, b, near, out);
    found = out.count != 0 && out.gap <= near;
    const closing = -dot(dx, dy, out.nx, out.ny);
    const advance = max(out.gap, 0) + PREFERENCE;
    if (found || time == NORMAL || closing <= PREFERENCE || out.gap - near >= times(closing, NORMAL - time)) break;
    const later = time + min(fraction(advance, closing), NORMAL - time);
    a.shift(times(dx, later) - times(dx, time), times(dy, later) - times(dy, time));
    time = later;
  }
  if (time) a.shift(-times(dx, time), -times(dy, time));
  return found ? time : -1;
}
