import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEYS, PAD_BUTTONS } from "../../runtime/abi/buttons.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { wiringAsC } from "../../tools/firmware/wiring-c.ts";
import { compile, coreSources, link, scratchFolder } from "./native.js";

export const folder = scratchFolder();
const programs = new Map();
let objects;

export function boardFile(name, yaml) {
  const path = join(folder, `${name}.yaml`);
  writeFileSync(path, yaml);
  return path;
}

function build(board) {
  objects ??= compile(folder, [
    packagePath("tests/boards/breadboard.c"),
    ...coreSources("display", "drivers", "input"),
  ]);
  const wiring = join(folder, `${board.name}-wiring.c`);
  writeFileSync(wiring, wiringAsC(board));
  return link(join(folder, board.name), [wiring, ...board.driverSources, ...objects]);
}

/** Boots a board's real drivers in breadboard.c, gives it commands separated by commas, and returns its lines. */
export function drive(nameOrPath, commands) {
  if (!programs.has(nameOrPath)) programs.set(nameOrPath, build(loadBoard(nameOrPath)));
  return programs.get(nameOrPath)([], commands.replaceAll(", ", "\n")).toString().trim().split("\n");
}

/** What is held at each `read`, as names separated by spaces. */
export function held(nameOrPath, commands) {
  const reads = drive(nameOrPath, commands).filter((line) => line.startsWith("input "));
  return reads.map((line) => {
    const [home, down, x, y, ...words] = line.split(" ").slice(1).map(Number);
    const pad = (n) =>
      PAD_BUTTONS.filter((_, bit) => (words[n] >> bit) & 1).map((name) => (n ? `pad${n + 1}.` : "") + name);
    const keys = KEYS.filter((_, bit) => (words[4 + (bit >> 5)] >>> bit) & 1);
    return [...[0, 1, 2, 3].flatMap(pad), ...keys, ...(down ? [`${x},${y}`] : []), ...(home ? ["home"] : [])].join(" ");
  });
}

/** What an SPI panel's memory holds after these lines: a map from "x,y" to a pixel's two bytes in hex. */
export function panelMemory(lines) {
  const memory = new Map();
  const ranges = {};
  let written = 0;
  for (const [, command, bytes] of lines.map((line) => /^spi(?: |-)(more |[\da-f]{2})(.*)/.exec(line) ?? [])) {
    if (command === "2a" || command === "2b") ranges[command] = bytes.match(/.{4}/g).map((word) => Number(`0x${word}`));
    if (command === "2c" || command === "more ") {
      const [[left, right], [top, bottom]] = [ranges["2a"], ranges["2b"]];
      const width = right - left + 1;
      if (command === "2c") written = 0;
      for (const pixel of bytes.match(/.{4}/g)) {
        memory.set(`${left + (written % width)},${top + ((written / width) | 0)}`, pixel);
        written++;
      }
      expect(written % width).toBe(0);
      expect(written / width).toBeLessThanOrEqual(bottom - top + 1);
    } else if (command) written = Number.NaN; // any other command ends a write
  }
  return memory;
}
