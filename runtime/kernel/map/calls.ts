// The calls that read and change tiles. A lookup returns a cell's reference, and the API passes that to `describeTile`
// to get the details.

import { Call, CELL_BITS, MAX_PIXELS, Message, MOST_TILES, ValueKind } from "../../abi/generated/kernel";
import { cart, shared } from "../base/memory";
import { failed, message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { atLimit } from "../base/tables";
import {
  argument,
  bitsArgument,
  isGiven,
  numberOf,
  positionArgument,
  returnInteger,
  returnText,
  scaledArgument,
  textArgument,
} from "../core/arguments";
import { findString, textOf } from "../core/strings";
import {
  cellAt,
  cellByIndex,
  columnAt,
  currentMap,
  hasMap,
  holdsCell,
  pixelAcross,
  pixelDown,
  rowAt,
  storedCell,
  tileOf,
} from "./cells";
import { cellReference, setEdit, UNCHANGED } from "./edits";
import { cellLeft, cellTop, indexOfPixel } from "./lattice";

const ANY_LAYER = -1;
const INDEX_MASK = (1 << CELL_BITS) - 1;

function hasLayers(): bool {
  return hasMap() && currentMap().layersCount > 0;
}

function layerArgument(index: i32): i32 {
  if (!isGiven(index)) return ANY_LAYER;
  const map = currentMap();
  if (argument(index).kind != ValueKind.text) return scaledArgument(index, 1, 0, map.layersCount - 1);
  const name = textArgument(index);
  const handle = findString(name);
  for (let i = 0; i < map.layersCount; i++) if (map.layers(i).name == handle) return i;
  beginSpelling(name);
  for (let i = 0; i < map.layersCount; i++) offerName(textOf(map.layers(i).name));
  message(Message.unknownMapLayer).text(name).suggest().fail();
  return 0;
}

/** Rounds down, so that `getTile(obj.x / 16, obj.y / 16)` means the cell that holds the point. */
function cellArgument(index: i32): i32 {
  const nearest = scaledArgument(index, 1, -2 * MAX_PIXELS, 2 * MAX_PIXELS);
  const value = argument(index);
  return value.kind == ValueKind.float && numberOf(value) < nearest ? nearest - 1 : nearest;
}

/** The cell's reference, or 0 if it is empty. `x` and `y` are a position, or else a column and a row. */
function occupiedCell(layerIndex: i32, x: i32, y: i32, isPosition: bool): i32 {
  const layer = currentMap().layers(layerIndex);
  if (isPosition && layer.lattice) {
    const index = indexOfPixel(layer, pixelAcross(layer, x), pixelDown(layer, y));
    return index >= 0 && cellByIndex(layer, layerIndex, index) ? cellReference(layerIndex, index) : 0;
  }
  const column = isPosition ? columnAt(layer, x) : x;
  const row = isPosition ? rowAt(layer, y) : y;
  return cellAt(layerIndex, column, row) ? cellReference(layerIndex, row * layer.columns + column) : 0;
}

/** With no layer named: the main layer's tile, or else that of the frontmost layer that collides. */
function findCell(layerIndex: i32, x: i32, y: i32, isPosition: bool): i32 {
  if (layerIndex != ANY_LAYER) return occupiedCell(layerIndex, x, y, isPosition);
  const map = currentMap();
  let reference = occupiedCell(map.mainLayer, x, y, isPosition);
  for (let i = map.layersCount - 1; i >= 0 && !reference; i--) {
    if (map.layers(i).collides) reference = occupiedCell(i, x, y, isPosition);
  }
  return reference;
}

function findTile(isPosition: bool): void {
  const x = isPosition ? positionArgument(0) : cellArgument(0);
  const y = isPosition ? positionArgument(1) : cellArgument(1);
  if (!hasLayers()) return;
  const layerIndex = layerArgument(2);
  if (!failed()) returnInteger(findCell(layerIndex, x, y, isPosition));
}

/** Returns the tile's JSON, with its column, row, layer, box and number in the results; or nothing. */
function describeTile(): void {
  const reference = bitsArgument(0);
  const layerIndex = (reference >> CELL_BITS) - 1;
  const index = reference & INDEX_MASK;
  if (!hasMap() || u32(layerIndex) >= u32(currentMap().layersCount)) return;
  const layer = currentMap().layers(layerIndex);
  const cell = index < layer.columns * layer.rows ? cellByIndex(layer, layerIndex, index) : 0;
  if (!cell) return;
  const column = index % layer.columns;
  const row = index / layer.columns;
  shared.setResults(0, column);
  shared.setResults(1, row);
  shared.setResults(2, layerIndex);
  shared.setResults(3, layer.x + (layer.lattice ? cellLeft(layer, column, row) : column * layer.tileWidth));
  shared.setResults(4, layer.y + (layer.lattice ? cellTop(layer, column, row) : row * layer.tileHeight));
  shared.setResults(5, cell);
  returnText(tileOf(cell).data);
}

function isBlank(name: usize): bool {
  const first = load<u8>(name);
  return !first || ((first == 0x20 || first == 0x2e) && !load<u8>(name, 1));
}

/** A tile's name, its tag, or its number. */
function tileArgument(index: i32): i32 {
  const map = currentMap();
  if (!isGiven(index)) return 0;
  if (argument(index).kind != ValueKind.text) return scaledArgument(index, 1, 0, map.tilesCount);
  const name = textArgument(index);
  const handle = findString(name);
  for (let i = 0; handle && i < map.tilesCount; i++) if (map.tiles(i).name == handle) return i + 1;
  if (isBlank(name)) return 0;
  for (let i = 0; i < map.tilesCount; i++) if (map.tiles(i).tag == handle) return i + 1;
  beginSpelling(name);
  for (let i = 0; i < map.tilesCount; i++) offerName(textOf(map.tiles(i).tag));
  message(Message.unknownTile).text(name).suggest().fail();
  return 0;
}

function setTile(): void {
  if (!hasLayers()) {
    message(Message.noMap).fail();
    return;
  }
  const column = cellArgument(0);
  const row = cellArgument(1);
  const cell = tileArgument(2);
  let layerIndex = layerArgument(3);
  if (failed()) return;
  if (layerIndex == ANY_LAYER) {
    const found = findCell(ANY_LAYER, column, row, false);
    layerIndex = found ? (found >> CELL_BITS) - 1 : currentMap().mainLayer;
  }
  const layer = currentMap().layers(layerIndex);
  if (!holdsCell(layer, column, row)) {
    // What lies outside is empty already, and a blast near the edge should not need to know.
    if (cell)
      message(Message.outsideMap).integer(column).integer(row).integer(layer.columns).integer(layer.rows).fail();
    return;
  }
  const index = row * layer.columns + column;
  if (cell == cellByIndex(layer, layerIndex, index)) return;
  const edit = cell == storedCell(layer, index) ? UNCHANGED : cell;
  if (!setEdit(layerIndex, index, edit)) atLimit(Message.tooManyTiles, cart.limits.tiles, MOST_TILES).stop();
}

export function call(op: i32): bool {
  if (op == Call.describeTile) describeTile();
  else if (op == Call.tileAt) findTile(true);
  else if (op == Call.getTile) findTile(false);
  else if (op == Call.setTile) setTile();
  else return false;
  return true;
}
