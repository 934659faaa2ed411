import { Cart, constants } from "../../../runtime/abi/index.ts";
import { viewCart } from "../../../runtime/cart/cart-file.ts";
import { sealCart } from "../../../runtime/cart/write-cart.ts";

/** The level editor's view, in screens. */
const WIDER = 1.55;
const TALLER = 1.25;

/** The same cart for the editors: with no code, a larger screen and a free camera, and nothing that moves in a pause. */
export function stillCart(release: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(release);
  const data = new DataView(bytes.buffer);
  const cart = viewCart(data);
  // A list's second word holds its count.
  data.setUint32(Cart.places.chunks.offset + 4, 0);
  cart.screenWidth = Math.min(Math.round(cart.screenWidth * WIDER), constants.MAX_SCREEN);
  cart.screenHeight = Math.min(Math.round(cart.screenHeight * TALLER), constants.MAX_SCREEN);
  for (const scene of cart.scenes) {
    Object.assign(scene, { cameraFollows: false, music: 0 });
    for (const { entity } of scene.objects) Object.assign(entity, { runWhenPaused: false, persistent: false });
  }
  return sealCart(bytes);
}
