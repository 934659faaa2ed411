// The solver's inner loops: the impulses at a pair's points, and its friction. A point that is still apart only keeps
// the bodies from closing by more than its gap, which stops a fast body at the surface (a speculative contact).

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { high } from "../../base/math/rotation";
import { dot, fraction, times } from "../../base/math/vector";
import { gravityStepOf } from "../bodies/body";
import { AGILITY_BITS, armOf, DynamicBody, SOLVER_SHIFT } from "../bodies/dynamic-body";
import { restitutionOf, restSpeedOf } from "../dynamics/impulse";
import { ContactPoint, Pair, STALE } from "./pairs";
import { GREATEST_IMPULSE, ROW_SPEED, Substeps } from "./substep";

/** A substep undoes an overlap, and lets go of an impulse, by 1 part in 2 to this power. */
const SOFTNESS = 4;
const FASTEST_PARTING = 120 * ROW_SPEED;
const BOUNCE_PASSES = 4;
/** An impulse is in `ROW_SPEED` units, a quarter of a spin's. */
const SPIN_SHIFT = AGILITY_BITS - 2;

/** A lever arm as a fraction of the body's reach. That of a point which is still apart may be a little over 1. */
export function contactArm(body: DynamicBody, length: i32): i32 {
  return i32(clamp<i64>(armOf(body, length, 30), -(NORMAL + (NORMAL >> 1)), NORMAL + (NORMAL >> 1)));
}

/** The effective mass, as a fraction of what it would be if neither body could turn, with 31 bits after the point. */
function massFor(armA: i32, spinA: i32, armB: i32, spinB: i32): i32 {
  const resistance = (1 << (AGILITY_BITS - 2)) + max(high(armA, spinA) + high(armB, spinB), 0);
  return (i32.MAX_VALUE / (resistance >> (AGILITY_BITS - 14))) << 12;
}

function normalSpeed(pair: Pair): i32 {
  const first = pair.first;
  const second = pair.second;
  return high(first.vx - second.vx, pair.nx) + high(first.vy - second.vy, pair.ny) - pair.surfaceNormal;
}

function speedAt(pair: Pair, point: ContactPoint): i32 {
  return normalSpeed(pair) + high(pair.first.spin, point.armA) - high(pair.second.spin, point.armB);
}

/** Call this once the arms are set, and the bodies have their speeds. */
export function preparePair(pair: Pair, substeps: Substeps): void {
  const agilityA = times(pair.first.agility, pair.share);
  const agilityB = times(pair.second.agility, NORMAL - pair.share);
  const isRescaled = pair.substeps != substeps.count;
  for (let i = 0; i < i32(pair.count); i++) {
    const point = pair.point(i);
    point.spinA = high(agilityA << 2, point.armA);
    point.spinB = high(agilityB << 2, point.armB);
    point.mass = massFor(point.armA, point.spinA, point.armB, point.spinB);
    point.gap = point.firstGap;
    point.closing = -inline.always(speedAt(pair, point));
    point.pressed = 0;
    if (isRescaled) point.impulse = substeps.rescaled(point.impulse, pair.substeps);
  }
  pair.slipSpinA = high(agilityA << 2, pair.slipArmA);
  pair.slipSpinB = high(agilityB << 2, pair.slipArmB);
  pair.slipMass = massFor(pair.slipArmA, pair.slipSpinA, pair.slipArmB, pair.slipSpinB);
  if (isRescaled) pair.slipImpulse = substeps.rescaled(pair.slipImpulse, pair.substeps);
  pair.substeps = u8(substeps.count);
}

function spinFrom(impulse: i32, spin: i32): i32 {
  return i32((i64(impulse) * spin) >> SPIN_SHIFT);
}

