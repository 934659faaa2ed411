// Moves the bodies one at a time, each by shape casts that stop at whatever is in its way, so that none enters another.
// A body that runs into one which has not yet moved waits for that to move first, so a stack, a queue or a lift moves
// as one. A waiting body resumes later from its position, speed and `timeLeft` alone.

import { NORMAL, PIXEL, UNIT } from "../../../abi/generated/kernel";
import { clamp, WORLD_EDGE } from "../../base/math/fixed";
import { dot, times, xOf, yOf } from "../../base/math/vector";
import { SlotList } from "../../base/slot-list";
import { slotList } from "../../base/tables";
import { entityAt } from "../../core/objects";
import { Body, bodyAt, canRide, gravityStepOf, has, Is, isFloorFor, isMovable, walks } from "../bodies/body";
import { armOf, dynamicAt, travelOf } from "../bodies/dynamic-body";
import { distanceIn, TOLERANCE, world } from "../bodies/world";
import { isCrowd } from "../collision/broad-phase";
import { Contact, exists, Mark } from "../collision/contacts";
import { FAR_EDGE } from "../collision/shape";
import { askFilter, castBody, ignoreInCasts, moveHit, pendingFilter, recordContact } from "../collision/shape-cast";
import { deactivate } from "../dynamics/activation";
import { forfeitFall } from "../dynamics/impulse";
import { awake } from "../dynamics/sleeping";
import { distanceToHole, riseAlong, snapToGround, stepUp } from "./character";
import { depenetrate } from "./depenetration";
import { allowsFastPath, moveCrowd, moveFreeBodies, needsNoContact, tryFreeMove } from "./fast-path";
import { Force, pushBody, slideAlong, translate } from "./push";
import { Outcome, respond } from "./response";
import { senseAlong } from "./sensors";

const MAX_HITS = 8;
const TALLEST_PILE = 32;
const TALLEST_STACK = 256;

/** A stack of bodies whose moves have begun. Each waits for the one after it. */
let waiting = changetype<SlotList>(0);

export function layoutMoves(): void {
  waiting = slotList();
}

function waitFor(other: i32): bool {
  const body = bodyAt(other);
  if (!body.timeLeft || body.flags & Is.busy) return false;
  body.flags |= Is.busy;
  waiting.push(other);
  return true;
}

/** The nearest awake body in the pile under this one. If that moves, it wakes the sleepers in between. */
function firstAwakeUnder(body: Body): i32 {
  let slot: i32 = body.ground;
  for (let depth = 0; slot && depth < TALLEST_PILE && !(bodyAt(slot).flags & Is.awake); depth++)
    slot = bodyAt(slot).ground;
  return slot;
}

/** A dynamic body has moved without regard to its rider, who follows the point under its feet and is set down there. */
function rideTurning(slot: i32, body: Body): void {
  const ground = bodyAt(body.ground);
  const turned = dynamicAt(body.ground);
  const swing = ground.flags & Is.arrived ? travelOf(turned.dspin) : 0;
  if (!(ground.movedX | ground.movedY | swing)) return;
  const dx = ground.movedX - i32((armOf(turned, body.bottom - turned.y, 16) * swing) >> 16);
  const dy =
    ground.movedY + i32((armOf(turned, body.left + ((body.right - body.left) >> 1) - turned.x, 16) * swing) >> 16);
  const lift = (PIXEL >> 2) + abs(swing);
  ignoreInCasts(body.ground);
  pushBody(slot, dx, dy - lift, Force.ordinary);
  ignoreInCasts(0);
  castBody(slot, 0, 2 * lift, false, moveHit);
  translate(slot, 0, moveHit.slot ? moveHit.travelY : lift);
}

/** The part of `carried` that a body which moved by `moved` can have passed on. */
function passedOn(carried: i32, moved: i32): i32 {
  return clamp(carried, min(moved, 0), max(moved, 0));
}

