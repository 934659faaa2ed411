// Reads a file of any picture format.
import { renderAseprite } from "./aseprite/render.ts";
import { DEFAULT_FRAME_DURATION, type ImportContext, type Picture, type Sprite } from "./model.ts";
import { decodeBitmap } from "./pictures/bitmaps.ts";
import { decodeGif } from "./pictures/gif.ts";
import { decodePng } from "./pictures/png.ts";
import { drawSvg, type SvgSize } from "./pictures/svg.ts";
import { formatOf, refuseFormat } from "./signature.ts";

export const PICTURE_FORMATS = "a PNG, JPEG, GIF, BMP, WebP, SVG or Aseprite file";

export function spriteOf(pictures: Picture[]): Sprite {
  const frames = pictures.map((picture) => ({ picture, duration: DEFAULT_FRAME_DURATION }));
  return { width: pictures[0].width, height: pictures[0].height, frames, animations: [] };
}

/** Undefined if the file is of no picture format. */
export function decodeFrames(
  bytes: Uint8Array,
  path: string,
  size: SvgSize,
  context: ImportContext,
): Sprite | undefined {
  const format = formatOf(bytes);
  switch (format) {
    case "PNG":
      return spriteOf([decodePng(bytes, path, context)]);
    case "JPEG":
    case "BMP":
    case "WebP":
      return spriteOf([decodeBitmap(format, bytes, path, context)]);
    case "SVG":
      return spriteOf([drawSvg(bytes, path, size, context)]);
    case "GIF":
      return decodeGif(bytes, path);
    case "Aseprite":
      return renderAseprite(bytes, path, context);
    default:
      return undefined;
  }
}

/** Of a file with several frames, the first. */
export function importPicture(path: string, context: ImportContext): Picture {
  const bytes = context.read(path);
  return (decodeFrames(bytes, path, {}, context) ?? refuseFormat(path, bytes, PICTURE_FORMATS)).frames[0].picture;
}
