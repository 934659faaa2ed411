// The levels that the user has set on the Pins tab's sliders, which the cart reads as its input pins.
import type { InputState } from "../../../runtime/input.ts";
import { type BoardPins, readAsOnBoard } from "../../boards/pins.ts";

/** Levels, by name, so that they outlast a change to the cart's list. */
export const dials = new Map<string, number>();

export function withDials(input: InputState, names: string[], boardPins?: BoardPins): InputState {
  input.readings.set(names.map((name) => dials.get(name) ?? 0));
  if (boardPins) readAsOnBoard(input, names, boardPins);
  return input;
}
