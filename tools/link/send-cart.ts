import { UserError } from "../../runtime/user-error.ts";
import { MAX_NAME_LENGTH } from "../support/cart-name.ts";
import { crc32 } from "./bytes.ts";
import { type BlockHash, planDelta } from "./delta.ts";
import { type Device, isStorableName, Refusal } from "./device.ts";
import { text, u16, u32 } from "./fields.ts";
import { Request, Status } from "./protocol.ts";

// A copy erases at most two flash blocks, so that its reply comes well before a retry would.
const LONGEST_COPY = 8192;
// To make room, the device may first move megabytes.
const MAKING_ROOM_MS = 180_000;
const FLASH_BLOCK = 4096;

export class DeviceFullError extends UserError {}

const wholeKilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`;

async function readOldBlocks(device: Device, name: string): Promise<BlockHash[]> {
  const blocks: BlockHash[] = [];
  for (;;) {
    const reply = await device.ask(Request.hashes, [device.replyBudget, u32(blocks.length), text(name)]);
    if (reply.isDone) return blocks;
    while (!reply.isDone) blocks.push({ rolling: reply.u32(), checksum: reply.u32() });
  }
}

async function explainFull(device: Device, name: string, size: number): Promise<string> {
  const { capacity, free } = await device.info();
  const needs = `"${name}" takes ${wholeKilobytes(Math.ceil(size / FLASH_BLOCK) * FLASH_BLOCK)}`;
  if (size > capacity)
    return `${needs}, and the device's whole store is ${wholeKilobytes(capacity)}. Make the cart smaller.`;
  const carts = (await device.list()).sort((a, b) => b.size - a.size);
  return [
    `The device is full: ${needs}, and ${wholeKilobytes(free)} are free${size <= free ? ", but not in one piece" : ""}.`,
    ...(carts.some((cart) => cart.name === name) ? ["The old copy stays until the new one is safely stored."] : []),
    'Make room with "cartwheel device rm NAME", which keeps the cart\'s saved data:',
    ...carts.map((cart) => `  ${cart.name}  ${wholeKilobytes(cart.size)}`),
  ].join("\n");
}

/** Stores a cart, sending only what the device's copy of that name lacks. The old copy survives any failure. */
export async function sendCart(
  device: Device,
  name: string,
  cart: Uint8Array,
  onProgress: (storedBytes: number) => void = () => {},
): Promise<void> {
  if (!isStorableName(name)) {
    throw new UserError(
      `A device cannot store "${name}": a name there is up to ${MAX_NAME_LENGTH} letters, digits, "-", "_" or ".".`,
    );
  }
  const pieces = planDelta(cart, await readOldBlocks(device, name));
  try {
    await device.ask(Request.begin, [u32(cart.length), u32(crc32(cart)), text(name)], MAKING_ROOM_MS);
  } catch (error) {
    const isFull = error instanceof Refusal && error.status === Status.full;
    throw isFull ? new DeviceFullError(await explainFull(device, name, cart.length)) : error;
  }
  let at = 0;
  for (const { size, from } of pieces) {
    for (let done = 0; done < size; ) {
      const part = Math.min(size - done, from === undefined ? device.connection.chunkSize : LONGEST_COPY);
      if (from === undefined) await device.ask(Request.data, [u32(at), cart.subarray(at, at + part)]);
      else await device.ask(Request.copy, [u32(at), u32(from + done), u16(part)]);
      done += part;
      at += part;
      onProgress(at);
    }
  }
  await device.ask(Request.commit);
}
