import { decodeText } from "../support/text.ts";
import { readBdf } from "./fonts/bdf.ts";
import { bakeOutlineFont } from "./fonts/outline.ts";
import type { BitmapFont, ImportContext } from "./model.ts";
import { quote, refuse } from "./refuse.ts";
import { formatOf, refuseFormat } from "./signature.ts";

export interface FontOptions {
  /** Pixels to the em, for an outline font. By default a pixel font's own size, and 12 for any other. */
  size?: number;
  /** The characters to keep besides the space. By default those of Latin-1. */
  characters?: string;
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const LATIN_1 = [...range(0x20, 0x7e), ...range(0xa0, 0xff)];

/** Reads a BDF font, or bakes a TrueType or OpenType font to one bit a pixel. */
export function importFont(path: string, { size, characters }: FontOptions, context: ImportContext): BitmapFont {
  const named = [...` ${characters?.normalize()}`].map((character) => character.codePointAt(0) as number);
  const wanted =
    characters === undefined ? LATIN_1 : [...new Set(named)].filter((code) => code >= 0x20).sort((a, b) => a - b);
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
  if (formatOf(bytes) === "TrueType") return bakeOutlineFont(bytes, path, wanted, size);
  const text = decodeText(bytes);
  if (!/^\s*STARTFONT/.test(text)) refuseFormat(path, bytes, "a BDF, TTF or OTF font");
  if (size !== undefined) context.warn(`${path}: a BDF font has one size, so "size" does nothing`);
  return readBdf(text, path, wanted);
}
