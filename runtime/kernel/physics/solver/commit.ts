// Writes an island's results into its objects: their speeds, places and angles, and whether they may sleep.
//
// The contacts of a step are found before it is solved, so a body that is struck hard, or squeezed, may be sent where it
// has none. As a last guard the core of each of its parts is swept against what is static, and the move slides along the
// first hit. The middle of a part therefore never crosses a wall, and the contacts push it back out on its own side.

import { NORMAL, PIXEL, SPEED, UNIT } from "../../../abi/generated/kernel";
import { degreesOfAngle } from "../../base/math/rotation";
import { times, vector, xOf, yOf } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { currentScene } from "../../core/scene";
import { bodyAt, has, Is, nextPart } from "../bodies/body";
import {
  CUT_SHORT,
  DynamicBody,
  dynamicAt,
  limitSolverSpeed,
  SOLVER_SHIFT,
  travelOf,
  turnOf,
} from "../bodies/dynamic-body";
import { angleOf, pose, poseOf } from "../bodies/pose";
import { speedFor } from "../bodies/world";
import { resizeInGrid } from "../collision/broad-phase";
import { ContactKind } from "../collision/filter";
import { loadHull, loadPlacedHull, myHull } from "../collision/hull";
import { Piece } from "../collision/piece";
import { beginScan, nextPiece } from "../collision/scan";
import { fitTurnedBody, mine, widened } from "../collision/shape";
import { clearHit, Hit, probeHit, sweepPiece } from "../collision/shape-cast";
import { showAngularVelocity } from "../dynamics/mass";
import { SLEEPS_NEXT, STEPS_TO_SLEEP, wake, wakeBeforeMove } from "../dynamics/sleeping";
import { keepInRange } from "../motion/move";
import { Force, pushBody, slideAlong } from "../motion/push";
import { senseAlong } from "../motion/sensors";
import { pairAt } from "./pairs";

/** A body is still while no point of it moves faster than this. */
const STILL = SPEED >> SOLVER_SHIFT;
/** `rotation` counts whole turns up to this many, and then starts again. */
const MOST_TURNS = 1990;

function setAngle(slot: i32, body: DynamicBody, angle: i64): void {
  body.angle = xOf(angle);
  body.turns = abs(yOf(angle)) > MOST_TURNS ? 0 : yOf(angle);
  entityAt(slot).rotation = body.shownRotation = degreesOfAngle(vector(body.angle, body.turns));
}

/** A one-way floor that a body is already passing through has no pair to push it out, and must not stop its core. */
function isHeldUp(body: DynamicBody, piece: Piece): bool {
  for (let index: i32 = body.firstPair; index; index = pairAt(index).next)
    if (pairAt(index).b == piece.slot && pairAt(index).cell == piece.cell) return true;
  return false;
}

/** The part's `Body` is still where the step began, and the rows say where it would end. */
function sweepCore(slot: i32, part: i32, hit: Hit): void {
  const body = dynamicAt(slot);
  const from = loadPlacedHull(myHull, part, body.x, body.y).middle();
  const radius = max(myHull.innerRadius() >> 2, PIXEL >> 6);
  poseOf(part, slot, pose);
  const to = loadHull(myHull, part, pose.x - body.x, pose.y - body.y, pose.rotation).middle();
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const x = body.x + xOf(from);
  const y = body.y + yOf(from);
  mine.setBox(x - radius, y - radius, x + radius, y + radius);
  const piece = beginScan(
    slot,
    ContactKind.solid,
    widened(mine.left, min(dx, 0)),
    widened(mine.top, min(dy, 0)),
    widened(mine.right, max(dx, 0)),
    widened(mine.bottom, max(dy, 0)),
  );
  while (nextPiece(piece)) {
    if ((bodyAt(piece.slot).flags & (Is.fixed | Is.placed)) != Is.fixed) continue;
    if (!piece.oneWay || isHeldUp(body, piece)) sweepPiece(slot, mine, piece, dx, dy, false, hit);
  }
}

/** Whether any core of a body meets something on the way to where the rows say. Fills in `hit`. */
function isObstructed(slot: i32, hit: Hit): bool {
  clearHit(hit, 0, 0);
  for (let part = slot; part; part = nextPart(slot, part)) if (has(part, Is.tangible)) sweepCore(slot, part, hit);
  return hit.time < NORMAL;
}

/** Takes back as much as it must of a move of (dx, dy) from `angle`, which the rows already show. */
function slideBack(slot: i32, body: DynamicBody, angle: i64, dx: i32, dy: i32, hit: Hit): void {
  const entity = entityAt(slot);
  const slide = slideAlong(dx - times(dx, hit.time), dy - times(dy, hit.time), hit.nx, hit.ny, 0);
  const slidX = times(dx, hit.time) + xOf(slide);
  const slidY = times(dy, hit.time) + yOf(slide);
  const spin = times(body.dspin, hit.time);
  entity.x += slidX - dx;
  entity.y += slidY - dy;
  setAngle(slot, body, angle + turnOf(body, spin));
  const time = isObstructed(slot, hit) ? hit.time : NORMAL;
  entity.x -= slidX - times(slidX, time);
  entity.y -= slidY - times(slidY, time);
  body.dspin = times(spin, time);
  setAngle(slot, body, angle + turnOf(body, body.dspin));
}

