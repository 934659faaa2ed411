// Where a board's internal RAM goes. Parts of this are estimates: docs/devices.md says which.

import type { Size } from "../../runtime/pixels.ts";
import { type ChipName, chips, KB } from "../boards/chips.ts";

/** What the firmware takes of a chip's free RAM, whatever the cart. */
export const firmwareRam = (chip: ChipName): Record<string, number> => ({
  stack: 33 * KB,
  core: 8 * KB,
  sound: 12 * KB,
  drivers: 8 * KB,
  // The ESP32 has separate RAM for code.
  driverCode: chip === "esp32" ? 0 : 13 * KB,
});

/** An upper bound on what the display pipeline and a screenshot's row take, for a colour display. */
export const displayRam = (panel: Size, screen: Size): number =>
  34 * screen.width + 34 * panel.width + Math.ceil(screen.width / 8) * (Math.ceil(screen.height / 16) * 4 + 1) + 256;

/** What the kernel's tables and the script heap must share on a board without PSRAM. */
export function ramForCart(chip: ChipName, panel: Size, screen: Size): number {
  const firmware = Object.values(firmwareRam(chip)).reduce((sum, bytes) => sum + bytes);
  return chips[chip].freeRam - firmware - displayRam(panel, screen);
}
