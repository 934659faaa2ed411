// Finds when a moving shape first touches a still one, by conservative advancement: it moves the shape on by the gap
// between them until no gap is left, so it never steps over anything, however thin.

import { NORMAL } from "../../../abi/generated/kernel";
import { dot, fraction, leadsInto, times } from "../../base/math/vector";
import { TOLERANCE } from "../bodies/world";
import { Manifold } from "./manifold";
import { collideShapes } from "./narrow-phase";
import { Shape } from "./shape";

const MAX_ADVANCES = 24;

function advanceTo(a: Shape, b: Shape, time: i32, dx: i32, dy: i32, out: Manifold): void {
  const x = times(dx, time);
  const y = times(dy, time);
  a.shift(x - out.travelX, y - out.travelY);
  out.travelX = x;
  out.travelY = y;
  collideShapes(a, b, out);
}

/**
 * Whether moving on would really enter the corner, and not just graze it. If so, `a` is put back where it first
 * touched.
 */
function entersCorner(a: Shape, b: Shape, dx: i32, dy: i32, out: Manifold): bool {
  let time = out.time;
  let enters = false;
  for (let i = 0; i < MAX_ADVANCES && !enters; i++) {
    const closing = -dot(dx, dy, out.nx, out.ny);
    if (closing <= 0 || out.gap + TOLERANCE >= times(closing, NORMAL - time)) break;
    time += fraction(out.gap + TOLERANCE, closing);
    advanceTo(a, b, time, dx, dy, out);
    enters = out.gap <= -TOLERANCE / 2 && dot(dx, dy, out.nx, out.ny) < 0;
  }
  out.rank = time + 1;
  if (!enters) return false;
  const enteredX = out.nx;
  const enteredY = out.ny;
  const enteredSlantOfA = out.onSlantOfA;
  advanceTo(a, b, out.time, dx, dy, out);
  // Of the faces that meet at a sharp corner, the one that would be entered is the one that is hit.
  if (!(a.radius | b.radius)) {
    out.nx = enteredX;
    out.ny = enteredY;
    out.onSlantOfA = enteredSlantOfA;
  }
  return true;
}

function advanceToHit(a: Shape, b: Shape, dx: i32, dy: i32, out: Manifold): bool {
  out.time = 0;
  collideShapes(a, b, out);
  for (let i = 0; i < MAX_ADVANCES; i++) {
    const closing = -dot(dx, dy, out.nx, out.ny);
    if (
      out.gap < -TOLERANCE
        ? !leadsInto(dx, dy, out.nx, out.ny)
        : closing <= 0 || out.gap >= times(closing, NORMAL - out.time)
    )
      return false;
    // A position on a slanted surface has to be rounded, so stop just outside it.
    const margin = i32(out.nx != 0 && out.ny != 0);
    if (out.gap <= margin * 2) break;
    out.time += fraction(out.gap - margin, closing);
    advanceTo(a, b, out.time, dx, dy, out);
  }
  out.rank = out.time;
  return !out.atCorner || out.gap < -TOLERANCE || entersCorner(a, b, dx, dy, out);
}

/**
 * Whether `a`, moved by (dx, dy), hits `b` or goes deeper into it. After a hit `a` is left where it hit: call
 * `undoSweep`.
 */
export function sweep(a: Shape, b: Shape, dx: i32, dy: i32, out: Manifold): bool {
  out.travelX = out.travelY = 0;
  if (inline.always(advanceToHit(a, b, dx, dy, out))) return true;
  undoSweep(a, out);
  return false;
}

export function undoSweep(a: Shape, swept: Manifold): void {
  a.shift(-swept.travelX, -swept.travelY);
}
