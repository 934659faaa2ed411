// Writes a cart's bytes, which docs/cart-format.md describes.
import { crc32 } from "node:zlib";
import { encode, type Values } from "../abi/encode.ts";
import { CART_MAGIC, CART_VERSION, Cart, constants } from "../abi/index.ts";
import { view } from "../abi/view.ts";

/** Sets the size and the checksum. */
export function sealCart(bytes: Uint8Array): Uint8Array {
  const header = view(Cart, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  header.size = bytes.length;
  header.checksum = crc32(bytes.subarray(constants.CART_CHECKED_FROM));
  return bytes;
}

export const writeCart = (contents: Values<typeof Cart>): Uint8Array =>
  sealCart(encode(Cart, { ...contents, magic: CART_MAGIC, format: CART_VERSION, headerSize: Cart.size }));
