import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import type { GameObject } from "../core/types.ts";
import { isKeyPressed, justPressed } from "../input/input.ts";
import { across, isStunned, type SteeringOptions, steer, stepLength, upOrDown } from "./steering.ts";

export interface PlatformerOptions extends SteeringOptions {
  /** A key or an action. The default is Space. */
  jump?: string;
  /** In px/s. The default is 220. */
  jumpSpeed?: number;
  /** The share of its upward speed that it keeps when the key is let go early. The default is 0.5. */
  jumpCut?: number;
  /** Seconds for which it can still jump after walking off an edge. The default is 0.1. */
  coyoteTime?: number;
  /** Seconds before landing in which a press still counts. The default is 0.1. */
  jumpBuffer?: number;
  /** In px/s. The default is 60. */
  climbSpeed?: number;
  /** The tag of the tiles and triggers that it climbs. The default is "ladder". */
  ladder?: string;
}

/** Call this in `Update` to run, jump and climb. Down and jump together drop it through a one-way floor. */
export function platformer(obj: GameObject, options: PlatformerOptions = {}): void {
  const { jump = "Space", jumpSpeed = 220, jumpCut = 0.5, coyoteTime = 0.1, jumpBuffer = 0.1 } = options;
  const { climbSpeed = 60, ladder = "ladder" } = options;
  const stunned = isStunned(obj);
  obj.climbing ??= false;
  obj.jumping ??= false;
  const vertical = upOrDown(options);
  const mayGrab = vertical && !(obj.jumping && obj.vy < -climbSpeed);
  const climbing =
    !stunned && !!(obj.climbing || mayGrab) && kernel<boolean>(Call.isOnLadder, slotOf(obj), ladder, vertical);

  const step = stepLength();
  obj.airTime = obj.onGround || climbing ? 0 : obj.airTime + step;
  obj.sinceJumpKey = justPressed(jump) ? 0 : obj.sinceJumpKey + step;
  const leaves = !stunned && obj.sinceJumpKey <= jumpBuffer && obj.airTime <= coyoteTime;
  const drops = leaves && vertical > 0 && !climbing && kernel(Call.isOnOneWay, slotOf(obj));
  const dropThrough = !!drops || (climbing && vertical > 0);
  if (obj.dropThrough !== dropThrough) obj.dropThrough = dropThrough;
  if (stunned) obj.jumping = false;
  else obj.vx = steer(obj.vx, across(options), options);

  if (climbing) obj.vy = vertical * climbSpeed;
  else if (obj.climbing && !stunned) obj.vy = 0;
  if (leaves) {
    obj.airTime = obj.sinceJumpKey = Infinity;
    obj.jumping = !drops;
    if (!drops) obj.vy = -jumpSpeed;
  } else if (obj.jumping && (obj.vy >= 0 || climbing || !isKeyPressed(jump))) {
    obj.jumping = false;
    if (obj.vy < 0 && !climbing) obj.vy *= jumpCut;
  }
  if (!obj.climbing === (climbing && !leaves)) {
    obj.climbing = !obj.climbing;
    obj.gravityScale = obj.climbing ? 0 : 1;
  }
}
