// A saving that a cart's author would not guess at.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { reachOf } from "../build/scripts/reach.ts";

/** Names the lines that keep a cart from freeing the built-ins that it does not use. Empty, or a line of its own. */
export function adviceOnKeys(cart: Uint8Array): string {
  const places = readCart(cart).chunks.flatMap(({ code, mappings, sources }) =>
    (sources.length ? reachOf(code, []).openKeys : []).flatMap((offset) => {
      const lines = code.slice(0, offset).split("\n");
      const column = lines[lines.length - 1].length + 1;
      const mapping = mappings.findLast(
        (each) => each.generatedLine === lines.length && each.generatedColumn <= column,
      );
      return mapping ? [`${sources[mapping.source].path}:${mapping.line}`] : [];
    }),
  );
  if (!places.length) return "";
  return (
    `\nA list[key] whose key could be any name keeps about 20 KB of JavaScript's built-ins: ${[...new Set(places)].join(", ")}. ` +
    "Where the key is a number, write list.at(key)."
  );
}
