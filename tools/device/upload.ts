// `cartwheel upload`: sends a cart to a board and starts it, and with --watch does so after every edit.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { UserError } from "../../runtime/user-error.ts";
import { isSource, openCart } from "../build/open-cart.ts";
import { checkFitOnDevice } from "../fit/fit.ts";
import type { Device } from "../link/device.ts";
import { sendCart } from "../link/send-cart.ts";
import { kilobytes, tell } from "../support/output.ts";
import { LogFollower, startCart } from "./log-follower.ts";
import { type PortOptions, withDevice } from "./with-device.ts";

export interface UploadOptions extends PortOptions {
  allowOutside?: boolean;
  watch?: boolean;
  seed?: number;
}

const BAR_WIDTH = 30;
// An editor's save can be several writes.
const SETTLE_MS = 60;

function showProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
  process.stderr.write(`\r[${bar}] ${Math.floor(share * 100)}%`);
}

async function put(device: Device, cart: Uint8Array, options: UploadOptions): Promise<LogFollower> {
  const { name, format } = readCart(cart);
  const info = await device.info();
  if (info.abiVersion < format) {
    throw new UserError(
      `The device's firmware is too old for this cart. Run "cartwheel firmware flash --board ${info.board}".`,
    );
  }
  await checkFitOnDevice(cart, info);
  const sentBefore = device.connection.bytesSent;
  try {
    await sendCart(device, name, cart, (stored) => showProgress(stored / cart.length));
  } finally {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
  const sent = device.connection.bytesSent - sentBefore;
  tell(`Uploaded ${name} to ${device.connection.wire.name}: ${kilobytes(cart.length)}, sending ${kilobytes(sent)}.`);
  return startCart(device, name, options.seed);
}

async function keepUploading(path: string, device: Device, options: UploadOptions): Promise<never> {
  const watcher = (await import("chokidar")).watch(path, { ignoreInitial: true, depth: 0 });
  let changedAt = Number.POSITIVE_INFINITY;
  watcher.on("all", () => {
    changedAt = performance.now();
  });
  let running: Uint8Array | undefined;
  let log = new LogFollower(device, (await device.info()).logEnd);
  tell(`Watching ${path}. Press Ctrl+C to stop.`);
  try {
    for (;;) {
      let files: ReadonlySet<string> = new Set();
      const onFiles = (asked: ReadonlySet<string>): void => {
        files = asked;
      };
      try {
        const cart = await openCart(path, { ...options, onFiles }).finally(() => watcher.add([...files]));
        if (!running || Buffer.compare(cart, running) !== 0) {
          running = undefined;
          log = await put(device, cart, options).catch(async (error) => {
            // The error is about to be shown, and must not come again from the log.
            log = new LogFollower(device, (await device.info()).logEnd);
            throw error;
          });
          running = cart;
        }
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        tell(error.message);
      }
      await log.showUntil(() => performance.now() > changedAt + SETTLE_MS);
      changedAt = Number.POSITIVE_INFINITY;
    }
  } finally {
    await watcher.close();
  }
}

export async function upload(path: string, options: UploadOptions): Promise<void> {
  // While watching, a fault in the sources is only something to fix and save.
  const cart = options.watch && isSource(path) ? undefined : await openCart(path, options);
  await withDevice(options, async (device) => {
    if (cart && !options.watch) await put(device, cart, options);
    else await keepUploading(path, device, options);
  });
}
