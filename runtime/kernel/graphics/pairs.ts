// A cache of pair tables. A pair table maps the palette indices of two neighbouring pixels to both their colours, so
// that one load and one store draw the two. Tiles make up most of a picture, so the first two background images drawn
// in a frame get a table each. Backdrops share a third, since they draw enough in one band to pay for refilling it.
import { Image } from "../../abi/generated/kernel";
import { cart, reserve } from "../base/memory";
import { clock } from "../core/clock";

const KEPT_TABLES = 2;
const MOST_TABLES = KEPT_TABLES + 1;

@unmanaged
class Table {
  /** 1 + the `paletteStart` of its image, or 0. */
  key: i32;
  lastFrame: i32;
}

const TABLE_SIZE = i32(offsetof<Table>()) + 256 * 4;

let tables: usize = 0;
let keptEnd: usize = 0;
let tablesEnd: usize = 0;

export function usesPairs(image: Image): bool {
  return image.background && image.depth <= 4;
}

export function layoutPairs(): void {
  let count = 0;
  // In rows of an odd length, pairs would not stay aligned.
  if (!(cart.screenWidth & 1)) for (let i = 0; i < cart.imagesCount; i++) count += i32(usesPairs(cart.images(i)));
  const size = min(count, MOST_TABLES) * TABLE_SIZE;
  tables = reserve(size);
  keptEnd = tables + min(count, KEPT_TABLES) * TABLE_SIZE;
  tablesEnd = tables + size;
}

export function forgetPairs(): void {
  for (let at = tables; at < tablesEnd; at += TABLE_SIZE) changetype<Table>(at).key = 0;
}

function fill(entries: usize, colors: usize, count: i32): void {
  let at = entries;
  for (let second = 0; second < count; second++) {
    const high = u32(load<u16>(colors + (second << 1))) << 16;
    for (let first = 0; first < count; first++, at += 4) store<u32>(at, high | load<u16>(colors + (first << 1)));
  }
}

function claim(image: Image, colors: usize): usize {
  for (let at = tables; at < keptEnd; at += TABLE_SIZE) {
    const table = changetype<Table>(at);
    if (table.key && table.lastFrame == clock.frame) continue;
    table.key = image.paletteStart + 1;
    table.lastFrame = clock.frame;
    fill(at + offsetof<Table>(), colors, image.paletteCount);
    return at + offsetof<Table>();
  }
  return 0;
}

/** The address of the image's table, or 0 if none is free. */
export function pairsFor(image: Image, colors: usize): usize {
  for (let at = tables; at < keptEnd; at += TABLE_SIZE) {
    if (changetype<Table>(at).key != image.paletteStart + 1) continue;
    changetype<Table>(at).lastFrame = clock.frame;
    return at + offsetof<Table>();
  }
  return claim(image, colors);
}

/** The same, but it holds only until the next call. */
export function pairsForBackdrop(image: Image, colors: usize): usize {
  if (keptEnd == tablesEnd) return pairsFor(image, colors);
  const shared = changetype<Table>(keptEnd);
  if (shared.key != image.paletteStart + 1) fill(keptEnd + offsetof<Table>(), colors, image.paletteCount);
  shared.key = image.paletteStart + 1;
  return keptEnd + offsetof<Table>();
}
