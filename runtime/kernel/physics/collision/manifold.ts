// The manifold: what the narrow phase and a sweep find out about two shapes, `a` and `b`. These do not turn, so one
// normal and one contact point are enough. Those that do have hull-manifold.ts.

import { times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { Shape } from "./shape";

@unmanaged
export class Manifold {
  /** The distance between the shapes, or minus the depth of their overlap. */
  gap: i32;
  /** The unit normal, from `b` to `a`. */
  nx: i32;
  ny: i32;
  /** Set by a sweep only: the time of impact as a fraction of the move, and how far `a` had moved by then. */
  time: i32;
  travelX: i32;
  travelY: i32;
  /**
   * Set by a sweep only: of several hits, the lowest rank is first. It equals `time`, except that a corner ranks by
   * when it would be entered properly, so that a flat face next to it wins.
   */
  rank: i32;
  /** The shapes meet corner to corner, so this may be just a seam between two pieces of one surface. */
  atCorner: bool;
  /** The normal belongs to a slanted edge of `a`, not to `b`. */
  onSlantOfA: bool;
}

/** A record to pass as `out`. Pairs of shapes are tested one at a time, so the whole solver needs only this one. */
export let manifold = changetype<Manifold>(0);

export function layoutManifold(): void {
  manifold = reserveRecord<Manifold>();
}

/** The start and the end of the flat side that a shape has in an axis-aligned direction, measured along that side. */
function faceOf(shape: Shape, nx: i32, ny: i32): Vector {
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
  return vector(origin + start, origin + end);
}

/** Where the shapes touch: at a corner or on a curve if the normal is slanted, else midway along their shared face. */
export function contactPoint(a: Shape, b: Shape, found: Manifold): Vector {
  const nx = found.nx;
  const ny = found.ny;
  if (nx && ny) {
    const isOnB = found.onSlantOfA || (b.radius > 0 && a.radius == 0);
    const shape = isOnB ? b : a;
    const outX = isOnB ? nx : -nx;
    const outY = isOnB ? ny : -ny;
    const support = shape.support(outX, outY);
    return vector(xOf(support) + times(shape.radius, outX), yOf(support) + times(shape.radius, outY));
  }
  const faceA = inline.always(faceOf(a, -nx, -ny));
  const faceB = inline.always(faceOf(b, nx, ny));
  const start = max(xOf(faceA), xOf(faceB));
  const middle = start + ((min(yOf(faceA), yOf(faceB)) - start) >> 1);
  return vector(nx ? (nx > 0 ? b.right : b.left) : middle, ny ? (ny > 0 ? b.bottom : b.top) : middle);
}
