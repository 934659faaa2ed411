// The two kinds of 4-bit ADPCM found in WAV files. Each block starts afresh, and decodes to interleaved samples.
import type { ByteReader } from "../bytes.ts";
import { refuse } from "../refuse.ts";
import { toSample } from "./resample.ts";

const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const IMA_STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

const MICROSOFT_PREDICTORS = [
  [256, 0],
  [512, -256],
  [0, 0],
  [192, 64],
  [240, 0],
  [460, -208],
  [392, -232],
];
const MICROSOFT_STEP_FACTORS = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];

/** After their headers, the channels take turns at four bytes each. */
export function decodeImaBlock(block: ByteReader, channels: number): number[] {
  const states = Array.from({ length: channels }, () => ({ sample: block.i16(), step: block.u16() & 0xff }));
  if (states.some(({ step }) => step >= IMA_STEPS.length)) refuse(block.place, "the ADPCM data is damaged");
  const samples = states.map(({ sample }) => sample);
  while (block.remaining >= 4 * channels) {
    const start = samples.length;
    for (const [channel, state] of states.entries()) {
      const codes = block.u32();
      for (let index = 0; index < 8; index++) {
        const code = codes >>> (index * 4);
        const size = IMA_STEPS[state.step];
        const change = (size >> 3) + (code & 1 ? size >> 2 : 0) + (code & 2 ? size >> 1 : 0) + (code & 4 ? size : 0);
        state.sample = toSample(state.sample + (code & 8 ? -change : change));
        state.step = Math.max(0, Math.min(IMA_STEPS.length - 1, state.step + IMA_STEP_CHANGES[code & 7]));
        samples[start + index * channels + channel] = state.sample;
      }
    }
  }
  return samples;
}

/** After their headers, the channels take turns at half a byte each. */
export function decodeMicrosoftBlock(block: ByteReader, channels: number): number[] {
  const each = <T>(read: () => T): T[] => Array.from({ length: channels }, read);
  const predictors = each(() => MICROSOFT_PREDICTORS[block.u8()] ?? refuse(block.place, "the ADPCM data is damaged"));
  const [steps, second, first] = [each(() => block.i16()), each(() => block.i16()), each(() => block.i16())];
  const samples = [...first, ...second];
  for (const byte of block.bytes()) {
    for (const code of [byte >> 4, byte & 15]) {
      const at = samples.length;
      const channel = at % channels;
      const [recent, older] = predictors[channel];
      const predicted = (samples[at - channels] * recent + samples[at - 2 * channels] * older) >> 8;
      samples.push(toSample(predicted + (code < 8 ? code : code - 16) * steps[channel]));
      steps[channel] = Math.max(16, (steps[channel] * MICROSOFT_STEP_FACTORS[code]) >> 8);
    }
  }
  return samples;
}
