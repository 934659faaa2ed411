// Screen fades, which blend one colour over the whole picture. A fade ignores the time scale, and carries on through a
// change of scene.

import { GameEvent, UNIT } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { reserveRecord } from "../base/memory";
import { failed } from "../base/message";
import { blend, CLEAR } from "../base/paint";
import { isGiven, textArgument } from "../core/arguments";
import { clock, framesAStep } from "../core/clock";
import { colorArgument } from "../core/color";
import { optionalSeconds, SECOND } from "../core/duration";
import { emit } from "../core/events";
import { findScene } from "../core/scene";

const COVERED = 1 << 29;
const BLACK = 0;
/** The first pixel's red and blue, and the second's green. */
const OUTER_CHANNELS = 0x07e0f81f;
/** For rounding: half of `CLEAR` at the foot of each channel. */
const OUTER_HALVES = 0x02008010;
const INNER_HALVES = 0x04008010;

@unmanaged
class Fade {
  /** From 0 to `COVERED`. */
  level: i32;
  /** What each frame adds; 0 at rest. */
  step: i32;
  color: i32;
  /** The frame of its last step. */
  frame: i32;
}

let fade = changetype<Fade>(0);

export function layoutFade(): void {
  fade = reserveRecord<Fade>();
}

/** It goes on from where it is, so that asking again in every frame does not hold it back. */
export function beginFade(out: bool): void {
  const frames = max(1, (optionalSeconds(0, SECOND / 2) + UNIT / 2) / UNIT);
  const color = colorArgument(1, fade.level ? fade.color : BLACK);
  if (isGiven(2)) findScene(textArgument(2));
  if (failed()) return;
  const step = (COVERED + frames - 1) / frames;
  fade.step = out ? step : -step;
  fade.color = color & 0xffff;
  if (!out && !fade.level) fade.level = COVERED;
}

/** Takes one step a frame, however often it is called. Returns whether that made an event. */
export function stepFade(): bool {
  if (!fade.step || fade.frame == clock.frame) return false;
  fade.frame = clock.frame;
  fade.level = clamp(fade.level + fade.step * framesAStep(), 0, COVERED);
  if (fade.level && fade.level != COVERED) return false;
  fade.step = 0;
  return emit(GameEvent.fadeDone);
}

/** As `blend` does, but two pixels at a time: each half of the work takes three of a word's six channels. */
function blendPairs(start: usize, end: usize, color: i32, transparency: i32): void {
  const pair = color | (color << 16);
  const outer = (pair & OUTER_CHANNELS) * (CLEAR - transparency) + OUTER_HALVES;
  const inner = ((pair & ~OUTER_CHANNELS) >>> 5) * (CLEAR - transparency) + INNER_HALVES;
  for (let at = start; at != end; at += 4) {
    const below = load<i32>(at);
    const outerMix = (((below & OUTER_CHANNELS) * transparency + outer) >>> 5) & OUTER_CHANNELS;
    const innerMix = (((below & ~OUTER_CHANNELS) >>> 5) * transparency + inner) & ~OUTER_CHANNELS;
    store<i32>(at, outerMix | innerMix);
  }
}

export function applyFade(pixels: usize, count: i32): void {
  const transparency = CLEAR - (fade.level + COVERED / CLEAR / 2) / (COVERED / CLEAR);
  if (transparency == CLEAR || count < 1) return;
  const end = pixels + (count << 1);
  if (pixels & 2) store<u16>(pixels, blend(fade.color, load<u16>(pixels), transparency));
  if (end & 2) store<u16>(end - 2, blend(fade.color, load<u16>(end - 2), transparency));
  blendPairs((pixels + 2) & ~3, end & ~3, fade.color, transparency);
}
