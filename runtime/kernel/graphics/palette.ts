// Palette swaps. A cart that uses them keeps a copy of every image's palette in RAM. For plain colours it keeps a list
// of the swaps in force on each plane, sprites and background. Any other cart reads its palettes in place.

import { Image, MAX_PALETTE_COLORS, Message } from "../../abi/generated/kernel";
import { cart, copyBytes, reserve } from "../base/memory";
import { failed, message, templateOf } from "../base/message";
import { brightness } from "../base/paint";
import { SlotList } from "../base/slot-list";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import { bitsArgument, isGiven, textArgument } from "../core/arguments";
import { findImage, offerImages } from "../core/assets";
import { colorArgument } from "../core/color";
import { findString, textOf } from "../core/strings";
import { forgetPairs } from "./pairs";

export const enum Plane {
  sprites,
  background,
}

/** What a swap applies to is given as a bit for each `Plane`, or as minus an image's number. */
const BOTH_PLANES = 3;
/** A swap is three numbers: the colour or shade to replace, how many shades there are or 0, and the replacement. */
const SWAP_LENGTH = 3;

let palettes: usize = 0;
let spriteSwaps = changetype<SlotList>(0);
let backgroundSwaps = changetype<SlotList>(0);

export function layoutPalettes(): void {
  if (!cart.swapsPalettes) return;
  let entries = 0;
  for (let i = 0; i < cart.imagesCount; i++) entries += cart.images(i).paletteCount;
  palettes = reserve(entries * 2);
  spriteSwaps = SlotList.reserve(MAX_PALETTE_COLORS * SWAP_LENGTH);
  backgroundSwaps = SlotList.reserve(MAX_PALETTE_COLORS * SWAP_LENGTH);
}

export function startPalettes(): void {
  if (cart.swapsPalettes) restore(BOTH_PLANES);
}

/** The address of the RGB565 colours that the image is drawn in now. */
export function paletteOf(image: Image): usize {
  return cart.swapsPalettes ? palettes + (image.paletteStart << 1) : image.paletteAddress;
}

function swapsOf(plane: Plane): SlotList {
  return plane == Plane.sprites ? spriteSwaps : backgroundSwaps;
}

function matches(color: i32, key: i32, shades: i32): bool {
  return key == (shades ? (brightness(color) * shades) >> 8 : color);
}

/** A plain paint as the plane's swaps show it. */
export function recolored(paint: i32, plane: Plane): i32 {
  if (!cart.swapsPalettes) return paint;
  const swaps = swapsOf(plane);
  for (let i = 0; i < swaps.length; i += SWAP_LENGTH) {
    if (matches(paint & 0xffff, swaps.at(i), swaps.at(i + 1))) return (paint & ~0xffff) | swaps.at(i + 2);
  }
  return paint;
}

function includesPlane(target: i32, plane: Plane): bool {
  return target > 0 && (target & (1 << plane)) != 0;
}

function includesImage(target: i32, index: i32): bool {
  return target == ~index || includesPlane(target, cart.images(index).background ? Plane.background : Plane.sprites);
}

function restore(target: i32): void {
  for (let i = 0; i < cart.imagesCount; i++) {
    const image = cart.images(i);
    if (includesImage(target, i)) copyBytes(paletteOf(image), image.paletteAddress, image.paletteCount << 1);
  }
  if (includesPlane(target, Plane.sprites)) spriteSwaps.length = 0;
  if (includesPlane(target, Plane.background)) backgroundSwaps.length = 0;
  forgetPairs();
}

/** Returns whether the image has such a colour. */
function swapInImage(image: Image, key: i32, shades: i32, replacement: i32): bool {
  let found = false;
  for (let index = i32(image.transparent); index < image.paletteCount; index++) {
    if (!matches(image.palette(index), key, shades)) continue;
    store<u16>(paletteOf(image) + (index << 1), replacement);
    found = true;
  }
  return found;
}

function keepSwap(swaps: SlotList, key: i32, shades: i32, replacement: i32): void {
  if (swaps.length == MAX_PALETTE_COLORS * SWAP_LENGTH) {
    message(Message.tooManyPaletteColors).integer(MAX_PALETTE_COLORS).fail();
    return;
  }
  swaps.push(key);
  swaps.push(shades);
  swaps.push(replacement);
}

function targetArgument(): i32 {
  if (!isGiven(0)) return BOTH_PLANES;
  const name = textArgument(0);
  if (compareText(name, templateOf(Message.wordSprites)) == 0) return 1 << Plane.sprites;
  if (compareText(name, templateOf(Message.wordBackground)) == 0) return 1 << Plane.background;
  const image = findImage(findString(name));
  if (image) return -image;
  beginSpelling(name);
  offerName(templateOf(Message.wordSprites));
  offerName(templateOf(Message.wordBackground));
  offerImages();
  message(Message.unknownPaletteTarget).text(name).suggest().fail();
  return 0;
}

export function resetPaletteCall(): void {
  const target = targetArgument();
  if (cart.swapsPalettes && !failed()) restore(target);
}

/** Adds one swap: of a colour, or of one of several bands of brightness. */
export function setPaletteCall(): void {
  const target = targetArgument();
  const shades = bitsArgument(4) & 0xffff;
  const key = (shades ? bitsArgument(3) : colorArgument(1, 0)) & 0xffff;
  const replacement = colorArgument(2, key) & 0xffff;
  if (!cart.swapsPalettes || failed()) return;
  if (includesPlane(target, Plane.sprites)) keepSwap(spriteSwaps, key, shades, replacement);
  if (includesPlane(target, Plane.background)) keepSwap(backgroundSwaps, key, shades, replacement);
  for (let i = 0; i < cart.imagesCount; i++) {
    if (!includesImage(target, i) || swapInImage(cart.images(i), key, shades, replacement)) continue;
    if (target < 0 && !shades)
      message(Message.colorNotInImage)
        .text(textOf(cart.images(i).name))
        .text(textArgument(1))
        .warn();
  }
  forgetPairs();
}
