// A dynamic body's mass properties: its centre of mass and moment of inertia, from an even density over its shape and
// those of its parts. With `mass: auto`, a piece that has an image counts by its opaque pixels instead. This runs only
// when a body is built or changed, so it can afford floating point; lengths here are in pixels.

import {
  ANGULAR_UNIT,
  FRAME_RATE,
  INERTIA_UNIT,
  MASS_UNIT,
  MAX_DYNAMIC_SIZE,
  MAX_MASS,
  NORMAL,
  PIXEL,
  POINT_SCALE,
  SPEED,
  UNIT,
} from "../../../abi/generated/kernel";
import { pow } from "../../base/math/exponential";
import { clamp, clampToWorld, floorDivide, roundToInteger } from "../../base/math/fixed";
import { rotate, rotationOf } from "../../base/math/rotation";
import { magnitude, vector, xOf, yOf } from "../../base/math/vector";
import { rowBytes } from "../../core/assets";
import { frameOf, lookAt } from "../../core/looks";
import { entityAt, extensionAt } from "../../core/objects";
import { has, Is, nextPart } from "../bodies/body";
import {
  AGILITY_BITS,
  ANGLE_BITS,
  dynamicAt,
  INVERSE_BITS,
  limitSolverSpeed,
  SOLVER_SHIFT,
} from "../bodies/dynamic-body";
import { angleOf, descendTo, Pose, pose } from "../bodies/pose";
import { limitSpeed } from "../bodies/world";
import { Hull, loadHull, scratchHull } from "../collision/hull";

const PI: f64 = Math.PI;
/** A body's radius of gyration counts as at least a tenth of its reach. */
const GREATEST_AGILITY: f64 = 100;
const FURTHEST = 2 * MAX_DYNAMIC_SIZE * PIXEL;
const SOLVER_SPEED = SPEED >> SOLVER_SHIFT;

/** Sums over the pieces so far, about the middle of the root's box: area, first moments and the polar second moment. */
let area: f64 = 0;
let momentX: f64 = 0;
let momentY: f64 = 0;
let polar: f64 = 0;

function addArea(size: f64, x: f64, y: f64, ownPolar: f64): void {
  area += size;
  momentX += size * x;
  momentY += size * y;
  polar += ownPolar + size * (x * x + y * y);
}

function pixels(length: i32): f64 {
  return f64(length) / PIXEL;
}

/** A rectangle between two half discs. */
function addRounded(hull: Hull): void {
  const radius = pixels(hull.radius);
  const length = pixels(magnitude(hull.x(1) - hull.x(0), hull.y(1) - hull.y(0)));
  const disc = PI * radius * radius;
  const bar = 2 * radius * length;
  const discPolar = disc * ((radius * radius) / 2 + (length * length) / 4 + (4 * radius * length) / (3 * PI));
  const barPolar = (bar * (4 * radius * radius + length * length)) / 12;
  addArea(disc + bar, pixels(hull.x(0) + hull.x(1)) / 2, pixels(hull.y(0) + hull.y(1)) / 2, discPolar + barPolar);
}

/** As a fan of triangles from the origin, whose signed areas cancel outside the polygon. */
function addPolygon(hull: Hull): void {
  for (let i = 0; i < hull.count; i++) {
    const x = pixels(hull.x(i));
    const y = pixels(hull.y(i));
    const nextX = pixels(hull.x(hull.after(i)));
    const nextY = pixels(hull.y(hull.after(i)));
    const size = (x * nextY - y * nextX) / 2;
    area += size;
    momentX += (size * (x + nextX)) / 3;
    momentY += (size * (y + nextY)) / 3;
    polar += (size * (x * x + x * nextX + nextX * nextX + y * y + y * nextY + nextY * nextY)) / 6;
  }
}

/** From the middle of the box to the middle of the image's first column or row, unflipped. */
function imageStart(offset: i32, boxSize: i32): f64 {
  return f64(floorDivide(offset, POINT_SCALE)) + 0.5 - pixels(boxSize) / 2;
}

