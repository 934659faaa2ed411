// Reads a Tiled map, in XML or JSON, as a `TileMap`.
import type { Fields } from "../json.ts";
import { checkLimit } from "../limits.ts";
import { checkMapSize, editorColor, type MapParts, parseEditorColor } from "../map-parts.ts";
import type { Box, ImageLayer, Layer, LayerCommon, TileLayer, TileMap } from "../model.ts";
import { CELL_DIAGONAL, CELL_FLIP_X, CELL_FLIP_Y, CELL_TILE_MASK } from "../model.ts";
import { multiply } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { type Chunk, forEachTile, occupiedBox, readChunks } from "./cells.ts";
import { TiledFiles } from "./files.ts";
import { HEX_TURN_BITS, turnedTile } from "./hex-turns.ts";
import { TiledObjects } from "./objects.ts";
import { Orientation } from "./orientation.ts";
import { readProperties } from "./properties.ts";
import { Tilesets } from "./tileset.ts";

const FLIP_BITS = CELL_FLIP_X | CELL_FLIP_Y | CELL_DIAGONAL;

/** A layer that is not a group, after the groups round it, outermost first. */
type Lineage = Fields[];

const leafOf = (lineage: Lineage): Fields => lineage[lineage.length - 1];

export function readTiledMap(map: Fields, path: string, parts: MapParts): TileMap {
  return new TiledMap(map, path, parts).read();
}

class TiledMap {
  private readonly files: TiledFiles;
  private readonly tilesets: Tilesets;
  private readonly lineages: Lineage[];
  private readonly objects: TiledObjects;
  private readonly chunks: Map<Fields, Chunk[]>;
  private readonly orientation: Orientation;
  /** In cells. */
  private readonly bounds: Box;

  constructor(
    private readonly map: Fields,
    private readonly path: string,
    private readonly parts: MapParts,
  ) {
    this.files = new TiledFiles(parts);
    this.tilesets = new Tilesets(this.files);
    this.orientation = new Orientation(map);
    this.lineages = this.flatten(map, []);
    const ofType = (type: string): Fields[] => this.lineages.map(leafOf).filter((layer) => layer.text("type") === type);
    this.objects = new TiledObjects(
      ofType("objectgroup"),
      { fields: map, path },
      this.files,
      this.tilesets,
      this.orientation.project,
    );
    const infinite = map.flag("infinite");
    this.chunks = new Map(ofType("tilelayer").map((layer) => [layer, readChunks(layer, infinite, parts)]));
    const drawn = infinite ? occupiedBox([...this.chunks.values()].flat()) : null;
    this.bounds = drawn ?? { x: 0, y: 0, width: map.size("width"), height: map.size("height") };
    checkMapSize(path, this.bounds.width, this.bounds.height);
  }

  read(): TileMap {
    const { map, bounds } = this;
    const { cell } = this.orientation;
    const placed = this.orientation.place(bounds);
    const order = map.text("renderorder", "right-down");
    return {
      tileWidth: cell.width,
      tileHeight: cell.height,
      columns: bounds.width,
      rows: bounds.height,
      ...placed,
      parallaxOrigin: { x: map.number("parallaxoriginx", 0), y: map.number("parallaxoriginy", 0) },
      ...(!placed.lattice && { drawOrder: { leftward: order.startsWith("left"), upward: order.endsWith("up") } }),
      background: editorColor(map.text("backgroundcolor", ""), this.path),
      properties: readProperties(map, this.objects.scope),
      layers: this.lineages.flatMap((lineage) => this.layerOf(lineage) ?? []),
      tiles: this.parts.tiles,
    };
  }

  private flatten(parent: Fields, groups: Lineage): Lineage[] {
    checkLimit(this.path, groups.length, "nesting", "levels of groups");
    return parent.records("layers", []).flatMap((record) => {
      const layer = record.at(`${this.path}: layer ${quote(record.text("name", ""))}`);
      this.parts.countLayers(this.path, 1);
      const mode = layer.text("mode", "normal");
      if (mode !== "normal") this.parts.warn(`${layer.place}: the blend mode ${quote(mode)} is drawn as "normal"`);
      return layer.text("type") === "group" ? this.flatten(layer, [...groups, layer]) : [[...groups, layer]];
    });
  }

