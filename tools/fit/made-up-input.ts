// What a cart is tried with, if the user gives no input.
import { padBit } from "../../runtime/abi/buttons.ts";
import { InputState } from "../../runtime/input.ts";

export const TRIAL_FRAMES = 600;

/** Gets past a title screen, then walks about, tapping A and B. */
export function trialInput(frame: number): InputState {
  const input = new InputState();
  input.set(padBit("start"), frame === 20);
  input.set(padBit("a"), frame % 40 >= 30);
  input.set(padBit("b"), frame % 90 >= 85);
  input.set(padBit((["right", "up", "right", "down", "left"] as const)[Math.floor(frame / 60) % 5]), frame > 40);
  return input;
}
