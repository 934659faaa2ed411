// Operations on RGBA pictures: cropping, flipping, scaling and tinting.
import type { Box, Picture } from "./model.ts";

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

export function contains(picture: Picture, box: Box): boolean {
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= picture.width && box.y + box.height <= picture.height;
}

/** Copies `source` over `target` with its top left at `x`, `y`. What falls outside is dropped. */
export function paste(target: Picture, source: Picture, x: number, y: number): void {
  const left = Math.max(0, -x);
  const right = Math.min(source.width, target.width - x);
  if (right <= left) return;
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y); row++) {
    const line = source.data.subarray((row * source.width + left) * 4, (row * source.width + right) * 4);
    target.data.set(line, ((row + y) * target.width + left + x) * 4);
  }
}

export function crop(picture: Picture, box: Box): Picture {
  const part = blankPicture(box.width, box.height);
  paste(part, picture, -box.x, -box.y);
  return part;
}

export interface Flips {
  flipX?: boolean;
  flipY?: boolean;
  /** Swaps x and y, before the other two. */
  diagonal?: boolean;
}

export function flip(picture: Picture, { flipX, flipY, diagonal }: Flips): Picture {
  if (!flipX && !flipY && !diagonal) return picture;
  const [width, height] = diagonal ? [picture.height, picture.width] : [picture.width, picture.height];
  return resampled(picture, width, height, (x, y) => {
    const column = flipX ? width - 1 - x : x;
    const row = flipY ? height - 1 - y : y;
    return diagonal ? column * picture.width + row : row * picture.width + column;
  });
}

/** Takes the nearest pixel, so that no new colours appear. */
export function stretch(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const nearest = (at: number, from: number, to: number): number => Math.floor(((at + 0.5) * from) / to);
  return resampled(
    picture,
    width,
    height,
    (x, y) => nearest(y, picture.height, height) * picture.width + nearest(x, picture.width, width),
  );
}

/** `sourceOf` gives the number of the pixel to copy, counting row by row. */
export function resampled(
  from: Picture,
  width: number,
  height: number,
  sourceOf: (x: number, y: number) => number,
): Picture {
  const result = blankPicture(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const source = sourceOf(x, y) * 4;
      for (let channel = 0; channel < 4; channel++) result.data[at++] = from.data[source + channel];
    }
  }
  return result;
}

/** Multiplies red, green, blue and alpha, each by a factor from 0 to 1. */
export function multiply(picture: Picture, factors: number[]): Picture {
  if (factors.every((factor) => factor === 1)) return picture;
  return { ...picture, data: picture.data.map((value, at) => Math.round(value * factors[at % 4])) };
}

export interface Grid {
  width: number;
  height: number;
  /** Round the edge of the sheet. */
  margin: number;
  /** Between cells. */
  spacing: number;
}

/** Counts as Tiled does: the last cell needs no spacing or margin after it. */
export function cellsAlong(length: number, cell: number, { margin, spacing }: Grid): number {
  return Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
}

export function cellBox({ width, height, margin, spacing }: Grid, columns: number, index: number): Box {
  const x = margin + (index % columns) * (width + spacing);
  return { x, y: margin + Math.floor(index / columns) * (height + spacing), width, height };
}
