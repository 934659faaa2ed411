// A convex shape at any angle: corners in clockwise order, the outward normal of the edge that starts at each, and a
// radius round them all. A circle has one corner and a capsule two. Positions are from an origin that the caller
// chooses near by, so that they keep their digits anywhere in the world.

import { MAX_CORNERS, MAX_DYNAMIC_SIZE, NORMAL, PIXEL } from "../../../abi/generated/kernel";
import { Box } from "../../base/math/box";
import { clamp } from "../../base/math/fixed";
import { rotate } from "../../base/math/rotation";
import { dot, normalise, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt } from "../../core/objects";
import { bodyAt, Is } from "../bodies/body";
import { dynamicAt } from "../bodies/dynamic-body";
import { Form, outlineOf } from "../bodies/outline";

const LARGEST = MAX_DYNAMIC_SIZE * PIXEL;

@unmanaged
export class Hull {
  count: i32;
  radius: i32;
  /** Its four corners are those of a rectangle. */
  isBox: i32;

  @inline private word(index: i32, at: usize): usize {
    return changetype<usize>(this) + (index << 4) + offsetof<Hull>() + at;
  }

  @inline x(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 4), offsetof<Hull>());
  }

  @inline y(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 4), offsetof<Hull>() + 4);
  }

  @inline normalX(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 4), offsetof<Hull>() + 8);
  }

  @inline normalY(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 4), offsetof<Hull>() + 12);
  }

  @inline put(index: i32, x: i32, y: i32, nx: i32, ny: i32): void {
    store<i32>(this.word(index, 0), x);
    store<i32>(this.word(index, 4), y);
    store<i32>(this.word(index, 8), nx);
    store<i32>(this.word(index, 12), ny);
  }

  @inline after(index: i32): i32 {
    return index + 1 < this.count ? index + 1 : 0;
  }

  shift(dx: i32, dy: i32): void {
    for (let i = 0; i < this.count; i++) {
      store<i32>(this.word(i, 0), this.x(i) + dx);
      store<i32>(this.word(i, 4), this.y(i) + dy);
    }
  }

  turnAbout(x: i32, y: i32, rotation: Vector): void {
    for (let i = 0; i < this.count; i++) {
      const arm = rotate(this.x(i) - x, this.y(i) - y, rotation);
      const normal = rotate(this.normalX(i), this.normalY(i), rotation);
      this.put(i, x + xOf(arm), y + yOf(arm), xOf(normal), yOf(normal));
    }
  }

  /** A circle, or a capsule whose ends have their centres at these points. */
  setRounded(x: i32, y: i32, endX: i32, endY: i32, radius: i32): void {
    const normal = normalise(endY - y, x - endX);
    this.count = x == endX && y == endY ? 1 : 2;
    this.radius = radius;
    this.isBox = 0;
    this.put(0, x, y, xOf(normal), yOf(normal));
    this.put(1, endX, endY, -xOf(normal), -yOf(normal));
  }

  setBox(x: i32, y: i32, halfWidth: i32, halfHeight: i32, cos: i32, sin: i32): void {
    const acrossX = times(halfWidth, cos);
    const acrossY = times(halfWidth, sin);
    const downX = -times(halfHeight, sin);
    const downY = times(halfHeight, cos);
    this.count = 4;
    this.radius = 0;
    this.isBox = 1;
    this.put(0, x - acrossX - downX, y - acrossY - downY, sin, -cos);
    this.put(1, x + acrossX - downX, y + acrossY - downY, cos, sin);
    this.put(2, x + acrossX + downX, y + acrossY + downY, -sin, cos);
    this.put(3, x - acrossX + downX, y - acrossY + downY, -cos, -sin);
  }

  setUprightBox(left: i32, top: i32, right: i32, bottom: i32): void {
    this.count = 4;
    this.radius = 0;
    this.isBox = 1;
    this.put(0, left, top, 0, -NORMAL);
    this.put(1, right, top, NORMAL, 0);
    this.put(2, right, bottom, 0, NORMAL);
    this.put(3, left, bottom, -NORMAL, 0);
  }

  /** Call this, then `addCorner` for each corner, then `closePolygon`. */
  beginPolygon(): void {
    this.count = this.radius = this.isBox = 0;
  }

  /** A corner that repeats the last is left out: a segment of a heightfield may end in a point. */
  addCorner(x: i32, y: i32): void {
    const last = this.count - 1;
    if (last < 0 || x != this.x(last) || y != this.y(last)) this.put(this.count++, x, y, 0, 0);
  }

  closePolygon(): void {
    const last = this.count - 1;
    if (last > 0 && this.x(last) == this.x(0) && this.y(last) == this.y(0)) this.count = last;
    for (let i = 0; i < this.count; i++) {
      const next = this.after(i);
      const normal = normalise(this.y(next) - this.y(i), this.x(i) - this.x(next));
      this.put(i, this.x(i), this.y(i), xOf(normal), yOf(normal));
    }
  }

  bounds(out: Box): Box {
    let left = this.x(0);
    let top = this.y(0);
    let right = left;
    let bottom = top;
    for (let i = 1; i < this.count; i++) {
      left = min(left, this.x(i));
      right = max(right, this.x(i));
      top = min(top, this.y(i));
      bottom = max(bottom, this.y(i));
    }
    out.left = left - this.radius;
    out.top = top - this.radius;
    out.right = right + this.radius;
    out.bottom = bottom + this.radius;
    return out;
  }

  /** The mean of its corners, which is well inside it. */
  middle(): Vector {
    let x = 0;
    let y = 0;
    for (let i = 1; i < this.count; i++) {
      x += this.x(i) - this.x(0);
      y += this.y(i) - this.y(0);
    }
    return vector(this.x(0) + x / this.count, this.y(0) + y / this.count);
  }

  /** The distance from `middle` to its nearest edge. */
  innerRadius(): i32 {
    if (this.count < 3) return this.radius;
    const middle = this.middle();
    let least = i32.MAX_VALUE;
    for (let i = 0; i < this.count; i++)
      least = min(least, dot(this.x(i) - xOf(middle), this.y(i) - yOf(middle), this.normalX(i), this.normalY(i)));
    return max(least, 0);
  }
}

