import { jest } from "@jest/globals";
import { loadBoard } from "../../tools/boards/board.ts";
import { boardNames } from "../../tools/boards/listed.ts";
import { describeWithPrograms } from "../support/needs.js";
import { boardFile, drive, panelMemory } from "./breadboard.js";

jest.setTimeout(60_000);

const st7789 = (name, settings) =>
  boardFile(name, `inherit: esp32-st7789\ndisplay: ${JSON.stringify({ invert: false, ...settings })}`);
const untilPixels = (lines) =>
  lines.slice(
    0,
    lines.findIndex((line) => /^spi 2a|^i2c 0021/.test(line)),
  );

describeWithPrograms("gcc")("panels", () => {
  const spiBoards = boardNames().filter((name) => !loadBoard(name).panel.mono);

  test.each(spiBoards)("%s: red, green and blue are F800, 07E0 and 001F, inverted only if it asks", (name) => {
    const { width, height } = loadBoard(name).panel;
    const lines = drive(name, `frame ${width} ${height}`);
    const memory = panelMemory(lines);
    expect([...memory.values()].slice(0, 3)).toEqual(["f800", "07e0", "001f"]);
    expect(memory.size).toBe(width * height);
    expect(lines).toContain("spi 3a55");
    expect(lines.filter((line) => /^spi 2[01]$/.test(line))).toEqual([
      /^(cyd|cyd-2usb|odroid-go)$/.test(name) ? "spi 20" : "spi 21",
    ]);
  });

  test.each([
    [135, 240, 0x00, "52,40"],
    [240, 135, 0x60, "40,53"],
    [135, 240, 0xc0, "53,40"],
    [240, 135, 0xa0, "40,52"],
    [240, 240, 0x00, "0,0"],
    [240, 240, 0xc0, "0,80"],
    [240, 240, 0xa0, "80,0"],
    [172, 320, 0x00, "34,0"],
    [240, 280, 0x00, "0,20"],
  ])("a %ix%i ST7789 with MADCTL %i starts at %s", (width, height, madctl, corner) => {
    const lines = drive(
      st7789(`turned-${width}-${height}-${madctl}`, { width, height, madctl }),
      `frame ${width} ${height}`,
    );
    expect([...panelMemory(lines).keys()][0]).toBe(corner);
    expect(lines).toContain(`spi 36${madctl.toString(16).padStart(2, "0")}`);
  });

  test("a whole picture is addressed once, and again after another command", () => {
    const lines = drive("c3-st7789", "frame 240 240\nframe 120 100");
    const addressing = lines.filter((line) => /^spi 2[9abc]/.test(line)).map((line) => line.slice(4, 6));
    expect(addressing.slice(0, 6)).toEqual(["2a", "2b", "2c", "29", "2c", "2b"]);
    expect(panelMemory(lines).size).toBe(240 * 240);
  });

  test("a board's own offset, polarities and commands are obeyed", () => {
    const settings = { offset: [2, 1], resetActiveHigh: true, backlightActiveLow: true, init: [[0x26, 4], [0x38]] };
    const lines = drive(st7789("odd", settings), "frame 240 240");
    expect(untilPixels(lines).join(", ")).toBe(
      "drive 2 0, drive 17 0, " + // the outputs that carts may use, at rest
        "wait 50, drive 19 1, spi-open 23 18 22 21 3 40000000, spi 00, drive 4 1, wait 10, drive 4 0, wait 120, " +
        "spi 11, wait 120, spi 3a55, spi 3600, spi 20, spi 13, spi 2604, spi 38",
    );
    expect([...panelMemory(lines).keys()][0]).toBe("2,1");
    expect(lines.slice(-2)).toEqual(["spi 29", "drive 19 0"]);
  });

  test("pins are raised before the panel is spoken to, and one with no reset pin is reset by command", () => {
    expect(drive("t-deck", "").slice(0, 9).join(", ")).toBe(
      "drive 10 1, drive 39 1, drive 9 1, drive 43 0, wait 50, drive 42 0, spi-open 41 40 12 11 0 40000000, spi 00, spi 01",
    );
  });

  test("the ODROID-GO's amplifier is switched on", () => expect(drive("odroid-go", "")).toContain("drive 25 1"));

  test.each([
    ["c3-ssd1306", "6 7 3c 1000000", "a83f", "007f", 8],
    ["c3-oled-042", "5 6 3c 400000", "a827", "1c63", 5],
  ])("%s sends each page to its columns, and then lights up", (name, bus, rows, columns, pages) => {
    const { width, height } = loadBoard(name).panel;
    const lines = drive(name, `frame ${width} ${height}`).filter((line) => line.startsWith("i2c"));
    expect(lines.slice(0, 2)).toEqual([`i2c-open ${bus}`, `i2c 00ae${rows}d30040da128d142000a1c8a6a4`]);
    const page = (n) => [`i2c 0021${columns}220${n}0${n}`, expect.stringMatching(`^i2c 40.{${width * 2}}$`)];
    expect(lines.slice(-2 * pages - 1)).toEqual([
      ...Array.from({ length: pages }, (_, n) => page(n)).flat(),
      "i2c 00af",
    ]);
  });

  test("the pad on screen keeps to the margins of a square cart", () => {
    const pixels = [...panelMemory(drive("cyd", "frame 240 240"))].map(([at, color]) => [
      Number(at.split(",")[0]),
      color,
    ]);
    const inked = pixels
      .filter(([, color]) => color === "c618")
      .map(([x]) => (x < 40 ? "left" : x < 280 ? "cart" : "right"));
    expect(new Set(inked)).toEqual(new Set(["left", "right"]));
  });
});
