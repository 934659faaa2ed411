// A sprite's frame as the editor holds it: a colour for each pixel, "#rrggbb" or "" for see-through.
import { fromBase64 } from "../../../../runtime/hosts/web/base64.ts";

export const SEE_THROUGH = "";

/** To start a sprite with. Each is a colour that a 16-bit screen has. */
export const STARTER_COLORS = (
  "#000000 #282c48 #606880 #a8b0c0 #f8fcf8 #782838 #e03c40 #f888a0 " +
  "#583820 #a86838 #f89428 #f8dc50 #206038 #58bc48 #2858b8 #60c0f8"
).split(" ");

/** Colours that look the same on a 16-bit screen have the same key. */
export const keyOf = (color: string): number => (color ? Number.parseInt(color.slice(1), 16) & 0xf8fcf8 : -1);

export function colorsOf(rgba: string): string[] {
  const words = new DataView(fromBase64(rgba).buffer);
  return Array.from({ length: words.byteLength / 4 }, (_, index) => {
    const word = words.getUint32(index * 4);
    return word & 0x80 ? `#${(word >>> 8).toString(16).padStart(6, "0")}` : SEE_THROUGH;
  });
}

export function toImage(colors: string[], width: number): ImageData {
  const image = new ImageData(width, colors.length / width);
  const words = new DataView(image.data.buffer);
  for (const [index, color] of colors.entries())
    if (color) words.setUint32(index * 4, Number.parseInt(`${color.slice(1)}ff`, 16));
  return image;
}

/** Each once, and without see-through. */
export const distinct = (colors: string[]): string[] => [
  ...new Map(colors.filter(Boolean).map((color) => [keyOf(color), color])).values(),
];
