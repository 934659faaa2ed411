import { jest } from "@jest/globals";
import { describeWithPrograms } from "../support/needs.js";
import { boardFile, drive, held } from "./breadboard.js";

jest.setTimeout(60_000);

const each = (...changes) => changes.map((change) => `release, ${change}, read`).join(", ");
/** The raw readings of the CYD's touch panel, whose axes are swapped, for a pixel. */
const touch = (x, y) => `touch ${Math.ceil(200 + (y * 3700) / 240)} ${Math.ceil(200 + (x * 3700) / 320)}`;

describeWithPrograms("gcc")("a board's input", () => {
  test("buttons on pins, and a gesture that needs all its buttons", () => {
    const commands = each("release", "low 32", "low 14, low 13", "low 13, low 26");
    expect(held("esp32-st7789", commands)).toEqual(["", "up", "right a", "a b home"]);
  });

  test("ladders, and a menu button that carts never see", () => {
    const commands = each(
      "analog 35 1023",
      "analog 35 1024",
      "analog 35 3071, analog 34 4095",
      "analog 35 3072",
      "low 13",
    );
    expect(held("odroid-go", commands)).toEqual(["", "down", "down left", "up", "home"]);
  });

  test("a matrix behind a decoder, with keys that are also the pad's buttons", () => {
    const commands = each("release", "decode 6 15", "decode 1 6, decode 0 7", "decode 0 13", "decode 7 13");
    expect(held("cardputer", commands)).toEqual(["", "KeyW", "up a Space Semicolon", "", "Escape Backquote home"]);
  });

  test("a plain matrix drives one row at a time, and can be a second pad", () => {
    const matrix = "matrix: { rows: [16, 17], inputs: [34, 35], keys: [[x, y], [pad2.up, pad4.r]] }";
    const path = boardFile("keypad", `inherit: esp32-st7789\n${matrix}`);
    expect(held(path, each("join 16 35", "join 17 34, join 16 34", "join 17 35"))).toEqual([
      "y",
      "x pad2.up",
      "pad4.r",
    ]);
  });

  test("buttons that are high when held", () => {
    const path = boardFile("high", "inherit: m5-fire\nbuttonsActiveHigh: true");
    expect(held(path, each("low 39, low 37"))).toEqual(["a"]);
  });

  test("a trackball holds a direction for six frames after each tick", () => {
    expect(held("t-deck", `read, low 2${", read".repeat(7)}`)).toEqual(["", ...Array(6).fill("right"), ""]);
  });

  test("an I2C keyboard is asked again if it starts late, and ignored if it answers in letters", () => {
    const late = `read, i2c 2 0 0 8 0${", read".repeat(61)}`;
    expect(held("t-deck", late).at(-1)).toBe("start Enter KeyW");
    expect(drive("t-deck", late).filter((line) => line === "i2c 03")).toHaveLength(2);
    expect(held("t-deck", "i2c 119, read")).toEqual([""]);
  });

  test("touch points, or presses the pad at the edges", () => {
    const points = [
      [160, 120],
      [41, 1],
      [5, 230],
      [315, 230],
      [300, 170],
      [300, 20],
      [0, 70],
    ];
    const commands = points.map(([x, y]) => `release, read, ${touch(x, y)}, read`).join(", ");
    expect(held("cyd", commands).filter(Boolean)).toEqual([
      "160,120",
      "41,1",
      "left",
      "right",
      "right a",
      "start",
      "up",
    ]);
  });

  test("a finger stays a pointer, or stays on the pad, until it lifts", () => {
    const slide = (...xs) => held("cyd", xs.map((x) => `${touch(x, 230)}, read`).join(", "));
    expect(slide(100, 10)).toEqual(["100,230", "10,230"]);
    expect(slide(10, 100, 310)).toEqual(["left", "", "right"]);
  });

  test("a mirrored touch panel, read beyond its edge", () => {
    const path = boardFile("mirrored", "inherit: cyd\ntouch: { pad: false, x: [3900, 200], irq: null }");
    expect(held(path, each("touch 4000 100", "release"))).toEqual(["319,239", ""]);
  });
});
