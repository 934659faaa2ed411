// Passes over one joint at a time cannot hold a heavy body on a chain of light links: each passes on only a sliver of
// the pull. So such a body also gets a tether, a rope as long as the whole chain, straight to the chain's far end (a
// long-range attachment). It forbids nothing that the links allow, so a slack chain moves as it would without it.

import { JointType } from "../../../abi/generated/kernel";
import { magnitude } from "../../base/math/vector";
import { entityAt } from "../../core/objects";
import { bodyAt, isMovable } from "../bodies/body";
import { hasDynamicBodies, isSimulated } from "../bodies/dynamic-body";
import { CENTRE, IDLE, Joint, jointAt, joints, LONGEST_JOINT } from "../bodies/joint";

function isLinkOf(slot: i32, heavy: i32, isDynamic: bool): bool {
  const link: i32 = bodyAt(slot).root;
  const root: i32 = bodyAt(heavy).root;
  const isOfChain = isDynamic ? isSimulated(link) : isMovable(root) && isMovable(link);
  return isOfChain && entityAt(link).mass < entityAt(root).mass >> 1;
}

/** The furthest apart that a joint lets its anchors be. */
function reachOf(joint: Joint): i32 {
  if (!hasDynamicBodies() || joint.constraint.type == JointType.distance) return joint.most;
  return joint.constraint.type == JointType.wheel ? LONGEST_JOINT : 0;
}

/** The index of another active joint of a link, or -1. The search begins beside `index`, where a chain's next joint usually is. */
function nextJoint(index: i32, link: i32): i32 {
  for (let step = 2; step < joints.count << 1; step++) {
    const other = step & 1 ? index - (step >> 1) : index + (step >> 1);
    if (u32(other) >= u32(joints.count) || jointAt(other).share == IDLE) continue;
    if (jointAt(other).a == link || jointAt(other).b == link) return other;
  }
  return -1;
}

function offsetOf(anchor: i32, size: i32): i32 {
  return anchor == CENTRE ? size >> 1 : anchor;
}

/**
 * Makes `out` the tether of one end of a joint, if that end is heavy and the joint begins a chain: one of dynamic links,
 * or else one of other bodies.
 */
export function findTether(index: i32, fromA: bool, isDynamic: bool, out: Joint): bool {
  let joint = jointAt(index);
  const heavy: i32 = fromA ? joint.a : joint.b;
  if (joint.share == IDLE || !isLinkOf(fromA ? joint.b : joint.a, heavy, isDynamic)) return false;
  out.a = u16(heavy);
  out.anchorAX = fromA ? joint.anchorAX : joint.anchorBX;
  out.anchorAY = fromA ? joint.anchorAY : joint.anchorBY;
  let length = 0;
  for (let links = 0; links < joints.count && length < LONGEST_JOINT; links++) {
    const end: i32 = fromA ? joint.b : joint.a;
    out.b = u16(end);
    out.anchorBX = fromA ? joint.anchorBX : joint.anchorAX;
    out.anchorBY = fromA ? joint.anchorBY : joint.anchorAY;
    length += reachOf(joint);
    if (length >= LONGEST_JOINT) return false;
    // A little slack leaves the work to the links for as long as they can do it.
    out.most = length + (length >> 8);
    if (!isLinkOf(end, heavy, isDynamic)) return true;
    index = nextJoint(index, end);
    if (index < 0) return false;
    joint = jointAt(index);
    fromA = joint.a == end;
    const link = entityAt(end);
    const across = offsetOf(fromA ? joint.anchorAX : joint.anchorBX, link.w) - offsetOf(out.anchorBX, link.w);
    length += magnitude(
      across,
      offsetOf(fromA ? joint.anchorAY : joint.anchorBY, link.h) - offsetOf(out.anchorBY, link.h),
    );
  }
  return false;
}
