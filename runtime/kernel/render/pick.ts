// Finds the object that is drawn at a point of the screen.

import { Call } from "../../abi/generated/kernel";
import { returnInteger } from "../core/arguments";
import { entityAt, isEnabled, liveObjects } from "../core/objects";
import { pixelArgument } from "../graphics/draw-calls";
import { coversPoint } from "../graphics/hit-test";
import { hasPicture } from "./object-picture";

/** The topmost that is drawn, or 0. */
export function objectAt(x: i32, y: i32): i32 {
  let found = 0;
  for (let i = liveObjects.length - 1; i >= 0; i--) {
    const slot = liveObjects.at(i);
    if (found && entityAt(slot).layer <= entityAt(found).layer) continue;
    if (isEnabled(slot) && hasPicture(slot) && coversPoint(slot, x, y)) found = slot;
  }
  return found;
}

/** The one call of the graphics topic that depends on the UI. Returns false for any other. */
export function pickCall(op: i32): bool {
  if (op != Call.getObjectAt) return false;
  returnInteger(objectAt(pixelArgument(0), pixelArgument(1)));
  return true;
}
