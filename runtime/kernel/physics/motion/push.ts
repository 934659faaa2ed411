// Moves bodies without regard to their speed: to carry, to push, and to part. A shove slides along what it meets, and
// like every other movement it never enters a solid.

import { dot, leadsInto, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { Body, bodyAt, has, Is, isMovable, nextPart } from "../bodies/body";
import { GRAZE } from "../bodies/world";
import { followInGrid } from "../collision/broad-phase";
import { cast, probeHit, touchHit } from "../collision/shape-cast";
import { stir, wake } from "../dynamics/sleeping";

const MAX_SLIDES = 4;
const LONGEST_CHAIN = 12;
/** Casts for one shove and all that it pushes, which keeps a jammed heap from taking for ever. */
const MAX_CASTS = 64;

/** What gives way to a shoved body. */
export const enum Force {
  none,
  /** Rigid bodies, and its riders. */
  ordinary,
  /** All that is not static. */
  irresistible,
}

export function shiftBox(slot: i32, body: Body, dx: i32, dy: i32): void {
  body.left += dx;
  body.top += dy;
  body.right += dx;
  body.bottom += dy;
  if (body.flags & Is.tangible) followInGrid(slot, body);
}

/** Moves a body with its parts, whatever is in the way. */
export function translate(slot: i32, dx: i32, dy: i32): void {
  if (!(dx | dy)) return;
  stir(slot, dx, dy);
  bodyAt(slot).movedX += dx;
  bodyAt(slot).movedY += dy;
  for (let part = slot; part; part = nextPart(slot, part)) {
    shiftBox(part, bodyAt(part), dx, dy);
    entityAt(part).x += dx;
    entityAt(part).y += dy;
  }
}

/** Takes out what leads into a surface, and adds what it takes to get out of a shallow `depth`. */
export function slideAlong(dx: i32, dy: i32, nx: i32, ny: i32, depth: i32): Vector {
  let outwards = (depth <= GRAZE ? depth : 0) - dot(dx, dy, nx, ny);
  if (outwards > 0 && nx && ny) outwards += 1;
  const x = dx + times(max(outwards, 0), nx);
  const y = dy + times(max(outwards, 0), ny);
  if (depth > GRAZE ? !leadsInto(x, y, nx, ny) : dot(x, y, nx, ny) >= 0) return vector(x, y);
  return vector(x + (nx > 0 ? 1 : -1), y + (ny > 0 ? 1 : -1));
}

let castsLeft = 0;

function givesWay(other: i32, pusher: i32, force: Force): bool {
  if (force == Force.none || !isMovable(other)) return false;
  return force == Force.irresistible || has(other, Is.rigid) || bodyAt(other).ground == pusher;
}

function shoveChain(slot: i32, dx: i32, dy: i32, force: Force, links: i32): void {
  const hit = probeHit;
  let pushed = 0;
  let lastX = 0;
  let lastY = 0;
  wake(slot);
  for (let slides = 0; slides < MAX_SLIDES && dx | dy && castsLeft-- > 0; slides++) {
    cast(slot, dx, dy, false, hit);
    const other = hit.slot;
    const nx = hit.nx;
    const ny = hit.ny;
    dx -= hit.travelX;
    dy -= hit.travelY;
    translate(slot, hit.travelX, hit.travelY);
    if (!other) return;
    touchHit(slot, hit);
    if (other != pushed && links < LONGEST_CHAIN && bodyAt(slot).ground != other && givesWay(other, slot, force)) {
      const amount = dot(dx, dy, nx, ny) - (nx && ny ? 2 : 0);
      pushed = other;
      shoveChain(other, times(amount, nx), times(amount, ny), force, links + 1);
      continue;
    }
    const slide = slideAlong(dx, dy, nx, ny, hit.depth);
    dx = xOf(slide);
    dy = yOf(slide);
    if (!hit.time && dot(dx, dy, lastX, lastY) < 0) return;
    lastX = nx;
    lastY = ny;
  }
}

export function shove(slot: i32, dx: i32, dy: i32, force: Force): void {
  castsLeft = MAX_CASTS;
  if (dx | dy) shoveChain(slot, dx, dy, force, 0);
}

/** Shoves a body against a normal, and returns how far it went that way. */
export function pushBack(slot: i32, amount: i32, nx: i32, ny: i32, force: Force): i32 {
  const body = bodyAt(slot);
  const left = body.left;
  const top = body.top;
  const padded = amount + (nx && ny ? 2 : 0);
  shove(slot, times(-padded, nx), times(-padded, ny), force);
  return dot(left - body.left, top - body.top, nx, ny);
}