function addImage(slot: i32, at: Pose): void {
  const entity = entityAt(slot);
  const image = lookAt(slot).image;
  const frame = frameOf(slot);
  let count = 0;
  let sumX: i64 = 0;
  let sumY: i64 = 0;
  let squares: i64 = 0;
  for (let y = 0; y < i32(image.height); y++) {
    const row = (frame * image.height + y) * rowBytes(image);
    for (let x = 0; x < i32(image.width); x++) {
      const bit = x * image.depth;
      if (!image.solid(frame) && !((image.pixels(row + (bit >> 3)) >> (bit & 7)) & ((1 << image.depth) - 1))) continue;
      count++;
      sumX += x;
      sumY += y;
      squares += i64(x) * x + i64(y) * y;
    }
  }
  if (!count) return;
  const size = f64(count);
  const meanX = f64(sumX) / size;
  const meanY = f64(sumY) / size;
  const x = (imageStart(entity.imageOffsetX, entity.w) + meanX) * (entity.flipX ? -1 : 1);
  const y = (imageStart(entity.imageOffsetY, entity.h) + meanY) * (entity.flipY ? -1 : 1);
  const cos = f64(at.cos) / NORMAL;
  const sin = f64(at.sin) / NORMAL;
  // Each pixel is a square, with a sixth of its own.
  const ownPolar = f64(squares) + size * (1.0 / 6 - meanX * meanX - meanY * meanY);
  addArea(size, pixels(at.x) + x * cos - y * sin, pixels(at.y) + x * sin + y * cos, ownPolar);
}

/** A root that does not collide has no shape of its own, unless it has no parts either. */
function isPiece(part: i32, root: i32): bool {
  return part != root ? has(part, Is.present) : entityAt(root).collision || !nextPart(root, root);
}

/** Fills in the pose and the hull of a part, from the middle of its root when that is unturned. */
function unturnedHull(part: i32, at: Pose, out: Hull): Hull {
  at.set(0, 0, vector(NORMAL, 0));
  descendTo(part, at);
  return loadHull(out, part, at.x, at.y, at.rotation);
}

/** Changes whenever a script gives an object another size, or a part another place. */
export function layoutOf(slot: i32): i32 {
  const entity = entityAt(slot);
  const own = (entity.w * 31 + entity.h) * 4 + (entity.flipX ? 1 : 0) + (entity.flipY ? 2 : 0);
  return has(slot, Is.part) ? ((own * 31 + entity.localX) * 1009 + entity.localY) * 31 + entity.localRotation : own;
}

function measureReach(root: i32, centreX: i32, centreY: i32): void {
  const body = dynamicAt(root);
  body.reach = PIXEL;
  body.core = FURTHEST;
  body.isRound = true;
  for (let part = root; part; part = nextPart(root, part)) {
    if (!isPiece(part, root)) continue;
    const hull = unturnedHull(part, pose, scratchHull);
    body.core = min(body.core, hull.innerRadius());
    for (let i = 0; i < hull.count; i++) {
      const distance = magnitude(hull.x(i) - centreX, hull.y(i) - centreY);
      body.reach = clamp(distance + hull.radius, body.reach, FURTHEST);
      if (distance > PIXEL >> 4) body.isRound = false;
    }
  }
  body.inverseReach = i32((i64(1) << INVERSE_BITS) / body.reach);
  const circumference = 2 * PI * pixels(body.reach);
  body.anglePerSpin = roundToInteger(f64(i64(1) << (32 + ANGLE_BITS)) / (circumference * SOLVER_SPEED * FRAME_RATE));
}

function massOf(slot: i32): f64 {
  return f64(max(entityAt(slot).mass, 1)) / MASS_UNIT;
}

/** In mass times square pixels. */
export function inertiaOf(slot: i32): f64 {
  const given = extensionAt(slot).inertia;
  if (given) return f64(given) / INERTIA_UNIT;
  const reach = pixels(dynamicAt(slot).reach);
  return (massOf(slot) * reach * reach * f64(1 << AGILITY_BITS)) / max(dynamicAt(slot).agility, 1);
}

/** The spin of a body that turns at so many radians a second. */
export function spinOf(slot: i32, radians: f64): i32 {
  const spin = clamp<f64>(radians * pixels(dynamicAt(slot).reach) * SOLVER_SPEED, -1e9, 1e9);
  return limitSolverSpeed(roundToInteger(spin));
}

