// Stores the manifest's `pins` in the cart: the names of the board's pins that its scripts may use.
import type { Build, CartPart } from "../../part.ts";

export function part({ manifest, features }: Build): CartPart {
  const names = new Set([manifest.pins ?? []].flat());
  if (names.size) features.add("pins");
  return { cart: () => ({ pins: [...names].map((name) => ({ name })) }) };
}
