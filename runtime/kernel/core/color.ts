// Parses colours as people write them: #rgb and #rrggbb (each also with alpha), rgb(), hsl(), CSS names, and 0xRRGGBB.

import { Message, UNIT, Value, ValueKind } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { FORGOTTEN, Meaning, recall, remember } from "../base/memo";
import { rom } from "../base/memory";
import { blankMessage, templateOf, Writer } from "../base/message";
import { rgb, transparencyFor } from "../base/paint";
import { beginSpelling, offerName } from "../base/spelling";
import { isDigit, lowerCase } from "../base/text";
import { aboutArgument, argument, isGiven, OUT_OF_RANGE, scaledValue } from "./arguments";

export const NO_COLOR = -1;

const LARGEST = 0xffffff;
/** Numbers in rgb() and hsl() are read in thousandths. */
const MILLI = 1000;
const SECTOR = 60 * MILLI;

const enum Letter {
  space = 0x20,
  hash = 0x23,
  percent = 0x25,
  open = 0x28,
  close = 0x29,
  comma = 0x2c,
  minus = 0x2d,
  point = 0x2e,
  slash = 0x2f,
  zero = 0x30,
  a = 0x61,
  e = 0x65,
  z = 0x7a,
}

let cursor: usize = 0;
let malformed = false;
let wasPercent = false;

function next(): i32 {
  return lowerCase(load<u8>(cursor));
}

function take(letter: i32): bool {
  if (next() != letter) return false;
  cursor++;
  return true;
}

function skipSpaces(): void {
  while (next() == Letter.space) cursor++;
}

function atEnd(): bool {
  skipSpaces();
  return next() == 0;
}

function takeWord(word: Message): bool {
  const letters = templateOf(word);
  let length = 0;
  for (; load<u8>(letters + length); length++) {
    if (lowerCase(load<u8>(cursor + length)) != load<u8>(letters + length)) return false;
  }
  cursor += length;
  return true;
}

export function fromNumber(value: i32): i32 {
  return rgb((value >> 16) & 255, (value >> 8) & 255, value & 255);
}

function readHex(): i32 {
  let value = 0;
  let doubled = 0;
  let count = 0;
  for (; isDigit(next()) || u32(next() - Letter.a) < 6; cursor++, count++) {
    const digit = isDigit(next()) ? next() - Letter.zero : next() - Letter.a + 10;
    value = (value << 4) | digit;
    doubled = (doubled << 8) | (digit * 17);
  }
  if (count <= 4) {
    value = doubled;
    count *= 2;
  }
  if (count == 6) return fromNumber(value);
  return count == 8 ? fromNumber(value >> 8) | (transparencyFor(((value & 255) * UNIT) / 255) << 16) : NO_COLOR;
}

/** One number of rgb() or hsl(), with its unit and the separator after it. */
function readComponent(): i32 {
  skipSpaces();
  const sign = take(Letter.minus) ? -1 : 1;
  const start = cursor;
  let value = 0;
  for (; isDigit(next()); cursor++) {
    // A hue may grow for ever. Whole turns are dropped from it, and any other number stays over its maximum.
    if (value >= 72_000 * MILLI) value = (value % (36_000 * MILLI)) + 36_000 * MILLI;
    value = value * 10 + (next() - Letter.zero) * MILLI;
  }
  if (take(Letter.point)) {
    for (let worth = MILLI / 10; isDigit(next()); cursor++, worth /= 10) value += (next() - Letter.zero) * worth;
  }
  if (cursor == start) malformed = true;
  // JavaScript writes only numbers under a millionth with "e-".
  if (take(Letter.e) && take(Letter.minus)) for (value = 0; isDigit(next()); ) cursor++;
  takeWord(Message.wordDegrees);
  wasPercent = take(Letter.percent);
  skipSpaces();
  if (!take(Letter.comma)) take(Letter.slash);
  return sign * value;
}

function readShare(whole: i32): i32 {
  const value = readComponent();
  const most = wasPercent ? 100 * MILLI : whole * MILLI;
  return (clamp(value, 0, most) * 255 + most / 2) / most;
}

