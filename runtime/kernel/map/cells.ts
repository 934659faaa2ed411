// The current scene's map: converts between positions and cells, and reads cells. A cell holds a tile's number, or 0 if
// it is empty; map/check.ts has made sure that every such number is valid.
import { MapLayer, PIXEL, Tile, TileMap } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { cart, reserveRecord } from "../base/memory";
import { isEnabled, nodeAt } from "../core/objects";
import { currentScene } from "../core/scene";
import { beginEdits, editOf, mayBeEdited, UNCHANGED } from "./edits";
import { indexOfPlace } from "./lattice";

@unmanaged
class Current {
  map: TileMap;
  slot: i32;
}

let current = changetype<Current>(0);

export function layoutCells(): void {
  current = reserveRecord<Current>();
}

export function chooseMap(): void {
  const number = currentScene().map;
  current.map = number ? cart.maps(number - 1) : changetype<TileMap>(0);
  current.slot = 0;
  if (number) beginEdits(current.map);
}

export function noteObjectAdded(slot: i32): void {
  const scene = currentScene();
  if (scene.map && nodeAt(slot).template == scene.objects(scene.mapObject)) current.slot = slot;
}

export function noteObjectRemoved(slot: i32): void {
  if (current.slot == slot) current.slot = 0;
}

export function hasMap(): bool {
  return changetype<usize>(current.map) != 0;
}

/** Only if `hasMap()` or `mapSlot()`. */
export function currentMap(): TileMap {
  return current.map;
}

/**
 * The object that stands for the map. 0 if there is no map, or that object is inactive or gone: nothing is touched or
 * drawn.
 */
export function mapSlot(): i32 {
  return isEnabled(current.slot) ? current.slot : 0;
}

/** The column that holds a position in `PIXEL` units. It may lie outside the layer. */
export function columnAt(layer: MapLayer, x: i32): i32 {
  return floorDivide(floorDivide(x, PIXEL) - layer.x, layer.tileWidth);
}

export function rowAt(layer: MapLayer, y: i32): i32 {
  return floorDivide(floorDivide(y, PIXEL) - layer.y, layer.tileHeight);
}

/** The whole pixel that holds a position, from the layer's top left. */
export function pixelAcross(layer: MapLayer, x: i32): i32 {
  return floorDivide(x, PIXEL) - layer.x;
}

export function pixelDown(layer: MapLayer, y: i32): i32 {
  return floorDivide(y, PIXEL) - layer.y;
}

/** In `PIXEL` units. Every column from 0 to `columns` lies within the world. */
export function columnLeft(layer: MapLayer, column: i32): i32 {
  return (layer.x + column * layer.tileWidth) * PIXEL;
}

export function rowTop(layer: MapLayer, row: i32): i32 {
  return (layer.y + row * layer.tileHeight) * PIXEL;
}

export function holdsCell(layer: MapLayer, column: i32, row: i32): bool {
  return u32(column) < u32(layer.columns) && u32(row) < u32(layer.rows);
}

/** The cell as the cart stores it, ignoring what scripts have changed. */
export function storedCell(layer: MapLayer, index: i32): i32 {
  return layer.wide ? i32(load<u16>(layer.cellsAddress + (index << 1))) : layer.cells(index);
}

/** The index must lie within the layer. */
export function cellByIndex(layer: MapLayer, layerIndex: i32, index: i32): i32 {
  if (mayBeEdited(layerIndex)) {
    const edit = editOf(layerIndex, index);
    if (edit != UNCHANGED) return edit;
  }
  return inline.always(storedCell(layer, index));
}

/** Safe for any column and row: outside the layer, cells are empty. */
export function cellAt(layerIndex: i32, column: i32, row: i32): i32 {
  const layer = current.map.layers(layerIndex);
  return holdsCell(layer, column, row) ? cellByIndex(layer, layerIndex, row * layer.columns + column) : 0;
}

/** The same by a place on the screen's grid: a column and a row, or those of lattice.ts. */
export function cellAtPlace(layerIndex: i32, u: i32, v: i32): i32 {
  const layer = current.map.layers(layerIndex);
  if (!layer.lattice) return cellAt(layerIndex, u, v);
  const index = indexOfPlace(layer, u, v);
  return index < 0 ? 0 : cellByIndex(layer, layerIndex, index);
}

/** The cell must not be empty. */
export function tileOf(cell: i32): Tile {
  return current.map.tiles(cell - 1);
}

export function hidesCell(tile: Tile, layer: MapLayer): bool {
  return tile.coverWidth >= layer.tileWidth && tile.coverHeight >= layer.tileHeight;
}
