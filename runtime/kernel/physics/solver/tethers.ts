// Gives the heavy bodies of an island their tethers (see joints/tether.ts). They are ropes like any other to the solver,
// but last for one step: between two heavy ends, one pass finds the whole impulse, so they need no warm start.

import { NORMAL } from "../../../abi/generated/kernel";
import { clamp } from "../../base/math/fixed";
import { reserve } from "../../base/memory";
import { bodyAt } from "../bodies/body";
import { JOINT_SIZE, Joint, jointAt } from "../bodies/joint";
import { shareByMass } from "../dynamics/impulse";
import { findTether } from "../joints/tether";
import { prepareJoint } from "./joint-constraint";
import { yieldsToJoint } from "./members";
import { Substeps } from "./substep";

/** For one island: enough for a load that hangs by two chains. */
const MOST_TETHERS = 2;

let rows: usize = 0;

export function layoutTethers(): void {
  rows = reserve(MOST_TETHERS * JOINT_SIZE);
}

export function tetherAt(index: i32): Joint {
  return changetype<Joint>(rows + index * JOINT_SIZE);
}

function prepareTether(tether: Joint, substeps: Substeps): void {
  const far: i32 = bodyAt(tether.b).root;
  tether.share = yieldsToJoint(far) ? clamp(shareByMass(bodyAt(tether.a).root, far), 1, NORMAL - 1) : NORMAL;
  tether.constraint.row(0).impulse = 0;
  prepareJoint(tether, substeps);
}

/** Finds the tethers for an island's list of joints, and returns how many there are. */
export function prepareTethers(joints: i32, substeps: Substeps): i32 {
  let count = 0;
  for (let at = joints; at; at = jointAt(at - 1).constraint.nextInIsland) {
    for (let end = 0; end < 2 && count < MOST_TETHERS; end++) {
      const tether = tetherAt(count);
      if (!findTether(at - 1, end == 0, true, tether) || !yieldsToJoint(bodyAt(tether.a).root)) continue;
      if (bodyAt(tether.a).root != bodyAt(tether.b).root) prepareTether(tetherAt(count++), substeps);
    }
  }
  return count;
}