/**
 * A body that is stopped once keeps its speed, for the bounce that its new contacts will give it. One that is stopped
 * again is caught on something, and must not store up speed that it cannot use.
 */
function keepToMove(body: DynamicBody, dx: i32, dy: i32): void {
  body.vx = speedFor(dx) >> SOLVER_SHIFT;
  body.vy = speedFor(dy) >> SOLVER_SHIFT;
  body.spin = body.dspin;
}

function moveDynamic(slot: i32, body: DynamicBody): void {
  const entity = entityAt(slot);
  const angle = angleOf(slot);
  const turn = turnOf(body, body.dspin);
  const swing = abs(travelOf(body.dspin));
  let dx = travelOf(body.dx);
  let dy = travelOf(body.dy);
  wakeBeforeMove(slot, abs(dx) + swing, dy);
  entity.x += dx;
  entity.y += dy;
  setAngle(slot, body, angle + turn);
  const motion = abs(dx) + abs(dy) + (has(slot, Is.compound | Is.polygon) ? swing : 0);
  const isCut = motion + body.depth > body.core >> 1 && !has(slot, Is.trigger) && isObstructed(slot, probeHit);
  if (isCut) {
    const fromX = entity.x - dx;
    const fromY = entity.y - dy;
    slideBack(slot, body, angle, dx, dy, probeHit);
    dx = entity.x - fromX;
    dy = entity.y - fromY;
    if (body.lastMotion == CUT_SHORT) keepToMove(body, dx, dy);
  }
  for (let part = slot; part; part = nextPart(slot, part)) {
    fitTurnedBody(part);
    if (has(part, Is.tangible)) resizeInGrid(part);
  }
  body.lastMotion = isCut ? CUT_SHORT : min(abs(dx) + abs(dy) + swing, PIXEL);
  bodyAt(slot).movedX += dx;
  bodyAt(slot).movedY += dy;
}

function writeSpeed(slot: i32, body: DynamicBody): void {
  entityAt(slot).vx = limitSolverSpeed(body.vx) << SOLVER_SHIFT;
  entityAt(slot).vy = limitSolverSpeed(body.vy) << SOLVER_SHIFT;
}

/** Counts the steps for which it has been still, and returns whether they are enough to sleep. */
function isDrowsy(slot: i32, body: DynamicBody): bool {
  const state = bodyAt(slot);
  const speed = abs(body.dx) + abs(body.dy) + abs(body.dspin);
  // Nothing would stop one that is adrift.
  const isStill = speed <= (body.isHeld ? STILL : 0) && !body.mustStayAwake;
  state.quietSteps = isStill ? min(state.quietSteps + 1, u8(STEPS_TO_SLEEP)) : 0;
  if (state.quietSteps > 2) state.flags |= Is.quiet;
  return i32(state.quietSteps) == STEPS_TO_SLEEP;
}

function commitDynamic(slot: i32, body: DynamicBody): void {
  const entity = entityAt(slot);
  moveDynamic(slot, body);
  writeSpeed(slot, body);
  body.spin = limitSolverSpeed(body.spin);
  body.pullSpin = 0;
  showAngularVelocity(slot);
  bodyAt(slot).flags |= Is.arrived;
  entity.onGround = entity.onCeiling = false;
  entity.onWall = entity.groundNormalX = 0;
  entity.groundNormalY = -UNIT;
}

/** It sleeps from the next step on, unless something wakes it first. */
function lull(slot: i32): void {
  entityAt(slot).vx = entityAt(slot).vy = dynamicAt(slot).spin = 0;
  showAngularVelocity(slot);
  bodyAt(slot).quietSteps = u8(SLEEPS_NEXT);
}

export function commitIsland(root: i32): void {
  let sleeps = !currentScene().keepAwake;
  for (let slot = root; slot; slot = dynamicAt(slot).nextMember) {
    if (!has(slot, Is.dynamic)) continue;
    commitDynamic(slot, dynamicAt(slot));
    if (!isDrowsy(slot, dynamicAt(slot))) sleeps = false;
  }
  for (let slot = root; sleeps && slot; slot = dynamicAt(slot).nextMember) if (has(slot, Is.dynamic)) lull(slot);
}

/** A rigid body or a walker whose speed the solver has changed makes the solver's move, by casts, in place of its own. */
function commitOther(slot: i32, body: DynamicBody): void {
  const dx = travelOf(body.dx);
  const dy = travelOf(body.dy);
  if (
    abs(dx - body.stepX) + abs(dy - body.stepY) <= 2 &&
    abs(travelOf(body.vx) - dx) + abs(travelOf(body.vy) - dy) <= 2
  )
    return;
  wake(slot);
  writeSpeed(slot, body);
  pushBody(slot, dx, dy, Force.ordinary);
  bodyAt(slot).timeLeft = 1;
}

/** Call this for each member, once every dynamic body has moved. */
export function finishMember(slot: i32): void {
  const state = bodyAt(slot);
  if (!has(slot, Is.dynamic)) commitOther(slot, dynamicAt(slot));
  else {
    if (dynamicAt(slot).nearSensors) senseAlong(slot, state.movedX, state.movedY);
    keepInRange(slot, state);
  }
}
