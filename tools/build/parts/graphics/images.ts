// The cart's images: its picture assets, and whatever other parts add.

import { toIndexed } from "../../../import/indexed.ts";
import type { Picture, Sprite } from "../../../import/model.ts";
import { importSprite, type SpriteOptions } from "../../../import/sprite.ts";
import { placeOfKey } from "../../../yaml/yaml-file.ts";
import { tidyPath } from "../../cart-files.ts";
import { laterOption } from "../../later-keys.ts";
import type { Asset, Build } from "../../part.ts";
import { isSoundAsset } from "../audio/part.ts";
import { packAnimations } from "./animations.ts";
import { isFontAsset } from "./font.ts";
import { type PackedImage, packImage } from "./pack.ts";
import { sizeKeys } from "./schema.ts";
import { readTextPicture } from "./text-picture.ts";

interface Gathered {
  sprites: Map<string, Sprite | undefined>;
  images: PackedImage[];
}

const byBuild = new WeakMap<Build, Gathered>();

function gathered(build: Build): Gathered {
  const found = byBuild.get(build) ?? { sprites: new Map(), images: [] };
  byBuild.set(build, found);
  return found;
}

/** Whatever is neither sound nor font is tried as a picture, whose importer can say what it really is. */
export const isImageAsset = (asset: Asset): boolean => !isSoundAsset(asset) && !isFontAsset(asset);

/** The images of other parts, which may add to them until their `scene` steps are done. */
export const imagesOf = (build: Build): PackedImage[] => gathered(build).images;

/** The frames of each picture asset that has been read so far. */
export const assetFramesOf = (build: Build): Picture[][] =>
  [...gathered(build).sprites.values()].map((sprite) => sprite?.frames.map(({ picture }) => picture) ?? []);

const sizeOptions = (asset: Asset, build: Build): SpriteOptions => ({
  downscale: laterOption(asset, "downscale", sizeKeys.downscale, "a number of 1 or more", build),
  width: laterOption(asset, "width", sizeKeys.width, "a whole number of 1 or more", build),
  height: laterOption(asset, "height", sizeKeys.height, "a whole number of 1 or more", build),
});

function readSprite(asset: Asset, build: Build): Sprite | undefined {
  const { name, options, place, sprite } = asset;
  if (options.pixels !== undefined) return readTextPicture(asset, build);
  if (options.colors && !build.diagnostics.dropped.has("pixels"))
    build.diagnostics.error(placeOfKey(options, "colors"), '"colors" is only for a picture that has "pixels".');
  const { file } = options;
  if (file === undefined && !options.colors) build.diagnostics.error(place, `the asset "${name}" needs a "file".`);
  if (sprite || file === undefined) return sprite;
  const sized = { ...options, ...sizeOptions(asset, build) };
  return build.diagnostics.attempt(place, () => importSprite(tidyPath(file), sized, build.importContext));
}

/** Undefined if there is no such image, or it has a fault, which is then reported. */
export function spriteOf(build: Build, name: string): Sprite | undefined {
  const { sprites } = gathered(build);
  if (!sprites.has(name)) {
    const asset = build.assets.find((asset) => asset.name === name && isImageAsset(asset));
    sprites.set(name, asset && readSprite(asset, build));
  }
  return sprites.get(name);
}

/** Undefined if it has a fault. */
export function buildImage(asset: Asset, build: Build): PackedImage | undefined {
  const sprite = spriteOf(build, asset.name);
  if (!sprite) return undefined;
  const pictures = sprite.frames.map(({ picture }) => picture);
  const indexed = toIndexed(pictures, tidyPath(asset.options.file ?? asset.name), build.importContext);
  return {
    ...packImage(sprite.width, sprite.height, indexed),
    name: build.string(asset.name),
    animations: packAnimations(sprite, asset, build),
  };
}
