// How a tile is drawn: as a plain fill if its picture is a cell of one colour, or else as frames of an image.

import type { Values } from "../../../../runtime/abi/encode.ts";
import type { Tile as TileRecord } from "../../../../runtime/abi/topics/map.ts";
import { FRAME_RATE } from "../../../../runtime/abi/units.ts";
import type { Size } from "../../../../runtime/pixels.ts";
import { colorAt } from "../../../import/indexed.ts";
import type { Box, Frame, Picture, Tile } from "../../../import/model.ts";
import { blankPicture, type Flips, paste } from "../../../import/picture.ts";
import { refuse } from "../../../import/refuse.ts";
import { FULLY_TRANSPARENT } from "../../color.ts";
import { turnedSize } from "./outline.ts";
import type { SheetPlace, Sheets } from "./sheets.ts";

const LONGEST_LOOP = 0xffff;
const FARTHEST_OFFSET = 0x7fff;

export type Look = Values<typeof TileRecord>;

/** Frames may differ in size; they share their bottom left corner. */
export function pictureSize({ picture, animation }: Tile, cell: Size): Size {
  const pictures = animation.length ? animation.map((frame) => frame.picture) : [picture ?? cell];
  return {
    width: Math.max(...pictures.map(({ width }) => width)),
    height: Math.max(...pictures.map(({ height }) => height)),
  };
}

/** From the cell's top left. */
export function pictureBox(tile: Tile, cell: Size, flips: Flips): Box {
  const size = turnedSize(pictureSize(tile, cell), flips);
  return { ...size, x: Math.round(tile.offset.x), y: Math.round(tile.offset.y) + cell.height - size.height };
}

function padded(picture: Picture, { width, height }: Size): Picture {
  if (picture.width === width && picture.height === height) return picture;
  const result = blankPicture(width, height);
  paste(result, picture, 0, height - picture.height);
  return result;
}

/** Rounds each frame's end, not its length, so that the loop as a whole keeps time. */
function timed(animation: Frame[], frames: number[]): { frame: number; until: number }[] {
  let seconds = 0;
  let until = 0;
  return animation.map(({ duration }, step) => {
    seconds += duration;
    until = Math.max(until + 1, Math.round(seconds * FRAME_RATE));
    return { frame: frames[step], until };
  });
}

function plainLook({ data }: Picture, cell: Size): Look | null {
  if (!data.every((value, at) => value === data[at & 3])) return null;
  const transparency = FULLY_TRANSPARENT - Math.round((data[3] * FULLY_TRANSPARENT) / 255);
  const cover = transparency ? {} : { coverWidth: cell.width, coverHeight: cell.height };
  return { painted: transparency < FULLY_TRANSPARENT, paint: colorAt(data, 0) | (transparency << 16), ...cover };
}

export class Looks {
  private readonly places = new Map<Tile, SheetPlace>();

  /** `firstImage` is the index that the first sheet will have in the cart's images. */
  constructor(
    private readonly place: string,
    private readonly firstImage: number,
    readonly sheets: Sheets,
  ) {}

  of(tile: Tile, cell: Size, flips: Flips): Look {
    const pictures = tile.animation.length ? tile.animation.map(({ picture }) => picture) : [tile.picture];
    if (!pictures[0]) return {};
    const box = pictureBox(tile, cell, flips);
    if (Math.max(Math.abs(box.x), Math.abs(box.y)) > FARTHEST_OFFSET) {
      refuse(this.place, `${tile.label} is drawn more than ${FARTHEST_OFFSET} pixels from its cell`);
    }
    const fillsCell = box.x === 0 && box.y === 0 && box.width === cell.width && box.height === cell.height;
    const plain = fillsCell && pictures.length === 1 ? plainLook(pictures[0], cell) : null;
    if (plain) return plain;
    const size = pictureSize(tile, cell);
    const place = this.places.get(tile) ?? this.sheets.add((pictures as Picture[]).map((each) => padded(each, size)));
    this.places.set(tile, place);
    const animation = pictures.length > 1 ? timed(tile.animation, place.frames) : [];
    if (animation.some(({ until }) => until > LONGEST_LOOP)) {
      refuse(
        this.place,
        `the animation of ${tile.label} is over ${Math.floor(LONGEST_LOOP / FRAME_RATE)} seconds long`,
      );
    }
    const covers = place.opaque && box.x <= 0 && box.y <= 0;
    return {
      image: this.firstImage + place.sheet + 1,
      frame: place.frames[0],
      animation,
      flips: Number(flips.flipX ?? 0) | (Number(flips.flipY ?? 0) << 1) | (Number(flips.diagonal ?? 0) << 2),
      offsetX: box.x,
      offsetY: box.y,
      coverWidth: covers ? Math.max(0, box.x + box.width) : 0,
      coverHeight: covers ? Math.max(0, box.y + box.height) : 0,
    };
  }
}
