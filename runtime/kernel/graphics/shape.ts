// Fills or outlines an object's collision shape, in whole pixels. This is the picture of an object with no image or
// text, and is also used for the collider overlay.
import { PIXEL } from "../../abi/generated/kernel";
import { cosine, floorDivide, ONE, sine } from "../base/math/fixed";
import { roundingOf } from "../core/hierarchy";
import { entityAt } from "../core/objects";
import { has, Is } from "../physics/bodies/body";
import { boundsOfCorners, Form, greatestHeight, Outline, outlineOf, scratchBox } from "../physics/bodies/outline";
import { loadTurnedFromRow, mine, Shape } from "../physics/collision/shape";
import { clipBottom, clipLeft, clipRight, clipTop, fillRect, strokeRect } from "./band";
import { Placement, setArt, useTransformOf, wholeSize } from "./placement";
import { drawLine, fillRounded, quotient, strokeRounded } from "./primitives";
import { narrowSpan, narrowToBox, Span, span, transformedBottom, transformedTop } from "./transform";

/** A polygon's corners are drawn to an eighth of a pixel. */
const EIGHTH = PIXEL / 8;

let outline = changetype<Outline>(0);

function isRounded(): bool {
  return outline.form == Form.circle || outline.form == Form.capsule;
}

/** Sets the placement's art box to the bounds of the object's shape. */
export function placeShape(slot: i32, placement: Placement): void {
  outline = outlineOf(entityAt(slot).shape, false);
  if (outline.form == Form.circle) {
    const size = min(placement.boxWidth, placement.boxHeight);
    setArt(
      placement.boxX + ((placement.boxWidth - size) >> 1),
      placement.boxY + ((placement.boxHeight - size) >> 1),
      size,
      size,
      placement,
    );
  } else if (outline.form == Form.polygon) {
    const bounds = boundsOfCorners(outline.numbers, outline.count, scratchBox);
    const left = floorDivide(bounds.left, PIXEL);
    const top = floorDivide(bounds.top, PIXEL);
    setArt(
      placement.boxX + left,
      placement.boxY + top,
      floorDivide(bounds.right, PIXEL) + 1 - left,
      floorDivide(bounds.bottom, PIXEL) + 1 - top,
      placement,
    );
  } else if (outline.form == Form.heights) {
    const height = greatestHeight(outline) / PIXEL + 1;
    setArt(placement.boxX, placement.boxY + placement.boxHeight - height, placement.boxWidth, height, placement);
  }
}

/** The first row of ground in a column of the box. */
function groundTop(column: i32, placement: Placement): i32 {
  const index = quotient(2 * column + 1, outline.count - 1, 0, 2 * placement.boxWidth);
  const past = (2 * column + 1) * (outline.count - 1) - index * 2 * placement.boxWidth;
  const rise = i64(outline.height(index + 1) - outline.height(index)) * ((past << 9) / placement.boxWidth);
  return placement.boxY + placement.boxHeight - (outline.height(index) + i32(rise >> 10) + PIXEL / 2) / PIXEL;
}

/** Neighbouring columns that start on the same row of the band are filled together. */
function fillGround(paint: i32, placement: Placement): void {
  const bottom = placement.boxY + placement.boxHeight;
  const end = min(placement.boxX + placement.boxWidth, clipRight);
  let start = max(placement.boxX, clipLeft);
  let startTop = 0;
  for (let x = start; x < end; x++) {
    const top = min(max(groundTop(x - placement.boxX, placement), clipTop), clipBottom);
    if (top == startTop) continue;
    fillRect(start, startTop, x - start, bottom - startTop, paint);
    start = x;
    startTop = top;
  }
  fillRect(start, startTop, end - start, bottom - startTop, paint);
}

function groundHolds(x: i32, span: Span, placement: Placement): bool {
  const column = i32((span.u + i64(x) * span.stepU) >> 16) - placement.boxX;
  return (
    u32(column) < u32(placement.boxWidth) && i32((span.v + i64(x) * span.stepV) >> 16) >= groundTop(column, placement)
  );
}

/** How far a 16.16 place lies outside the straight part of a side, in 32nds of a pixel. */
function pastMiddle(place: i64, start: i32, length: i32, diameter: i32): i64 {
  return max(0, abs(i32((place + 1024) >> 11) - 32 * start - 16 * length) - 16 * (length - diameter));
}

function roundedHolds(x: i32, span: Span, placement: Placement): bool {
  const diameter = min(placement.artWidth, placement.artHeight);
  const across = pastMiddle(span.u + i64(x) * span.stepU, placement.artX, placement.artWidth, diameter);
  const down = pastMiddle(span.v + i64(x) * span.stepV, placement.artY, placement.artHeight, diameter);
  return across * across + down * down <= i64(diameter) * diameter * 256 - (diameter > 2 ? 512 : 0);
}

