// "Did you mean …?" hints for misspelt names.
import { distance } from "fastest-levenshtein";

const sorted = (word: string): string => [...word].sort().join("");

/** Ignores case, and counts two swapped letters as one slip. */
function slipsBetween(typed: string, name: string): number {
  const [a, b] = [typed.toLowerCase(), name.toLowerCase()];
  const edits = distance(a, b);
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

export function closest(
  typed: string,
  names: Iterable<string>,
  most = Math.max(1, Math.floor(typed.length / 3)),
): string | undefined {
  let best: string | undefined;
  let fewest = most + 1;
  for (const name of names) {
    const slips = slipsBetween(typed, name);
    if (slips < fewest) [best, fewest] = [name, slips];
  }
  return best;
}

/** ` Did you mean "…"?`, or nothing. It follows a full stop. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const name = closest(typed, names);
  return name === undefined ? "" : ` Did you mean "${name}"?`;
}

/** The same for a key, which people shorten: "Up", "Esc". */
export function didYouMeanKey(typed: string, names: string[]): string {
  const longer = typed.length > 2 && names.find((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
  return didYouMean(closest(typed, names, 0) ?? closest(`Arrow${typed}`, names, 0) ?? (longer || typed), names);
}
