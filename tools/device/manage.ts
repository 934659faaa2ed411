// The subcommands of `cartwheel device`, which look at and manage a connected board.

import { printableLine } from "../../runtime/printable.ts";
import type { DeviceInfo } from "../link/device.ts";
import { takeScreenshot } from "../link/screenshot.ts";
import { writeWhole } from "../support/files.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { LogFollower, startCart } from "./log-follower.ts";
import { type PortOptions, withDevice } from "./with-device.ts";

const whatRuns = ({ cart, frame, seed }: DeviceInfo): string =>
  cart ? `${cart}, frame ${frame}, seed ${seed}` : "the launcher";

export const showInfo = (options: PortOptions): Promise<void> =>
  withDevice(options, async (device) => {
    const info = await device.info();
    const facts = {
      port: device.connection.wire.name,
      board: info.board,
      display: `${info.display.width}x${info.display.height}`,
      format: `plays carts of format ${info.abiVersion}`,
      store: `${kilobytes(info.free)} free of ${kilobytes(info.capacity)}`,
      running: whatRuns(info),
      heap: `${kilobytes(info.heapUsed)} used of ${kilobytes(info.heapLimit)}`,
      speed: `${info.framesPerSecond} fps, ${(info.frameMicroseconds / 1000).toFixed(1)} ms a frame`,
    };
    for (const [name, value] of Object.entries(facts)) print(name.padEnd(9) + printableLine(value));
  });

export const listCarts = (options: PortOptions): Promise<void> =>
  withDevice(options, async (device) => {
    const carts = await device.list();
    if (carts.length === 0) tell('The device holds no carts. "cartwheel upload" adds one.');
    const width = Math.max(...carts.map(({ name }) => name.length));
    for (const { name, size, saveSize } of carts) {
      print(`${name.padEnd(width)}${kilobytes(size).padStart(12)}${saveSize ? `  ${saveSize} bytes saved` : ""}`);
    }
  });

export const removeCart = (name: string, options: PortOptions & { saves?: boolean }): Promise<void> =>
  withDevice(options, async (device) => {
    const hadSave = options.saves && (await device.removeSave(name));
    // A save outlives its cart, so there may be nothing else to remove.
    const isGone = hadSave && !(await device.list()).some((cart) => cart.name === name);
    if (!isGone) await device.remove(name);
    tell(`Removed ${name}${hadSave ? " and its saved data" : ""}.`);
  });

export const start = (name: string, options: PortOptions & { seed?: number }): Promise<void> =>
  withDevice(options, async (device) => {
    await startCart(device, name, options.seed);
    tell(`${name} is running.`);
  });

export const showLogs = (options: PortOptions & { follow: boolean }): Promise<void> =>
  withDevice(options, async (device) => {
    const log = new LogFollower(device);
    await (options.follow ? log.showUntil(() => false) : log.showUpTo((await device.info()).logEnd));
  });

export const saveScreenshot = (path: string, options: PortOptions): Promise<void> =>
  withDevice(options, async (device) => {
    const { info, pixels } = await takeScreenshot(device);
    const { toPng } = await import("../../runtime/hosts/canvas/png.ts");
    writeWhole(path, toPng(pixels, info.screen.width, info.screen.height));
    tell(`${path}: ${whatRuns(info)}`);
  });

export const showOverlay = (state: "on" | "off", options: PortOptions): Promise<void> =>
  withDevice(options, (device) => device.showOverlay(state === "on"));
