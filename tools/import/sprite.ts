// Reads a picture asset as a sprite: frames of one size, and animations.
import { decodeText } from "../support/text.ts";
import { renderAseprite } from "./aseprite/render.ts";
import { readSheet } from "./aseprite/sheet.ts";
import { parseJson } from "./json.ts";
import { checkSpriteSize } from "./limits.ts";
import { DEFAULT_FRAME_DURATION, type ImportContext, type Picture, type Sprite } from "./model.ts";
import { cellBox, cellsAlong, crop } from "./picture.ts";
import { decodePng } from "./png.ts";
import { refuse } from "./refuse.ts";
import { formatOf, refuseFormat } from "./signature.ts";

export interface SpriteOptions {
  /** Cuts one picture into frames, row by row. Either one defaults to the whole picture's. */
  frameWidth?: number;
  frameHeight?: number;
  /** Round the edge of the picture. */
  margin?: number;
  /** Between frames. */
  spacing?: number;
  /** The Aseprite layers or groups to draw, instead of the visible ones. */
  layers?: string[];
}

/** Reads a PNG, an Aseprite file or a JSON sheet, whatever its name ends in. */
export function importSprite(path: string, options: SpriteOptions, context: ImportContext): Sprite {
  const sprite = readSprite(path, options, context);
  const { frameWidth = sprite.width, frameHeight = sprite.height, margin = 0, spacing = 0 } = options;
  if (frameWidth === sprite.width && frameHeight === sprite.height && !margin && !spacing) return sprite;
  if (sprite.frames.length > 1) {
    const frames = `${sprite.frames.length} frames of ${sprite.width}x${sprite.height}`;
    refuse(path, `it already has ${frames}. Leave out frameWidth, frameHeight, margin and spacing`);
  }
  return cutIntoFrames(sprite.frames[0].picture, options, path, context);
}

function readSprite(path: string, { layers }: SpriteOptions, context: ImportContext): Sprite {
  const bytes = context.read(path);
  const format = formatOf(bytes);
  if (format === "Aseprite") return renderAseprite(bytes, path, context, layers);
  if (layers) refuse(path, 'only an Aseprite file has "layers"');
  if (format === "PNG") return spriteOf([decodePng(bytes, path, context)]);
  if (!format) {
    const text = decodeText(bytes);
    if (/\.json$/i.test(path) || /^\s*\{/.test(text)) return readSheet(parseJson(text, path), path, context);
  }
  return refuseFormat(path, bytes, "a PNG, an Aseprite file or a JSON sheet");
}

function spriteOf(pictures: Picture[]): Sprite {
  const frames = pictures.map((picture) => ({ picture, duration: DEFAULT_FRAME_DURATION }));
  return { width: pictures[0].width, height: pictures[0].height, frames, animations: [] };
}

export function cutIntoFrames(sheet: Picture, options: SpriteOptions, path: string, context: ImportContext): Sprite {
  const { margin = 0, spacing = 0 } = options;
  const { frameWidth: width = sheet.width - 2 * margin, frameHeight: height = sheet.height - 2 * margin } = options;
  if (![width - 1, height - 1, margin, spacing].every((value) => Number.isInteger(value) && value >= 0)) {
    refuse(path, "frames need a whole size of 1 or more, and a whole margin and spacing of 0 or more");
  }
  const grid = { width, height, margin, spacing };
  const [columns, rows] = [cellsAlong(sheet.width, width, grid), cellsAlong(sheet.height, height, grid)];
  const sizes = `frames of ${width}x${height}`;
  if (columns * rows === 0) refuse(path, `${sizes} do not fit in a picture of ${sheet.width}x${sheet.height}`);
  checkSpriteSize(path, width, height, columns * rows);
  const last = cellBox(grid, columns, columns * rows - 1);
  const spare = Math.max(sheet.width - last.x - width, sheet.height - last.y - height);
  if (spare > margin + spacing) {
    context.warn(`${path}: ${sizes} do not fill a picture of ${sheet.width}x${sheet.height}; the rest is left out`);
  }
  return spriteOf(Array.from({ length: columns * rows }, (_, index) => crop(sheet, cellBox(grid, columns, index))));
}
