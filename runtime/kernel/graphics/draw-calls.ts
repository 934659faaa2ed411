// The `draw.*` calls, which check their arguments and record a command to be drawn later; and `measureText`.

import {
  Call,
  DEGREE,
  FRAME_SCALE,
  Hook,
  MAX_PIXELS,
  MAX_SCALE,
  MAX_TEXT_SCALE,
  Message,
  PIXEL,
  Prop,
  UNIT,
  Value,
  ValueKind,
} from "../../abi/generated/kernel";
import { floorDivide, wrapDegrees } from "../base/math/fixed";
import { xOf, yOf } from "../base/math/vector";
import { cart, copyBytes, exchange, rom, shared } from "../base/memory";
import { failed, message, templateOf } from "../base/message";
import { transparencyFor, WHITE } from "../base/paint";
import { compareText, textLength } from "../base/text";
import {
  aboutArgument,
  argument,
  flagArgument,
  isGiven,
  numberOf,
  optionalArgument,
  positionArgument,
  returnInteger,
  scaledArgument,
  textArgument,
} from "../core/arguments";
import { FLIP_X, FLIP_Y, findFont, findImage, unknownFont, unknownImage, wrapFrame } from "../core/assets";
import { colorArgument, findColor, NO_COLOR } from "../core/color";
import { isInUse } from "../core/objects";
import { findString } from "../core/strings";
import { addCommand, Command, Kind, Turn } from "./commands";
import { isFixed, wholeSize } from "./placement";
import { measureText, useFont } from "./text-layout";
import { isIdentity } from "./transform";

/** The bound of numbers that wrap round or are clamped. */
const FAR = 2_000_000_000;

/** Rounded down, as objects' positions are. */
export function pixelArgument(index: i32): i32 {
  const value = argument(index);
  if (value.kind == ValueKind.integer && u32(value.integer + MAX_PIXELS) <= 2 * MAX_PIXELS) return value.integer;
  return floorDivide(positionArgument(index), PIXEL);
}

function sizeArgument(index: i32): i32 {
  const value = argument(index);
  if (value.kind == ValueKind.integer && u32(value.integer) <= u32(MAX_PIXELS)) return value.integer;
  const size = positionArgument(index);
  return size < 0 ? -wholeSize(-size) : wholeSize(size);
}

/** The object that a command made now belongs to, or 0. */
export function drawingObject(): i32 {
  return isInUse(shared.current) ? shared.current : 0;
}

function record(kind: Kind, x: i32, y: i32, a: i32, b: i32, paint: i32, extraBytes: i32 = 0): Command | null {
  if (failed()) return null;
  const owner = drawingObject();
  if (owner && shared.hook == Hook.Start) message(Message.drawnInStart).warn();
  return addCommand(owner, kind, isFixed(owner), x, y, a, b, paint, extraBytes);
}

/** A negative size reaches left or up. */
function rectangle(kind: Kind): void {
  const x = pixelArgument(0);
  const y = pixelArgument(1);
  const width = sizeArgument(2);
  const height = sizeArgument(3);
  record(kind, x + min(width, 0), y + min(height, 0), abs(width), abs(height), colorArgument(4, WHITE));
}

function isSmallInteger(value: Value): bool {
  return value.kind == ValueKind.integer && u32(value.integer) <= u32(MAX_PIXELS);
}

/**
 * `draw.fillRect` with whole numbers that are not negative and a colour as text, which a game that draws by script does
 * hundreds of times in a frame. False, with nothing done, for any other arguments.
 */
function fillPlainRectangle(): bool {
  const x = exchange.arguments(0);
  const y = exchange.arguments(1);
  const width = exchange.arguments(2);
  const height = exchange.arguments(3);
  const color = exchange.arguments(4);
  if (exchange.argumentCount < 5 || color.kind != ValueKind.text) return false;
  if (!isSmallInteger(x) || !isSmallInteger(y) || !isSmallInteger(width) || !isSmallInteger(height)) return false;
  const paint = findColor(color.text);
  if (paint == NO_COLOR) return false;
  inline.always(record(Kind.fillRect, x.integer, y.integer, width.integer, height.integer, paint, 0));
  return true;
}

function circle(kind: Kind): void {
  const x = pixelArgument(0);
  const y = pixelArgument(1);
  const radius = floorDivide(positionArgument(2) + PIXEL / 2, PIXEL);
  const paint = colorArgument(3, WHITE);
  if (radius >= 0) record(kind, x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, paint);
}

function line(): void {
  const x = pixelArgument(0);
  const y = pixelArgument(1);
  record(Kind.line, x, y, pixelArgument(2) - x, pixelArgument(3) - y, colorArgument(4, WHITE));
}

