// A convex shape in world coordinates, ready for the narrow phase. Boxes, circles and capsules are all boxes with a
// corner radius. A polygon also has its corners, and the normals of its slanted edges; its box stands in for the
// others.

import { MAX_CORNERS, PIXEL } from "../../../abi/generated/kernel";
import { Box } from "../../base/math/box";
import { clamp, WORLD_EDGE } from "../../base/math/fixed";
import { rotate, rotationOf } from "../../base/math/rotation";
import { dot, normalise, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt } from "../../core/objects";
import { bodyAt, Is } from "../bodies/body";
import { dynamicAt } from "../bodies/dynamic-body";
import { boundsOfCorners, Form, greatestHeight, outlineOf, scratchBox } from "../bodies/outline";
import { angleOf, pose, poseOf } from "../bodies/pose";
import { Hull, loadHull, loadPlacedHull, scratchHull } from "./hull";

/** No box reaches further than this, which leaves room for the longest step before a word overflows. */
export const FAR_EDGE = WORLD_EDGE + 2000 * PIXEL;

@unmanaged
export class Shape extends Box {
  radius: i32;
  corners: i32;
  slants: i32;

  /** From the box's top left. */
  @inline x(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 3), offsetof<Shape>());
  }

  @inline y(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 3), offsetof<Shape>() + 4);
  }

  /** Outward. */
  @inline normalX(index: i32): i32 {
    return this.x(MAX_CORNERS + index);
  }

  @inline normalY(index: i32): i32 {
    return this.y(MAX_CORNERS + index);
  }

  @inline put(index: i32, x: i32, y: i32): void {
    store<i32>(changetype<usize>(this) + (index << 3), x, offsetof<Shape>());
    store<i32>(changetype<usize>(this) + (index << 3), y, offsetof<Shape>() + 4);
  }

  @inline setBox(left: i32, top: i32, right: i32, bottom: i32): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.radius = 0;
    this.corners = 0;
    this.slants = 0;
  }

  @inline shift(dx: i32, dy: i32): void {
    this.left += dx;
    this.top += dy;
    this.right += dx;
    this.bottom += dy;
  }

  /** Makes it a polygon. `corners` are (x, y) pairs of words in clockwise order, and may be this shape's own. */
  setPolygon(x: i32, y: i32, corners: usize, count: i32): void {
    const bounds = boundsOfCorners(corners, count, this);
    const left = bounds.left;
    const top = bounds.top;
    this.setBox(x + left, y + top, x + bounds.right, y + bounds.bottom);
    this.corners = count;
    for (let i = 0; i < count; i++)
      this.put(i, load<i32>(corners + (i << 3)) - left, load<i32>(corners + (i << 3), 4) - top);
    for (let i = 0, last = count - 1; i < count; last = i++) {
      const edgeX = this.x(i) - this.x(last);
      const edgeY = this.y(i) - this.y(last);
      if (!edgeX || !edgeY) continue;
      const normal = normalise(edgeY, -edgeX);
      this.put(MAX_CORNERS + this.slants++, xOf(normal), yOf(normal));
    }
  }

  /** Makes it one segment of a heightfield. */
  setRamp(left: i32, right: i32, bottom: i32, leftHeight: i32, rightHeight: i32): void {
    this.put(0, 0, -leftHeight);
    this.put(1, right - left, -rightHeight);
    this.put(2, right - left, 0);
    this.put(3, 0, 0);
    this.setPolygon(left, bottom, changetype<usize>(this) + offsetof<Shape>(), 4);
  }

  /** Its furthest point in a direction, not counting the radius. */
  support(nx: i32, ny: i32): Vector {
    let x = nx > 0 ? this.right - this.left - this.radius : this.radius;
    let y = ny > 0 ? this.bottom - this.top - this.radius : this.radius;
    let best = i64.MIN_VALUE;
    for (let i = 0; i < this.corners; i++) {
      const reach = i64(this.x(i)) * nx + i64(this.y(i)) * ny;
      if (reach <= best) continue;
      best = reach;
      x = this.x(i);
      y = this.y(i);
    }
    return vector(this.left + x, this.top + y);
  }
}

