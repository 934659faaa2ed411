// Reads a font asset, and packs it as the cart's font record.
import type { Values } from "../../../../runtime/abi/encode.ts";
import { packFont } from "../../../../runtime/abi/font.ts";
import type { Font } from "../../../../runtime/abi/topics/graphics.ts";
import { UserError } from "../../../../runtime/user-error.ts";
import type { BitmapFont } from "../../../import/model.ts";
import { rootElementOf } from "../../../import/signature.ts";
import { textAt } from "../../../yaml/yaml-file.ts";
import { tidyPath } from "../../cart-files.ts";
import type { Asset, Build } from "../../part.ts";
import { lettersUsed, warnOfMissingLetters } from "./letters.ts";

const FONT_FILE = /\.(bdf|tt[fc]|otf|woff2?|pcf|fnt)$/i;
const xmlFonts = new WeakSet<Asset>();

export const isFontAsset = (asset: Asset): boolean => FONT_FILE.test(asset.options.file ?? "") || xmlFonts.has(asset);

/** An .xml file may be an atlas or a BMFont. Call this before asking what kind an asset is. */
export function findXmlFonts({ assets, files, diagnostics }: Build): void {
  for (const asset of assets) {
    const { file = "" } = asset.options;
    const text = /\.xml$/i.test(file) ? diagnostics.attempt(asset.place, () => files.readText(file)) : undefined;
    if (text && rootElementOf(text) === "font") xmlFonts.add(asset);
  }
}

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

/** Call the result once the cart's text is known. It leaves out a font that has a fault. */
export async function fontBaker(build: Build): Promise<() => Values<typeof Font>[]> {
  const assets = build.assets.filter(isFontAsset);
  // Its TrueType reader is slow to load, and few carts have a font.
  const importer = assets.length > 0 ? await import("../../../import/font.ts") : undefined;
  return () => {
    const used = importer && lettersUsed(build);
    const fonts = assets.flatMap((asset) => {
      const { name, options, place } = asset;
      const path = tidyPath(options.file ?? "");
      const characters = options.characters === undefined ? undefined : textAt(options, "characters");
      const baked = build.diagnostics.attempt(place, () => {
        const font = importer?.importFont(
          path,
          { size: options.size, characters, used },
          build.importContext,
        ) as BitmapFont;
        const packed = packFont(font.lineHeight, font.glyphs);
        checkMeasures(font, packed.overhang ?? 0, path);
        return { asset, has: (code: number) => font.glyphs.has(code), record: { ...packed, name: build.string(name) } };
      });
      return baked ?? [];
    });
    if (fonts.length === assets.length) warnOfMissingLetters(fonts, build);
    return fonts.map(({ record }) => record);
  };
}
