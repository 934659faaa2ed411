// The importers' size limits. They are checked before anything is allocated or unpacked, so a small file cannot fill
// the memory.
import { refuse } from "./refuse.ts";

export const IMPORT_LIMITS = {
  /** Pixels along either side of a picture. */
  pictureSide: 8192,
  /** In one picture, in all frames of a sprite, in all cels of an Aseprite file, or in all pictures of a map. */
  pixels: 4096 * 4096,
  /** Drawn to flatten an Aseprite file, or cut from a sheet: links and overlaps use the same ones many times. */
  paintedPixels: 16 * 4096 * 4096,
  frames: 4096,
  /** Frames shown by one animation, with its repeats written out. */
  animationSteps: 16384,
  /** Cells along either side of a map. */
  mapSide: 16384,
  /** In all layers of a map. */
  cells: 2048 * 2048,
  layers: 256,
  objects: 16384,
  polygonPoints: 256,
  /** Groups in groups, and properties in properties. */
  nesting: 32,
  seconds: 600,
  samples: 600 * 48000,
  midiBytes: 1 << 20,
  /** In an SVG, counting an element again for each `use` of it. */
  svgElements: 100_000,
  /** For one file on the decoding thread. */
  decodingSeconds: 60,
  fontSize: 128,
  /** Of a WOFF or WOFF2 font, once unpacked. */
  fontBytes: 64 << 20,
  /** Any measure of one character, in pixels. */
  glyphSide: 255,
};

const grouped = (count: number): string => count.toLocaleString("en-US");

export function checkLimit(place: string, count: number, limit: keyof typeof IMPORT_LIMITS, what: string): void {
  const most = IMPORT_LIMITS[limit];
  if (count > most) refuse(place, `${grouped(count)} ${what} is over the limit of ${grouped(most)}`);
}

export function checkPictureSize(place: string, width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) refuse(place, `a picture of ${width}x${height} has no pixels`);
  checkLimit(place, Math.max(width, height), "pictureSide", "pixels along one side");
  checkLimit(place, width * height, "pixels", "pixels in one picture");
}

export function checkSpriteSize(place: string, width: number, height: number, frames: number): void {
  checkPictureSize(place, width, height);
  checkLimit(place, frames, "frames", "frames");
  checkLimit(place, width * height * frames, "pixels", "pixels in all frames");
}

/** `qualifier` follows the count in a message, for a sound that was not read to its end. */
export function checkSoundLength(place: string, samples: number, rate: number, qualifier = ""): void {
  checkLimit(place, Math.ceil(samples / rate), "seconds", `seconds of sound${qualifier}`);
  checkLimit(place, samples, "samples", `samples${qualifier}`);
}

/** A running total, for a limit that many parts of a file share. */
export function tally(limit: keyof typeof IMPORT_LIMITS, what: string): (place: string, count: number) => void {
  let total = 0;
  return (place, count) => {
    total += count;
    checkLimit(place, total, limit, what);
  };
}
