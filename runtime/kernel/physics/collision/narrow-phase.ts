// The narrow phase: finds the gap between two convex shapes, by the separating axis test. One method serves every
// pairing of shapes: the gap is the widest one along any axis that could separate them.

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { normalise, project, xOf, yOf } from "../../base/math/vector";
import { TOLERANCE } from "../bodies/world";
import { Manifold } from "./manifold";
import { distanceAlong, Shape } from "./shape";

/** Tries one axis, and keeps it if its gap is the widest so far. Returns whether it did. */
function consider(distance: i32, nx: i32, ny: i32, out: Manifold): bool {
  if (distance + TOLERANCE < out.gap || (nx == out.nx && ny == out.ny)) return false;
  out.atCorner = distance <= out.gap + TOLERANCE;
  if (distance <= out.gap) return false;
  out.gap = distance;
  out.nx = nx;
  out.ny = ny;
  return true;
}

/**
 * Tries the axis from the polygon's nearest corner to the rounded shape. `sign` is 1 if the rounded one is `a`, else
 * -1.
 */
function considerCorners(a: Shape, b: Shape, sign: i32, out: Manifold): void {
  const round = sign > 0 ? a : b;
  const polygon = sign > 0 ? b : a;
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
  const normal = normalise(towardsX * sign, towardsY * sign);
  const distance = distanceAlong(a, b, xOf(normal), yOf(normal));
  // An edge keeps the contact unless the corner is clearly nearer, so that rounding cannot tilt a slope.
  if (distance <= out.gap + 1) return;
  consider(distance, xOf(normal), yOf(normal), out);
  out.atCorner = true;
  out.onSlantOfA = sign < 0;
}

function collidePolygons(a: Shape, b: Shape, out: Manifold): void {
  for (let i = 0; i < b.slants; i++)
    consider(distanceAlong(a, b, b.normalX(i), b.normalY(i)), b.normalX(i), b.normalY(i), out);
  for (let i = 0; i < a.slants; i++)
    if (consider(distanceAlong(a, b, -a.normalX(i), -a.normalY(i)), -a.normalX(i), -a.normalY(i), out))
      out.onSlantOfA = true;
  if (a.radius) considerCorners(a, b, 1, out);
  else if (b.radius) considerCorners(a, b, -1, out);
}

/** Finds the gap between two shapes, and its direction. */
export function collideShapes(a: Shape, b: Shape, out: Manifold): void {
  const toRight = a.left - b.right;
  const toLeft = b.left - a.right;
  const below = a.top - b.bottom;
  const above = b.top - a.bottom;
  const across = max(toRight, toLeft);
  const down = max(below, above);
  const sideX = toRight > toLeft ? NORMAL : -NORMAL;
  const sideY = below > above ? NORMAL : -NORMAL;
  out.gap = max(across, down);
  out.nx = across > down ? sideX : 0;
  out.ny = across > down ? 0 : sideY;
  out.atCorner = u32(across - down + TOLERANCE) <= u32(2 * TOLERANCE);
  out.onSlantOfA = false;
  const radii = a.radius + b.radius;
  if (a.corners | b.corners) collidePolygons(a, b, out);
  else if (radii && min(across, down) + radii > 0) {
    const x = sideX > 0 ? across + radii : -across - radii;
    const y = sideY > 0 ? down + radii : -down - radii;
    const normal = normalise(x, y);
    out.gap = project(x, y, normal) - radii;
    out.nx = xOf(normal);
    out.ny = yOf(normal);
    out.atCorner = true;
  }
}
