// Sets a port's DTR and RTS, which reset an ESP32.
import { createRequire } from "node:module";
import { getSystemErrorName } from "node:util";
import type { SerialPort } from "serialport";

export interface Lines {
  dtr: boolean;
  rts: boolean;
}

const TIOCMSET = 0x5418;
const [TIOCM_DTR, TIOCM_RTS] = [2, 4];

/** As a pseudo-terminal answers. */
export const lacksLines = ({ message }: Error): boolean => /inappropriate ioctl|not a tty|ENOTTY/i.test(message);

function setByIoctl(descriptor: number, { dtr, rts }: Lines): void {
  const koffi = createRequire(import.meta.url)("koffi");
  const ioctl = koffi.load(null).func("int ioctl(int, unsigned long, ...)");
  const bits = Int32Array.of((dtr ? TIOCM_DTR : 0) | (rts ? TIOCM_RTS : 0));
  if (ioctl(descriptor, TIOCMSET, "int *", bits) !== 0) throw new Error(getSystemErrorName(-koffi.errno()));
}

export async function setLines(port: SerialPort, lines: Lines): Promise<void> {
  try {
    await new Promise<void>((done, fail) => port.set(lines, (error) => (error ? fail(error) : done())));
  } catch (error) {
    // serialport first clears the break condition, and gives up if that fails. On Linux it does for a USB port that has
    // no break, such as the chip's own.
    const descriptor = port.port?.fd;
    if (process.platform !== "linux" || typeof descriptor !== "number" || lacksLines(error as Error)) throw error;
    setByIoctl(descriptor, lines);
  }
}
