// Packs a bitmap font as the record that the ROM and carts hold.
import type { Values } from "./encode.ts";
import type { Font } from "./topics/graphics.ts";

export interface GlyphBitmap {
  advance: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** 0 or 1, row by row. */
  pixels: ArrayLike<number>;
}

const BEYOND_LATIN_1 = "ŒœŠšŸŽž–—‘’“”•…€←↑→↓−▲▶▼◀★♡♥✓❤\ufffd";

/** For the builder's warnings. A test compares it with the font. */
export const isInBuiltInFont = (code: number): boolean =>
  (code >= 0x20 && code < 0x7f) ||
  (code >= 0xa0 && code <= 0xff) ||
  BEYOND_LATIN_1.includes(String.fromCodePoint(code));

export function packFont(lineHeight: number, bitmaps: ReadonlyMap<number, GlyphBitmap>): Values<typeof Font> {
  const bits: number[] = [];
  let bitCount = 0;
  let overhang = 0;
  const glyphs = [...bitmaps]
    .sort(([a], [b]) => a - b)
    .map(([code, { pixels, advance, left, top, width, height }]) => {
      const start = bitCount;
      for (let at = 0; at < pixels.length; at++, bitCount++) bits[bitCount >> 3] |= pixels[at] << (bitCount & 7);
      overhang = Math.max(overhang, -left, -top, left + width - advance, top + height - lineHeight);
      return { code, start, advance, left, top, width, height };
    });
  return { lineHeight, overhang, glyphs, bits };
}