/** Call this after a script has set `angularVelocity`. */
export function readAngularVelocity(slot: i32): void {
  dynamicAt(slot).spin = spinOf(slot, (f64(extensionAt(slot).angularVelocity) * PI) / (180 * ANGULAR_UNIT));
}

export function showAngularVelocity(slot: i32): void {
  const body = dynamicAt(slot);
  const anglePerFrame = (i64(body.spin) * body.anglePerSpin) >> ANGLE_BITS;
  const shown = (anglePerFrame * (FRAME_RATE * 360 * ANGULAR_UNIT) + (i64(1) << 31)) >> 32;
  extensionAt(slot).angularVelocity = i32(clamp<i64>(shown, -i32.MAX_VALUE, i32.MAX_VALUE));
}

/**
 * A body turns about its centre of mass, so moving that would make a turned one jump. Once it has taken part in a step,
 * its `x`, `y` and speed change instead, so that every point of it goes on as it was.
 */
function moveCentreOfMass(root: i32, x: i32, y: i32): void {
  const entity = entityAt(root);
  const extension = extensionAt(root);
  const dx = x - extension.massX;
  const dy = y - extension.massY;
  extension.massX = x;
  extension.massY = y;
  if (!(dx | dy) || !dynamicAt(root).begun) return;
  const shift = rotate(dx, dy, rotationOf(i32(angleOf(root))));
  entity.x = clampToWorld(i64(entity.x) + xOf(shift) - dx);
  entity.y = clampToWorld(i64(entity.y) + yOf(shift) - dy);
  if (entity.isStatic) return;
  const speedPerPixel = (f64(extension.angularVelocity) * PI * SPEED) / (180 * ANGULAR_UNIT);
  entity.vx = limitSpeed(entity.vx - i64(speedPerPixel * pixels(yOf(shift))));
  entity.vy = limitSpeed(entity.vy + i64(speedPerPixel * pixels(xOf(shift))));
}

/** Works out all that depends on the shapes and the properties of a dynamic body that is not a part. */
export function updateMassProperties(root: i32): void {
  const entity = entityAt(root);
  const extension = extensionAt(root);
  const body = dynamicAt(root);
  area = momentX = momentY = polar = 0;
  for (let part = root; part; part = nextPart(root, part)) {
    dynamicAt(part).layout = layoutOf(part);
    if (!isPiece(part, root)) continue;
    const hull = unturnedHull(part, pose, scratchHull);
    if (entity.autoMass && lookAt(part).imageNumber) addImage(part, pose);
    else if (hull.radius) addRounded(hull);
    else addPolygon(hull);
  }
  if (entity.autoMass) entity.mass = roundToInteger(clamp<f64>(area, 1, MAX_MASS) * MASS_UNIT);
  if (!(area > 1e-6)) {
    // A line or a point weighs as a disc one pixel wide.
    momentX = momentY = 0;
    area = 8;
    polar = 1;
  }
  const x = clamp<f64>(momentX / area, -MAX_DYNAMIC_SIZE, MAX_DYNAMIC_SIZE);
  const y = clamp<f64>(momentY / area, -MAX_DYNAMIC_SIZE, MAX_DYNAMIC_SIZE);
  // A trigger that only turns with its parent does so about its middle, as any child does.
  if (extension.isDynamic) moveCentreOfMass(root, roundToInteger(x * PIXEL), roundToInteger(y * PIXEL));
  measureReach(root, extension.massX, extension.massY);
  const gyration = extension.inertia ? inertiaOf(root) / massOf(root) : polar / area - x * x - y * y;
  const agility = (pixels(body.reach) * pixels(body.reach)) / max<f64>(gyration, 1e-6);
  body.agility = roundToInteger(min(agility, GREATEST_AGILITY) * f64(1 << AGILITY_BITS));
  const kept = 1 - f64(extension.angularDamping) / UNIT;
  body.damping = kept == 1 ? 0 : roundToInteger((1 - pow(max<f64>(kept, 0), 1.0 / FRAME_RATE)) * NORMAL);
  readAngularVelocity(root);
}
