import { jest } from "@jest/globals";
import { loadBoard } from "../../tools/boards/board.ts";
import { checkImage, flashImage } from "../../tools/firmware/flash.ts";
import { randomBytes } from "../support/random.js";
import { Bootloader } from "./bootloader.js";
import { boardFile } from "./breadboard.js";

jest.setTimeout(60_000);

const board = loadBoard("c3-ssd1306");
const image = Buffer.concat([
  Buffer.alloc(0x10000, 0xff),
  Buffer.from("e9030220000000000000000005000000", "hex"),
  randomBytes(40_000),
]);
const flash = (chip, to = board, onProgress) =>
  flashImage(image, to, { port: "/dev/board", binding: chip.binding, onProgress });

test("flashing writes the image and nothing after it, then starts the program", async () => {
  const chip = new Bootloader();
  const progress = [];
  await flash(chip, board, (done) => progress.push(done));
  expect(chip.flash.subarray(0, image.length).equals(image)).toBe(true);
  expect(chip.flash[image.length]).toBe(0x5a);
  expect([progress[0], progress.at(-1), chip.boots, chip.isOpen]).toEqual([0, 1, ["bootloader", "program"], false]);
});

test.each([
  ["another chip", "cyd", "has an ESP32-C3, but cyd has an ESP32"],
  ["too little flash", boardFile("big", "inherit: c3-ssd1306\nflashMB: 8"), "has 4MB of flash, but big has 8MB"],
])("a board with %s is left alone", async (_, name, message) => {
  const chip = new Bootloader();
  await expect(flash(chip, loadBoard(name))).rejects.toThrow(message);
  expect([chip.flash[0], chip.isOpen]).toEqual([0x5a, false]);
});

test.each([
  ["a bit that does not stick", { flipsABit: true }, /MD5.*flash again/],
  ["a cable that is pulled", { unplugsAtBlock: 2 }, /failed.*flash again/],
])("%s is reported", async (_, fault, message) => {
  await expect(flash(new Bootloader(fault))).rejects.toThrow(message);
});

test("a busy port says what to do", async () => {
  const binding = { list: async () => [], open: () => Promise.reject(new Error("Resource busy")) };
  await expect(flash({ binding })).rejects.toThrow("/dev/board is busy");
});

test("only a whole image for the board's chip is accepted", () => {
  expect(() => checkImage(image, "a.bin", board)).not.toThrow();
  expect(() => checkImage(image, "a.bin", loadBoard("cardputer"))).toThrow("a.bin was built for another chip");
  for (const wrong of [
    Buffer.alloc(0),
    image.subarray(0x10000, 0x10100),
    Buffer.concat([image, Buffer.alloc(2 << 20)]),
  ]) {
    expect(() => checkImage(wrong, "a.bin", board)).toThrow("a.bin is not a firmware image");
  }
});
