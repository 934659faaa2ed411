// The files that a run can leave: a screenshot, a GIF and a WAV.

import type { RunPlan } from "../../runtime/run-plan.ts";
import { writeWhole } from "../support/files.ts";
import { toWav } from "./wav.ts";

export interface CaptureOptions {
  screenshot?: string;
  gif?: string;
  wav?: string;
}

export type Captures = Pick<RunPlan, "wantsPixels" | "onPixels" | "onSamples"> & { write(): Promise<void> };

/** `lastFrame` is infinite when only the player knows. */
export async function startCaptures(
  options: CaptureOptions,
  width: number,
  height: number,
  lastFrame: number,
): Promise<Captures> {
  const gifs = options.gif ? await import("../../runtime/gif.ts") : undefined;
  const gif = gifs && new gifs.GifRecorder(width, height);
  const isInGif = (frame: number): boolean => !!gifs && (frame - 1) % gifs.GIF_STRIDE === 0;
  const blocks: Int16Array[] = [];
  let last: Uint16Array | undefined;
  return {
    wantsPixels: (frame) =>
      isInGif(frame) || (!!options.screenshot && (frame === lastFrame || !Number.isFinite(lastFrame))),
    onPixels(pixels, frame) {
      if (isInGif(frame)) gif?.add(pixels);
      if (options.screenshot) last = pixels.slice();
    },
    onSamples: options.wav ? (samples) => blocks.push(samples.slice()) : undefined,
    async write() {
      if (options.screenshot && last) {
        const { toPng } = await import("../../runtime/hosts/canvas/png.ts");
        writeWhole(options.screenshot, toPng(last, width, height));
      }
      if (options.gif && gif) writeWhole(options.gif, gif.finish());
      if (options.wav) writeWhole(options.wav, toWav(blocks));
    },
  };
}
