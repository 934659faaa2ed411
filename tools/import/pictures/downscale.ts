// Scales a picture down by averaging, which keeps thin lines that picking one pixel in several would lose.
import type { Picture, Sprite } from "../model.ts";
import { blankPicture } from "../picture.ts";

/** Each colour counts by its area and its alpha, so that what is hidden in clear pixels does not tint an edge. */
function averaged({ width, height, data }: Picture, across: number, down: number): Picture {
  const { floor, max, min, round } = Math;
  const result = blankPicture(across, down);
  const [stepX, stepY] = [width / across, height / down];
  for (let at = 0; at < across * down; at++) {
    const [left, top] = [(at % across) * stepX, floor(at / across) * stepY];
    const [right, bottom] = [min(width, left + stepX), min(height, top + stepY)];
    const sums = [0, 0, 0];
    let alpha = 0;
    for (let y = floor(top); y < bottom; y++) {
      const rowShare = min(y + 1, bottom) - max(y, top);
      for (let x = floor(left); x < right; x++) {
        const from = (y * width + x) * 4;
        const weight = rowShare * (min(x + 1, right) - max(x, left)) * data[from + 3];
        for (let channel = 0; channel < 3; channel++) sums[channel] += data[from + channel] * weight;
        alpha += weight;
      }
    }
    // A pixel is drawn or not, and an edge that averaging made soft needs no warning.
    if (alpha >= 127.5 * stepX * stepY) result.data.set([...sums.map((sum) => round(sum / alpha)), 255], at * 4);
  }
  return result;
}

/** Divides the size of every frame by `factor`. */
export function downscale(sprite: Sprite, factor: number): Sprite {
  const [width, height] = [sprite.width, sprite.height].map((side) => Math.max(1, Math.round(side / factor)));
  const frames = sprite.frames.map((frame) => ({ ...frame, picture: averaged(frame.picture, width, height) }));
  return { ...sprite, width, height, frames };
}