function applyLinear(pair: Pair, normal: i32, tangent: i32): void {
  const x = i32((i64(normal) * pair.nx - i64(tangent) * pair.ny) >> 28);
  const y = i32((i64(normal) * pair.ny + i64(tangent) * pair.nx) >> 28);
  const share = pair.share;
  const mineX = i32((i64(x) * share) >> 30);
  const mineY = i32((i64(y) * share) >> 30);
  pair.first.vx += mineX;
  pair.first.vy += mineY;
  pair.second.vx += mineX - x;
  pair.second.vy += mineY - y;
}

/** Applies the impulses of the last step's last substep again, to every pair of a list. */
export function warmStartPairs(pair: Pair): void {
  for (; changetype<usize>(pair); pair = pair.nextInIsland) {
    const first = pair.point(0);
    const last = pair.point(1);
    const normal = first.impulse + last.impulse;
    if (!normal) continue;
    const slip = pair.slipImpulse;
    const spinA = i64(first.impulse) * first.spinA + i64(last.impulse) * last.spinA + i64(slip) * pair.slipSpinA;
    pair.first.spin += i32(spinA >> SPIN_SHIFT);
    const spinB = i64(first.impulse) * first.spinB + i64(last.impulse) * last.spinB + i64(slip) * pair.slipSpinB;
    pair.second.spin -= i32(spinB >> SPIN_SHIFT);
    inline.always(applyLinear(pair, normal, slip));
  }
}

function impulseFor(point: ContactPoint, speed: i32, gap: i32, substeps: i32, isRelaxing: bool): i32 {
  if (gap > 0) return point.impulse - (high(speed + gap * substeps, point.mass) << 1);
  if (isRelaxing) return point.impulse - (high(speed, point.mass) << 1);
  const bias = max((gap * substeps) >> SOFTNESS, -FASTEST_PARTING);
  const impulse = point.impulse - (high(speed + bias, point.mass) << 1);
  return impulse - (impulse >> SOFTNESS);
}

/** A pusher that has run out of strength stands still: otherwise it would crush a body into a wall. */
function impulseOfPusher(pair: Pair, point: ContactPoint, speed: i32, substeps: Substeps, isRelaxing: bool): i32 {
  const push = pair.surfaceNormal;
  const gap = point.gap + times(push, substeps.elapsed);
  return max(pair.strength, impulseFor(point, speed + push, gap, substeps.count, isRelaxing));
}

function solvePair(pair: Pair, substeps: Substeps, isRelaxing: bool): void {
  const first = pair.first;
  const second = pair.second;
  const nx = pair.nx;
  const ny = pair.ny;
  const count = substeps.count;
  let moved = 0;
  if (isRelaxing) moved = high(first.dx - second.dx, nx) + high(first.dy - second.dy, ny);
  if (isRelaxing && pair.surfaceNormal) moved -= times(pair.surfaceNormal, substeps.elapsed);
  const vx = first.vx - second.vx;
  const vy = first.vy - second.vy;
  const along = high(vx, nx) + high(vy, ny) - pair.surfaceNormal;
  const across = high(vy, nx) - high(vx, ny) - pair.surfaceTangent;
  let spinA = first.spin;
  let spinB = second.spin;
  let normal = 0;
  let point = pair.point(0);
  const end = pair.point(pair.count);
  do {
    if (isRelaxing) point.gap = point.firstGap + moved + high(first.dspin, point.armA) - high(second.dspin, point.armB);
    const speed = along + normal + high(spinA, point.armA) - high(spinB, point.armB);
    const gap = point.gap;
    let impulse = inline.always(impulseFor(point, speed, gap, count, isRelaxing));
    if (impulse < 0) impulse = 0;
    else if (impulse > pair.strength)
      impulse =
        pair.strength == GREATEST_IMPULSE
          ? GREATEST_IMPULSE
          : impulseOfPusher(pair, point, speed, substeps, isRelaxing);
    const change = impulse - point.impulse;
    point.impulse = impulse;
    point.pressed |= impulse;
    normal += change;
    spinA += spinFrom(change, point.spinA);
    spinB -= spinFrom(change, point.spinB);
    point = changetype<ContactPoint>(changetype<usize>(point) + offsetof<ContactPoint>());
  } while (changetype<usize>(point) != changetype<usize>(end));
  let tangent = 0;
  if (isRelaxing && pair.friction && pair.point(0).impulse | pair.point(1).impulse | pair.slipImpulse) {
    const pressure = i64(pair.point(0).impulse + pair.point(1).impulse);
    const grip = i32(min<i64>((pressure * pair.friction) >> 10, GREATEST_IMPULSE));
    const slip = across + high(spinA, pair.slipArmA) - high(spinB, pair.slipArmB);
    const impulse = clamp(pair.slipImpulse - (high(slip, pair.slipMass) << 1), -grip, grip);
    tangent = impulse - pair.slipImpulse;
    pair.slipImpulse = impulse;
    spinA += spinFrom(tangent, pair.slipSpinA);
    spinB -= spinFrom(tangent, pair.slipSpinB);
  }
  first.spin = spinA;
  second.spin = spinB;
  if (normal | tangent) inline.always(applyLinear(pair, normal, tangent));
}

