// Repairs the start and the end of a sound that has been through a lossy encoder, such as the padding that MP3 adds.
import { toSample } from "./resample.ts";

/** The silence before an MP3's first sample: 576 samples from the usual encoders, and 529 from any decoder. */
const MP3_DELAY = 1105;
/** An encoder fills up its last frame, and may add another. */
const MP3_PADDING = 2 * 1152;

const peakOf = (samples: Int16Array): number => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** For an MP3 that does not say what its encoder added: drops as much of that as is quiet. */
export function withoutPadding(samples: Int16Array): Int16Array {
  const over = (level: number) => (sample: number) => Math.abs(sample) >= level;
  const [head, tail] = [peakOf(samples.subarray(0, 2 * MP3_DELAY)), peakOf(samples.subarray(-MP3_PADDING - 256))];
  // An abrupt start or stop leaves an echo in the padding, which a sound that fades out does not.
  const start = Math.min(MP3_DELAY, samples.findIndex(over(head / 3)));
  const stop = samples.findLastIndex(over(tail / 3)) + 1;
  const isAbrupt =
    peakOf(samples.subarray(stop - 128, stop)) > tail / 2 && peakOf(samples.subarray(stop + 32)) < tail / 5;
  const end = isAbrupt ? stop : samples.findLastIndex(over(tail / 64)) + 1;
  return samples.subarray(start, end);
}

/** Samples at each end that are made anew, and those further in from which they are predicted. */
const GAP = 96;
const CONTEXT = 1024;
const ORDER = 64;

/** Continues a signal by linear prediction, with coefficients from Burg's method. */
function continuation(known: number[], count: number): number[] {
  let [forward, backward] = [known.slice(1), known.slice(0, -1)];
  let filter = [1];
  for (let order = 0; order < ORDER; order++) {
    const energy = forward.reduce((sum, value, at) => sum + value * value + backward[at] * backward[at], 1);
    const reflection = (-2 * forward.reduce((sum, value, at) => sum + value * backward[at], 0)) / energy;
    filter = [...filter, 0].map((value, at, all) => value + reflection * all[all.length - 1 - at]);
    [forward, backward] = [
      forward.map((value, at) => value + reflection * backward[at]).slice(1),
      backward.map((value, at) => value + reflection * forward[at]).slice(0, -1),
    ];
  }
  const signal = [...known];
  while (signal.length < known.length + count) {
    signal.push(filter.reduce((sum, value, lag) => (lag ? sum - value * signal[signal.length - lag] : 0), 0));
  }
  return signal.slice(known.length);
}

/**
 * An encoder takes a sound to start and stop in silence, so it smears both ends, and a loop then clicks. If both ends
 * are sounding, this predicts across the join from either side and fades from one prediction to the other.
 */
export function mendJoin(samples: Int16Array): void {
  if (samples.length < 2 * GAP + CONTEXT) return;
  const [head, tail] = [samples.subarray(GAP, GAP + CONTEXT), samples.subarray(-GAP - CONTEXT, -GAP)];
  const levels = [peakOf(head.subarray(0, 2 * GAP)), peakOf(tail.subarray(-2 * GAP))];
  if (Math.min(...levels) * 4 <= Math.max(...levels)) return;
  const onward = continuation([...tail], 2 * GAP);
  const back = continuation([...head].reverse(), 2 * GAP).reverse();
  for (let at = 0; at < 2 * GAP; at++) {
    const share = (at + 0.5) / (2 * GAP);
    samples[(samples.length - GAP + at) % samples.length] = toSample(onward[at] * (1 - share) + back[at] * share);
  }
}
