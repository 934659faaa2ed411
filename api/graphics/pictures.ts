import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel, result } from "../core/kernel.ts";
import { objectAt } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";
import type { Color, TextOptions } from "./draw.ts";

/** How many pixels a text takes up. */
export const measureText = (
  text: string | number,
  { font, scale, width }: TextOptions = {},
): { width: number; height: number } => ({
  width: kernel(Call.measureText, `${text}`, font, scale, width),
  height: result(0),
});

/**
 * Redraws the target in other colours until the next call: `{ red: "blue" }` swaps colours, a list gives shades from
 * dark to light, and null restores it. The target is "sprites", "background" or an image's name; by default, all.
 */
export function setPalette(colors?: Record<string, Color> | Color[] | null, target?: string): void {
  const all = (typeof colors === "string" ? [colors] : colors) as Color[];
  kernel(Call.resetPalette, target);
  for (const key in all) kernel(Call.setPalette, target, key, all[key], +key, all.length);
}

/** The topmost object that is drawn at a point of the screen, such as `pointer.x`, `pointer.y`; or null. */
export const getObjectAt = (x: number, y: number): GameObject => objectAt(kernel(Call.getObjectAt, x, y));
