// A cart is checked once, when it is opened. After that its lists and texts are known to lie within it.

import {
  CART_CHECKED_FROM,
  CART_FIRST_SIZE,
  CART_MAGIC,
  CART_VERSION,
  checkCart,
  forgetStrides,
  LEAST_OBJECTS,
  LEAST_TEXT,
  MAX_CART_BYTES,
  MAX_SCREEN,
  Message,
  MOST_OBJECTS,
  MOST_TEXT,
  Template,
} from "../abi/generated/kernel";
import { beginBoundsCheck } from "./base/cart-bounds";
import { findMissingFeature } from "./base/features";
import { within } from "./base/math/fixed";
import { cart, rom } from "./base/memory";
import { POOLED } from "./core/strings";
import { checkTopics } from "./topics";

export const CART_IS_SOUND = -1;

export function crc32(bytes: usize, size: i32): i32 {
  let crc = -1;
  for (let at = 0; at < size; at++) {
    crc ^= load<u8>(bytes + at);
    crc = (crc >>> 4) ^ rom.crc(crc & 15);
    crc = (crc >>> 4) ^ rom.crc(crc & 15);
  }
  return ~crc;
}

function parentsComeFirst(templates: usize, count: i32, stride: i32): bool {
  for (let i = 0; i < count; i++) if (changetype<Template>(templates + i * stride).parent > i) return false;
  return true;
}

function checkCore(): bool {
  if (!within(cart.limits.objects, LEAST_OBJECTS, MOST_OBJECTS) || !within(cart.limits.text, LEAST_TEXT, MOST_TEXT))
    return false;
  if (!within(cart.screenWidth, 1, MAX_SCREEN) || !within(cart.screenHeight, 1, MAX_SCREEN)) return false;
  if (cart.startScene >= cart.scenesCount || !cart.prefabsCount || !cart.controlsCount) return false;
  if (cart.stringsCount >= POOLED) return false;
  for (let i = 0; i < cart.prefabsCount; i++) {
    const prefab = cart.prefabs(i);
    if (!prefab.objectsCount || !parentsComeFirst(prefab.objectsAddress, prefab.objectsCount, prefab.objectsStride))
      return false;
  }
  for (let i = 0; i < cart.scenesCount; i++) {
    const scene = cart.scenes(i);
    if (!parentsComeFirst(scene.objectsAddress, scene.objectsCount, scene.objectsStride)) return false;
  }
  return true;
}

/** The `Message` that says what is wrong, or `CART_IS_SOUND`. */
export function findCartFault(size: i32): i32 {
  if (size < 4 || cart.magic != CART_MAGIC) return Message.notACart;
  if (size < CART_CHECKED_FROM) return Message.cartCutShort;
  if (cart.format > CART_VERSION) return Message.cartTooNew;
  if (cart.format < 1 || !within(cart.size, CART_FIRST_SIZE + 4, MAX_CART_BYTES)) return Message.cartDamaged;
  if (size < cart.size) return Message.cartCutShort;
  const checked = changetype<usize>(cart) + CART_CHECKED_FROM;
  if (size > cart.size || crc32(checked, size - CART_CHECKED_FROM) != cart.checksum) return Message.cartDamaged;
  const headerSize = cart.format > 1 ? load<i32>(changetype<usize>(cart), CART_FIRST_SIZE) : CART_FIRST_SIZE;
  if (!within(headerSize, CART_FIRST_SIZE, size) || headerSize & 3) return Message.cartDamaged;
  forgetStrides(cart, headerSize);
  beginBoundsCheck(changetype<usize>(cart), cart.size);
  if (!checkCart(cart)) return Message.cartDamaged;
  // What a missing feature has put into the cart may be out of the ranges that the checks below know.
  if (findMissingFeature()) return Message.cartNeedsFeature;
  return checkCore() && checkTopics() ? CART_IS_SOUND : Message.cartDamaged;
}
