// An object's look: its colour, image and font, resolved from their names when they are set. Scripts cannot reach it,
// so its numbers can be trusted.
import { DEFAULT_SIZE, GIVEN_HEIGHT, GIVEN_TEXT, GIVEN_WIDTH, Image, PIXEL, Prop } from "../../abi/generated/kernel";
import { cart, clearWords, reserve } from "../base/memory";
import { veilOf } from "../base/paint";
import { countOpaque, findFont, findImage, unknownFont, unknownImage, wrapFrame } from "./assets";
import { explainColor, NO_COLOR, parseColor } from "./color";
import { entityAt, nodeAt, slotCount } from "./objects";
import { aboutProperty } from "./property-table";
import { textOf } from "./strings";

@unmanaged
class Look {
  color: u16;
  veil: u8;
  /** From `findFont`. */
  font: u8;
  /** From `findImage`. */
  imageNumber: u16;
  /** The renderer's own: the next object of the layer, and the rows that this one may touch. */
  next: u16;
  top: i16;
  bottom: i16;
  /** For a bare sprite, whose top is then exact: 1 + its frame, and its left edge. Else 0. */
  spriteFrame: u16;
  left: i16;

  get paint(): i32 {
    return i32(this.color) | (i32(this.veil) << 16);
  }

  /** Only if it has an `imageNumber`. */
  get image(): Image {
    return cart.images(i32(this.imageNumber) - 1);
  }
}

let looks: usize = 0;

export function layoutLooks(): void {
  looks = reserve(slotCount * i32(offsetof<Look>()));
}

export function lookAt(slot: i32): Look {
  return changetype<Look>(looks + slot * offsetof<Look>());
}

export function resolveColor(slot: i32): void {
  const text = textOf(entityAt(slot).color);
  const paint = parseColor(text);
  if (paint == NO_COLOR) {
    explainColor(aboutProperty(Prop.color), text).fail();
    return;
  }
  lookAt(slot).color = u16(paint);
  lookAt(slot).veil = u8(veilOf(paint));
}

export function resolveFont(slot: i32): void {
  const name = entityAt(slot).font;
  const font = findFont(name);
  if (name && !font) unknownFont(textOf(name)).fail();
  else lookAt(slot).font = u8(font);
}

/** A script's write to `w` or `h` passes the kernel by, so a size counts as chosen once it is not the default. */
function takeImageSize(slot: i32, image: Image): void {
  const entity = entityAt(slot);
  const look = lookAt(slot);
  const defaultWidth = look.imageNumber ? look.image.width : DEFAULT_SIZE;
  const defaultHeight = look.imageNumber ? look.image.height : DEFAULT_SIZE;
  if (!(entity.given & GIVEN_WIDTH) && entity.w == defaultWidth * PIXEL) entity.w = image.width * PIXEL;
  if (!(entity.given & GIVEN_HEIGHT) && entity.h == defaultHeight * PIXEL) entity.h = image.height * PIXEL;
}

/** Says whether the object now has another image. */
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

/** Text that is emptied leaves nothing, not a box. */
export function showsShape(slot: i32): bool {
  const entity = entityAt(slot);
  return !lookAt(slot).imageNumber && !(entity.given & GIVEN_TEXT);
}

export function frameOf(slot: i32): i32 {
  const frame = entityAt(slot).frame;
  return frame ? wrapFrame(lookAt(slot).image, frame) : 0;
}

/** False for an image, a text or a shape that is only anchored, which keeps its own size and look. */
export function hasWidgetLook(slot: i32): bool {
  return (entityAt(slot).widget | entityAt(slot).uiLayout) != 0;
}

/** Of the frame that it shows now; 0 if it has no image. */
export function opaquePixels(slot: i32): i32 {
  const look = lookAt(slot);
  return look.imageNumber ? countOpaque(look.image, frameOf(slot)) : 0;
}
