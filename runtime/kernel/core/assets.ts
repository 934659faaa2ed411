// The cart's images and fonts: finding one by name, and the layout of an image's frames. An image or a font is known by
// its number, which is 1 + its index; 0 means none.

import { FRAME_SCALE, Image, Message } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { cart } from "../base/memory";
import { message, Writer } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { textOf } from "./strings";

export function findImage(name: i32): i32 {
  for (let i = 0; name && i < cart.imagesCount; i++) if (cart.images(i).name == name) return i + 1;
  return 0;
}

export function findFont(name: i32): i32 {
  for (let i = 0; name && i < cart.fontsCount; i++) if (cart.fonts(i).name == name) return i + 1;
  return 0;
}

export function offerImages(): void {
  for (let i = 0; i < cart.imagesCount; i++) offerName(textOf(cart.images(i).name));
}

export function unknownImage(name: usize): Writer {
  beginSpelling(name);
  offerImages();
  return message(Message.unknownImage).text(name).suggest();
}

export function unknownFont(name: usize): Writer {
  beginSpelling(name);
  for (let i = 0; i < cart.fontsCount; i++) offerName(textOf(cart.fonts(i).name));
  return message(Message.unknownFont).text(name).suggest();
}

export const FLIP_X = 1;
export const FLIP_Y = 2;
/** Swaps rows and columns, before the other two flips. */
export const FLIP_DIAGONAL = 4;

export function frameCount(image: Image): i32 {
  return image.solidCount;
}

export function rowBytes(image: Image): i32 {
  return ((image.width + 7) >> 3) * image.depth;
}

/** The frame that a `frame` property stands for. */
export function wrapFrame(image: Image, value: i32): i32 {
  const frame = floorDivide(value, FRAME_SCALE) % frameCount(image);
  return frame < 0 ? frame + frameCount(image) : frame;
}

export function countOpaque(image: Image, frame: i32): i32 {
  if (image.solid(frame)) return image.width * image.height;
  const size = rowBytes(image) * image.height;
  const mask = (1 << image.depth) - 1;
  let count = 0;
  for (let at = frame * size; at < (frame + 1) * size; at++) {
    for (let byte = image.pixels(at); byte; byte >>= image.depth) count += i32((byte & mask) != 0);
  }
  return count;
}
