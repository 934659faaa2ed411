// Images, fonts and each scene's background.

import { MAX_FONTS, MAX_IMAGES } from "../../../../runtime/abi/topics/graphics.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { placeOf, placeOfKey, textAt } from "../../../yaml/yaml-file.ts";
import { toRgb565 } from "../../color.ts";
import type { Asset, Build, CartPart, FlatObject } from "../../part.ts";
import { gatherAnimations } from "./animations.ts";
import { findXmlFonts, fontBaker, isFontAsset } from "./font.ts";
import { buildImage, imagesOf, isImageAsset, spriteOf } from "./images.ts";
import { imageList } from "./pack.ts";
import { fontKeys, imageKeys } from "./schema.ts";

function refuseKeys({ name, options }: Asset, keys: object, kind: string, { diagnostics }: Build): void {
  for (const key of Object.keys(keys).filter((key) => key in options)) {
    diagnostics.error(placeOfKey(options, key), `"${key}" is only for ${kind}, which "${name}" is not.`);
  }
}

function checkNames({ spec }: FlatObject, build: Build): void {
  const { assets, diagnostics } = build;
  const check = (key: string, fault: string, known: () => string[]): string => {
    const name = spec[key] === undefined ? "" : textAt(spec, key);
    if (name && !known().includes(name) && !diagnostics.dropped.has(name)) {
      const isPath = /\.[a-z]+$/i.test(name);
      const hint = isPath ? ' List the file under "assets", and use its name here.' : didYouMean(name, known());
      diagnostics.error(placeOf(spec, key), `${fault} named "${name}".${hint}`);
    }
    return name;
  };
  check("font", "there is no font", () => assets.filter(isFontAsset).map(({ name }) => name));
  const image = check("image", "there is no image", () => assets.filter(isImageAsset).map(({ name }) => name));
  const asset = image ? assets.find(({ name }) => name === image) : undefined;
  const sprite = asset && spriteOf(build, image);
  if (sprite)
    check("animation", `the image "${image}" has no animation`, () => [...gatherAnimations(sprite, asset).keys()]);
}

/** Warns of values that are accepted, but are clamped or rounded when drawn. */
function warnOfNumbers({ spec }: FlatObject, { diagnostics }: Build): void {
  const { opacity } = spec;
  if (typeof opacity === "number" && (opacity < 0 || opacity > 1)) {
    diagnostics.warn(
      placeOf(spec, "opacity"),
      `"opacity" runs from 0 to 1, so ${opacity} is drawn as ${opacity < 0 ? 0 : 1}.`,
    );
  }
  for (const key of ["layer", "textScale"]) {
    const value = spec[key];
    if (typeof value !== "number" || Number.isInteger(value)) continue;
    diagnostics.warn(placeOf(spec, key), `"${key}" is a whole number, so ${value} counts as ${Math.round(value)}.`);
  }
}

export async function part(build: Build): Promise<CartPart> {
  const { diagnostics } = build;
  findXmlFonts(build);
  for (const asset of build.assets) {
    if (!isFontAsset(asset)) refuseKeys(asset, fontKeys, "a font", build);
    if (!isImageAsset(asset)) refuseKeys(asset, imageKeys, "a picture", build);
  }
  const bakeFonts = await fontBaker(build);

  return {
    object(object) {
      checkNames(object, build);
      warnOfNumbers(object, build);
    },
    scene: ({ spec }) => ({ background: toRgb565(spec.background ?? "black") }),
    cart() {
      const fonts = bakeFonts();
      if (fonts.length > MAX_FONTS) diagnostics.error(undefined, `a cart can have at most ${MAX_FONTS} fonts.`);
      const named = build.assets.filter(isImageAsset).flatMap((asset) => buildImage(asset, build) ?? []);
      const images = imageList([...imagesOf(build), ...named]);
      if (images.length > MAX_IMAGES) diagnostics.error(undefined, `a cart can have at most ${MAX_IMAGES} images.`);
      return { images, fonts, swapsPalettes: build.mentions("setPalette") };
    },
  };
}
