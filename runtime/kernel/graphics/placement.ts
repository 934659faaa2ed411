// Works out where an object's picture lies on the screen. `place` fills in a `Placement` with the object's box, and the
// other `place...` functions add the box of its image or text, and its pivot.

import { DEFAULT_SIZE, GIVEN_PIVOT, GIVEN_WIDTH, PIXEL, POINT_SCALE, TextAlign } from "../../abi/generated/kernel";
import { floorDivide, ONE } from "../base/math/fixed";
import { xOf, yOf } from "../base/math/vector";
import { reserveRecord } from "../base/memory";
import { viewX, viewY } from "../camera/camera";
import { roundingOf } from "../core/hierarchy";
import { lookAt } from "../core/looks";
import { entityAt, extensionAt, nodeAt } from "../core/objects";
import { textOf } from "../core/strings";
import { has, Is } from "../physics/bodies/body";
import { alignedOffset, measureText, useFont } from "./text-layout";
import { isIdentity, setTransform } from "./transform";

@unmanaged
export class Placement {
  /** In 16.16 pixels from the box's top left. Only `placePivot` sets these. */
  pivotX: i64;
  pivotY: i64;
  /** The object's box, in whole pixels of the screen. */
  boxX: i32;
  boxY: i32;
  boxWidth: i32;
  boxHeight: i32;
  /** The box of what is drawn: at first the object's own, then that of its image, text or shape once one is placed. */
  artX: i32;
  artY: i32;
  artWidth: i32;
  artHeight: i32;
}

/** A record to pass to `place`. Objects are drawn one at a time, so one is enough. */
export let placement = changetype<Placement>(0);

export function layoutPlacement(): void {
  placement = reserveRecord<Placement>();
}

export function isFixed(slot: i32): bool {
  for (let above = slot; above; above = nodeAt(above).parent) if (entityAt(above).fixed) return true;
  return false;
}

/** A size in whole pixels, rounded, but at least 1 for any size above 0. */
export function wholeSize(size: i32): i32 {
  return size > 0 ? max(1, i32(u32(size + PIXEL / 2) / PIXEL)) : 0;
}

export function place(slot: i32, placement: Placement): void {
  const entity = entityAt(slot);
  const fixed = isFixed(slot);
  const rounding = roundingOf(slot);
  placement.artX = placement.boxX = floorDivide(entity.x + rounding, PIXEL) - (fixed ? 0 : viewX());
  placement.artY = placement.boxY = floorDivide(entity.y + rounding, PIXEL) - (fixed ? 0 : viewY());
  placement.artWidth = placement.boxWidth = wholeSize(entity.w);
  placement.artHeight = placement.boxHeight = wholeSize(entity.h);
}

export function setArt(x: i32, y: i32, width: i32, height: i32, placement: Placement): void {
  placement.artX = x;
  placement.artY = y;
  placement.artWidth = width;
  placement.artHeight = height;
}

export function placeImage(slot: i32, placement: Placement): void {
  const entity = entityAt(slot);
  const image = lookAt(slot).image;
  const offsetX = entity.imageOffset ? floorDivide(entity.imageOffsetX, POINT_SCALE) : 0;
  const offsetY = entity.imageOffset ? floorDivide(entity.imageOffsetY, POINT_SCALE) : 0;
  placement.artWidth = image.width;
  placement.artHeight = image.height;
  placement.artX = placement.boxX + (entity.flipX ? placement.boxWidth - offsetX - placement.artWidth : offsetX);
  placement.artY = placement.boxY + (entity.flipY ? placement.boxHeight - offsetY - placement.artHeight : offsetY);
}

/**
 * The width within which an object's text is aligned. If the object was given no width this is 0, which aligns about
 * `x`.
 */
export function textBoxWidth(slot: i32, placement: Placement): i32 {
  const entity = entityAt(slot);
  const sized = entity.given & GIVEN_WIDTH || entity.w != DEFAULT_SIZE * PIXEL || lookAt(slot).imageNumber;
  return sized || entity.textWrap ? placement.boxWidth : 0;
}

export function alignOf(slot: i32): TextAlign {
  return min(entityAt(slot).textAlign, TextAlign.right);
}

/** Also makes the object's font the current one. */
export function placeText(slot: i32, placement: Placement): void {
  const entity = entityAt(slot);
  useFont(lookAt(slot).font, entity.textScale);
  const size = measureText(textOf(entity.text), entity.textWrap ? placement.boxWidth : 0);
  placement.artWidth = xOf(size);
  placement.artHeight = yOf(size);
  placement.artX = placement.boxX + alignedOffset(xOf(size), textBoxWidth(slot, placement), alignOf(slot));
  placement.artY = placement.boxY;
}

/**
 * The default pivot is the centre of the box. For a text, whose box seldom matches it, it is the centre of the text
 * itself. A dynamic body turns about its centre of mass, whatever its pivot.
 */
export function placePivot(slot: i32, placement: Placement): void {
  const entity = entityAt(slot);
  if (has(slot, Is.dynamic)) {
    placement.pivotX = (i64((entity.w >> 1) + extensionAt(slot).massX) * ONE) / PIXEL;
    placement.pivotY = (i64((entity.h >> 1) + extensionAt(slot).massY) * ONE) / PIXEL;
    return;
  }
  if (entity.given & GIVEN_PIVOT || entity.pivot) {
    placement.pivotX = (entity.pivotX * ONE) / POINT_SCALE;
    placement.pivotY = (entity.pivotY * ONE) / POINT_SCALE;
    return;
  }
  const isText = entity.text != 0 && !lookAt(slot).imageNumber;
  if (isText) placeText(slot, placement);
  placement.pivotX =
    i64(isText ? 2 * (placement.artX - placement.boxX) + placement.artWidth : placement.boxWidth) * (ONE / 2);
  placement.pivotY = i64(isText ? placement.artHeight : placement.boxHeight) * (ONE / 2);
}

export function isTransformed(slot: i32): bool {
  const entity = entityAt(slot);
  return !isIdentity(entity.rotation, entity.scaleX, entity.scaleY);
}

/** Makes the placed object's transform the current one. False if it shrinks it to nothing. */
export function useTransformOf(slot: i32, placement: Placement): bool {
  const entity = entityAt(slot);
  placePivot(slot, placement);
  return setTransform(
    i64(placement.boxX) * ONE + placement.pivotX,
    i64(placement.boxY) * ONE + placement.pivotY,
    entity.rotation,
    entity.scaleX,
    entity.scaleY,
  );
}
