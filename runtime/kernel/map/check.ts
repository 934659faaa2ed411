// Checks a cart's maps when it is opened, so that no later use of them needs a check.
import {
  CELL_BITS,
  MAX_MAP_LAYERS,
  MAX_PARALLAX,
  MAX_PIXELS,
  MAX_TILE_CORNERS,
  MAX_TILE_REACH,
  MAX_TILE_SIZE,
  MAX_TILES,
  MapLayer,
  MOST_TILES,
  PARALLAX_UNIT,
  PIXEL,
  Tile,
  TileForm,
  TileMap,
  TileShape,
  UNIT,
} from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart } from "../base/memory";
import { transparencyOf } from "../base/paint";
import { FLIP_DIAGONAL, frameCount } from "../core/assets";
import { hidesCell, storedCell } from "./cells";
import { isValidLattice, placesAcross, placesDown } from "./lattice";

const FARTHEST_CORNER = 4 * MAX_TILE_SIZE * PIXEL;

let cellsLeft = 0;

function isAbout(value: i32, most: i32): bool {
  return within(value, -most, most);
}

function spanFits(start: i32, length: i64): bool {
  return start >= -MAX_PIXELS && length >= 0 && length + start <= MAX_PIXELS;
}

function isValidShape(shape: TileShape): bool {
  if (!within(shape.cornersCount, 3, MAX_TILE_CORNERS) || (shape.isBox && shape.cornersCount != 4)) return false;
  for (let i = 0; i < shape.cornersCount; i++) {
    if (!isAbout(shape.corners(i).x, FARTHEST_CORNER) || !isAbout(shape.corners(i).y, FARTHEST_CORNER)) return false;
  }
  return true;
}

/** The background is not filled under what a tile says it hides, so a false claim would show stale pixels. */
function hidesWhatItSays(tile: Tile, frame: i32): bool {
  if (!tile.coverWidth || !tile.coverHeight) return true;
  if (!tile.image) return tile.painted && !transparencyOf(tile.paint);
  const image = cart.images(tile.image - 1);
  const turned = (tile.flips & FLIP_DIAGONAL) != 0;
  if (frame >= frameCount(image) || !image.solid(frame) || tile.offsetX > 0 || tile.offsetY > 0) return false;
  return (
    tile.coverWidth <= tile.offsetX + (turned ? image.height : image.width) &&
    tile.coverHeight <= tile.offsetY + (turned ? image.width : image.height)
  );
}

function isValidLook(tile: Tile): bool {
  if (tile.image > cart.imagesCount || !hidesWhatItSays(tile, tile.frame)) return false;
  for (let i = 0, until = 0; i < tile.animationCount; i++) {
    if (tile.animation(i).until <= until || !hidesWhatItSays(tile, tile.animation(i).frame)) return false;
    until = tile.animation(i).until;
  }
  return true;
}

function isValidTile(tile: Tile): bool {
  if (!isValidLook(tile)) return false;
  if (tile.form > TileForm.shapes || (tile.form == TileForm.full) != (tile.shapesCount == 0)) return false;
  if (!within(tile.slopeLeft, 0, MAX_TILE_SIZE * PIXEL) || !within(tile.slopeRight, 0, MAX_TILE_SIZE * PIXEL))
    return false;
  for (let i = 0; i < tile.shapesCount; i++) if (!isValidShape(tile.shapes(i))) return false;
  return true;
}

function liesInWorld(layer: MapLayer): bool {
  if (!layer.lattice) {
    return (
      spanFits(layer.x, i64(layer.columns) * layer.tileWidth) && spanFits(layer.y, i64(layer.rows) * layer.tileHeight)
    );
  }
  return (
    isValidLattice(layer) &&
    spanFits(layer.x, ((i64(placesAcross(layer) - 1) * layer.stepX) >> 1) + layer.tileWidth) &&
    spanFits(layer.y, ((i64(placesDown(layer) - 1) * layer.stepY) >> 1) + layer.tileHeight)
  );
}

function isValidLayer(layer: MapLayer, map: TileMap): bool {
  if (layer.columns < 1 || layer.rows < 1 || !layer.tileWidth || !layer.tileHeight) return false;
  if (layer.collides && max(layer.tileWidth, layer.tileHeight) > MAX_TILE_SIZE) return false;
  const farthestShift = 2 * MAX_PARALLAX * MAX_PIXELS;
  if (!isAbout(layer.shiftX, farthestShift) || !isAbout(layer.shiftY, farthestShift)) return false;
  if (max(abs(layer.parallaxX), abs(layer.parallaxY)) > MAX_PARALLAX * PARALLAX_UNIT) return false;
  if (layer.opacity > UNIT || layer.shapeReach > MAX_TILE_REACH) return false;
  const count = i64(layer.columns) * layer.rows;
  if (count > 1 << CELL_BITS || count << i64(layer.wide) != layer.cellsCount) return false;
  if (!liesInWorld(layer)) return false;
  // Layers that share their cells could multiply the work below without bound.
  cellsLeft -= i32(count);
  if (cellsLeft < 0) return false;
  for (let i = 0; i < i32(count); i++) {
    const cell = storedCell(layer, i);
    if (cell > map.tilesCount || (layer.covered && !(cell && hidesCell(map.tiles(cell - 1), layer)))) return false;
  }
  return true;
}

function isValidMap(map: TileMap): bool {
  if (!spanFits(map.x, map.width) || !spanFits(map.y, map.height) || map.tilesCount > MAX_TILES) return false;
  if (map.layersCount > MAX_MAP_LAYERS || !within(map.mainLayer, 0, max(0, map.layersCount - 1))) return false;
  for (let i = 0; i < map.tilesCount; i++) if (!isValidTile(map.tiles(i))) return false;
  for (let i = 0; i < map.layersCount; i++) if (!isValidLayer(map.layers(i), map)) return false;
  return true;
}

export function check(): bool {
  cellsLeft = cart.size;
  if (!within(cart.limits.tiles, 0, MOST_TILES)) return false;
  for (let i = 0; i < cart.mapsCount; i++) if (!isValidMap(cart.maps(i))) return false;
  for (let i = 0; i < cart.scenesCount; i++) {
    const scene = cart.scenes(i);
    if (scene.map > cart.mapsCount || (scene.map && scene.mapObject >= scene.objectsCount)) return false;
  }
  return true;
}