/**
 * Records to pass as `out`, since the kernel has no stack to put them on: `mine` for the shape that is moving or
 * querying, and `theirs` for the one that it is tested against. A scan uses `theirs` for its pieces.
 */
export let mine = changetype<Shape>(0);
export let theirs = changetype<Shape>(0);

function reserveShape(): Shape {
  return reserveRecord<Shape>(MAX_CORNERS * 16);
}

export function layoutShapes(): void {
  mine = reserveShape();
  theirs = reserveShape();
}

/** The distance between two shapes along a direction from `b` to `a`. */
export function distanceAlong(a: Shape, b: Shape, nx: i32, ny: i32): i32 {
  const onA = a.support(-nx, -ny);
  const onB = b.support(nx, ny);
  return dot(xOf(onA) - xOf(onB), yOf(onA) - yOf(onB), nx, ny) - a.radius - b.radius;
}

function farSide(start: i32, size: i32): i32 {
  return i32(clamp<i64>(i64(start) + clamp(size, 0, WORLD_EDGE), -FAR_EDGE, FAR_EDGE));
}

/** The bounding box of an object's shape, at the position in its row, which a script may just have changed. */
export function boundsOfObject(slot: i32, out: Box): Box {
  const entity = entityAt(slot);
  const flags = bodyAt(slot).flags;
  let x = entity.x;
  let y = entity.y;
  let w = entity.w;
  let h = entity.h;
  if (flags & Is.circle) {
    const size = min(w, h);
    x += (w - size) >> 1;
    y += (h - size) >> 1;
    w = h = size;
  } else if (flags & (Is.polygon | Is.heights)) {
    const outline = outlineOf(entity.shape);
    if (outline.form == Form.polygon) {
      const corners = boundsOfCorners(outline.numbers, outline.count, out);
      x += corners.left;
      y += corners.top;
      w = corners.right - corners.left;
      h = corners.bottom - corners.top;
    } else if (!(flags & Is.tangible) || y + h != bodyAt(slot).bottom) {
      y += h;
      h = greatestHeight(outline);
      y -= h;
    } else {
      // It has not moved up or down, which spares reading every height.
      y = bodyAt(slot).top;
      h = bodyAt(slot).bottom - y;
    }
  }
  out.left = clamp(x, -FAR_EDGE, FAR_EDGE);
  out.top = clamp(y, -FAR_EDGE, FAR_EDGE);
  out.right = farSide(out.left, w);
  out.bottom = farSide(out.top, h);
  return out;
}

/** Gives a shape, whose box is set, the outline of an object. */
export function addOutline(shape: Shape, slot: i32): void {
  const flags = bodyAt(slot).flags;
  if (flags & (Is.circle | Is.capsule)) shape.radius = min(shape.right - shape.left, shape.bottom - shape.top) >> 1;
  if (!(flags & Is.polygon)) return;
  const outline = outlineOf(entityAt(slot).shape);
  if (outline.form != Form.polygon) return;
  const corners = boundsOfCorners(outline.numbers, outline.count, scratchBox);
  shape.setPolygon(shape.left - corners.left, shape.top - corners.top, outline.numbers, outline.count);
}

export function loadShape(shape: Shape, slot: i32): void {
  const body = bodyAt(slot);
  shape.setBox(body.left, body.top, body.right, body.bottom);
  if (!(body.flags & (Is.circle | Is.capsule | Is.polygon | Is.dynamic))) return;
  if (body.flags & Is.dynamic)
    setToHull(shape, loadPlacedHull(scratchHull, slot, body.left, body.top), body.left, body.top);
  else addOutline(shape, slot);
}

/** A side of a box, moved, but kept within the range of positions. */
export function widened(side: i32, by: i64): i32 {
  return i32(clamp<i64>(by + side, -FAR_EDGE, FAR_EDGE));
}

