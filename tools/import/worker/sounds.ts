// Decodes sounds and reads MIDI files, on the decoding thread.
import { toSample } from "../sound/resample.ts";
import type { Codec, Jobs, MidiTrack } from "./jobs.ts";

interface Decoded {
  channelData: Float32Array[];
  samplesDecoded: number;
  sampleRate: number;
  errors: unknown[];
}

interface Decoder {
  ready: Promise<void>;
  decode(bytes: Uint8Array): Decoded | Promise<Decoded>;
  flush?(): Promise<Decoded>;
  free(): void;
}

const DECODERS: Record<Codec, () => Promise<Decoder>> = {
  MP3: async () => new (await import("mpg123-decoder")).MPEGDecoder(),
  "Ogg Vorbis": async () => new (await import("@wasm-audio-decoders/ogg-vorbis")).OggVorbisDecoder(),
  Opus: async () => new (await import("ogg-opus-decoder")).OggOpusDecoder(),
  FLAC: async () => new (await import("@wasm-audio-decoders/flac")).FLACDecoder(),
};

/** Small, because a few bytes of FLAC can hold seconds of silence. */
const BYTES_AT_ONCE = 4096;

function mixedDown({ channelData, samplesDecoded }: Decoded): Int16Array {
  const samples = new Int16Array(samplesDecoded);
  for (let index = 0; index < samplesDecoded; index++) {
    let sum = 0;
    for (const channel of channelData) sum += channel[index];
    samples[index] = toSample((sum * 32768) / channelData.length);
  }
  return samples;
}

export async function sound(job: Parameters<Jobs["sound"]>[0]): Promise<ReturnType<Jobs["sound"]>> {
  const { bytes, codec, mostSeconds, mostSamples } = job;
  const decoder = await DECODERS[codec]();
  await decoder.ready;
  const parts: Int16Array[] = [];
  let [rate, length, hasFaults] = [0, 0, false];
  const keep = (decoded: Decoded): void => {
    hasFaults ||= decoded.errors.length > 0;
    if (!(decoded.samplesDecoded > 0)) return;
    if (rate && decoded.sampleRate !== rate) throw new Error("its sample rate changes part of the way through");
    rate = decoded.sampleRate;
    length += decoded.samplesDecoded;
    parts.push(mixedDown(decoded));
  };
  for (let at = 0; at < bytes.length && length <= Math.min(mostSamples, mostSeconds * rate); at += BYTES_AT_ONCE) {
    keep(await decoder.decode(bytes.subarray(at, at + BYTES_AT_ONCE)));
  }
  if (decoder.flush) keep(await decoder.flush());
  decoder.free();
  const samples = new Int16Array(length);
  let at = 0;
  for (const part of parts) {
    samples.set(part, at);
    at += part.length;
  }
  return { rate, samples, hasFaults };
}

const DEFAULT_TEMPO = 120;
const VOLUME = 7;
const EXPRESSION = 11;
const SUSTAIN_PEDAL = 64;

export async function midi({ bytes }: { bytes: Uint8Array }): Promise<ReturnType<Jobs["midi"]>> {
  const { header, tracks } = new (await import("@tonejs/midi")).default.Midi(bytes);
  // The library would start at the first tempo that the file sets, however late it comes.
  if (header.tempos[0]?.ticks > 0) header.tempos.unshift({ ticks: 0, bpm: DEFAULT_TEMPO });
  header.update();
  const read = tracks.map(({ channel, instrument, notes, pitchBends, controlChanges }): MidiTrack => {
    const levelAt = (control: number, ticks: number): number =>
      controlChanges[control]?.findLast((change) => change.ticks <= ticks)?.value ?? 1;
    return {
      channel,
      program: instrument.number,
      notes: notes.map(({ midi: key, time, duration, velocity, ticks }) => ({
        key,
        start: time,
        end: time + duration,
        volume: velocity * levelAt(VOLUME, ticks) * levelAt(EXPRESSION, ticks),
      })),
      bends: pitchBends.some(({ value }) => value !== 0),
      pedal: controlChanges[SUSTAIN_PEDAL]?.some(({ value }) => value >= 0.5) ?? false,
    };
  });
  const lastTick = tracks.reduce((most, { endOfTrackTicks = 0 }) => Math.max(most, endOfTrackTicks), 0);
  return { tracks: read, seconds: header.ticksToSeconds(lastTick) };
}
