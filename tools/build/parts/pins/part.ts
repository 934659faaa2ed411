// The pins that a cart may reach.
import type { Build, CartPart } from "../../part.ts";

export function part({ manifest, features }: Build): CartPart {
  const names = new Set([manifest.pins ?? []].flat());
  if (names.size) features.add("pins");
  return { cart: () => ({ pins: [...names].map((name) => ({ name })) }) };
}
