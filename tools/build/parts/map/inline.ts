// Reads a map that is typed into cart.yaml, giving the same `TileMap` that the Tiled and LDtk importers give.

import type { Size } from "../../../../runtime/pixels.ts";
import { checkMapSize } from "../../../import/map-parts.ts";
import {
  CELL_FLIP_X,
  CELL_FLIP_Y,
  type Layer,
  type LayerCommon,
  type Point,
  type Tile,
  type TileMap,
} from "../../../import/model.ts";
import { quote } from "../../../import/refuse.ts";
import type { Place } from "../../../support/diagnostics.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { charactersOf } from "../../../support/text.ts";
import { entriesOf, overlay, placeOf, placeOfKey, textAt } from "../../../yaml/yaml-file.ts";
import type { ObjectSpec } from "../../object-schema.ts";
import type { Build, MapCell } from "../../part.ts";
import { type TextRow, textRowsOf } from "../text-rows.ts";
import { legendTile, spriteAt } from "./legend.ts";
import type { InlineLayer, InlineMap, LegendEntry } from "./schema.ts";

export const DEFAULT_TILE_SIZE = 16;
export const EMPTY_CHARACTERS = [" ", "."];

export interface Placement extends Point {
  entry: LegendEntry;
  cell: MapCell;
}

const pair = (value: number | number[]): number[] => (typeof value === "number" ? [value, value] : value);

class InlineReader {
  readonly tiles: Tile[] = [];
  readonly placements: Placement[] = [];
  readonly cell: Size;
  private readonly values = new Map(EMPTY_CHARACTERS.map((character) => [character, 0]));
  private readonly prefabs = new Map<string, LegendEntry>();

  constructor(
    spec: InlineMap,
    private readonly build: Build,
  ) {
    const [width, height] = pair(spec.tileSize ?? DEFAULT_TILE_SIZE);
    this.cell = { width, height };
    for (const [key, entry] of entriesOf(spec.legend))
      this.define(key, entry ?? {}, placeOfKey(spec.legend ?? {}, key));
  }

  private define(key: string, entry: LegendEntry, place: Place | undefined): void {
    const { diagnostics, prefabs } = this.build;
    const [character, ...more] = charactersOf(key);
    if (character === undefined || more.length) {
      diagnostics.error(place, `a key of the legend must be one character in quotes, such as "#", not ${quote(key)}.`);
    } else if (entry.prefab === undefined) {
      const flips = (entry.flipX ? CELL_FLIP_X : 0) + (entry.flipY ? CELL_FLIP_Y : 0);
      this.values.set(character, flips + this.tiles.push(legendTile(character, entry, this.cell, this.build)));
    } else {
      const name = textAt(entry, "prefab");
      this.values.set(character, 0);
      if (prefabs.has(name)) this.prefabs.set(character, entry);
      else if (!diagnostics.dropped.has(name)) {
        diagnostics.error(
          placeOf(entry, "prefab"),
          `there is no prefab named "${name}".${didYouMean(name, prefabs.keys())}`,
        );
      }
    }
  }

  private reportUnknown(character: string, column: number, { place }: TextRow): void {
    const { diagnostics } = this.build;
    this.values.set(character, 0);
    if (diagnostics.dropped.has(character)) return;
    const advice = character === "#" ? ' In the legend it needs quotes, as # starts a comment: "#".' : "";
    diagnostics.error(place, `${quote(character)}, in column ${column} of the map, is not in the legend.${advice}`);
  }

  private tileLayer(layer: InlineLayer, index: number, common: LayerCommon): Layer {
    const rows = textRowsOf(layer, "rows", this.build.diagnostics);
    const columns = rows.reduce((most, { characters }) => Math.max(most, characters.length), 0);
    checkMapSize("the map", columns, rows.length);
    const widest = rows.filter(({ characters }) => characters.length === columns);
    if (columns && !this.values.get(" ") && widest.every(({ characters }) => characters.at(-1) === " ")) {
      const message = `spaces at the end of this row make the map ${columns} columns wide. Remove them, or write dots.`;
      this.build.diagnostics.warn(widest[0].place, message);
    }
    const { width, height } = this.cell;
    const cells = new Uint32Array(columns * rows.length);
    rows.forEach((line, row) => {
      line.characters.forEach((character, column) => {
        if (!this.values.has(character)) this.reportUnknown(character, column, line);
        cells[row * columns + column] = this.values.get(character) as number;
        const entry = this.prefabs.get(character);
        if (!entry) return;
        const at = { x: common.offset.x + column * width, y: common.offset.y + row * height };
        this.placements.push({ entry, cell: { layer: index, column, row }, ...at });
      });
    });
    return { ...common, kind: "tiles", tileWidth: width, tileHeight: height, columns, rows: rows.length, cells };
  }

