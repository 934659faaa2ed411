// Packs indexed pictures as the cart's image record.
import type { Values } from "../../../../runtime/abi/encode.ts";
import type { Image } from "../../../../runtime/abi/topics/graphics.ts";
import type { IndexedPictures } from "../../../import/model.ts";

export type PackedImage = Values<typeof Image>;

/** Each of the pictures becomes a frame. */
export function packImage(width: number, height: number, indexed: IndexedPictures): PackedImage {
  const { depth, transparent, indices } = indexed;
  const rowBytes = Math.ceil(width / 8) * depth;
  const pixels = new Uint8Array(rowBytes * height * indices.length);
  indices.forEach((picture, frame) => {
    for (let y = 0; y < height; y++) {
      const row = (frame * height + y) * rowBytes;
      for (let x = 0; x < width; x++) pixels[row + ((x * depth) >> 3)] |= picture[y * width + x] << ((x * depth) & 7);
    }
  });
  return {
    width,
    height,
    depth,
    transparent,
    pixels,
    palette: Array.from({ length: 2 ** depth }, (_, index) => indexed.palette[index] ?? 0),
    solid: indices.map((picture) => Number(!transparent || !picture.includes(0))),
  };
}

/** The cart's list of images, each told where its palette lies among them all. */
export function imageList(images: PackedImage[]): PackedImage[] {
  let entries = 0;
  return images.map((image) => {
    const paletteStart = entries;
    entries += image.palette?.length ?? 0;
    return { ...image, paletteStart };
  });
}
