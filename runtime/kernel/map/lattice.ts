// Isometric, staggered and hexagonal layers. In all three, cells lie in lines across the screen, and each line is
// shifted by half a cell. So a cell's box starts at `u` steps across and `v` steps down, where every second place along
// a line holds a cell. These are the "doubled coordinates" of hexagonal grids. Positions here are whole pixels from the
// layer's top left.
import { Lattice, MAX_TILE_SIZE, MapLayer } from "../../abi/generated/kernel";
import { floorDivide, within } from "../base/math/fixed";

export function placesAcross(layer: MapLayer): i32 {
  if (layer.lattice == Lattice.isometric) return layer.columns + layer.rows - 1;
  return layer.columns << i32(layer.lattice == Lattice.staggeredRows);
}

export function placesDown(layer: MapLayer): i32 {
  if (layer.lattice == Lattice.isometric) return layer.columns + layer.rows - 1;
  return layer.rows << i32(layer.lattice == Lattice.staggeredColumns);
}

export function placeLeft(layer: MapLayer, u: i32): i32 {
  return (u * layer.stepX) >> 1;
}

export function placeTop(layer: MapLayer, v: i32): i32 {
  return (v * layer.stepY) >> 1;
}

/** The last place that starts at or before a position, which may lie outside the layer. */
function placeAt(position: i32, step: i32): i32 {
  return floorDivide(position * 2 + 1, step);
}

/** The first and last places whose boxes, grown by `reach` cells, hold a position. */
export function firstAcross(layer: MapLayer, x: i32, reach: i32): i32 {
  return max(0, placeAt(x - (reach + 1) * layer.tileWidth, layer.stepX) + 1);
}

export function lastAcross(layer: MapLayer, x: i32, reach: i32): i32 {
  return min(placesAcross(layer) - 1, placeAt(x + reach * layer.tileWidth, layer.stepX));
}

export function firstDown(layer: MapLayer, y: i32, reach: i32): i32 {
  return max(0, placeAt(y - (reach + 1) * layer.tileHeight, layer.stepY) + 1);
}

export function lastDown(layer: MapLayer, y: i32, reach: i32): i32 {
  return min(placesDown(layer) - 1, placeAt(y + reach * layer.tileHeight, layer.stepY));
}

/** 1 for a place that lies between two cells of its line. */
export function betweenCells(layer: MapLayer, u: i32, v: i32): i32 {
  return (u + v + (layer.lattice == Lattice.isometric ? layer.rows - 1 : i32(layer.staggersEven))) & 1;
}

/** The index of the cell at a place, or -1. */
export function indexOfPlace(layer: MapLayer, u: i32, v: i32): i32 {
  if (betweenCells(layer, u, v)) return -1;
  let column = layer.lattice == Lattice.staggeredRows ? u >> 1 : u;
  let row = layer.lattice == Lattice.staggeredColumns ? v >> 1 : v;
  if (layer.lattice == Lattice.isometric) {
    column = (v + u - layer.rows + 1) >> 1;
    row = v - column;
  }
  return u32(column) < u32(layer.columns) && u32(row) < u32(layer.rows) ? row * layer.columns + column : -1;
}

export function cellLeft(layer: MapLayer, column: i32, row: i32): i32 {
  if (layer.lattice == Lattice.isometric) return placeLeft(layer, column - row + layer.rows - 1);
  if (layer.lattice == Lattice.staggeredColumns) return placeLeft(layer, column);
  return placeLeft(layer, column * 2 + betweenCells(layer, 0, row));
}

export function cellTop(layer: MapLayer, column: i32, row: i32): i32 {
  if (layer.lattice == Lattice.isometric) return placeTop(layer, column + row);
  if (layer.lattice == Lattice.staggeredRows) return placeTop(layer, row);
  return placeTop(layer, row * 2 + betweenCells(layer, column, 0));
}

/**
 * The index of the cell whose diamond or hexagon holds the middle of a pixel, or -1. The pixel lies in the box of a
 * cell of the last line to start before it; in that box's two leading corners, it belongs to the line before.
 */
export function indexOfPixel(layer: MapLayer, x: i32, y: i32): i32 {
  const turned = layer.lattice == Lattice.staggeredColumns;
  // In half pixels, along a line and from line to line.
  const along = (turned ? y : x) * 2 + 1;
  const over = (turned ? x : y) * 2 + 1;
  const halfCell: i32 = turned ? layer.stepY : layer.stepX;
  const lineStep: i32 = turned ? layer.stepX : layer.stepY;
  const cornerDepth = (turned ? layer.tileWidth : layer.tileHeight) * 2 - lineStep;
  let line = floorDivide(over, lineStep);
  let place = floorDivide(along, halfCell);
  place -= betweenCells(layer, place, line);
  const fromMiddle = along - (place + 1) * halfCell;
  if ((over - line * lineStep) * halfCell < abs(fromMiddle) * cornerDepth) {
    line--;
    place += fromMiddle < 0 ? -1 : 1;
  }
  return turned ? indexOfPlace(layer, line, place) : indexOfPlace(layer, place, line);
}

/** For a layer of at most `2 ** CELL_BITS` cells. */
export function isValidLattice(layer: MapLayer): bool {
  const width: i32 = layer.tileWidth;
  const height: i32 = layer.tileHeight;
  if (layer.lattice > Lattice.staggeredColumns || max(width, height) > MAX_TILE_SIZE) return false;
  if (layer.covered || layer.repeatX || layer.repeatY) return false;
  return within(layer.stepX, width, width * 2) && within(layer.stepY, height, height * 2);
}
