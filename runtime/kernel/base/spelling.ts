// Finds the name that was probably meant, for "Did you mean...?". Call `beginSpelling`, then `offerName` for each
// candidate.
import { reserve } from "./memory";
import { lowerCase, textLength } from "./text";

const LONGEST = 40;

let row: usize = 0;
let typed: usize = 0;
let best: usize = 0;
let bestDistance = 0;

export function layoutSpelling(): void {
  row = reserve(LONGEST + 1);
}

export function beginSpelling(name: usize): void {
  typed = name;
  best = 0;
  bestDistance = (textLength(name) + 8) / 4;
}

/** The Levenshtein distance from the typed name, ignoring case. */
function distanceTo(name: usize, length: i32): i32 {
  for (let j = 0; j <= length; j++) store<u8>(row + j, j);
  for (let i = 0; load<u8>(typed + i); i++) {
    let diagonal = i;
    store<u8>(row, i + 1);
    for (let j = 1; j <= length; j++) {
      const above = i32(load<u8>(row + j));
      const differs = lowerCase(load<u8>(typed + i)) != lowerCase(load<u8>(name + j - 1));
      store<u8>(row + j, min(diagonal + i32(differs), min(above, i32(load<u8>(row + j - 1))) + 1));
      diagonal = above;
    }
  }
  return load<u8>(row + length);
}

/** "left" is far from "ArrowLeft" by edits, but it is what was meant. */
function endsWithTyped(name: usize, length: i32, typedLength: i32): bool {
  if (typedLength < 2 || typedLength > length) return false;
  for (let i = 0; i < typedLength; i++) {
    if (lowerCase(load<u8>(typed + i)) != lowerCase(load<u8>(name + length - typedLength + i))) return false;
  }
  return true;
}

export function offerName(name: usize): void {
  const length = textLength(name);
  const typedLength = textLength(typed);
  if (!length || length > LONGEST || typedLength > LONGEST) return;
  // Of the names that end alike, the arrows are the likeliest, and they come after "AltLeft".
  const isArrow = load<u8>(name) == 0x41 && load<u8>(name, 1) == 0x72;
  const distance = min(distanceTo(name, length), endsWithTyped(name, length, typedLength) ? i32(!isArrow) : LONGEST);
  if (distance >= bestDistance) return;
  best = name;
  bestDistance = distance;
}

export function closestName(): usize {
  return best;
}
