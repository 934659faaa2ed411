// An object's look: its colour, image and font as numbers, looked up from their names whenever those are set. Scripts
// cannot reach this table, so its numbers can be trusted.
import { DEFAULT_SIZE, GIVEN_HEIGHT, GIVEN_TEXT, GIVEN_WIDTH, Image, PIXEL, Prop } from "../../abi/generated/kernel";
import { cart, clearWords } from "../base/memory";
import { transparencyOf } from "../base/paint";
import { slotTable } from "../base/tables";
import { countOpaque, findFont, findImage, unknownFont, unknownImage, wrapFrame } from "./assets";
import { explainColor, findColor, NO_COLOR } from "./color";
import { entityAt, nodeAt } from "./objects";
import { aboutProperty } from "./property-table";
import { textOf } from "./strings";

@unmanaged
class Look {
  color: u16;
  transparency: u8;
  /** From `findFont`. */
  font: u8;
  /** From `findImage`. */
  imageNumber: u16;
  /** For the renderer: the next object in the same layer, and the rows of the screen that this one may touch. */
  next: u16;
  top: i16;
  bottom: i16;
  /**
   * If the object is just an untransformed, opaque image: 1 + its frame, and its left edge. Otherwise `spriteFrame` is
   * 0.
   */
  spriteFrame: u16;
  left: i16;

  get paint(): i32 {
    return i32(this.color) | (i32(this.transparency) << 16);
  }

  /** Only if it has an `imageNumber`. */
  get image(): Image {
    return cart.images(i32(this.imageNumber) - 1);
  }
}

let looks: usize = 0;

export function layoutLooks(): void {
  looks = slotTable(i32(offsetof<Look>()));
}

export function lookAt(slot: i32): Look {
  return changetype<Look>(looks + slot * offsetof<Look>());
}

export function resolveColor(slot: i32): void {
  const text = textOf(entityAt(slot).color);
  const paint = findColor(text);
  if (paint == NO_COLOR) {
    explainColor(aboutProperty(Prop.color), text).fail();
    return;
  }
  lookAt(slot).color = u16(paint);
  lookAt(slot).transparency = u8(transparencyOf(paint));
}

export function resolveFont(slot: i32): void {
  const name = entityAt(slot).font;
  const font = findFont(name);
  if (name && !font) unknownFont(textOf(name)).fail();
  else lookAt(slot).font = u8(font);
}

/**
 * Resizes the object to a new image, unless its size was chosen. Scripts write `w` and `h` without a call, so any size
 * other than the default counts as chosen.
 */
function takeImageSize(slot: i32, image: Image): void {
  const entity = entityAt(slot);
  const look = lookAt(slot);
  const defaultWidth = look.imageNumber ? look.image.width : DEFAULT_SIZE;
  const defaultHeight = look.imageNumber ? look.image.height : DEFAULT_SIZE;
  if (!(entity.given & GIVEN_WIDTH) && entity.w == defaultWidth * PIXEL) entity.w = image.width * PIXEL;
  if (!(entity.given & GIVEN_HEIGHT) && entity.h == defaultHeight * PIXEL) entity.h = image.height * PIXEL;
}

/** Returns whether the object now has another image. */
export function resolveImage(slot: i32): bool {
  const name = entityAt(slot).image;
  const number = findImage(name);
  if (name && !number) {
    unknownImage(textOf(name)).fail();
    return false;
  }
  if (!nodeAt(slot).settled || number == lookAt(slot).imageNumber) return false;
  if (number) takeImageSize(slot, cart.images(number - 1));
  lookAt(slot).imageNumber = u16(number);
  return true;
}

export function beginLook(slot: i32): void {
  clearWords(changetype<usize>(lookAt(slot)), i32(offsetof<Look>()));
  resolveColor(slot);
  resolveFont(slot);
  resolveImage(slot);
}

/** Whether the object is drawn as a filled shape. One that has had text never is, even when that text is empty. */
export function showsShape(slot: i32): bool {
  const entity = entityAt(slot);
  return !lookAt(slot).imageNumber && !(entity.given & GIVEN_TEXT);
}

export function frameOf(slot: i32): i32 {
  const frame = entityAt(slot).frame;
  return frame ? wrapFrame(lookAt(slot).image, frame) : 0;
}

/**
 * Whether the UI draws and sizes the object. An image, text or shape that is only anchored keeps its own size and look.
 */
export function hasWidgetLook(slot: i32): bool {
  return (entityAt(slot).widget | entityAt(slot).uiLayout) != 0;
}

/** The number of opaque pixels in the frame that the object shows, or 0 if it has no image. */
export function opaquePixels(slot: i32): i32 {
  const look = lookAt(slot);
  return look.imageNumber ? countOpaque(look.image, frameOf(slot)) : 0;
}
