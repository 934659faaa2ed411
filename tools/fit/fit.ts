// Whether a cart suits a board: its flash, its RAM, its display and its buttons.

import { messages } from "../../runtime/abi/index.ts";
import { pinsOf, readCart } from "../../runtime/cart/cart-file.ts";
import { partSizes } from "../../runtime/cart/sizes.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import type { Size } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { type Board, loadBoard } from "../boards/board.ts";
import { chips } from "../boards/chips.ts";
import { reachableButtons } from "../boards/controls.ts";
import { boardNames } from "../boards/listed.ts";
import { type BoardPins, weighPins } from "../boards/pins.ts";
import { type HeapOffer, heapBeside } from "../boards/ram.ts";
import type { DeviceInfo } from "../link/device.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { weighButtons } from "./buttons.ts";
import { adviceOnSound } from "./sound-advice.ts";
import { attemptTrial, MADE_UP_TRIAL, type Trial } from "./trial.ts";

/** What is known of a board. A device whose file we lack does not tell its buttons. */
interface Target extends HeapOffer {
  name: string;
  cartRoom: number;
  buttons?: Set<number>;
  pins?: BoardPins;
}

export interface Fit {
  facts: string[];
  warnings: string[];
  /** Why it could not be stored or loaded. */
  faults: string[];
  /** How the trial ended, if early. */
  trialFailure?: string;
}

/** What the store keeps for its directory and for saves. */
const STORE_RESERVE = 40 * 1024;
const LARGEST_PARTS = 4;
/** Smaller tables are not worth lowering. */
const LARGE_TABLES = 24 * 1024;

const sizeText = ({ width, height }: Size): string => `${width}x${height}`;
const partsText = (parts: [string, number][]): string =>
  parts.map(([name, size]) => `${name} ${kilobytes(size)}`).join(", ");

function screenOf(cart: Uint8Array): Size {
  const { screenWidth, screenHeight } = readCart(cart);
  return { width: screenWidth, height: screenHeight };
}

function weighFlash(cart: Uint8Array, target: Target, fit: Fit): void {
  const parts = partsText(partSizes(cart).slice(0, LARGEST_PARTS));
  fit.facts.push(`flash: ${kilobytes(cart.length)} of ${kilobytes(target.cartRoom)} (${parts})`);
  const excess = cart.length - target.cartRoom;
  if (excess > 0) fit.faults.push(`it is ${kilobytes(excess)} too large for the flash.${adviceOnSound(cart, excess)}`);
}

const isOutOfMemory = (error: UserError): boolean => error.message.includes(messages.outOfMemory);

function oversizedBlock(size: number, { sharedRamChip }: Target): string | undefined {
  const chip = sharedRamChip && chips[sharedRamChip];
  if (!chip || size <= chip.largestBlock) return undefined;
  return (
    `out of memory: one array or string takes ${kilobytes(size)}, and the RAM of an ${chip.title} is in parts that hold ` +
    `at most ${kilobytes(chip.largestBlock)}. Split it, or use a board with PSRAM.`
  );
}

async function weighRam(cart: Uint8Array, target: Target, trial: Trial, fit: Fit): Promise<void> {
  const run = { board: target.name, ...trial };
  const unlimited = await attemptTrial(cart, { ...run, frames: 0 });
  if (unlimited.failure) {
    fit.trialFailure = unlimited.failure.message;
    return;
  }
  const [tables, code] = [unlimited.game.kernel.arenaSize, unlimited.game.sandbox.heap.used];
  const heap = heapBeside(tables, screenOf(cart), target);
  const sources = partsText(partSizes(cart).filter(([name]) => name === "scripts" || name === "api"));
  const start = `${kilobytes(code)} for the interpreter and the code: ${sources}`;
  const isShared = heap < target.scriptHeap;
  fit.facts.push(
    `engine tables: ${kilobytes(tables)}${isShared ? `, which leave ${kilobytes(heap)} for scripts` : ""}`,
  );
  const lessTables = isShared && tables > LARGE_TABLES ? 'Lower "limits" in cart.yaml, use' : "Use";
  const advice = (): string => `${lessTables} less code and data, or a board with PSRAM.`;

  const { game, failure } = await attemptTrial(cart, { ...run, heap, onWarning: tell });
  if (!failure) {
    const use = `${kilobytes(game.sandbox.heap.peak)} of ${kilobytes(heap)}`;
    fit.facts.push(`script heap: ${use} at its peak in ${trial.frames} frames of ${trial.inputName} (${start})`);
    fit.trialFailure = oversizedBlock(game.sandbox.heap.largestBlock, target);
  } else if (!isOutOfMemory(failure)) {
    const use = game && `${kilobytes(game.sandbox.heap.peak)} of ${kilobytes(heap)}`;
    if (game) fit.facts.push(`script heap: ${use} at its peak, until it failed in frame ${game.frame + 1} (${start})`);
    fit.trialFailure = failure.message;
  } else if (game) {
    fit.facts.push(`script heap: ran out in frame ${game.frame + 1}, needing more than ${kilobytes(heap)} (${start})`);
    fit.trialFailure = `${failure.message}\n${advice()}`;
  } else {
    fit.faults.push(`its scripts do not load in a heap of ${kilobytes(heap)} (${start}). ${advice()}`);
  }
}

