// Packs a sound file as the cart's recording record.
import { createHash } from "node:crypto";
import type { Values } from "../../../../runtime/abi/encode.ts";
import type { Recording } from "../../../../runtime/abi/topics/audio.ts";
import { SAMPLE_RATE } from "../../../../runtime/abi/units.ts";
import type { ImportContext } from "../../../import/model.ts";
import { formatOf } from "../../../import/signature.ts";
import { resample } from "../../../import/sound/resample.ts";
import { importSound } from "../../../import/sound.ts";
import { compress } from "./adpcm.ts";
import { LONGEST_EFFECT } from "./schema.ts";

type Packed = Values<typeof Recording>;

interface Options {
  rate?: number;
  compress?: boolean;
}

/** Three minutes at the full rate are just too much for the 2 MB that a board with 4 MB of flash has for carts. */
const SONG_SECONDS = 150;
const SONG_RATE = 18_000;

function pack(path: string, options: Options, context: ImportContext): Packed {
  const sound = importSound(path, context);
  // A WAV keeps the rate that it had before there were other formats.
  const isSong = sound.samples.length > SONG_SECONDS * sound.rate && formatOf(context.read(path)) !== "WAV";
  const { rate, samples } = resample(sound, Math.min(sound.rate, options.rate ?? (isSong ? SONG_RATE : SAMPLE_RATE)));
  const looped = new Int16Array(samples.length + 1).fill(samples[0]);
  looped.set(samples);
  const isCompressed = options.compress ?? sound.samples.length > LONGEST_EFFECT * sound.rate;
  return isCompressed ? { rate, length: samples.length, blocks: compress(looped) } : { rate, samples: looped };
}

/** A long recording takes seconds to pack, and the studio builds at every save. The last of each path is kept. */
const kept = new Map<string, { key: string; packed: Packed; warnings: string[] }>();

export function packRecording(path: string, bytes: Uint8Array, options: Options, warn: ImportContext["warn"]): Packed {
  const key = `${options.rate} ${options.compress} ${createHash("sha256").update(bytes).digest("hex")}`;
  let last = kept.get(path);
  if (last?.key !== key) {
    const warnings: string[] = [];
    last = { key, warnings, packed: pack(path, options, { read: () => bytes, warn: (text) => warnings.push(text) }) };
    kept.set(path, last);
  }
  for (const warning of last.warnings) warn(warning);
  return last.packed;
}
