// The mixer: adds the voices together, one tick at a time. To avoid clicks, gains change in linear ramps, and the last
// value of a voice that is cut off is ramped to zero. To avoid overflow, the sum has room for every voice at its
// loudest, and is soft-clipped to 16 bits. Voices advance in the same way whether or not the host asks for samples, so
// scripts cannot tell if it does.

import { FRAME_RATE, Recording, SAMPLE_RATE, TICK_RATE, TICKS_PER_FRAME, VOICES } from "../../abi/generated/kernel";
import { reserve, reserveRecord } from "../base/memory";
import { clock } from "../core/clock";
import { decodedAhead, decodedSample } from "./adpcm";
import { OCTAVE, stepOf } from "./pitch";
import { indexOfVoice, POSITION_BITS, share, Voice, voiceAt } from "./voice";
import { addRecording, addTo, addWave } from "./waves";

/** A sum has this many bits below those of a 16-bit sample. */
const SUM_BITS = 11;
/**
 * From a loudness to a gain. At full volume a recording is as loud as it was made, and a wave peaks at half of that.
 */
const RECORDING_GAIN_BITS = 12;
const WAVE_GAIN_BITS = 11;
const FASTEST_RECORDING = (POSITION_BITS + 6) * OCTAVE;
const KNEE = 24_576;
const ABOVE_KNEE = 32_767 - KNEE;
const MAX_TICK_SAMPLES = SAMPLE_RATE / TICK_RATE + 1;

@unmanaged
class Mixer {
  volume: i32;
  musicVolume: i32;
  /** The last frame that ended, if the voices have not yet played it; else 0. */
  dueFrame: i32;
  /** The sum of the last values of voices that were cut off, which the next tick ramps to zero. */
  leftover: i32;
}

export let mixer = changetype<Mixer>(0);
/** One tick, and what spills over into the next. */
let sums: usize = 0;

export function layoutMixer(): void {
  mixer = reserveRecord<Mixer>();
  sums = reserve((MAX_TICK_SAMPLES + 1) * 4);
}

function cutOff(voice: Voice): void {
  mixer.leftover += voice.lastOutput;
  voice.lastOutput = 0;
}

function rampToZero(from: i32, count: i32): void {
  const step = from / (count + 1);
  for (let i = 0; step && i < count; i++) addTo(sums + i * 4, step * (count - i));
}

function lengthOf(recording: Recording): i32 {
  return recording.samplesCount ? recording.samplesCount - 1 : recording.length;
}

function sampleAddress(voice: Voice, recording: Recording, index: i32): usize {
  if (recording.samplesCount) return recording.samplesAddress + index * 2;
  return decodedSample(indexOfVoice(voice), recording, index);
}

/** Returns how many samples it played before it ended. */
function playRecording(voice: Voice, count: i32, step: u32, slope: i32, heard: bool): i32 {
  const recording = voice.recording;
  const length = lengthOf(recording);
  let done = 0;
  while (done < count) {
    if (voice.sampleIndex >= length) {
      if (!voice.playsWholeRecording || !voice.loops) break;
      voice.sampleIndex %= length;
    }
    const index = voice.sampleIndex;
    const atHand = recording.samplesCount ? 1 << 14 : decodedAhead(index);
    const ahead = (u32(min(length - index, atHand)) << POSITION_BITS) - voice.phase;
    const run = min(count - done, i32((ahead + step - 1) / step));
    if (heard) addRecording(voice, sampleAddress(voice, recording, index), sums + done * 4, run, step, slope);
    const position = voice.phase + step * run;
    voice.sampleIndex += position >> POSITION_BITS;
    voice.phase = u16(position);
    voice.gain += slope * run;
    done += run;
  }
  return done;
}

function recordedValue(voice: Voice, index: i32): i32 {
  return i32((i64(load<i16>(sampleAddress(voice, voice.recording, index))) * voice.gain) >> 16);
}

/** Holds a value for the rest of this tick. The next tick ramps it to zero. */
function holdToEnd(value: i32, from: i32, count: i32): void {
  for (let i = from; i < count; i++) addTo(sums + i * 4, value);
}

