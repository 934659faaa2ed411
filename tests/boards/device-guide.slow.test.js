import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { chips } from "../../tools/boards/chips.ts";
import { boardNames } from "../../tools/boards/listed.ts";
import { displayRam, firmwareRam, ramForCart } from "../../tools/boards/ram.ts";
import { describeWithPrograms } from "../support/needs.js";
import { coreSources, scratchFolder } from "./native.js";

const KB = 1024;
const LARGEST = { width: 320, height: 240 };
const guide = readFileSync(packagePath("docs/devices.md"), "utf8");
const folder = scratchFolder();

/** The cells of the guide's table under this heading, without its header. */
const table = (heading) =>
  guide
    .split(`# ${heading}\n`)[1]
    .match(/(^\|.*\n)+/m)[0]
    .trim()
    .split("\n")
    .slice(2)
    .map((row) =>
      row
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.replaceAll("*", "").trim()),
    );

test.each(["esp32", "esp32c3", "esp32s3"].map((chip, n) => [chip, n + 1]))(
  "%s: the guide's RAM table is the one that check uses, and adds up",
  (chip, column) => {
    const taken = [...Object.values(firmwareRam(chip)), displayRam(LARGEST, LARGEST)];
    const rows = [chips[chip].freeRam, ...taken, ramForCart(chip, LARGEST, LARGEST)];
    const listed = table("RAM").map((row) => Number(row[column]));
    expect(listed).toEqual(rows.map((bytes) => Math.round(bytes / KB)));
    expect(listed.slice(1).reduce((sum, each) => sum + each)).toBe(listed[0]);
  },
);

test.each([
  ["esp32-st7789", 1],
  ["c3-st7789", 2],
  ["c3-ssd1306", 3],
  ["s3-st7789", 4],
])("the guide's wiring of %s is its file's", (name, column) => {
  const { display, buttons, sound } = loadBoard(name).wiring;
  const { mosi, sda, sclk, scl, dc, reset, cs, backlight } = display;
  const pins = [mosi ?? sda, sclk ?? scl, dc, reset, cs, backlight, ...Object.values(buttons), sound.pin];
  const listed = table("Wiring a dev board").flatMap((row) => row[column].split(", "));
  expect(listed.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : undefined))).toEqual(pins);
});

test("the guide lists every board", () => {
  expect(
    table("Boards")
      .flatMap(([names]) => names.match(/[\w-]+/g))
      .sort(),
  ).toEqual(boardNames());
});

describeWithPrograms("gcc")("the display's share of RAM", () => {
  test("is never underestimated", () => {
    const source = join(folder, "size.c");
    writeFileSync(
      source,
      `#include <stdio.h>
      #include "display/pipeline.h"
      int main(void) {
        for (cw_display d = {0}; scanf("%d %d", &d.width, &d.height) == 2;)
          printf("%zu ", cw_pipeline_size(&d, (cw_screen){320, 240, CW_FIT_SCALE}) + 2 * 320);
      }`,
    );
    execFileSync("gcc", [
      `-I${packagePath("firmware/core")}`,
      source,
      ...coreSources("display"),
      "-o",
      join(folder, "size"),
    ]);
    const panels = boardNames().map((name) => loadBoard(name).panel);
    const input = panels.map(({ width, height }) => `${width} ${height}`).join(" ");
    const sizes = execFileSync(join(folder, "size"), { input, encoding: "utf8" }).split(" ");
    for (const [n, panel] of panels.entries()) expect(Number(sizes[n])).toBeLessThanOrEqual(displayRam(panel, LARGEST));
  });
});
