// Loads a board by name or from a file, and works out what follows from it, such as its room for carts.
import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { UserError } from "../../runtime/user-error.ts";
import { didYouMean } from "../support/suggest.ts";
import { customSources, readBoardFile } from "./board-file.ts";
import { type ChipName, chips, KB, MB } from "./chips.ts";
import { boardNames, listedPath } from "./listed.ts";
import { type HeapOffer, ramForCart } from "./ram.ts";
import type { BoardFile } from "./schema.ts";
import { isMono } from "./wiring-faults.ts";

export interface Board extends HeapOffer {
  name: string;
  title: string;
  chip: ChipName;
  /** The most bytes that a cart's scripts may hold. Without PSRAM, its tables come out of them: see `heapBeside`. */
  scriptHeap: number;
  /** Bytes of flash for carts and saves. */
  storeSize: number;
  panel: { width: number; height: number; mono: boolean };
  /** What returns to the launcher, in words. */
  homeGesture: string;
  /** The C files of the user's own drivers. */
  driverSources: string[];
  wiring: BoardFile;
}

export const DEFAULT_BOARD = "esp32-st7789";
/** The flash before the carts. */
export const FIRMWARE_SIZE = 2 * MB;
/** The remainder of PSRAM is for the allocator's own headers, and for what does not fit in internal RAM. */
const SCRIPTS_SHARE_OF_PSRAM = 0.75;

function scriptHeapOf({ chip, psramMB, scriptHeapKB, display }: BoardFile): number {
  if (scriptHeapKB) return scriptHeapKB * KB;
  if (psramMB > 0) return Math.min(psramMB * MB, chips[chip].psramWindow) * SCRIPTS_SHARE_OF_PSRAM;
  return Math.floor(ramForCart(chip, display, display) / KB) * KB;
}

/** One of the boards that come with Cartwheel, by name, or the user's own YAML file. */
export function loadBoard(nameOrPath: string): Board {
  const path = boardNames().includes(nameOrPath) ? listedPath(nameOrPath) : nameOrPath;
  if (!existsSync(path) && !/[./\\]/.test(path)) {
    throw new UserError(`There is no board "${path}".${didYouMean(path, boardNames())} "cartwheel boards" lists them.`);
  }
  const wiring = readBoardFile(path);
  // A board's name is used in C source, in file names and on the serial link, so it must be plain.
  const name = basename(path, extname(path))
    .replace(/[^\w.-]+|^\./g, "-")
    .slice(0, 31);
  return {
    name,
    title: wiring.title ?? name,
    chip: wiring.chip,
    scriptHeap: scriptHeapOf(wiring),
    sharedRamChip: wiring.psramMB > 0 ? undefined : wiring.chip,
    storeSize: Math.min(wiring.flashMB * MB - FIRMWARE_SIZE, chips[wiring.chip].storeWindow),
    panel: { width: wiring.display.width, height: wiring.display.height, mono: isMono(wiring) },
    homeGesture: wiring.home.map((control) => control[0].toUpperCase() + control.slice(1)).join(" + "),
    driverSources: [...new Set(customSources(wiring, path).map((source) => source.path))],
    wiring,
  };
}
