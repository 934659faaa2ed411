// Draws one tile of a map, whatever its picture, flips and place.
import { MapLayer, Tile, UNIT } from "../../abi/generated/kernel";
import { cart } from "../base/memory";
import { transparencyFor, withTransparency } from "../base/paint";
import { fillRect } from "./band";
import { blit } from "./image";
import { Plane, recolored } from "./palette";

function animatedFrame(tile: Tile, now: i32): i32 {
  const time = u32(now) % tile.animation(tile.animationCount - 1).until;
  let step = 0;
  while (u32(tile.animation(step).until) <= time) step++;
  return tile.animation(step).frame;
}

export function drawAnyTile(layer: MapLayer, tile: Tile, x: i32, y: i32, now: i32): void {
  const transparency = layer.opacity == UNIT ? 0 : transparencyFor(layer.opacity);
  if (tile.image) {
    const frame = tile.animationCount ? animatedFrame(tile, now) : tile.frame;
    blit(cart.images(tile.image - 1), frame, x + tile.offsetX, y + tile.offsetY, tile.flips, transparency);
  } else if (tile.painted) {
    fillRect(
      x,
      y,
      layer.tileWidth,
      layer.tileHeight,
      withTransparency(recolored(tile.paint, Plane.background), transparency),
    );
  }
}
