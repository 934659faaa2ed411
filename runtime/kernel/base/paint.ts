// A paint is an RGB565 colour with a veil above it: 0 is opaque and `CLEAR` is unseen. So a bare colour is a paint.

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

export function veilOf(paint: i32): i32 {
  return paint >>> 16;
}

/** The opacity is in `UNIT`s. */
export function veilFor(opacity: i32): i32 {
  return CLEAR - (clamp(opacity, 0, UNIT) * CLEAR + UNIT / 2) / UNIT;
}

/** The paint seen through one more veil. */
export function veiled(paint: i32, veil: i32): i32 {
  return (paint & 0xffff) | ((CLEAR - ((CLEAR - veilOf(paint)) * (CLEAR - veil)) / CLEAR) << 16);
}

function spread(color: i32): i32 {
  return (color | (color << 16)) & SPREAD;
}

/** Both colours are bare. */
export function blend(color: i32, below: i32, veil: i32): i32 {
  const mixed = ((spread(color) * (CLEAR - veil) + spread(below) * veil + HALF_IN_EACH) >>> 5) & SPREAD;
  return (mixed | (mixed >>> 16)) & 0xffff;
}

/** From 0 to 255. */
export function brightness(color: i32): i32 {
  return ((color >> 11) * 630 + ((color >> 5) & 63) * 608 + (color & 31) * 240) >> 8;
}
