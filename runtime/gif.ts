// Records a game's frames as an animated GIF.
import * as gifenc from "gifenc";
import { FRAME_RATE } from "./abi/units.ts";
import { toRgba } from "./pixels.ts";

// The package is CommonJS to Node and a module to bundlers.
const { GIFEncoder, quantize, applyPalette } =
  "GIFEncoder" in gifenc ? gifenc : (gifenc as { default: typeof gifenc }).default;

/** Viewers slow down any delay under 2/100 s, so a GIF takes every second frame. */
export const GIF_STRIDE = 2;

const MOST_COLORS = 256;

function indexed(pixels: Uint16Array): { indices: Uint8Array; palette: number[][] } {
  const numbers = new Int16Array(0x10000).fill(-1);
  const colors: number[] = [];
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length && colors.length <= MOST_COLORS; at++) {
    if (numbers[pixels[at]] < 0) numbers[pixels[at]] = colors.push(pixels[at]) - 1;
    indices[at] = numbers[pixels[at]];
  }
  if (colors.length <= MOST_COLORS)
    return { indices, palette: colors.map((color) => [...toRgba(Uint16Array.of(color)).subarray(0, 3)]) };
  const rgba = toRgba(pixels);
  const palette = quantize(rgba, MOST_COLORS);
  return { indices: applyPalette(rgba, palette), palette };
}

export class GifRecorder {
  private readonly encoder = GIFEncoder();
  private frames = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** Call it for one frame in `GIF_STRIDE`. */
  add(pixels: Uint16Array): void {
    // Delays are whole hundredths: rounding the running time keeps the pace exact.
    const hundredthsAt = (frame: number): number => Math.round((frame * GIF_STRIDE * 100) / FRAME_RATE);
    const delay = (hundredthsAt(this.frames + 1) - hundredthsAt(this.frames)) * 10;
    const { indices, palette } = indexed(pixels);
    this.encoder.writeFrame(indices, this.width, this.height, { palette, delay });
    this.frames++;
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
