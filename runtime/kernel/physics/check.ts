// Checks a cart's physics settings and joints when it is opened, so that the solver can trust them.
import {
  LEAST_CONTACTS,
  LEAST_JOINTS,
  LEAST_OUTLINES,
  MAX_ITERATIONS,
  MOST_CONTACTS,
  MOST_JOINTS,
  MOST_OUTLINES,
  Scene,
} from "../../abi/generated/kernel";
import { WORLD_EDGE, within } from "../base/math/fixed";
import { cart } from "../base/memory";
import { LONGEST_JOINT } from "./bodies/joint";
import { isSoundJoint } from "./script/joint-calls";

function checkScene(scene: Scene): bool {
  const bounds = scene.bounds;
  if (bounds.object > scene.objectsCount || scene.solver.iterations > MAX_ITERATIONS) return false;
  if (!within(bounds.left, -WORLD_EDGE, bounds.right) || !within(bounds.top, -WORLD_EDGE, bounds.bottom)) return false;
  if (max(bounds.right, bounds.bottom) > WORLD_EDGE) return false;
  for (let i = 0; i < scene.jointsCount; i++) {
    const joint = scene.joints(i);
    if (max(joint.a, joint.b) >= scene.objectsCount || max(joint.least, joint.most) > LONGEST_JOINT) return false;
    if (joint.type && !isSoundJoint(joint)) return false;
  }
  return true;
}

export function check(): bool {
  const limits = cart.limits;
  if (!within(limits.contacts, LEAST_CONTACTS, MOST_CONTACTS) || !within(limits.joints, LEAST_JOINTS, MOST_JOINTS))
    return false;
  for (let i = 0; i < cart.scenesCount; i++) if (!checkScene(cart.scenes(i))) return false;
  return within(limits.outlines, LEAST_OUTLINES, MOST_OUTLINES);
}
