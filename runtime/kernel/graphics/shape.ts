// The shape of an object that has been placed: the outline that physics gives it, in whole pixels.
import { PIXEL } from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { entityAt } from "../core/objects";
import { boundsOfCorners, Form, greatestHeight, Outline, outlineOf, scratchBox } from "../physics/bodies/outline";
import { clipBottom, clipLeft, clipRight, clipTop, fillRect, strokeRect } from "./band";
import { artHeight, artWidth, artX, artY, boxHeight, boxWidth, boxX, boxY, setArt, useTransformOf } from "./placement";
import { drawLine, fillRounded, quotient, strokeRounded } from "./primitives";
import {
  narrowSpan,
  narrowToBox,
  rowU,
  rowV,
  setSpan,
  spanLeft,
  spanRight,
  stepU,
  stepV,
  transformedBottom,
  transformedTop,
} from "./transform";

/** A polygon's corners are drawn to an eighth of a pixel. */
const EIGHTH = PIXEL / 8;

let outline = changetype<Outline>(0);

function isRounded(): bool {
  return outline.form == Form.circle || outline.form == Form.capsule;
}

/** Makes the art box the one round its outline. */
export function placeShape(slot: i32): void {
  outline = outlineOf(entityAt(slot).shape);
  if (outline.form == Form.circle) {
    const size = min(boxWidth, boxHeight);
    setArt(boxX + ((boxWidth - size) >> 1), boxY + ((boxHeight - size) >> 1), size, size);
  } else if (outline.form == Form.polygon) {
    const bounds = boundsOfCorners(outline.numbers, outline.count, scratchBox);
    const left = floorDivide(bounds.left, PIXEL);
    const top = floorDivide(bounds.top, PIXEL);
    setArt(
      boxX + left,
      boxY + top,
      floorDivide(bounds.right, PIXEL) + 1 - left,
      floorDivide(bounds.bottom, PIXEL) + 1 - top,
    );
  } else if (outline.form == Form.heights) {
    const height = greatestHeight(outline) / PIXEL + 1;
    setArt(boxX, boxY + boxHeight - height, boxWidth, height);
  }
}

/** The first row of ground in a column of the box. */
function groundTop(column: i32): i32 {
  const index = quotient(2 * column + 1, outline.count - 1, 0, 2 * boxWidth);
  const past = (2 * column + 1) * (outline.count - 1) - index * 2 * boxWidth;
  const rise = i64(outline.height(index + 1) - outline.height(index)) * ((past << 9) / boxWidth);
  return boxY + boxHeight - (outline.height(index) + i32(rise >> 10) + PIXEL / 2) / PIXEL;
}

/** Neighbouring columns that start on the same row of the band are filled together. */
function fillGround(paint: i32): void {
  const bottom = boxY + boxHeight;
  const end = min(boxX + boxWidth, clipRight);
  let start = max(boxX, clipLeft);
  let startTop = 0;
  for (let x = start; x < end; x++) {
    const top = min(max(groundTop(x - boxX), clipTop), clipBottom);
    if (top == startTop) continue;
    fillRect(start, startTop, x - start, bottom - startTop, paint);
    start = x;
    startTop = top;
  }
  fillRect(start, startTop, end - start, bottom - startTop, paint);
}

function groundHolds(x: i32): bool {
  const column = i32((rowU + i64(x) * stepU) >> 16) - boxX;
  return u32(column) < u32(boxWidth) && i32((rowV + i64(x) * stepV) >> 16) >= groundTop(column);
}

/** How far a 16.16 place lies outside the straight part of a side, in 32nds of a pixel. */
function pastMiddle(place: i64, start: i32, length: i32, diameter: i32): i64 {
  return max(0, abs(i32((place + 1024) >> 11) - 32 * start - 16 * length) - 16 * (length - diameter));
}

