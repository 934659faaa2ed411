// Packs a map's tile and image layers as the cart's map record. Its objects are left to editor-objects.ts and
// inline.ts.

import type { Values } from "../../../../runtime/abi/encode.ts";
import { LAYER_COUNT } from "../../../../runtime/abi/topics/graphics.ts";
import {
  CELL_BITS,
  LATTICES,
  MAX_MAP_LAYERS,
  MAX_PARALLAX,
  MAX_TILE_SIZE,
  type MapLayer,
  PARALLAX_UNIT,
  type TileMap as TileMapRecord,
} from "../../../../runtime/abi/topics/map.ts";
import { MAX_PIXELS, UNIT } from "../../../../runtime/abi/units.ts";
import type { Size } from "../../../../runtime/pixels.ts";
import { cellOutline, extentOf, mapExtent, stepsOf } from "../../../import/lattice.ts";
import { plainTile } from "../../../import/map-parts.ts";
import {
  type Box,
  CELL_DIAGONAL,
  CELL_FLIP_X,
  CELL_FLIP_Y,
  CELL_TILE_MASK,
  type ImageLayer,
  type ImportContext,
  type Lattice,
  type Picture,
  type TileLayer,
  type TileMap,
} from "../../../import/model.ts";
import { quote, refuse } from "../../../import/refuse.ts";
import type { PackedImage } from "../graphics/pack.ts";
import { Looks } from "./looks.ts";
import { Sheets } from "./sheets.ts";
import { type PackedTile, roleIn, TileSet } from "./tiles.ts";

export type PackedMap = Values<typeof TileMapRecord>;
type PackedLayer = Values<typeof MapLayer>;

export interface MapSetting {
  /** What messages call the map: its file, or its place in cart.yaml. */
  place: string;
  screen: Size;
  /** Scripts use `setTile`, so any tile may turn up in any layer. */
  editable: boolean;
  /** The cart's images so far. The map's own are added. */
  images: PackedImage[];
  /** The frames of each picture asset. */
  assetFrames: Picture[][];
  handleOf(text: string): number;
  context: ImportContext;
}

const MOST_PICTURE_REACH = 255;
const LARGEST_NARROW_CELL = 255;

class Packer {
  readonly looks: Looks;
  readonly tileSet: TileSet;
  /** For each grid and role, the number of each cell value. */
  private readonly numbers = new Map<string, Map<number, number>>();

  constructor(
    private readonly map: TileMap,
    private readonly setting: MapSetting,
  ) {
    this.looks = new Looks(setting.place, setting.images.length, new Sheets(setting.assetFrames));
    this.tileSet = new TileSet(setting.place, this.looks, setting.handleOf);
  }

  /** Turns the model's cell values into tile numbers, making each tile when it is first asked for. */
  numberer({ tileWidth: width, tileHeight: height, properties, lattice }: TileLayer): (value: number) => number {
    const role = roleIn(properties) ?? undefined;
    const key = `${width} ${height} ${role} ${lattice?.kind} ${lattice?.side}`;
    const cell = { width, height, outline: lattice && cellOutline(lattice, width, height) };
    const numbers = this.numbers.get(key) ?? new Map<number, number>();
    this.numbers.set(key, numbers);
    return (value) => {
      const known = value & CELL_TILE_MASK ? numbers.get(value) : 0;
      if (known !== undefined) return known;
      const flips = {
        flipX: (value & CELL_FLIP_X) !== 0,
        flipY: (value & CELL_FLIP_Y) !== 0,
        diagonal: (value & CELL_DIAGONAL) !== 0,
      };
      const number = this.tileSet.add(this.map.tiles[(value & CELL_TILE_MASK) - 1], cell, flips, role);
      numbers.set(value, number);
      return number;
    };
  }

