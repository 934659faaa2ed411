// Reads a font asset, and packs it as the cart's font record.
import type { Values } from "../../../../runtime/abi/encode.ts";
import { packFont } from "../../../../runtime/abi/font.ts";
import type { Font } from "../../../../runtime/abi/topics/graphics.ts";
import { UserError } from "../../../../runtime/user-error.ts";
import type { BitmapFont } from "../../../import/model.ts";
import { textAt } from "../../../yaml/yaml-file.ts";
import { tidyPath } from "../../cart-files.ts";
import type { Asset, Build } from "../../part.ts";

export const isFontAsset = ({ options }: Asset): boolean =>
  /\.(bdf|tt[fc]|otf|woff2?|pcf|fnt)$/i.test(options.file ?? "");

const isByte = (value: number): boolean => value >= 0 && value <= 255;

function checkMeasures({ lineHeight, glyphs }: BitmapFont, overhang: number, path: string): void {
  const fits = [...glyphs.values()].every(({ advance, width, height, left, top }) =>
    [advance, width, height, left + 128, top + 128].every(isByte),
  );
  if (!fits || !isByte(overhang) || !isByte(lineHeight) || !lineHeight || !glyphs.size) {
    throw new UserError(
      `${path}: a font's lines must be 1 to 255 pixels high, and its characters lie within that size`,
    );
  }
}

/** Undefined if it has a fault. */
export async function buildFont(
  { name, options, place }: Asset,
  build: Build,
): Promise<Values<typeof Font> | undefined> {
  // Its TrueType reader is slow to load, and few carts have a font.
  const { importFont } = await import("../../../import/font.ts");
  const path = tidyPath(options.file ?? "");
  const characters = options.characters === undefined ? undefined : textAt(options, "characters");
  return build.diagnostics.attempt(place, () => {
    const font = importFont(path, { size: options.size, characters }, build.importContext);
    const packed = packFont(font.lineHeight, font.glyphs);
    checkMeasures(font, packed.overhang ?? 0, path);
    return { ...packed, name: build.string(name) };
  });
}
