// The text atlas of libGDX and Spine, in its older form (xy, size, orig, offset) and its newer (bounds, offsets).
import { tally } from "../limits.ts";
import type { ImportContext, Picture, Sprite } from "../model.ts";
import type { Flips } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { readPage } from "./page.ts";
import { numbered, type Region, spriteOfRegions } from "./regions.ts";

/** A picture's name on a line of its own, and one of a page's settings on the next. */
export const isLibgdxAtlas = (text: string): boolean =>
  /^[^\n:]+\.\w+ *\n[ \t]*(size|format|filter|repeat|pma) *:/.test(text.slice(0, 1024).trimStart());

/** A line without a colon, and the `key: value` lines after it. */
interface Entry {
  name: string;
  place: string;
  values: Map<string, string>;
}

/** By the degrees that a region was turned anticlockwise. */
const TURNS = new Map<string, Flips>([
  ["false", {}],
  ["0", {}],
  ["true", { diagonal: true, flipX: true }],
  ["90", { diagonal: true, flipX: true }],
  ["180", { flipX: true, flipY: true }],
  ["270", { diagonal: true, flipY: true }],
]);

/** A blank line starts a page, whose first entry is its picture. */
function pagesOf(text: string, path: string): Entry[][] {
  const pages: Entry[][] = [[]];
  for (const [index, line] of text.split("\n").entries()) {
    const [name, value] = line.split(":").map((part) => part.trim());
    const page = pages[pages.length - 1];
    if (value !== undefined) page.at(-1)?.values.set(name, value);
    else if (name) page.push({ name, place: `${path}:${index + 1}`, values: new Map() });
    else if (page.length > 0) pages.push([]);
  }
  return pages.filter((page) => page.length > 0);
}

function numbersOf({ name, place, values }: Entry, keys: string[], count: number): number[] | undefined {
  if (!keys.every((key) => values.has(key))) return undefined;
  const numbers = keys.flatMap((key) => values.get(key)?.split(",") ?? []).map((part) => Number(part.trim() || "?"));
  if (numbers.length === count && numbers.every(Number.isInteger)) return numbers;
  return refuse(place, `the ${keys.join(" and ")} of ${quote(name)} should be ${count} whole number(s)`);
}

function regionOf(entry: Entry, page: () => Picture): Region {
  const { name, place, values } = entry;
  const bounds = numbersOf(entry, ["bounds"], 4) ?? numbersOf(entry, ["xy", "size"], 4);
  if (!bounds || bounds.some((value) => value < 0)) refuse(place, `${quote(name)} has no valid bounds`);
  const [x, y, across, down] = bounds;
  const trim = numbersOf(entry, ["offsets"], 4) ?? numbersOf(entry, ["offset", "orig"], 4);
  const [left, bottom, width, height] = trim?.[2] ? trim : [0, 0, across, down];
  const turn = TURNS.get(values.get("rotate") ?? "0") ?? refuse(place, `${quote(name)} is not turned by a right angle`);
  const [index] = numbersOf(entry, ["index"], 1) ?? [-1];
  return {
    ...(index >= 0 ? { animation: name, number: index } : numbered(name)),
    place: `${place}: frame ${quote(name)}`,
    page,
    box: turn.diagonal ? { x, y, width: down, height: across } : { x, y, width: across, height: down },
    turn,
    width,
    height,
    offset: { x: left, y: height - bottom - down },
  };
}

export function readLibgdxAtlas(text: string, path: string, context: ImportContext): Sprite {
  const pages = pagesOf(text, path);
  const countPixels = tally("paintedPixels", "pixels in the atlas's pictures");
  const regions = pages.flatMap(([heading, ...entries]) => {
    let picture: Picture | undefined;
    const read = (): Picture => {
      const page = readPage(path, heading.name, context, pages.length === 1);
      countPixels(path, page.width * page.height);
      const [width, height] = numbersOf(heading, ["size"], 2) ?? [];
      if (width && (width !== page.width || height !== page.height)) {
        const sizes = `${width}x${height}, but that is ${page.width}x${page.height}`;
        refuse(heading.place, `it describes a picture of ${sizes}. Export both again`);
      }
      return page;
    };
    return entries.map((entry) => regionOf(entry, () => (picture ??= read())));
  });
  return spriteOfRegions(regions, path);
}