  layer(layer: InlineLayer, index: number): Layer[] {
    const { diagnostics } = this.build;
    const [x, y] = pair(layer.parallax ?? 1);
    const common = {
      name: layer.name === undefined ? "" : textAt(layer, "name"),
      visible: layer.visible ?? true,
      opacity: layer.opacity ?? 1,
      offset: { x: layer.x ?? 0, y: layer.y ?? 0 },
      parallax: { x, y },
      properties: { layer: layer.layer ?? 0, collides: layer.collides ?? null },
    };
    const { repeatX = false, repeatY = false } = layer;
    if ((layer.rows === undefined) === (layer.image === undefined)) {
      if (!diagnostics.dropped.has("rows"))
        diagnostics.error(placeOf(layer), 'this needs either "rows" or an "image".');
      return [];
    }
    if (layer.rows !== undefined) {
      if (repeatX || repeatY) diagnostics.error(placeOf(layer), 'only a layer with an "image" can repeat.');
      return [this.tileLayer(layer, index, common)];
    }
    const picture = spriteAt(layer, this.build)?.frames[0].picture;
    return picture ? [{ ...common, kind: "image", picture, repeatX, repeatY }] : [];
  }
}

export function readInlineMap(spec: InlineMap, build: Build): { map: TileMap; placements: Placement[] } {
  const reader = new InlineReader(spec, build);
  if (spec.layers && spec.rows !== undefined) {
    build.diagnostics.error(
      placeOfKey(spec, "rows"),
      'a map has "rows" or "layers", not both. Make these rows one of the layers.',
    );
  }
  const layers = (spec.layers ?? [spec]).flatMap((layer, index) => reader.layer(layer, index));
  const grids = layers.filter((layer) => layer.kind === "tiles");
  const unscrolled = grids.filter(({ parallax }) => parallax.x === 1 && parallax.y === 1);
  const sizing = unscrolled.length ? unscrolled : grids;
  const { width, height } = reader.cell;
  const map = {
    tileWidth: width,
    tileHeight: height,
    columns: Math.max(0, ...sizing.map(({ columns, offset }) => columns + Math.ceil(offset.x / width))),
    rows: Math.max(0, ...sizing.map(({ rows, offset }) => rows + Math.ceil(offset.y / height))),
    origin: { x: 0, y: 0 },
    parallaxOrigin: { x: build.screen.width / 2, y: build.screen.height / 2 },
    background: null,
    properties: {},
    tiles: reader.tiles,
    layers,
  };
  return { map, placements: reader.placements };
}

/** By name, in the order of `placements`. `taken` holds the names of the scene's own objects. */
export function placedObjects(placements: Placement[], taken: ReadonlySet<string>): Map<string, ObjectSpec> {
  const objects = new Map<string, ObjectSpec>();
  const stemOf = (entry: LegendEntry): string => textAt(entry, entry.name === undefined ? "prefab" : "name");
  const totals = new Map<string, number>();
  for (const { entry } of placements) totals.set(stemOf(entry), (totals.get(stemOf(entry)) ?? 0) + 1);
  const numbers = new Map<string, number>();
  for (const { entry, x, y } of placements) {
    const stem = stemOf(entry);
    let name = entry.name !== undefined && totals.get(stem) === 1 ? stem : "";
    while (!name || objects.has(name) || (name !== stem && taken.has(name))) {
      numbers.set(stem, (numbers.get(stem) ?? 0) + 1);
      name = `${stem}${numbers.get(stem)}`;
    }
    const at = { x: x + Number(entry.x ?? 0), y: y + Number(entry.y ?? 0) };
    const spec = overlay<ObjectSpec>(entry, { ...at, inherit: textAt(entry, "prefab") });
    delete spec.prefab;
    delete spec.name;
    objects.set(name, spec);
  }
  return objects;
}
