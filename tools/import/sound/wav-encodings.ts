// Decodes the samples of a WAV file, in each encoding that is supported.

import { ByteReader } from "../bytes.ts";
import { checkLimit } from "../limits.ts";
import { refuse } from "../refuse.ts";
import { decodeImaBlock, decodeMicrosoftBlock } from "./adpcm.ts";
import { toSample } from "./resample.ts";

export interface WaveFormat {
  encoding: number;
  channels: number;
  rate: number;
  /** Bytes in one sample of every channel, or in one ADPCM block. */
  blockSize: number;
  bits: number;
  littleEndian: boolean;
}

const Encoding = { pcm: 1, microsoftAdpcm: 2, float: 3, aLaw: 6, muLaw: 7, imaAdpcm: 0x11 };
const UNSUPPORTED: Record<number, string> = { 49: "GSM", 80: "MPEG", 85: "MP3", 255: "AAC", 353: "WMA", 8192: "AC-3" };

/** `padded` says that the last block may have been filled out with samples that are no part of the sound. */
export function decodeSamples(
  data: Uint8Array,
  format: WaveFormat,
  path: string,
): { interleaved: Int16Array; padded: boolean } {
  if (format.encoding === Encoding.imaAdpcm || format.encoding === Encoding.microsoftAdpcm) {
    return { interleaved: decodeAdpcm(data, format, path), padded: true };
  }
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const width = format.blockSize / format.channels;
  const read = sampleReader(view, width, format) ?? refuseEncoding(format, path);
  const interleaved = new Int16Array(Math.floor(data.length / width));
  for (let index = 0; index < interleaved.length; index++) interleaved[index] = toSample(read(index * width));
  return { interleaved, padded: false };
}

function refuseEncoding({ encoding, bits }: WaveFormat, path: string): never {
  const name = UNSUPPORTED[encoding] ?? `encoding ${encoding} at ${bits} bits`;
  return refuse(path, `${name} in a WAV file is not supported. Save it as 16-bit PCM`);
}

function sampleReader(view: DataView, width: number, format: WaveFormat): ((at: number) => number) | undefined {
  const { encoding, bits, littleEndian } = format;
  if (!Number.isInteger(width) || bits === 0 || bits > width * 8) return undefined;
  if (encoding === Encoding.float && width === 4) return (at) => view.getFloat32(at, littleEndian) * 32768;
  if (encoding === Encoding.float && width === 8) return (at) => view.getFloat64(at, littleEndian) * 32768;
  if (encoding === Encoding.aLaw && width === 1) return (at) => expandALaw(view.getUint8(at));
  if (encoding === Encoding.muLaw && width === 1) return (at) => expandMuLaw(view.getUint8(at));
  if (encoding !== Encoding.pcm || width > 4) return undefined;
  if (width === 1) return (at) => (view.getUint8(at) - 128) * 256;
  const used = fillsLowBytes(view, width, format) ? Math.ceil(bits / 8) : width;
  return (at) => {
    let value = 0;
    for (let byte = 0; byte < used; byte++) {
      value = (value >>> 8) | (view.getUint8(at + (littleEndian ? byte : width - 1 - byte)) << 24);
    }
    return value / 65536;
  };
}

/** A sample narrower than its slot belongs at the top, over zeros. Some writers, ALSA among them, put it at the bottom. */
function fillsLowBytes(view: DataView, width: number, { littleEndian }: WaveFormat): boolean {
  for (let at = littleEndian ? 0 : width - 1; at < view.byteLength; at += width) if (view.getUint8(at)) return true;
  return false;
}

// Both laws of G.711 store a sign, three bits of exponent and four of mantissa.
function expandALaw(byte: number): number {
  const [exponent, mantissa] = [((byte ^ 0x55) >> 4) & 7, (byte ^ 0x55) & 15];
  const size = exponent === 0 ? mantissa * 16 + 8 : (mantissa * 16 + 264) << (exponent - 1);
  return byte & 0x80 ? size : -size;
}

function expandMuLaw(byte: number): number {
  const size = (((~byte & 15) * 8 + 132) << ((~byte >> 4) & 7)) - 132;
  return byte & 0x80 ? size : -size;
}

function decodeAdpcm(data: Uint8Array, format: WaveFormat, path: string): Int16Array {
  const { encoding, channels, blockSize, bits } = format;
  const [decode, headerSize] = encoding === Encoding.imaAdpcm ? [decodeImaBlock, 4] : [decodeMicrosoftBlock, 7];
  if (bits !== 4 || blockSize < headerSize * channels) refuseEncoding(format, path);
  checkLimit(path, Math.floor((data.length * 2) / channels), "samples", "samples");
  const interleaved = new Int16Array(data.length * 2);
  const blocks = new ByteReader(data, path);
  let length = 0;
  while (blocks.remaining >= headerSize * channels) {
    const samples = decode(blocks.section(Math.min(blockSize, blocks.remaining)), channels);
    interleaved.set(samples, length);
    length += samples.length;
  }
  return interleaved.subarray(0, length);
}
