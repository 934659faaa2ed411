// Fonts: checks those in a cart, decodes UTF-8, and finds each character's glyph.

import { Font, Glyph, MAX_FONTS } from "../../abi/generated/kernel";
import { cart, rom } from "../base/memory";
import { continuesCharacter } from "../base/text";

const FIRST_PRINTABLE = 0x20;
const REPLACEMENT = 0xfffd;
const QUESTION_MARK = 0x3f;

export function checkFonts(): bool {
  for (let i = 0; i < cart.fontsCount; i++) {
    const font = cart.fonts(i);
    if (!font.glyphsCount || !font.lineHeight) return false;
    for (let n = 0; n < font.glyphsCount; n++) {
      const glyph = font.glyphs(n);
      if (glyph.start < 0 || glyph.start > (font.bitsCount << 3) - glyph.width * glyph.height) return false;
    }
  }
  return cart.fontsCount <= MAX_FONTS;
}

/** 0 is the built-in font; any other number is from `findFont`. */
export function fontAt(number: i32): Font {
  return number ? cart.fonts(number - 1) : rom.font;
}

/** Decodes UTF-8, and never reads past a zero. */
export function readCharacter(text: usize): i32 {
  let code: i32 = load<u8>(text);
  let at = text + 1;
  if (code >= 0xc0) {
    code &= code < 0xe0 ? 0x1f : code < 0xf0 ? 0x0f : 0x07;
    for (; continuesCharacter(load<u8>(at)); at++) code = (code << 6) | (load<u8>(at) & 0x3f);
  }
  return code;
}

/** Where the next character starts. */
export function afterCharacter(text: usize): usize {
  let at = text + 1;
  if (load<u8>(text) >= 0xc0) while (continuesCharacter(load<u8>(at))) at++;
  return at;
}

function search(font: Font, code: i32): i32 {
  for (let low = 0, high = font.glyphsCount; low < high; ) {
    const middle = (low + high) >> 1;
    const found = font.glyphs(middle).code;
    if (found == code) return middle;
    if (found > code) high = middle;
    else low = middle + 1;
  }
  return -1;
}

/** Control characters, and the mark that asks for a coloured emoji. */
export function isUnprinted(code: i32): bool {
  return code < FIRST_PRINTABLE || code == 0xfe0f;
}

/** A character that the font lacks is shown as a stand-in. */
export function glyphFor(font: Font, code: i32): Glyph {
  const guess = code - FIRST_PRINTABLE;
  if (u32(guess) < u32(font.glyphsCount) && font.glyphs(guess).code == code) return font.glyphs(guess);
  let index = search(font, code);
  if (index < 0) index = search(font, REPLACEMENT);
  if (index < 0) index = search(font, QUESTION_MARK);
  return font.glyphs(max(index, 0));
}
