// The oscillators. Each adds one tick of a voice to a run of 32-bit sums, while its gain moves in a straight line.
// These loops are where the time goes: keep each to about a dozen instructions.

import { SINE_WAVE_BITS, UNIT, Wave } from "../../abi/generated/kernel";
import { rom } from "../base/memory";
import { POSITION_BITS, Voice } from "./voice";

/** Noise takes a new value this many times in a period, as a power of two. */
const NOISE_RATE_BITS = 4;
const ONE_SAMPLE = 1 << POSITION_BITS;
const QUARTER_PERIOD: u32 = 1 << 30;

function scaled(value: i32, gain: i32): i32 {
  return i32((i64(value) * i64(gain)) >> 32);
}

export function addTo(sum: usize, value: i32): void {
  store<i32>(sum, load<i32>(sum) + value);
}

/**
 * Anti-aliasing (PolyBLEP): a jump that falls between two samples would be heard as false, lower tones, so it is spread
 * over the two. `toJump` is the phase left before the first jump. This may also add to the sum just after `end`.
 */
function softenJumps(sums: usize, end: usize, toJump: u32, step: u32, height: i32): void {
  for (let at = sums, distance = toJump - 1; ; ) {
    const before = distance / step;
    if (before >= u32(end - at) >> 2) return;
    const past = (before + 1) * step - distance - 1;
    const late = i32(past / ((step >> 8) + 1));
    at += (before + 1) << 2;
    addTo(at - 4, (height >> 17) * late * late);
    addTo(at, -(height >> 17) * (256 - late) * (256 - late));
    distance = ~past;
  }
}

/** The difference of two saws, which has no offset whatever its duty. */
function addPulse(sums: usize, end: usize, start: u32, step: u32, gain: i32, slope: i32, width: u32): void {
  for (let at = sums, phase = start, level = gain * 2, rise = slope * 2; at != end; at += 4) {
    addTo(at, scaled(i32((phase - width) >> 1) - i32(phase >> 1), level));
    phase += step;
    level += rise;
  }
}

function addSaw(sums: usize, end: usize, start: u32, step: u32, gain: i32, slope: i32): void {
  for (let at = sums, phase = start, level = gain; at != end; at += 4) {
    addTo(at, scaled(i32(phase), level));
    phase += step;
    level += slope;
  }
}

function addTriangle(sums: usize, end: usize, start: u32, step: u32, gain: i32, slope: i32): void {
  for (let at = sums, phase = i32(start + QUARTER_PERIOD), level = gain * 2, rise = slope * 2; at != end; at += 4) {
    addTo(at, scaled((phase ^ (phase >> 31)) - QUARTER_PERIOD, level));
    phase += step;
    level += rise;
  }
}

function addSine(sums: usize, end: usize, start: u32, step: u32, gain: i32, slope: i32): void {
  const table = rom.sineWaveAddress;
  for (let at = sums, phase = start, level = gain; at != end; at += 4) {
    addTo(at, scaled(i32(load<i16>(table + ((phase >> (32 - SINE_WAVE_BITS)) << 1))) << 16, level));
    phase += step;
    level += slope;
  }
}

/** Returns the value to go on from. */
function addNoise(sums: usize, end: usize, start: u32, step: u32, gain: i32, slope: i32, first: i32): i32 {
  const hurried = step >> (32 - NOISE_RATE_BITS) ? u32.MAX_VALUE : step << NOISE_RATE_BITS;
  let value = first;
  for (let at = sums, phase = start << NOISE_RATE_BITS, level = gain; at != end; at += 4) {
    phase += hurried;
    if (phase < hurried) value = value * 0x2c9277b5 + 1;
    addTo(at, scaled(value, level));
    level += slope;
  }
  return value;
}

export function addWave(voice: Voice, sums: usize, count: i32, step: u32, slope: i32): void {
  const end = sums + count * 4;
  const wave = voice.tone.wave;
  const phase = voice.phase;
  const gain = voice.gain;
  const middleGain = gain + slope * (count >> 1);
  if (wave == Wave.noise) voice.noise = addNoise(sums, end, phase, step, gain, slope, voice.noise);
  else if (wave == Wave.triangle) addTriangle(sums, end, phase, step, gain, slope);
  else if (wave == Wave.sine) addSine(sums, end, phase, step, gain, slope);
  else if (wave == Wave.saw) {
    addSaw(sums, end, phase, step, gain, slope);
    softenJumps(sums, end, 2 * QUARTER_PERIOD - phase, step, -middleGain);
  } else {
    const width = u32(voice.tone.duty) * (u32.MAX_VALUE / UNIT);
    addPulse(sums, end, phase, step, gain, slope, width);
    softenJumps(sums, end, -phase, step, middleGain);
    softenJumps(sums, end, width - phase, step, -middleGain);
  }
}

function addSample(sum: usize, sample: usize, gain: i32): void {
  addTo(sum, scaled(i32(load<i16>(sample)) << 16, gain));
}

/** A recording's gain is steady for most of its length, and then several samples share one turn of the loop. */
function addAsRecorded(sums: usize, end: usize, samples: usize, gain: i32, slope: i32): void {
  let at = sums;
  let from = samples;
  for (const last = slope ? at : end - ((end - at) & 15); at != last; at += 16, from += 8) {
    inline.always(addSample(at, from, gain));
    inline.always(addSample(at + 4, from + 2, gain));
    inline.always(addSample(at + 8, from + 4, gain));
    inline.always(addSample(at + 12, from + 6, gain));
  }
  for (let level = gain; at != end; at += 4, from += 2, level += slope) inline.always(addSample(at, from, level));
}

function addBetween(sum: usize, samples: usize, position: u32, gain: i32): void {
  const from = samples + ((position >> POSITION_BITS) << 1);
  const before = i32(load<i16>(from));
  addTo(sum, scaled((before << 16) + (i32(load<i16>(from, 2)) - before) * i32(u16(position)), gain));
}

function addResampled(sums: usize, end: usize, samples: usize, start: u32, step: u32, gain: i32, slope: i32): void {
  let at = sums;
  let position = start;
  for (const last = slope ? at : end - ((end - at) & 7); at != last; at += 8, position += step * 2) {
    inline.always(addBetween(at, samples, position, gain));
    inline.always(addBetween(at + 4, samples, position + step, gain));
  }
  for (let level = gain; at != end; at += 4, position += step, level += slope) {
    inline.always(addBetween(at, samples, position, level));
  }
}

/** There are enough `samples` for that count at this step. */
export function addRecording(voice: Voice, samples: usize, sums: usize, count: i32, step: u32, slope: i32): void {
  const end = sums + count * 4;
  if (step == ONE_SAMPLE) addAsRecorded(sums, end, samples, voice.gain, slope);
  else addResampled(sums, end, samples, voice.phase, step, voice.gain, slope);
}
