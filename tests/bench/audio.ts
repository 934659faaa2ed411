// The mixer's rows of the benchmark.
import { buildCart } from "../../tools/build/build-cart.ts";
import { sineOf, wavOf } from "../audio/listen.js";
import { folderWith, oneScene } from "../support/carts.js";
import { countOnRv32, type KernelCall } from "./rv32.ts";

const FRAMES = 30;
const TONE = { duration: 1, decay: 0.4, sustain: 0.5, volume: 0.3 };

const assets = {
  lead: { tone: { ...TONE, wave: "pulse", frequency: 880, duty: 0.25, vibrato: 0.3 } },
  laser: { tone: { ...TONE, wave: "pulse", frequency: 2000, endFrequency: 200 } },
  saw: { tone: { ...TONE, wave: "saw" } },
  bass: { tone: { ...TONE, wave: "triangle", frequency: 110 } },
  sine: { tone: { ...TONE, wave: "sine" } },
  noise: { tone: { ...TONE, wave: "noise" } },
  recording: "recording.wav",
};

async function count(calls: KernelCall[]): Promise<number> {
  const manifest = {
    assets: { ...assets, music: { file: "recording.wav", compress: true } },
    screen: { width: 16, height: 16 },
  };
  const files = oneScene({}, { "recording.wav": wavOf(sineOf(300, 2)) }, manifest);
  return countOnRv32(await buildCart(folderWith(files)), { frames: FRAMES, calls }).mix;
}

const PITCHED_RECORDING: KernelCall = ["playSound", "recording", 0.3, 1.2];

/** Instructions a frame for two pulses, one of each other wave, and a recording at its own speed and at another. */
export const mixingEightVoices = (): Promise<number> =>
  count([...Object.keys(assets).map((name): KernelCall => ["playSound", name]), PITCHED_RECORDING]);

/** The same with compressed music in place of the recording at its own speed. */
export const mixingWithCompressedMusic = (): Promise<number> =>
  count([
    ...Object.keys(assets).map(
      (name): KernelCall => (name === "recording" ? ["playMusic", "music"] : ["playSound", name]),
    ),
    PITCHED_RECORDING,
  ]);

/** The same for eight of the dearest kind of voice. */
export const mixingEightPitchedRecordings = (): Promise<number> => count(Array(8).fill(PITCHED_RECORDING));
