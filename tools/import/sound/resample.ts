// Changes a sound's sample rate with a windowed-sinc filter. It uses only basic arithmetic, so every machine gets the
// same samples.
import type { Sound } from "../model.ts";

/** Zero crossings of the filter on either side, and table entries between two of them. */
const CROSSINGS = 24;
const STEPS = 256;
/** The share of the lower rate's band that is kept; the filter falls off in the rest. */
const PASS_BAND = 0.9;

/** Rounds and clips to 16 bits. */
export const toSample = (value: number): number => Math.max(-32768, Math.min(32767, Math.round(value)));

/** Samples at each end from which a sound is judged to be a loop. */
const END_SAMPLES = 64;

/** Whether its last sample leads into its first as smoothly as its samples follow each other there. */
function isLoop(samples: Int16Array): boolean {
  const ends = [samples.subarray(0, END_SAMPLES), samples.subarray(-END_SAMPLES)].map((end) => [...end]);
  const steps = ends.map((end) => Math.max(...end.map((sample, at) => Math.abs(sample - (end[at - 1] ?? sample)))));
  const peaks = ends.map((end) => Math.max(...end.map(Math.abs)));
  const join = Math.abs(samples[0] - samples[samples.length - 1]);
  return join <= 1.5 * Math.min(...steps) + 1 && Math.min(...peaks) * 8 > Math.max(...peaks);
}

/**
 * Changes the rate and keeps the pitch. What the new rate cannot hold is filtered out, not folded back. The filter sees
 * silence beyond the ends, but for a loop, where it sees the other end, and the new samples span exactly one round.
 */
export function resample(sound: Sound, rate: number): Sound {
  if (rate === sound.rate) return sound;
  const { abs, ceil, floor } = Math;
  const { length } = sound.samples;
  const filter = filterTable();
  const cutoff = PASS_BAND * Math.min(1, rate / sound.rate);
  const reach = CROSSINGS / cutoff;
  const margin = ceil(reach) + 1;
  const source = new Int16Array(length + 2 * margin);
  source.set(sound.samples, margin);
  const loops = isLoop(sound.samples);
  for (let at = 0; loops && at < margin; at++) {
    source[margin - 1 - at] = sound.samples[length - 1 - (at % length)];
    source[margin + length + at] = sound.samples[at % length];
  }
  const samples = new Int16Array(ceil((length * rate) / sound.rate));
  const [from, to] = loops ? [length, samples.length] : [sound.rate, rate];
  for (let index = 0; index < samples.length; index++) {
    const centre = (index * from) / to;
    const last = floor(centre + reach);
    let sum = 0;
    for (let at = ceil(centre - reach); at <= last; at++) {
      const position = abs(at - centre) * cutoff * STEPS;
      const entry = position | 0;
      sum += source[margin + at] * (filter[entry] + (filter[entry + 1] - filter[entry]) * (position - entry));
    }
    samples[index] = toSample(sum * cutoff);
  }
  return { rate, samples };
}

/** One side of a sinc under a Blackman window. */
function filterTable(): Float64Array {
  return Float64Array.from({ length: CROSSINGS * STEPS + 2 }, (_, entry) => {
    const x = entry / STEPS;
    const window = 0.42 + 0.5 * sinPi(x / CROSSINGS + 0.5) + 0.08 * sinPi((2 * x) / CROSSINGS + 0.5);
    return entry === 0 ? 1 : (window * sinPi(x)) / (Math.PI * x);
  });
}

/** sin(πx) by its series, since `Math.sin` may differ between releases of Node. */
function sinPi(x: number): number {
  const angle = Math.PI * (x - 2 * Math.round(x / 2));
  let sum = 0;
  for (let power = 1, term = angle; power < 30; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}
