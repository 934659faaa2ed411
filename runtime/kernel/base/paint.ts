// A paint is a colour with transparency in one word: RGB565 in the low 16 bits, and above them a transparency from 0
// (opaque) to `CLEAR` (invisible). So a plain RGB565 colour is also an opaque paint.

import { UNIT } from "../../abi/generated/kernel";
import { clamp } from "./math/fixed";

export const CLEAR = 32;
export const WHITE = 0xffff;

/** Green moved to the upper half leaves five spare bits above each channel. */
const SPREAD = 0x07e0f81f;
const HALF_IN_EACH = 0x02008010;

export function rgb(red: i32, green: i32, blue: i32): i32 {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

export function transparencyOf(paint: i32): i32 {
  return paint >>> 16;
}

/** The opacity is in `UNIT`s. */
export function transparencyFor(opacity: i32): i32 {
  return CLEAR - (clamp(opacity, 0, UNIT) * CLEAR + UNIT / 2) / UNIT;
}

/** The paint with a further transparency applied on top of its own. */
export function withTransparency(paint: i32, transparency: i32): i32 {
  return (paint & 0xffff) | ((CLEAR - ((CLEAR - transparencyOf(paint)) * (CLEAR - transparency)) / CLEAR) << 16);
}

function spread(color: i32): i32 {
  return (color | (color << 16)) & SPREAD;
}

/** Lays `color` over `below`. Both are plain RGB565. */
export function blend(color: i32, below: i32, transparency: i32): i32 {
  const mixed = ((spread(color) * (CLEAR - transparency) + spread(below) * transparency + HALF_IN_EACH) >>> 5) & SPREAD;
  return (mixed | (mixed >>> 16)) & 0xffff;
}

/** From 0 to 255. */
export function brightness(color: i32): i32 {
  return ((color >> 11) * 630 + ((color >> 5) & 63) * 608 + (color & 31) * 240) >> 8;
}
