// Checks that a WOFF or WOFF2 font unpacks to within the size limit, before fontkit, which has no limit, is given it.
import { brotliDecompressSync } from "node:zlib";
import { ByteReader } from "../bytes.ts";
import { inflate } from "../compression.ts";
import { checkLimit, tally } from "../limits.ts";
import { decoding } from "../refuse.ts";

export function checkWoff(bytes: Uint8Array, path: string): void {
  const file = new ByteReader(bytes, path, false);
  file.skip(12);
  const tables = file.u16();
  file.skip(30);
  const countBytes = tally("fontBytes", "bytes of unpacked font");
  for (let table = 0; table < tables; table++) {
    const [, offset, packed, size] = Array.from({ length: 5 }, () => file.u32());
    countBytes(path, size);
    const whole = new ByteReader(bytes, path);
    whole.skip(offset);
    const data = whole.bytes(packed);
    if (packed < size) inflate(data, size, path);
  }
}

const OWN_TAG = 63;
/** The numbers of "glyf" and "loca", for which version 0 is the transformed one. */
const OUTLINE_TABLES = [10, 11];

export function checkWoff2(bytes: Uint8Array, path: string): void {
  const file = new ByteReader(bytes, path, false);
  const base128 = (): number => {
    let [value, byte] = [0, 0x80];
    for (let digits = 0; byte & 0x80 && digits < 5; digits++) {
      byte = file.u8();
      value = value * 128 + (byte & 0x7f);
    }
    return value;
  };
  file.skip(12);
  const tables = file.u16();
  file.skip(6);
  const packed = file.u32();
  file.skip(24);
  let size = 0;
  for (let table = 0; table < tables; table++) {
    const flags = file.u8();
    if ((flags & 63) === OWN_TAG) file.skip(4);
    const plainSize = base128();
    const isTransformed = OUTLINE_TABLES.includes(flags & 63) === (flags >> 6 === 0);
    size += isTransformed ? base128() : plainSize;
  }
  checkLimit(path, size, "fontBytes", "bytes of unpacked font");
  const data = file.bytes(packed);
  decoding(path, "the font", () => brotliDecompressSync(data, { maxOutputLength: Math.max(1, size) }));
}