  tileLayer(layer: TileLayer): PackedLayer {
    const { columns, rows, tileWidth, tileHeight, lattice } = layer;
    if (columns * rows > 2 ** CELL_BITS) this.refuse(layer, `it has more than ${2 ** CELL_BITS} cells`);
    if (Math.max(tileWidth, tileHeight) > MAX_TILE_SIZE) this.refuse(layer, `its cells are over ${MAX_TILE_SIZE} px`);
    const numbers = Uint16Array.from(layer.cells, this.numberer(layer));
    const used = [...new Set(numbers)].filter(Boolean).map((number) => this.tileSet.tiles[number - 1]);
    const hidesItsCell = ({ record: { coverWidth = 0, coverHeight = 0 } }: PackedTile): boolean =>
      coverWidth >= tileWidth && coverHeight >= tileHeight;
    const possible = this.setting.editable ? this.tileSet.tiles : used;
    const box = { ...this.map.origin, ...extentOf(layer) };
    const reach = this.pictureReach(layer, possible);
    return {
      ...this.common(layer, box),
      ...packCells(numbers),
      ...reach,
      ...(Object.values(reach).some(Boolean) && this.map.drawOrder),
      columns,
      rows,
      tileWidth,
      tileHeight,
      ...(lattice && packLattice(lattice, tileWidth, tileHeight)),
      covered: !lattice && !numbers.includes(0) && used.every(hidesItsCell),
      collides: mayCollide(layer) && possible.some(({ role }) => role),
      shapeReach: possible.reduce((most, { shapeReach }) => Math.max(most, shapeReach), 0),
    };
  }

  imageLayer(layer: ImageLayer): PackedLayer {
    const { picture, repeatX, repeatY } = layer;
    const number = this.tileSet.add(plainTile(`the layer ${quote(layer.name)}`, picture), picture, {}, null);
    return {
      ...this.common(layer, { x: 0, y: 0, width: picture.width, height: picture.height }),
      ...packCells(Uint16Array.of(number)),
      columns: 1,
      rows: 1,
      tileWidth: picture.width,
      tileHeight: picture.height,
      repeatX,
      repeatY,
    };
  }

  private refuse(layer: TileLayer | ImageLayer, reason: string): never {
    return refuse(`${this.setting.place}: layer ${quote(layer.name)}`, reason);
  }

  private common(layer: TileLayer | ImageLayer, box: Box): PackedLayer {
    const { parallax, offset, properties } = layer;
    const { parallaxOrigin } = this.map;
    const { screen, handleOf } = this.setting;
    const [x, y] = [Math.round(box.x + offset.x), Math.round(box.y + offset.y)];
    if (!isInWorld({ ...box, x, y }) || !isInWorld({ ...parallaxOrigin, width: 0, height: 0 })) {
      this.refuse(layer, `it lies beyond ${MAX_PIXELS} pixels, where the world ends`);
    }
    if (Math.max(Math.abs(parallax.x), Math.abs(parallax.y)) > MAX_PARALLAX) {
      this.refuse(layer, `its parallax must be from ${-MAX_PARALLAX} to ${MAX_PARALLAX}`);
    }
    const drawLayer = Number(properties.layer ?? 0);
    if (!Number.isInteger(drawLayer) || drawLayer < 0 || drawLayer >= LAYER_COUNT) {
      this.refuse(layer, `"layer" must be a whole number from 0 to ${LAYER_COUNT - 1}, not ${quote(properties.layer)}`);
    }
    return {
      x,
      y,
      drawLayer,
      name: handleOf(layer.name),
      opacity: layer.visible ? Math.round(Math.min(1, Math.max(0, layer.opacity)) * UNIT) : 0,
      parallaxX: Math.round(parallax.x * PARALLAX_UNIT),
      parallaxY: Math.round(parallax.y * PARALLAX_UNIT),
      shiftX: Math.round((screen.width / 2 - parallaxOrigin.x) * (1 - parallax.x)),
      shiftY: Math.round((screen.height / 2 - parallaxOrigin.y) * (1 - parallax.y)),
    };
  }

