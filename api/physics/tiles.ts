// The scene's tile map.
import { Call, SharedWord } from "../../runtime/abi/generated/api.ts";
import { parseData } from "../core/cart-data.ts";
import { kernel, shared } from "../core/kernel.ts";

/** A copy of what is in one cell of the map. Any field that is not listed is the tile's own. */
export interface Tile {
  /** Its character in the legend, or its class in the editor. */
  name: string;
  tag: string;
  solid: boolean;
  oneWay: boolean;
  trigger: boolean;
  col: number;
  row: number;
  /** The cell's top left, in pixels. */
  x: number;
  y: number;
  /** The number of the map's layer that it is in. */
  layer: number;
  /** Its number among the map's tiles. */
  index: number;
  // biome-ignore lint/suspicious/noExplicitAny: a tile's own fields are whatever the map gives it
  [field: string]: any;
}

/** Opens the kernel's reference to a cell. Null for 0, and for a cell that is now empty. */
export function tileOf(reference: number): Tile | null {
  const json = kernel<string>(Call.describeTile, reference);
  return json
    ? ({
        layer: shared[SharedWord.results + 2],
        x: shared[SharedWord.results + 3],
        y: shared[SharedWord.results + 4],
        ...parseData<object>(json),
        col: shared[SharedWord.results],
        row: shared[SharedWord.results + 1],
        index: shared[SharedWord.results + 5],
      } as Tile)
    : null;
}

/** The tile at a point of the world, or null. `layer` is the name or number of one of the map's layers. */
export const tileAt = (x: number, y: number, layer?: string | number): Tile | null =>
  tileOf(kernel(Call.tileAt, x, y, layer));

/** The tile in a cell, or null. Columns and rows count from 0. */
export const getTile = (col: number, row: number, layer?: string | number): Tile | null =>
  tileOf(kernel(Call.getTile, col, row, layer));

/** Puts a tile in a cell: a character of the legend, a tag, or a tile from another call. Null empties it. */
export const setTile = (col: number, row: number, tile: string | Tile | null, layer?: string | number): void =>
  kernel(Call.setTile, col, row, (tile as Tile)?.index ?? tile, layer);
