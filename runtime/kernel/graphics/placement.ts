// Where an object's picture lies on the screen. `place` works it out for one object, and the rest reads that.

import { DEFAULT_SIZE, GIVEN_PIVOT, GIVEN_WIDTH, PIXEL, POINT_SCALE, TextAlign } from "../../abi/generated/kernel";
import { floorDivide, ONE } from "../base/math/fixed";
import { viewX, viewY } from "../camera/camera";
import { lookAt } from "../core/looks";
import { entityAt, nodeAt } from "../core/objects";
import { textOf } from "../core/strings";
import { alignedOffset, measureText, textHeight, textWidth, useFont } from "./text-layout";
import { isIdentity, setTransform } from "./transform";

/** The object's box, in whole pixels of the screen. */
export let boxX = 0;
export let boxY = 0;
export let boxWidth = 0;
export let boxHeight = 0;
/** The box of its image, text or outline, whichever was placed last; at first, its own. */
export let artX = 0;
export let artY = 0;
export let artWidth = 0;
export let artHeight = 0;
/** In 16.16 pixels from the box's top left, after `placePivot`. */
export let pivotX: i64 = 0;
export let pivotY: i64 = 0;

export function isFixed(slot: i32): bool {
  for (let above = slot; above; above = nodeAt(above).parent) if (entityAt(above).fixed) return true;
  return false;
}

/** Rounded, but whatever has a size shows. */
export function wholeSize(size: i32): i32 {
  return size > 0 ? max(1, i32(u32(size + PIXEL / 2) / PIXEL)) : 0;
}

export function place(slot: i32): void {
  const entity = entityAt(slot);
  const fixed = isFixed(slot);
  artX = boxX = floorDivide(entity.x, PIXEL) - (fixed ? 0 : viewX());
  artY = boxY = floorDivide(entity.y, PIXEL) - (fixed ? 0 : viewY());
  artWidth = boxWidth = wholeSize(entity.w);
  artHeight = boxHeight = wholeSize(entity.h);
}

export function setArt(x: i32, y: i32, width: i32, height: i32): void {
  artX = x;
  artY = y;
  artWidth = width;
  artHeight = height;
}

export function placeImage(slot: i32): void {
  const entity = entityAt(slot);
  const image = lookAt(slot).image;
  const offsetX = entity.imageOffset ? floorDivide(entity.imageOffsetX, POINT_SCALE) : 0;
  const offsetY = entity.imageOffset ? floorDivide(entity.imageOffsetY, POINT_SCALE) : 0;
  artWidth = image.width;
  artHeight = image.height;
  artX = boxX + (entity.flipX ? boxWidth - offsetX - artWidth : offsetX);
  artY = boxY + (entity.flipY ? boxHeight - offsetY - artHeight : offsetY);
}

/** What its text is aligned in: 0, which is about `x`, if nothing has given the box a width. */
export function textBoxWidth(slot: i32): i32 {
  const entity = entityAt(slot);
  const sized = entity.given & GIVEN_WIDTH || entity.w != DEFAULT_SIZE * PIXEL || lookAt(slot).imageNumber;
  return sized || entity.textWrap ? boxWidth : 0;
}

export function alignOf(slot: i32): TextAlign {
  return min(entityAt(slot).textAlign, TextAlign.right);
}

/** Also chooses its font. */
export function placeText(slot: i32): void {
  const entity = entityAt(slot);
  useFont(lookAt(slot).font, entity.textScale);
  measureText(textOf(entity.text), entity.textWrap ? boxWidth : 0);
  artWidth = textWidth;
  artHeight = textHeight;
  artX = boxX + alignedOffset(textWidth, textBoxWidth(slot), alignOf(slot));
  artY = boxY;
}

/** A text's box is seldom its size, so it turns about the middle of what is written. */
export function placePivot(slot: i32): void {
  const entity = entityAt(slot);
  if (entity.given & GIVEN_PIVOT || entity.pivot) {
    pivotX = (entity.pivotX * ONE) / POINT_SCALE;
    pivotY = (entity.pivotY * ONE) / POINT_SCALE;
    return;
  }
  const isText = entity.text != 0 && !lookAt(slot).imageNumber;
  if (isText) placeText(slot);
  pivotX = i64(isText ? 2 * (artX - boxX) + artWidth : boxWidth) * (ONE / 2);
  pivotY = i64(isText ? artHeight : boxHeight) * (ONE / 2);
}

export function isTransformed(slot: i32): bool {
  const entity = entityAt(slot);
  return !isIdentity(entity.rotation, entity.scaleX, entity.scaleY);
}

/** Makes the placed object's transform the current one. False if it shrinks it to nothing. */
export function useTransformOf(slot: i32): bool {
  const entity = entityAt(slot);
  placePivot(slot);
  return setTransform(
    i64(boxX) * ONE + pivotX,
    i64(boxY) * ONE + pivotY,
    entity.rotation,
    entity.scaleX,
    entity.scaleY,
  );
}