function roundedHolds(x: i32): bool {
  const diameter = min(artWidth, artHeight);
  const across = pastMiddle(rowU + i64(x) * stepU, artX, artWidth, diameter);
  const down = pastMiddle(rowV + i64(x) * stepV, artY, artHeight, diameter);
  return across * across + down * down <= i64(diameter) * diameter * 256 - (diameter > 2 ? 512 : 0);
}

function narrowToRounded(): bool {
  let left = spanLeft;
  let right = spanRight;
  while (left < right && !roundedHolds(left)) left++;
  while (left < right && !roundedHolds(right - 1)) right--;
  return setSpan(left, right);
}

function narrowToPolygon(): bool {
  let x = outline.x(outline.count - 1) / EIGHTH;
  let y = outline.y(outline.count - 1) / EIGHTH;
  for (let i = 0; i < outline.count; i++) {
    const across = outline.x(i) / EIGHTH - x;
    const down = outline.y(i) / EIGHTH - y;
    const u = rowU - (i64(boxX * 8 + x) << 13);
    const v = rowV - (i64(boxY * 8 + y) << 13);
    if (!narrowSpan(v * across - u * down, i64(stepV) * across - i64(stepU) * down)) return false;
    x += across;
    y += down;
  }
  return true;
}

/** Through the current transform. Ground need not be convex, so its span is only that of its box. */
function narrowToShape(row: i32): bool {
  if (!narrowToBox(row, artX, artY, artWidth, artHeight)) return false;
  if (outline.form == Form.polygon) return narrowToPolygon();
  return !isRounded() || narrowToRounded();
}

/** Whether it covers the one pixel of the clip, through the current transform. */
export function shapeCovers(slot: i32): bool {
  placeShape(slot);
  return narrowToShape(clipTop) && (outline.form != Form.heights || groundHolds(clipLeft));
}

function fillByRows(paint: i32): void {
  const bottom = min(transformedBottom(artX, artY, artWidth, artHeight), clipBottom);
  for (let row = max(transformedTop(artX, artY, artWidth, artHeight), clipTop); row < bottom; row++) {
    if (!narrowToShape(row)) continue;
    if (outline.form != Form.heights) fillRect(spanLeft, row, spanRight - spanLeft, 1, paint);
    else for (let x = spanLeft; x < spanRight; x++) if (groundHolds(x)) fillRect(x, row, 1, 1, paint);
  }
}

export function fillShape(slot: i32, paint: i32, transformed: bool): void {
  placeShape(slot);
  if (transformed) fillByRows(paint);
  else if (outline.form == Form.box) fillRect(artX, artY, artWidth, artHeight, paint);
  else if (isRounded()) fillRounded(artX, artY, artWidth, artHeight, paint);
  else if (outline.form == Form.heights) fillGround(paint);
  else if (useTransformOf(slot)) fillByRows(paint);
}

/** `corners` are pairs of words, in `PIXEL` units from that pixel of the screen. */
export function strokeCorners(corners: usize, count: i32, x: i32, y: i32, paint: i32): void {
  for (let i = 0; i < count; i++) {
    const from = corners + (i << 3);
    const to = corners + (((i + 1) % count) << 3);
    drawLine(
      x + floorDivide(load<i32>(from), PIXEL),
      y + floorDivide(load<i32>(from, 4), PIXEL),
      x + floorDivide(load<i32>(to), PIXEL),
      y + floorDivide(load<i32>(to, 4), PIXEL),
      paint,
    );
  }
}

/** As physics has it, which is never turned or scaled. */
export function strokeShape(slot: i32, paint: i32): void {
  placeShape(slot);
  if (outline.form == Form.box) strokeRect(artX, artY, artWidth, artHeight, paint);
  else if (isRounded()) strokeRounded(artX, artY, artWidth, artHeight, paint);
  else if (outline.form == Form.polygon) strokeCorners(outline.numbers, outline.count, boxX, boxY, paint);
  else
    for (let x = max(boxX, clipLeft); x < min(boxX + boxWidth, clipRight); x++)
      fillRect(x, groundTop(x - boxX), 1, 1, paint);
}