function playRecordingTick(voice: Voice, count: i32, gain: i32, heard: bool): void {
  // A drum keeps its attack: only the step up to its first sample is smoothed away.
  if (voice.age == 1 && !voice.tone.attack) {
    voice.gain = gain;
    if (heard) mixer.leftover -= recordedValue(voice, 0);
  }
  const step = stepOf(min(voice.pitch(), FASTEST_RECORDING));
  const done = playRecording(voice, count, step, (gain - voice.gain) / count, heard);
  if (done == count) return;
  if (!done) cutOff(voice);
  else if (heard) holdToEnd(recordedValue(voice, lengthOf(voice.recording) - 1), done, count);
  if (voice.playsWholeRecording) voice.fade = 0;
}

function playTick(voice: Voice, count: i32, heard: bool): void {
  const volume = voice.isMusic ? share(mixer.volume, mixer.musicVolume) : mixer.volume;
  const loudness = share(voice.loudness(), volume);
  if (voice.tone.recording) {
    playRecordingTick(voice, count, loudness << RECORDING_GAIN_BITS, heard);
    return;
  }
  const gain = loudness << WAVE_GAIN_BITS;
  if (heard && (gain || voice.gain)) {
    const step = stepOf(voice.pitch());
    addWave(voice, sums, count, step, (gain - voice.gain) / count);
    voice.phase += step * count;
  }
  voice.gain = gain;
}

function playVoices(count: i32, heard: bool): void {
  const lastSum = sums + (count - 1) * 4;
  for (let i = 0; i < VOICES; i++) {
    const voice = voiceAt(i);
    const plays = voice.tick();
    if (!plays || voice.age == 1) cutOff(voice);
    if (!plays) continue;
    const before = load<i32>(lastSum);
    playTick(voice, count, heard);
    voice.lastOutput = load<i32>(lastSum) - before;
  }
  if (heard) rampToZero(mixer.leftover, count);
  mixer.leftover = 0;
}

function softClip(level: i32): i32 {
  const bent = KNEE + ABOVE_KNEE - (ABOVE_KNEE * ABOVE_KNEE) / (abs(level) - KNEE + ABOVE_KNEE);
  return level < 0 ? -bent : bent;
}

function moveSumsTo(samples: usize, count: i32): void {
  const end = sums + count * 4;
  for (let at = sums, to = samples; at != end; at += 4) {
    let level = load<i32>(at) >> SUM_BITS;
    if (u32(level + KNEE) > u32(2 * KNEE)) level = softClip(level);
    store<i16>(to, level);
    store<i32>(at, 0);
    to += 2;
  }
  store<i32>(sums, load<i32>(end));
  store<i32>(end, 0);
}

/** Plays one frame, and returns its number of samples. If `samples` is 0, the voices advance but nothing is written. */
function playFrame(samples: usize): i32 {
  const firstTick = (mixer.dueFrame % FRAME_RATE) * TICKS_PER_FRAME;
  let done = 0;
  for (let tick = firstTick; tick < firstTick + TICKS_PER_FRAME; tick++) {
    const count = ((tick + 1) * SAMPLE_RATE) / TICK_RATE - (tick * SAMPLE_RATE) / TICK_RATE;
    playVoices(count, samples != 0);
    if (samples) moveSumsTo(samples + done * 2, count);
    done += count;
  }
  mixer.dueFrame = 0;
  return done;
}

function isSilent(): bool {
  for (let i = 0; i < VOICES; i++) if (voiceAt(i).track || voiceAt(i).lastOutput) return false;
  return !mixer.leftover;
}

/**
 * Advances the voices through a frame whose samples the host did not ask for. Call this before reading or changing a
 * voice.
 */
export function catchUp(): void {
  if (mixer.dueFrame && !isSilent()) playFrame(0);
  mixer.dueFrame = 0;
}

export function stepAudio(): void {
  catchUp();
  mixer.dueFrame = clock.frame;
}

/**
 * Writes the sound of the frame that has just ended, as 16-bit mono, and returns the number of samples: once a frame.
 */
export function mix(samples: usize): i32 {
  return mixer.dueFrame ? playFrame(samples) : 0;
}
