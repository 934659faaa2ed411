// What each cart in scripts-examples costs, for the table in docs/games.md.
import { existsSync, readdirSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { UserError } from "../../runtime/user-error.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { briefRate, PART_NAMES } from "../../tools/estimate/describe.ts";
import { type Estimate, estimateOnTrial, totalOf } from "../../tools/estimate/frame-rate.ts";
import { heapOnBoard } from "../../tools/fit/ram.ts";
import { playTrial } from "../../tools/fit/trial.ts";
import { kilobytes } from "../../tools/support/output.ts";

const EXAMPLES = packagePath("scripts-examples");
const BOARD = "c3-st7789";

/** Sizes are in bytes. */
export interface GameCost {
  name: string;
  size: number;
  peakHeap: number;
  /** A cart that does not fit the board has none. */
  estimate?: Estimate;
}

export const exampleNames = (): string[] =>
  readdirSync(EXAMPLES)
    .filter((name) => existsSync(`${EXAMPLES}/${name}/cart.yaml`))
    .sort();

export async function measureGame(name: string): Promise<GameCost> {
  const board = loadBoard(BOARD);
  const cart = await buildCart(`${EXAMPLES}/${name}`);
  const heap = await heapOnBoard(cart, board);
  // As `check --board` does. A small heap is collected sooner, so its peak differs from the desktop's.
  const onBoard = await playTrial(cart, { heap, board: BOARD }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
  const { peak } = (onBoard ?? (await playTrial(cart))).sandbox.heap;
  return { name, size: cart.length, peakHeap: peak, estimate: onBoard && (await estimateOnTrial(cart, board)) };
}

export const GAME_HEADINGS = ["Cart", "Size", "Peak heap", "Estimated on a C3", "A frame in its busiest second"];

export const gameCells = ({ name, size, peakHeap, estimate }: GameCost): string[] => [
  name,
  kilobytes(size),
  kilobytes(peakHeap),
  estimate ? briefRate(estimate) : "does not fit",
  estimate ? `${totalOf(estimate.busiest.time).toFixed(1)} ms, most for ${PART_NAMES[estimate.busiest.limit]}` : "",
];
