import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import type { GameObject } from "../core/types.ts";

export interface FollowOptions {
  /** The size of a box in the middle of the view within which the object moves freely: one number, or `[w, h]`. */
  deadZone?: number | [number, number];
  /** Seconds that the camera lags behind. */
  smoothing?: number;
  /** How far to the right of the object it looks. */
  offsetX?: number;
  /** How far below the object it looks. */
  offsetY?: number;
  /** What the view stays within. The default is the map, if there is one. */
  bounds?: "map" | "none" | [x: number, y: number, w: number, h: number];
}

export function follow(obj: GameObject | null, options: FollowOptions = {}): void {
  const { deadZone, smoothing, offsetX, offsetY, bounds, ...unknown } = options;
  const [width, height] = [deadZone].flat();
  kernel(
    Call.cameraFollow,
    slotOf(obj),
    smoothing,
    width,
    height,
    offsetX,
    offsetY,
    Object.keys(unknown)[0],
    ...[bounds].flat(),
  );
}

/** The part of the world that the screen shows. */
export const camera = {
  /** The view's left edge, in pixels. */
  get x(): number {
    return kernel(Call.cameraGet);
  },
  set x(value: number) {
    kernel(Call.cameraSet, value);
  },
  /** The view's top edge, in pixels. */
  get y(): number {
    return kernel(Call.cameraGet, 1);
  },
  set y(value: number) {
    kernel(Call.cameraSet, 0, value);
  },
  /** Keeps an object in the middle of the view; null stops that. */
  follow: follow as (obj: GameObject | null, options?: FollowOptions) => void,
  /** Shakes the view by up to `strength` pixels (4), dying away over `seconds` (0.3). */
  shake: (strength?: number, seconds?: number): void => kernel(Call.cameraShake, strength, seconds),
};
