// JPEG, BMP and WebP. Their decoder allocates whatever a header asks for, and leaves the missing part of a cut-off file
// blank without a word, so the size and the end are checked first.
import { ByteReader } from "../bytes.ts";
import { checkPictureSize } from "../limits.ts";
import type { ImportContext, Picture } from "../model.ts";
import { refuse } from "../refuse.ts";
import { decodeInWorker } from "../worker/client.ts";

type Measure = (bytes: Uint8Array, path: string, context: ImportContext) => [width: number, height: number];

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.of(0xff, 0xd9);
const isFrameHeader = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

const measureJpeg: Measure = (bytes, path) => {
  const file = new ByteReader(bytes, path, false);
  file.skip(2);
  let size: [number, number] | undefined;
  for (let marker = 0; marker !== START_OF_SCAN; ) {
    while (file.u8() !== 0xff);
    do marker = file.u8();
    while (marker === 0xff);
    const segment = file.section(file.u16() - 2);
    if (!isFrameHeader(marker)) continue;
    segment.skip(1);
    const height = segment.u16();
    size ??= [segment.u16(), height];
    checkPictureSize(path, ...size);
  }
  if (!size || !Buffer.from(file.bytes()).includes(END_OF_IMAGE)) refuse(path, "the file is cut short or damaged");
  return size;
};

const OLDEST_BMP_HEADER = 12;
const RUN_LENGTH_CODINGS = [1, 2];

const measureBmp: Measure = (bytes, path) => {
  const header = new ByteReader(bytes, path);
  header.skip(10);
  const [start, headerSize] = [header.u32(), header.u32()];
  const isOldest = headerSize === OLDEST_BMP_HEADER;
  const [width, height] = [0, 1].map(() => (isOldest ? header.u16() : Math.abs(header.u32() | 0)));
  checkPictureSize(path, width, height);
  header.skip(2);
  const depth = header.u16();
  const isPacked = !isOldest && RUN_LENGTH_CODINGS.includes(header.u32());
  const row = (width * depth) / 8;
  new ByteReader(bytes, path).skip(start + (isPacked ? header.u32() : Math.ceil(row / 4) * 4 * (height - 1) + row));
  return [width, height];
};

const ANIMATED_WEBP = 2;

const measureWebp: Measure = (bytes, path, context) => {
  const riff = new ByteReader(bytes, path);
  riff.skip(4);
  const file = riff.section(riff.u32());
  file.skip(4);
  const kind = file.text(4);
  const chunk = file.section(file.u32());
  const flags = chunk.u8();
  if (kind === "VP8L") {
    const bits = chunk.u32();
    return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
  }
  if (kind === "VP8 ") {
    chunk.skip(5);
    return [chunk.u16() & 0x3fff, chunk.u16() & 0x3fff];
  }
  if (flags & ANIMATED_WEBP) context.warn(`${path}: only the first picture of an animated WebP is used`);
  chunk.skip(3);
  const side = (): number => 1 + chunk.u16() + (chunk.u8() << 16);
  return [side(), side()];
};

const MEASURES = { JPEG: measureJpeg, BMP: measureBmp, WebP: measureWebp };

export function decodeBitmap(
  format: keyof typeof MEASURES,
  bytes: Uint8Array,
  path: string,
  context: ImportContext,
): Picture {
  checkPictureSize(path, ...MEASURES[format](bytes, path, context));
  const picture = decodeInWorker("picture", { bytes }, path, `the ${format}`);
  const { data } = picture;
  if (format === "JPEG" && !(data[3] && data[data.length - 1])) refuse(path, "the JPEG is damaged (rows are missing)");
  return picture;
}
