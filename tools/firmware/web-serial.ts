// Adapts a Node serial port to the part of the Web Serial API that esptool-js uses.

import { existsSync, realpathSync } from "node:fs";
import { SerialPort } from "serialport";
import { setLines } from "../link/modem-lines.ts";
import { type Binding, closePort, openPort } from "../link/serial-wire.ts";

interface UsbIds {
  usbVendorId?: number;
  usbProductId?: number;
}

/** One name for all of a port's: a symbolic link's target, and on macOS /dev/tty.X for /dev/cu.X. */
const canonical = (path: string): string =>
  (existsSync(path) ? realpathSync(path) : path).replace(/^\/dev\/cu\./, "/dev/tty.").toLowerCase();

/** The port's USB ids. Undefined on a system that does not report them, or cannot list its ports. */
export async function usbIdsOf(path: string, binding: Binding): Promise<UsbIds | undefined> {
  const ports: { path: string; vendorId?: string; productId?: string }[] = await binding.list().catch(() => []);
  const { vendorId, productId } = ports.find((port) => canonical(port.path) === canonical(path)) ?? {};
  return vendorId && productId
    ? { usbVendorId: Number(`0x${vendorId}`), usbProductId: Number(`0x${productId}`) }
    : undefined;
}

export class WebSerialPort {
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  /** The first fault of the port. esptool-js retries, and would report only that no answer came. */
  fault: Error | undefined;
  /** Why DTR and RTS could not be set. Without them, a chip that was started with BOOT held can still be flashed. */
  linesFault: Error | undefined;
  readonly #port: SerialPort;
  readonly #ids: UsbIds;
  #lines = { dtr: false, rts: false };

  constructor(path: string, ids: UsbIds, binding: Binding) {
    const options = { path, baudRate: 115_200, hupcl: false, autoOpen: false, binding };
    const keep = (error?: Error | null): void => {
      this.fault ??= error ?? undefined;
    };
    this.#port = new SerialPort(options).on("error", keep).on("close", keep);
    this.#ids = ids;
  }

  getInfo(): UsbIds {
    return this.#ids;
  }

  async open({ baudRate }: { baudRate: number }): Promise<void> {
    const port = this.#port;
    await openPort(port);
    await this.setBaudRate(baudRate);
    this.readable = new ReadableStream({
      start: (stream) => void port.on("data", (bytes: Buffer) => stream.enqueue(bytes)),
      cancel: () => void port.removeAllListeners("data"),
    });
    this.writable = new WritableStream({
      write: (bytes) =>
        new Promise((done) => {
          // A write that fails, as to a port that was unplugged, shows as a missing answer and as `fault`.
          if (port.isOpen) port.write(bytes, () => done());
          else done();
        }),
    });
  }

  setBaudRate(baudRate: number): Promise<void> {
    return new Promise((done, fail) => this.#port.update({ baudRate }, (error) => (error ? fail(error) : done())));
  }

  setSignals(signals: { dataTerminalReady?: boolean; requestToSend?: boolean }): Promise<void> {
    this.#lines = { dtr: signals.dataTerminalReady ?? this.#lines.dtr, rts: signals.requestToSend ?? this.#lines.rts };
    return setLines(this.#port, this.#lines).catch((error: Error) => {
      this.linesFault ??= error;
    });
  }

  close(): Promise<void> {
    this.readable = null;
    this.writable = null;
    return closePort(this.#port);
  }
}
