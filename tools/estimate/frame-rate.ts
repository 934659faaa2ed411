// Estimates a cart's frame rate on a board, from counted instructions and the time on the display's wire.

import { FRAME_RATE } from "../../runtime/abi/units.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import type { Board } from "../boards/board.ts";
import { chips } from "../boards/chips.ts";
import { bytesASecond } from "../display/wire.ts";
import { heapOnBoard } from "../fit/ram.ts";
import { MADE_UP_TRIAL } from "../fit/trial.ts";
import type { Transfer } from "./display-model.ts";
import { countFrames, type FrameWork } from "./frame-work.ts";

/**
 * Cycles an instruction, from the C3 model. The first of a step, or of a band's drawing, mostly wait for the flash cache.
 * The rest are going round loops that fit in it.
 */
const CYCLES = {
  scripts: { straight: 200_000, first: 3.1, rest: 1.4 },
  kernel: { straight: 160_000, first: 3.8, rest: 1.3 },
  drawing: { straight: 24_000, first: 2.4, rest: 1.1 },
};
/** Making an object runs more code than the cache holds, so even in a loop it waits this long. */
const OBJECT_CYCLES = 100_000;
const LOOP_CYCLES = 2;
/** The display's own loops read only RAM. */
const DISPLAY_CYCLES = 1.4;
/** A step that stands out is mostly compiling or loading, which waits for the cache this much more than a loop does. */
const STALL_FACTOR = 2;
/** So that the estimate errs low, a game that loses pictures is taken to lose as many again, up to this share of the rest. */
const MARGIN = 0.05;
/** What a frame waits for the cache however little it does. */
const FRAME_CYCLES = 60_000;
/** From the same: the driver's time for the commands that address an area, and for a transfer that needs none. */
const SPI_SETUP_MS = 0.16;
const SPI_FOLLOWING_MS = 0.02;
const I2C_SETUP_BYTES = 10;

/** Beyond this the firmware lets the game slow down. */
const MOST_STEPS_A_PICTURE = 4;
/** In steps. A prime, so as not to fall in with what a game does in every second or tenth. */
const PICTURE_EVERY = 7;
const SECOND_MS = 1000;

/** Milliseconds. `wire` is what the processor spends waiting for the display. */
export type FrameTime = Record<"scripts" | "engine" | "drawing" | "wire", number>;

export interface Estimate {
  /** Pictures a second, over the whole run. */
  fps: number;
  /** The same, in the second that has the fewest. */
  leastFps: number;
  /** Steps a second, which `fps` cannot pass. */
  stepRate: number;
  /** The most `draw` calls in a frame. */
  drawCalls: number;
  busiest: {
    /** From 1. */
    second: number;
    /** If its work were spread evenly over it. */
    fps: number;
    /** Under 1 when the game itself slows down. */
    speed: number;
    time: FrameTime;
    /** The largest part of `time`. */
    limit: keyof FrameTime;
  };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): number => sum(values) / values.length;

/** Milliseconds for which a transfer holds up the processor, and then for which it goes on by itself. */
function timeOnWire(board: Board, { bytes, follows }: Transfer): [held: number, free: number] {
  const rate = bytesASecond(board);
  if (!rate) return [0, 0];
  if (board.wiring.display.driver === "ssd1306") return [((bytes + I2C_SETUP_BYTES) * SECOND_MS) / rate, 0];
  return [follows ? SPI_FOLLOWING_MS : SPI_SETUP_MS, (bytes * SECOND_MS) / rate];
}

/** Milliseconds on a board: for one step's instructions in scripts or in the kernel, for one band's, and for one of a loop. */
export function speedOf(board: Board): {
  scriptsMs(count: number): number;
  kernelMs(count: number): number;
  bandMs(count: number): number;
  loopMs: number;
} {
  const cycleMs = 1 / (chips[board.chip].megahertz * SECOND_MS);
  const timeOf =
    ({ straight, first, rest }: typeof CYCLES.scripts) =>
    (count: number): number =>
      (count * rest + Math.min(count, straight) * (first - rest)) * cycleMs;
  return {
    scriptsMs: timeOf(CYCLES.scripts),
    kernelMs: timeOf(CYCLES.kernel),
    bandMs: timeOf(CYCLES.drawing),
    loopMs: LOOP_CYCLES * cycleMs,
  };
}

