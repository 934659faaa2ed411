import { buildCart } from "../../tools/build/build-cart.ts";
import { pyramid } from "../physics/dynamic-scenes.js";
import { boxes, walkersAmongBoxes, walkersOnTiles } from "../physics/workloads.js";
import { folderWith } from "../support/carts.js";
import { countOnRv32, missesOnRv32 } from "./rv32.ts";

const COUNTED_FRAMES = 301;

const ARENA = 240;

const cartOf = (files: object): Promise<Uint8Array> => buildCart(folderWith(files));

/** Of a whole frame's step, in which physics is nearly all the work. */
const instructionsAStep = async (files: object): Promise<number> =>
  countOnRv32(await cartOf(files), { frames: COUNTED_FRAMES, output: false }).step;

/** Rv32 instructions a step, for boxes in 240x240. */
export const boxesOnRv32 = (count: number): Promise<number> => instructionsAStep(boxes(count, ARENA));

/** Rv32 instructions a step, for 30 walkers on a square map of so many tiles a side. */
export const walkersOnTilesOnRv32 = (side: number): Promise<number> => instructionsAStep(walkersOnTiles(side));

/** Rv32 instructions a step, for 30 walkers among so many static boxes. */
export const walkersAmongBoxesOnRv32 = (count: number): Promise<number> => instructionsAStep(walkersAmongBoxes(count));

/** Rv32 instructions a step, for a pyramid of 21 dynamic boxes that is kept awake. */
export const pyramidOnRv32 = (): Promise<number> => instructionsAStep(pyramid(6, { solver: { sleep: false } }));

/** Cache misses in the tenth step of 30 walkers on a small map. */
export const missesOfWalkers = async (): Promise<number> => missesOnRv32(await cartOf(walkersOnTiles(20)), 10);
