// A convex shape in world coordinates, ready for the narrow phase. Boxes, circles and capsules are all boxes with a
// corner radius. A polygon also has its corners, and the normals of its slanted edges; its box stands in for the
// others.

import { MAX_CORNERS, PIXEL } from "../../../abi/generated/kernel";
import { Box } from "../../base/math/box";
import { clamp, WORLD_EDGE } from "../../base/math/fixed";
import { dot, normalise, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt } from "../../core/objects";
import { bodyAt, Is } from "../bodies/body";
import { boundsOfCorners, Form, greatestHeight, outlineOf, scratchBox } from "../bodies/outline";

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

/** `mine` is the shape that is moving or querying, and `theirs` is the one that it is being tested against. */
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
  if (body.flags & (Is.circle | Is.capsule | Is.polygon)) addOutline(shape, slot);
}
