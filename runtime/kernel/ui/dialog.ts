// A dialog writes its text out a page at a time, and then shows its children as choices.
import { cart } from "../base/memory";
import { entityAt, nodeAt } from "../core/objects";
import { breakLine, lineHeight, lineWidth } from "../graphics/text-layout";
import { captionWidthIn, useCaption } from "./caption";
import { widthOf } from "./metrics";
import { Widget } from "./widgets";

const PIXELS_A_FRAME = 5;
const MOST_LINES = 4;

/** What `readPage` found. */
export let pageText: usize = 0;
export let pageLines = 0;
let pageLength = 0;
let hasNextPage = false;

/** As many as fill about half of the screen, in the current font. */
export function linesToAPage(): i32 {
  return min(MOST_LINES, max(1, cart.screenHeight / 2 / max(1, lineHeight())));
}

function readPage(dialog: Widget): void {
  let line = useCaption(dialog.slot);
  const width = captionWidthIn(dialog.slot, widthOf(dialog.slot));
  pageText = line;
  for (let skipped = 0; skipped < dialog.firstLine; skipped++) {
    line = breakLine(pageText, width);
    if (!line) break;
    pageText = line;
  }
  pageLength = 0;
  for (line = pageText, pageLines = 0; line && pageLines < linesToAPage(); pageLines++) {
    line = breakLine(line, width);
    pageLength += lineWidth;
  }
  hasNextPage = line != 0 && load<u8>(line) != 0;
}

export function isPageWritten(dialog: Widget): bool {
  readPage(dialog);
  return dialog.written >= pageLength;
}

export function isAllWritten(dialog: Widget): bool {
  return isPageWritten(dialog) && !hasNextPage;
}

export function restartDialog(dialog: Widget): void {
  dialog.firstLine = 0;
  dialog.written = 0;
}

export function writeOn(dialog: Widget): void {
  if (!isPageWritten(dialog)) dialog.written += PIXELS_A_FRAME;
  const asks = isAllWritten(dialog);
  for (let child: i32 = nodeAt(dialog.slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!entityAt(child).uiAnchor) entityAt(child).visible = asks;
  }
}

/** Finishes the page, or turns it. Says whether there was anything left to do. */
export function readOn(dialog: Widget): bool {
  if (!isPageWritten(dialog)) dialog.written = pageLength;
  else if (hasNextPage) {
    dialog.firstLine += pageLines;
    dialog.written = 0;
  } else return false;
  return true;
}
