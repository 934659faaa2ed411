// Whether a cart suits a board: its flash, its RAM, its display and its buttons.

import { BUTTON_NAMES, FIRST_PAD_BUTTON, PAD_COUNT, PAD_STRIDE } from "../../runtime/abi/buttons.ts";
import { messages } from "../../runtime/abi/index.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { partSizes } from "../../runtime/cart/sizes.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import type { Size } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { type Board, loadBoard } from "../boards/board.ts";
import { reachableButtons } from "../boards/controls.ts";
import { boardNames } from "../boards/listed.ts";
import type { DeviceInfo } from "../link/device.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { adviceOnKeys } from "./heap-advice.ts";
import { ramForCart } from "./ram.ts";
import { playTrial, TRIAL_FRAMES } from "./trial.ts";

/** What is known of a board. A device whose file we lack tells only the first four. */
interface Target {
  name: string;
  cartRoom: number;
  scriptHeap: number;
  panel: Size;
  buttons?: Set<number>;
  /** What the engine's tables and the script heap share, where that is a limit. */
  ramFor?: (screen: Size) => number;
}

export interface Fit {
  facts: string[];
  warnings: string[];
  /** Why it could not be stored or loaded. */
  faults: string[];
  /** How a trial on made-up input ended, if early. */
  trialFailure?: string;
}

