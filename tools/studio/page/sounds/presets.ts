// Tones to start from. Each preset varies a little every time that it is chosen.
import { WAVES } from "../../../../runtime/abi/topics/audio.ts";
import type { ToneSettings } from "../../protocol.ts";

/** Evenly spread on a logarithmic scale, as pitch and time are heard. */
const between = (low: number, high: number): number => Number((low * (high / low) ** Math.random()).toPrecision(2));
const oneOf = <T>(...choices: T[]): T => choices[Math.floor(Math.random() * choices.length)];

const sweep = (wave: ToneSettings["wave"], frequency: number, ratio: number, duration: number): ToneSettings => ({
  wave,
  frequency,
  endFrequency: Math.round(frequency * ratio),
  duration,
  decay: duration,
  sustain: 0.2,
  volume: 0.3,
});

export const PRESETS: Record<string, () => ToneSettings> = {
  Coin: () => sweep("square", between(900, 1400), 1.5, between(0.12, 0.22)),
  Jump: () => sweep("pulse", between(200, 340), between(2, 3), between(0.12, 0.2)),
  Laser: () => sweep(oneOf("saw", "pulse"), between(1200, 2400), between(0.1, 0.25), between(0.12, 0.25)),
  Hit: () => sweep(oneOf("noise", "saw"), between(300, 900), 0.25, between(0.08, 0.16)),
  Explosion: () => ({ ...sweep("noise", between(500, 1500), 0.1, between(0.5, 0.9)), sustain: 0, volume: 0.5 }),
  "Power-up": () => ({
    ...sweep("square", between(250, 450), 4, between(0.4, 0.6)),
    vibrato: 3,
    vibratoRate: between(12, 20),
  }),
  Blip: () => ({
    wave: oneOf("square", "triangle", "sine"),
    frequency: between(500, 1100),
    duration: 0.06,
    volume: 0.3,
  }),
  Random: () => ({
    ...sweep(oneOf(...WAVES), between(100, 2000), between(0.25, 2.5), between(0.08, 0.8)),
    duty: between(0.1, 0.5),
    ...oneOf({}, { vibrato: between(0.5, 8), vibratoRate: between(4, 30) }),
  }),
};
