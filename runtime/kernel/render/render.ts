// Draws the picture, one band at a time: the background, then for each layer its tiles, joints, objects and particles,
// then any fade. Objects are sorted into layers just before the first band, so a frame that is never drawn costs
// nothing here. Drawing never changes the game.

import { MAX_PAINTED_PIXELS } from "../../abi/generated/kernel";
import { xOf, yOf } from "../base/math/vector";
import { cart } from "../base/memory";
import { frameOf, lookAt } from "../core/looks";
import { entityAt, isEnabled, liveObjects } from "../core/objects";
import { currentScene } from "../core/scene";
import { applyFade } from "../effects/fade";
import { drawParticles, particleLayerMask } from "../effects/particles";
import { beginBand, pixelBudget, spend } from "../graphics/band";
import { firstCommand } from "../graphics/commands";
import { includeCommands, replayCommands } from "../graphics/draw-commands";
import { firstOfLayer, order } from "../graphics/draw-order";
import { drawJoints, jointLayerMask } from "../graphics/joint-lines";
import { Plane, recolored } from "../graphics/palette";
import { placement } from "../graphics/placement";
import { drawInStrips } from "../graphics/strips";
import { drawBackground, drawTileLayers, tileLayerMask } from "../graphics/tile-layers";
import { drawObject, findRows, flipsOf, isBareSprite } from "./object-picture";

function sortObjects(): void {
  let layers = 0;
  for (let i = liveObjects.length - 1; i >= 0; i--) {
    const slot = liveObjects.at(i);
    if (!isEnabled(slot)) continue;
    const hasCommands = firstCommand(slot) != 0;
    let rows = findRows(slot, placement);
    if (hasCommands) rows = includeCommands(slot, rows);
    const top = xOf(rows);
    const bottom = min(yOf(rows), cart.screenHeight);
    if (max(top, 0) >= bottom) continue;
    const layer = entityAt(slot).layer;
    const look = lookAt(slot);
    look.top = i16(max(top, i16.MIN_VALUE));
    look.bottom = i16(bottom);
    look.spriteFrame = !hasCommands && isBareSprite(slot) ? u16(frameOf(slot) + 1) : 0;
    look.left = i16(placement.artX);
    look.next = (layers >>> layer) & 1 ? u16(firstOfLayer.at(layer)) : 0;
    firstOfLayer.put(layer, slot);
    layers |= 1 << layer;
  }
  order.layers = layers;
  order.jointLayers = jointLayerMask();
  order.sorted = true;
  order.painted = 0;
}

function drawObjects(layer: i32, top: i32, bottom: i32): void {
  for (let slot = firstOfLayer.at(layer); slot; slot = lookAt(slot).next) {
    const look = lookAt(slot);
    if (look.top >= bottom || look.bottom <= top) continue;
    if (look.spriteFrame) drawInStrips(look.image, i32(look.spriteFrame) - 1, look.left, look.top, flipsOf(slot));
    else {
      drawObject(slot);
      if (firstCommand(slot)) replayCommands(slot);
    }
  }
}

/**
 * Writes `rows` rows of RGB565 from row `top` on. The pixels do not depend on how the screen is cut into bands.
 * False if the picture has too much in it, and is left unfinished.
 */
export function render(pixels: usize, top: i32, rows: i32): bool {
  if (top == 0 || !order.sorted) sortObjects();
  beginBand(pixels, cart.screenWidth, top, rows);
  if (top >= order.paintedTo) spend(order.painted);
  drawBackground(recolored(currentScene().background, Plane.background));
  const tiles = tileLayerMask();
  const particles = particleLayerMask();
  for (let left = tiles | order.jointLayers | order.layers | particles; left; left &= left - 1) {
    const layer = ctz(left);
    if ((tiles >>> layer) & 1) drawTileLayers(layer);
    if ((order.jointLayers >>> layer) & 1) drawJoints(layer);
    if ((order.layers >>> layer) & 1) drawObjects(layer, top, top + rows);
    if ((particles >>> layer) & 1) drawParticles(layer);
  }
  replayCommands(0);
  applyFade(pixels, cart.screenWidth * rows);
  order.painted = MAX_PAINTED_PIXELS - pixelBudget;
  order.paintedTo = top + rows;
  return pixelBudget >= 0;
}
