// Cuts a BMFont's letters out of its pictures, at one bit a pixel.
import { readPage } from "../atlas/page.ts";
import { OPAQUE_FROM } from "../indexed.ts";
import type { Fields } from "../json.ts";
import { checkLimit, tally } from "../limits.ts";
import type { BitmapFont, Glyph, ImportContext, Picture } from "../model.ts";
import { contains, crop } from "../picture.ts";
import { refuse } from "../refuse.ts";
import type { BmFont } from "./bmfont-file.ts";

/** A packed font has a letter in each channel of its picture. By `chnl`, the channel's place in a pixel. */
const CHANNELS: Record<number, number> = { 1: 2, 2: 1, 4: 0, 8: 3 };
/** Shades that differ by less count as one colour. */
const CONTRAST = 96;

const shadeAt = (data: Uint8Array, at: number): number => (data[at] * 2 + data[at + 1] * 5 + data[at + 2]) / 8;

/**
 * Which pixels are ink. That is all that is not clear, but for letters on an opaque background, or with an outline or a
 * shadow. Those have a light and a dark part, and the ink is the one that lies less along their edges.
 */
function inkOf(letters: Picture[], warn: (message: string) => void): (data: Uint8Array, at: number) => boolean {
  const [inside, edge] = [new Uint32Array(256), new Uint32Array(256)];
  let hasClear = false;
  for (const { width, height, data } of letters) {
    const isClear = (x: number, y: number): boolean =>
      x < 0 || y < 0 || x >= width || y >= height || data[(y * width + x) * 4 + 3] < OPAQUE_FROM;
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, (at / width) | 0];
      const isEdge = isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1) || isClear(x, y + 1);
      if (isClear(x, y)) hasClear = true;
      else (isEdge ? edge : inside)[shadeAt(data, at * 4) | 0]++;
    }
  }
  const isOpaque = (data: Uint8Array, at: number): boolean => data[at + 3] >= OPAQUE_FROM;
  const shades = [...inside.keys()].filter((shade) => inside[shade] + edge[shade] > 0);
  const [darkest = 0, lightest = 0] = [shades[0], shades.at(-1)];
  if (lightest - darkest < CONTRAST) return isOpaque;
  const middle = (darkest + lightest) >> 1;
  const lightShare = (counts: Uint32Array): number =>
    counts.slice(middle + 1).reduce((a, b) => a + b) / counts.reduce((a, b) => a + b, 1e-9);
  const isOutlinedInLight = lightShare(edge) > 0.9 && lightShare(inside) < 0.7;
  if (hasClear) warn("a font has one colour, so only the shape of its letters is kept");
  // Light letters with a dark edge all round, or along two sides as a shadow, against ones shaded from top to bottom.
  const hasDarkEdge = lightShare(edge) < 0.1 || lightShare(inside) > lightShare(edge) + 0.15;
  if (hasClear && !isOutlinedInLight && !hasDarkEdge) return isOpaque;
  return (data, at) => isOpaque(data, at) && shadeAt(data, at) > middle !== isOutlinedInLight;
}

export function bakeBmFont(font: BmFont, path: string, wanted: number[], context: ImportContext): BitmapFont {
  const { common, pages, chars } = font;
  const countPixels = tally("pixels", "pixels in the font's pictures");
  const pictures = new Map<number, Picture>();
  const pageOf = (char: Fields): Picture => {
    const id = char.integer("page", 0);
    let picture = pictures.get(id);
    if (!picture) {
      const file = pages.get(id) ?? (pages.size ? refuse(char.place, `the font has no page ${id}`) : "");
      picture = readPage(path, file, context, pages.size <= 1);
      countPixels(path, picture.width * picture.height);
      pictures.set(id, picture);
    }
    return picture;
  };
  const byCode = new Map(chars.map((char) => [char.integer("id"), char]));
  const countPainted = tally("pixels", "pixels in the font's letters");
  const letters = wanted.flatMap((code) => {
    const char = byCode.get(code);
    if (!char) return [];
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => char.count(key));
    checkLimit(char.place, Math.max(width, height), "glyphSide", "pixels across one character");
    countPainted(path, width * height);
    const [page, box] = [pageOf(char), { x, y, width, height }];
    if (width * height > 0 && !contains(page, { ...box, width: width - 1, height: height - 1 })) {
      refuse(char.place, `character ${code} lies outside the ${page.width}x${page.height} picture`);
    }
    return { code, char, picture: crop(page, box) };
  });
  const isPacked = common.flag("packed");
  const isInk = inkOf(isPacked ? [] : letters.map(({ picture }) => picture), (text) =>
    context.warn(`${path}: ${text}`),
  );
  const glyphs = letters.map(({ code, char, picture: { width, height, data } }): [number, Glyph] => {
    const channel = isPacked ? CHANNELS[char.count("chnl", 15)] : undefined;
    const pixels = Uint8Array.from({ length: width * height }, (_, at) =>
      Number(channel === undefined ? isInk(data, at * 4) : data[at * 4 + channel] >= OPAQUE_FROM),
    );
    const [advance, left, top] = ["xadvance", "xoffset", "yoffset"].map((key) => Math.round(char.number(key)));
    return [code, { advance, left, top, width, height, pixels }];
  });
  const lineHeight = Math.round(common.number("lineHeight"));
  return { lineHeight, ascent: Math.round(common.number("base", lineHeight)), glyphs: new Map(glyphs) };
}
