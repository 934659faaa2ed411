import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jest } from "@jest/globals";
import { packagePath } from "../../runtime/package-root.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { boardSchema } from "../../tools/boards/schema.ts";
import { describeWithPrograms } from "../support/needs.js";
import { boardFile, drive, folder, held } from "./breadboard.js";

jest.setTimeout(60_000);

const guide = readFileSync(packagePath("docs/porting.md"), "utf8");
for (const [, text, name] of guide.matchAll(/```(?:c|yaml)\n((?:#|\/\/) (\S+)\n.*?)```/gs)) {
  writeFileSync(join(folder, name), text);
}

test("the guide names every setting", () => {
  const namesIn = (value) =>
    typeof value === "object" ? [...Object.keys(value.properties ?? {}), ...Object.values(value).flatMap(namesIn)] : [];
  const names = namesIn(boardSchema.toJSONSchema({ io: "input" }));
  expect(names).toContain("backlightActiveLow");
  expect(names.filter((name) => !new RegExp(`\`[^\`]*\\b${name}\\b`).test(guide))).toEqual([]);
});

test("the guide's changed board keeps the rest of its wiring", () => {
  const { name, wiring } = loadBoard(join(folder, "cyd2.yaml"));
  expect([name, wiring.touch.pad]).toEqual(["cyd2", true]);
  expect(wiring.display).toMatchObject({ driver: "st7789", spiMode: 3, madctl: 0x60, mosi: 13, width: 320 });
});

describeWithPrograms("gcc")("drivers of the user's own", () => {
  test("the guide's display shows a cart through set_pixel alone", () => {
    // Dithered columns of red, green and blue.
    expect(drive(join(folder, "leds.yaml"), "frame 8 8").slice(1)).toEqual([
      "i2c-open 6 7 70 400000",
      "i2c 21",
      "i2c 81",
      `i2c 00${"5100820055008200".repeat(2)}`,
    ]);
  });

  test("an input joins the board's buttons, its aliases and its gesture", () => {
    writeFileSync(
      join(folder, "stuck.c"),
      `#include "drivers/wiring.h"
      static void hold_x(cw_input *self, cw_input_state *state) { (void)self; state->pads[0] = 1 << CW_X; }
      static cw_input input = {hold_x};
      cw_input *cw_custom_input(const cw_hardware *hardware) { (void)hardware; return &input; }`,
    );
    const settings = "input: { driver: custom, source: stuck.c, controls: [x] }\naliases: { KeyQ: x }\nhome: [x, a]";
    const path = boardFile("stuck", `inherit: c3-oled-042\n${settings}`);
    expect(held(path, "read, low 9, read")).toEqual(["x KeyQ", "a x KeyQ home"]);
  });
});
