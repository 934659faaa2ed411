// `cartwheel run`: makes a plan of the options, and hands it to a host.

import { existsSync } from "node:fs";
import { pinsOf, readCart } from "../../runtime/cart/cart-file.ts";
import { freshSeed } from "../../runtime/fresh-seed.ts";
import { forgoOptimiser } from "../../runtime/hosts/canvas/engine.ts";
import { printableLine } from "../../runtime/printable.ts";
import { formatReplay, type Replay, recordInput, replayedInput } from "../../runtime/replay/replay.ts";
import type { RunHost, RunPlan } from "../../runtime/run-plan.ts";
import { readAsOnBoard } from "../boards/pins.ts";
import { openCart } from "../build/open-cart.ts";
import { writeWhole } from "../support/files.ts";
import { print, tell } from "../support/output.ts";
import { parsePresses } from "../support/presses.ts";
import { withReadings } from "../support/readings.ts";
import { openReplay } from "../support/replay-file.ts";
import { UsageError } from "../support/usage-error.ts";
import { type CaptureOptions, startCaptures } from "./captures.ts";
import { defaultSavesFolder, SaveFile } from "./save-file.ts";

export interface RunOptions extends CaptureOptions {
  allowOutside?: boolean;
  headless?: boolean;
  frames?: number;
  press?: string;
  pin?: string;
  seed?: number;
  record?: string;
  replay?: string;
  hash?: boolean;
  host: "canvas" | "sim";
  board?: string;
  saves?: string;
}

const SHORT_RUN_FRAMES = 120;
const UNSEEN_FRAMES = 180;
const NO_SDL =
  "A window needs SDL2, which is not installed (apt install libsdl2-2.0-0, brew install sdl2, or SDL2.dll on the PATH).";

const hasDesktop = (): boolean =>
  process.platform !== "linux" || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** A name that no file has yet, so that an output which the user did not name overwrites nothing. */
function unusedName(stem: string, ending: string, number = 1): string {
  const name = `${stem}${number > 1 ? `-${number}` : ""}${ending}`;
  return existsSync(name) ? unusedName(stem, ending, number + 1) : name;
}

async function headlessHost(name: RunOptions["host"]): Promise<RunHost> {
  if (name === "sim") return (await import("../sim/sim-host.ts")).runOnSimulator;
  return (await import("../../runtime/hosts/canvas/headless.ts")).runHeadless;
}

async function play(cart: Uint8Array, options: RunOptions, host: RunHost): Promise<void> {
  const { name, checksum, screenWidth, screenHeight } = readCart(cart);
  const replay = options.replay ? openReplay(options.replay, cart) : undefined;
  const board = options.board ? (await import("../boards/board.ts")).loadBoard(options.board) : undefined;
  const savesFolder = options.saves ?? (options.headless ? undefined : defaultSavesFolder());
  // A replay brings its own saved data, and must not overwrite the player's.
  const saves = savesFolder && !replay ? new SaveFile(savesFolder, name) : undefined;
  const frames = options.frames ?? replay?.frames ?? Number.POSITIVE_INFINITY;
  const start = {
    seed: replay?.seed ?? options.seed ?? (options.headless ? 0 : freshSeed()),
    saved: replay?.saved ?? saves?.read() ?? "",
    board: replay?.board ?? board?.name ?? "",
  };
  const recording: Replay = { cart: name, checksum, ...start, frames: 0, changes: [], edits: [] };
  const pins = pinsOf(cart);
  const scripted = replay
    ? (frame: number) => replayedInput(replay, frame)
    : withReadings(parsePresses(options.press ?? "", cart, start.board), options.pin ?? "", pins);
  const captures = await startCaptures(options, screenWidth, screenHeight, frames);
  const plan: RunPlan = {
    ...start,
    ...captures,
    cart,
    frames,
    heap: board && (await (await import("../fit/ram.ts")).heapOnBoard(cart, board)),
    hash: !!options.hash,
    inputAt(frame, live) {
      const input = scripted(frame);
      if (live && !replay) input.add(live);
      if (board && !replay) readAsOnBoard(input, pins, board.wiring.pins);
      if (options.record) recordInput(recording, frame, input);
      recording.frames = frame;
      saves?.flushIfDue();
      return input;
    },
    onLog: (line) => print(printableLine(line)),
    onWarning: tell,
    onSave: (saved) => saves?.change(saved),
  };
  try {
    const { hash, droppedLines } = await host(plan);
    if (droppedLines) tell(`warning: ${droppedLines} lines were dropped from the log, which has a rate limit.`);
    await captures.write();
    if (hash) print(`hash ${hash}`);
  } finally {
    saves?.flush();
    // The run that ends in an error is the one most worth replaying.
    if (options.record) writeWhole(options.record, formatReplay(recording));
  }
}

async function playUnseen(cart: Uint8Array, options: RunOptions, missing: string): Promise<void> {
  const frames = options.frames ?? (options.replay ? undefined : UNSEEN_FRAMES);
  const screenshot = options.screenshot ?? unusedName("screenshot", ".png");
  tell(`${missing} Playing headless instead.`);
  await play(cart, { ...options, headless: true, frames, screenshot }, await headlessHost("canvas"));
  tell(`The last frame is in ${screenshot}.`);
}

async function playOnDesktop(cart: Uint8Array, options: RunOptions): Promise<void> {
  const [{ loadSdl }, { startVideo }, { windowHost }] = await Promise.all([
    import("../../runtime/hosts/canvas/sdl.ts"),
    import("../../runtime/hosts/canvas/sdl-screen.ts"),
    import("../../runtime/hosts/canvas/window.ts"),
  ]);
  const sdl = loadSdl();
  if (sdl && startVideo(sdl)) return play(cart, options, windowHost(sdl));
  if (!sdl && hasDesktop()) {
    tell(`${NO_SDL} Playing in the browser instead.`);
    return play(cart, options, (await import("../studio/play-in-browser.ts")).playInBrowser);
  }
  const missing = [sdl ? "" : NO_SDL, "There is no display to open a window on."];
  return playUnseen(cart, options, missing.join(" ").trim());
}

export async function run(path: string, options: RunOptions): Promise<void> {
  const headless = options.headless || options.host === "sim";
  if (headless && !options.frames && !options.replay)
    throw new UsageError("A run with no window needs --frames N or --replay FILE, to know when to stop.");
  // Node would wait at its exit for the optimiser, which takes longer over QuickJS than such a run does.
  if (headless && options.frames && options.frames <= SHORT_RUN_FRAMES) forgoOptimiser();
  const cart = await openCart(path, {
    ...options,
    outputs: [options.screenshot, options.gif, options.wav, options.record],
  });
  if (headless) await play(cart, { ...options, headless }, await headlessHost(options.host));
  else await playOnDesktop(cart, options);
}