function meanFrameTime(frames: FrameWork[], board: Board): FrameTime {
  const { scriptsMs, kernelMs, bandMs, loopMs } = speedOf(board);
  const displayMs = (DISPLAY_CYCLES / LOOP_CYCLES) * loopMs;
  const leastMs = (FRAME_CYCLES / LOOP_CYCLES) * loopMs;
  const objectMs = (OBJECT_CYCLES / LOOP_CYCLES) * loopMs;
  const pictures = frames.flatMap(({ picture }) => {
    if (!picture) return [];
    // One transfer is on the wire while the next is made, and then that one waits for it.
    let [drawing, wire, wireFreeAt] = [0, 0, 0];
    for (const band of picture) {
      drawing += bandMs(band.drawing) + band.instructions * displayMs;
      for (const transfer of band.transfers) {
        const [held, free] = timeOnWire(board, transfer);
        drawing += transfer.packing * displayMs;
        wire = Math.max(wire, wireFreeAt - drawing) + held;
        wireFreeAt = drawing + wire + free;
      }
    }
    return { drawing, wire };
  });
  return {
    scripts: mean(frames.map(({ scripts, adopted }) => scriptsMs(scripts) + adopted * objectMs)),
    engine: leastMs + mean(frames.map(({ step, mix }) => kernelMs(step) + (board.wiring.sound ? mix * loopMs : 0))),
    drawing: mean(pictures.map(({ drawing }) => drawing)),
    wire: mean(pictures.map(({ wire }) => wire)),
  };
}

/** Every step runs, and pictures get the time that is left. */
export function paceOf(
  { scripts, engine, drawing, wire }: FrameTime,
  stepRate = FRAME_RATE,
): { fps: number; speed: number } {
  const [step, picture] = [scripts + engine, drawing + wire];
  const atFullSpeed = (SECOND_MS - FRAME_RATE * step) / picture;
  if (atFullSpeed >= FRAME_RATE / MOST_STEPS_A_PICTURE) return { fps: Math.min(atFullSpeed, stepRate), speed: 1 };
  // It also stops stepping once that has taken as long as so many frames should.
  const steps = Math.min(MOST_STEPS_A_PICTURE, Math.floor((MOST_STEPS_A_PICTURE * SECOND_MS) / FRAME_RATE / step) + 1);
  const fps = SECOND_MS / (steps * step + picture);
  return { fps, speed: (fps * steps) / FRAME_RATE };
}

/**
 * Pictures a second over these frames. Spare time in one frame is no help to another, so a stall or a burst of large
 * pictures costs more than a mean shows: each counted picture is taken with only the frames up to the next.
 */
function shownRate(frames: FrameWork[], board: Board, stepRate: number): number {
  const { scriptsMs, kernelMs } = speedOf(board);
  const starts = frames.flatMap(({ picture }, index) => (picture ? index : []));
  const stretches = starts.map((start, index) => {
    const stretch = frames.slice(index && start, starts[index + 1]);
    const { fps, speed } = paceOf(meanFrameTime(stretch, board), stepRate);
    const seconds = stretch.length / FRAME_RATE / speed;
    const steps = stretch.map(({ scripts, step }) => scriptsMs(scripts) + kernelMs(step));
    const [longest, next = longest] = steps.sort((a, b) => b - a);
    const stalled = Math.round(((longest - next) * STALL_FACTOR * stepRate) / SECOND_MS);
    // A step that is followed by a picture cannot lose them all.
    const lost = Math.max((stepRate - fps) * seconds, Math.min(stalled, stepRate * seconds - 1));
    return { lost, seconds };
  });
  const lostRate = sum(stretches.map(({ lost }) => lost)) / sum(stretches.map(({ seconds }) => seconds));
  return stepRate - lostRate - Math.min(lostRate, MARGIN * (stepRate - lostRate));
}

export const totalOf = (time: FrameTime): number => sum(Object.values(time));

/** Over the trial that `check` plays. Throws a `UserError` if the cart fails on the way. */
export async function estimateOnTrial(cart: Uint8Array, board: Board, trial = MADE_UP_TRIAL): Promise<Estimate> {
  const run = { board: board.name, ...trial, heap: await heapOnBoard(cart, board) };
  const frames = await countFrames(cart, board.panel, run, PICTURE_EVERY);
  const stepRate = readCart(cart).halfRate ? FRAME_RATE / 2 : FRAME_RATE;
  // The last frames join the second before them: a few alone would make one slow step look like a slow second.
  const count = Math.max(1, Math.round(frames.length / FRAME_RATE));
  const seconds = Array.from({ length: count }, (_, index) => {
    const end = index === count - 1 ? undefined : (index + 1) * FRAME_RATE;
    return frames.slice(index * FRAME_RATE, end);
  });
  const paces = seconds.map((second, index) => {
    const time = meanFrameTime(second, board);
    return { second: index + 1, time, ...paceOf(time, stepRate) };
  });
  const [busiest] = paces.toSorted((a, b) => a.fps - b.fps || totalOf(b.time) - totalOf(a.time));
  const [limit] = (Object.keys(busiest.time) as (keyof FrameTime)[]).sort((a, b) => busiest.time[b] - busiest.time[a]);
  const { drawCalls } = frames[frames.length - 1];
  const fps = shownRate(frames, board, stepRate);
  const leastFps = Math.min(fps, ...seconds.map((second) => shownRate(second, board, stepRate)));
  return { fps, leastFps, stepRate, drawCalls, busiest: { ...busiest, limit } };
}
