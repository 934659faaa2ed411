// Turns the entries of an inline map's legend into tiles, as an importer would give them.

import { FRAME_RATE, UNIT } from "../../../../runtime/abi/units.ts";
import type { Size } from "../../../../runtime/pixels.ts";
import { plainTile } from "../../../import/map-parts.ts";
import type { Frame, Picture, Properties, Sprite, Tile } from "../../../import/model.ts";
import { blankPicture } from "../../../import/picture.ts";
import { closest, didYouMean } from "../../../support/suggest.ts";
import { entriesOf, placeOf, placeOfKey, textAt } from "../../../yaml/yaml-file.ts";
import { channelsOf } from "../../color.ts";
import type { Asset, Build } from "../../part.ts";
import { gatherAnimations, packAnimations } from "../graphics/animations.ts";
import { spriteOf } from "../graphics/images.ts";
import { type LegendEntry, tileSchema } from "./schema.ts";

const TILE_KEYS = Object.keys(tileSchema.shape);
const SET_BY_THE_ENGINE = ["name", "col", "row", "index"];

/** The picture that `owner.image` names. */
export function spriteAt(owner: { image?: unknown }, build: Build): Sprite | undefined {
  const name = textAt(owner, "image");
  const sprite = spriteOf(build, name);
  const names = build.assets.map((asset) => asset.name);
  // An asset that could not be read has been reported.
  if (!sprite && !(build.diagnostics.failed && (names.includes(name) || build.diagnostics.dropped.has(name)))) {
    build.diagnostics.error(placeOf(owner, "image"), `there is no image named "${name}".${didYouMean(name, names)}`);
  }
  return sprite;
}

/** A pixel is filled if its middle is on or under the slope. */
function paintedPicture({ color = "white", slope = [1, 1] }: LegendEntry, { width, height }: Size): Picture {
  const picture = blankPicture(width, height);
  const pixel = channelsOf(color);
  for (let x = 0; x < width; x++) {
    const floor = height * (1 - slope[0] - ((slope[1] - slope[0]) * (x + 0.5)) / width);
    for (let y = Math.max(0, Math.ceil(floor - 0.5 - 1e-9)); y < height; y++)
      picture.data.set(pixel, (y * width + x) * 4);
  }
  return picture;
}

function framesOf(entry: LegendEntry, sprite: Sprite, build: Build): Frame[] {
  const { diagnostics } = build;
  const image = textAt(entry, "image");
  if (entry.animation === undefined) {
    const frame = sprite.frames[entry.frame ?? 0];
    if (!frame)
      diagnostics.error(placeOf(entry, "frame"), `the frames of "${image}" are 0 to ${sprite.frames.length - 1}.`);
    return frame ? [frame] : [];
  }
  const name = textAt(entry, "animation");
  const asset = build.assets.find((each) => each.name === image) as Asset;
  const names = [...gatherAnimations(sprite, asset).keys()];
  if (!names.includes(name)) {
    diagnostics.error(
      placeOf(entry, "animation"),
      `the image "${image}" has no animation named "${name}".${didYouMean(name, names)}`,
    );
  }
  const steps = packAnimations(sprite, asset, build)[names.indexOf(name)]?.steps ?? [];
  return steps.map(({ frame = 0, duration = 0 }) => ({
    picture: sprite.frames[frame].picture,
    duration: duration / (FRAME_RATE * UNIT),
  }));
}

function checkKeys(entry: LegendEntry, { diagnostics }: Build): void {
  for (const [key, value] of entriesOf(entry)) {
    const place = placeOfKey(entry, key);
    const meant = TILE_KEYS.includes(key) ? undefined : closest(key, TILE_KEYS, key.length > 4 ? 1 : 0);
    if (value === null && /:\S/.test(key)) diagnostics.error(place, `"${key}" needs a space after the colon.`);
    else if (SET_BY_THE_ENGINE.includes(key))
      diagnostics.warn(place, `the engine sets a tile's "${key}": give this field another name.`);
    else if (meant) diagnostics.warn(place, `"${key}" is not a property of a tile. Did you mean "${meant}"?`);
    else if ((key === "frame" || key === "animation") && entry.image === undefined)
      diagnostics.error(place, `"${key}" needs an "image".`);
  }
}

export function legendTile(character: string, entry: LegendEntry, cell: Size, build: Build): Tile {
  checkKeys(entry, build);
  const tag = entry.tag === undefined ? "" : textAt(entry, "tag");
  const tile = {
    ...plainTile(`the tile "${character}"`, null),
    properties: { ...entry, name: character, tag } as Properties,
  };
  if (entry.visible === false) return tile;
  if (entry.image === undefined) return { ...tile, picture: paintedPicture(entry, cell) };
  const sprite = spriteAt(entry, build);
  const frames = sprite ? framesOf(entry, sprite, build) : [];
  return { ...tile, picture: frames[0]?.picture ?? null, animation: frames.length > 1 ? frames : [] };
}
