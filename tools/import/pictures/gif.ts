// Reads a GIF's frames as a browser shows them.
import { ByteReader } from "../bytes.ts";
import { checkSpriteSize, tally } from "../limits.ts";
import { DEFAULT_FRAME_DURATION, type Frame, type Picture, type Sprite } from "../model.ts";
import { blankPicture, paste } from "../picture.ts";
import { refuse } from "../refuse.ts";
import { decodeInWorker } from "../worker/client.ts";
import type { GifFrame } from "../worker/jobs.ts";

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const FRAME_CONTROL = 0xf9;
const [RESTORE_BACKGROUND, RESTORE_PREVIOUS] = [2, 3];
/** Browsers show a frame of this many milliseconds or fewer for 0.1 s. */
const TOO_BRIEF = 10;

/**
 * The decoder checks no sizes, fills in what is cut off, and stops at an extension that it does not expect. So this
 * checks the file, and copies out its frames alone.
 */
function survey(bytes: Uint8Array, path: string): { width: number; height: number; plain: Uint8Array } {
  const file = new ByteReader(bytes, path);
  const skipColors = (flags: number): number => file.skip(flags & 0x80 ? 6 << (flags & 7) : 0);
  file.skip(6);
  let [width, height] = [file.u16(), file.u16()];
  skipColors(file.bytes(3)[0]);
  const kept = [bytes.subarray(0, file.skip(0))];
  const countPixels = tally("pixels", "pixels in all frames");
  let control: Uint8Array[] = [];
  let frames = 0;
  for (;;) {
    const start = file.skip(0);
    const kind = file.u8();
    if (kind === TRAILER) break;
    if (kind === 0) continue;
    if (kind !== IMAGE && kind !== EXTENSION) refuse(path, "the GIF is damaged");
    if (kind === IMAGE) {
      const [x, y, across, down] = [file.u16(), file.u16(), file.u16(), file.u16()];
      if (frames++ === 0) [width, height] = [Math.max(width, x + across), Math.max(height, y + down)];
      checkSpriteSize(path, width, height, frames);
      countPixels(path, across * down);
      skipColors(file.u8());
    }
    // An extension's label, or the bits in a frame's first codes.
    const label = file.u8();
    if (kind === IMAGE && label > 11) refuse(path, "the GIF is damaged");
    for (let size = file.u8(); size; size = file.u8()) file.skip(size);
    const block = bytes.subarray(start, file.skip(0));
    if (kind === IMAGE) kept.push(...control.splice(0), block);
    else if (label === FRAME_CONTROL) control = [block];
  }
  if (frames === 0) refuse(path, "the GIF has no frames");
  return { width, height, plain: Buffer.concat([...kept, Buffer.of(TRAILER)]) };
}

function drawOver(canvas: Picture, { patch, x, y }: GifFrame): void {
  for (let row = 0; row < Math.min(patch.height, canvas.height - y); row++) {
    for (let column = 0; column < Math.min(patch.width, canvas.width - x); column++) {
      const [from, to] = [(row * patch.width + column) * 4, ((y + row) * canvas.width + x + column) * 4];
      if (!patch.data[from + 3]) continue;
      for (let channel = 0; channel < 4; channel++) canvas.data[to + channel] = patch.data[from + channel];
    }
  }
}

export function decodeGif(bytes: Uint8Array, path: string): Sprite {
  const { width, height, plain } = survey(bytes, path);
  let under = blankPicture(width, height);
  const frames = decodeInWorker("gif", { bytes: plain }, path, "the GIF").map((frame): Frame => {
    const picture = { width, height, data: under.data.slice() };
    drawOver(picture, frame);
    if (frame.disposal !== RESTORE_PREVIOUS) under = { width, height, data: picture.data.slice() };
    if (frame.disposal === RESTORE_BACKGROUND) {
      paste(under, blankPicture(frame.patch.width, frame.patch.height), frame.x, frame.y);
    }
    return { picture, duration: frame.milliseconds > TOO_BRIEF ? frame.milliseconds / 1000 : DEFAULT_FRAME_DURATION };
  });
  return { width, height, frames, animations: [] };
}