/** Gives each end of a slanted capsule half of a polygon's corners, which lie within 2.5% of its radius of the curve. */
function putCapsuleCorners(shape: Shape, hull: Hull): void {
  const half = MAX_CORNERS >> 1;
  for (let i = 0; i < MAX_CORNERS; i++) {
    const end = i32(i < half);
    const out = rotate(
      hull.normalX(1 - end),
      hull.normalY(1 - end),
      rotationOf((i % half) * (i32.MAX_VALUE / (half - 1))),
    );
    shape.put(i, hull.x(end) + times(hull.radius, xOf(out)), hull.y(end) + times(hull.radius, yOf(out)));
  }
}

/** Makes a shape of a hull that is measured from (x, y). */
function setToHull(shape: Shape, hull: Hull, x: i32, y: i32): void {
  const isUpright = !hull.normalX(0) || !hull.normalY(0);
  if (isUpright && (hull.isBox || hull.count < 3)) {
    const box = hull.bounds(shape);
    shape.setBox(x + box.left, y + box.top, x + box.right, y + box.bottom);
    shape.radius = hull.radius;
    return;
  }
  if (hull.radius) putCapsuleCorners(shape, hull);
  else for (let i = 0; i < hull.count; i++) shape.put(i, hull.x(i), hull.y(i));
  shape.setPolygon(x, y, changetype<usize>(shape) + offsetof<Shape>(), hull.radius ? MAX_CORNERS : hull.count);
}

/** The shape of a dynamic body, or of a part of one, as its row has it. */
export function loadTurnedFromRow(shape: Shape, slot: i32): void {
  poseOf(slot, bodyAt(slot).root, pose);
  setToHull(shape, loadHull(scratchHull, slot, 0, 0, pose.rotation), widened(pose.x, 0), widened(pose.y, 0));
}

/** Gives a dynamic body, or a part of one, the box and the pose that the rows say. */
export function fitTurnedBody(slot: i32): void {
  const body = bodyAt(slot);
  const turned = dynamicAt(slot);
  poseOf(slot, body.root, pose);
  const box = loadHull(scratchHull, slot, 0, 0, pose.rotation).bounds(body);
  turned.offsetX = -box.left;
  turned.offsetY = -box.top;
  turned.cos = pose.cos;
  turned.sin = pose.sin;
  body.left = widened(pose.x, box.left);
  body.top = widened(pose.y, box.top);
  body.right = widened(pose.x, box.right);
  body.bottom = widened(pose.y, box.bottom);
  turned.cornerX = entityAt(slot).x - body.left;
  turned.cornerY = entityAt(slot).y - body.top;
  if (entityAt(slot).rotation == turned.shownRotation) return;
  const angle = angleOf(slot);
  turned.angle = xOf(angle);
  turned.turns = yOf(angle);
  turned.shownRotation = entityAt(slot).rotation;
}

/** A wall may be as long as the world. This keeps the distance between any two corners within a word. */
function fromOrigin(place: i32, origin: i32): i32 {
  return i32(clamp<i64>(i64(place) - origin, -1 << 29, 1 << 29));
}

/** Makes a hull of a shape, measured from (x, y). */
export function hullOfShape(hull: Hull, shape: Shape, x: i32, y: i32): Hull {
  const left = fromOrigin(shape.left, x);
  const top = fromOrigin(shape.top, y);
  const right = fromOrigin(shape.right, x);
  const bottom = fromOrigin(shape.bottom, y);
  const radius = shape.radius;
  if (shape.corners) {
    hull.beginPolygon();
    for (let i = 0; i < shape.corners; i++) hull.addCorner(shape.left - x + shape.x(i), shape.top - y + shape.y(i));
    hull.closePolygon();
  } else if (radius) {
    // An odd size leaves one unit over, which must not make a circle into a capsule.
    hull.setRounded(
      left + radius,
      top + radius,
      left + radius + ((right - left - 2 * radius) & ~1),
      top + radius + ((bottom - top - 2 * radius) & ~1),
      radius,
    );
  } else hull.setUprightBox(left, top, right, bottom);
  return hull;
}
