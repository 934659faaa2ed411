import { decodeText } from "../support/text.ts";
import { readBdf } from "./fonts/bdf.ts";
import { bakeBmFont } from "./fonts/bmfont.ts";
import { readBmFontFile } from "./fonts/bmfont-file.ts";
import { bakeOutlineFont } from "./fonts/outline.ts";
import { checkWoff, checkWoff2 } from "./fonts/web-fonts.ts";
import type { BitmapFont, ImportContext } from "./model.ts";
import { quote, refuse } from "./refuse.ts";
import { formatOf, refuseFormat } from "./signature.ts";

export interface FontOptions {
  /** Pixels to the em, for an outline font. By default a pixel font's own size, and 12 for any other. */
  size?: number;
  /** The characters to keep besides the space. By default those of Latin-1, and `used`. */
  characters?: string;
  /** The code points in the cart's own text. */
  used?: number[];
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const LATIN_1 = [...range(0x20, 0x7e), ...range(0xa0, 0xff)];

/** Reads a bitmap font, or bakes an outline font, to one bit a pixel. */
export function importFont(
  path: string,
  { size, characters, used = [] }: FontOptions,
  context: ImportContext,
): BitmapFont {
  const named = [...` ${characters?.normalize()}`].map((character) => character.codePointAt(0) as number);
  const asked = characters === undefined ? [...LATIN_1, ...used] : named;
  const wanted = [...new Set(asked)].filter((code) => code >= 0x20).sort((a, b) => a - b);
  const font = readFont(path, wanted, size, context);
  const missing = wanted.filter((code) => code > 0x20 && !font.glyphs.has(code));
  if (characters !== undefined && missing.length > 0) {
    context.warn(`${path}: the font has no ${quote(String.fromCodePoint(...missing.slice(0, 100)))}`);
  } else if (font.glyphs.size === 0) {
    refuse(path, 'the font has no Latin-1 characters. List the ones to use under "characters"');
  }
  return font;
}

function readFont(path: string, wanted: number[], size: number | undefined, context: ImportContext): BitmapFont {
  const bytes = context.read(path);
  const format = formatOf(bytes);
  if (format === "WOFF") checkWoff(bytes, path);
  if (format === "WOFF2") checkWoff2(bytes, path);
  if (format === "TrueType" || format?.startsWith("WOFF")) return bakeOutlineFont(bytes, path, wanted, size, context);
  const text = decodeText(bytes);
  const bmFont = readBmFontFile(bytes, path);
  if (!bmFont && !/^\s*STARTFONT/.test(text)) refuseFormat(path, bytes, "a BDF, BMFont, TTF, OTF, WOFF or WOFF2 font");
  if (size !== undefined)
    context.warn(`${path}: a ${bmFont ? "BMFont" : "BDF font"} has one size, so "size" does nothing`);
  return bmFont ? bakeBmFont(bmFont, path, wanted, context) : readBdf(text, path, wanted);
}
