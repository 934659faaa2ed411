// Matches the pins that a cart names to a board's: which ones the board lacks, and what readings the rest can give.
import { UNIT } from "../../runtime/abi/units.ts";
import type { InputState } from "../../runtime/input.ts";

/** A board's pins, by name. */
export type BoardPins = Record<string, { pin: number; mode: "output" | "pwm" | "input" | "analog" }>;

const find = (pins: BoardPins, name: string): BoardPins[string] | undefined =>
  Object.hasOwn(pins, name) ? pins[name] : undefined;

/** Leaves only the readings that this board could give. */
export function readAsOnBoard({ readings }: InputState, names: string[], pins: BoardPins): void {
  for (const [index, name] of names.entries()) {
    const mode = find(pins, name)?.mode;
    if (mode !== "analog") readings[index] = mode === "input" && readings[index] >= UNIT / 2 ? UNIT : 0;
  }
}

/** Which pins a cart uses, and which of them the board lacks. `pins` is missing if the board's file is not to hand. */
export function weighPins(names: string[], board: string, pins?: BoardPins): { facts: string[]; warnings: string[] } {
  const describe = (name: string): string => {
    const wired = pins && find(pins, name);
    return wired ? `${name} (${wired.mode} on GPIO ${wired.pin})` : name;
  };
  const missing = pins ? names.filter((name) => !find(pins, name)) : [];
  return {
    facts: names.length ? [`pins: ${names.map(describe).join(", ")}`] : [],
    warnings: missing.map(
      (name) => `${board} has no pin "${name}": it will read as 0, and writing it will do nothing.`,
    ),
  };
}
