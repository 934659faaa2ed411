// Whether a cart's scripts and tables fit a board's RAM, found by playing it in the heap that the board would give it.
import { messages } from "../../runtime/abi/index.ts";
import { screenOf } from "../../runtime/cart/cart-file.ts";
import { DESKTOP_HEAP } from "../../runtime/game.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import type { UserError } from "../../runtime/user-error.ts";
import type { Heap } from "../../runtime/vm/heap.ts";
import { chips } from "../boards/chips.ts";
import { type HeapOffer, heapBeside } from "../boards/ram.ts";
import { kilobytes, tell } from "../support/output.ts";
import { describeParts, describeSavings } from "./memory-report.ts";
import { type MemoryUse, MemoryWatch } from "./memory-use.ts";
import { attemptTrial, type Trial, type TrialOutcome } from "./trial.ts";

export interface RamVerdict {
  facts: string[];
  /** Why it could not be loaded. */
  fault?: string;
  /** How the trial ended, if early. */
  trialFailure?: string;
}

/** A cart that ran out is played again in these multiples of the heap, to see what it was filling it with. */
const LARGER_HEAPS = [1.25, 2, Infinity];

const isOutOfMemory = (error: UserError): boolean => error.message.includes(messages.outOfMemory);

/** A heap that has no gap for a block smaller than this is simply full. */
const LARGE_BLOCK = 8 * 1024;

function oversizedBlock(size: number, { sharedRamChip }: HeapOffer): string | undefined {
  const chip = sharedRamChip && chips[sharedRamChip];
  if (!chip || size <= chip.largestBlock) return undefined;
  return (
    `one array or string takes ${kilobytes(size)}, and the RAM of an ${chip.title} is in parts that hold ` +
    `at most ${kilobytes(chip.largestBlock)}. Split it, or use a board with PSRAM.`
  );
}

/** Why a heap refused a request, where it is the one block and not the total that is too large. */
function missingGap({ refused }: Heap, offer: HeapOffer): string | undefined {
  if (!refused || refused.bytes < LARGE_BLOCK || refused.bytes > refused.free) return undefined;
  return (
    oversizedBlock(refused.bytes, offer) ??
    `one array or string takes ${kilobytes(refused.bytes)}, and the ${kilobytes(refused.free)} that are free lie in ` +
      "smaller gaps. Split it, or use a board with PSRAM."
  );
}

/** `use` is missing only if the cart failed as it loaded. */
export async function watchTrial(cart: Uint8Array, trial: Trial): Promise<TrialOutcome & { use?: MemoryUse }> {
  const watch = new MemoryWatch();
  const outcome = await attemptTrial(cart, { ...trial, onFrame: watch.note });
  return { ...outcome, use: outcome.game && watch.useOf(outcome.game) };
}

async function describeNeed(cart: Uint8Array, trial: Trial, heap: number): Promise<string[]> {
  for (const times of LARGER_HEAPS) {
    const { failure, use } = await watchTrial(cart, {
      ...trial,
      heap: Math.min(DESKTOP_HEAP, (heap * times) & ~7 || DESKTOP_HEAP),
    });
    if (!use || (failure && isOutOfMemory(failure))) continue;
    return [
      `with more room, it has by then taken ${kilobytes(use.total)}:`,
      ...describeParts(use),
      ...describeSavings(use, cart),
    ];
  }
  return [];
}

/** The bytes of script heap that a cart gets on a board. */
export const heapOnBoard = async (cart: Uint8Array, board: HeapOffer): Promise<number> =>
  heapBeside((await loadGame(cart)).kernel.arenaSize, screenOf(cart), board);

export async function weighRam(cart: Uint8Array, offer: HeapOffer, trial: Trial): Promise<RamVerdict> {
  const unlimited = await attemptTrial(cart, { ...trial, frames: 0 });
  if (unlimited.failure) return { facts: [], trialFailure: unlimited.failure.message };
  const fixed = unlimited.game.kernel.arenaSize;
  const heap = heapBeside(fixed, screenOf(cart), offer);
  const facts = [
    `engine tables: ${kilobytes(fixed)} at the start${heap < offer.scriptHeap ? `, which leave ${kilobytes(heap)} for scripts` : ""}`,
  ];

  const { game, failure, use } = await watchTrial(cart, { ...trial, heap, onWarning: tell });
  if (game && use && !(failure && isOutOfMemory(failure))) {
    const when = failure
      ? `, until it failed in frame ${game.frame + 1}`
      : ` in ${trial.frames} frames of ${trial.inputName}`;
    facts.push(`script heap: ${kilobytes(use.total)} of ${kilobytes(heap)} at its peak${when}`, ...describeParts(use));
    if (failure) return { facts, trialFailure: failure.message };
    const oversized = oversizedBlock(game.sandbox.heap.largestBlock, offer);
    return {
      facts: [...facts, ...describeSavings(use, cart)],
      trialFailure: oversized && `out of memory: ${oversized}`,
    };
  }
  const need = await describeNeed(cart, { ...trial, frames: game ? game.frame + 1 : 0 }, heap);
  const advice = "Use less code and data, or a board with PSRAM.";
  if (!game)
    return { facts: [...facts, ...need], fault: `its scripts do not load in a heap of ${kilobytes(heap)}. ${advice}` };
  const gap = missingGap(game.sandbox.heap, offer);
  const lack = gap ? `with no gap large enough in its ${kilobytes(heap)}` : `needing more than ${kilobytes(heap)}`;
  facts.push(`script heap: ran out in frame ${game.frame + 1}, ${lack}`, ...need);
  return { facts, trialFailure: `${failure?.message}\n${gap ? `There, ${gap}` : advice}` };
}
