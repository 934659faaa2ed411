// Starts and controls the firmware as a Linux process, with a given board's display, flash and heap.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PAD_BUTTONS } from "../../runtime/abi/buttons.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { Board } from "../boards/board.ts";
import { u16 } from "../link/fields.ts";
import { buildSimulator } from "./build.ts";
import { simArguments } from "./settings.ts";
import { SimulatedPins } from "./simulated-pins.ts";

/** The name of the gesture that returns to the launcher. It can be held like one of the pad's buttons. */
const HOME = "home";
const HOME_BIT = 15;

export interface SimulatedDevice {
  /** The path of its serial port. */
  port: string;
  /** Holds these buttons, and no others, for at least one frame. */
  hold(buttons: string[]): void;
  /** What its panel shows, in RGB565. */
  panel(): Uint16Array;
  pins: SimulatedPins;
  /** Cuts the power. */
  stop(): Promise<void>;
  stopped: Promise<unknown>;
}

function buttonBit(name: string): number {
  const bit = name === HOME ? HOME_BIT : (PAD_BUTTONS as readonly string[]).indexOf(name);
  if (bit < 0) throw new UserError(`"${name}" is not a button. They are ${[...PAD_BUTTONS, HOME].join(", ")}.`);
  return 1 << bit;
}

// Any other file would be taken for a blank store, and overwritten.
function checkFlashFile(path: string, board: Board): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0 || size === board.storeSize) return;
  throw new UserError(
    `${path} is not the flash of a ${board.name}: it has ${size} bytes, not ${board.storeSize}. Name a new file.`,
  );
}

async function readPortPath(child: ChildProcessWithoutNullStreams): Promise<string> {
  let complaint = "";
  const collect = (text: Buffer): void => {
    complaint += text;
  };
  child.stderr.on("data", collect);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), once(child, "close")]);
  if (typeof line !== "string") throw new UserError(complaint.trim() || "The simulator did not start.");
  child.stderr.off("data", collect).on("data", (text) => process.stderr.write(text));
  return line;
}

export async function startSimulatedDevice(flashPath: string, board: Board): Promise<SimulatedDevice> {
  checkFlashFile(flashPath, board);
  const program = await buildSimulator();
  const folder = mkdtempSync(join(tmpdir(), "cartwheel-"));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  const panelPath = join(folder, "panel");
  const pins = new SimulatedPins(join(folder, "wires"), board.wiring.pins);
  const child = spawn(
    program,
    simArguments(board.scriptHeap, {
      mode: "device",
      ...pins.settings,
      flash: flashPath,
      store: board.storeSize,
      panel: panelPath,
      board: board.name,
      chip: board.chip,
      gesture: board.homeGesture,
      width: board.panel.width,
      height: board.panel.height,
      mono: Number(board.panel.mono),
    }),
  );
  const stopped = once(child, "exit").then(removeFolder);
  const port = await readPortPath(child);
  child.stdin.on("error", () => {});
  return {
    port,
    pins,
    stopped,
    hold: (buttons) => child.stdin.write(u16(buttons.reduce((bits, name) => bits | buttonBit(name), 0))),
    panel: () => new Uint16Array(Uint8Array.from(readFileSync(panelPath)).buffer),
    async stop(): Promise<void> {
      child.kill("SIGKILL");
      await stopped;
    },
  };
}
