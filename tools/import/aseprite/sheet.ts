// A sprite sheet's JSON, as Aseprite and TexturePacker write it: frames in a list or under their names.
import { readPage } from "../atlas/page.ts";
import { Fields } from "../json.ts";
import { checkSpriteSize, tally } from "../limits.ts";
import { DEFAULT_FRAME_DURATION, type Frame, type ImportContext, type Picture, type Sprite } from "../model.ts";
import { blankPicture, contains, crop, flip, paste } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { animationsOf, type Tag } from "./tags.ts";

interface Entry {
  name: string;
  fields: Fields;
}

export function readSheet(sheet: Fields, path: string, context: ImportContext): Sprite {
  if (!sheet.has("frames")) refuse(path, 'this JSON is not a sprite sheet: it has no "frames"');
  const meta = sheet.record("meta", {});
  const entries = entriesOf(sheet, path);
  if (entries.length === 0) refuse(path, "the sheet has no frames");
  if (meta.records("layers", []).length > 1 && hasSplitLayers(entries, meta)) {
    refuse(path, 'a sheet with split layers is not supported. Export it without "Split Layers"');
  }
  const tags = meta.records("frameTags", []).map(readTag);
  const slots = restoreEmptyFrames(entries, tags);
  const sizes = entries.map(({ fields }) => fields.record("sourceSize", fields.record("frame").values));
  const width = sizes.reduce((most, size) => Math.max(most, size.size("w")), 0);
  const height = sizes.reduce((most, size) => Math.max(most, size.size("h")), 0);
  checkSpriteSize(path, width, height, slots.length);
  const atlas = readAtlas(meta, path, context);
  const countPainted = tally("paintedPixels", "pixels to draw");
  const frames = Array.from(slots, (entry): Frame => {
    const picture = blankPicture(width, height);
    if (!entry) return { picture, duration: DEFAULT_FRAME_DURATION };
    const trim = entry.fields.record("spriteSourceSize", {});
    const part = cutOut(atlas, entry.fields);
    countPainted(path, part.width * part.height);
    // "Inner Padding" makes a frame larger in the sheet than it was in the sprite.
    const padding = Math.max(0, part.width - trim.count("w", part.width)) >> 1;
    paste(picture, part, trim.integer("x", 0) - padding, trim.integer("y", 0) - padding);
    return { picture, duration: entry.fields.count("duration", DEFAULT_FRAME_DURATION * 1000) / 1000 };
  });
  if (slots.length > entries.length) {
    const missing = slots.length - entries.length;
    context.warn(`${path}: ${missing} empty frame(s) were left out of the sheet; each is shown blank for 0.1 s`);
  }
  return { width, height, frames, animations: animationsOf(tags, frames.length, path, context) };
}

function entriesOf(sheet: Fields, path: string): Entry[] {
  const named: [string, unknown][] = Array.isArray(sheet.get("frames"))
    ? sheet.records("frames").map((frame) => [frame.text("filename", ""), frame.values])
    : Object.entries(sheet.record("frames").values);
  return named.map(([name, value], index) => ({
    name,
    fields: new Fields(value, `${path}: frame ${name ? quote(name) : index}`),
  }));
}

function hasSplitLayers(entries: Entry[], meta: Fields): boolean {
  const layers = meta.records("layers").map((layer) => `(${layer.text("name", "")})`);
  return layers.filter((layer) => entries.some(({ name }) => name.includes(layer))).length > 1;
}

function readTag(tag: Fields): Tag {
  const name = tag.text("name");
  const fields = tag.at(`${tag.place}: tag ${quote(name)}`);
  const [from, to, repeat] = [fields.count("from"), fields.count("to"), fields.count("repeat", 0)];
  return { name, from, to, repeat, direction: fields.text("direction", "forward") };
}

/**
 * "Ignore Empty" drops frames without renumbering the tags. Where names are alike but for a rising number, as
 * Aseprite's are by default, that number is the frame's place. Also undoes a tool's sorting of "hero 10" before "hero 2".
 */
function restoreEmptyFrames(entries: Entry[], tags: Tag[]): (Entry | undefined)[] {
  const parts = entries.map(({ name }) => /^(.*\D)?(\d{1,4})(\.[a-z]+)?$/i.exec(name.slice(-200)));
  const numbers = parts.map((part) => Number(part?.[2]));
  if (parts.some((part) => !part || part[1] !== parts[0]?.[1]) || new Set(numbers).size < numbers.length)
    return entries;
  const inOrder = entries
    .map((entry, index) => ({ entry, number: numbers[index] }))
    .sort((a, b) => a.number - b.number);
  const [first, last] = [inOrder[0].number, inOrder[inOrder.length - 1].number];
  const taggedCount = tags.reduce((most, tag) => Math.max(most, tag.to + 1), 0);
  const hasGaps = last - first + 1 > entries.length;
  if (tags.length === 0 || (!hasGaps && taggedCount <= entries.length)) return inOrder.map(({ entry }) => entry);
  const slots = new Array<Entry | undefined>(last + 1);
  for (const { entry, number } of inOrder) slots[number] = entry;
  return slots;
}

function readAtlas(meta: Fields, path: string, context: ImportContext): Picture {
  const atlas = readPage(path, meta.text("image", ""), context);
  const size = meta.record("size", {});
  const [width, height] = [size.count("w", atlas.width), size.count("h", atlas.height)];
  if (width !== atlas.width || height !== atlas.height) {
    const sizes = `${width}x${height}, but its picture is ${atlas.width}x${atlas.height}`;
    refuse(path, `it describes a picture of ${sizes}. Export both again`);
  }
  return atlas;
}

/** A rotated frame lies in the atlas turned a quarter clockwise. */
function cutOut(atlas: Picture, entry: Fields): Picture {
  const frame = entry.record("frame");
  const rotated = entry.flag("rotated");
  const [width, height] = (rotated ? ["h", "w"] : ["w", "h"]).map((key) => frame.count(key));
  const box = { x: frame.count("x"), y: frame.count("y"), width, height };
  if (!contains(atlas, box)) refuse(entry.place, `it lies outside the ${atlas.width}x${atlas.height} picture`);
  return flip(crop(atlas, box), { diagonal: rotated, flipY: rotated });
}
