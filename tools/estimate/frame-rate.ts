// Estimates a cart's frame rate on a board, from counted instructions and the time on the display's wire.

import { FRAME_RATE } from "../../runtime/abi/units.ts";
import type { Board } from "../boards/board.ts";
import { chips } from "../boards/chips.ts";
import { bytesASecond } from "../display/wire.ts";
import { heapOnBoard } from "../fit/fit.ts";
import { MADE_UP_TRIAL } from "../fit/trial.ts";
import { countFrames, type FrameWork } from "./frame-work.ts";

/** From the C3 model. A step mostly waits for the flash cache, in scripts and kernel alike; drawing's loops fit in it. */
const CYCLES_AN_INSTRUCTION = { step: 6, loops: 2.2 };
/** A kernel step with more instructions than this is going round its loops. */
const STRAIGHT_STEP = 80_000;
/** From the same: the driver's time for the commands that address an area. */
const SPI_SETUP_MS = 0.08;
const I2C_SETUP_BYTES = 10;

/** Beyond this the firmware lets the game slow down. */
const MOST_STEPS_A_PICTURE = 4;
const PICTURE_EVERY = 6;
const SECOND_MS = 1000;

/** Milliseconds. `wire` is what the processor spends waiting for the display. */
export type FrameTime = Record<"scripts" | "engine" | "drawing" | "wire", number>;

export interface Estimate {
  /** Pictures a second, over the whole run. */
  fps: number;
  busiest: {
    /** From 1. */
    second: number;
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
function timeOnWire(board: Board, bytes: number): [held: number, free: number] {
  const rate = bytesASecond(board);
  if (!rate) return [0, 0];
  if (board.wiring.display.driver === "ssd1306") return [((bytes + I2C_SETUP_BYTES) * SECOND_MS) / rate, 0];
  return [SPI_SETUP_MS, (bytes * SECOND_MS) / rate];
}

function meanFrameTime(frames: FrameWork[], board: Board): FrameTime {
  const cycleMs = 1 / (chips[board.chip].megahertz * SECOND_MS);
  const [stepMs, loopMs] = [CYCLES_AN_INSTRUCTION.step * cycleMs, CYCLES_AN_INSTRUCTION.loops * cycleMs];
  const kernelMs = (instructions: number): number =>
    instructions * loopMs + Math.min(instructions, STRAIGHT_STEP) * (stepMs - loopMs);
  const pictures = frames.flatMap(({ picture }) => {
    if (!picture) return [];
    // One transfer is on the wire while the next is made, and then that one waits for it.
    let [drawing, wire, wireFreeAt] = [0, 0, 0];
    let areBothBusy = false;
    for (const band of picture) {
      drawing += (band.drawing + band.instructions) * loopMs;
      for (const { bytes, packing, needsBoth = false } of band.transfers) {
        const [held, free] = timeOnWire(board, bytes);
        if (needsBoth || areBothBusy) wire = Math.max(wire, wireFreeAt - drawing);
        areBothBusy = needsBoth;
        drawing += packing * loopMs;
        wire = Math.max(wire, wireFreeAt - drawing) + held;
        wireFreeAt = drawing + wire + free;
      }
    }
    return { drawing, wire };
  });
  return {
    scripts: mean(frames.map(({ scripts }) => scripts)) * stepMs,
    engine: mean(frames.map(({ step, mix }) => kernelMs(step) + (board.wiring.sound ? mix * loopMs : 0))),
    drawing: mean(pictures.map(({ drawing }) => drawing)),
    wire: mean(pictures.map(({ wire }) => wire)),
  };
}

/** Every step runs, and pictures get the time that is left. */
export function paceOf({ scripts, engine, drawing, wire }: FrameTime): { fps: number; speed: number } {
  const [step, picture] = [scripts + engine, drawing + wire];
  const atFullSpeed = (SECOND_MS - FRAME_RATE * step) / picture;
  if (atFullSpeed >= FRAME_RATE / MOST_STEPS_A_PICTURE) return { fps: Math.min(atFullSpeed, FRAME_RATE), speed: 1 };
  const fps = SECOND_MS / (MOST_STEPS_A_PICTURE * step + picture);
  return { fps, speed: (fps * MOST_STEPS_A_PICTURE) / FRAME_RATE };
}

export const totalOf = (time: FrameTime): number => sum(Object.values(time));

/** Over the trial that `check` plays. Throws a `UserError` if the cart fails on the way. */
export async function estimateOnTrial(cart: Uint8Array, board: Board, trial = MADE_UP_TRIAL): Promise<Estimate> {
  const run = { board: board.name, ...trial, heap: await heapOnBoard(cart, board) };
  const frames = await countFrames(cart, board.panel, run, PICTURE_EVERY);
  // The last frames join the second before them: a few alone would make one slow step look like a slow second.
  const count = Math.max(1, Math.round(frames.length / FRAME_RATE));
  const seconds = Array.from({ length: count }, (_, index) => {
    const end = index === count - 1 ? undefined : (index + 1) * FRAME_RATE;
    const time = meanFrameTime(frames.slice(index * FRAME_RATE, end), board);
    return { second: index + 1, time, ...paceOf(time) };
  });
  const [busiest] = seconds.toSorted((a, b) => a.fps - b.fps || totalOf(b.time) - totalOf(a.time));
  const [limit] = (Object.keys(busiest.time) as (keyof FrameTime)[]).sort((a, b) => busiest.time[b] - busiest.time[a]);
  return { fps: mean(seconds.map(({ fps }) => fps)), busiest: { ...busiest, limit } };
}
