// Finds the blocks of the device's old cart in the new one, at any offset, in the manner of rsync.
import { crc32 } from "./bytes.ts";

const HASH_BLOCK = 512;
const ROLLING_FACTOR = 0x01000193;

export interface BlockHash {
  rolling: number;
  checksum: number;
}

/** The next `size` bytes of the new cart: sent, or copied from offset `from` of the old. */
export interface Piece {
  size: number;
  from?: number;
}

const roll = (hash: number, byte: number): number => (Math.imul(hash, ROLLING_FACTOR) + byte) >>> 0;
const rollingHash = (block: Uint8Array): number => block.reduce(roll, 0);
// What a byte has been multiplied by when it leaves the window.
const LEAVING_FACTOR = new Uint8Array(HASH_BLOCK).reduce(roll, 1);

export function planDelta(cart: Uint8Array, oldBlocks: BlockHash[]): Piece[] {
  const known = new Set(oldBlocks.map(({ rolling }) => rolling));
  const pieces: Piece[] = [];
  const blockAt = (at: number): Uint8Array => cart.subarray(at, at + HASH_BLOCK);
  let planned = 0;
  let lastMatch = -1;

  const findOld = (at: number, rolling: number): number => {
    if (!known.has(rolling)) return -1;
    const checksum = crc32(blockAt(at));
    const matches = (old?: BlockHash): boolean => old?.rolling === rolling && old.checksum === checksum;
    // Among equal blocks, the one that carries on the last copy.
    return matches(oldBlocks[lastMatch + 1]) ? lastMatch + 1 : oldBlocks.findIndex(matches);
  };

  let rolling = rollingHash(blockAt(0));
  for (let at = 0; at + HASH_BLOCK <= cart.length; ) {
    const match = findOld(at, rolling);
    if (match < 0) {
      rolling = (roll(rolling, cart[at + HASH_BLOCK]) - Math.imul(cart[at], LEAVING_FACTOR)) >>> 0;
      at++;
      continue;
    }
    if (at > planned) pieces.push({ size: at - planned });
    const last = pieces.at(-1);
    if (last?.from !== undefined && match === lastMatch + 1) last.size += HASH_BLOCK;
    else pieces.push({ size: HASH_BLOCK, from: match * HASH_BLOCK });
    lastMatch = match;
    planned = at += HASH_BLOCK;
    rolling = rollingHash(blockAt(at));
  }
  if (planned < cart.length) pieces.push({ size: cart.length - planned });
  return pieces;
}
