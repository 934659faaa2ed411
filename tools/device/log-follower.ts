// Shows a device's log as `run` shows a cart's: the scripts' lines on stdout, all else on stderr.
import { setTimeout as sleep } from "node:timers/promises";
import { printableLine } from "../../runtime/printable.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { Device, LogPosition } from "../link/device.ts";
import { LogKind } from "../link/protocol.ts";
import { print, tell } from "../support/output.ts";

const POLL_MS = 15;

export class LogFollower {
  readonly #device: Device;
  #position?: LogPosition;

  /** Without `from`, begins with the oldest line that the device has kept. */
  constructor(device: Device, from?: LogPosition) {
    this.#device = device;
    this.#position = from;
  }

  /** Shows some of what is new, and says whether there was any. */
  async #read(onError: (text: string) => void): Promise<boolean> {
    const { lines, dropped, next } = await this.#device.readLog(this.#position);
    this.#position = next;
    if (dropped > 0) tell(`warning: ${dropped} log lines were dropped: the device keeps only the latest.`);
    for (const { kind, text } of lines) {
      if (kind === LogKind.script) print(printableLine(text));
      else (kind === LogKind.error ? onError : tell)(text);
    }
    return lines.length > 0;
  }

  async showUpTo(end: LogPosition, onError: (text: string) => void = tell): Promise<void> {
    const isBehind = (): boolean => this.#position?.boot !== end.boot || this.#position.line < end.line;
    while (isBehind() && (await this.#read(onError)));
  }

  async showUntil(isDone: () => boolean): Promise<void> {
    while (!isDone()) if (!(await this.#read(tell))) await sleep(POLL_MS);
  }
}

/** Starts a stored cart and waits for its first frame. Throws the cart's error if it does not get that far. */
export async function startCart(device: Device, name: string, seed?: number): Promise<LogFollower> {
  const log = new LogFollower(device, (await device.info()).logEnd);
  await device.start(name, seed);
  const { cart, logEnd } = await device.infoOnceStarted(name);
  const errors: string[] = [];
  await log.showUpTo(logEnd, (text) => errors.push(text));
  if (cart === name) return log;
  throw new UserError(errors.join("\n") || `The device did not start "${name}".`);
}
