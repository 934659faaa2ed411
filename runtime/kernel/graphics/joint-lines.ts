// Draws each joint that has a colour as a line between its anchors. The line goes in the lower of its two objects'
// layers, under the objects.

import { PIXEL } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { xOf, yOf } from "../base/math/vector";
import { CLEAR, transparencyOf } from "../base/paint";
import { viewX, viewY } from "../camera/camera";
import { entityAt, isEnabled } from "../core/objects";
import { has, Is } from "../physics/bodies/body";
import { anchorA, anchorB, Joint, jointAt, joints } from "../physics/bodies/joint";
import { Plane, recolored } from "./palette";
import { drawLine } from "./primitives";

function isShown(slot: i32): bool {
  return isEnabled(slot) && !has(slot, Is.stale);
}

/** 0 if it is not drawn. */
function layerBitOf(joint: Joint): i32 {
  if (transparencyOf(joint.paint) >= CLEAR || !isShown(joint.a) || !isShown(joint.b)) return 0;
  return 1 << min(i32(entityAt(joint.a).layer), i32(entityAt(joint.b).layer));
}

export function jointLayerMask(): i32 {
  let layers = 0;
  for (let i = 0; i < joints.count; i++) layers |= layerBitOf(jointAt(i));
  return layers;
}

export function drawJoints(layer: i32): void {
  const left = viewX();
  const top = viewY();
  for (let i = 0; i < joints.count; i++) {
    const joint = jointAt(i);
    if (layerBitOf(joint) != 1 << layer) continue;
    const from = anchorA(joint);
    const to = anchorB(joint);
    drawLine(
      floorDivide(xOf(from), PIXEL) - left,
      floorDivide(yOf(from), PIXEL) - top,
      floorDivide(xOf(to), PIXEL) - left,
      floorDivide(yOf(to), PIXEL) - top,
      recolored(joint.paint, Plane.sprites),
    );
  }
}
