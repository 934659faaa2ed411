import type { GameObject } from "../core/types.ts";
import { across, isStunned, type SteeringOptions, steer, upOrDown } from "./steering.ts";

const DIAGONAL = Math.SQRT1_2;

/** Call this in `Update` to walk in eight directions, with no gravity. A diagonal is no faster than a straight line. */
export function topDown(obj: GameObject, options: SteeringOptions = {}): void {
  obj.gravity = 0;
  if (isStunned(obj)) return;
  const x = across(options);
  const y = upOrDown(options);
  obj.vx = steer(obj.vx, y ? x * DIAGONAL : x, options);
  obj.vy = steer(obj.vy, x ? y * DIAGONAL : y, options);
}
