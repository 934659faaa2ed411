// Edits to a sprite's sheet, which is a PNG file or a picture typed as text.
import { PNG } from "pngjs";
import { UserError } from "../../../../runtime/user-error.ts";
import { toPaint } from "../../../build/color.ts";
import type { Asset } from "../../../build/part.ts";
import { spriteOf } from "../../../build/parts/graphics/images.ts";
import type { Sprite } from "../../../import/model.ts";
import { cellBox, cellsAlong, type Grid } from "../../../import/picture.ts";
import { decodePng } from "../../../import/pictures/png.ts";
import { formatOf } from "../../../import/signature.ts";
import { entriesOf } from "../../../yaml/yaml-file.ts";
import { MOST_SPRITE_PIXELS } from "../outline.ts";
import { type Draft, freeCharacter, type Plan, rowsOf } from "./draft.ts";

/** A pixel is a character of the text, or a PNG's four bytes as one word. */
type Pixel = string | number;

interface Sheet {
  rows: Pixel[][];
  /** From "#rrggbb", or "" for see-through. */
  pixelFor(color: string): Pixel;
  save(rows: Pixel[][]): void;
}

const SEE_THROUGH = ".";
const NEW_SIDE = 16;

function textSheet(draft: Draft, { name, options }: Asset): Sheet {
  const old = rowsOf(options, "pixels");
  const colors = new Map(entriesOf(options.colors));
  return {
    rows: old.map((row) => [...row]),
    pixelFor(color) {
      const known = color ? [...colors].find(([, other]) => toPaint(other) === toPaint(color))?.[0] : SEE_THROUGH;
      if (known) return known;
      const character = freeCharacter("", (one) => colors.has(one));
      colors.set(character, color);
      draft.set(["assets", name, "colors", character], color);
      return character;
    },
    save(rows) {
      const whole = rows.map((row) => Array.from(row, (pixel) => `${pixel ?? SEE_THROUGH}`));
      draft.setRows(["assets", name, "pixels"], old, whole);
    },
  };
}

function pngSheet(draft: Draft, file: string): Sheet {
  const bytes = draft.read(file);
  if (formatOf(bytes) !== "PNG") throw new UserError(`${file} is not a PNG. Open it in its own editor.`);
  const { width, height, data } = decodePng(bytes, file, draft.build.importContext);
  const words = new DataView(data.buffer, data.byteOffset);
  const wordAt = (x: number, y: number): number => words.getUint32((y * width + x) * 4);
  return {
    rows: Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => wordAt(x, y))),
    pixelFor: (color) => (color ? Number.parseInt(`${color.slice(1)}ff`, 16) : 0),
    save(rows) {
      const png = new PNG({ width: rows[0].length, height: rows.length });
      for (const [index, pixel] of rows.flat().entries()) png.data.writeUInt32BE(pixel as number, index * 4);
      draft.write(file, PNG.sync.write(png));
    },
  };
}

function open(draft: Draft, name: string): { asset: Asset; sprite: Sprite; sheet: Sheet; grid: Grid; columns: number } {
  const asset = draft.build.assets.find((one) => one.name === name && !one.sprite);
  const sprite = asset && spriteOf(draft.build, name);
  if (!sprite) throw new UserError(`There is no picture named "${name}".`);
  const { file, margin = 0, spacing = 0 } = asset.options;
  const sheet = file === undefined ? textSheet(draft, asset) : pngSheet(draft, file);
  const grid = { width: sprite.width, height: sprite.height, margin, spacing };
  return {
    asset,
    sprite,
    sheet,
    grid,
    columns: sprite.frames.length / cellsAlong(sheet.rows.length, sprite.height, grid),
  };
}

/** Only those pixels are written, so the rest of a change made on disk meanwhile stays. */
export function drawPixels(draft: Draft, name: string, frame: number, points: number[][], color: string): Plan {
  const { sprite, sheet, grid, columns } = open(draft, name);
  if (frame >= sprite.frames.length || points.some(([x, y]) => x >= sprite.width || y >= sprite.height))
    throw new UserError(`"${name}" has changed its size on disk, so that stroke was left out.`);
  const box = cellBox(grid, columns, frame);
  const pixel = sheet.pixelFor(color);
  for (const [x, y] of points) sheet.rows[box.y + y][box.x + x] = pixel;
  sheet.save(sheet.rows);
  return { label: `drawing in ${name}` };
}

/** Lays the sheet out again: `order` lists the old frames that it is to have, with -1 for a blank one. */
export function arrangeFrames(draft: Draft, name: string, count: number, order: number[], size: number[]): Plan {
  const { asset, sprite, sheet, grid, columns } = open(draft, name);
  const [width, height] = size;
  const { file, frameWidth, frameHeight } = asset.options;
  if (count !== sprite.frames.length)
    throw new UserError(`"${name}" has changed on disk, so it has been left as it is.`);
  if (width * height * order.length > MOST_SPRITE_PIXELS) throw new UserError("That is too large to draw in here.");
  const hasMore = file !== undefined && sheet.rows.length * sheet.rows[0].length > count * sprite.width * sprite.height;
  if (grid.margin || grid.spacing || hasMore)
    throw new UserError(`"${name}" has pixels outside its frames, so its frames can be drawn in but not rearranged.`);
  const across = columns < count ? Math.min(columns, order.length) : order.length;
  const blank = sheet.pixelFor("");
  const pixelAt = (x: number, y: number): Pixel => {
    const frame = order[Math.floor(y / height) * across + Math.floor(x / width)] ?? -1;
    if (frame < 0 || x % width >= sprite.width || y % height >= sprite.height) return blank;
    const from = cellBox(grid, columns, frame);
    const pixel = sheet.rows[from.y + (y % height)]?.[from.x + (x % width)];
    return pixel === undefined || pixel === " " ? blank : pixel;
  };
  const length = Math.ceil(order.length / across) * height;
  sheet.save(Array.from({ length }, (_, y) => Array.from({ length: across * width }, (_, x) => pixelAt(x, y))));
  const cuts = {
    ...((frameWidth || across > 1) && frameWidth !== width && { frameWidth: width }),
    ...(frameHeight && frameHeight !== height && { frameHeight: height }),
  };
  if (Object.keys(cuts).length && typeof draft.get(["assets", name]) === "string")
    draft.set(["assets", name], { file });
  for (const [key, value] of Object.entries(cuts)) draft.set(["assets", name, key], value);
  return { label: `changing the frames of ${name}` };
}

export function addSprite(draft: Draft, name: string): Plan {
  draft.set(["assets", name], { colors: {}, pixels: `${SEE_THROUGH.repeat(NEW_SIDE)}\n`.repeat(NEW_SIDE) });
  return { label: `adding ${name}`, made: name };
}
