// Tests whether an object's picture covers a point of the screen. It runs the renderer's own geometry with a clip of
// one pixel, so the answer always matches what is drawn.

import { hasWidgetLook, lookAt, showsShape } from "../core/looks";
import { clipToPixel } from "./band";
import { Placement, place, placeImage, placement, placeText, useTransformOf } from "./placement";
import { shapeCovers } from "./shape";
import { narrowToBox, span } from "./transform";

function artCovers(y: i32, placement: Placement): bool {
  return narrowToBox(y, placement.artX, placement.artY, placement.artWidth, placement.artHeight, span);
}

/** Whether the point lies in its shape, or in the rectangle of its image or text, as they are drawn. */
export function coversPoint(slot: i32, x: i32, y: i32): bool {
  clipToPixel(x, y);
  place(slot, placement);
  if (hasWidgetLook(slot))
    return u32(x - placement.artX) < u32(placement.artWidth) && u32(y - placement.artY) < u32(placement.artHeight);
  if (!useTransformOf(slot, placement)) return false;
  if (showsShape(slot)) return shapeCovers(slot, placement);
  if (lookAt(slot).imageNumber) {
    placeImage(slot, placement);
    if (artCovers(y, placement)) return true;
  }
  placeText(slot, placement);
  return artCovers(y, placement);
}
