// An object's own picture: its image, its text, both, or else its shape.

import { UNIT } from "../../abi/generated/kernel";
import { cart } from "../base/memory";
import { veiled, veilFor } from "../base/paint";
import { FLIP_X, FLIP_Y } from "../core/assets";
import { frameOf, hasWidgetLook, lookAt, showsShape } from "../core/looks";
import { entityAt, nodeAt } from "../core/objects";
import { textOf } from "../core/strings";
import { resetClip } from "../graphics/band";
import { blit, blitTransformed } from "../graphics/image";
import { Plane, recolored } from "../graphics/palette";
import {
  alignOf,
  artHeight,
  artWidth,
  artX,
  artY,
  boxX,
  boxY,
  isTransformed,
  place,
  placeImage,
  placeText,
  textBoxWidth,
  useTransformOf,
} from "../graphics/placement";
import { fillShape, placeShape } from "../graphics/shape";
import { drawText, overhang, useFont } from "../graphics/text-layout";
import { transformedBottom, transformedTop } from "../graphics/transform";
import { clipToWindows, drawWidget, WIDGET_REACH } from "../ui/draw";
import { isHiddenByWidget, widgetCount } from "../ui/widgets";

/** The rows that `findRows` found: none if `firstRow` is not less than `endRow`. */
export let firstRow = 0;
export let endRow = 0;

export function hasPicture(slot: i32): bool {
  const entity = entityAt(slot);
  return entity.visible && !entity.blank && !isHiddenByWidget(slot);
}

function includeArt(margin: i32, transformed: bool): void {
  const x = artX - margin;
  const y = artY - margin;
  const width = artWidth + 2 * margin;
  const height = artHeight + 2 * margin;
  if (!transformed && (x >= cart.screenWidth || x + width <= 0)) return;
  firstRow = min(firstRow, transformed ? transformedTop(x, y, width, height) : y);
  endRow = max(endRow, transformed ? transformedBottom(x, y, width, height) : y + height);
}

/** Finds the rows of the screen that its picture may touch. */
export function findRows(slot: i32): void {
  firstRow = cart.screenHeight;
  endRow = 0;
  if (!hasPicture(slot)) return;
  place(slot);
  if (hasWidgetLook(slot)) {
    includeArt(WIDGET_REACH, false);
    return;
  }
  const transformed = isTransformed(slot);
  if (transformed && !useTransformOf(slot)) return;
  if (lookAt(slot).imageNumber) placeImage(slot);
  else if (showsShape(slot)) placeShape(slot);
  if (lookAt(slot).imageNumber || showsShape(slot)) includeArt(0, transformed);
  if (entityAt(slot).text) {
    placeText(slot);
    includeArt(overhang(), transformed);
  }
}

/** An image and nothing else, neither turned, scaled nor blended. */
export function isBareSprite(slot: i32): bool {
  const entity = entityAt(slot);
  return (
    lookAt(slot).imageNumber != 0 &&
    !entity.text &&
    entity.opacity >= UNIT &&
    !isTransformed(slot) &&
    !(widgetCount() && (hasWidgetLook(slot) || nodeAt(slot).parent))
  );
}

export function flipsOf(slot: i32): i32 {
  const entity = entityAt(slot);
  return (entity.flipX ? FLIP_X : 0) | (entity.flipY ? FLIP_Y : 0);
}

function drawImage(slot: i32, veil: i32, transformed: bool): void {
  const image = lookAt(slot).image;
  const frame = frameOf(slot);
  const flips = flipsOf(slot);
  placeImage(slot);
  if (transformed) blitTransformed(image, frame, artX, artY, flips, veil);
  else blit(image, frame, artX, artY, flips, veil);
}

function drawPlainObject(slot: i32): void {
  const entity = entityAt(slot);
  const look = lookAt(slot);
  const veil = entity.opacity == UNIT ? 0 : veilFor(entity.opacity);
  place(slot);
  const transformed = isTransformed(slot);
  if (transformed && !useTransformOf(slot)) return;
  if (look.imageNumber) drawImage(slot, veil, transformed);
  if (look.imageNumber && !entity.text) return;
  const paint = recolored(veiled(look.paint, veil), Plane.sprites);
  if (showsShape(slot)) fillShape(slot, paint, transformed);
  else {
    useFont(look.font, entity.textScale);
    drawText(textOf(entity.text), boxX, boxY, paint, textBoxWidth(slot), alignOf(slot), entity.textWrap, transformed);
  }
}

export function drawObject(slot: i32): void {
  if (!hasPicture(slot)) return;
  if (!widgetCount()) {
    drawPlainObject(slot);
    return;
  }
  clipToWindows(slot);
  if (hasWidgetLook(slot)) drawWidget(slot);
  else drawPlainObject(slot);
  resetClip();
}
