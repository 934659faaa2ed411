// Decodes pictures, on the decoding thread. Their sizes have been checked.
import type { Picture } from "../model.ts";
import type { GifFrame } from "./jobs.ts";

const asBytes = ({ buffer, byteOffset, length }: Uint8ClampedArray): Uint8Array =>
  new Uint8Array(buffer, byteOffset, length);

/** JPEG, BMP, WebP or SVG. */
export async function picture({ bytes }: { bytes: Uint8Array }): Promise<Picture> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas");
  const image = await loadImage(Buffer.from(bytes)).catch(() => {
    throw new Error("it cannot be decoded");
  });
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return { width, height, data: asBytes(context.getImageData(0, 0, width, height).data) };
}

export async function gif({ bytes }: { bytes: Uint8Array }): Promise<GifFrame[]> {
  const { decompressFrame, parseGIF } = await import("gifuct-js");
  const { frames, gct } = parseGIF(Uint8Array.from(bytes).buffer);
  return frames.flatMap((frame) => {
    if (!("image" in frame)) return [];
    const { dims, patch, delay = 0, disposalType = 0 } = decompressFrame(frame, gct, true);
    const { left: x, top: y, width, height } = dims;
    return { patch: { width, height, data: asBytes(patch) }, x, y, milliseconds: delay, disposal: disposalType };
  });
}
