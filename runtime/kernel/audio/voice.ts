// A voice is one channel of the mixer, and plays one track. It steps through the track's notes, and works out a pitch
// and a loudness for every tick, which is a fraction of a frame.
import {
  HIT_KEY,
  REST_KEY,
  Recording,
  SAMPLE_RATE,
  SINE_WAVE_BITS,
  Sound,
  TICK_RATE,
  Tone,
  Track,
  UNIT,
  VOICES,
} from "../../abi/generated/kernel";
import { cart, reserve, rom } from "../base/memory";
import { OCTAVE, octavesOf, pitchOf } from "./pitch";

/** 1.0 for envelopes and volumes. */
export const FULL = 1 << 15;
/** 1.0 for a fade, which needs finer steps. */
const UNFADED = 1 << 30;
/** A recording's position has this many bits below the sample. */
export const POSITION_BITS = 16;

const CONCERT_KEY = 69;
const CONCERT_FREQUENCY = 44_000;
/** At this key a recording plays at its own speed. */
const MIDDLE_C = 60;
const SHORTEST_NOTE = 2;
const ENDLESS = i32.MAX_VALUE;

export function share(level: i32, part: i32): i32 {
  return (level * part) >> 15;
}

@unmanaged
export class Voice {
  /** Null if the voice is free. */
  track: Track | null;
  /** Null for `playTone`. */
  sound: Sound | null;
  isMusic: bool;
  loops: bool;
  startNumber: i32;
  volume: i32;
  fade: i32;
  fadeStep: i32;
  /** The pitches of the tone itself and of key 0. */
  tonePitch: i32;
  keyPitch: i32;
  sweep: i32;

  nextNote: i32;
  /** In ticks. */
  age: i32;
  length: i32;
  notePitch: i32;
  noteVolume: i32;

  // The oscillator's own.
  phase: u32;
  sampleIndex: i32;
  noise: i32;
  gain: i32;
  lastOutput: i32;

  get tone(): Tone {
    return changetype<Track>(this.track).tone;
  }

  get recording(): Recording {
    return cart.recordings(this.tone.recording - 1);
  }

  /** `speed` is in `UNIT`s. */
  begin(track: Track, speed: i32): void {
    const tone = track.tone;
    const shift = octavesOf(speed) - octavesOf(UNIT);
    this.track = track;
    if (tone.recording) {
      this.tonePitch = shift + octavesOf(this.recording.rate) - octavesOf(SAMPLE_RATE) + POSITION_BITS * OCTAVE;
      this.keyPitch = this.tonePitch - (MIDDLE_C * OCTAVE) / 12;
    } else {
      this.tonePitch = shift + pitchOf(tone.frequency);
      this.keyPitch = shift + pitchOf(CONCERT_FREQUENCY) - (CONCERT_KEY * OCTAVE) / 12;
    }
    this.sweep = tone.endFrequency ? octavesOf(tone.endFrequency) - octavesOf(tone.frequency) : 0;
    this.fade = UNFADED;
    this.fadeStep = 0;
    this.nextNote = 0;
    this.age = 0;
    this.length = 0;
  }

  fadeOut(ticks: i32): void {
    this.fadeStep = max(this.fadeStep, this.fade / max(1, ticks) + 1);
  }

  /** A lone recording has no length in ticks: it ends, or starts again, with its last sample. */
  get playsWholeRecording(): bool {
    return this.length == ENDLESS;
  }

  /** Starts the next note. Returns false if the track has ended. */
  private startNote(track: Track): bool {
    if (this.nextNote >= max(1, track.notesCount)) {
      if (!this.loops) return false;
      this.nextNote = 0;
    }
    this.age = 0;
    this.sampleIndex = 0;
    this.phase = 0;
    this.gain = 0;
    this.notePitch = this.tonePitch;
    this.noteVolume = (track.tone.volume * FULL) / UNIT;
    if (track.notesCount) {
      const note = track.notes(this.nextNote);
      this.length = note.ticks;
      this.noteVolume = note.key == REST_KEY ? 0 : (this.noteVolume * note.volume) / 100;
      if (note.key != HIT_KEY) this.notePitch = this.keyPitch + (note.key * OCTAVE) / 12;
    } else {
      this.length = track.tone.recording ? ENDLESS : max(SHORTEST_NOTE, track.tone.duration);
    }
    this.nextNote++;
    return true;
  }

  /** Moves on by a tick, and says whether it still plays. */
  tick(): bool {
    const track = this.track;
    if (!track) return false;
    if (this.fade == 0 || (this.age == this.length && !this.startNote(track))) {
      this.track = null;
      return false;
    }
    this.age++;
    this.fade = max(0, this.fade - this.fadeStep);
    return true;
  }

  /** The loudness at the end of this tick, from the envelope, the volumes and any fade. */
  loudness(): i32 {
    const tone = this.tone;
    let level = FULL;
    if (this.age < tone.attack) level = (FULL * this.age) / tone.attack;
    else if (tone.decay) {
      const drop = FULL - (tone.sustain * FULL) / UNIT;
      level -= (drop * min(this.age - tone.attack, tone.decay)) / tone.decay;
    }
    const release = max(1, min(tone.release, this.length - 1));
    const left = this.length - this.age;
    if (left < release) level = (level * left) / release;
    return share(share(share(level, this.noteVolume), this.volume), this.fade >> 15);
  }

  /** The pitch in the middle of this tick, with its sweep and vibrato. */
  pitch(): i32 {
    const tone = this.tone;
    let pitch = this.notePitch;
    if (this.sweep && !this.playsWholeRecording) {
      pitch += i32((i64(this.sweep) * (((this.age * 2 - 1) << 14) / this.length)) >> 15);
    }
    if (tone.vibrato) {
      const turn = u32(this.age) * u32(tone.vibratoRate) * (u32.MAX_VALUE / (TICK_RATE * 100));
      pitch += (rom.sineWave(turn >> (32 - SINE_WAVE_BITS)) * tone.vibrato) / ((12 * 100 * FULL) / OCTAVE);
    }
    return pitch;
  }
}

let voices: usize = 0;

export function layoutVoices(): void {
  voices = reserve(VOICES * i32(offsetof<Voice>()));
}

export function indexOfVoice(voice: Voice): i32 {
  return i32((changetype<usize>(voice) - voices) / offsetof<Voice>());
}

export function voiceAt(index: i32): Voice {
  return changetype<Voice>(voices + index * offsetof<Voice>());
}
