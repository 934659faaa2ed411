// Where a turned shape is. A dynamic body's `x` and `y` are the top left of its unturned box, and it turns about its
// centre of mass. A part of it turns with it, and by its own `localRotation` about its own middle.

import { NORMAL } from "../../../abi/generated/kernel";
import { angleOfDegrees, rotate, rotationOf, unrotate } from "../../base/math/rotation";
import { Vector, vector, xOf, yOf } from "../../base/math/vector";
import { reserveRecord } from "../../base/memory";
import { entityAt, extensionAt, nodeAt } from "../../core/objects";
import { has, Is } from "./body";
import { dynamicAt } from "./dynamic-body";

@unmanaged
export class Pose {
  /** The middle of the object's box. */
  x: i32;
  y: i32;
  cos: i32;
  sin: i32;

  @inline get rotation(): Vector {
    return vector(this.cos, this.sin);
  }

  @inline set(x: i32, y: i32, rotation: Vector): void {
    this.x = x;
    this.y = y;
    this.cos = xOf(rotation);
    this.sin = yOf(rotation);
  }
}

/** A record to pass as `out`, for a caller that reads the result at once. */
export let pose = changetype<Pose>(0);

export function layoutPose(): void {
  pose = reserveRecord<Pose>();
}

/** A dynamic body's angle, with its whole turns. */
export function angleOf(slot: i32): i64 {
  const body = dynamicAt(slot);
  const rotation = entityAt(slot).rotation;
  return rotation == body.shownRotation ? vector(body.angle, body.turns) : angleOfDegrees(rotation);
}

/** Turns the pose of a part's root into the part's own. */
export function descendTo(slot: i32, out: Pose): Pose {
  const parent: i32 = nodeAt(slot).parent;
  if (!parent || !has(slot, Is.part)) return out;
  descendTo(parent, out);
  const entity = entityAt(slot);
  const x = entity.localX + ((entity.w - entityAt(parent).w) >> 1);
  const offset = rotate(x, entity.localY + ((entity.h - entityAt(parent).h) >> 1), out.rotation);
  const own = entity.localRotation ? rotationOf(i32(angleOfDegrees(entity.localRotation))) : vector(NORMAL, 0);
  out.set(out.x + xOf(offset), out.y + yOf(offset), rotate(out.cos, out.sin, own));
  return out;
}

/** The pose of a dynamic body or of a part of one, from the rows, which a script may just have changed. */
export function poseOf(slot: i32, root: i32, out: Pose): Pose {
  const entity = entityAt(root);
  const massX = extensionAt(root).massX;
  const massY = extensionAt(root).massY;
  const rotation = rotationOf(i32(angleOf(root)));
  const arm = massX | massY ? rotate(massX, massY, rotation) : 0;
  out.set(entity.x + (entity.w >> 1) + massX - xOf(arm), entity.y + (entity.h >> 1) + massY - yOf(arm), rotation);
  return slot == root ? out : descendTo(slot, out);
}

/** Where in the world a point is that was given from the top left of the object's unturned box. */
export function toWorld(slot: i32, root: i32, x: i32, y: i32): Vector {
  const entity = entityAt(slot);
  if (!has(slot, Is.dynamic)) return vector(entity.x + x, entity.y + y);
  poseOf(slot, root, pose);
  const offset = rotate(x - (entity.w >> 1), y - (entity.h >> 1), pose.rotation);
  return vector(pose.x + xOf(offset), pose.y + yOf(offset));
}

export function toLocal(slot: i32, root: i32, x: i32, y: i32): Vector {
  const entity = entityAt(slot);
  if (!has(slot, Is.dynamic)) return vector(x - entity.x, y - entity.y);
  poseOf(slot, root, pose);
  const offset = unrotate(x - pose.x, y - pose.y, pose.rotation);
  return vector(xOf(offset) + (entity.w >> 1), yOf(offset) + (entity.h >> 1));
}
