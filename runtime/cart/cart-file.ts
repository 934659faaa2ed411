import { Cart } from "../abi/index.ts";
import { type View, view } from "../abi/view.ts";

/** Its fields that an older cart lacks read as their defaults. */
export function viewCart(data: DataView, at = 0): View<typeof Cart> {
  const header = view(Cart, data, at);
  return view(Cart, data, at, header.format > 1 ? header.headerSize : Cart.firstSize);
}

/** The cart must have been built here, or have passed the kernel's check. */
export function readCart(bytes: Uint8Array): View<typeof Cart> {
  const aligned = bytes.byteOffset % 8 ? new Uint8Array(bytes) : bytes;
  return viewCart(new DataView(aligned.buffer, aligned.byteOffset, aligned.length));
}

/** The pins that a cart lists, in the order of its readings and outputs. */
export const pinsOf = (bytes: Uint8Array): string[] => readCart(bytes).pins.map(({ name }) => name);

export function screenOf(bytes: Uint8Array): { width: number; height: number } {
  const { screenWidth, screenHeight } = readCart(bytes);
  return { width: screenWidth, height: screenHeight };
}
