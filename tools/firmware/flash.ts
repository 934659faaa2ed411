// Writes a firmware image to a board through the chip's own bootloader.

import { createHash } from "node:crypto";
import { ESPLoader, Transport } from "esptool-js";
import { SerialPort } from "serialport";
import { UserError } from "../../runtime/user-error.ts";
import { type Board, FIRMWARE_SIZE } from "../boards/board.ts";
import { chips } from "../boards/chips.ts";
import type { Binding } from "../link/serial-wire.ts";
import { restart } from "./restart.ts";
import { usbIdsOf, WebSerialPort } from "./web-serial.ts";

const FAST_BAUD = 460_800;
const PROGRAM_OFFSET = 0x10000;
const IMAGE_MAGIC = 0xe9;
const CHIP_ID_OFFSET = 12;
/** The chip's own USB, for which esptool-js has another way into the bootloader. */
const USB_SERIAL_JTAG = { usbVendorId: 0x303a, usbProductId: 0x1001 };
const SILENT = { clean(): void {}, write(): void {}, writeLine(): void {} };

export interface FlashOptions {
  port: string;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
  binding?: Binding;
}

/** Throws unless `image` is a whole firmware for the board's chip, and ends before the carts. */
export function checkImage(image: Buffer, file: string, board: Board): void {
  const chip = chips[board.chip];
  const isWhole = image.length > PROGRAM_OFFSET + CHIP_ID_OFFSET + 2 && image[PROGRAM_OFFSET] === IMAGE_MAGIC;
  if (!isWhole || image.length > FIRMWARE_SIZE) {
    throw new UserError(`${file} is not a firmware image as "cartwheel firmware build" writes them.`);
  }
  if (image.readUInt16LE(PROGRAM_OFFSET + CHIP_ID_OFFSET) !== chip.imageId) {
    throw new UserError(`${file} was built for another chip: ${board.name} has an ${chip.title}.`);
  }
}

async function connect(loader: ESPLoader, board: Board, port: string, serial: WebSerialPort): Promise<void> {
  await loader.detectChip().catch((error: Error) => {
    if (error instanceof UserError) throw error;
    if (serial.fault) throw serial.fault;
    const why = serial.linesFault ? `, which cannot reset the board (${serial.linesFault.message})` : "";
    throw new UserError(
      `No ESP32 bootloader answers on ${port}${why}. Hold the board's BOOT button while you plug it in, then try again.`,
    );
  });
  const { title } = chips[board.chip];
  if (loader.chip.CHIP_NAME !== title) {
    throw new UserError(
      `The board on ${port} has an ${loader.chip.CHIP_NAME}, but ${board.name} has an ${title}. Nothing was written. ` +
        '"cartwheel boards" lists the boards.',
    );
  }
  await loader.chip.postConnect?.(loader);
  await loader.runStub();
  await loader.changeBaud();
  const size = await loader.detectFlashSize();
  if (size && (size.endsWith("KB") || Number.parseInt(size, 10) < board.wiring.flashMB)) {
    throw new UserError(
      `The board on ${port} has ${size} of flash, but ${board.name} has ${board.wiring.flashMB}MB. Nothing was written. ` +
        `Build from a file of your own that says "inherit: ${board.name}" and its "flashMB".`,
    );
  }
}

/** Carts and saves stay as they are. Returns why the board could not be restarted, if it could not. */
export async function flashImage(image: Buffer, board: Board, options: FlashOptions): Promise<Error | undefined> {
  const { port, onProgress, binding = SerialPort.binding } = options;
  const ids = (await usbIdsOf(port, binding)) ?? (board.wiring.serial === "usb" ? USB_SERIAL_JTAG : {});
  const serial = new WebSerialPort(port, ids, binding);
  const transport = new Transport(serial);
  // It traces some things to the console even with tracing off.
  transport.trace = (): void => {};
  const loader = new ESPLoader({ transport, baudrate: FAST_BAUD, terminal: SILENT });
  try {
    await connect(loader, board, port, serial);
    await loader.writeFlash({
      fileArray: [{ address: 0, data: new Uint8Array(image) }],
      ...{ flashMode: "keep", flashFreq: "keep", flashSize: "keep", eraseAll: false, compress: true },
      calculateMD5Hash: (bytes) => createHash("md5").update(bytes).digest("hex"),
      reportProgress: (_file, written, total) => onProgress?.(written / total),
    });
    return await restart(loader, board).then(
      (byWatchdog) => (byWatchdog ? undefined : serial.linesFault),
      (error: Error) => serial.fault ?? error,
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Flashing through ${port} failed (${(serial.fault ?? (error as Error)).message}). Check the cable and flash again: carts and saves are safe.`,
    );
  } finally {
    await transport.disconnect();
  }
}
