// Draws an isometric, staggered or hexagonal layer into the current band: line by line from the top, each from the left.
import { cellByIndex, currentMap, tileOf } from "../map/cells";
import {
  betweenCells,
  firstAcross,
  firstDown,
  indexOfPlace,
  lastAcross,
  lastDown,
  placeLeft,
  placeTop,
} from "../map/lattice";
import { drawAnyTile } from "./any-tile";
import { clipBottom, clipLeft, clipRight, clipTop, spend } from "./band";

/** `left` and `top` are the layer's on the screen. */
export function drawLatticeLayer(layerIndex: i32, left: i32, top: i32, now: i32): void {
  const layer = currentMap().layers(layerIndex);
  const first = firstAcross(layer, clipLeft - left, layer.reachRight);
  const last = lastAcross(layer, clipRight - 1 - left, layer.reachLeft);
  const lastLine = lastDown(layer, clipBottom - 1 - top, layer.reachUp);
  for (let v = firstDown(layer, clipTop - top, layer.reachDown); v <= lastLine && clipTop < clipBottom; v++) {
    spend(max(0, last - first));
    for (let u = first + betweenCells(layer, first, v); u <= last; u += 2) {
      const index = indexOfPlace(layer, u, v);
      const cell = index < 0 ? 0 : cellByIndex(layer, layerIndex, index);
      if (cell) drawAnyTile(layer, tileOf(cell), left + placeLeft(layer, u), top + placeTop(layer, v), now);
    }
  }
}
