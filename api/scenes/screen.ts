import { SharedWord } from "../../runtime/abi/generated/api.ts";
import { shared } from "../core/kernel.ts";

/** The size of the cart's screen, in pixels. */
export const screen: { readonly width: number; readonly height: number } = {
  width: shared[SharedWord.screenWidth],
  height: shared[SharedWord.screenHeight],
};