function triangle(kind: Kind): void {
  const x = pixelArgument(0);
  const y = pixelArgument(1);
  const a = pixelArgument(2) - x;
  const b = pixelArgument(3) - y;
  const thirdX = pixelArgument(4) - x;
  const thirdY = pixelArgument(5) - y;
  const command = record(kind, x, y, a, b, colorArgument(6, WHITE), 8);
  if (!command) return;
  store<i32>(command.extra, thirdX);
  store<i32>(command.extra, thirdY, 4);
}

function fontArgument(index: i32): i32 {
  if (!isGiven(index)) return 0;
  const name = textArgument(index);
  const font = findFont(findString(name));
  if (!font && load<u8>(name)) unknownFont(name).fail();
  return font;
}

function textScaleArgument(index: i32): i32 {
  return optionalArgument(index, 1, 1, MAX_TEXT_SCALE, 1);
}

function widthArgument(index: i32): i32 {
  return optionalArgument(index, 1, 0, MAX_PIXELS, 0);
}

function alignArgument(index: i32): i32 {
  if (!isGiven(index)) return 0;
  const name = textArgument(index);
  const info = rom.properties(Prop.textAlign);
  for (let i = 0; i < info.wordsCount; i++) if (compareText(name, info.words(i).bytes) == 0) return i;
  aboutArgument(index).add(Message.needsChoice).text(templateOf(Message.alignments)).value(argument(index)).fail();
  return 0;
}

function text(): void {
  const letters = textArgument(0);
  const x = pixelArgument(1);
  const y = pixelArgument(2);
  const paint = colorArgument(3, WHITE);
  const style = fontArgument(4) | (textScaleArgument(5) << 8) | (alignArgument(7) << 16);
  const size = textLength(letters) + 1;
  const command = record(Kind.text, x, y, widthArgument(6), style, paint, size);
  if (command) copyBytes(command.extra, letters, size);
}

function angleArgument(index: i32): i32 {
  if (!isGiven(index)) return 0;
  const degrees = numberOf(argument(index));
  if (abs(degrees) < 1e12) return wrapDegrees(degrees);
  return scaledArgument(index, DEGREE, -360 * DEGREE, 360 * DEGREE);
}

function image(): void {
  const name = textArgument(0);
  const number = findImage(findString(name));
  if (!number) {
    unknownImage(name).fail();
    return;
  }
  const x = pixelArgument(1);
  const y = pixelArgument(2);
  const frame = wrapFrame(cart.images(number - 1), optionalArgument(3, FRAME_SCALE, -FAR, FAR, 0));
  const flips = (flagArgument(4) ? FLIP_X : 0) | (flagArgument(5) ? FLIP_Y : 0);
  const paint = transparencyFor(optionalArgument(6, UNIT, -FAR, FAR, UNIT)) << 16;
  const rotation = angleArgument(7);
  const scaleX = optionalArgument(8, UNIT, -MAX_SCALE * UNIT, MAX_SCALE * UNIT, UNIT);
  const scaleY = optionalArgument(9, UNIT, -MAX_SCALE * UNIT, MAX_SCALE * UNIT, UNIT);
  if (isIdentity(rotation, scaleX, scaleY)) {
    record(Kind.image, x, y, number | (frame << 16), flips, paint);
    return;
  }
  const command = record(Kind.turnedImage, x, y, number | (frame << 16), flips, paint, i32(offsetof<Turn>()));
  if (!command) return;
  const turn = changetype<Turn>(command.extra);
  turn.rotation = rotation;
  turn.scaleX = scaleX;
  turn.scaleY = scaleY;
}

/** Returns the width, with the height in the results. */
function measure(): void {
  const letters = textArgument(0);
  useFont(fontArgument(1), textScaleArgument(2));
  const size = measureText(letters, widthArgument(3));
  shared.setResults(0, yOf(size));
  returnInteger(xOf(size));
}

/** Returns whether the call is one of these. */
export function drawCall(op: i32): bool {
  if (op == Call.drawFillRect && fillPlainRectangle()) return true;
  if (op == Call.drawFillRect) rectangle(Kind.fillRect);
  else if (op == Call.drawPixel)
    record(Kind.fillRect, pixelArgument(0), pixelArgument(1), 1, 1, colorArgument(2, WHITE));
  else if (op == Call.drawRect) rectangle(Kind.rect);
  else if (op == Call.drawLine) line();
  else if (op == Call.drawFillCircle) circle(Kind.fillCircle);
  else if (op == Call.drawCircle) circle(Kind.circle);
  else if (op == Call.drawFillTriangle) triangle(Kind.fillTriangle);
  else if (op == Call.drawTriangle) triangle(Kind.triangle);
  else if (op == Call.drawText) text();
  else if (op == Call.drawImage) image();
  else if (op == Call.measureText) measure();
  else return false;
  return true;
}
