// Helpers shared by the Tiled and LDtk importers.
import { checkLimit, checkPictureSize, tally } from "./limits.ts";
import type { ImportContext, Picture, Tile } from "./model.ts";
import { namedBy } from "./paths.ts";
import { importPicture } from "./picture-file.ts";
import { quote, refuse } from "./refuse.ts";

/** The tiles and pictures of one map, each made once, and the totals that its limits apply to. */
export class MapParts {
  readonly tiles: Tile[] = [];
  readonly countLayers = tally("layers", "layers");
  readonly countObjects = tally("objects", "objects");
  /** As the file stores them, which for an infinite map is fewer than its layers span. */
  readonly countStoredCells = tally("cells", "cells in all layers");
  /** Of the objects so far, which in a world come from several maps. */
  readonly objectNames = new Set<string>();
  private readonly countCells = tally("cells", "cells in all layers");
  private readonly countFilePixels = tally("pixels", "pixels in the map's picture files");
  private readonly countPixels = tally("pixels", "pixels in the map's tiles and pictures");
  private readonly tileIndices = new Map<string, number>();
  private readonly files = new Map<string, Picture>();
  private readonly warned = new Set<string>();

  constructor(readonly context: ImportContext) {}

  warn(message: string): void {
    if (!this.warned.has(message)) this.context.warn(message);
    this.warned.add(message);
  }

  /** The index in `tiles` of the one that `key` stands for. */
  tileIndex(key: string, make: () => Tile): number {
    if (!this.tileIndices.has(key)) this.tileIndices.set(key, this.tiles.push(make()) - 1);
    return this.tileIndices.get(key) as number;
  }

  pictureFile(path: string, owner: string): Picture {
    let picture = this.files.get(path);
    if (!picture) {
      picture = namedBy(owner, () => importPicture(path, this.context));
      this.countFilePixels(path, picture.width * picture.height);
      this.files.set(path, picture);
    }
    return picture;
  }

  /** Call before making a picture of this size. */
  reservePicture(place: string, width: number, height: number): void {
    checkPictureSize(place, width, height);
    this.countPixels(place, width * height);
  }

  newLayerCells(place: string, columns: number, rows: number): Uint32Array {
    checkMapSize(place, columns, rows);
    this.countCells(place, columns * rows);
    return new Uint32Array(columns * rows);
  }
}

export function checkMapSize(place: string, columns: number, rows: number): void {
  checkLimit(place, Math.max(columns, rows), "mapSide", "cells along one side");
  checkLimit(place, columns * rows, "cells", "cells");
}

export function plainTile(label: string, picture: Picture | null): Tile {
  return { label, picture, offset: { x: 0, y: 0 }, animation: [], className: "", properties: {}, shapes: [] };
}

/** Given names come first, so that an object named by its class never takes one of them. */
export function uniqueNames(objects: { name: string; className: string }[], taken = new Set<string>()): string[] {
  const given = new Set(objects.map(({ name }) => name));
  const counts = new Map<string, number>();
  return objects.map(({ name, className }) => {
    const stem = name || className || "object";
    let unique = stem;
    while (taken.has(unique) || (given.has(unique) && unique !== name)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      unique = `${stem}${counts.get(stem)}`;
    }
    taken.add(unique);
    return unique;
  });
}

/** Red, green, blue and alpha from "#rrggbb" or "#aarrggbb", with or without the "#". */
export function parseEditorColor(text: string, place: string): number[] {
  const match = /^#?([0-9a-f]{2})?([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})$/i.exec(text.trim());
  if (!match) refuse(place, `${quote(text)} is not a colour of the form #rrggbb`);
  return [match[2], match[3], match[4], match[1] ?? "ff"].map((digits) => Number.parseInt(digits, 16));
}

/** "#rrggbb", or null for a colour that was not set. */
export function editorColor(text: string, place: string): string | null {
  if (text === "") return null;
  return `#${Buffer.from(parseEditorColor(text, place).slice(0, 3)).toString("hex")}`;
}