/** A rigid body does not ride another, but a whole stack of them rides what its lowest stands on. */
function rideInStack(slot: i32, ground: Body): void {
  let lowest: i32 = bodyAt(slot).ground;
  if (gravityStepOf(slot) <= 0 || !(ground.movedX | ground.movedY)) return;
  for (let depth = 0; depth < TALLEST_STACK && lowest && has(lowest, Is.rigid) && isMovable(lowest); depth++) {
    const under: i32 = bodyAt(lowest).ground;
    if (!canRide(lowest, under)) lowest = under;
    else {
      const carrier = bodyAt(under);
      if (!(carrier.flags & Is.awake)) return;
      pushBody(
        slot,
        passedOn(carrier.movedX, ground.movedX),
        max(passedOn(carrier.movedY, ground.movedY), 0),
        Force.ordinary,
      );
      return;
    }
  }
}

/** Moves a rider as far as its ground has gone. Going up, the ground has pushed it already. */
function ride(slot: i32, body: Body): void {
  const ground = bodyAt(body.ground);
  body.flags |= Is.carried;
  if (!(ground.flags & Is.awake)) return;
  if (!canRide(slot, body.ground)) rideInStack(slot, ground);
  else if (ground.flags & Is.dynamic) rideTurning(slot, body);
  else pushBody(slot, ground.movedX, max(ground.movedY, 0), Force.ordinary);
}

/**
 * Moves a body, sliding along or bouncing off what it hits. Returns false if it has to wait for another body or for a
 * script.
 */
function travel(slot: i32, body: Body): bool {
  const hit = moveHit;
  const entity = entityAt(slot);
  const isWalker = walks(slot);
  let dx = distanceIn(entity.vx, body.timeLeft);
  let dy = distanceIn(entity.vy, body.timeLeft);
  let lastX = 0;
  let lastY = 0;
  let holeDrop = 0;
  body.flags &= ~Is.held;
  for (let hits = 0; hits < MAX_HITS; hits++) {
    castBody(slot, dx, dy, true, hit);
    const other = hit.slot;
    if (other && ((bodyAt(other).ground != slot && waitFor(other)) || askFilter(slot, hit))) return false;
    const travelX = hit.travelX;
    const travelY = hit.travelY;
    const nearSensors = hit.nearSensors;
    translate(slot, travelX, travelY);
    dx -= travelX;
    dy -= travelY;
    if (!other) {
      if (nearSensors) senseAlong(slot, travelX, travelY);
      if (!holeDrop) break;
      dy = holeDrop;
      holeDrop = 0;
      body.flags &= ~(Is.landed | Is.wasGrounded);
      continue;
    }

    const time = hit.time;
    const nx = hit.nx;
    const ny = hit.ny;
    const depth = hit.depth;
    const onFloor = isWalker && isFloorFor(slot, ny);
    if (isWalker && !onFloor && stepUp(slot, hit, dx)) {
      senseAlong(slot, 0, 0);
      body.flags |= Is.held;
      break;
    }
    body.timeLeft = u16(max(times(body.timeLeft, NORMAL - time), 1));
    const contact = needsNoContact(slot, other) ? changetype<Contact>(0) : recordContact(slot, hit);
    const vx = entity.vx;
    const vy = entity.vy;
    const outcome = respond(slot, hit, dx, dy);
    if (outcome != Outcome.pushes) {
      const fall = dy;
      if (entity.vx != vx || lastX) dx = distanceIn(entity.vx, body.timeLeft);
      if (entity.vy != vy || lastY) dy = distanceIn(entity.vy, body.timeLeft);
      holeDrop = 0;
      if (outcome == Outcome.bounces) {
        if (exists(contact)) contact.mark(Mark.bounced);
      } else if (onFloor) {
        if (!nx && !entity.vy) {
          const staysOn =
            body.left + max(dx, 0) < hit.right - TOLERANCE && body.right + min(dx, 0) > hit.left + TOLERANCE;
          body.flags = staysOn ? body.flags | Is.held : body.flags & ~Is.held;
          const toHole = staysOn ? dx : distanceToHole(slot, hit, dx);
          if (toHole != dx) holeDrop = max(fall, 4 * TOLERANCE);
          dx = toHole;
        }
        dy = entity.vy < 0 ? min(dy, riseAlong(dx, nx, ny)) : riseAlong(dx, nx, ny);
        if (nx) body.flags = dx ? body.flags & ~Is.held : body.flags | Is.held;
      }
      const wanted = dy;
      const slide = slideAlong(dx, dy, nx, ny, depth);
      dx = xOf(slide);
      dy = yOf(slide);
      if (outcome == Outcome.slides && !time && dot(dx, dy, lastX, lastY) < 0) {
        // It is wedged between two surfaces.
        dx = dy = 0;
        if (!isMovable(other) && !onFloor) entity.vx = entity.vy = 0;
      }
      if (isMovable(other)) forfeitFall(slot, wanted - dy);
      lastX = outcome == Outcome.slides ? nx : 0;
      lastY = outcome == Outcome.slides ? ny : 0;
    }
    if (nearSensors) senseAlong(slot, travelX, travelY);
    if (
      !(dx | dy | holeDrop) ||
      (!exists(contact) &&
        !(body.flags & (Is.compound | Is.quiet)) &&
        allowsFastPath() &&
        !tryFreeMove(slot, body, dx, dy))
    )
      break;
    if (hits == MAX_HITS - 1) forfeitFall(slot, dy);
  }
  return true;
}