function narrowToRounded(span: Span, placement: Placement): bool {
  let left = span.left;
  let right = span.right;
  while (left < right && !roundedHolds(left, span, placement)) left++;
  while (left < right && !roundedHolds(right - 1, span, placement)) right--;
  span.left = left;
  span.right = right;
  return left < right;
}

function narrowToPolygon(span: Span, placement: Placement): bool {
  let x = outline.x(outline.count - 1) / EIGHTH;
  let y = outline.y(outline.count - 1) / EIGHTH;
  for (let i = 0; i < outline.count; i++) {
    const across = outline.x(i) / EIGHTH - x;
    const down = outline.y(i) / EIGHTH - y;
    const u = span.u - (i64(placement.boxX * 8 + x) << 13);
    const v = span.v - (i64(placement.boxY * 8 + y) << 13);
    if (!narrowSpan(v * across - u * down, i64(span.stepV) * across - i64(span.stepU) * down, span)) return false;
    x += across;
    y += down;
  }
  return true;
}

/** Through the current transform. Ground need not be convex, so its span is only that of its box. */
function narrowToShape(row: i32, span: Span, placement: Placement): bool {
  if (!narrowToBox(row, placement.artX, placement.artY, placement.artWidth, placement.artHeight, span)) return false;
  if (outline.form == Form.polygon) return narrowToPolygon(span, placement);
  return !isRounded() || narrowToRounded(span, placement);
}

/** Whether it covers the one pixel of the clip, through the current transform. */
export function shapeCovers(slot: i32, placement: Placement): bool {
  placeShape(slot, placement);
  return (
    narrowToShape(clipTop, span, placement) && (outline.form != Form.heights || groundHolds(clipLeft, span, placement))
  );
}

function fillByRows(paint: i32, placement: Placement): void {
  const bottom = min(
    transformedBottom(placement.artX, placement.artY, placement.artWidth, placement.artHeight),
    clipBottom,
  );
  for (
    let row = max(transformedTop(placement.artX, placement.artY, placement.artWidth, placement.artHeight), clipTop);
    row < bottom;
    row++
  ) {
    if (!narrowToShape(row, span, placement)) continue;
    if (outline.form != Form.heights) fillRect(span.left, row, span.right - span.left, 1, paint);
    else
      for (let x = span.left; x < span.right; x++) if (groundHolds(x, span, placement)) fillRect(x, row, 1, 1, paint);
  }
}

export function fillShape(slot: i32, paint: i32, transformed: bool, placement: Placement): void {
  placeShape(slot, placement);
  if (transformed) fillByRows(paint, placement);
  else if (outline.form == Form.box)
    fillRect(placement.artX, placement.artY, placement.artWidth, placement.artHeight, paint);
  else if (isRounded()) fillRounded(placement.artX, placement.artY, placement.artWidth, placement.artHeight, paint);
  else if (outline.form == Form.heights) fillGround(paint, placement);
  else if (useTransformOf(slot, placement)) fillByRows(paint, placement);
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

/** A circle gets a spoke, which shows its turn. */
function strokeTurned(slot: i32, paint: i32, placement: Placement): void {
  loadTurnedFromRow(mine, slot);
  const entity = entityAt(slot);
  const rounding = roundingOf(slot);
  const x = placement.boxX + floorDivide(mine.left + rounding, PIXEL) - floorDivide(entity.x + rounding, PIXEL);
  const y = placement.boxY + floorDivide(mine.top + rounding, PIXEL) - floorDivide(entity.y + rounding, PIXEL);
  const width = wholeSize(mine.right - mine.left);
  const height = wholeSize(mine.bottom - mine.top);
  if (mine.corners) strokeCorners(changetype<usize>(mine) + offsetof<Shape>(), mine.corners, x, y, paint);
  else if (mine.radius) strokeRounded(x, y, width, height, paint);
  else strokeRect(x, y, width, height, paint);
  if (outline.form != Form.circle) return;
  const radius = width >> 1;
  const endX = x + radius + (radius * cosine(entity.rotation)) / ONE;
  drawLine(x + radius, y + radius, endX, y + radius + (radius * sine(entity.rotation)) / ONE, paint);
}

/** Outlines the shape as physics sees it, which is never scaled, and turned only for a dynamic body. */
export function strokeShape(slot: i32, paint: i32, placement: Placement): void {
  placeShape(slot, placement);
  if (has(slot, Is.dynamic)) strokeTurned(slot, paint, placement);
  else if (outline.form == Form.box)
    strokeRect(placement.artX, placement.artY, placement.artWidth, placement.artHeight, paint);
  else if (isRounded()) strokeRounded(placement.artX, placement.artY, placement.artWidth, placement.artHeight, paint);
  else if (outline.form == Form.polygon)
    strokeCorners(outline.numbers, outline.count, placement.boxX, placement.boxY, paint);
  else
    for (let x = max(placement.boxX, clipLeft); x < min(placement.boxX + placement.boxWidth, clipRight); x++)
      fillRect(x, groundTop(x - placement.boxX, placement), 1, 1, paint);
}
