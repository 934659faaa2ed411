// `cartwheel firmware sim`: runs a simulated device until it is stopped.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";
import { UserError } from "../../runtime/user-error.ts";
import { DEFAULT_BOARD, loadBoard } from "../boards/board.ts";
import { writeWhole } from "../support/files.ts";
import { print, tell } from "../support/output.ts";
import { type SimulatedDevice, startSimulatedDevice } from "./simulated-device.ts";

export interface SimOptions {
  flash: string;
  board?: string;
}

const HELP = `Type the buttons to hold ("right a", or "home" for the way back to the launcher), an empty line to let go,
"knob=0.5" to set an input, "pins" to see them all, or "panel FILE.png" for a picture of its display.
Ctrl+C cuts the power.`;

function showPins(device: SimulatedDevice): void {
  const { pins, brightness } = device.pins.read();
  print([...Object.entries(pins), ["brightness", brightness]].map((entry) => entry.join("=")).join(" "));
}

async function obey(line: string, device: SimulatedDevice, panel: { width: number; height: number }): Promise<void> {
  if (line.trim() === "pins") return showPins(device);
  const [, pin, value] = /^\s*(?:pin\s+)?(\w+)\s*=\s*(\S.*?)\s*$/.exec(line) ?? [];
  if (pin) return device.pins.set(pin, value);
  const path = /^\s*panel\s+(.*\S)/.exec(line)?.[1];
  if (!path) return device.hold(line.split(/[\s,+]+/).filter(Boolean));
  const { toPng } = await import("../../runtime/hosts/canvas/png.ts");
  writeWhole(path, toPng(device.panel(), panel.width, panel.height));
}

// Reading the terminal from the background would suspend the simulator.
function isInBackground(): boolean {
  const [, , group, , , terminalGroup] = readFileSync("/proc/self/stat", "utf8")
    .replace(/^.*\) /s, "")
    .split(" ");
  return isatty(0) && group !== terminalGroup;
}

export async function simulateDevice(options: SimOptions): Promise<void> {
  const board = loadBoard(options.board ?? DEFAULT_BOARD);
  const device = await startSimulatedDevice(options.flash, board);
  print(device.port);
  tell(`A simulated ${board.name} is on. Try: cartwheel upload CART --port ${device.port}`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, device.stop);
  if (isInBackground()) return;
  if (isatty(0)) tell(HELP);
  const lines = createInterface(process.stdin).on("line", (line) =>
    obey(line, device, board.panel).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      tell(error.message);
    }),
  );
  await device.stopped;
  lines.close();
}
