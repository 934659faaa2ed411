// Breaks text into lines, measures it and draws it. Call `useFont` first. Nothing here uses the arena, because a host
// may draw text when no cart is open.
import { Font, Glyph, MAX_TEXT_SCALE, TextAlign } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { Vector, vector, xOf, yOf } from "../base/math/vector";
import { CLEAR, transparencyOf } from "../base/paint";
import { clipBottom, clipLeft, clipRight, clipTop, fillRect, pixelBudget, spend } from "./band";
import { drawBitmap, drawBitmapTransformed, useBitmap, useInk } from "./bitmap";
import { afterCharacter, fontAt, glyphFor, isUnprinted, readCharacter } from "./font";
import { narrowToBox, span, transformedBottom, transformedTop } from "./transform";

/** The greatest width or height of a text, which keeps sums well within 32 bits. */
const LONGEST = 1 << 24;
const SPACE = 0x20;
const TAB = 0x09;
const NEW_LINE = 0x0a;
const HYPHEN = 0x2d;

let font = changetype<Font>(0);
let scale = 1;

/** The font's number is 0 or from `findFont`. The scale is a whole number. */
export function useFont(number: i32, wantedScale: i32): void {
  font = fontAt(number);
  scale = clamp(wantedScale, 1, MAX_TEXT_SCALE);
}

export function lineHeight(): i32 {
  return font.lineHeight * scale;
}

/** How far ink may lie outside what `measureText` gives. */
export function overhang(): i32 {
  return font.overhang * scale;
}

function advanceOf(code: i32): i32 {
  if (isUnprinted(code)) return code == TAB ? advanceOf(SPACE) * 4 : 0;
  return glyphFor(font, code).advance * scale;
}

/** One line of a text, as a single value: the address where it ends, and its width in pixels. */
type Line = Vector;

export function lineWidthOf(line: Line): i32 {
  return yOf(line);
}

function endOf(line: Line): usize {
  return usize(xOf(line));
}

/** Where the next line starts, or 0 after the last. */
export function afterLine(line: Line): usize {
  let at = endOf(line);
  while (load<u8>(at) == SPACE) at++;
  if (load<u8>(at) == NEW_LINE) return at + 1;
  return load<u8>(at) ? at : 0;
}

/** The first line of a text. It is broken at a space or after a hyphen if possible, else in the middle of a word. */
export function breakLine(text: usize, wrapWidth: i32): Line {
  let width = 0;
  let previous = SPACE;
  let at = text;
  let lastBreak: Line = 0;
  for (; load<u8>(at) && load<u8>(at) != NEW_LINE; at = afterCharacter(at)) {
    const code = readCharacter(at);
    const advance = advanceOf(code);
    const overflows = wrapWidth > 0 && width + advance > wrapWidth && at != text;
    const mayBreak = code == SPACE ? previous != SPACE : previous == HYPHEN;
    if (mayBreak || (overflows && !lastBreak)) lastBreak = vector(i32(at), width);
    if (overflows) return lastBreak;
    width = min(width + advance, LONGEST);
    // A minus sign stays with its number.
    previous = code == HYPHEN && previous == SPACE ? 0 : code;
  }
  return vector(i32(at), width);
}

/** A line that is not wrapped, without the work of measuring it. */
function skipLine(text: usize): Line {
  let at = text;
  while (load<u8>(at) && load<u8>(at) != NEW_LINE) at++;
  return vector(i32(at), 0);
}

/** The height of a text that is not wrapped, without the work of measuring its lines. */
export function unwrappedHeight(text: usize): i32 {
  let height = 0;
  for (let start = text; start; start = afterLine(skipLine(start))) height = min(height + lineHeight(), LONGEST);
  return height;
}

