import { isRecord } from "../import/json.ts";
import { overlay } from "../yaml/yaml-file.ts";

type Settings = Record<string, unknown>;

/** Drivers that take the same settings. */
const KIN = [
  ["st7789", "ili9341"],
  ["dac", "pdm", "pwm"],
];

const keepsSettings = (from: unknown, to: unknown): boolean =>
  to === undefined || to === from || KIN.some((kin) => [from, to].every((driver) => kin.includes(String(driver))));

/** A board's own settings over those it inherits. `null` removes one, and another kind of driver, or a pin given in full, starts afresh. */
export function inheritSettings(base: Settings, own: Settings): Settings {
  const merged = overlay(base, own);
  for (const [key, value] of Object.entries(own)) {
    const old = base[key];
    if (value === null) delete merged[key];
    if (!isRecord(value)) continue;
    const isAfresh = !isRecord(old) || !keepsSettings(old.driver, value.driver) || ("pin" in value && "mode" in value);
    merged[key] = inheritSettings(isAfresh ? {} : old, value);
  }
  return merged;
}
