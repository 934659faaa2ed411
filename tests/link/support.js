import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_BOARD, loadBoard } from "../../tools/boards/board.ts";
import { Device } from "../../tools/link/device.ts";
import { openSerialWire } from "../../tools/link/serial-wire.ts";
import { startSimulatedDevice } from "../../tools/sim/simulated-device.ts";

/** Returns a function that starts a simulated device, with changes to its board. All are cleared up after each test. */
export function useSimulators() {
  const cleanups = [];
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });
  return async ({ board = DEFAULT_BOARD, flash, ...changes } = {}) => {
    const folder = mkdtempSync(join(tmpdir(), "device-"));
    cleanups.push(() => rmSync(folder, { recursive: true }));
    const flashPath = flash ?? join(folder, "flash");
    const simulator = await startSimulatedDevice(flashPath, { ...loadBoard(board), ...changes });
    cleanups.push(simulator.stop);
    const connect = async (alter = (wire) => wire) => {
      const device = await Device.connect(alter(await openSerialWire(simulator.port)));
      cleanups.push(() => device.close());
      return device;
    };
    return { ...simulator, folder, flash: flashPath, connect };
  };
}

/** A wire whose bytes pass through `outgoing` and `incoming`. */
export const filtered =
  (outgoing, incoming = outgoing) =>
  (wire) => ({
    ...wire,
    write: (bytes) => wire.write(Uint8Array.from(outgoing([...bytes]))),
    listen: (onBytes, onLost) => wire.listen((bytes) => onBytes(Uint8Array.from(incoming([...bytes]))), onLost),
  });

export async function until(condition, patience = 30_000) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(15)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${condition}`);
}