/** An object that leaves the range of positions is stopped at the edge and deactivated. */
export function keepInRange(slot: i32, body: Body): void {
  const entity = entityAt(slot);
  const x = clamp(entity.x, -WORLD_EDGE, WORLD_EDGE);
  const y = clamp(entity.y, -WORLD_EDGE, WORLD_EDGE);
  if (x == entity.x && y == entity.y && max(body.right, body.bottom) <= FAR_EDGE) return;
  entity.x = x;
  entity.y = y;
  deactivate(slot);
}

function finish(slot: i32, body: Body): void {
  body.timeLeft = 0;
  body.flags &= ~Is.busy;
  if (body.flags & Is.wasTouching) {
    const entity = entityAt(slot);
    entity.onGround = entity.onCeiling = false;
    entity.onWall = entity.groundNormalX = 0;
    entity.groundNormalY = -UNIT;
  }
  keepInRange(slot, body);
}

/** Returns true if the body's move is finished, and false if it is waiting. */
function move(slot: i32): bool {
  const body = bodyAt(slot);
  const entity = entityAt(slot);
  if (!body.timeLeft) return true;
  if (body.flags & Is.trigger || !(body.flags & (Is.tangible | Is.compound))) {
    translate(slot, distanceIn(entity.vx, body.timeLeft), distanceIn(entity.vy, body.timeLeft));
  } else {
    if (body.ground && !(body.flags & Is.carried)) {
      if (waitFor(firstAwakeUnder(body))) return false;
      ride(slot, body);
    }
    if (body.flags & Is.disturbed && !(body.flags & Is.parted) && !depenetrate(slot)) return false;
    if (!(body.flags & Is.arrived) && !travel(slot, body)) return false;
    body.flags |= Is.arrived;
    const mayLoseGround = body.flags & (Is.landed | Is.wasGrounded) && !(body.flags & Is.held);
    if (mayLoseGround && entity.vy >= 0 && walks(slot) && !snapToGround(slot)) return false;
  }
  finish(slot, body);
  return true;
}

function resume(): bool {
  while (waiting.length) {
    const last = waiting.length - 1;
    if (move(waiting.at(last))) waiting.length = last;
    else if (exists(pendingFilter.contact)) return false;
  }
  return true;
}

/** Returns true when all have moved, and false if a script must first answer the `pendingFilter`. */
export function moveBodies(): bool {
  if (!resume()) return false;
  const isFast = allowsFastPath();
  const inCrowd = isCrowd();
  while (true) {
    const index = !isFast ? world.cursor : inCrowd ? moveCrowd(world.cursor) : moveFreeBodies(world.cursor);
    if (index >= awake.length) return true;
    world.cursor = index + 1;
    if (waitFor(awake.at(index)) && !resume()) return false;
  }
}
