import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import type { GameObject } from "../core/types.ts";
import type { Color } from "../graphics/draw.ts";

/** One number, or the two between which each particle picks its own. */
type Varied = number | [least: number, most: number];

export interface ParticleOptions {
  x?: Varied;
  y?: Varied;
  /** `x` and `y` count from this object's centre, and an emitter follows it and ends with it. */
  from?: GameObject;
  /** How many to make at once: 12, or 0 with a `rate`. */
  count?: Varied;
  /** Makes an emitter: so many a second. */
  rate?: Varied;
  /** Seconds for which an emitter runs. The default is until it is stopped. */
  duration?: Varied;
  /** In seconds. */
  life?: Varied;
  /** In pixels a second. */
  speed?: Varied;
  /** Degrees clockwise from the right. The default is -90, which is up. */
  angle?: Varied;
  /** The width of the fan about `angle`, in degrees. The default is 360. */
  spread?: Varied;
  /** In px/s². */
  gravity?: Varied;
  /** With 1 they lose about two thirds of their speed in a second. */
  drag?: Varied;
  size?: Varied;
  endSize?: Varied;
  /** One, or up to eight to pick from. */
  color?: Color | Color[];
  endColor?: Color;
  /** They fade out as they age. */
  fade?: boolean;
  /** Drawn in place of a square. Its frames play once over a particle's life. */
  image?: string;
  layer?: Varied;
  fixed?: boolean;
}

/** Makes a burst of particles or, with a `rate`, starts an emitter and returns its number for `stopParticles`. */
export function emitParticles(options: ParticleOptions): number {
  kernel(Call.beginParticles, options && typeof options === "object" && !(options as GameObject)._row);
  for (const name in options) kernel(Call.particleOption, name, ...[options[name as "x"]].flat());
  return kernel(Call.emitParticles, slotOf(options.from));
}

/** Stops an emitter, or all of them. Their particles live on. */
export const stopParticles = (...emitter: [emitter?: number]): void => kernel(Call.stopParticles, ...emitter);
