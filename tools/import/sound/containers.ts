// Reads what the headers of an MP3, Ogg or FLAC file say of its length, before anything is decoded.
import { ByteReader } from "../bytes.ts";
import { refuse } from "../refuse.ts";
import type { Codec } from "../worker/jobs.ts";

export interface Container {
  codec: Codec;
  /** The stream, without tags. */
  bytes: Uint8Array;
  declared?: { samples: number; rate: number };
  /** Whatever is decoded beyond this many samples is padding. */
  end?: number;
  isCutShort?: boolean;
  isDamaged?: boolean;
  /** An MP3 that does not say how much silence its encoder added. */
  hasUnknownPadding?: boolean;
}

const latin1 = (bytes: Uint8Array, from: number, to: number): string =>
  Buffer.from(bytes.subarray(from, to)).toString("latin1");

/** Without the ID3 tags at its start, which may hold a picture, and which taggers also put before FLAC. */
export function withoutTags(file: Uint8Array): Uint8Array {
  let bytes = file;
  while (latin1(bytes, 0, 3) === "ID3") {
    const size = bytes.subarray(6, 10).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
    bytes = bytes.subarray(size + (bytes[5] & 0x10 ? 20 : 10));
  }
  return bytes;
}

/** Samples that an encoder may add, at both ends together. */
const MOST_PADDING = 4 * 1152;
const MPEG_1_RATES = [44_100, 48_000, 32_000];

/** An encoder's "Xing" or "Info" header stands in the first frame, and counts the frames and the bytes. */
export function openMp3(bytes: Uint8Array, path: string): Container {
  const head = latin1(bytes, 0, 256);
  const at = head.slice(0, 48).search(/Xing|Info/);
  if (at < 0) return { codec: "MP3", bytes, hasUnknownPadding: true };
  const header = new ByteReader(bytes.subarray(at + 4), path, false);
  const flags = header.u32();
  const [frames, size] = [1, 2].map((bit) => (flags & bit ? header.u32() : 0));
  const halvings = [2, 0, 1, 0][(bytes[1] >> 3) & 3];
  const rate = MPEG_1_RATES[(bytes[2] >> 2) & 3] >> halvings;
  const samples = Math.max(0, frames * (halvings ? 576 : 1152) - MOST_PADDING);
  const hasUnknownPadding = !/LAME|Lav[cf]/.test(head);
  return { codec: "MP3", bytes, declared: { samples, rate }, isCutShort: size > bytes.length, hasUnknownPadding };
}

/** `bytes` start at "fLaC". */
function streamInfo(bytes: Uint8Array, path: string): Container["declared"] {
  const info = new ByteReader(bytes, path, false);
  info.skip(18);
  const [high, low] = [info.u32(), info.u32()];
  return { rate: high >>> 12, samples: (high & 15) * 2 ** 32 + low };
}

export const openFlac = (bytes: Uint8Array, path: string): Container => ({
  codec: "FLAC",
  bytes,
  declared: streamInfo(bytes, path),
});

const PAGE_HEADER = 27;
/** Where the first page says how many samples an Opus decoder drops. */
const OPUS_PRE_SKIP = 38;
const [FIRST_PAGE, LAST_PAGE] = [2, 4];

const CHECKSUM_AT = 22;
const OGG_POLYNOMIAL = 0x04c11db7;

/** The decoders do not look at it. Ogg's CRC runs from the high bit down, unlike zlib's. */
function oggChecksum(page: Uint8Array): number {
  let crc = 0;
  for (let at = 0; at < page.length; at++) {
    if (at < CHECKSUM_AT || at >= CHECKSUM_AT + 4) crc ^= page[at] << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ ((crc >> 31) & OGG_POLYNOMIAL);
  }
  return crc;
}

/** Only whole pages are kept: the decoders make noise of one that is cut off. */
export function openOgg(file: Uint8Array, codec: Codec, path: string): Container {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let [end, flags, streams, position] = [0, 0, 0, 0];
  let isDamaged = false;
  while (latin1(file, end, end + 4) === "OggS") {
    const table = end + PAGE_HEADER;
    const body = table + file[table - 1];
    const next = file.subarray(table, body).reduce((sum, size) => sum + size, body);
    if (!(next <= file.length)) break;
    isDamaged ||= oggChecksum(file.subarray(end, next)) !== view.getInt32(end + CHECKSUM_AT, true);
    flags = file[end + 5];
    position = Number(view.getBigInt64(end + 6, true));
    if (flags & FIRST_PAGE) streams++;
    end = next;
  }
  if (streams > 1) refuse(path, "an Ogg file of several streams is not supported. Save it again as one");
  const skipped = codec === "Opus" && end > OPUS_PRE_SKIP + 2 ? view.getUint16(OPUS_PRE_SKIP, true) : 0;
  const samples = position > skipped ? position - skipped : undefined;
  return { codec, bytes: file.subarray(0, end), end: samples, isDamaged, isCutShort: !(flags & LAST_PAGE) };
}
