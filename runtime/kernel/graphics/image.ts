// Checks a cart's images, and draws one frame of an image, by the fast path of strips.ts where it can.
import { Image, LONGEST_STEP, MAX_IMAGE_SIZE, MAX_IMAGES, SHORTEST_STEP } from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart } from "../base/memory";
import { CLEAR } from "../base/paint";
import { FLIP_DIAGONAL, frameCount, rowBytes } from "../core/assets";
import { drawBitmap, drawBitmapTransformed, SKIP_NONE, useBitmap, usePalette } from "./bitmap";
import { paletteOf } from "./palette";
import { drawInStrips } from "./strips";

function checkAnimations(image: Image): bool {
  for (let i = 0; i < image.animationsCount; i++) {
    const animation = image.animations(i);
    if (!within(animation.stepsCount, 1, 0xffff)) return false;
    for (let step = 0; step < animation.stepsCount; step++) {
      if (!within(animation.steps(step).duration, SHORTEST_STEP, LONGEST_STEP)) return false;
    }
  }
  return image.animationsCount < 0xffff;
}

export function checkImages(): bool {
  let paletteStart = 0;
  for (let i = 0; i < cart.imagesCount; i++) {
    const image = cart.images(i);
    if (image.depth > 8 || popcnt(image.depth) != 1 || image.paletteCount != 1 << image.depth) return false;
    if (!within(image.width, 1, MAX_IMAGE_SIZE) || !within(image.height, 1, MAX_IMAGE_SIZE)) return false;
    if (
      !within(frameCount(image), 1, 0xffff) ||
      i64(rowBytes(image) * image.height) * frameCount(image) != image.pixelsCount
    )
      return false;
    if (image.paletteStart != paletteStart || !checkAnimations(image)) return false;
    paletteStart += image.paletteCount;
  }
  return cart.imagesCount <= MAX_IMAGES;
}

function useFrame(image: Image, frame: i32, transparency: i32): void {
  const stride = rowBytes(image);
  useBitmap(
    image.pixelsAddress + frame * image.height * stride,
    0,
    stride << 3,
    image.depth,
    image.width,
    image.height,
  );
  usePalette(paletteOf(image), image.transparent ? 0 : SKIP_NONE, transparency);
}

/** Draws a frame with its top left at that pixel of the screen. A frame that the image lacks is not drawn. */
export function blit(image: Image, frame: i32, x: i32, y: i32, flips: i32, transparency: i32): void {
  if (u32(frame) >= u32(frameCount(image)) || transparency >= CLEAR) return;
  if (transparency || flips & FLIP_DIAGONAL) {
    useFrame(image, frame, transparency);
    drawBitmap(x, y, flips);
  } else drawInStrips(image, frame, x, y, flips);
}

/** The same, through the current transform. */
export function blitTransformed(image: Image, frame: i32, x: i32, y: i32, flips: i32, transparency: i32): void {
  if (u32(frame) >= u32(frameCount(image)) || transparency >= CLEAR) return;
  useFrame(image, frame, transparency);
  drawBitmapTransformed(x, y, flips);
}
