import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { jest } from "@jest/globals";
import { loadBoard } from "../../tools/boards/board.ts";
import { checkImage, flashImage } from "../../tools/firmware/flash.ts";
import { packagedImage } from "../../tools/firmware/packaged.ts";
import { usbIdsOf } from "../../tools/firmware/web-serial.ts";
import { folderWith } from "../support/carts.js";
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

test("a board that was started with BOOT held runs the program afterwards, even if the port has no DTR or RTS", async () => {
  const chip = new Bootloader({ bootHeld: true, linesFault: "Operation not supported" });
  expect([await flash(chip), chip.boots]).toEqual([undefined, ["bootloader", "program"]]);
});

test("a board on a UART that cannot be restarted says why", async () => {
  const uart = loadBoard(boardFile("uart", "inherit: c3-oled-042\nserial: uart"));
  const fault = await flash(new Bootloader({ bootHeld: true, linesFault: "Operation not supported" }), uart);
  expect(fault.message).toBe("Operation not supported");
});

test("a port that cannot reset the board says why no bootloader answers", () =>
  expect(flash(new Bootloader({ linesFault: "Broken pipe" }))).rejects.toThrow(
    "cannot reset the board (Broken pipe). Hold",
  ));

test("a port's USB ids are found under its other names", async () => {
  const folder = folderWith({ ttyACM0: "" });
  symlinkSync(join(folder, "ttyACM0"), join(folder, "by-id"));
  const ports = [join(folder, "ttyACM0"), "/dev/tty.usbmodem1"].map((path) => ({
    path,
    vendorId: "303a",
    productId: "1001",
  }));
  for (const path of [join(folder, "by-id"), "/dev/cu.usbmodem1"])
    expect(await usbIdsOf(path, { list: async () => ports })).toEqual({ usbVendorId: 0x303a, usbProductId: 0x1001 });
});

test("a packaged image is used only for a listed board, and only if it is whole", () => {
  const sum = createHash("sha256").update(image).digest("hex");
  const folder = folderWith({
    "cartwheel-cyd.bin": image,
    "cartwheel-t-deck.bin": image.subarray(1),
    SHA256SUMS: `${sum}  cartwheel-cyd.bin\n${sum}  cartwheel-t-deck.bin\n`,
  });
  const found = ["cyd", "./cyd.yaml", "m5-fire"].map((name) => packagedImage(name, folder));
  expect(found).toEqual([join(folder, "cartwheel-cyd.bin"), undefined, undefined]);
  expect(() => packagedImage("t-deck", folder)).toThrow(/checksum.*--build/);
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
