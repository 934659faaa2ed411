// The cells that scripts have changed with `setTile`. The map itself stays in the cart, which may be read-only flash.
// If the cart's limit allows every cell to change, the changes are kept in an array, and otherwise in a hash table.
// Each is stored as 1 + the new tile number, so that 0 means unchanged.
import { CELL_BITS, MAX_MAP_LAYERS, TileMap } from "../../abi/generated/kernel";
import { cart, clearWords, reserve, reserveRecord } from "../base/memory";
import { clearHashed, hashedValue, layoutHashed, removeHashed, setHashed } from "./edit-hash";

export const UNCHANGED = -1;

@unmanaged
class Edits {
  count: i32;
  /** Goes up with every change, so that sleeping bodies can tell when to wake. */
  version: i32;
  /** A bit for each layer that has had a change. Layers 32 apart share one. */
  layers: i32;
}

export let edits = changetype<Edits>(0);
/** 0 if the hash table is used. */
let arraySize = 0;
let array: usize = 0;
/** Where each layer of the current map begins in the array. */
let layerStarts: usize = 0;

function cellsBefore(map: TileMap, layerCount: i32): i32 {
  let count = 0;
  for (let i = 0; i < layerCount; i++) count += map.layers(i).columns * map.layers(i).rows;
  return count;
}

export function layoutEdits(): void {
  let largest = 0;
  for (let i = 0; i < cart.mapsCount; i++) largest = max(largest, cellsBefore(cart.maps(i), cart.maps(i).layersCount));
  arraySize = largest <= cart.limits.tiles ? largest << 1 : 0;
  edits = reserveRecord<Edits>();
  array = reserve(arraySize);
  layerStarts = reserve(arraySize ? MAX_MAP_LAYERS << 2 : 0);
  layoutHashed(arraySize ? 0 : cart.limits.tiles);
}

export function clearEdits(): void {
  if (edits.count) {
    clearWords(array, arraySize);
    clearHashed();
  }
  edits.count = 0;
  edits.layers = 0;
  edits.version++;
}

export function beginEdits(map: TileMap): void {
  for (let i = 0; arraySize && i < map.layersCount; i++) store<i32>(layerStarts + (i << 2), cellsBefore(map, i));
}

/** One number, never 0, for a cell of a layer. `index` is `row * columns + column`. */
export function cellReference(layerIndex: i32, index: i32): i32 {
  return ((layerIndex + 1) << CELL_BITS) | index;
}

export function mayBeEdited(layerIndex: i32): bool {
  return ((edits.layers >>> layerIndex) & 1) != 0;
}

function placeInArray(layerIndex: i32, index: i32): usize {
  return array + ((load<i32>(layerStarts + (layerIndex << 2)) + index) << 1);
}

/** The cell, or `UNCHANGED`. */
export function editOf(layerIndex: i32, index: i32): i32 {
  return (
    (arraySize ? i32(load<u16>(placeInArray(layerIndex, index))) : hashedValue(cellReference(layerIndex, index))) - 1
  );
}

/** `cell` differs from what `editOf` gives, and may be `UNCHANGED`. Returns whether there was room. */
export function setEdit(layerIndex: i32, index: i32, cell: i32): bool {
  const count = edits.count + i32(editOf(layerIndex, index) == UNCHANGED) - i32(cell == UNCHANGED);
  if (count > cart.limits.tiles) return false;
  edits.count = count;
  edits.layers |= 1 << layerIndex;
  edits.version++;
  if (arraySize) store<u16>(placeInArray(layerIndex, index), cell + 1);
  else if (cell == UNCHANGED) removeHashed(cellReference(layerIndex, index));
  else setHashed(cellReference(layerIndex, index), cell + 1);
  return true;
}
