// Turns Aseprite's tags, which name ranges of frames, into animations.
import { checkLimit } from "../limits.ts";
import type { Animation, ImportContext } from "../model.ts";
import { quote, refuse } from "../refuse.ts";

/** In the order of their numbers in an Aseprite file, under their names in a JSON sheet. */
export const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"];

export interface Tag {
  name: string;
  from: number;
  to: number;
  direction: string;
  /** Passes to play before stopping, or 0 for ever. A ping-pong's way back is a pass of its own. */
  repeat: number;
}

export function animationsOf(tags: Tag[], frameCount: number, path: string, context: ImportContext): Animation[] {
  const animations = new Map<string, Animation>();
  let steps = 0;
  for (const tag of tags) {
    const place = `${path}: tag ${quote(tag.name)}`;
    if (tag.from > tag.to || tag.to >= frameCount) {
      refuse(place, `it spans frames ${tag.from} to ${tag.to}, but the last frame is ${frameCount - 1}`);
    }
    if (!DIRECTIONS.includes(tag.direction)) refuse(place, `the direction ${quote(tag.direction)} is not supported`);
    steps += (tag.to - tag.from + 1) * Math.max(1, tag.repeat);
    checkLimit(place, steps, "animationSteps", "animation steps");
    if (animations.has(tag.name)) context.warn(`${place}: an earlier tag has the same name, so this one is left out`);
    else animations.set(tag.name, { name: tag.name, frames: playingOrder(tag), loop: tag.repeat === 0 });
  }
  return [...animations.values()];
}

function playingOrder({ from, to, direction, repeat }: Tag): number[] {
  const out = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction.endsWith("reverse")) out.reverse();
  if (!direction.startsWith("pingpong")) return Array.from({ length: repeat || 1 }, () => out).flat();
  const back = out.toReversed();
  if (repeat === 0) return [...out, ...back.slice(1, -1)];
  return [out[0], ...Array.from({ length: repeat }, (_, pass) => (pass % 2 ? back : out).slice(1)).flat()];
}
