// Makes the tile records of a packed map. One source tile gives a record for each combination in use of flips, cell
// size and collision role.

import type { Values } from "../../../../runtime/abi/encode.ts";
import { MAX_TILE_REACH, MAX_TILES, type Tile as TileRecord } from "../../../../runtime/abi/topics/map.ts";
import type { Size } from "../../../../runtime/pixels.ts";
import type { Box, Point, Properties, Tile } from "../../../import/model.ts";
import type { Flips } from "../../../import/picture.ts";
import { quote, refuse } from "../../../import/refuse.ts";
import { type Looks, pictureBox, pictureSize } from "./looks.ts";
import { cornersOf, flipCorners, outlineOf, reachOf, slopeCorners } from "./outline.ts";

export type Role = "solid" | "oneWay" | "trigger";

export interface PackedTile {
  record: Values<typeof TileRecord>;
  role: Role | null;
  shapeReach: number;
  /** Null if it is not drawn. */
  box: Box | null;
}

/** Editors also have properties of the types "string" and "int". */
const isOn = (value: unknown): boolean => value === true || value === 1 || value === "true";
const isOff = (value: unknown): boolean => value === false || value === 0 || value === "false";

/** Undefined if the properties do not say. */
export function roleIn({ trigger, oneWay, solid, collides }: Properties): Role | null | undefined {
  if (isOn(trigger)) return "trigger";
  if (isOn(oneWay)) return "oneWay";
  if (isOn(solid) || isOn(collides)) return "solid";
  return isOff(solid) || isOff(collides) ? null : undefined;
}

export class TileSet {
  readonly tiles: PackedTile[] = [];

  constructor(
    private readonly place: string,
    private readonly looks: Looks,
    private readonly handleOf: (text: string) => number,
  ) {}

  /** Returns the number that cells know it by. A cell that is not a box has an `outline`, for tiles with no shape. */
  add(tile: Tile, cell: Size & { outline?: Point[] }, flips: Flips, layerRole: Role | null | undefined): number {
    if (this.tiles.length === MAX_TILES) refuse(this.place, `the map has more than ${MAX_TILES} different tiles`);
    const polygons = this.polygonsOf(tile, cell, flips);
    const wholeCell = cell.outline ? outlineOf([cell.outline], cell) : {};
    const outline = polygons.length ? outlineOf(polygons, cell) : wholeCell;
    const role = outline && roleOf(tile, polygons.length > 0, layerRole);
    const shapeReach = outline && role ? reachOf(outline, cell) : 0;
    if (shapeReach > MAX_TILE_REACH) {
      refuse(this.place, `the collision shape of ${tile.label} reaches more than ${MAX_TILE_REACH} cells from its own`);
    }
    const { properties } = tile;
    const tag = String(properties.tag ?? tile.className);
    const name = String(properties.name ?? tile.className);
    const flags = { solid: role === "solid", oneWay: role === "oneWay", trigger: role === "trigger" };
    const look = this.looks.of(tile, cell, flips);
    const record = {
      ...flags,
      ...(role ? outline : {}),
      ...look,
      tag: this.handleOf(tag),
      name: this.handleOf(name),
      data: JSON.stringify({ ...properties, name, tag, ...flags }),
    };
    return this.tiles.push({ record, role, shapeReach, box: look.image ? pictureBox(tile, cell, flips) : null });
  }

  private polygonsOf(tile: Tile, cell: Size, flips: Flips): Point[][] {
    const { slope } = tile.properties;
    if (slope === undefined || slope === null || slope === "") {
      const size = pictureSize(tile, cell);
      const box = pictureBox(tile, cell, flips);
      return tile.shapes.map((shape) => flipCorners(cornersOf(shape), size, flips, box));
    }
    // An editor's property can only be text: "0, 1".
    const heights =
      typeof slope === "string"
        ? slope
            .replace(/[[\]]/g, "")
            .trim()
            .split(/[\s,]+/)
            .map(Number)
        : slope;
    const isHeight = (height: unknown): height is number => typeof height === "number" && height >= 0 && height <= 1;
    if (!Array.isArray(heights) || heights.length !== 2 || !heights.every(isHeight)) {
      refuse(this.place, `the slope of ${tile.label} must be two heights from 0 to 1, not ${quote(slope)}`);
    }
    const unit = { width: 1, height: 1 };
    const corners = flipCorners(slopeCorners(heights, unit), unit, flips, { x: 0, y: 0 });
    return [corners.map(({ x, y }) => ({ x: x * cell.width, y: y * cell.height }))];
  }
}

/** The tile's own properties decide first, then its layer's, and then whether it has a shape. */
function roleOf(tile: Tile, hasShape: boolean, layerRole: Role | null | undefined): Role | null {
  const own = roleIn(tile.properties);
  // Tiled and LDtk write out a property's default for every tile, so a tile's "false" does not undo its layer's "true".
  return own ?? layerRole ?? (hasShape && own === undefined ? "solid" : null);
}
