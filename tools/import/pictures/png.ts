import { PNG } from "pngjs";
import { ByteReader } from "../bytes.ts";
import { inflate } from "../compression.ts";
import { checkPictureSize } from "../limits.ts";
import type { ImportContext, Picture } from "../model.ts";
import { decoding, refuse } from "../refuse.ts";

const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Each pass as its first column, first row, column step and row step. */
const PLAIN_PASSES = [[0, 0, 1, 1]];
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The stored samples, with no gamma or colour profile applied. */
export function decodePng(bytes: Uint8Array, path: string, context: ImportContext): Picture {
  const length = checkChunks(bytes, path, context);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, length);
  const { width, height, data } = decoding(path, "the PNG", () => PNG.sync.read(file));
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** pngjs trusts the sizes in a file and rejects bytes after its end. Returns the length up to that end. */
function checkChunks(bytes: Uint8Array, path: string, context: ImportContext): number {
  const file = new ByteReader(bytes, path, false);
  file.skip(8);
  const packed: Uint8Array[] = [];
  let expected = 0;
  for (let type = ""; type !== "IEND"; ) {
    const length = file.u32();
    type = file.text(4);
    const chunk = file.section(length);
    file.skip(4);
    if (type === "CgBI") refuse(path, "Apple's CgBI form of PNG is not supported. Use the picture from before Xcode");
    if ((type === "IHDR") !== (expected === 0)) refuse(path, "the PNG is damaged (its header is out of place)");
    if (type === "IHDR") expected = unpackedSize(chunk);
    if (type === "IDAT") packed.push(chunk.bytes());
    if (type === "acTL") context.warn(`${path}: only the first picture of an animated PNG is used`);
  }
  if (inflate(Buffer.concat(packed), expected, path).length < expected) {
    refuse(path, "the PNG is damaged (some of its rows are missing)");
  }
  return bytes.length - file.remaining;
}

function unpackedSize(header: ByteReader): number {
  const [width, height] = [header.u32(), header.u32()];
  checkPictureSize(header.place, width, height);
  const [depth, colorType, , , interlaced] = header.bytes(5);
  const channels = CHANNELS_BY_COLOR_TYPE[colorType];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) {
    refuse(header.place, `the PNG is damaged (colour type ${colorType} at ${depth} bits)`);
  }
  let size = 0;
  for (const [x, y, stepX, stepY] of interlaced ? INTERLACED_PASSES : PLAIN_PASSES) {
    const columns = Math.ceil((width - x) / stepX);
    if (columns > 0) size += Math.ceil((height - y) / stepY) * (1 + Math.ceil((columns * channels * depth) / 8));
  }
  return size;
}
