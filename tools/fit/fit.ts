// Whether a cart suits a board: its flash, its RAM, its display and its buttons.

import { pinsOf, readCart, screenOf } from "../../runtime/cart/cart-file.ts";
import { partSizes } from "../../runtime/cart/sizes.ts";
import type { Size } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { type Board, loadBoard } from "../boards/board.ts";
import { reachableButtons } from "../boards/controls.ts";
import { boardNames } from "../boards/listed.ts";
import { type BoardPins, weighPins } from "../boards/pins.ts";
import type { HeapOffer } from "../boards/ram.ts";
import type { DeviceInfo } from "../link/device.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { weighButtons } from "./buttons.ts";
import { weighRam } from "./ram.ts";
import { adviceOnSound } from "./sound-advice.ts";
import { MADE_UP_TRIAL, type Trial } from "./trial.ts";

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

const sizeText = ({ width, height }: Size): string => `${width}x${height}`;
const partsText = (parts: [string, number][]): string =>
  parts.map(([name, size]) => `${name} ${kilobytes(size)}`).join(", ");

function weighFlash(cart: Uint8Array, target: Target, fit: Fit): void {
  const parts = partsText(partSizes(cart).slice(0, LARGEST_PARTS));
  fit.facts.push(`flash: ${kilobytes(cart.length)} of ${kilobytes(target.cartRoom)} (${parts})`);
  const excess = cart.length - target.cartRoom;
  if (excess > 0) fit.faults.push(`it is ${kilobytes(excess)} too large for the flash.${adviceOnSound(cart, excess)}`);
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
  const { facts: ramFacts, fault, trialFailure } = await weighRam(cart, target, { board: target.name, ...trial });
  fit.facts.push(...ramFacts);
  if (fault) fit.faults.push(fault);
  fit.trialFailure = trialFailure;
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
