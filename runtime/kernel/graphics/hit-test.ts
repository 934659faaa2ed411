// Which object is under a point of the screen. It asks what the renderer would, of a band one pixel large.

import { hasWidgetLook, lookAt, showsShape } from "../core/looks";
import { clipToPixel } from "./band";
import { artHeight, artWidth, artX, artY, place, placeImage, placeText, useTransformOf } from "./placement";
import { shapeCovers } from "./shape";
import { narrowToBox } from "./transform";

function artCovers(y: i32): bool {
  return narrowToBox(y, artX, artY, artWidth, artHeight);
}

/** Whether the point lies in its shape, or in the rectangle of its image or text, as they are drawn. */
export function coversPoint(slot: i32, x: i32, y: i32): bool {
  clipToPixel(x, y);
  place(slot);
  if (hasWidgetLook(slot)) return u32(x - artX) < u32(artWidth) && u32(y - artY) < u32(artHeight);
  if (!useTransformOf(slot)) return false;
  if (showsShape(slot)) return shapeCovers(slot);
  if (lookAt(slot).imageNumber) {
    placeImage(slot);
    if (artCovers(y)) return true;
  }
  placeText(slot);
  return artCovers(y);
}
