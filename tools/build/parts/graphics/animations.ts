// An image's animations: those of its file, and those that the manifest adds.

import type { Values } from "../../../../runtime/abi/encode.ts";
import { type Animation, LONGEST_STEP, SHORTEST_STEP } from "../../../../runtime/abi/topics/graphics.ts";
import { FRAME_RATE, UNIT } from "../../../../runtime/abi/units.ts";
import { IMPORT_LIMITS } from "../../../import/limits.ts";
import type { Sprite } from "../../../import/model.ts";
import { entriesOf, placeOf } from "../../../yaml/yaml-file.ts";
import type { Asset, Build } from "../../part.ts";
import { type AnimationOptions, type Frames, RANGE } from "./schema.ts";

/** Every frame in turn, for an image that has several frames and no animation. */
const DEFAULT_ANIMATION = "default";

/** Undefined if one is past the last frame. */
function listFrames(written: Frames, count: number): number[] | undefined {
  const ranges = [written].flat().map((item) => RANGE.exec(String(item))?.slice(1).map(Number) ?? [+item, +item]);
  if (ranges.flat().some((frame) => frame >= count)) return undefined;
  return ranges.flatMap(([from, to]) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from)),
  );
}

const toDuration = (time: number): number =>
  Math.min(LONGEST_STEP, Math.max(SHORTEST_STEP, Math.round(time * FRAME_RATE * UNIT)));

/** The file's own, and over them the manifest's. */
export function gatherAnimations(sprite: Sprite, { options }: Asset): Map<string, AnimationOptions> {
  const all = new Map<string, AnimationOptions>(
    sprite.animations.map(({ name, frames, loop }) => [name, { frames, loop }]),
  );
  for (const [name, written] of entriesOf(options.animations)) {
    const given = typeof written === "object" && !Array.isArray(written) ? written : { frames: written };
    all.set(name, { ...all.get(name), ...given });
  }
  return all.size === 0 && sprite.frames.length > 1 ? all.set(DEFAULT_ANIMATION, {}) : all;
}

function packAnimation(
  name: string,
  wanted: AnimationOptions,
  sprite: Sprite,
  asset: Asset,
  build: Build,
): Values<typeof Animation> {
  const fault = (text: string): void =>
    build.diagnostics.error(
      placeOf(asset.options.animations ?? {}, name) ?? asset.place,
      `the animation "${name}" ${text}.`,
    );
  const count = sprite.frames.length;
  const listed = listFrames(wanted.frames ?? `0-${count - 1}`, count);
  const { duration, fps = asset.options.fps } = wanted;
  if (!listed) {
    const hint =
      count === 1 ? "only frame 0. Cut it into frames with frameWidth and frameHeight" : `frames 0 to ${count - 1}`;
    fault(`names a frame that is not there: "${asset.name}" has ${hint}`);
  } else if (listed.length > IMPORT_LIMITS.animationSteps) {
    fault(`has more than ${IMPORT_LIMITS.animationSteps} frames`);
  } else if (Array.isArray(duration) && duration.length !== listed.length) {
    fault(`has ${listed.length} frames but ${duration.length} durations`);
  } else if (duration !== undefined && wanted.fps !== undefined) {
    fault('has both "fps" and "duration": keep one');
  }
  const steps = (listed ?? []).map((frame, step) => {
    const given = Array.isArray(duration) ? duration[step] : duration;
    return { frame, duration: toDuration(given ?? (fps ? 1 / fps : sprite.frames[frame].duration)) };
  });
  return { name: build.string(name), loop: wanted.loop ?? true, steps };
}

export const packAnimations = (sprite: Sprite, asset: Asset, build: Build): Values<typeof Animation>[] =>
  [...gatherAnimations(sprite, asset)].map(([name, wanted]) => packAnimation(name, wanted, sprite, asset, build));
