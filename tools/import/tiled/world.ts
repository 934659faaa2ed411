// Reads a Tiled world, which places several maps side by side, as one map.
import { posix } from "node:path";
import { runInNewContext } from "node:vm";
import type { Fields } from "../json.ts";
import { mapExtent } from "../lattice.ts";
import { checkLimit } from "../limits.ts";
import { checkMapSize, type MapParts } from "../map-parts.ts";
import type { Box, Layer, Point, TileLayer, TileMap } from "../model.ts";
import { beside, namedBy } from "../paths.ts";
import { boundsOf } from "../polygon.ts";
import { quote, refuse } from "../refuse.ts";
import { expectType, readDocument } from "./document.ts";
import { readTiledMap } from "./map.ts";

interface Placed extends Point {
  path: string;
}

const PATTERN_MILLISECONDS = 1000;

/** The files beside the world whose names hold a column and a row. */
function matching(pattern: Fields, path: string, names: string[]): Placed[] {
  const source = pattern.text("regexp");
  let matches: (string[] | null)[];
  try {
    // A regular expression can take for ever, and only a script can be stopped.
    const scope = { names, source };
    matches = runInNewContext("names.map((name) => RegExp(source).exec(name))", scope, {
      timeout: PATTERN_MILLISECONDS,
    });
  } catch {
    refuse(path, `the pattern ${quote(source)} is not a valid regular expression, or takes too long`);
  }
  return names.flatMap((name, index) => {
    if (!matches[index]) return [];
    const [, column, row] = matches[index].map(Number);
    if (!Number.isInteger(column + row)) refuse(path, `the pattern ${quote(source)} should capture two whole numbers`);
    const x = column * pattern.integer("multiplierX", 1) + pattern.integer("offsetX", 0);
    return { path: beside(path, name), x, y: row * pattern.integer("multiplierY", 1) + pattern.integer("offsetY", 0) };
  });
}

function mapsOf(world: Fields, path: string, { context }: MapParts): Placed[] {
  const listed = world
    .records("maps", [])
    .map((map) => ({ path: beside(path, map.text("fileName")), x: map.integer("x", 0), y: map.integer("y", 0) }));
  const found = world
    .records("patterns", [])
    .flatMap((each) => matching(each, path, context.list?.(posix.dirname(path)) ?? []));
  const all = [...listed, ...found.filter((map) => !listed.some((other) => other.path === map.path))];
  if (all.length === 0) refuse(path, "the world has no maps");
  checkLimit(path, all.length, "layers", "maps");
  return all;
}

/** With a tile layer's offset measured from the world's own origin. */
function moved(layer: Layer, map: TileMap, { x, y }: Point, origin: Point): Layer {
  if (layer.kind === "objects") {
    return { ...layer, objects: layer.objects.map((object) => ({ ...object, x: object.x + x, y: object.y + y })) };
  }
  const from = layer.kind === "tiles" ? { x: map.origin.x - origin.x, y: map.origin.y - origin.y } : { x: 0, y: 0 };
  return { ...layer, offset: { x: layer.offset.x + x + from.x, y: layer.offset.y + y + from.y } };
}

const remainder = (value: number, size: number): number => ((value % size) + size) % size;

/** Layers of different maps become one if this is the same. */
function likeness(layer: Layer): string | undefined {
  const { kind, name, visible, opacity, parallax, properties, offset } = layer;
  if (kind === "image" || (kind === "tiles" && layer.lattice)) return undefined;
  const grid = kind === "tiles" && [layer.tileWidth, layer.tileHeight];
  const phase = grid && [remainder(offset.x, grid[0]), remainder(offset.y, grid[1])];
  return JSON.stringify([kind, name, visible, opacity, parallax, properties, grid, phase]);
}

/** Gathers like layers, keeping each map's own order. */
function grouped(layersOfMaps: Layer[][]): Layer[][] {
  const groups: { key?: string; layers: Layer[] }[] = [];
  for (const layers of layersOfMaps) {
    let next = 0;
    for (const layer of layers) {
      const key = likeness(layer);
      const found = groups.findIndex((group, index) => index >= next && key && group.key === key);
      if (found < 0) groups.splice(next, 0, { key, layers: [] });
      else next = found;
      groups[next++].layers.push(layer);
    }
  }
  return groups.map(({ layers }) => layers);
}

const boxRound = (boxes: Box[]): Box =>
  boundsOf(
    boxes.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );

/** It starts at the world's top left, so that a column and a row mean the same in every layer. */
function joinedCells(layers: TileLayer[], place: string, countCells: (count: number) => void): TileLayer {
  const [{ tileWidth, tileHeight, offset: first }] = layers;
  const phase = { x: remainder(first.x, tileWidth), y: remainder(first.y, tileHeight) };
  const boxes = layers.map(({ offset, columns: width, rows: height }) => {
    const [x, y] = [Math.round((offset.x - phase.x) / tileWidth), Math.round((offset.y - phase.y) / tileHeight)];
    return { x, y, width, height };
  });
  const { x: left, y: top, width: columns, height: rows } = boxRound([...boxes, { x: 0, y: 0, width: 0, height: 0 }]);
  checkMapSize(place, columns, rows);
  countCells(columns * rows);
  const cells = new Uint32Array(columns * rows);
  for (const [index, { x, y, width }] of boxes.entries()) {
    layers[index].cells.forEach((cell, at) => {
      if (cell) cells[(y - top + Math.floor(at / width)) * columns + x - left + (at % width)] = cell;
    });
  }
  const offset = { x: phase.x + left * tileWidth, y: phase.y + top * tileHeight };
  return { ...layers[0], columns, rows, cells, offset };
}

export function readTiledWorld(world: Fields, path: string, parts: MapParts): TileMap {
  const places = mapsOf(world, path, parts);
  const maps = places.map((place) =>
    namedBy(path, () => {
      const document = readDocument(place.path, "a Tiled map", parts.context);
      return readTiledMap(expectType(document, "map"), place.path, parts);
    }),
  );
  const { x, y, width, height } = boxRound(
    maps.map((map, at) => ({ x: places[at].x + map.origin.x, y: places[at].y + map.origin.y, ...mapExtent(map) })),
  );
  const origin = { x, y };
  let cells = 0;
  const countCells = (count: number): void => {
    cells += count;
    checkLimit(path, cells, "cells", "cells in all layers");
  };
  const groups = grouped(maps.map((map, at) => map.layers.map((layer) => moved(layer, map, places[at], origin))));
  const layers = groups.map((group): Layer => {
    const [first] = group;
    if (first.kind === "objects") {
      return { ...first, objects: group.flatMap((layer) => (layer.kind === "objects" ? layer.objects : [])) };
    }
    return likeness(first) ? joinedCells(group as TileLayer[], path, countCells) : first;
  });
  const properties = Object.assign({}, ...maps.map((map) => map.properties).reverse());
  return { ...maps[0], origin, extent: { width, height }, properties, layers };
}
