// Reads a picture asset as a sprite: frames of one size, and animations.
import { decodeText } from "../support/text.ts";
import { renderAseprite } from "./aseprite/render.ts";
import { readSheet } from "./aseprite/sheet.ts";
import { isLibgdxAtlas, readLibgdxAtlas } from "./atlas/libgdx.ts";
import { readSparrowAtlas } from "./atlas/sparrow.ts";
import { parseJson } from "./json.ts";
import { checkSpriteSize } from "./limits.ts";
import type { ImportContext, Picture, Sprite } from "./model.ts";
import { cellBox, cellsAlong, crop } from "./picture.ts";
import { decodeFrames, PICTURE_FORMATS, spriteOf } from "./picture-file.ts";
import { downscale } from "./pictures/downscale.ts";
import type { SvgSize } from "./pictures/svg.ts";
import { refuse } from "./refuse.ts";
import { formatOf, refuseFormat, rootElementOf } from "./signature.ts";

export interface SpriteOptions extends SvgSize {
  /** Divides the size of each frame, once it has been cut out. */
  downscale?: number;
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

/** Reads a picture or an atlas, whatever its name ends in. */
export function importSprite(path: string, options: SpriteOptions, context: ImportContext): Sprite {
  const sprite = framed(readSprite(path, options, context), path, options, context);
  return options.downscale && options.downscale > 1 ? downscale(sprite, options.downscale) : sprite;
}

function framed(sprite: Sprite, path: string, options: SpriteOptions, context: ImportContext): Sprite {
  const { frameWidth = sprite.width, frameHeight = sprite.height, margin = 0, spacing = 0 } = options;
  if (frameWidth === sprite.width && frameHeight === sprite.height && !margin && !spacing) return sprite;
  if (sprite.frames.length > 1) {
    const frames = `${sprite.frames.length} frames of ${sprite.width}x${sprite.height}`;
    refuse(path, `it already has ${frames}. Leave out frameWidth, frameHeight, margin and spacing`);
  }
  return cutIntoFrames(sprite.frames[0].picture, options, path, context);
}

function readSprite(path: string, { layers, width, height }: SpriteOptions, context: ImportContext): Sprite {
  const bytes = context.read(path);
  const format = formatOf(bytes);
  if ((width || height) && format !== "SVG") {
    context.warn(
      `${path}: "width" and "height" are only for an SVG, and are ignored. See "downscale" and "frameWidth"`,
    );
  }
  if (format === "Aseprite") return renderAseprite(bytes, path, context, layers);
  if (layers) refuse(path, 'only an Aseprite file has "layers"');
  const sprite = format
    ? decodeFrames(bytes, path, { width, height }, context)
    : readAtlas(decodeText(bytes), path, context);
  if (!sprite && /\.tga$/i.test(path)) refuse(path, "TGA is not supported. Save it as a PNG");
  return sprite ?? refuseFormat(path, bytes, `${PICTURE_FORMATS}, or an atlas`);
}

function readAtlas(text: string, path: string, context: ImportContext): Sprite | undefined {
  const root = rootElementOf(text);
  if (root === "TextureAtlas") return readSparrowAtlas(text, path, context);
  if (root === "plist") refuse(path, "a Cocos2d (plist) atlas is not supported. Export it as JSON, Sparrow or libGDX");
  if (root === "font" || /^info face=/.test(text)) refuse(path, "this is a BMFont. End its name in .fnt");
  if (isLibgdxAtlas(text)) return readLibgdxAtlas(text, path, context);
  return /\.json$/i.test(path) || /^\s*\{/.test(text) ? readSheet(parseJson(text, path), path, context) : undefined;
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
