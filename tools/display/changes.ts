// Works out which parts of a picture the firmware would send to the display. It mirrors
// firmware/core/display/pipeline.c.
import type { Size } from "../../runtime/pixels.ts";

interface Cells extends Size {
  /** How many are sent again with each picture, changed or not. */
  refreshed: number;
  /** Runs that are fewer cells apart than this are sent as one. */
  gap: number;
}

/** The cells in which changes are found for a colour display, in the view's pixels. */
export const TILES: Cells = { width: 8, height: 16, refreshed: 4, gap: 3 };
/** The same for a 1-bit display, in the display's own pixels. */
export const MONO_BYTES: Cells = { width: 1, height: 8, refreshed: 8, gap: 10 };

type Run = [first: number, end: number];

function runsOf(changed: Uint8Array, gap: number): Run[] {
  const runs: Run[] = [];
  for (let cell = 0; cell < changed.length; cell++) {
    if (!changed[cell]) continue;
    const last = runs.at(-1);
    if (last && cell - last[1] < gap) last[1] = cell + 1;
    else runs.push([cell, cell + 1]);
  }
  return runs;
}

export class ChangeFinder {
  private nextRefreshed = 0;

  constructor(
    private readonly size: Size,
    private readonly cells: Cells,
  ) {}

  /** For each row of cells, the runs of them that are sent. With no picture before, all are. */
  runs(before: Uint16Array | undefined, now: Uint16Array): Run[][] {
    const { size, cells } = this;
    const [across, down] = [Math.ceil(size.width / cells.width), Math.ceil(size.height / cells.height)];
    const changed = new Uint8Array(across * down).fill(before ? 0 : 1);
    for (let y = 0, at = 0; before && y < size.height; y++) {
      const first = Math.floor(y / cells.height) * across;
      for (let x = 0; x < size.width; x++, at++)
        if (now[at] !== before[at]) changed[first + Math.floor(x / cells.width)] = 1;
    }
    for (let count = Math.min(cells.refreshed, changed.length); count > 0; count--) {
      changed[this.nextRefreshed] = 1;
      this.nextRefreshed = (this.nextRefreshed + 1) % changed.length;
    }
    return Array.from({ length: down }, (_, row) =>
      runsOf(changed.subarray(row * across, (row + 1) * across), cells.gap),
    );
  }
}
