// Tones, sounds and music.
import { Call } from "../runtime/abi/generated/api.ts";
import { kernel } from "./core/kernel.ts";

export interface ToneOptions {
  /** "pulse" unless given; "square" is the same. */
  wave?: "pulse" | "square" | "triangle" | "saw" | "sine" | "noise";
  /** In Hz: 440 unless given. */
  frequency?: number;
  /** The pitch that it sweeps to, in Hz. */
  endFrequency?: number;
  /** Seconds, the release included: 0.2 unless given. */
  duration?: number;
  /** From 0 to 1: 0.5 unless given. */
  volume?: number;
  /** The share of each period for which a pulse is high: 0.5 unless given. */
  duty?: number;
  /** Seconds from silence to full volume. */
  attack?: number;
  /** Seconds from there down to `sustain`. */
  decay?: number;
  /** The share of the volume that is left after the decay: 0 unless given. */
  sustain?: number;
  /** Seconds of fading out, at the end of its duration. */
  release?: number;
  /** The vibrato's depth: semitones above and below the pitch. */
  vibrato?: number;
  /** The vibrato's rate in Hz: 6 unless given. */
  vibratoRate?: number;
}

export interface PlayOptions {
  /** From 0 to 1, which is the default. */
  volume?: number;
  /** 2 is an octave higher, and 0.5 an octave lower. */
  pitch?: number;
  /** Whether it starts again at its end. Music does unless told not to. */
  loop?: boolean;
}

/** Plays a tone, given by its options or just by its frequency and duration. */
export function playTone(options?: ToneOptions | number, duration?: number): void {
  const tone: object = typeof options === "object" ? options : { frequency: options, duration };
  kernel(Call.beginTone);
  for (const name in tone) kernel(Call.toneOption, name, tone[name as never]);
  kernel(Call.playTone);
}

/** Plays an asset once: a WAV, a tone or a tune. */
export const playSound = (name: string, options?: PlayOptions): void =>
  kernel(Call.playSound, name, options?.volume, options?.pitch, options?.loop);

/** Stops what `playSound` started under that name, or else every sound but the music. */
export const stopSound = (name?: string): void => kernel(Call.stopSound, name);

/** Plays an asset in a loop, in place of other music. If it is already playing, it does not restart. */
export const playMusic = (name: string, options?: PlayOptions): void =>
  kernel(Call.playMusic, name, options?.volume, options?.pitch, options?.loop);

/** Stops the music, at once or fading out over that many seconds. */
export const stopMusic = (seconds?: number): void => kernel(Call.stopMusic, seconds);

/** Whether that asset is playing, as a sound or as the music. */
export const isPlaying = (name: string): boolean => kernel(Call.isPlaying, name);

/** Sets the volume of everything, from 0 to 1, and if given, the share of that at which music plays. */
export const setVolume = (volume: number, music?: number): void => kernel(Call.setVolume, volume, music);
