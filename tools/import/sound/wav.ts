import { ByteReader } from "../bytes.ts";
import { checkSoundLength } from "../limits.ts";
import type { ImportContext, Sound } from "../model.ts";
import { refuse } from "../refuse.ts";
import { decodeSamples, type WaveFormat } from "./wav-encodings.ts";

const EXTENSIBLE = 0xfffe;
const SLOWEST_RATE = 1000;
const FASTEST_RATE = 768000;

/** Reads a WAV file, with its channels mixed down to one. */
export function readWav(bytes: Uint8Array, path: string, context: ImportContext): Sound {
  const littleEndian = String.fromCharCode(bytes[3]) !== "X";
  const chunks = readChunks(new ByteReader(bytes, path, littleEndian), context);
  const chunk = (name: string): ByteReader => chunks.get(name) ?? refuse(path, `the WAV has no "${name}" chunk`);
  const format = readFormat(chunk("fmt"), littleEndian);
  const { interleaved, padded } = decodeSamples(chunk("data").bytes(), format, path);
  let length = Math.floor(interleaved.length / format.channels);
  if (padded && chunks.has("fact")) length = Math.min(length, chunk("fact").u32() || length);
  if (length === 0) refuse(path, "the WAV has no samples");
  checkSoundLength(path, length, format.rate);
  const samples = new Int16Array(length);
  for (let index = 0, at = 0; index < length; index++) {
    let sum = 0;
    for (let channel = 0; channel < format.channels; channel++) sum += interleaved[at++];
    samples[index] = Math.round(sum / format.channels);
  }
  return { rate: format.rate, samples };
}

function readChunks(file: ByteReader, context: ImportContext): Map<string, ByteReader> {
  const chunks = new Map<string, ByteReader>();
  file.skip(12);
  let longDataSize: number | undefined;
  while (file.remaining >= 8 && !(chunks.has("fmt") && chunks.has("data"))) {
    const name = file.text(4).trim();
    let size = file.u32();
    // A recorder that streams its output, or was stopped, never comes back to write the size.
    if (name === "data" && (size === 0 || size >= 0x7fff0000)) size = longDataSize ?? file.remaining;
    else if (name === "data" && size > file.remaining) context.warn(`${file.place}: the sound is cut short`);
    const chunk = file.section(Math.min(size, file.remaining));
    if (name === "ds64") {
      chunk.skip(8);
      longDataSize = chunk.u32();
    }
    chunks.set(name, chunk);
    if (size % 2 && file.remaining > 0) file.skip(1);
  }
  return chunks;
}

function readFormat(chunk: ByteReader, littleEndian: boolean): WaveFormat {
  const [tag, channels, rate] = [chunk.u16(), chunk.u16(), chunk.u32()];
  chunk.skip(4);
  const [blockSize, bits] = [chunk.u16(), chunk.u16()];
  if (channels === 0 || blockSize === 0) refuse(chunk.place, "the WAV's header is damaged");
  if (rate < SLOWEST_RATE || rate > FASTEST_RATE) {
    refuse(chunk.place, `a rate of ${rate} Hz is not supported. Use ${SLOWEST_RATE} to ${FASTEST_RATE}`);
  }
  const format = { encoding: tag, channels, rate, blockSize, bits, littleEndian };
  if (tag !== EXTENSIBLE) return format;
  chunk.skip(2);
  const validBits = chunk.u16();
  chunk.skip(4);
  return { ...format, bits: validBits || bits, encoding: chunk.u32() };
}
