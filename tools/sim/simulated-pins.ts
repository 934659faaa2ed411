// The wires of a simulated device's pins, as a file that it shares with firmware/ports/sim/pins.c.
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { UNIT } from "../../runtime/abi/units.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { BoardFile } from "../boards/schema.ts";
import { u32 } from "../link/fields.ts";
import { levelOf } from "../support/readings.ts";

const BACKLIGHT = 49;
/** As `cw_pin_mode` numbers them. */
const MODES = { output: 0, analog: 3, input: 4, pwm: 5 };

export class SimulatedPins {
  /** For the simulator's arguments. */
  readonly settings: { wires: string; pins: string };
  readonly #pins: Map<string, BoardFile["pins"][string]>;

  /** Every pin starts at 0, as a cart sees it. */
  constructor(path: string, pins: BoardFile["pins"]) {
    this.#pins = new Map(Object.entries(pins));
    const wires = new Int32Array(BACKLIGHT + 1).fill(UNIT, BACKLIGHT);
    for (const { pin, activeLow } of this.#pins.values()) wires[pin] = activeLow ? UNIT : 0;
    writeFileSync(path, wires);
    const words = [...this.#pins].flatMap(([name, { pin, mode, activeLow }]) => [name, pin, MODES[mode], +activeLow]);
    this.settings = { wires: path, pins: words.join(" ") };
  }

  /** Makes an input read as this, from 0 to 1. */
  set(name: string, value: string | number | boolean): void {
    const inputs = new Map([...this.#pins].filter(([, { mode }]) => mode === "input" || mode === "analog"));
    const input = inputs.get(name);
    if (!input)
      throw new UserError(`The board has no input "${name}". It has ${[...inputs.keys()].join(", ") || "none"}.`);
    const level = levelOf(value);
    const file = openSync(this.settings.wires, "r+");
    writeSync(file, u32(input.activeLow ? UNIT - level : level), 0, 4, input.pin * 4);
    closeSync(file);
  }

  /** Every pin and the backlight, from 0 to 1. */
  read(): { pins: Record<string, number>; brightness: number } {
    const wires = readFileSync(this.settings.wires);
    const levels = [...this.#pins].map(([name, { pin, activeLow }]) => {
      const level = wires.readInt32LE(pin * 4);
      return [name, (activeLow ? UNIT - level : level) / UNIT];
    });
    return { pins: Object.fromEntries(levels), brightness: wires.readInt32LE(BACKLIGHT * 4) / UNIT };
  }
}
