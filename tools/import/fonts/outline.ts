// Reads a TrueType, OpenType, WOFF or WOFF2 font, and rasterises its glyphs at one size.
import { create, type Font, type Glyph as OutlineGlyph, registerFormat } from "fontkit/core";
import { TrueTypeCollection } from "fontkit/formats/TrueTypeCollection";
import { TTFFont } from "fontkit/formats/TTFFont";
import { WOFF2Font } from "fontkit/formats/WOFF2Font";
import { WOFFFont } from "fontkit/formats/WOFFFont";
import { checkLimit } from "../limits.ts";
import type { BitmapFont, Glyph, ImportContext, Point } from "../model.ts";
import { decoding, refuse } from "../refuse.ts";
import { pixelGridSize } from "./pixel-grid.ts";
import { rasterize } from "./rasterize.ts";

registerFormat(TTFFont);
registerFormat(TrueTypeCollection);
registerFormat(WOFFFont);
registerFormat(WOFF2Font);

const DEFAULT_SIZE = 12;
const CURVE_STEPS = 8;
const NO_OUTLINES = "a font of bitmaps or colour pictures, with no outlines, is not supported. Convert it to BDF";

export function bakeOutlineFont(
  bytes: Uint8Array,
  path: string,
  wanted: number[],
  askedSize: number | undefined,
  context: ImportContext,
): BitmapFont {
  return decoding(path, "the font", () => {
    const file = create(Buffer.from(bytes));
    const font = "fonts" in file ? file.fonts[0] : file;
    const hasColors = dropColorTables(font);
    const outlineOf = (code: number): OutlineGlyph => font.glyphForCodePoint(code) ?? refuse(path, NO_OUTLINES);
    const present = wanted.filter((code) => font.hasGlyphForCodePoint(code));
    const gridSize = pixelGridSize(
      font.unitsPerEm,
      [..."aesSR2"].map((letter) => contoursOf(outlineOf(letter.charCodeAt(0)))),
    );
    const size = askedSize ?? gridSize ?? DEFAULT_SIZE;
    if (!(size >= 1)) refuse(path, '"size" should be 1 or more');
    checkLimit(path, size, "fontSize", "pixels of font size");
    const scale = size / font.unitsPerEm;
    // Lower-case letters blur unless their tops fall on a pixel's edge.
    const xHeight = gridSize || !font.hasGlyphForCodePoint(0x78) ? 0 : outlineOf(0x78).bbox.maxY * scale;
    const scaleY = xHeight >= 3 ? (scale * Math.round(xHeight + 0.1)) / xHeight : scale;
    const ascent = Math.round(font.ascent * scaleY);
    const lineHeight = Math.max(1, ascent + Math.round((font.lineGap - font.descent) * scaleY));
    if (!Number.isFinite(lineHeight)) refuse(path, "the font is damaged (it has no size)");
    checkLimit(path, lineHeight, "glyphSide", "pixels of line height");
    const glyphOf = (outline: OutlineGlyph): Glyph => {
      const contours = contoursOf(outline).map((points) =>
        points.map(({ x, y }) => ({ x: x * scale, y: ascent - y * scaleY })),
      );
      return { advance: Math.round(outline.advanceWidth * scale), ...rasterize(contours, size, path) };
    };
    const glyphs = new Map(present.map((code) => [code, glyphOf(outlineOf(code))]));
    if (present.length > 1 && [...glyphs.values()].every(({ width }) => width === 0)) {
      refuse(path, NO_OUTLINES);
    }
    if (hasColors) context.warn(`${path}: a font has one colour, so only the shape of its letters is kept`);
    return { lineHeight, ascent, glyphs };
  });
}

/**
 * fontkit gives a colour font's letters as layers, with no outline. Without those tables it gives the plain outlines
 * that such a font keeps for older programs. Returns whether there were any.
 */
function dropColorTables(font: Font): boolean {
  // A WOFF2 font finds its tables by their order, when the first is read.
  void font.unitsPerEm;
  const { tables } = (font as unknown as { directory: { tables: Record<string, unknown> } }).directory;
  const found = ["COLR", "sbix", "SVG "].filter((tag) => tag in tables);
  for (const tag of found) delete tables[tag];
  return found.length > 0;
}

/** With curves cut into straight lines. */
function contoursOf(outline: OutlineGlyph): Point[][] {
  const contours: Point[][] = [];
  for (const { command, args } of outline.path.commands) {
    const points = Array.from({ length: args.length / 2 }, (_, at) => ({ x: args[at * 2], y: args[at * 2 + 1] }));
    if (command === "moveTo") contours.push([]);
    const contour = contours[contours.length - 1];
    if (points.length < 2) {
      contour.push(...points);
      continue;
    }
    const curve = [contour[contour.length - 1], ...points];
    for (let step = 1; step <= CURVE_STEPS; step++) contour.push(alongCurve(curve, step / CURVE_STEPS));
  }
  return contours;
}

function alongCurve(points: Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = (to: Point, at: number): Point => ({
    x: points[at].x + (to.x - points[at].x) * t,
    y: points[at].y + (to.y - points[at].y) * t,
  });
  return alongCurve(points.slice(1).map(between), t);
}