function hslChannel(hue: i32, sector: i32, saturation: i32, lightness: i32): i32 {
  const turned = (hue + sector * SECTOR) % (6 * SECTOR);
  const ramp = clamp(min(turned - (3 * SECTOR) / 2, (9 * SECTOR) / 2 - turned), -SECTOR / 2, SECTOR / 2);
  const reach = saturation * min(lightness, 255 - lightness);
  return clamp(lightness - (reach * ramp) / ((255 * SECTOR) / 2), 0, 255);
}

function readFunction(isHsl: bool): i32 {
  take(Letter.a);
  malformed = !take(Letter.open);
  const first = isHsl ? (readComponent() % (6 * SECTOR)) + 6 * SECTOR : readShare(255);
  const second = readShare(isHsl ? 100 : 255);
  const third = readShare(isHsl ? 100 : 255);
  const alpha = next() == Letter.close ? 255 : readShare(1);
  if (malformed || !take(Letter.close)) return NO_COLOR;
  const color = isHsl
    ? rgb(hslChannel(first, 0, second, third), hslChannel(first, 4, second, third), hslChannel(first, 2, second, third))
    : rgb(first, second, third);
  return color | (transparencyFor((alpha * UNIT) / 255) << 16);
}

function readName(): i32 {
  const start = cursor;
  while (next() >= Letter.a && next() <= Letter.z) cursor++;
  for (let low = 0, high = rom.colorsCount; low < high; ) {
    const middle = (low + high) >> 1;
    let name = rom.colors(middle).name;
    let at = start;
    for (; at < cursor && lowerCase(load<u8>(at)) == load<u8>(name); at++) name++;
    const order = (at < cursor ? lowerCase(load<u8>(at)) : 0) - i32(load<u8>(name));
    if (order == 0) return rom.colors(middle).paint;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NO_COLOR;
}

/** A paint, or `NO_COLOR`. It needs only the ROM. */
export function parseColor(text: usize): i32 {
  cursor = text;
  skipSpaces();
  let paint: i32;
  if (take(Letter.hash)) paint = readHex();
  else if (takeWord(Message.wordRgb)) paint = readFunction(false);
  else if (takeWord(Message.wordHsl)) paint = readFunction(true);
  else paint = readName();
  return atEnd() ? paint : NO_COLOR;
}

/** The same, for a running cart. */
export function findColor(text: usize): i32 {
  const known = recall(Meaning.color, text);
  return known != FORGOTTEN ? known : remember(parseColor(text));
}

/** Adds to `about`, which names the argument or property, why the text is not a colour. */
export function explainColor(about: Writer, text: usize): Writer {
  const writer = about.add(Message.needsColor).quoted(text).advance();
  cursor = text;
  if (readHex() != NO_COLOR && atEnd()) return writer.add(Message.colorNeedsHash).text(text);
  beginSpelling(text);
  for (let i = 0; i < rom.colorsCount; i++) offerName(rom.colors(i).name);
  return writer.suggest();
}

/** The paint that a script's text or number stands for, or `NO_COLOR`. */
export function paintOf(value: Value): i32 {
  if (value.kind == ValueKind.text) return findColor(value.text);
  const number = scaledValue(value, 1, 0, LARGEST);
  return number == OUT_OF_RANGE ? NO_COLOR : fromNumber(number);
}

export function failColor(about: Writer, value: Value): void {
  if (value.kind == ValueKind.text) explainColor(about, value.text).fail();
  else about.add(Message.needsColor).value(value).fail();
}

/** A paint. Fails the call if the argument is given and is no colour. */
export function colorArgument(index: i32, fallback: i32): i32 {
  const paint = isGiven(index) ? paintOf(argument(index)) : fallback;
  if (paint != NO_COLOR || !isGiven(index)) return paint;
  failColor(aboutArgument(index), argument(index));
  return 0;
}

/** The "#rrggbb" that a number stands for, until the next message; or 0 for any other value. */
export function spellColor(value: Value): usize {
  const number = scaledValue(value, 1, 0, LARGEST);
  return number == OUT_OF_RANGE ? 0 : blankMessage().byte(Letter.hash).hex(number, 6).bytes;
}
