// Draws one object: as a widget, or as its image and its text, or else as its filled shape. Also finds which rows of
// the screen that may touch.

import { UNIT } from "../../abi/generated/kernel";
import { Vector, vector, xOf, yOf } from "../base/math/vector";
import { cart } from "../base/memory";
import { transparencyFor, withTransparency } from "../base/paint";
import { FLIP_X, FLIP_Y } from "../core/assets";
import { frameOf, hasWidgetLook, lookAt, showsShape } from "../core/looks";
import { entityAt, nodeAt } from "../core/objects";
import { textOf } from "../core/strings";
import { resetClip } from "../graphics/band";
import { blit, blitTransformed } from "../graphics/image";
import { Plane, recolored } from "../graphics/palette";
import {
  alignOf,
  isTransformed,
  Placement,
  place,
  placeImage,
  placement,
  placeText,
  textBoxWidth,
  useTransformOf,
} from "../graphics/placement";
import { fillShape, placeShape } from "../graphics/shape";
import { drawText, overhang, useFont } from "../graphics/text-layout";
import { transformedBottom, transformedTop } from "../graphics/transform";
import { clipToViewports, drawWidget, WIDGET_REACH } from "../ui/draw";
import { isHiddenByWidget, widgetCount } from "../ui/widgets";

export function hasPicture(slot: i32): bool {
  const entity = entityAt(slot);
  return entity.visible && !entity.blank && !isHiddenByWidget(slot);
}

/** Widens a range of rows to take in the placed art, with a margin round it. */
function includeArt(rows: Vector, margin: i32, transformed: bool, placement: Placement): Vector {
  const x = placement.artX - margin;
  const y = placement.artY - margin;
  const width = placement.artWidth + 2 * margin;
  const height = placement.artHeight + 2 * margin;
  if (!transformed && (x >= cart.screenWidth || x + width <= 0)) return rows;
  const first = min(xOf(rows), transformed ? transformedTop(x, y, width, height) : y);
  return vector(first, max(yOf(rows), transformed ? transformedBottom(x, y, width, height) : y + height));
}

/**
 * The first row of the screen that the object's picture may touch, and the row after the last. The range may be empty.
 */
export function findRows(slot: i32, placement: Placement): Vector {
  let rows = vector(cart.screenHeight, 0);
  if (!hasPicture(slot)) return rows;
  place(slot, placement);
  if (hasWidgetLook(slot)) return includeArt(rows, WIDGET_REACH, false, placement);
  const transformed = isTransformed(slot);
  if (transformed && !useTransformOf(slot, placement)) return rows;
  if (lookAt(slot).imageNumber) placeImage(slot, placement);
  else if (showsShape(slot)) placeShape(slot, placement);
  if (lookAt(slot).imageNumber || showsShape(slot)) rows = includeArt(rows, 0, transformed, placement);
  if (!entityAt(slot).text) return rows;
  placeText(slot, placement);
  return includeArt(rows, overhang(), transformed, placement);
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

function drawImage(slot: i32, transparency: i32, transformed: bool, placement: Placement): void {
  const image = lookAt(slot).image;
  const frame = frameOf(slot);
  const flips = flipsOf(slot);
  placeImage(slot, placement);
  if (transformed) blitTransformed(image, frame, placement.artX, placement.artY, flips, transparency);
  else blit(image, frame, placement.artX, placement.artY, flips, transparency);
}

function drawPlainObject(slot: i32): void {
  const entity = entityAt(slot);
  const look = lookAt(slot);
  const transparency = entity.opacity == UNIT ? 0 : transparencyFor(entity.opacity);
  place(slot, placement);
  const transformed = isTransformed(slot);
  if (transformed && !useTransformOf(slot, placement)) return;
  if (look.imageNumber) drawImage(slot, transparency, transformed, placement);
  if (look.imageNumber && !entity.text) return;
  const paint = recolored(withTransparency(look.paint, transparency), Plane.sprites);
  if (showsShape(slot)) fillShape(slot, paint, transformed, placement);
  else {
    useFont(look.font, entity.textScale);
    drawText(
      textOf(entity.text),
      placement.boxX,
      placement.boxY,
      paint,
      textBoxWidth(slot, placement),
      alignOf(slot),
      entity.textWrap,
      transformed,
    );
  }
}

export function drawObject(slot: i32): void {
  if (!hasPicture(slot)) return;
  if (!widgetCount()) {
    drawPlainObject(slot);
    return;
  }
  clipToViewports(slot);
  if (hasWidgetLook(slot)) drawWidget(slot);
  else drawPlainObject(slot);
  resetClip();
}
