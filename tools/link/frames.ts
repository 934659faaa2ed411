// A message on the wire: its bytes and their CRC-32, COBS-encoded so that they hold no zero, between zeros.
import { crc32, joined } from "./bytes.ts";
import { FieldReader, u32 } from "./fields.ts";

const LONGEST_GROUP = 255;
const CHECKSUM_SIZE = 4;
const LONGEST_FRAME = 2048;

export function encodeFrame(message: Uint8Array): Uint8Array {
  const sealed = joined([message, u32(crc32(message))]);
  const frame = [0, 0];
  let group = 1;
  for (const byte of sealed) {
    if (byte !== 0) frame.push(byte);
    if (byte === 0 || frame.length - group === LONGEST_GROUP) {
      frame[group] = frame.length - group;
      group = frame.push(0) - 1;
    }
  }
  frame[group] = frame.length - group;
  // A frame ends with two zeros, so that losing one does not leave the reader waiting.
  frame.push(0, 0);
  return Uint8Array.from(frame);
}

function decodeFrame(stuffed: number[]): Uint8Array | "damaged" {
  const bytes: number[] = [];
  for (let at = 0; at < stuffed.length; ) {
    const group = stuffed[at];
    if (at + group > stuffed.length) return "damaged";
    bytes.push(...stuffed.slice(at + 1, at + group));
    at += group;
    if (group < LONGEST_GROUP && at < stuffed.length) bytes.push(0);
  }
  if (bytes.length <= CHECKSUM_SIZE) return "damaged";
  const sealed = Uint8Array.from(bytes);
  const message = sealed.subarray(0, -CHECKSUM_SIZE);
  return new FieldReader(sealed.subarray(message.length)).u32() === crc32(message) ? message : "damaged";
}

export class FrameReader {
  #stuffed: number[] = [];

  /** The messages that these bytes complete. Anything else on the line, such as boot text, comes out as damage. */
  *read(bytes: Uint8Array): Generator<Uint8Array | "damaged"> {
    for (const byte of bytes) {
      if (byte !== 0) {
        if (this.#stuffed.length < LONGEST_FRAME) this.#stuffed.push(byte);
      } else if (this.#stuffed.length > 0) {
        yield decodeFrame(this.#stuffed.splice(0));
      }
    }
  }
}
