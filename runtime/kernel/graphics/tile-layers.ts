// Draws the map's layers into the current band. Only the cells whose pictures can reach the band are looked at.

import { MapLayer, PARALLAX_UNIT, Tile, UNIT } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { cart } from "../base/memory";
import { viewX, viewY } from "../camera/camera";
import { clock } from "../core/clock";
import { entityAt } from "../core/objects";
import { cellByIndex, currentMap, hidesCell, mapSlot, tileOf } from "../map/cells";
import { mayBeEdited } from "../map/edits";
import { drawAnyTile } from "./any-tile";
import { clipBottom, clipLeft, clipRight, clipTop, fillRect, spend } from "./band";
import { drawLatticeLayer } from "./lattice-layers";
import { beginTileRow, drawTileInRow } from "./tile-row";

function isShown(): bool {
  return mapSlot() != 0 && entityAt(mapSlot()).visible;
}

/** Bit N is set if a layer of the map is drawn at `layer` N. */
export function tileLayerMask(): i32 {
  if (!isShown()) return 0;
  const map = currentMap();
  let mask = 0;
  for (let i = 0; i < map.layersCount; i++) if (map.layers(i).opacity) mask |= 1 << map.layers(i).drawLayer;
  return mask;
}

function scrolled(view: i32, parallax: i32): i32 {
  return i32((i64(view) * parallax) >> ctz(PARALLAX_UNIT));
}

/** Where the first cell is on the screen. */
function leftOf(layer: MapLayer): i32 {
  return layer.x + layer.shiftX - scrolled(viewX(), layer.parallaxX);
}

function topOf(layer: MapLayer): i32 {
  return layer.y + layer.shiftY - scrolled(viewY(), layer.parallaxY);
}

/** The cell that holds a pixel, moved by `reach`, and kept within the layer unless that repeats. */
function firstCell(pixel: i32, size: i32, reach: i32, repeats: bool): i32 {
  const cell = floorDivide(pixel, size) - reach;
  return repeats ? cell : max(cell, 0);
}

/** One past the last cell that begins before a pixel. */
function endCell(pixel: i32, size: i32, reach: i32, repeats: bool, count: i32): i32 {
  const cell = floorDivide(pixel - 1, size) + 1 + reach;
  return repeats ? cell : min(cell, count);
}

function wrapped(cell: i32, count: i32): i32 {
  return cell - floorDivide(cell, count) * count;
}

/**
 * Draws a run of cells. Most tiles are unflipped still frames of the same image as the last, and take the fast path of
 * tile-row.ts.
 */
function drawRow(
  layer: MapLayer,
  layerIndex: i32,
  rowStart: i32,
  column: i32,
  from: i32,
  to: i32,
  y: i32,
  now: i32,
): void {
  const width = layer.tileWidth;
  const tileSize = currentMap().tilesStride;
  const tiles = currentMap().tilesAddress - tileSize;
  const rowEnd = rowStart + layer.columns;
  const unusual = i32(layer.opacity != UNIT);
  // Nearly every layer has a byte for each cell, just as the cart stores it.
  const bytes: usize = mayBeEdited(layerIndex) || layer.wide ? 0 : layer.cellsAddress;
  let readyImage = 0;
  for (let x = from, index = rowStart + column; x < to; x += width) {
    const cell = bytes ? i32(load<u8>(bytes + index)) : cellByIndex(layer, layerIndex, index);
    if (++index == rowEnd) index = rowStart;
    if (!cell) continue;
    const tile = changetype<Tile>(tiles + cell * tileSize);
    const image = tile.image;
    if (image && !(tile.offsetX | tile.offsetY | tile.flips | tile.animationCount | unusual)) {
      if (image != readyImage) beginTileRow(cart.images(image - 1), y, width * layer.tileHeight);
      readyImage = image;
      if (drawTileInRow(tile.frame, x)) continue;
    }
    drawAnyTile(layer, tile, x, y, now);
  }
}

