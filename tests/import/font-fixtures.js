import { pack } from "./support.js";

export const BDF = `STARTFONT 2.1
COMMENT two letters and a space
FONTBOUNDINGBOX 10 6 0 -1
STARTPROPERTIES 2
FONT_ASCENT 5
FONT_DESCENT 2
ENDPROPERTIES
CHARS 3
STARTCHAR eacute
ENCODING 233
DWIDTH 11 0
BBX 10 2 -1 -1
BITMAP
8040
7F80
ENDCHAR
STARTCHAR A
ENCODING 65
DWIDTH 4 0
BBX 3 3 0 0
BITMAP
40
E0
A0
ENDCHAR
STARTCHAR space
ENCODING 32
DWIDTH 3 0
BBX 0 0 0 0
BITMAP
ENDCHAR
ENDFONT
`;

const words = (...values) => pack(["i16", ...values]).swap16();

/** A TrueType font of 800 units to the em, whose letters A to z are all the one outline given. */
export function trueTypeFile(points, moreTables = {}) {
  const steps = (axis) => points.map((point, at) => point[axis] - (points[at - 1]?.[axis] ?? 0));
  const glyph = pack(
    words(1, 0, 0, 800, 800, points.length - 1, 0),
    Buffer.alloc(points.length, 1),
    words(...steps(0), ...steps(1)),
  );
  const zeros = (count) => new Array(count).fill(0);
  const tables = {
    ...moreTables,
    cmap: words(0, 1, 3, 1, 0, 12, 6, 126, 0, 65, 58, ...new Array(58).fill(1)),
    glyf: glyph,
    head: words(1, ...zeros(8), 800, ...zeros(17)),
    hhea: words(1, 0, 600, -200, ...zeros(13), 2),
    hmtx: words(400, 0, 400, 0),
    loca: words(0, 0, glyph.length >> 1),
    maxp: words(1, 0, 2, ...zeros(13)),
  };
  const count = Object.keys(tables).length;
  let offset = 12 + 16 * count;
  const directory = Object.entries(tables).map(([tag, { length }]) => {
    offset += length;
    return pack(tag, words(0, 0, 0, offset - length, 0, length));
  });
  return pack(words(1, 0, count, 0, 0, 0), ...directory, ...Object.values(tables));
}

/** An L of squares 100 units wide. */
export const PIXEL_L = [
  [0, 0],
  [0, 300],
  [100, 300],
  [100, 100],
  [300, 100],
  [300, 0],
];
