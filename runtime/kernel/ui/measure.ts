// The first pass of layout, from the leaves up: a widget whose `w` or `h` was not given takes the size of what it
// holds, as far as there is room.

import { GIVEN_HEIGHT, GIVEN_WIDTH, PIXEL, UiAnchor, UiLayout } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { xOf, yOf } from "../base/math/vector";
import { reserveRecord } from "../base/memory";
import { hasWidgetLook } from "../core/looks";
import { entityAt, nodeAt } from "../core/objects";
import { lineHeight, measureText } from "../graphics/text-layout";
import { captionWidthIn, indentOf, useCaption } from "./caption";
import { linesToAPage } from "./dialog";
import {
  forScreenSize,
  gapOf,
  heightOf,
  LARGEST_WIDGET,
  layoutOf,
  marginOf,
  runsSideways,
  sidePaddingOf,
  topPaddingOf,
  widthOf,
} from "./metrics";
import { hasFrame, isDialog, showsItself, Widget, widgetOf } from "./widgets";

/** The size of a widget's children, in pixels: all together as its layout sets them out, and the largest one. */
@unmanaged
export class Content {
  width: i32;
  height: i32;
  cellWidth: i32;
  cellHeight: i32;
}

/** A record to pass to `measureChildren`. */
export let content = changetype<Content>(0);

export function layoutContent(): void {
  content = reserveRecord<Content>();
}

function keepsSize(slot: i32, axis: i32): bool {
  return (entityAt(slot).given & axis) != 0 || !hasWidgetLook(slot);
}

/** Does nothing to a width that was given. */
export function offerWidth(slot: i32, width: i32): void {
  const widget = widgetOf(slot);
  if (!widget || keepsSize(slot, GIVEN_WIDTH)) return;
  widget.laidWidth = i16(clamp(width, 0, LARGEST_WIDGET));
  entityAt(slot).w = i32(widget.laidWidth) * PIXEL;
}

export function offerHeight(slot: i32, height: i32): void {
  const widget = widgetOf(slot);
  if (!widget || keepsSize(slot, GIVEN_HEIGHT)) return;
  widget.laidHeight = i16(clamp(height, 0, LARGEST_WIDGET));
  entityAt(slot).h = i32(widget.laidHeight) * PIXEL;
}

export function flows(child: i32): bool {
  return showsItself(child) && !entityAt(child).uiAnchor && !entityAt(child).blank;
}

export function columnsOf(slot: i32): i32 {
  const layout = layoutOf(slot);
  if (layout == UiLayout.grid) return max(1, entityAt(slot).uiColumns);
  return layout == UiLayout.horizontal ? i32.MAX_VALUE : 1;
}

/** Adds up the children's current sizes, as the widget's layout would set them out. */
export function measureChildren(slot: i32, content: Content): void {
  const layout = layoutOf(slot);
  const gap = gapOf(slot);
  let count = 0;
  content.width = content.height = content.cellWidth = content.cellHeight = 0;
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!flows(child)) continue;
    const spacing = count++ ? gap : 0;
    content.cellWidth = max(content.cellWidth, widthOf(child));
    content.cellHeight = max(content.cellHeight, heightOf(child));
    if (layout == UiLayout.vertical) content.height += spacing + heightOf(child);
    else if (layout == UiLayout.horizontal) content.width += spacing + widthOf(child);
    else if (layout == UiLayout.none) {
      content.width = max(content.width, entityAt(child).localX / PIXEL + widthOf(child) - sidePaddingOf(slot));
      content.height = max(content.height, entityAt(child).localY / PIXEL + heightOf(child) - topPaddingOf(slot));
    }
  }
  if (layout == UiLayout.grid && count) {
    content.width = min(count, columnsOf(slot)) * (content.cellWidth + gap) - gap;
    content.height = ((count - 1) / columnsOf(slot) + 1) * (content.cellHeight + gap) - gap;
  }
  content.width = max(content.width, content.cellWidth);
  content.height = max(content.height, content.cellHeight);
}

function noticeChosenSize(widget: Widget): void {
  const entity = entityAt(widget.slot);
  if (widget.laidWidth >= 0 && entity.w != i32(widget.laidWidth) * PIXEL) entity.given |= GIVEN_WIDTH;
  if (widget.laidHeight >= 0 && entity.h != i32(widget.laidHeight) * PIXEL) entity.given |= GIVEN_HEIGHT;
}

/** Sets the widget's heading, and returns the width that its text needs. */
function measureCaption(widget: Widget, room: i32): i32 {
  const slot: i32 = widget.slot;
  widget.heading = 0;
  if (!entityAt(slot).widget || (hasFrame(slot) && !entityAt(slot).text)) return 0;
  const size = measureText(useCaption(slot), captionWidthIn(slot, room));
  const height = isDialog(slot) ? min(yOf(size), linesToAPage() * lineHeight()) : yOf(size);
  widget.heading = i16(min(height, LARGEST_WIDGET));
  return xOf(size) + indentOf(slot);
}

function roomForChild(slot: i32, width: i32): i32 {
  if (layoutOf(slot) != UiLayout.grid) return width;
  return (width + gapOf(slot)) / columnsOf(slot) - gapOf(slot);
}

export function measure(slot: i32, outerWidth: i32, outerHeight: i32): void {
  const widget = widgetOf(slot);
  if (!widget) return;
  noticeChosenSize(widget);
  const entity = entityAt(slot);
  const margins = entity.uiAnchor ? 2 * marginOf(slot) : 0;
  const roomWidth = keepsSize(slot, GIVEN_WIDTH) ? widthOf(slot) : outerWidth - margins;
  const roomHeight = keepsSize(slot, GIVEN_HEIGHT) ? heightOf(slot) : outerHeight - margins;
  const sides = 2 * sidePaddingOf(slot);
  const ends = 2 * topPaddingOf(slot);
  const captionWidth = measureCaption(widget, roomWidth);
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!showsItself(child)) continue;
    // What scrolls up and down has all the height that it wants.
    const scrolls = flows(child) && layoutOf(slot) != UiLayout.none && !runsSideways(slot) && !layoutOf(child);
    measure(
      child,
      roomForChild(slot, roomWidth - sides),
      scrolls ? LARGEST_WIDGET : roomHeight - ends - widget.heading,
    );
  }
  measureChildren(slot, content);
  if (widget.heading && content.height) widget.heading += i16(forScreenSize(1, 6));
  const fills = entity.uiAnchor == UiAnchor.fill || entity.uiLayout == UiLayout.custom;
  const heading = layoutOf(slot) == UiLayout.none ? max(0, widget.heading - content.height) : i32(widget.heading);
  offerWidth(slot, fills || isDialog(slot) ? roomWidth : min(roomWidth, max(captionWidth, content.width) + sides));
  offerHeight(slot, fills ? roomHeight : min(roomHeight, heading + content.height + ends));
}
