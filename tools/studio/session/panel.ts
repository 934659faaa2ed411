// A board's display: what it shows of each frame, and the bytes that showing it puts on the wire.
// It follows firmware/core/display, and tests/studio/board-preview.slow.test.js holds the two together.

import type { Size } from "../../../runtime/pixels.ts";
import { ChangeFinder, MONO_BYTES, TILES } from "../../display/changes.ts";
import { aimView, firstShowing, fitLayout, type Layout, sourceOf } from "../../display/layout.ts";
import type { BoardInfo } from "../protocol.ts";

const DITHER_RANKS = [0, 12, 3, 15, 8, 4, 11, 7, 2, 14, 1, 13, 10, 6, 9, 5];

const isLit = (color: number, x: number, y: number): boolean =>
  (color >> 11) * 5 + ((color >> 3) & 0xfc) + (color & 31) * 3 >= 70 + 23 * DITHER_RANKS[(x & 3) * 4 + (y & 3)];

export class Panel {
  readonly layout: Layout;
  /** RGB565, the size of the display. */
  readonly pixels: Uint16Array;
  /** The view's pixels, or on a mono display its own, as they were last sent. */
  private sent: Uint16Array | undefined;
  private readonly changes: ChangeFinder;

  constructor(
    readonly display: BoardInfo["panel"],
    private readonly screen: Size & { crop: boolean },
  ) {
    this.layout = fitLayout(display, screen, screen.crop);
    this.changes = display.mono ? new ChangeFinder(display, MONO_BYTES) : new ChangeFinder(this.layout.view, TILES);
    this.pixels = new Uint16Array(display.width * display.height);
  }

  /** Shows a frame, keeping a point of it in view. Returns the bytes of pixels sent. */
  present(frame: Uint16Array, focusX: number, focusY: number): number {
    const { screen, display } = this;
    const { view, area } = this.layout;
    aimView(this.layout, screen, focusX, focusY);
    const seen = new Uint16Array(view.width * view.height);
    for (let y = 0, at = view.y * screen.width + view.x; y < view.height; y++, at += screen.width)
      seen.set(frame.subarray(at, at + view.width), y * view.width);
    const columns = Int32Array.from({ length: area.width }, (_, x) => sourceOf(x, view.width, area.width));
    const isShrunk = area.width < view.width;
    for (let y = 0; y < area.height; y++) {
      const row = sourceOf(y, view.height, area.height);
      for (let x = 0, to = (area.y + y) * display.width + area.x; x < area.width; x++, to++) {
        const color = seen[row * view.width + columns[x]];
        if (!display.mono) this.pixels[to] = color;
        else this.pixels[to] = (isShrunk ? isLit(color, x, y) : isLit(color, columns[x], row)) ? 0xffff : 0;
      }
    }
    const bytes = display.mono ? this.monoBytes() : this.colorBytes(seen);
    this.sent = display.mono ? this.pixels.slice() : seen;
    return bytes;
  }

  private colorBytes(seen: Uint16Array): number {
    const { view, area } = this.layout;
    const rows = this.changes.runs(this.sent, seen);
    if (!this.sent) return this.pixels.byteLength;
    const span = (first: number, end: number, side: keyof Size): number =>
      firstShowing(end * TILES[side], view[side], area[side]) -
      firstShowing(first * TILES[side], view[side], area[side]);
    return rows
      .flatMap((runs, row) => runs.map(([first, end]) => span(first, end, "width") * span(row, row + 1, "height")))
      .reduce((sum, pixels) => sum + 2 * pixels, 0);
  }

  private monoBytes(): number {
    return this.changes
      .runs(this.sent, this.pixels)
      .flat()
      .reduce((sum, [first, end]) => sum + end - first, 0);
  }
}
