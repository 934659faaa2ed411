// What the builder and its decoding thread say to each other.
import type { Picture, Sound } from "../model.ts";

export type Codec = "MP3" | "Ogg Vorbis" | "Opus" | "FLAC";

export interface GifFrame {
  /** The part of the picture that this frame changes. */
  patch: Picture;
  x: number;
  y: number;
  milliseconds: number;
  disposal: number;
}

export interface MidiNote {
  key: number;
  /** In seconds. */
  start: number;
  end: number;
  /** From 0 to 1, with its channel's volume. */
  volume: number;
}

export interface MidiTrack {
  /** From 0, as is the General MIDI program. */
  channel: number;
  program: number;
  notes: MidiNote[];
  bends: boolean;
  pedal: boolean;
}

export interface Jobs {
  /** Stops soon after it has passed either limit. */
  sound(job: {
    bytes: Uint8Array;
    codec: Codec;
    mostSeconds: number;
    mostSamples: number;
  }): Sound & { hasFaults: boolean };
  midi(job: { bytes: Uint8Array }): { tracks: MidiTrack[]; seconds: number };
  picture(job: { bytes: Uint8Array }): Picture;
  gif(job: { bytes: Uint8Array }): GifFrame[];
}

export type Reply = { result: unknown } | { fault: string };