/** Returns the width and the height. With a `wrapWidth` of 0, only "\n" ends a line. */
export function measureText(text: usize, wrapWidth: i32): Vector {
  let width = 0;
  let height = 0;
  for (let start = text; start; ) {
    const line = breakLine(start, wrapWidth);
    width = max(width, lineWidthOf(line));
    height = min(height + lineHeight(), LONGEST);
    start = afterLine(line);
  }
  return vector(width, height);
}

/** How far from a box's left edge something that wide starts. */
export function alignedOffset(width: i32, boxWidth: i32, align: TextAlign): i32 {
  if (align == TextAlign.left) return 0;
  return align == TextAlign.center ? (boxWidth - width + 1) >> 1 : boxWidth - width;
}

function fillBlock(x: i32, y: i32, width: i32, paint: i32, transformed: bool): void {
  if (!transformed) {
    fillRect(x, y, width, scale, paint);
    return;
  }
  const bottom = min(transformedBottom(x, y, width, scale), clipBottom);
  for (let row = max(transformedTop(x, y, width, scale), clipTop); row < bottom; row++) {
    if (narrowToBox(row, x, y, width, scale, span)) fillRect(span.left, row, span.right - span.left, 1, paint);
  }
}

function drawEnlarged(glyph: Glyph, x: i32, y: i32, paint: i32, transformed: bool): void {
  let bit = glyph.start;
  for (let row = 0; row < glyph.height; row++) {
    let run = 0;
    for (let column = 1; column <= glyph.width; column++, bit++) {
      const inked = (font.bits(bit >> 3) >> (bit & 7)) & 1;
      run += inked;
      if (!run || (inked && column < glyph.width)) continue;
      fillBlock(x + (column - (inked ^ 1) - run) * scale, y + row * scale, run * scale, paint, transformed);
      run = 0;
    }
  }
}

function drawGlyph(glyph: Glyph, penX: i32, penY: i32, paint: i32, transformed: bool): void {
  const x = penX + glyph.left * scale;
  const y = penY + glyph.top * scale;
  if (!transformed && (x >= clipRight || x + glyph.width * scale <= clipLeft)) return;
  if (scale > 1) {
    drawEnlarged(glyph, x, y, paint, transformed);
    return;
  }
  useBitmap(font.bitsAddress, glyph.start, glyph.width, 1, glyph.width, glyph.height);
  if (transformed) drawBitmapTransformed(x, y, 0);
  else drawBitmap(x, y, 0);
}

function drawLine(text: usize, end: usize, x: i32, y: i32, paint: i32, transformed: bool): void {
  for (let at = text, pen = 0; at < end && pen < LONGEST; at = afterCharacter(at)) {
    const code = readCharacter(at);
    if (isUnprinted(code)) pen += advanceOf(code);
    else {
      const glyph = glyphFor(font, code);
      drawGlyph(glyph, x + pen, y, paint, transformed);
      pen += glyph.advance * scale;
    }
  }
}

/**
 * Lines are aligned within `boxWidth`, or about `x` if that is 0, and wrapped to it if `wrap`. If `transformed`, they
 * go through the current transform.
 */
export function drawText(
  text: usize,
  x: i32,
  y: i32,
  paint: i32,
  boxWidth: i32 = 0,
  align: TextAlign = TextAlign.left,
  wrap: bool = false,
  transformed: bool = false,
): void {
  if (transparencyOf(paint) >= CLEAR) return;
  useInk(paint);
  const bottom = transformed ? y + LONGEST : clipBottom + overhang();
  for (let start = text, top = y; start && top < bottom && pixelBudget >= 0; top += lineHeight()) {
    const isReached = transformed || top + lineHeight() + overhang() > clipTop;
    const line = isReached || wrap ? breakLine(start, wrap ? boxWidth : 0) : skipLine(start);
    spend(i32(endOf(line) - start) + 1);
    if (isReached) {
      drawLine(start, endOf(line), x + alignedOffset(lineWidthOf(line), boxWidth, align), top, paint, transformed);
    }
    start = afterLine(line);
  }
}
