// Turns a scene's `joints` into the cart's records, finding the objects that they name.

import type { z } from "zod";
import type { Values } from "../../../../runtime/abi/encode.ts";
import { toUnits } from "../../../../runtime/abi/scaling.ts";
import { ANGULAR, JOINT_TYPES, MAX_REACH, type SceneJoint, SPRING } from "../../../../runtime/abi/topics/physics.ts";
import { DEGREE, PIXEL, UNIT } from "../../../../runtime/abi/units.ts";
import type { Diagnostics } from "../../../support/diagnostics.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { placeOf, textAt } from "../../../yaml/yaml-file.ts";
import { FULLY_TRANSPARENT, toPaint } from "../../color.ts";
import { unusedJointOption } from "../../joint-options.ts";
import type { BuiltScene, FlatObject } from "../../part.ts";
import { topLevelIndex } from "../scene-objects.ts";
import type { jointSchema } from "./schema.ts";

/** Tells the kernel to keep the distance at which the objects start. */
const AS_PLACED = -1;

type JointSpec = z.input<typeof jointSchema>;

const pointOf = (point: JointSpec["anchorA"] = [0, 0]): number[] =>
  (Array.isArray(point) ? point : [point.x, point.y]).map((pixels) => toUnits(pixels, PIXEL));

/** The fields of a hinge, a weld or a wheel. */
function turningOf(joint: JointSpec, isDynamic: boolean, diagnostics: Diagnostics): Values<typeof SceneJoint> {
  const { type, minAngle, maxAngle, motorSpeed, motorTorque } = joint;
  const unused = Object.entries(joint).flatMap(([key, value]) => {
    const text = value !== undefined && unusedJointOption(type, key);
    return text ? [{ key, text }] : [];
  });
  if (!type) {
    if (unused.length) diagnostics.error(placeOf(joint, unused[0].key), unused[0].text);
    return {};
  }
  if (!isDynamic) diagnostics.error(placeOf(joint, "type"), `a ${type} needs an object with \`body: dynamic\`.`);
  for (const { key, text } of unused) diagnostics.warn(placeOf(joint, key), text);
  if ((minAngle ?? -Infinity) > (maxAngle ?? Infinity))
    diagnostics.error(placeOf(joint, "maxAngle"), "minAngle is greater than maxAngle.");
  const [atX, atY] = pointOf(joint.at);
  const [axisX, axisY] = pointOf(joint.axis ?? [0, 1]);
  if (!axisX && !axisY) diagnostics.error(placeOf(joint, "axis"), "axis must not be [0, 0].");
  return {
    type: JOINT_TYPES.indexOf(type),
    hasAt: !!joint.at,
    hasMinAngle: minAngle !== undefined,
    hasMaxAngle: maxAngle !== undefined,
    hasMotorSpeed: motorSpeed !== undefined,
    hasMotorTorque: motorTorque !== undefined,
    atX,
    atY,
    axisX,
    axisY,
    minAngle: toUnits(minAngle ?? 0, DEGREE),
    maxAngle: toUnits(maxAngle ?? 0, DEGREE),
    motorSpeed: toUnits(motorSpeed ?? 0, ANGULAR.scale),
    motorTorque: Math.round(motorTorque ?? 0),
    frequency: toUnits(joint.frequency ?? SPRING.frequency, UNIT),
    damping: toUnits(joint.damping ?? SPRING.damping, UNIT),
  };
}

const isDynamic = (object?: FlatObject): boolean =>
  !!object && (object.spec.body === "dynamic" || isDynamic(object.parent));

export function jointsOf(scene: BuiltScene, diagnostics: Diagnostics): Values<typeof SceneJoint>[] {
  const names = scene.objects.map(({ name }) => name);

  function indexOf(joint: JointSpec, end: "a" | "b"): number {
    if (joint[end] === undefined) return -1;
    const name = textAt(joint, end);
    const topLevel = topLevelIndex(scene, name);
    if (!names.includes(name) && !diagnostics.dropped.has(name)) {
      diagnostics.error(placeOf(joint, end), `this scene has no object named "${name}".${didYouMean(name, names)}`);
    }
    return topLevel < 0 ? names.indexOf(name) : topLevel;
  }

  return (scene.spec.joints ?? []).flatMap((joint) => {
    if (!joint) return [];
    const [a, b] = [indexOf(joint, "a"), indexOf(joint, "b")];
    if (a < 0 || b < 0) return [];
    if (a === b) diagnostics.error(placeOf(joint, "b"), "an object cannot be joined to itself.");
    const least = joint.minDistance ?? joint.distance ?? 0;
    const most = joint.maxDistance ?? joint.distance ?? (joint.minDistance === undefined ? AS_PLACED : MAX_REACH);
    if (most !== AS_PLACED && least > most) {
      diagnostics.error(placeOf(joint, "maxDistance") ?? placeOf(joint, "a"), "the least length is over the greatest.");
    }
    const [anchorAX, anchorAY] = pointOf(joint.anchorA);
    const [anchorBX, anchorBY] = pointOf(joint.anchorB);
    const anchors = {
      hasAnchorA: !!joint.anchorA,
      hasAnchorB: !!joint.anchorB,
      anchorAX,
      anchorAY,
      anchorBX,
      anchorBY,
    };
    const paint = toPaint(joint.color ?? "transparent");
    const line = { color: paint & 0xffff, cover: FULLY_TRANSPARENT - (paint >> 16) };
    const turning = turningOf(joint, isDynamic(scene.objects[a]) || isDynamic(scene.objects[b]), diagnostics);
    return [{ a, b, least: toUnits(least, PIXEL), most: toUnits(most, PIXEL), ...anchors, ...line, ...turning }];
  });
}