/** The pass before the bodies move, which also gives them the speed to undo overlaps. */
export function solvePairs(pair: Pair, substeps: Substeps): void {
  for (; changetype<usize>(pair); pair = pair.nextInIsland) inline.always(solvePair(pair, substeps, false));
}

/**
 * The pass after they have moved. It measures the gaps again, and takes that speed back, so overlaps add no energy.
 * Friction is solved in this pass alone.
 */
export function relaxPairs(pair: Pair, substeps: Substeps): void {
  for (; changetype<usize>(pair); pair = pair.nextInIsland) inline.always(solvePair(pair, substeps, true));
}

/** The speed at which the bodies met at a point: that at the start of the step, and what they gained in falling. */
function impactSpeed(pair: Pair, point: ContactPoint): i32 {
  const pull = gravityStepOf(pair.a) - (pair.yields ? gravityStepOf(pair.b) : 0);
  const gain = -dot(0, pull >> (SOLVER_SHIFT + 2), 0, pair.ny);
  return point.closing + times(gain, fraction(point.firstGap - point.gap, point.closing + max(gain, 0)));
}

/** Readies a pair for `bouncePair`. A point that is to bounce gets the speed at which it must part as its `gap`. */
export function beginBounce(pair: Pair): bool {
  const restitution = restitutionOf(pair.a, pair.b);
  if (!restitution) return false;
  pair.drift = STALE;
  const rest = restSpeedOf(pair.a, pair.b, abs(pair.ny) < NORMAL >> 6 ? 0 : pair.ny) >> (SOLVER_SHIFT + 2);
  let bounces = false;
  for (let i = 0; i < i32(pair.count); i++) {
    const point = pair.point(i);
    const hits = point.pressed != 0 && point.closing > max(rest, ROW_SPEED);
    point.gap = hits ? i32((i64(impactSpeed(pair, point)) * restitution) >> 16) : 0;
    point.firstGap = 0;
    if (hits) point.impulse = pair.slipImpulse = 0;
    if (hits) bounces = true;
  }
  return bounces;
}

/** Makes the points part at their speeds. `firstGap` holds each one's impulse, which must not carry into a warm start. */
export function bouncePair(pair: Pair): void {
  for (let pass = 0; pass < BOUNCE_PASSES; pass++) {
    for (let i = 0; i < i32(pair.count); i++) {
      const point = pair.point(i);
      if (point.gap <= 0) continue;
      const impulse = max(point.firstGap - (high(speedAt(pair, point) - point.gap, point.mass) << 1), 0);
      const change = impulse - point.firstGap;
      point.firstGap = impulse;
      pair.first.spin += spinFrom(change, point.spinA);
      pair.second.spin -= spinFrom(change, point.spinB);
      applyLinear(pair, change, 0);
    }
  }
}
