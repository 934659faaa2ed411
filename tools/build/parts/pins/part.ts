// Stores the manifest's `pins` in the cart: the names of the board's pins that its scripts may use.
import { placeOfKey } from "../../../yaml/yaml-file.ts";
import type { Build, CartPart } from "../../part.ts";
import { namesIn } from "./schema.ts";

export function part({ manifest, features, diagnostics }: Build): CartPart {
  const written: unknown[] = [manifest.pins ?? []].flat();
  const names = new Set(written.flatMap((entry) => (typeof entry === "string" ? namesIn(entry) : [])));
  if (written.length > 0 && names.size === 0) {
    diagnostics.warn(
      placeOfKey(manifest, "pins"),
      '"pins" is not a list of names, such as [led, light], and is ignored. Numbers and modes belong in the board\'s file.',
    );
  }
  if (names.size) features.add("pins");
  return { cart: () => ({ pins: [...names].map((name) => ({ name })) }) };
}