/** What the store keeps for its directory and for saves. */
const STORE_RESERVE = 40 * 1024;
const LARGEST_PARTS = 4;
const KEY_IN_CODE = /(?:\bkeys\.(?=\w)|\b(?:keys\[|(?:isKeyPressed|justPressed|justReleased)\()["'`])([\w.]+)/g;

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
  if (cart.length > target.cartRoom)
    fit.faults.push(`it is ${kilobytes(cart.length - target.cartRoom)} too large for the flash.`);
}

const heapBeside = (tables: number, cart: Uint8Array, { scriptHeap, ramFor }: Target): number =>
  Math.max(0, Math.min(scriptHeap, (ramFor?.(screenOf(cart)) ?? Infinity) - tables)) & ~7;

async function weighRam(cart: Uint8Array, target: Target, fit: Fit): Promise<void> {
  const loaded = await loadGame(cart, { board: target.name });
  const [tables, code] = [loaded.kernel.arenaSize, loaded.sandbox.heap.used];
  const heap = heapBeside(tables, cart, target);
  const sources = partsText(partSizes(cart).filter(([name]) => name === "scripts" || name === "api"));
  const start = `${kilobytes(code)} for the interpreter and the code: ${sources}`;
  const squeeze = `, which leave only ${kilobytes(heap)} of the ${kilobytes(target.scriptHeap)} script heap`;
  fit.facts.push(`engine tables: ${kilobytes(tables)}${heap < target.scriptHeap ? squeeze : ""}`);
  const advice = `${heap < target.scriptHeap ? 'Lower "limits" in cart.yaml, use' : "Use"} less code and data, or a board with PSRAM`;
  const outOfMemory = (error: unknown): boolean =>
    error instanceof UserError && error.message.includes(messages.outOfMemory);
  if (code > heap || (await loadGame(cart, { heap }).then(() => false, outOfMemory))) {
    fit.faults.push(
      `its scripts do not load in a heap of ${kilobytes(heap)} (${start}). ${advice}.${adviceOnKeys(cart)}`,
    );
    return;
  }
  try {
    const { sandbox } = await playTrial(cart, { heap, board: target.name, onWarning: tell });
    fit.facts.push(
      `script heap: ${kilobytes(sandbox.heap.peak)} of ${kilobytes(heap)} at its peak in ${TRIAL_FRAMES} frames (${start})`,
    );
  } catch (error) {
    fit.facts.push(`script heap: ${kilobytes(heap)} (${start})`);
    if (outOfMemory(error)) throw new UserError(`${(error as UserError).message}\n${advice}.${adviceOnKeys(cart)}`);
    throw error;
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

function isForAnotherPlayer(bits: Iterable<number>): boolean {
  const pads = [...bits].map((bit) => Math.floor((bit - FIRST_PAD_BUTTON) / PAD_STRIDE));
  return pads.some((pad) => pad >= 1 && pad < PAD_COUNT) && !pads.includes(0);
}

function warnOfButtons(bytes: Uint8Array, { name, buttons }: Target, fit: Fit): void {
  if (!buttons) return;
  const { controls, chunks } = readCart(bytes);
  const isReachable = (bits: Iterable<number>): boolean => [...bits].some((bit) => buttons.has(bit));
  const actions = (controls.find(({ board }) => board === name) ?? controls[0])?.actions ?? [];
  const padButton =
    [...BUTTON_NAMES].find(([key, bits]) => /^pad1\.[ab]$/.test(key) && isReachable(bits))?.[0] ?? "pad1.a";
  for (const action of actions.filter((each) => !isReachable(each.buttons) && !isForAnotherPlayer(each.buttons))) {
    fit.warnings.push(
      `the action "${action.name}" has no button on ${name}. Give it one in cart.yaml: ` +
        `boards: { ${name}: { controls: { ${action.name}: [${padButton}] } } }`,
    );
  }
  const named = chunks.flatMap(({ sources }) =>
    sources.flatMap(({ text }) => [...text.matchAll(KEY_IN_CODE)].map(([, key]) => key)),
  );
  const lacking = [...new Set(named)].filter((key) => {
    const bits = BUTTON_NAMES.get(key);
    return bits && !isReachable(bits) && !actions.some((action) => action.name === key);
  });
  if (lacking.length > 0) fit.facts.push(`keys that its scripts name and the board lacks: ${lacking.join(", ")}`);
}

async function measureFit(cart: Uint8Array, target: Target): Promise<Fit> {
  const fit: Fit = { facts: [], warnings: [], faults: [] };
  weighFlash(cart, target, fit);
  await weighRam(cart, target, fit).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    fit.trialFailure = error.message;
  });
  warnOfPicture(cart, target, fit);
  warnOfButtons(cart, target, fit);
  return fit;
}

const targetOf = ({ name, chip, storeSize, scriptHeap, panel, wiring }: Board): Target => ({
  ...{ name, scriptHeap, panel, cartRoom: storeSize - STORE_RESERVE, buttons: reachableButtons(wiring) },
  ramFor: wiring.psramMB > 0 ? undefined : (screen: Size) => ramForCart(chip, panel, screen),
});

function report({ facts, warnings, faults }: Fit, boardName: string, say: (line: string) => void): void {
  for (const fact of facts) say(fact);
  for (const warning of warnings) tell(`warning: ${warning}`);
  if (faults.length > 0)
    throw new UserError(faults.map((fault) => `The cart does not fit ${boardName}: ${fault}`).join("\n"));
}

/** The bytes of script heap that this cart gets on a board. */
export const heapOnBoard = async (cart: Uint8Array, board: Board): Promise<number> =>
  heapBeside((await loadGame(cart)).kernel.arenaSize, cart, targetOf(board));

/** For `check --board`: says how it fits, and throws if it does not or if it fails on trial. */
export async function checkFitOnBoard(cart: Uint8Array, board: Board): Promise<void> {
  const fit = await measureFit(cart, targetOf(board));
  report(fit, board.name, print);
  if (fit.trialFailure) throw new UserError(fit.trialFailure);
}

/** For `upload`: the same on stderr, but a cart that only fails on trial may still be sent. */
export async function checkFitOnDevice(
  cart: Uint8Array,
  { board, capacity, heapLimit, display }: DeviceInfo,
): Promise<void> {
  const listed = boardNames().includes(board) ? targetOf(loadBoard(board)) : { name: board, scriptHeap: heapLimit };
  const fit = await measureFit(cart, { ...listed, cartRoom: capacity, panel: display });
  if (fit.trialFailure) fit.warnings.push(`it failed in a trial on made-up input: ${fit.trialFailure}`);
  report(fit, board, tell);
}
