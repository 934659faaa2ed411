// Adapts a Node serial port to the part of the Web Serial API that esptool-js uses.

import { SerialPort } from "serialport";
import { type Binding, openPort } from "../link/serial-wire.ts";

interface UsbIds {
  usbVendorId?: number;
  usbProductId?: number;
}

/** The port's USB ids, which decide how the chip is reset. Some systems do not report them. */
export async function usbIdsOf(path: string, binding: Binding): Promise<UsbIds> {
  const ports: { path: string; vendorId?: string; productId?: string }[] = await binding.list().catch(() => []);
  const { vendorId, productId } = ports.find((port) => port.path === path) ?? {};
  return vendorId && productId ? { usbVendorId: Number(`0x${vendorId}`), usbProductId: Number(`0x${productId}`) } : {};
}

export class WebSerialPort {
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  readonly #port: SerialPort;
  readonly #ids: UsbIds;
  #lines = { dtr: false, rts: false };

  constructor(path: string, ids: UsbIds, binding: Binding) {
    const options = { path, baudRate: 115_200, hupcl: false, autoOpen: false, binding };
    // A failure also reaches the callback of the call that met it.
    this.#port = new SerialPort(options).on("error", () => {});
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
          // What goes to a port that was unplugged is dropped, and shows as a missing answer.
          if (port.isOpen) port.write(bytes, () => done());
          else done();
        }),
    });
  }

  setBaudRate(baudRate: number): Promise<void> {
    return new Promise((done, fail) => this.#port.update({ baudRate }, (error) => (error ? fail(error) : done())));
  }

  /** A port without these lines can still flash a chip that was started with BOOT held. */
  setSignals(signals: { dataTerminalReady?: boolean; requestToSend?: boolean }): Promise<void> {
    this.#lines = { dtr: signals.dataTerminalReady ?? this.#lines.dtr, rts: signals.requestToSend ?? this.#lines.rts };
    return new Promise((done) => this.#port.set(this.#lines, () => done()));
  }

  close(): Promise<void> {
    this.readable = null;
    this.writable = null;
    return new Promise((done) => this.#port.close(() => done()));
  }
}
