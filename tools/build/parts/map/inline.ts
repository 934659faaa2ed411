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
import { entriesOf, overlay, placeOf, placeOfKey, textAt } from "../../../yaml/yaml-file.ts";
import type { ObjectSpec } from "../../object-schema.ts";
import type { Build } from "../../part.ts";
import { legendTile, spriteAt } from "./legend.ts";
import type { InlineLayer, InlineMap, LegendEntry } from "./schema.ts";

const DEFAULT_TILE_SIZE = 16;
const EMPTY_CHARACTERS = [" ", "."];

export interface Placement extends Point {
  entry: LegendEntry;
}

interface Row {
  characters: string[];
  place: Place | undefined;
}

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** As a reader counts them: a letter with its accent is one, and so is an emoji. */
const charactersOf = (text: string): string[] =>
  /^[\0-\u02ff]*$/.test(text) ? [...text] : Array.from(graphemes.segment(text.normalize()), ({ segment }) => segment);

const pair = (value: number | number[]): number[] => (typeof value === "number" ? [value, value] : value);

/** The text of the line, from that place to its end. */
const writtenAt = (place?: Place): string => place?.lineText?.slice((place.column ?? 1) - 1) ?? "";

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

  /** YAML joins the lines of any text that is not a `|` block, and takes an unquoted # for the start of a comment. */
  private rowText(owner: object, key: string): string {
    const text = textAt(owner, key);
    const place = placeOf(owner, key);
    const written = writtenAt(place);
    const isWhole = written.startsWith(text) && !/^\s+#/.test(written.slice(text.length));
    if (written && !/^[|"'*&]/.test(written) && !(isWhole && placeOfKey(owner, key)?.line === place?.line)) {
      const message =
        'YAML would not keep these rows as they are typed. Write "rows: |", with the rows on the lines below.';
      this.build.diagnostics.error(place, message);
    }
    return text;
  }

  private rowsOf(layer: InlineLayer): Row[] {
    const { rows } = layer;
    if (Array.isArray(rows)) {
      return rows.map((_, at) => ({ characters: charactersOf(this.rowText(rows, `${at}`)), place: placeOf(rows, at) }));
    }
    const place = placeOf(layer, "rows");
    const isBlock = writtenAt(place).startsWith("|");
    const lines = this.rowText(layer, "rows").split(/\r?\n/);
    return lines.slice(0, lines.findLastIndex(Boolean) + 1).map((line, at) => ({
      characters: charactersOf(line),
      place: isBlock && place?.line ? { file: place.file, line: place.line + 1 + at } : place,
    }));
  }

  private reportUnknown(character: string, column: number, { place }: Row): void {
    const { diagnostics } = this.build;
    this.values.set(character, 0);
    if (diagnostics.dropped.has(character)) return;
    const advice = character === "#" ? ' In the legend it needs quotes, as # starts a comment: "#".' : "";
    diagnostics.error(place, `${quote(character)}, in column ${column} of the map, is not in the legend.${advice}`);
  }

  private tileLayer(layer: InlineLayer, common: LayerCommon): Layer {
    const rows = this.rowsOf(layer);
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
        if (entry)
          this.placements.push({ entry, x: common.offset.x + column * width, y: common.offset.y + row * height });
      });
    });
    return { ...common, kind: "tiles", tileWidth: width, tileHeight: height, columns, rows: rows.length, cells };
  }

  layer(layer: InlineLayer): Layer[] {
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
      return [this.tileLayer(layer, common)];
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
  const layers = (spec.layers ?? [spec]).flatMap((layer) => reader.layer(layer));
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

/** By name. `taken` holds the names of the scene's own objects. */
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
