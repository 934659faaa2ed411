// Reads a picture that is typed into cart.yaml: `pixels` has a character for each pixel, and `colors` says what each is.
import { checkPictureSize } from "../../../import/limits.ts";
import type { Picture, Sprite } from "../../../import/model.ts";
import { blankPicture } from "../../../import/picture.ts";
import { quote } from "../../../import/refuse.ts";
import { cutIntoFrames } from "../../../import/sprite.ts";
import type { Place } from "../../../support/diagnostics.ts";
import { charactersOf } from "../../../support/text.ts";
import { entriesOf, placeOf, placeOfKey } from "../../../yaml/yaml-file.ts";
import { channelsOf } from "../../color.ts";
import type { Asset, Build } from "../../part.ts";
import { type TextRow, textRowsOf } from "../text-rows.ts";

const SEE_THROUGH = [".", " "];

function paletteOf({ options: { colors } }: Asset, { diagnostics }: Build): Map<string, number[]> {
  const palette = new Map(SEE_THROUGH.map((character) => [character, [0, 0, 0, 0]]));
  for (const [key, color] of entriesOf(colors)) {
    const place = placeOfKey(colors ?? {}, key);
    const [character, ...more] = charactersOf(key);
    if (character === undefined || more.length)
      diagnostics.error(place, `a key of "colors" must be one character, such as y or "#", not ${quote(key)}.`);
    else if (SEE_THROUGH.includes(key))
      diagnostics.error(place, `${quote(key)} is always see-through. Use another character for this colour.`);
    else palette.set(character, channelsOf(color));
  }
  return palette;
}

/** Spaces at the end of a row cannot be seen in an editor, so they do not widen the picture. */
const widthOf = ({ characters }: TextRow): number => characters.findLastIndex((character) => character !== " ") + 1;

function pictureOf(asset: Asset, build: Build): Picture {
  const { diagnostics } = build;
  const rows = textRowsOf(asset.options, "pixels", diagnostics);
  while (rows.length && !widthOf(rows[rows.length - 1])) rows.pop();
  const drawn = rows.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  // For the same reason, the last frame may end early.
  const { frameWidth = 1, margin, spacing } = asset.options;
  const width = margin || spacing || frameWidth > 2 * drawn ? drawn : Math.ceil(drawn / frameWidth) * frameWidth;
  checkPictureSize(`"${asset.name}"`, width, rows.length);
  const palette = paletteOf(asset, build);
  const reportUnknown = (character: string, column: number, place?: Place): void => {
    palette.set(character, [0, 0, 0, 0]);
    if (diagnostics.dropped.has(character) || diagnostics.dropped.has("colors")) return;
    const advice = character === "#" ? ' There it needs quotes, as # starts a comment: "#".' : "";
    diagnostics.error(place, `${quote(character)}, in column ${column} of the picture, is not in "colors".${advice}`);
  };
  const picture = blankPicture(width, rows.length);
  for (const [y, { characters, place }] of rows.entries()) {
    for (const [x, character] of characters.slice(0, width).entries()) {
      if (!palette.has(character)) reportUnknown(character, x + 1, place);
      picture.data.set(palette.get(character) as number[], (y * width + x) * 4);
    }
  }
  return picture;
}

/** Undefined if it has a fault, which is then reported. */
export function readTextPicture(asset: Asset, build: Build): Sprite | undefined {
  const { name, options } = asset;
  if (options.layers) build.diagnostics.error(placeOfKey(options, "layers"), 'only an Aseprite file has "layers".');
  if (options.file !== undefined)
    build.diagnostics.error(asset.place, `"${name}" can have only one of "file" and "pixels".`);
  return build.diagnostics.attempt(placeOf(options, "pixels"), () =>
    cutIntoFrames(pictureOf(asset, build), options, `"${name}"`, build.importContext),
  );
}
