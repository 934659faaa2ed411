// Converts between frequencies, pitches and oscillator steps. A pitch is the base-2 logarithm of the step, the amount
// that a voice adds to its phase for each sample, so notes, sweeps and vibrato combine by addition.
import { OCTAVE_STEP_BITS, SAMPLE_RATE } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { rom } from "../base/memory";

const OCTAVE_BITS = 16;
export const OCTAVE = 1 << OCTAVE_BITS;
const TABLE_ONE_BITS = 29;
const BETWEEN_BITS = OCTAVE_BITS - OCTAVE_STEP_BITS;

/** The logarithm of a positive number: each squaring gives one more bit. */
export function octavesOf(value: i32): i32 {
  let octaves = 31 - clz(value);
  let fraction = u32(value) << clz(value);
  for (let bit = 0; bit < OCTAVE_BITS; bit++) {
    fraction = u32((u64(fraction) * u64(fraction)) >> 32);
    octaves = octaves * 2 + i32(fraction >> 31);
    fraction <<= (fraction >> 31) ^ 1;
  }
  return octaves;
}

/** The pitch of a frequency in hundredths of a hertz, where a whole period of phase is 2 ** 32. */
export function pitchOf(frequency: i32): i32 {
  return octavesOf(frequency) - octavesOf(SAMPLE_RATE * 100) + 32 * OCTAVE;
}

/** The step for a pitch, limited to the range from 2 ** 4 to just under 2 ** 31. */
export function stepOf(pitch: i32): u32 {
  const held = clamp(pitch, 4 * OCTAVE, 31 * OCTAVE - 1);
  const entry = (held & (OCTAVE - 1)) >> BETWEEN_BITS;
  const below = rom.octave(entry);
  const ratio = below + ((rom.octave(entry + 1) - below) >> BETWEEN_BITS) * (held & ((1 << BETWEEN_BITS) - 1));
  return (u32(ratio) << 1) >> (TABLE_ONE_BITS + 1 - (held >> OCTAVE_BITS));
}
