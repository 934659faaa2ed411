// Byte helpers for the serial link. It also runs in a browser, so it cannot use Node's Buffer and zlib.
import signedCrc32 from "crc/calculators/crc32";

export const crc32 = (bytes: Uint8Array): number => signedCrc32(bytes) >>> 0;

export const joined = (parts: Uint8Array[]): Uint8Array => Uint8Array.from(parts.flatMap((part) => [...part]));
