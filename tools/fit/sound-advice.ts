// For a cart that is too large for a board's flash: the sample rate at which its long recordings would fit.
import { ADPCM } from "../../runtime/abi/topics/audio.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";

const USUAL_RATES = [
  22_050, 20_000, 18_000, 16_000, 14_000, 12_000, 11_025, 10_000, 9000, 8000, 7000, 6000, 5000, 4000,
];
/** Shorter recordings gain too little to be worth naming. */
const LEAST_SECONDS = 1;

const compressedSize = (samples: number): number =>
  Math.ceil((Math.ceil(samples) + 1) / ADPCM.ADPCM_BLOCK) * ADPCM.ADPCM_BLOCK_BYTES;

/** A sentence after a space, or nothing if no rate would save `excess` bytes. */
export function adviceOnSound(cart: Uint8Array, excess: number): string {
  const { recordings, sounds } = readCart(cart);
  const long = recordings
    .map(({ rate, length, samples, blocks }, index) => ({
      name: sounds.find(({ tracks: [track] }) => track?.tone.recording === index + 1 && !track.notes.length)?.name,
      rate,
      isCompressed: length > 0,
      seconds: (length || samples.length - 1) / rate,
      size: blocks.length + samples.length * 2,
    }))
    .filter(({ seconds }) => seconds >= LEAST_SECONDS);
  const saving = (recording: (typeof long)[number], rate: number): number =>
    recording.size - compressedSize(recording.seconds * Math.min(rate, recording.rate));
  const rate = USUAL_RATES.find((rate) => long.reduce((sum, each) => sum + saving(each, rate), 0) >= excess);
  if (!rate) return long.length > 0 ? ` Its sounds would not fit even at a rate of ${USUAL_RATES.at(-1)}.` : "";
  const changed = long.filter((recording) => saving(recording, rate) > 0);
  const options = [
    ...(changed.some((recording) => recording.rate > rate) ? [`"rate: ${rate}"`] : []),
    ...(changed.some(({ isCompressed }) => !isCompressed) ? ['"compress: true"'] : []),
  ];
  return ` It would fit with ${options.join(" and ")} for ${changed.map(({ name }) => `"${name}"`).join(", ")}.`;
}
