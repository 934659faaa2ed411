// Gathers a map's pictures into images. Pictures of one size share an image while their colours fit in four bits,
// which halves their size in the cart and draws fastest; only those with more colours of their own take eight.
// An asset's frames stay together as they are, so that the cart stores their pixels once.
import { colorAt, OPAQUE_FROM, toIndexed } from "../../../import/indexed.ts";
import type { ImportContext, Picture } from "../../../import/model.ts";
import { type PackedImage, packImage } from "../graphics/pack.ts";

const FEW_COLORS = 16;
const MANY_COLORS = 256;
const MOST_FRAMES = 0xffff;
const CLEAR = -1;

interface Sheet {
  pictures: Picture[];
  colors: Set<number>;
  /** How many colours it may grow to. 0 for an asset's frames, which take no others. */
  room: number;
}

export interface SheetPlace {
  sheet: number;
  frames: number[];
  /** No pixel of any frame is see-through. */
  opaque: boolean;
}

export class Sheets {
  private readonly sheets: Sheet[] = [];

  /** `assets` holds the frames of each asset that the map may use. */
  constructor(private readonly assets: Picture[][]) {}

  /** The pictures are of one size, and all go into one image. */
  add(pictures: Picture[]): SheetPlace {
    const colors = colorsOf(pictures);
    const room = colors.size <= FEW_COLORS ? FEW_COLORS : MANY_COLORS;
    const [{ width, height }] = pictures;
    const fits = (sheet: Sheet): boolean =>
      sheet.room === room &&
      sheet.pictures[0].width === width &&
      sheet.pictures[0].height === height &&
      sheet.pictures.length + pictures.length <= MOST_FRAMES &&
      sheet.colors.size + [...colors].filter((color) => !sheet.colors.has(color)).length <= room;
    const asset = this.assets.find((frames) => pictures.every((picture) => frames.includes(picture)));
    let index = this.sheets.findIndex(asset ? (sheet) => sheet.pictures === asset : fits);
    if (index < 0) index = this.sheets.push({ pictures: asset ?? [], colors: new Set(), room: asset ? 0 : room }) - 1;
    const sheet = this.sheets[index];
    for (const color of colors) sheet.colors.add(color);
    const frames = pictures.map((picture) =>
      sheet.pictures.includes(picture) ? sheet.pictures.indexOf(picture) : sheet.pictures.push(picture) - 1,
    );
    return { sheet: index, frames, opaque: !colors.has(CLEAR) };
  }

  /** A warning that differs from an earlier one only in its figures is left out. */
  pack(label: string, context: ImportContext): PackedImage[] {
    const kinds = new Set<string>();
    const warn = (message: string): void => {
      const kind = message.replace(/\d+/g, "");
      if (!kinds.has(kind)) context.warn(message);
      kinds.add(kind);
    };
    return this.sheets.map(({ pictures, room }) => {
      // An asset gives its own warnings.
      const indexed = toIndexed(pictures, label, { ...context, warn: room ? warn : () => {} });
      return { ...packImage(pictures[0].width, pictures[0].height, indexed), background: true };
    });
  }
}

function colorsOf(pictures: Picture[]): Set<number> {
  const colors = new Set<number>();
  for (const { data } of pictures) {
    for (let at = 0; at < data.length; at += 4) colors.add(data[at + 3] < OPAQUE_FROM ? CLEAR : colorAt(data, at));
  }
  return colors;
}
