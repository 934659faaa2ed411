// Opens a serial port for the link, and finds the port that a board is plugged into.
import { promisify } from "node:util";
import { SerialPort } from "serialport";
import { UserError } from "../../runtime/user-error.ts";
import { tell } from "../support/output.ts";
import type { Wire } from "./connection.ts";
import { lacksLines, setLines } from "./modem-lines.ts";
import { BAUD_RATE } from "./protocol.ts";

export type Binding = typeof SerialPort.binding;

// Espressif's own USB, Adafruit's, and the makers of the bridges on ESP32 boards: Silicon Labs, WCH and FTDI.
const BOARD_VENDORS = ["303a", "239a", "10c4", "1a86", "0403"];

export function explainOpenFailure(path: string, cause: string): string {
  if (/no such file|not found/i.test(cause)) {
    return `There is no port ${path}. Plug the board in, or leave out --port to look for it.`;
  }
  // Windows denies access to a port that is in use.
  if (/busy|lock|temporarily unavailable|access denied/i.test(cause)) {
    return `${path} is busy. Close the serial monitor, or the other cartwheel command, that has it open.`;
  }
  if (/permission denied/i.test(cause)) {
    return (
      `You have no permission to use ${path}. Join the group that owns it ` +
      '("sudo usermod -aG dialout $USER" on Debian and Ubuntu), then log in again.'
    );
  }
  return `${path} does not open as a serial port (${cause.replace(/^Error:? /, "")}).`;
}

export async function openPort(port: SerialPort): Promise<void> {
  await promisify(port.open.bind(port))().catch((error: Error) => {
    throw new UserError(explainOpenFailure(port.path, error.message));
  });
}

/** A port that was unplugged has closed by itself. By now the work is done or has failed, so a fault is only a warning. */
export async function closePort(port: SerialPort): Promise<void> {
  if (!port.isOpen) return;
  await promisify(port.close.bind(port))().catch((error: Error) => {
    tell(`warning: ${port.path} did not close (${error.message}).`);
  });
}

export async function openSerialWire(path: string, binding: Binding = SerialPort.binding): Promise<Wire> {
  const options = { path, baudRate: BAUD_RATE, hupcl: false, autoOpen: false, binding };
  const port = new SerialPort(options);
  await openPort(port);
  try {
    // RTS without DTR resets an ESP32, so RTS drops first.
    for (const dtr of [true, false]) await setLines(port, { rts: false, dtr });
  } catch (error) {
    if (!lacksLines(error as Error))
      tell(`warning: DTR and RTS of ${path} cannot be set (${(error as Error).message}).`);
  }
  return {
    name: path,
    write: (bytes) => port.write(bytes),
    listen: (onBytes, onLost) => port.on("data", onBytes).on("close", onLost).on("error", onLost),
    close: () => closePort(port),
  };
}

/** The port given, else CARTWHEEL_PORT, else the only one that looks like a board. */
export async function choosePort(given?: string, binding: Binding = SerialPort.binding): Promise<string> {
  const named = given ?? process.env.CARTWHEEL_PORT;
  if (named) return named;
  const ports: { path: string; vendorId?: string }[] = await binding.list().catch((error: Error) => {
    throw new UserError(`This system does not list its serial ports (${error.message}). Name the board's with --port.`);
  });
  const boards = ports.filter(({ vendorId }) => BOARD_VENDORS.includes(vendorId?.toLowerCase() ?? ""));
  if (boards.length === 1) return boards[0].path;
  if (boards.length > 1) {
    throw new UserError(`Choose a board with --port: ${boards.map(({ path }) => path).join(", ")}.`);
  }
  throw new UserError(
    "No board was found. Plug one in with a cable that carries data, or name its port with --port. " +
      '"cartwheel firmware sim" starts a simulated one.',
  );
}