function warnOfPicture(cart: Uint8Array, { name, panel }: Target, fit: Fit): void {
  const screen = screenOf(cart);
  const scale = Math.min(panel.width / screen.width, panel.height / screen.height);
  if (scale >= 1) return;
  const sizes = `the ${sizeText(screen)} screen`;
  if (readCart(cart).crop) fit.facts.push(`picture: ${sizes} is cropped to the ${sizeText(panel)} display`);
  else {
    fit.warnings.push(
      `${sizes} shrinks to ${Math.floor(scale * 100)}% on the ${sizeText(panel)} display of ${name}, and loses detail. ` +
        'Make it smaller, or set "fit: crop" under "screen" in cart.yaml.',
    );
  }
}

async function measureFit(cart: Uint8Array, target: Target, trial: Trial): Promise<Fit> {
  const fit: Fit = { facts: [], warnings: [], faults: [] };
  weighFlash(cart, target, fit);
  await weighRam(cart, target, trial, fit);
  warnOfPicture(cart, target, fit);
  const pins = weighPins(pinsOf(cart), target.name, target.pins);
  fit.facts.push(...pins.facts);
  fit.warnings.push(...pins.warnings);
  if (target.buttons) {
    const { facts, warnings } = weighButtons(cart, target.name, target.buttons);
    fit.facts.push(...facts);
    fit.warnings.push(...warnings);
  }
  return fit;
}

const targetOf = (board: Board): Target => ({
  ...board,
  cartRoom: board.storeSize - STORE_RESERVE,
  buttons: reachableButtons(board.wiring),
  pins: board.wiring.pins,
});

function report({ facts, warnings, faults }: Fit, boardName: string, say: (line: string) => void): void {
  for (const fact of facts) say(fact);
  for (const warning of warnings) tell(`warning: ${warning}`);
  if (faults.length > 0)
    throw new UserError(faults.map((fault) => `The cart does not fit ${boardName}: ${fault}`).join("\n"));
}

/** The bytes of script heap that this cart gets on a board. */
export const heapOnBoard = async (cart: Uint8Array, board: Board): Promise<number> =>
  heapBeside((await loadGame(cart)).kernel.arenaSize, screenOf(cart), board);

/** For `check --board`: says how it fits, and throws if it does not or if it fails on trial. */
export async function checkFitOnBoard(cart: Uint8Array, board: Board, trial: Trial): Promise<void> {
  const fit = await measureFit(cart, targetOf(board), trial);
  report(fit, board.name, print);
  if (fit.trialFailure) throw new UserError(fit.trialFailure);
}

/** For `upload`: the same on stderr, but a cart that only fails on trial may still be sent. */
export async function checkFitOnDevice(
  cart: Uint8Array,
  { board, capacity, heapLimit, display }: DeviceInfo,
): Promise<void> {
  const listed = boardNames().includes(board) ? targetOf(loadBoard(board)) : { name: board, scriptHeap: heapLimit };
  // Older firmware, or a changed board file of the same name, may give less than the listed board does.
  const scriptHeap = Math.min(listed.scriptHeap, heapLimit);
  const fit = await measureFit(cart, { ...listed, scriptHeap, cartRoom: capacity, panel: display }, MADE_UP_TRIAL);
  if (fit.trialFailure) fit.warnings.push(`it failed in a trial on made-up input: ${fit.trialFailure}`);
  report(fit, board, tell);
}
