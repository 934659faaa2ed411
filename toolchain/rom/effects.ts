// The effects' part of the ROM: the names of easings and of options.
import type { Values } from "../../runtime/abi/encode.ts";
import type { Rom } from "../../runtime/abi/index.ts";
import {
  CAMERA_BOUNDS,
  EASING_CURVES,
  EASING_MODES,
  type EasingInfo,
  PARTICLE_NUMBERS,
  PARTICLE_OPTIONS,
} from "../../runtime/abi/topics/effects.ts";
import { capitalised } from "../views/common.ts";

const easingsOf = (curve: (typeof EASING_CURVES)[number], suffix: string): Values<typeof EasingInfo>[] =>
  EASING_MODES.map((name, mode) => ({ name: name + suffix, curve: EASING_CURVES.indexOf(curve), mode }));

export const effectsRom = (): Values<typeof Rom> => ({
  easings: [
    { name: "linear" },
    ...easingsOf("quad", ""),
    ...EASING_CURVES.slice(1).flatMap((curve) => easingsOf(curve, capitalised(curve))),
  ],
  particleOptions: [
    ...Object.entries(PARTICLE_NUMBERS).map(([name, { scale, min, max, fallback }]) => ({
      name,
      scale,
      min: min * scale,
      max: max * scale,
      low: Math.round(fallback[0] * scale),
      high: Math.round(fallback[1] * scale),
    })),
    ...PARTICLE_OPTIONS.filter((name) => !(name in PARTICLE_NUMBERS)).map((name) => ({ name })),
  ],
  cameraBounds: CAMERA_BOUNDS.slice(0, -1).map((bytes) => ({ bytes })),
});