/** Records to pass as `out`, for the two shapes that the solver is testing. */
export let myHull = changetype<Hull>(0);
export let theirHull = changetype<Hull>(0);
/** For a caller that reads it at once. */
export let scratchHull = changetype<Hull>(0);

export function layoutHulls(): void {
  myHull = reserveRecord<Hull>(MAX_CORNERS << 4);
  theirHull = reserveRecord<Hull>(MAX_CORNERS << 4);
  scratchHull = reserveRecord<Hull>(MAX_CORNERS << 4);
}

function loadPolygon(hull: Hull, slot: i32, x: i32, y: i32, rotation: Vector): bool {
  const entity = entityAt(slot);
  const outline = outlineOf(entity.shape, false);
  if (outline.form != Form.polygon) return false;
  hull.beginPolygon();
  for (let i = 0; i < outline.count; i++) {
    const cornerX = clamp(outline.x(i) - (entity.w >> 1), -LARGEST, LARGEST);
    const corner = rotate(cornerX, clamp(outline.y(i) - (entity.h >> 1), -LARGEST, LARGEST), rotation);
    hull.addCorner(x + xOf(corner), y + yOf(corner));
  }
  hull.closePolygon();
  return true;
}

/** Loads the shape of a dynamic body or of a part of one, with the middle of its box at (x, y). */
export function loadHull(hull: Hull, slot: i32, x: i32, y: i32, rotation: Vector): Hull {
  const flags = bodyAt(slot).flags;
  if (flags & Is.polygon && loadPolygon(hull, slot, x, y, rotation)) return hull;
  const halfWidth = clamp(entityAt(slot).w, 0, LARGEST) >> 1;
  const halfHeight = clamp(entityAt(slot).h, 0, LARGEST) >> 1;
  if (flags & (Is.circle | Is.capsule)) {
    const radius = min(halfWidth, halfHeight);
    const end = flags & Is.circle ? 0 : rotate(halfWidth - radius, halfHeight - radius, rotation);
    hull.setRounded(x - xOf(end), y - yOf(end), x + xOf(end), y + yOf(end), radius);
  } else hull.setBox(x, y, halfWidth, halfHeight, xOf(rotation), yOf(rotation));
  return hull;
}

/** Loads it where its `Body` is. */
export function loadPlacedHull(hull: Hull, slot: i32, originX: i32, originY: i32): Hull {
  const body = bodyAt(slot);
  const placed = dynamicAt(slot);
  const x = body.left + placed.offsetX - originX;
  return loadHull(hull, slot, x, body.top + placed.offsetY - originY, placed.rotation);
}
