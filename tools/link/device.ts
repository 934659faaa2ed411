// A client for a device that runs the firmware, with a method for each request.

import type { Size } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { MAX_NAME_LENGTH } from "../support/cart-name.ts";
import { Connection, NoAnswerError, type Wire } from "./connection.ts";
import { type FieldReader, text, u8, u16, u32 } from "./fields.ts";
import { LINK_VERSION, RecordKind, Request, Status } from "./protocol.ts";

/** A place in the device's log. */
export interface LogPosition {
  boot: number;
  line: number;
}

export interface DeviceInfo {
  board: string;
  /** The running cart's name; empty in the launcher. */
  cart: string;
  abiVersion: number;
  display: Size;
  screen: Size;
  heapLimit: number;
  heapUsed: number;
  capacity: number;
  free: number;
  frame: number;
  seed: number;
  framesPerSecond: number;
  frameMicroseconds: number;
  logEnd: LogPosition;
}

export interface StoredCart {
  name: string;
  size: number;
  saveSize: number;
}

export interface LogBatch {
  lines: { kind: number; text: string }[];
  /** Lines that the device pushed out before they were read. */
  dropped: number;
  next: LogPosition;
}

/** The device understood a request and turned it down. */
export class Refusal extends UserError {
  readonly status: number;

  constructor(status: number) {
    super(refusals[status] ?? `The device refused a request (status ${status}). Try again.`);
    this.status = status;
  }
}

const refusals: Record<number, string> = {
  [Status.badRequest]: "The device lost its place, perhaps by restarting. What it held before is intact. Try again.",
  [Status.tooManyCarts]: 'The device holds as many carts as it can. Remove one with "cartwheel device rm NAME".',
  [Status.badChecksum]: "The cart arrived damaged, so the device kept what it had. Try again.",
  [Status.flashFailed]: "The device could not write to its flash. Check its power supply; the chip may be worn out.",
  [Status.newerStore]:
    "The device's carts were stored by newer firmware, and are left untouched. " +
    'Update Cartwheel, then run "cartwheel firmware flash".',
};

// Long enough for a restart, or for a cart to hang and be stopped by the watchdog.
const PATIENCE_MS = 8000;
const POLL_MS = 15;

export class Device {
  readonly connection: Connection;

  private constructor(connection: Connection) {
    this.connection = connection;
  }

  /** Takes over the wire, and closes it on failure. */
  static async connect(wire: Wire, patienceMs = PATIENCE_MS): Promise<Device> {
    const device = new Device(new Connection(wire));
    try {
      const version = (await device.ask(Request.hello, [], patienceMs)).u16();
      if (version === LINK_VERSION) return device;
      const remedy = version < LINK_VERSION ? 'Run "cartwheel firmware flash".' : "Update Cartwheel.";
      throw new UserError(
        `The firmware on ${wire.name} speaks version ${version} of the link, and this Cartwheel version ${LINK_VERSION}. ${remedy}`,
      );
    } catch (error) {
      await wire.close();
      if (!(error instanceof NoAnswerError)) throw error;
      throw new NoAnswerError(
        `Nothing on ${wire.name} answers as Cartwheel's firmware does. If the board is new, run ` +
          '"cartwheel firmware flash --board NAME"; otherwise press its reset button and try again.',
      );
    }
  }

  close(): Promise<void> {
    return this.connection.wire.close();
  }

  async ask(type: number, fields: Uint8Array[] = [], patienceMs = PATIENCE_MS): Promise<FieldReader> {
    const reply = await this.connection.request(type, fields, patienceMs);
    if (reply.status !== Status.ok) throw new Refusal(reply.status);
    return reply.fields;
  }

  /** The most bytes to reply with. It is the first field of any request whose reply could be long. */
  get replyBudget(): Uint8Array {
    return u16(this.connection.chunkSize);
  }

  async info(): Promise<DeviceInfo> {
    const reply = await this.ask(Request.info);
    return {
      board: reply.text(),
      cart: reply.text(),
      abiVersion: reply.u32(),
      display: { width: reply.u32(), height: reply.u32() },
      screen: { width: reply.u32(), height: reply.u32() },
      heapLimit: reply.u32(),
      heapUsed: reply.u32(),
      capacity: reply.u32(),
      free: reply.u32(),
      frame: reply.u32(),
      seed: reply.u32(),
      framesPerSecond: reply.u32(),
      frameMicroseconds: reply.u32(),
      logEnd: { boot: reply.u32(), line: reply.u32() },
    };
  }

  async list(): Promise<StoredCart[]> {
    const carts: StoredCart[] = [];
    while (carts.length <= 0xff) {
      const reply = await this.ask(Request.list, [u8(carts.length)]);
      if (reply.isDone) break;
      carts.push({ name: reply.text(), size: reply.u32(), saveSize: reply.u32() });
    }
    return carts;
  }

  async start(name: string, seed?: number): Promise<void> {
    await this.#askAbout(name, Request.start, [text(name), ...(seed === undefined ? [] : [u32(seed)])]);
  }

  /** After `start`. Its `cart` is another if that one failed before its first frame was over. */
  async infoOnceStarted(name: string): Promise<DeviceInfo> {
    for (;;) {
      const info = await this.info();
      if (info.cart !== name || info.frame > 0) return info;
      await new Promise((done) => setTimeout(done, POLL_MS));
    }
  }

  /** Its save stays, for when the cart comes back. */
  async remove(name: string): Promise<void> {
    await this.#askAbout(name, Request.remove, [u8(RecordKind.cart), text(name)]);
  }

  /** Whether there was one. */
  async removeSave(name: string): Promise<boolean> {
    return this.#finds(name, Request.remove, [u8(RecordKind.save), text(name)]);
  }

  async showOverlay(isShown: boolean): Promise<void> {
    await this.ask(Request.overlay, [u8(Number(isShown))]);
  }

  /** Without `from`, begins with the oldest line that the device has kept. */
  async readLog(from: LogPosition = { boot: 0, line: 0 }): Promise<LogBatch> {
    const reply = await this.ask(Request.logs, [this.replyBudget, u32(from.boot), u32(from.line)]);
    const [boot, first] = [reply.u32(), reply.u32()];
    const lines: LogBatch["lines"] = [];
    while (!reply.isDone) lines.push({ kind: reply.u8(), text: reply.text() });
    return { lines, dropped: first - (boot === from.boot ? from.line : 0), next: { boot, line: first + lines.length } };
  }

  async #finds(name: string, type: number, fields: Uint8Array[]): Promise<boolean> {
    if (!isStorableName(name)) return false;
    try {
      await this.ask(type, fields);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.status === Status.notFound) return false;
      throw error;
    }
  }

  async #askAbout(name: string, type: number, fields: Uint8Array[]): Promise<void> {
    if (await this.#finds(name, type, fields)) return;
    const names = (await this.list()).map((cart) => cart.name);
    throw new UserError(`The device has no cart "${name}". It holds ${names.join(", ") || "none"}.`);
  }
}

export const isStorableName = (name: string): boolean => /^[\w.-]+$/.test(name) && name.length <= MAX_NAME_LENGTH;
