// The fast path for a row of tiles that all come from one image. What they share is worked out once in `beginTileRow`,
// which saves most of the setup of a blit for each tile.
import { Image } from "../../abi/generated/kernel";
import { frameCount, rowBytes } from "../core/assets";
import { clipBottom, clipLeft, clipRight, clipTop, pitch, pixelAddress } from "./band";
import { pairsFor, usesPairs } from "./pairs";
import { paletteOf } from "./palette";
import { forwardStrip, holedPairStrip, pairStrip, SKIP_NOTHING, wideHoledPairStrip, widePairStrip } from "./strips";

/** How many places, from the clip's left edge on, hold a whole frame. 0 if the image cannot be drawn this way. */
let places: u32 = 0;
let frames: u32 = 0;
let depth = 0;
let solid: usize = 0;
/** Frame 0's first row within the clip, and the bytes from there to the next row and the next frame. */
let source: usize = 0;
let stride = 0;
let frameBytes = 0;
/** Column 0 of that row on the screen, and the bytes from there to below the last. */
let target: usize = 0;
let length = 0;
let colors: usize = 0;
let pairs: usize = 0;

/** An image that is larger than a cell must go to `blit`, which counts its pixels towards the picture's limit. */
export function beginTileRow(image: Image, y: i32, cellArea: i32): void {
  const top = max(y, clipTop);
  const rows = min(y + image.height, clipBottom) - top;
  const isUnfit = rows <= 0 || (image.width & 7) != 0 || image.width * image.height > cellArea;
  places = isUnfit ? 0 : max(0, clipRight - clipLeft - image.width + 1);
  if (!places) return;
  frames = frameCount(image);
  depth = image.depth;
  solid = image.solidAddress;
  stride = rowBytes(image);
  frameBytes = stride * image.height;
  source = image.pixelsAddress + (top - y) * stride;
  target = pixelAddress(0, top);
  length = rows * pitch;
  colors = paletteOf(image);
  pairs = usesPairs(image) ? pairsFor(image, colors) : 0;
}

function drawAtDepth<T>(frame: i32, x: i32): void {
  const step = stride;
  const isSolid = load<u8>(solid + frame) != 0;
  let at = target + (x << 1);
  let first = source + frame * frameBytes;
  const last = first + step;
  const hasPairs = sizeof<T>() < 8 && pairs != 0;
  for (; hasPairs && first + sizeof<T>() < last; first += 2 * sizeof<T>(), at += 32) {
    if (isSolid) widePairStrip<T>(at, at + length, first, step, pairs);
    else wideHoledPairStrip<T>(at, at + length, first, step, pairs);
  }
  for (; first < last; first += sizeof<T>(), at += 16) {
    if (hasPairs && isSolid) pairStrip<T>(at, at + length, first, step, pairs);
    else if (hasPairs) holedPairStrip<T>(at, at + length, first, step, pairs);
    else forwardStrip<T>(at, at + length, first, step, colors, isSolid ? SKIP_NOTHING : 0);
  }
}

/** False, with nothing drawn, for what must go to `blit`: a frame that the clip cuts at its side, for one. */
export function drawTileInRow(frame: i32, x: i32): bool {
  if (u32(x - clipLeft) >= places || u32(frame) >= frames) return false;
  if (depth == 4) drawAtDepth<u32>(frame, x);
  else if (depth == 8) drawAtDepth<u64>(frame, x);
  else if (depth == 2) drawAtDepth<u16>(frame, x);
  else drawAtDepth<u8>(frame, x);
  return true;
}
