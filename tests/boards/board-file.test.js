import { BUTTON_NAMES } from "../../runtime/abi/buttons.ts";
import { UserError } from "../../runtime/user-error.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { reachableButtons } from "../../tools/boards/controls.ts";
import { boardNames } from "../../tools/boards/listed.ts";
import { folderWith } from "../support/carts.js";
import { boardFile, folder } from "./breadboard.js";

function errorOf(nameOrPath) {
  try {
    loadBoard(nameOrPath);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

test("every listed board has 190 KB for scripts and tables, and a way to choose a cart", () => {
  expect(boardNames()).toHaveLength(14);
  for (const board of boardNames().map(loadBoard)) {
    expect(board.scriptHeap).toBeGreaterThanOrEqual(190 * 1024);
    expect(reachableButtons(board.wiring)).toContain(BUTTON_NAMES.get("pad1.a")[0]);
  }
});

test("a pad's buttons reach the keys that they send, and no letter of the same name", () => {
  const reached = reachableButtons(loadBoard("m5-fire").wiring);
  const names = [...BUTTON_NAMES].filter(([, [bit]]) => reached.has(bit)).map(([name]) => name);
  expect(names).toEqual(["ArrowLeft", "ArrowRight", "Space", " ", "pad1.left", "pad1.right", "pad1.a"]);
});

test("inheriting merges, removes what is null, and starts another kind of driver afresh", () => {
  const own = "display: { driver: ssd1306, width: 128, height: 32, sda: 21, scl: 22 }\nbuttons: { up: null, x: 4 }";
  const { wiring, panel, scriptHeap } = loadBoard(
    boardFile("swap", `inherit: esp32-st7789\n${own}\nsound: null\nscriptHeapKB: 100`),
  );
  expect(Object.keys(wiring.buttons)).toEqual(["down", "left", "right", "a", "b", "x"]);
  expect([panel, wiring.sound, scriptHeap]).toEqual([{ width: 128, height: 32, mono: true }, undefined, 102_400]);
});

test("a file's name cannot break out of the C that it is written into", () => {
  expect(loadBoard(boardFile('my "new" board', "inherit: cyd")).name).toBe("my-new-board");
});

test.each([
  ["cyd", "buttons: { a: 6 }", /:2:\d+: .*ESP32 has no pin 6/],
  ["cyd", "buttons: { a: 13 }", /:2:\d+: .*pin 13 is already used by display.mosi/],
  ["cyd", "buttons: { a: 3 }", /pin 3 carries the serial link/],
  ["cyd", "buttons: { strat: 4 }", /"strat" is not a pad's button or a key.*Did you mean "start"/],
  ["cyd", "display: { dc: 34 }", /pin 34 can only be an input/],
  ["cyd", "display: { driver: st7798 }", /:2:\d+: .*st7789/],
  ["cyd", "display: { megahertz: 400 }", /:2:\d+: .*80/],
  ["cyd", "display: { driver: custom, source: gone.c, width: 8, height: 8 }", /no file .*gone.c/],
  ["cyd", "sound: { pin: 27 }", /the DAC is on pins 25 and 26/],
  ["cyd", "serial: usb", /no USB of its own/],
  ["cyd", "touch: { x: [5, 5] }", /must differ/],
  ["cyd", "ladders: [{ pin: 4, buttons: { a: [0, 9] } }]", /needs a pin of ADC1/],
  ["cyd", "ladders: [{ pin: 35, buttons: { a: [9, 0] } }]", /lower reading comes first/],
  ["cyd", "version: 2", /:2:\d+: /],
  ["m5-fire", "buttons: { b: 16 }", /pin 16 is wired to the PSRAM/],
  ["m5-fire", "home: [start]", /nothing on this board is wired to "start".*"home"/],
  ["m5-fire", "aliases: { b: KeyB }", /nothing on this board is wired to "KeyB"/],
  ["c3-ssd1306", "sound: { driver: dac }", /ESP32-C3 has no DAC/],
  ["c3-ssd1306", "psramMB: 4", /cannot use quad PSRAM/],
  ["c3-ssd1306", "display: { columnOffset: 2 }", /only 128 columns/],
  ["cardputer", "matrix: { rows: [1] }", /either "rows" or "address"/],
  ["cardputer", "matrix: { address: [8, 9] }", /select only 4 rows/],
  ["cardputer", "matrix: { inputs: [13] }", /only 1 inputs/],
  ["cyb", "", /:1:10: .*cyd/],
  ["cyd", "display: [", /:\d+:\d+: /],
])("from %s, %j is an error that says where and why", (base, settings, message) => {
  const error = errorOf(boardFile("wrong", `inherit: ${base}\n${settings}`));
  expect(error).toMatch(message);
  expect(error).toContain("wrong.yaml:");
});

test.each([
  ["a misspelt name", () => "cardputre", /no board "cardputre".*Did you mean "cardputer"/],
  ["a missing file", () => "./gone.yaml", /gone.yaml/],
  ["a folder", () => folder, /folder|no board/],
  ["an empty file", () => boardFile("empty", ""), /empty.yaml:.*chip/],
  ["a list", () => boardFile("list", "- 1"), /list.yaml:1/],
])("%s is no board", (_, name, message) => {
  expect(errorOf(name())).toMatch(message);
});

test("a board file may be saved as UTF-16", () => {
  const saved = Buffer.from("\ufefftitle: Zoë\r\ninherit: cyd\r\n", "utf16le");
  expect(loadBoard(`${folderWith({ "mine.yaml": saved })}/mine.yaml`).wiring.title).toBe("Zoë");
});
