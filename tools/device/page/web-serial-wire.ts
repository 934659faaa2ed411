// Opens a port of the browser's Web Serial for the link.
import { UserError } from "../../../runtime/user-error.ts";
import type { Wire } from "../../link/connection.ts";
import { BAUD_RATE } from "../../link/protocol.ts";

/** The part of the API that is used here. */
export interface WebPort {
  readable: ReadableStream<Uint8Array> | null;
  writable: WritableStream<Uint8Array> | null;
  open(options: { baudRate: number; bufferSize: number }): Promise<void>;
  setSignals(signals: { requestToSend?: boolean; dataTerminalReady?: boolean }): Promise<void>;
  close(): Promise<void>;
}

/** Undefined in a browser that has none. */
export const webSerial = (): { requestPort(): Promise<WebPort> } | undefined => Reflect.get(navigator, "serial");

/** The default, 255 bytes, is less than one reply. */
const BUFFER_SIZE = 4096;

const warn = (error: unknown): void => console.warn(error);

export async function openWebWire(port: WebPort): Promise<Wire> {
  await port.open({ baudRate: BAUD_RATE, bufferSize: BUFFER_SIZE }).catch((error: Error) => {
    throw new UserError(
      `The port does not open (${error.message}). Close any other program or tab that uses the board. On Linux, you must be in the group "dialout".`,
    );
  });
  // RTS without DTR resets an ESP32, so RTS drops first. A port without them still carries data.
  await port
    .setSignals({ requestToSend: false })
    .then(() => port.setSignals({ dataTerminalReady: false }))
    .catch(warn);
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let reading: Promise<void> | undefined;
  let isClosing = false;
  let onLost: (cause?: Error) => void = warn;

  // Noise on the line, such as the chip's boot text, fails the stream, and the port then offers a new one.
  async function read(onBytes: (bytes: Uint8Array) => void): Promise<void> {
    let cause: Error | undefined;
    for (let stream = port.readable; stream && !isClosing; stream = port.readable === stream ? null : port.readable) {
      reader = stream.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) onBytes(next.value);
      } catch (error) {
        cause = error as Error;
      }
      reader.releaseLock();
      reader = undefined;
    }
    onLost(cause);
  }

  return {
    name: "the chosen port",
    write: (bytes) => void writer?.write(bytes).catch(onLost),
    listen(onBytes, onGone): void {
      onLost = onGone;
      reading = read(onBytes);
    },
    async close(): Promise<void> {
      isClosing = true;
      await reader?.cancel().catch(warn);
      await reading;
      await writer?.abort().catch(warn);
      writer?.releaseLock();
      await port.close().catch(warn);
    },
  };
}
