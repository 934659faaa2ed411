// Where a board's internal RAM goes. Parts of this are estimates: docs/devices.md says which.

import type { Size } from "../../runtime/pixels.ts";
import { type ChipName, chips, KB } from "./chips.ts";

/** What the firmware takes of a chip's free RAM, whatever the cart. */
export const firmwareRam = (chip: ChipName): Record<string, number> => ({
  stack: 33 * KB,
  core: 8 * KB,
  // The port's hot_code.lf, less the IRAM that its settings free. The ESP32's IRAM is not part of its free RAM.
  hotCode: chip === "esp32c3" ? 32 * KB : 0,
  // Measured on the C3. The others get a little more, for what is not known of them.
  sound: (chip === "esp32c3" ? 11 : 12) * KB,
  drivers: { esp32c3: 6, esp32: 7, esp32s3: 11 }[chip] * KB,
  // HEAP_RESERVE in the port's memory.c.
  reserve: 2 * KB,
});

/** An upper bound on what the display pipeline and a screenshot's row take, for a colour display. */
export const displayRam = (panel: Size, screen: Size): number =>
  34 * screen.width + 18 * panel.width + Math.ceil(screen.width / 8) * (Math.ceil(screen.height / 16) * 4 + 1) + 256;

/** What the kernel's tables and the script heap must share on a board without PSRAM. */
export function ramForCart(chip: ChipName, panel: Size, screen: Size): number {
  const firmware = Object.values(firmwareRam(chip)).reduce((sum, bytes) => sum + bytes);
  return chips[chip].freeRam - firmware - displayRam(panel, screen);
}

/** What a board offers a cart's scripts. `sharedRamChip` is set if the cart's tables and screen take from the same RAM. */
export interface HeapOffer {
  scriptHeap: number;
  panel: Size;
  sharedRamChip?: ChipName;
}

/** The bytes of script heap that are left for a cart whose tables start at this size. */
export function heapBeside(tables: number, screen: Size, { scriptHeap, panel, sharedRamChip }: HeapOffer): number {
  const left = sharedRamChip ? ramForCart(sharedRamChip, panel, screen) - tables : scriptHeap;
  return Math.max(0, Math.min(scriptHeap, left)) & ~7;
}
