// Lays text out in lines and draws it. Call `useFont`, then `measureText` or `drawText`.
import { Font, Glyph, MAX_TEXT_SCALE, TextAlign } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { CLEAR, veilOf } from "../base/paint";
import { allowance, clipBottom, clipLeft, clipRight, clipTop, fillRect, spend } from "./band";
import { drawBitmap, drawBitmapTransformed, useBitmap, useInk } from "./bitmap";
import { afterCharacter, fontAt, glyphFor, isUnprinted, readCharacter } from "./font";
import { narrowToBox, spanLeft, spanRight, transformedBottom, transformedTop } from "./transform";

/** Of a line or a whole text, so that sums stay far within 32 bits. */
const LONGEST = 1 << 24;
const SPACE = 0x20;
const TAB = 0x09;
const NEW_LINE = 0x0a;
const HYPHEN = 0x2d;

/** What `measureText` found. */
export let textWidth = 0;
export let textHeight = 0;

let font = changetype<Font>(0);
let scale = 1;
let lineEnd: usize = 0;
/** Of the line that `breakLine` saw last. */
export let lineWidth = 0;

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

function skipSpaces(text: usize): usize {
  let at = text;
  while (load<u8>(at) == SPACE) at++;
  if (load<u8>(at) == NEW_LINE) return at + 1;
  return load<u8>(at) ? at : 0;
}

/** Sets `lineEnd` and `lineWidth`. Returns where the next line starts, or 0 after the last. */
export function breakLine(text: usize, wrapWidth: i32): usize {
  let width = 0;
  let previous = SPACE;
  let at = text;
  lineEnd = 0;
  for (; load<u8>(at) && load<u8>(at) != NEW_LINE; at = afterCharacter) {
    const code = readCharacter(at);
    const advance = advanceOf(code);
    const overflows = wrapWidth > 0 && width + advance > wrapWidth && at != text;
    const mayBreak = code == SPACE ? previous != SPACE : previous == HYPHEN;
    if (mayBreak || (overflows && !lineEnd)) {
      lineEnd = at;
      lineWidth = width;
    }
    if (overflows) return skipSpaces(lineEnd);
    width = min(width + advance, LONGEST);
    // A minus sign stays with its number.
    previous = code == HYPHEN && previous == SPACE ? 0 : code;
  }
  lineEnd = at;
  lineWidth = width;
  return load<u8>(at) ? at + 1 : 0;
}

/** With a `wrapWidth` of 0, only "\n" ends a line. */
export function measureText(text: usize, wrapWidth: i32): void {
  textWidth = 0;
  textHeight = 0;
  for (let line = text; line; ) {
    line = breakLine(line, wrapWidth);
    textWidth = max(textWidth, lineWidth);
    textHeight = min(textHeight + lineHeight(), LONGEST);
  }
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
    if (narrowToBox(row, x, y, width, scale)) fillRect(spanLeft, row, spanRight - spanLeft, 1, paint);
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

function drawLine(text: usize, x: i32, y: i32, paint: i32, transformed: bool): void {
  for (let at = text, pen = 0; at < lineEnd && pen < LONGEST; at = afterCharacter) {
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
  if (veilOf(paint) >= CLEAR) return;
  useInk(paint);
  const bottom = transformed ? y + LONGEST : clipBottom + overhang();
  for (let line = text, top = y; line && top < bottom && allowance >= 0; top += lineHeight()) {
    const next = breakLine(line, wrap ? boxWidth : 0);
    spend(i32(lineEnd - line) + 1);
    if (transformed || top + lineHeight() + overhang() > clipTop) {
      drawLine(line, x + alignedOffset(lineWidth, boxWidth, align), top, paint, transformed);
    }
    line = next;
  }
}
