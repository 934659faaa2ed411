// Compresses a recording to the ADPCM blocks that runtime/abi/topics/audio.ts describes.
import { ADPCM } from "../../../../runtime/abi/topics/audio.ts";
import { toSample } from "../../../import/sound/resample.ts";

const { ADPCM_BLOCK, ADPCM_BLOCK_BYTES, ADPCM_GROUP, ADPCM_HEADER, ADPCM_BITS } = ADPCM;
const ONE = 1 << ADPCM_BITS;
const STEP_CODES = 8;
const LARGEST_STEP_CODE = 111;
/** Step codes to try, from the one that just covers a group's largest error of prediction. */
const ATTEMPTS = [-3, -1, 1, 4, 10];
/** Holding the last sample, or predicting nothing, suits the jumps of square waves better than any fitted weights. */
const PLAIN_PREDICTORS = [
  [ONE, 0],
  [0, 0],
];
/** They are not tried for a block whose error is already this share of its power, which is -26 dB. */
const GOOD_ENOUGH = 1 / 400;
const { abs, max, min, round } = Math;

const stepOf = (code: number): number => (8 + (code & 7)) << ((code >> 3) + ADPCM_BITS - 3);

/** The weights of the last two samples that best predict the next, held back a little so that errors die away. */
function predictorOf(samples: Int16Array): [recent: number, older: number] {
  let [power, next, second] = [0, 0, 0];
  for (let at = 2; at < samples.length; at++) {
    const [a, b, c] = [samples[at], samples[at - 1], samples[at - 2]];
    power += (a * a + 2 * b * b + c * c) / 4;
    next += (a * b + b * c) / 2;
    second += a * c;
  }
  if (!power) return [0, 0];
  const [one, two] = [next / (power * 1.0005), second / (power * 1.0005)];
  const older = max(-0.98, min(0.98, (two - one * one) / (1 - one * one)));
  return [round(one * (1 - older) * ONE), round(older * ONE)];
}

interface Attempt {
  error: number;
  /** The last two samples as the mixer will decode them. */
  older: number;
  recent: number;
}

/** Writes each sample's code, choosing none that would take the decoded sample past 16 bits. */
function quantize(group: Int16Array, from: Attempt, weights: number[], step: number, codes: Int8Array): Attempt {
  let { older, recent } = from;
  let error = 0;
  for (let at = 0; at < ADPCM_GROUP; at++) {
    const predicted = weights[0] * recent + weights[1] * older;
    let code = max(-8, min(7, round(((group[at] + 0.5) * ONE - predicted) / step - 0.01)));
    let sample = (predicted + code * step) >> ADPCM_BITS;
    while (sample > 32767 && code > -8) sample = (predicted + --code * step) >> ADPCM_BITS;
    while (sample < -32768 && code < 7) sample = (predicted + ++code * step) >> ADPCM_BITS;
    if (sample > 32767 || sample < -32768) return { error: Infinity, older, recent };
    codes[at] = code;
    error += (sample - group[at]) * (sample - group[at]);
    older = recent;
    recent = sample;
  }
  return { error, older, recent };
}

function coveringStepCode(group: Int16Array, { older, recent }: Attempt, weights: number[]): number {
  let largest = 0;
  for (let at = 0; at < ADPCM_GROUP; at++) {
    const predicted =
      weights[0] * (at ? group[at - 1] : recent) + weights[1] * (at > 1 ? group[at - 2] : at ? recent : older);
    largest = max(largest, abs(group[at] * ONE - predicted));
  }
  let code = 0;
  while (code < LARGEST_STEP_CODE && stepOf(code) * 7 < largest) code++;
  return code;
}

/** Writes a block, and returns its whole error with its last two samples. */
function encodeBlock(samples: Int16Array, from: Attempt, weights: number[], block: Uint8Array): Attempt {
  const codes = new Int8Array(ADPCM_GROUP);
  block.fill(0).set(new Uint8Array(Int16Array.of(from.older, from.recent, ...weights).buffer));
  let [state, total] = [from, 0];
  for (let nth = 0; nth < ADPCM_BLOCK / ADPCM_GROUP; nth++) {
    const group = samples.subarray(nth * ADPCM_GROUP, (nth + 1) * ADPCM_GROUP);
    const covering = coveringStepCode(group, state, weights);
    // The largest step can always bring a sample back within range.
    let best = { code: LARGEST_STEP_CODE, error: Infinity };
    for (const change of ATTEMPTS) {
      const code = max(0, min(LARGEST_STEP_CODE, covering + change));
      const { error } = quantize(group, state, weights, stepOf(code), codes);
      if (error < best.error) best = { code, error };
    }
    state = quantize(group, state, weights, stepOf(best.code), codes);
    total += state.error;
    block[STEP_CODES + nth] = best.code;
    const target = ADPCM_HEADER + (nth * ADPCM_GROUP) / 2;
    for (let at = 0; at < ADPCM_GROUP; at++) block[target + (at >> 1)] |= (codes[at] & 15) << ((at & 1) * 4);
  }
  return { ...state, error: total };
}

/** `samples` has at least two. */
export function compress(samples: Int16Array): Uint8Array {
  const blocks = Math.ceil(samples.length / ADPCM_BLOCK);
  const padded = new Int16Array(blocks * ADPCM_BLOCK).fill(samples[samples.length - 1]);
  padded.set(samples);
  const bytes = new Uint8Array(blocks * ADPCM_BLOCK_BYTES);
  const draft = new Uint8Array(ADPCM_BLOCK_BYTES);
  const before = (count: number): number => toSample(samples[0] - count * (samples[1] - samples[0]));
  let state: Attempt = { error: 0, older: before(2), recent: before(1) };
  for (let block = 0; block < blocks; block++) {
    const part = padded.subarray(block * ADPCM_BLOCK, (block + 1) * ADPCM_BLOCK);
    const tolerated = part.reduce((sum, sample) => sum + sample * sample, 0) * GOOD_ENOUGH;
    let best = { ...state, error: Infinity };
    for (const weights of [predictorOf(part), ...PLAIN_PREDICTORS]) {
      if (best.error <= tolerated) break;
      const attempt = encodeBlock(part, state, weights, draft);
      if (attempt.error >= best.error) continue;
      best = attempt;
      bytes.set(draft, block * ADPCM_BLOCK_BYTES);
    }
    state = best;
  }
  return bytes;
}
