// Overlays that a host draws on a band after it has been rendered and hashed: the outlines of colliders, and the host's
// own text.

import { TextAlign, Tile } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { yOf } from "../base/math/vector";
import { cart, useBlocks } from "../base/memory";
import { viewX, viewY } from "../camera/camera";
import { entityAt, isEnabled, liveObjects } from "../core/objects";
import { beginBand, clipBottom, clipRight, clipTop, fillRect, strokeRect } from "../graphics/band";
import { place, placement } from "../graphics/placement";
import { strokeCorners, strokeShape } from "../graphics/shape";
import { drawText, measureText, useFont } from "../graphics/text-layout";
import { cellAtPlace, currentMap, mapSlot, tileOf } from "../map/cells";

const MARGIN = 1;
const YELLOW = 0xff00;
const BLUE = 0x051f;
const GREEN = 0x07e0;
const MAGENTA = 0xf81f;

function colliderColor(slot: i32): i32 {
  const entity = entityAt(slot);
  if (entity.trigger) return YELLOW;
  if (entity.isStatic) return BLUE;
  return entity.onGround ? GREEN : MAGENTA;
}

/** A one-way tile shows only the edge that blocks. */
function strokeTile(tile: Tile, x: i32, y: i32, width: i32, height: i32): void {
  if (!tile.solid && !tile.oneWay && !tile.trigger) return;
  const color = tile.trigger ? YELLOW : BLUE;
  if (!tile.shapesCount) strokeRect(x, y, width, tile.oneWay ? 1 : height, color);
  for (let i = 0; i < tile.shapesCount; i++) {
    strokeCorners(tile.shapes(i).cornersAddress, tile.shapes(i).cornersCount, x, y, color);
  }
}

function strokeLayer(index: i32): void {
  const layer = currentMap().layers(index);
  const width = layer.tileWidth;
  const height = layer.tileHeight;
  const left = layer.x - viewX();
  const top = layer.y - viewY();
  // In half pixels.
  const stepX = layer.lattice ? layer.stepX : width * 2;
  const stepY = layer.lattice ? layer.stepY : height * 2;
  const reach = (layer.shapeReach + 1) * 2;
  const lastAcross = floorDivide((clipRight - left) * 2, stepX) + reach;
  const lastDown = floorDivide((clipBottom - top) * 2, stepY) + reach;
  for (let v = floorDivide((clipTop - top) * 2, stepY) - reach; v <= lastDown; v++) {
    for (let u = floorDivide(-left * 2, stepX) - reach; u <= lastAcross; u++) {
      const cell = cellAtPlace(index, u, v);
      if (cell) strokeTile(tileOf(cell), left + ((u * stepX) >> 1), top + ((v * stepY) >> 1), width, height);
    }
  }
}

export function overlayColliders(pixels: usize, top: i32, rows: i32): void {
  beginBand(pixels, cart.screenWidth, top, rows);
  for (let i = 0; mapSlot() && i < currentMap().layersCount; i++) if (currentMap().layers(i).collides) strokeLayer(i);
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (!isEnabled(slot) || !entityAt(slot).collision || entityAt(slot).blank) continue;
    place(slot, placement);
    strokeShape(slot, colliderColor(slot), placement);
  }
}

/**
 * Draws text from row `y` down, wrapped to a screen `width` wide, on a bar of `background` unless that is negative.
 * It needs no cart. Returns the bar's height, which is all it does if `rows` is 0.
 */
export function overlayText(
  rom: usize,
  pixels: usize,
  width: i32,
  top: i32,
  rows: i32,
  text: usize,
  y: i32,
  color: i32,
  background: i32,
): i32 {
  useBlocks(rom, changetype<usize>(cart));
  beginBand(pixels, width, top, rows);
  useFont(0, 1);
  const size = measureText(text, width - MARGIN);
  if (background >= 0) fillRect(0, y, width, yOf(size), background);
  drawText(text, MARGIN, y, color, width - MARGIN, TextAlign.left, true);
  return yOf(size);
}
