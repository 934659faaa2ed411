// Makes a sprite of an atlas's named regions. Those whose names differ only in a last number are one animation.
import { checkSpriteSize, tally } from "../limits.ts";
import { type Box, DEFAULT_FRAME_DURATION, type Picture, type Point, type Sprite } from "../model.ts";
import { blankPicture, contains, crop, type Flips, flip, paste } from "../picture.ts";
import { refuse } from "../refuse.ts";

export interface Region {
  place: string;
  animation: string;
  /** Its place in the animation. */
  number: number;
  page(): Picture;
  /** Where it lies in the page, and how to turn it upright. */
  box: Box;
  turn: Flips;
  /** The frame before its empty edges were trimmed, and where in that the region goes. */
  width: number;
  height: number;
  offset: Point;
}

/** "walk_03.png" is number 3 of "walk". */
export function numbered(name: string): Pick<Region, "animation" | "number"> {
  const stem = name.slice(-200).replace(/\.(png|jpe?g|gif|bmp|webp)$/i, "");
  const digits = /\d{1,9}$/.exec(stem)?.[0] ?? "";
  const animation = digits ? stem.slice(0, -digits.length).replace(/[\s_./-]+$/, "") : stem;
  return { animation: animation || "default", number: Number(digits) };
}

export function spriteOfRegions(regions: Region[], path: string): Sprite {
  if (regions.length === 0) refuse(path, "the atlas has no frames");
  const width = regions.reduce((most, region) => Math.max(most, region.width), 0);
  const height = regions.reduce((most, region) => Math.max(most, region.height), 0);
  checkSpriteSize(path, width, height, regions.length);
  const countPainted = tally("paintedPixels", "pixels to draw");
  const frames = regions.map(({ place, page, box, turn, offset }) => {
    const sheet = page();
    if (!contains(sheet, box)) refuse(place, `it lies outside the ${sheet.width}x${sheet.height} picture`);
    countPainted(path, box.width * box.height);
    const picture = blankPicture(width, height);
    paste(picture, flip(crop(sheet, box), turn), offset.x, offset.y);
    return { picture, duration: DEFAULT_FRAME_DURATION };
  });
  const inOrder = [...regions.keys()].sort((a, b) => regions[a].number - regions[b].number);
  const animations = [...new Set(regions.map(({ animation }) => animation))].map((name) => ({
    name,
    frames: inOrder.filter((index) => regions[index].animation === name),
    loop: true,
  }));
  return { width, height, frames, animations };
}
