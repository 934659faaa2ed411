// Models the firmware's display pipeline (firmware/core/display/pipeline.c): the bytes that it would send for a frame,
// and the CPU instructions that it would spend on them.

import type { Board } from "../boards/board.ts";
import { ChangeFinder, MONO_BYTES, TILES } from "../display/changes.ts";
import { firstShowing, type Layout, sourceOf } from "../display/layout.ts";

export const BAND_ROWS = TILES.height;
const OUTGOING_PIXELS = 320 * BAND_ROWS;

/** Instructions on rv32, for a pixel of the view or of the display. */
const HASHING = 2.1;
const PACKING = { 1: 4.4, 2: 2.4, any: 12 };
const DITHERING = { 1: 19, 2: 7, any: 29 };

export interface Transfer {
  bytes: number;
  /** Instructions that must come before it, beyond the band's. */
  packing: number;
  /** It lies straight below the last, and so needs no commands. */
  follows?: boolean;
}

/** A band of the picture: the instructions that it takes once it is drawn, and what can then be sent. */
export interface BandCost {
  instructions: number;
  transfers: Transfer[];
}

const times = <Item>(length: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: Math.ceil(length) }, (_, index) => item(index));

export class DisplayModel {
  private readonly changes: ChangeFinder;
  private readonly zoom: keyof typeof PACKING;

  constructor(
    private readonly panel: Board["panel"],
    private readonly layout: Layout,
  ) {
    const { view, area } = layout;
    const isZoomed = (zoom: number): boolean => area.width === zoom * view.width && area.height === zoom * view.height;
    this.zoom = isZoomed(1) ? 1 : isZoomed(2) ? 2 : "any";
    this.changes = panel.mono ? new ChangeFinder(area, MONO_BYTES) : new ChangeFinder(view, TILES);
  }

  /** For two pictures of the view, one after the other. */
  costs(before: Uint16Array, now: Uint16Array): BandCost[] {
    return this.panel.mono ? this.monoCosts(before, now) : this.colorCosts(before, now);
  }

  private colorCosts(before: Uint16Array, now: Uint16Array): BandCost[] {
    const { view, area } = this.layout;
    const column = (tile: number): number => firstShowing(tile * TILES.width, view.width, area.width);
    return this.changes.runs(before, now).map((runs, band) => {
      const [top, bottom] = [band * BAND_ROWS, Math.min((band + 1) * BAND_ROWS, view.height)];

      const height = firstShowing(bottom, view.height, area.height) - firstShowing(top, view.height, area.height);
      const transfers = runs.flatMap(([first, end]) => {
        const width = column(end) - column(first);
        const rowsInOne = Math.floor(OUTGOING_PIXELS / width) & ~1;
        const parts: Transfer[] = [];
        for (let left = width && height; left > 0; ) {
          const rows = Math.min(left, rowsInOne);
          parts.push({ bytes: 2 * width * rows, packing: width * rows * PACKING[this.zoom], follows: left < height });
          left -= rows;
        }
        return parts;
      });
      return { instructions: (bottom - top) * view.width * HASHING, transfers };
    });
  }

  /** A change of colour counts even where it would dither alike. Nothing is sent before the last band. */
  private monoCosts(before: Uint16Array, now: Uint16Array): BandCost[] {
    const { view, area } = this.layout;
    const stretched = (pixels: Uint16Array): Uint16Array =>
      new Uint16Array(area.width * area.height).map((_, at) => {
        const row = sourceOf(Math.floor(at / area.width), view.height, area.height);
        return pixels[row * view.width + sourceOf(at % area.width, view.width, area.width)];
      });
    const runs = this.changes.runs(stretched(before), stretched(now)).flat();
    const transfers = runs.map(([first, end]) => ({ bytes: end - first, packing: 0 }));
    const bands = Math.ceil(view.height / BAND_ROWS);
    const instructions = (area.width * area.height * DITHERING[this.zoom]) / bands;
    return times(bands, (band) => ({ instructions, transfers: band === bands - 1 ? transfers : [] }));
  }
}
