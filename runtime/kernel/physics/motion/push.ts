// Moves a body by a distance without changing its speed: to carry it on a platform, push it aside, or separate it from
// another. A push slides along whatever it hits, may pass on to other bodies, and never enters a solid.

import { dot, leadsInto, times, Vector, vector, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { Body, bodyAt, has, Is, isMovable, nextPart } from "../bodies/body";
import { TOLERANCE } from "../bodies/world";
import { updateInGrid } from "../collision/broad-phase";
import { castBody, probeHit, recordContact } from "../collision/shape-cast";
import { wake, wakeBeforeMove } from "../dynamics/sleeping";

const MAX_SLIDES = 4;
const LONGEST_CHAIN = 12;
/** The most casts for one push and all that it passes on to, so that a jammed heap cannot take for ever. */
const MAX_CASTS = 64;

/** Which other bodies a pushed body can push in turn. */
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
  if (body.flags & Is.tangible) updateInGrid(slot, body);
}

/** Moves a body with its parts, whatever is in the way. */
export function translate(slot: i32, dx: i32, dy: i32): void {
  if (!(dx | dy)) return;
  wakeBeforeMove(slot, dx, dy);
  bodyAt(slot).movedX += dx;
  bodyAt(slot).movedY += dy;
  for (let part = slot; part; part = nextPart(slot, part)) {
    shiftBox(part, bodyAt(part), dx, dy);
    entityAt(part).x += dx;
    entityAt(part).y += dy;
  }
}

/**
 * Returns a move without the part that leads into a surface, and with what it takes to get out of a shallow `depth`.
 */
export function slideAlong(dx: i32, dy: i32, nx: i32, ny: i32, depth: i32): Vector {
  let outwards = (depth <= TOLERANCE ? depth : 0) - dot(dx, dy, nx, ny);
  if (outwards > 0 && nx && ny) outwards += 1;
  const x = dx + times(max(outwards, 0), nx);
  const y = dy + times(max(outwards, 0), ny);
  if (depth > TOLERANCE ? !leadsInto(x, y, nx, ny) : dot(x, y, nx, ny) >= 0) return vector(x, y);
  return vector(x + (nx > 0 ? 1 : -1), y + (ny > 0 ? 1 : -1));
}

let castsLeft = 0;

function givesWay(other: i32, pusher: i32, force: Force): bool {
  if (force == Force.none || !isMovable(other)) return false;
  return force == Force.irresistible || has(other, Is.rigid) || bodyAt(other).ground == pusher;
}

function pushChain(slot: i32, dx: i32, dy: i32, force: Force, links: i32): void {
  const hit = probeHit;
  let pushed = 0;
  let lastX = 0;
  let lastY = 0;
  wake(slot);
  for (let slides = 0; slides < MAX_SLIDES && dx | dy && castsLeft-- > 0; slides++) {
    castBody(slot, dx, dy, false, hit);
    const other = hit.slot;
    const nx = hit.nx;
    const ny = hit.ny;
    dx -= hit.travelX;
    dy -= hit.travelY;
    translate(slot, hit.travelX, hit.travelY);
    if (!other) return;
    recordContact(slot, hit);
    if (other != pushed && links < LONGEST_CHAIN && bodyAt(slot).ground != other && givesWay(other, slot, force)) {
      const amount = dot(dx, dy, nx, ny) - (nx && ny ? 2 : 0);
      pushed = other;
      pushChain(other, times(amount, nx), times(amount, ny), force, links + 1);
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

export function pushBody(slot: i32, dx: i32, dy: i32, force: Force): void {
  castsLeft = MAX_CASTS;
  if (dx | dy) pushChain(slot, dx, dy, force, 0);
}

/** Pushes a body in the direction opposite to a normal, and returns how far it went in that direction. */
export function pushBack(slot: i32, amount: i32, nx: i32, ny: i32, force: Force): i32 {
  const body = bodyAt(slot);
  const left = body.left;
  const top = body.top;
  const padded = amount + (nx && ny ? 2 : 0);
  pushBody(slot, times(-padded, nx), times(-padded, ny), force);
  return dot(left - body.left, top - body.top, nx, ny);
}
