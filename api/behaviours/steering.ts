// What the ready-made behaviours share.
import { Abi, Call, SharedWord } from "../../runtime/abi/generated/api.ts";
import { kernel, shared } from "../core/kernel.ts";
import type { GameObject } from "../core/types.ts";
import { isKeyPressed } from "../input/input.ts";
import { clamp } from "../maths/numbers.ts";

export interface SteeringOptions {
  /** In px/s. The default is 100. */
  speed?: number;
  /** In px/s². Without it, full speed comes at once, and so does a stop. */
  acceleration?: number;
  /** Keys or actions. The defaults are the arrows. */
  left?: string;
  right?: string;
  up?: string;
  down?: string;
}

export const stepLength = (): number =>
  (shared[SharedWord.timeScale] || kernel(Call.stepLength)) / (Abi.UNIT * Abi.FRAME_RATE);

export const across = ({ left = "ArrowLeft", right = "ArrowRight" }: SteeringOptions): number =>
  +isKeyPressed(right) - +isKeyPressed(left);

export const upOrDown = ({ up = "ArrowUp", down = "ArrowDown" }: SteeringOptions): number =>
  +isKeyPressed(down) - +isKeyPressed(up);

/** The speed that follows `now` when the player steers `direction`. */
export function steer(now: number, direction: number, { speed = 100, acceleration }: SteeringOptions): number {
  const wanted = direction * speed;
  if (!acceleration) return wanted;
  const most = acceleration * stepLength();
  return now + clamp(wanted - now, -most, most);
}

/** Counts down the time for which a knock-back has taken control away. */
export function isStunned(obj: GameObject): boolean {
  obj.stunned ??= 0; // reading a field that an object lacks costs a call of the kernel
  if (!obj.stunned) return false;
  obj.stunned = obj.stunned > stepLength() * 1.5 ? obj.stunned - stepLength() : 0;
  return true;
}

/** Throws an object at this speed. For that long, `platformer` and `topDown` ignore the player. */
export function knockBack(obj: GameObject, vx: number, vy: number, seconds = 0.25): void {
  obj.vx = vx;
  obj.vy = vy;
  obj.stunned = seconds;
}
