// A widget's caption, which is its own text: its font, and the room that is left for it.

import { WidgetKind } from "../../abi/generated/kernel";
import { lookAt } from "../core/looks";
import { entityAt } from "../core/objects";
import { textOf } from "../core/strings";
import { lineHeight, useFont } from "../graphics/text-layout";
import { forScreenSize, sidePaddingOf } from "./metrics";

/** What a dialog keeps free for the mark which says that it waits. */
const WAIT_MARK_WIDTH = 6;

/** Makes the widget's font the current one, and returns its text. */
export function useCaption(slot: i32): usize {
  useFont(lookAt(slot).font, entityAt(slot).textScale);
  return textOf(entityAt(slot).text);
}

/** In the current font. */
export function tickBoxSize(): i32 {
  return max(5, lineHeight() - forScreenSize(3, 1));
}

/** The width that a checkbox keeps for its box, in the current font. */
export function indentOf(slot: i32): i32 {
  return entityAt(slot).widget == WidgetKind.checkbox ? tickBoxSize() + forScreenSize(3, 5) : 0;
}

/** What is left for the text of a widget that wide, in the current font. */
export function captionWidthIn(slot: i32, width: i32): i32 {
  const mark = entityAt(slot).widget == WidgetKind.dialog ? WAIT_MARK_WIDTH : 0;
  return max(1, width - 2 * sidePaddingOf(slot) - indentOf(slot) - mark);
}