function drawLayer(layerIndex: i32, now: i32): void {
  spend((clipRight - clipLeft) * (clipBottom - clipTop));
  if (clipTop >= clipBottom) return;
  const layer = currentMap().layers(layerIndex);
  if (layer.lattice) {
    drawLatticeLayer(layerIndex, leftOf(layer), topOf(layer), now);
    return;
  }
  const width = layer.tileWidth;
  const height = layer.tileHeight;
  const columns = layer.columns;
  const left = leftOf(layer);
  const top = topOf(layer);
  const first = firstCell(clipLeft - left, width, layer.reachRight, layer.repeatX);
  const startX = left + first * width;
  const endX = left + endCell(clipRight - left, width, layer.reachLeft, layer.repeatX, columns) * width;
  const firstRow = firstCell(clipTop - top, height, layer.reachDown, layer.repeatY);
  const endRow = endCell(clipBottom - top, height, layer.reachUp, layer.repeatY, layer.rows);
  // A row is drawn all at once, or else cell by cell from its right end.
  const runWidth = layer.leftward ? width : endX - startX;
  for (let nth = firstRow; nth < endRow && runWidth > 0; nth++) {
    const row = layer.upward ? firstRow + endRow - 1 - nth : nth;
    const rowStart = wrapped(row, layer.rows) * columns;
    for (let x = endX - runWidth; x >= startX; x -= runWidth) {
      drawRow(
        layer,
        layerIndex,
        rowStart,
        wrapped((x - left) / width, columns),
        x,
        x + runWidth,
        top + row * height,
        now,
      );
    }
  }
}

/** Call this only for a bit of `tileLayerMask`. */
export function drawTileLayers(drawOrder: i32): void {
  const map = currentMap();
  const now = i32(clock.elapsed / UNIT);
  for (let i = 0; i < map.layersCount; i++) {
    if (map.layers(i).drawLayer == drawOrder && map.layers(i).opacity) drawLayer(i, now);
  }
}

/** Fills the runs of pixels between the layer's opaque tiles, and all round the layer. */
function fillAround(layerIndex: i32, color: i32): void {
  const layer = currentMap().layers(layerIndex);
  const width = layer.tileWidth;
  const height = layer.tileHeight;
  const columns = layer.columns;
  const left = leftOf(layer);
  const top = topOf(layer);
  const first = firstCell(clipLeft - left, width, 0, layer.repeatX);
  const endX = left + endCell(clipRight - left, width, 0, layer.repeatX, columns) * width;
  const startColumn = wrapped(first, columns);
  const firstRow = firstCell(clipTop - top, height, 0, layer.repeatY);
  const endRow = max(firstRow, endCell(clipBottom - top, height, 0, layer.repeatY, layer.rows));
  fillRect(0, clipTop, clipRight, top + firstRow * height - clipTop, color);
  fillRect(0, top + endRow * height, clipRight, clipBottom - top - endRow * height, color);
  if (layer.covered && !mayBeEdited(layerIndex) && left + first * width <= clipLeft && endX >= clipRight) return;
  for (let row = firstRow; row < endRow; row++) {
    const rowStart = wrapped(row, layer.rows) * columns;
    const y = top + row * height;
    let bareFrom = clipLeft;
    for (let x = left + first * width, column = startColumn; x < endX; x += width) {
      const cell = inline.always(cellByIndex(layer, layerIndex, rowStart + column));
      if (++column == columns) column = 0;
      if (!cell || !hidesCell(tileOf(cell), layer)) continue;
      if (x > bareFrom) fillRect(bareFrom, y, x - bareFrom, height, color);
      bareFrom = x + width;
    }
    fillRect(bareFrom, y, clipRight - bareFrom, height, color);
  }
}

/** Fills the band, but for what the map's first opaque layer will hide. */
export function drawBackground(color: i32): void {
  const count = isShown() ? currentMap().layersCount : 0;
  let index = 0;
  while (index < count && currentMap().layers(index).opacity != UNIT) index++;
  if (index < count && !currentMap().layers(index).lattice) fillAround(index, color);
  else fillRect(0, clipTop, clipRight, clipBottom - clipTop, color);
}
