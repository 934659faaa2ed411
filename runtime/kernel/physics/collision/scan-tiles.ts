// The part of a scan that covers the map: iterates over the shapes of the tiles within a box.
import { MapLayer, PIXEL, Tile, TileForm } from "../../../abi/generated/kernel";
import {
  cellByIndex,
  columnAt,
  columnLeft,
  currentMap,
  pixelAcross,
  pixelDown,
  rowAt,
  rowTop,
  storedCell,
  tileOf,
} from "../../map/cells";
import { cellReference, mayBeEdited } from "../../map/edits";
import { firstAcross, firstDown, indexOfPlace, lastAcross, lastDown, placeLeft, placeTop } from "../../map/lattice";
import { Piece } from "./piece";
import { Shape } from "./shape";

let left = 0;
let top = 0;
let right = 0;
let bottom = 0;
let layerIndex = 0;
let layer = changetype<MapLayer>(0);
/** If so, the columns and rows below are the places of map/lattice.ts. */
let onLattice = false;
let isEdited = false;
let firstColumn = 0;
let lastColumn = 0;
let lastRow = 0;
let column = 0;
let row = 0;
let shapeIndex = 0;

export function beginTiles(boxLeft: i32, boxTop: i32, boxRight: i32, boxBottom: i32): void {
  left = boxLeft;
  top = boxTop;
  right = boxRight;
  bottom = boxBottom;
  layerIndex = -1;
  row = 0;
  lastRow = -1;
  shapeIndex = 0;
}

function nextLayer(): bool {
  const map = currentMap();
  while (++layerIndex < map.layersCount) {
    layer = map.layers(layerIndex);
    if (!layer.collides) continue;
    const reach = layer.shapeReach;
    isEdited = mayBeEdited(layerIndex);
    onLattice = layer.lattice != 0;
    if (onLattice) {
      firstColumn = column = firstAcross(layer, pixelAcross(layer, left), reach);
      lastColumn = lastAcross(layer, pixelAcross(layer, right - 1), reach);
      row = firstDown(layer, pixelDown(layer, top), reach);
      lastRow = lastDown(layer, pixelDown(layer, bottom - 1), reach);
    } else {
      firstColumn = column = max(columnAt(layer, left) - reach, 0);
      lastColumn = min(columnAt(layer, right - 1) + reach, layer.columns - 1);
      row = max(rowAt(layer, top) - reach, 0);
      lastRow = min(rowAt(layer, bottom - 1) + reach, layer.rows - 1);
    }
    if (column <= lastColumn && row <= lastRow) return true;
  }
  return false;
}

/** Loads the next outline of the tile in the current cell, if it has another. */
function nextOutline(tile: Tile, out: Shape): bool {
  if (!(tile.solid || tile.oneWay || tile.trigger)) return false;
  const x = onLattice ? (layer.x + placeLeft(layer, column)) * PIXEL : columnLeft(layer, column);
  const y = onLattice ? (layer.y + placeTop(layer, row)) * PIXEL : rowTop(layer, row);
  if (tile.form == TileForm.full) {
    if (shapeIndex++) return false;
    out.setBox(x, y, x + layer.tileWidth * PIXEL, y + layer.tileHeight * PIXEL);
    return true;
  }
  if (shapeIndex >= tile.shapesCount) return false;
  const outline = tile.shapes(shapeIndex++);
  out.setPolygon(x, y, outline.cornersAddress, outline.cornersCount);
  return true;
}

/** Sets the `shape`, the `tile` and the `cell` of the piece. Returns false when there are no more. */
export function nextTile(piece: Piece): bool {
  while (row <= lastRow || nextLayer()) {
    for (let at = column; at <= lastColumn; at++) {
      const index = onLattice ? indexOfPlace(layer, at, row) : row * layer.columns + at;
      if (index < 0) continue;
      const number = isEdited ? cellByIndex(layer, layerIndex, index) : inline.always(storedCell(layer, index));
      if (!number) continue;
      column = at;
      if (nextOutline(tileOf(number), piece.shape)) {
        piece.tile = number;
        piece.cell = cellReference(layerIndex, index);
        return true;
      }
      shapeIndex = 0;
    }
    column = firstColumn;
    row++;
  }
  return false;
}
