// The second pass of layout, from the roots down: gives each child its position, and stretches it if its parent's
// layout says so.

import { PIXEL, UiAlign, UiAnchor, UiLayout } from "../../abi/generated/kernel";
import { clamp, clampToWorld } from "../base/math/fixed";
import { cart } from "../base/memory";
import { placeChildren } from "../core/hierarchy";
import { entityAt, nodeAt } from "../core/objects";
import { Content, columnsOf, content, flows, measure, measureChildren, offerHeight, offerWidth } from "./measure";
import { gapOf, heightOf, layoutOf, marginOf, sidePaddingOf, topPaddingOf, widthOf } from "./metrics";
import { isShown, showsItself, Widget, widgetAt, widgetCount, widgetOf } from "./widgets";

let arranged = 0;

function moveTo(slot: i32, x: i32, y: i32): void {
  const entity = entityAt(slot);
  const node = nodeAt(slot);
  if (node.parent) {
    entity.localX = clampToWorld(i64(x) * PIXEL);
    entity.localY = clampToWorld(i64(y) * PIXEL);
    // The layout overrules a script that has moved it.
    node.placedX = entity.x;
    node.placedY = entity.y;
  } else {
    entity.x = x * PIXEL;
    entity.y = y * PIXEL;
  }
}

function anchor(slot: i32, left: i32, top: i32, width: i32, height: i32): void {
  const where = entityAt(slot).uiAnchor;
  const margin = marginOf(slot);
  if (where >= UiAnchor.fill) {
    offerWidth(slot, width - 2 * margin);
    offerHeight(slot, height - 2 * margin);
  }
  const place = (where >= UiAnchor.fill ? UiAnchor.center : where) - UiAnchor.topLeft;
  const x = margin + (((width - 2 * margin - widthOf(slot)) * (place % 3)) >> 1);
  const y = margin + (((height - 2 * margin - heightOf(slot)) * (place / 3)) >> 1);
  moveTo(slot, left + x, top + y);
}

/** The offset that aligns a size within some room. With `stretch`, a child that has kept its own size is centred. */
function aligned(align: UiAlign, room: i32, size: i32): i32 {
  if (align == UiAlign.start) return 0;
  return align == UiAlign.end ? room - size : (room - size) >> 1;
}

function scrollWithin(widget: Widget, length: i32, room: i32): i32 {
  widget.scrollRange = max(0, length - room);
  widget.scroll = clamp(widget.scroll, 0, widget.scrollRange);
  return widget.scroll;
}

function arrangeRow(widget: Widget, left: i32, top: i32, width: i32, height: i32, content: Content): void {
  const slot: i32 = widget.slot;
  const align = entityAt(slot).uiAlign;
  let x = left - scrollWithin(widget, content.width, width);
  if (align == UiAlign.stretch) x += max(0, width - content.width) >> 1;
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!flows(child)) continue;
    if (align == UiAlign.stretch) offerHeight(child, height);
    moveTo(child, x, top + aligned(align, height, heightOf(child)));
    x += widthOf(child) + gapOf(slot);
  }
}

/** A vertical layout is a grid of one column, whose rows are as tall as their children. */
function arrangeGrid(widget: Widget, left: i32, top: i32, width: i32, height: i32, content: Content): void {
  const slot: i32 = widget.slot;
  const align = entityAt(slot).uiAlign;
  const gap = gapOf(slot);
  const columns = columnsOf(slot);
  const columnWidth = (width + gap) / columns - gap;
  const first = left + ((width + gap - columns * (columnWidth + gap)) >> 1);
  let y = top - scrollWithin(widget, content.height, height);
  let column = 0;
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (!flows(child)) continue;
    const rowHeight = layoutOf(slot) == UiLayout.grid ? content.cellHeight : heightOf(child);
    if (align == UiAlign.stretch) {
      offerWidth(child, columnWidth);
      offerHeight(child, rowHeight);
    }
    const x = first + column * (columnWidth + gap) + aligned(align, columnWidth, widthOf(child));
    moveTo(child, x, y + ((rowHeight - heightOf(child)) >> 1));
    column = (column + 1) % columns;
    if (column == 0) y += rowHeight + gap;
  }
}

function arrange(slot: i32): void {
  const widget = widgetOf(slot);
  const left = sidePaddingOf(slot);
  const top = topPaddingOf(slot) + (widget ? i32(widget.heading) : 0);
  const width = widthOf(slot) - 2 * left;
  const height = heightOf(slot) - top - topPaddingOf(slot);
  if (widget) {
    widget.order = arranged++;
    const layout = layoutOf(slot);
    measureChildren(slot, content);
    if (layout == UiLayout.horizontal) arrangeRow(widget, left, top, width, height, content);
    else if (layout == UiLayout.vertical || layout == UiLayout.grid)
      arrangeGrid(widget, left, top, width, height, content);
    else scrollWithin(widget, 0, 0);
  }
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    entityAt(child).layer = max(entityAt(child).layer, entityAt(slot).layer);
    if (!showsItself(child) || !widgetOf(child)) continue;
    if (entityAt(child).uiAnchor) anchor(child, left, top, width, height);
    arrange(child);
  }
}

export function arrangeAll(): void {
  arranged = 0;
  for (let i = 0; i < widgetCount(); i++) {
    const slot: i32 = widgetAt(i).slot;
    const parent: i32 = nodeAt(slot).parent;
    if ((parent && widgetOf(parent)) || !isShown(slot)) continue;
    measure(slot, cart.screenWidth, cart.screenHeight);
    if (entityAt(slot).uiAnchor) {
      anchor(slot, 0, 0, parent ? widthOf(parent) : cart.screenWidth, parent ? heightOf(parent) : cart.screenHeight);
    }
    arrange(slot);
    placeChildren(parent ? parent : slot, false);
  }
}