  private pictureReach(layer: TileLayer, tiles: PackedTile[]): PackedLayer {
    const { tileWidth, tileHeight } = layer;
    const reach = (cells: (box: Box) => number): number => {
      const most = tiles.reduce((far, { box }) => Math.max(far, box ? Math.ceil(cells(box)) : 0), 0);
      if (most > MOST_PICTURE_REACH) this.refuse(layer, `a tile's picture spans over ${MOST_PICTURE_REACH} cells`);
      return most;
    };
    return {
      reachLeft: reach(({ x }) => -x / tileWidth),
      reachRight: reach(({ x, width }) => (x + width) / tileWidth - 1),
      reachUp: reach(({ y }) => -y / tileHeight),
      reachDown: reach(({ y, height }) => (y + height) / tileHeight - 1),
    };
  }
}

const isInWorld = ({ x, y, width, height }: Box): boolean =>
  Math.min(x, y) >= -MAX_PIXELS && Math.max(x + width, y + height) <= MAX_PIXELS;

/** A layer that scrolls at another speed is not where it seems to be. */
const mayCollide = ({ parallax, properties }: TileLayer): boolean =>
  parallax.x === 1 && parallax.y === 1 && roleIn(properties) !== null;

function packLattice(lattice: Lattice, width: number, height: number): PackedLayer {
  const { x, y } = stepsOf(lattice, width, height);
  return { lattice: LATTICES.indexOf(lattice.kind), staggersEven: lattice.staggersEven, stepX: x * 2, stepY: y * 2 };
}

function packCells(numbers: Uint16Array): PackedLayer {
  const wide = numbers.some((number) => number > LARGEST_NARROW_CELL);
  return { wide, cells: wide ? new Uint8Array(numbers.buffer) : Uint8Array.from(numbers) };
}

/** The layer with the most tiles that collide, or else the first layer that could hold such tiles. */
function mainLayerOf(layers: TileLayer[], { tiles }: TileMap): TileLayer | undefined {
  const collides = tiles.map((tile) => Boolean(roleIn(tile.properties) || tile.shapes.length || tile.properties.slope));
  const score = (layer: TileLayer): number => {
    const all = Boolean(roleIn(layer.properties));
    const counts = (value: number): boolean => value !== 0 && (all || collides[(value & CELL_TILE_MASK) - 1]);
    return mayCollide(layer) ? layer.cells.reduce((sum, value) => sum + Number(counts(value)), 0) : -1;
  };
  const scores = layers.map(score);
  return layers[scores.indexOf(Math.max(...scores))];
}

export function packMap(map: TileMap, setting: MapSetting): PackedMap {
  const layers = map.layers.filter(
    (layer): layer is TileLayer | ImageLayer =>
      layer.kind === "image" || (layer.kind === "tiles" && layer.cells.length > 0),
  );
  if (layers.length > MAX_MAP_LAYERS) refuse(setting.place, `the map has more than ${MAX_MAP_LAYERS} layers`);
  const box = { ...map.origin, ...mapExtent(map) };
  if (!isInWorld(box)) refuse(setting.place, `the map reaches beyond ${MAX_PIXELS} pixels, where the world ends`);
  const packer = new Packer(map, setting);
  const grids = layers.filter((layer) => layer.kind === "tiles");
  const main = mainLayerOf(grids, map);
  if (setting.editable && main) {
    // Every tile is made before any layer is measured, and the unflipped first, as `setTile` takes the first of a name.
    const numberOf = packer.numberer(main);
    for (let value = 1; value <= map.tiles.length; value++) numberOf(value);
    for (const layer of grids) layer.cells.forEach(packer.numberer(layer));
  }
  const packed = layers.map((layer) => (layer.kind === "tiles" ? packer.tileLayer(layer) : packer.imageLayer(layer)));
  setting.images.push(...packer.looks.sheets.pack(setting.place, setting.context));
  return {
    ...box,
    mainLayer: main ? layers.indexOf(main) : 0,
    tiles: packer.tileSet.tiles.map(({ record }) => record),
    layers: packed,
  };
}
