// A dialog reveals its text gradually, one page at a time, and after the last page shows its children as choices.
import { cart, reserveRecord } from "../base/memory";
import { framesAStep } from "../core/clock";
import { entityAt, nodeAt } from "../core/objects";
import { afterLine, breakLine, lineHeight, lineWidthOf } from "../graphics/text-layout";
import { captionWidthIn, useCaption } from "./caption";
import { widthOf } from "./metrics";
import { Widget } from "./widgets";

const PIXELS_A_FRAME = 5;
const MOST_LINES = 4;

@unmanaged
class Page {
  text: usize;
  lines: i32;
  /** The sum of its lines' widths, in pixels. */
  length: i32;
  hasNext: bool;
}

/** A record to pass to `readPage`. */
export let page = changetype<Page>(0);

export function layoutPage(): void {
  page = reserveRecord<Page>();
}

/** As many as fill about half of the screen, in the current font. */
export function linesToAPage(): i32 {
  return min(MOST_LINES, max(1, cart.screenHeight / 2 / max(1, lineHeight())));
}

/** Lays out the page that a dialog is showing, and makes its font the current one. */
export function readPage(dialog: Widget, out: Page): void {
  let start = useCaption(dialog.slot);
  const width = captionWidthIn(dialog.slot, widthOf(dialog.slot));
  for (let skipped = 0; skipped < dialog.firstLine; skipped++) {
    const next = afterLine(breakLine(start, width));
    if (!next) break;
    start = next;
  }
  out.text = start;
  out.length = 0;
  for (out.lines = 0; start && out.lines < linesToAPage(); out.lines++) {
    const line = breakLine(start, width);
    out.length += lineWidthOf(line);
    start = afterLine(line);
  }
  out.hasNext = start != 0 && load<u8>(start) != 0;
}

export function isPageWritten(dialog: Widget, page: Page): bool {
  return dialog.written >= page.length;
}

export function isAllWritten(dialog: Widget, page: Page): bool {
  return isPageWritten(dialog, page) && !page.hasNext;
}

export function restartDialog(dialog: Widget): void {
  dialog.firstLine = 0;
  dialog.written = 0;
}

export function writeOn(dialog: Widget): void {
  readPage(dialog, page);
  if (!isPageWritten(dialog, page)) dialog.written += PIXELS_A_FRAME * framesAStep();
  const asks = isAllWritten(dialog, page);
  for (let child: i32 = nodeAt(dialog.slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!entityAt(child).uiAnchor) entityAt(child).visible = asks;
  }
}

/** Finishes the page, or turns it. Returns whether there was anything left to do. */
export function readOn(dialog: Widget): bool {
  readPage(dialog, page);
  if (!isPageWritten(dialog, page)) dialog.written = page.length;
  else if (page.hasNext) {
    dialog.firstLine += page.lines;
    dialog.written = 0;
  } else return false;
  return true;
}