  private layerOf(lineage: Lineage): Layer | null {
    const layer = leafOf(lineage);
    const sum = (key: string): number => lineage.reduce((total, part) => total + part.number(key, 0), 0);
    const product = (key: string): number => lineage.reduce((total, part) => total * part.number(key, 1), 1);
    const tints = lineage.map((part) => parseEditorColor(part.text("tintcolor", "") || "#ffffff", part.place));
    const factorOf = (channel: number): number => tints.reduce((total, tint) => total * (tint[channel] / 255), 1);
    const tint = [0, 1, 2].map(factorOf);
    const common: LayerCommon = {
      name: layer.text("name", ""),
      visible: lineage.every((part) => part.flag("visible", true)),
      opacity: Math.max(0, Math.min(1, product("opacity") * factorOf(3))),
      offset: { x: sum("offsetx"), y: sum("offsety") },
      parallax: { x: product("parallaxx"), y: product("parallaxy") },
      properties: Object.fromEntries(
        lineage.flatMap((part) => Object.entries(readProperties(part, this.objects.scope))),
      ),
    };
    const type = layer.text("type");
    if (type === "tilelayer") return this.tileLayer(layer, common, tint);
    if (type === "imagelayer") return this.imageLayer(layer, common, tint);
    if (type !== "objectgroup") refuse(layer.place, `the layer type ${quote(type)} is not supported`);
    return { ...common, kind: "objects", objects: this.objects.of(layer, common.offset, tint) };
  }

  private tileLayer(layer: Fields, common: LayerCommon, tint: number[]): TileLayer {
    const { x: left, y: top, width: columns, height: rows } = this.bounds;
    const references = this.map.records("tilesets", []);
    const cells = this.parts.newLayerCells(layer.place, columns, rows);
    const { cell: size, isHexagonal } = this.orientation;
    const numbers = new Map<number, number>();
    const put = (cell: number, x: number, y: number): void => {
      const gid = cell & CELL_TILE_MASK;
      if (x < left || y < top || x >= left + columns || y >= top + rows) return;
      if (!numbers.has(gid)) {
        const place = `${layer.place}, column ${x}, row ${y}`;
        const { tileset, id } = this.tilesets.find(gid, references, this.path, place);
        numbers.set(gid, 1 + tileset.use(id, { tint, cell: size, place }));
      }
      const number = numbers.get(gid) as number;
      cells[(y - top) * columns + x - left] =
        isHexagonal && cell & HEX_TURN_BITS ? this.turned(number, cell) : number | (cell & FLIP_BITS);
    };
    for (const chunk of this.chunks.get(layer) ?? []) forEachTile(chunk, put);
    const { lattice } = this.orientation.place(this.bounds);
    return { ...common, kind: "tiles", tileWidth: size.width, tileHeight: size.height, columns, rows, lattice, cells };
  }

  private turned(number: number, cell: number): number {
    const { parts } = this;
    return (
      1 + parts.tileIndex(`${number} turned ${cell >>> 28}`, () => turnedTile(parts.tiles[number - 1], cell, parts))
    );
  }

  private imageLayer(layer: Fields, common: LayerCommon, tint: number[]): ImageLayer | null {
    if (!layer.text("image", "") && !layer.flag("embedded")) return null;
    const image = this.files.image({ fields: layer, path: this.path });
    this.parts.reservePicture(layer.place, image.width, image.height);
    // "x" and "y" are the older names of the offset, and Tiled reads them only in its absence.
    const hasOffset = layer.number("offsetx", 0) !== 0 || layer.number("offsety", 0) !== 0;
    const [x, y] = ["x", "y"].map((key) => (hasOffset ? 0 : layer.number(key, 0)));
    return {
      ...common,
      kind: "image",
      offset: { x: common.offset.x + x, y: common.offset.y + y },
      picture: multiply(image, [...tint, 1]),
      repeatX: layer.flag("repeatx"),
      repeatY: layer.flag("repeaty"),
    };
  }
}
