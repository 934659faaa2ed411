// Tones, sounds and music. All three are a `Sound`: tracks that each take one voice and play notes on one `Tone`.
import { i32, inline, list, record, text, u8, u16 } from "../record.ts";
import { topic } from "../topic.ts";
import { FRAME_RATE, UNIT } from "../units.ts";

/** Notes start, and envelopes and sweeps turn, on ticks. */
const TICKS_PER_FRAME = 4;
export const TICK_RATE = FRAME_RATE * TICKS_PER_FRAME;

/** "square" is "pulse" by its other name. */
export const WAVES = ["pulse", "square", "triangle", "saw", "sine", "noise"] as const;

const HERTZ = { scale: 100, min: 1, max: 20_000 };
const SECONDS = { scale: TICK_RATE, min: 0, max: 240 };
const RATIO = { scale: UNIT, min: 0, max: 1 };

/** A tone's numbers, as `playTone`, cart.yaml and the music notation all take them. */
export const TONE_OPTIONS = {
  frequency: { ...HERTZ, default: 440, doc: "The pitch, in Hz." },
  endFrequency: { ...HERTZ, min: 0, default: 0, doc: "The pitch that it sweeps to, in Hz; 0 for no sweep." },
  duration: { ...SECONDS, default: 0.2, doc: "Seconds, the release included." },
  volume: { ...RATIO, default: 0.5, doc: "From 0 to 1." },
  duty: { ...RATIO, default: 0.5, doc: "The share of each period for which a pulse is high." },
  attack: { ...SECONDS, default: 0, doc: "Seconds from silence to full volume." },
  decay: { ...SECONDS, default: 0, doc: "Seconds from there down to `sustain`; 0 stays at full volume." },
  sustain: { ...RATIO, default: 0, doc: "The share of the volume that is left after the decay." },
  release: { ...SECONDS, default: 0.025, doc: "Seconds of fading out, at the end of its duration." },
  vibrato: {
    scale: 100,
    min: 0,
    max: 24,
    default: 0,
    doc: "The vibrato's depth: semitones above and below the pitch.",
  },
  vibratoRate: { scale: 100, min: 0, max: 60, default: 6, doc: "The vibrato's rate in Hz." },
};
export type ToneOption = keyof typeof TONE_OPTIONS;

export const SOUND_LIMITS = {
  VOICES: 8,
  /** Music leaves two voices for effects. */
  MAX_TRACKS: 6,
  MAX_NOTE_TICKS: 0xffff,
  /** Other keys are MIDI's, where 60 is middle C. */
  REST_KEY: 0,
  /** The tone's own frequency. */
  HIT_KEY: 255,
  /** A scene's `music` is 1 + a sound's index, 0 to play on, or this. */
  NO_MUSIC: 0xffff,
};

export const Tone = record("Tone", {
  ...(Object.fromEntries(Object.keys(TONE_OPTIONS).map((name) => [name, i32])) as Record<ToneOption, typeof i32>),
  wave: u16,
  /** 1 + the index of a recording to play in place of the wave, or 0. */
  recording: u16,
});

/** Its volume is in hundredths of the tone's. */
export const Note = record("Note", { key: u8, volume: u8, ticks: u16 });
/** Without notes, it plays its tone once. */
export const Track = record("Track", { tone: inline(Tone), notes: list(Note) });
const Sound = record("Sound", { name: text, tracks: list(Track) });

/**
 * A compressed recording is a row of blocks, at 4.25 bits a sample. A block has four i16: the two samples before its
 * own, older first, and the weights of the last and the last but one in predicting a sample. A step code for each group
 * of samples follows, and then a signed 4-bit code for each sample, low bits first. A sample is its prediction plus its
 * code times the step, which is `(8 + stepCode % 8) / 8 * 2 ** floor(stepCode / 8)`.
 */
export const ADPCM = {
  ADPCM_BLOCK: 512,
  ADPCM_GROUP: 64,
  ADPCM_HEADER: 16,
  ADPCM_BLOCK_BYTES: 272,
  /** A weight has this many bits below 1. */
  ADPCM_BITS: 12,
};

/** The first sample is repeated after the last, for the interpolation to read. */
export const Recording = record("Recording", {
  rate: i32,
  samples: list("i16"),
  /** Not 0 if it has `blocks` in place of `samples`: its number of samples, without the repeated one. */
  length: i32,
  blocks: list("u8"),
});

const ToneOptionInfo = record("ToneOptionInfo", { name: text, scale: i32, min: i32, max: i32, fallback: i32 });
const WaveName = record("WaveName", { name: text });

export const audio = topic({
  constants: {
    ...SOUND_LIMITS,
    ...ADPCM,
    TICKS_PER_FRAME,
    TICK_RATE,
    SINE_WAVE_BITS: 10,
    OCTAVE_STEP_BITS: 6,
  },
  enums: { Wave: WAVES },
  features: { compressedSound: "Recordings stored at about four bits a sample." },
  calls: {
    beginTone: [],
    toneOption: ["name", "value"],
    playTone: [],
    playSound: ["name", "volume", "pitch", "loop"],
    stopSound: ["name"],
    playMusic: ["name", "volume", "pitch", "loop"],
    stopMusic: ["seconds"],
    isPlaying: ["name"],
    setVolume: ["volume", "music"],
  },
  scene: { music: u16 },
  cart: { sounds: list(Sound), recordings: list(Recording) },
  rom: {
    /** In the order of a `Tone`'s first words. */
    toneOptions: list(ToneOptionInfo),
    waveNames: list(WaveName),
    /** One period. */
    sineWave: list("i16"),
    /** One octave of frequency ratios in equal steps, both ends included, 2 ** 29 for 1. */
    octave: list("i32"),
  },
  messages: {
    aboutTone: 'playTone: "{}"',
    volumeOption: "volume",
    loudVolume: "a volume runs from 0 to 1, so a larger one plays as 1",
    waveOption: "wave",
    unknownToneOption: " is not an option of a tone",
    unknownSound: 'there is no sound or music named "{}" among the assets',
  },
});
