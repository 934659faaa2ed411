// Scripted readings of pins: `light=0.5@1-60,light=1@61-90`.
import { UNIT } from "../../runtime/abi/units.ts";
import type { InputState } from "../../runtime/input.ts";
import { didYouMean } from "./suggest.ts";
import { UsageError } from "./usage-error.ts";

const READING = /^(\w+)\s*=\s*(-?[\d.]+|true|false)\s*(?:@\s*(\d+)(?:\s*-\s*(\d+))?)?$/;

/** Its place among a cart's `pins`. */
export function pinNumber(name: string, pins: string[]): number {
  if (pins.includes(name)) return pins.indexOf(name);
  throw new UsageError(`"${name}" is not listed under "pins" in cart.yaml.${didYouMean(name, pins)}`);
}

/** From 0 to 1, or a boolean, as a level. */
export function levelOf(written: string | number | boolean): number {
  const value = written === "true" ? 1 : written === "false" ? 0 : Number(written);
  if (!(value >= 0 && value <= 1)) throw new UsageError(`a pin reads from 0 to 1, not ${written}.`);
  return Math.round(value * UNIT);
}

/** Adds the readings to other input. One without frames holds throughout, and of two that overlap the later counts. */
export function withReadings(
  inputAt: (frame: number) => InputState,
  text: string,
  pins: string[],
): (frame: number) => InputState {
  const parts = text.split(",").map((part) => part.trim());
  const readings = parts.filter(Boolean).map((part) => {
    const [, name, value, first, last = first] = READING.exec(part) ?? [];
    if (!name) throw new UsageError(`"${part}" is not a reading. Write PIN=VALUE@FIRST-LAST, such as light=0.5@1-60.`);
    if (+first < 1 || +last < +first)
      throw new UsageError(`"${part}": the first frame is 1, and a range must not run backwards.`);
    return { pin: pinNumber(name, pins), level: levelOf(value), first: +(first ?? 1), last: +(last ?? Infinity) };
  });
  return (frame) => {
    const input = inputAt(frame);
    for (const { pin, level, first, last } of readings)
      if (frame >= first && frame <= last) input.readings[pin] = level;
    return input;
  };
}
