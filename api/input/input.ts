import { Call, Edge, SharedWord } from "../../runtime/abi/generated/api.ts";
import { kernel, shared } from "../core/kernel.ts";

/** Whether a key, a pad's button or an action is held. */
export const isKeyPressed = (key: string): boolean => kernel(Call.isKeyPressed, key);

/** Whether it went down in this frame. */
export const justPressed = (key: string): boolean => kernel(Call.isKeyPressed, key, Edge.pressed);

/** Whether it came up in this frame. */
export const justReleased = (key: string): boolean => kernel(Call.isKeyPressed, key, Edge.released);

/** The mouse or the touch, in screen pixels. `justPressed("Pointer")` tells of a new press. */
export const pointer = {
  get x(): number {
    return shared[SharedWord.pointerX];
  },
  get y(): number {
    return shared[SharedWord.pointerY];
  },
  get down(): boolean {
    return isKeyPressed("Pointer");
  },
};
