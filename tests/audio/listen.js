// Records a cart's sound, and measures it.
import { oneScript, play } from "../support/carts.js";

export const RATE = 22_050;

export async function record(files, seconds) {
  const run = await play(files);
  const samples = [];
  run.step(seconds * 60, () => samples.push(...run.game.mix()));
  return Object.assign(samples, { run });
}

/** A cart that runs `start` in its first frame. */
export const starting = (start, assets = {}, files = {}) => ({
  ...oneScript(`function Start() { ${start} }`, {}, { assets }),
  ...files,
});

export const during = (samples, from, to) => samples.slice(Math.round(from * RATE), Math.round(to * RATE));
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const largestJump = (samples) => peak(samples.map((sample, index) => sample - (samples[index - 1] ?? 0)));

/** From the times at which it rises through zero. */
export function frequencyOf(samples) {
  const rises = samples.flatMap((sample, index) =>
    samples[index - 1] < 0 && sample >= 0 ? [index - sample / (sample - samples[index - 1])] : [],
  );
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

export const centsBetween = (a, b) => Math.abs(1200 * Math.log2(a / b));

/** The amplitude of one frequency, under a Hann window. */
export function strengthOf(samples, frequency) {
  const { cos, sin, hypot, PI } = Math;
  let [real, imaginary] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const windowed = sample * (1 - cos((2 * PI * index) / samples.length));
    real += windowed * cos((2 * PI * frequency * index) / RATE);
    imaginary += windowed * sin((2 * PI * frequency * index) / RATE);
  }
  return (2 * hypot(real, imaginary)) / samples.length;
}

export function wavOf(samples, rate = RATE) {
  const header = Buffer.alloc(44);
  header.write("RIFF....WAVEfmt ");
  header.write("data", 36);
  const size = samples.length * 2;
  const words = { 4: size + 36, 16: 16, 20: 0x10001, 24: rate, 28: rate * 2, 32: 0x100002, 40: size };
  for (const [at, word] of Object.entries(words)) header.writeUInt32LE(word, Number(at));
  return Buffer.concat([header, Buffer.from(Int16Array.from(samples).buffer)]);
}

export const sineOf = (frequency, seconds, rate = RATE) =>
  Array.from({ length: seconds * rate }, (_, n) => Math.round(10_000 * Math.sin((2 * Math.PI * frequency * n) / rate)));
