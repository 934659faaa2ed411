// Builds the built-in font from graphics-font.txt, composing each accented letter from a plain letter and an accent.
import { readFileSync } from "node:fs";
import type { Values } from "../../runtime/abi/encode.ts";
import { type GlyphBitmap, packFont } from "../../runtime/abi/font.ts";
import type { Font } from "../../runtime/abi/topics/graphics.ts";
import { packagePath } from "../../runtime/package-root.ts";

const LINE_HEIGHT = 10;
const SPACE = ["..."];
const ACCENTED = "ÀÁÂÃÄÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäèéêëìíîïñòóôõöùúûüýÿŠšŽž";
const ACCENTS: Record<string, string> = {
  "\u0300": "grave",
  "\u0301": "acute",
  "\u0302": "hat",
  "\u0303": "tilde",
  "\u0308": "dots",
  "\u030c": "caron",
};
const LOOKALIKES = { "\u00ad": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "−": "-", "❤": "♥" };

type Rows = string[];

/** A block is a line of names and the row it starts on, then rows of pixels with spaces between the glyphs. */
function readSheet(): Map<string, Rows> {
  const sheet = new Map<string, Rows>();
  const text = readFileSync(packagePath("toolchain/rom/graphics-font.txt"), "utf8");
  const [, ...blocks] = text.trim().split(/\r?\n\r?\n/);
  for (const block of blocks) {
    const [names, ...rows] = block.split(/\r?\n/).map((line) => line.trim().split(/ +/));
    const above: Rows = Array(Number(names.pop()?.slice(1))).fill("");
    for (const [column, name] of names.entries()) sheet.set(name, [...above, ...rows.map((row) => row[column])]);
  }
  return sheet;
}

const widthOf = (rows: Rows): number => Math.max(...rows.map((row) => row.length));

function overlaid(letter: Rows, accent: Rows): Rows {
  const width = Math.max(widthOf(letter), widthOf(accent));
  return letter.map((row, y) => {
    const chosen = accent[y] ?? row;
    return ".".repeat((width - chosen.length) >> 1) + chosen.padEnd((width + chosen.length + 1) >> 1, ".");
  });
}

/** A low capital with its second row doubled, so that it stands above the small letters. */
const heightened = (rows: Rows): Rows => [...rows.slice(1, 5), ...rows.slice(4)];

function bitmapOf(rows: Rows): GlyphBitmap {
  const width = widthOf(rows);
  const inked = rows.flatMap((row, y) => (row.includes("#") ? [y] : []));
  const top = inked[0] ?? 0;
  const kept = rows.slice(top, (inked.at(-1) ?? -1) + 1);
  const pixels = kept.flatMap((row) => [...row.padEnd(width)].map((mark) => Number(mark === "#")));
  return { advance: width + 1, left: 0, top, width, height: kept.length, pixels };
}

export function builtInFont(): Values<typeof Font> {
  const sheet = readSheet().set(" ", SPACE).set("\u00a0", SPACE);
  const part = (name: string): Rows => sheet.get(name) ?? [];
  for (const character of ACCENTED) {
    const [letter, accent] = character.normalize("NFD");
    const body = sheet.get(`${letter}-low`) ?? part(letter);
    const mark = part(ACCENTS[accent]);
    const hasSpareRow = letter < "a" && !mark[0].includes("#");
    sheet.set(character, hasSpareRow ? overlaid(heightened(body), mark.slice(1)) : overlaid(body, mark));
  }
  for (const [character, model] of Object.entries(LOOKALIKES)) sheet.set(character, part(model));
  const characters = [...sheet].filter(([name]) => name.length === 1);
  return packFont(LINE_HEIGHT, new Map(characters.map(([name, rows]) => [name.charCodeAt(0), bitmapOf(rows)])));
}
