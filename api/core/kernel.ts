// The API's only ways out of the VM. Code in api/ takes a device's heap while it is in use, so state and logic belong
// in the kernel, and a module is linked only into the carts that use one of its exports.
import { Abi, Call, type GameEvent, type HostCall, SharedWord } from "../../runtime/abi/generated/api.ts";

declare const $kernel: <Result = number>(op: Call, ...values: unknown[]) => Result;
declare const $host: (op: HostCall, text?: string) => string;
declare global {
  /** The pieces of the cart's code that are compiled and to hand, by number. Use one as `$pieces[n] || $load(n)`. */
  const $pieces: (Piece | undefined)[];
  const $load: (piece: number) => Piece;
  // biome-ignore lint/suspicious/noExplicitAny: a piece takes and gives whatever its code does
  type Piece = (...values: any[]) => any;
}
declare const $memory: ArrayBuffer;

/** Takes numbers, strings and booleans, and throws if one is wrong. Pass an object as `slotOf(obj)`. */
export const kernel = $kernel;
export const host = $host;
export const shared = new Int32Array($memory, 0, Abi.SHARED_SIZE / 4);

const pages: ArrayBuffer[] = [];

export function rowAt(slot: number): Int32Array {
  const row = (slot - 1) % Abi.PAGE_ROWS;
  const page = (slot - 1 - row) / Abi.PAGE_ROWS;
  pages[page] ??= kernel<ArrayBuffer>(Call.rowPage, slot);
  return new Int32Array(pages[page], row * Abi.ENTITY_SIZE, Abi.ENTITY_SIZE / 4);
}

/** A detail of the last event or call. The next may overwrite it. */
export const result = (index: number): number => shared[SharedWord.results + index];

/** What to do on each of the kernel's events, given its first two details. A module adds its own as it loads. */
export const events: { [Event in GameEvent]?: (first: number, second: number) => void } = {};
