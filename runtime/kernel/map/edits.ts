// The cells that scripts have changed with `setTile`. The map itself stays in the cart, which may be read-only flash.
// Changes go in a hash table until that would outgrow an array with a place for every cell, which is faster.
// Each is stored as 1 + the new tile number, so that 0 means unchanged.
import { CELL_BITS, TableId, TileMap } from "../../abi/generated/kernel";
import { cart, reserveRecord } from "../base/memory";
import { dropBlock, takeBlock, usageOf } from "../base/tables";
import {
  capacityFor,
  dropHashed,
  ENTRY_SIZE,
  growHashed,
  hashedCapacity,
  hashedValue,
  keyAt,
  layoutHashed,
  removeHashed,
  setHashed,
} from "./edit-hash";

export const UNCHANGED = -1;
/** An array of up to this many bytes is used from the first change. */
const SMALL_ARRAY = 1024;

@unmanaged
class Edits {
  count: i32;
  /** Goes up with every change, so that sleeping bodies can tell when to wake. */
  version: i32;
  /** A bit for each layer that has had a change. Layers 32 apart share one. */
  layers: i32;
  map: TileMap;
  /** 0 while the hash table is used. It begins with the place in it of each layer's first cell. */
  array: usize;
  arraySize: i32;
}

export let edits = changetype<Edits>(0);

function cellsBefore(map: TileMap, layerCount: i32): i32 {
  let count = 0;
  for (let i = 0; i < layerCount; i++) count += map.layers(i).columns * map.layers(i).rows;
  return count;
}

export function layoutEdits(): void {
  edits = reserveRecord<Edits>();
  layoutHashed();
}

export function clearEdits(): void {
  if (edits.array) dropBlock(TableId.tiles, edits.array, edits.arraySize);
  edits.array = 0;
  dropHashed();
  usageOf(TableId.tiles).capacity = 0;
  edits.count = 0;
  edits.layers = 0;
  edits.version++;
}

export function beginEdits(map: TileMap): void {
  edits.map = map;
}

/** One number, never 0, for a cell of a layer. `index` is `row * columns + column`. */
export function cellReference(layerIndex: i32, index: i32): i32 {
  return ((layerIndex + 1) << CELL_BITS) | index;
}

export function mayBeEdited(layerIndex: i32): bool {
  return ((edits.layers >>> layerIndex) & 1) != 0;
}

function placeInArray(layerIndex: i32, index: i32): usize {
  return edits.array + load<i32>(edits.array + (layerIndex << 2)) + (index << 1);
}

/** The cell, or `UNCHANGED`. */
export function editOf(layerIndex: i32, index: i32): i32 {
  if (edits.array) return i32(load<u16>(placeInArray(layerIndex, index))) - 1;
  return hashedValue(cellReference(layerIndex, index)) - 1;
}

function moveToArray(size: i32): void {
  const map = edits.map;
  edits.array = takeBlock(TableId.tiles, size);
  edits.arraySize = size;
  for (let i = 0; i < map.layersCount; i++)
    store<i32>(edits.array + (i << 2), (map.layersCount << 2) + (cellsBefore(map, i) << 1));
  for (let entry = 0; entry < hashedCapacity(); entry++) {
    const reference = keyAt(entry);
    if (!reference) continue;
    const place = placeInArray((reference >>> CELL_BITS) - 1, reference & ((1 << CELL_BITS) - 1));
    store<u16>(place, hashedValue(reference));
  }
  dropHashed();
}

function makeRoomFor(count: i32): void {
  const usage = usageOf(TableId.tiles);
  usage.peak = max(usage.peak, count);
  if (count <= usage.capacity) return;
  const capacity = capacityFor(count);
  const cells = cellsBefore(edits.map, edits.map.layersCount);
  const arraySize = (edits.map.layersCount << 2) + (((cells << 1) + 3) & ~3);
  if (arraySize <= max(SMALL_ARRAY, capacity * ENTRY_SIZE)) moveToArray(arraySize);
  else growHashed(capacity);
  usage.capacity = edits.array ? cells : capacity - (capacity >> 2);
}

/** `cell` differs from what `editOf` gives, and may be `UNCHANGED`. Says whether the limit allows it. */
export function setEdit(layerIndex: i32, index: i32, cell: i32): bool {
  const count = edits.count + i32(editOf(layerIndex, index) == UNCHANGED) - i32(cell == UNCHANGED);
  if (count > cart.limits.tiles) return false;
  makeRoomFor(count);
  edits.count = count;
  edits.layers |= 1 << layerIndex;
  edits.version++;
  if (edits.array) store<u16>(placeInArray(layerIndex, index), cell + 1);
  else if (cell == UNCHANGED) removeHashed(cellReference(layerIndex, index));
  else setHashed(cellReference(layerIndex, index), cell + 1);
  return true;
}
