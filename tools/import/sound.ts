// Reads a recording of any format, with its channels mixed down to one.
import { checkSoundLength, IMPORT_LIMITS } from "./limits.ts";
import type { ImportContext, Sound } from "./model.ts";
import { refuse } from "./refuse.ts";
import { formatOf, refuseFormat } from "./signature.ts";
import { type Container, openFlac, openMp3, openOgg, withoutTags } from "./sound/containers.ts";
import { mendJoin, withoutPadding } from "./sound/edges.ts";
import { readWav } from "./sound/wav.ts";
import { decodeInWorker } from "./worker/client.ts";

export function importSound(path: string, context: ImportContext): Sound {
  const file = context.read(path);
  const bytes = withoutTags(file);
  const format = formatOf(bytes);
  if (format === "WAV") return readWav(bytes, path, context);
  if (format === "FLAC") return decode(openFlac(bytes, path), path, context);
  if (format === "Ogg FLAC") return decode(openOgg(bytes, "FLAC", path), path, context);
  if (format === "Ogg Vorbis" || format === "Opus") return decode(openOgg(bytes, format, path), path, context);
  // Some taggers leave spare bytes between the tag and the first frame.
  if (format === "MP3" || (!format && bytes !== file)) return decode(openMp3(bytes, path), path, context);
  return refuseFormat(path, bytes, "a WAV, MP3, Ogg Vorbis, Opus, FLAC or MIDI file");
}

function decode(container: Container, path: string, context: ImportContext): Sound {
  const { codec, bytes, declared, isCutShort, hasUnknownPadding } = container;
  if (declared?.rate) checkSoundLength(path, declared.samples, declared.rate);
  const job = { bytes, codec, mostSeconds: IMPORT_LIMITS.seconds, mostSamples: IMPORT_LIMITS.samples };
  const { rate, samples: decoded, hasFaults } = decodeInWorker("sound", job, path, `the ${codec} file`);
  if (decoded.length === 0) refuse(path, `the ${codec} file is cut short or damaged: it has no samples`);
  checkSoundLength(path, decoded.length, rate, " or more");
  if (isCutShort || decoded.length < (declared?.samples ?? 0)) context.warn(`${path}: the sound is cut short`);
  else if (hasFaults || container.isDamaged) context.warn(`${path}: parts of the sound are damaged`);
  const samples = hasUnknownPadding ? withoutPadding(decoded) : decoded.subarray(0, container.end);
  if (codec !== "FLAC") mendJoin(samples);
  return { rate, samples };
}
