// Scrolling. A layout whose children do not fit shows them through a viewport, and scrolls along the layout's
// direction. Such a widget is called a scroller.

import { clamp } from "../base/math/fixed";
import { reserveRecord } from "../base/memory";
import { entityAt, nodeAt } from "../core/objects";
import { heightOf, leftOf, runsSideways, sidePaddingOf, topOf, topPaddingOf, widthOf } from "./metrics";
import { Widget, widgetOf } from "./widgets";

/** The area through which a widget's children are seen, measured from its top left. */
@unmanaged
class Viewport {
  left: i32;
  top: i32;
  width: i32;
  height: i32;
}

/** A record to pass to `findViewport`. */
export let viewport = changetype<Viewport>(0);

export function layoutViewport(): void {
  viewport = reserveRecord<Viewport>();
}

export function findViewport(widget: Widget, out: Viewport): void {
  const slot: i32 = widget.slot;
  out.left = sidePaddingOf(slot);
  out.top = topPaddingOf(slot) + widget.heading;
  out.width = max(0, widthOf(slot) - 2 * out.left);
  out.height = max(0, heightOf(slot) - out.top - topPaddingOf(slot));
}

export function scrollerOf(slot: i32): Widget | null {
  const widget = widgetOf(slot);
  if (!widget) return null;
  return widget.scrollRange ? widget : null;
}

/** The nearest ancestor whose viewport clips the object. */
export function scrollerAbove(slot: i32): Widget | null {
  for (let child = slot; nodeAt(child).parent; child = nodeAt(child).parent) {
    const scroller = scrollerOf(nodeAt(child).parent);
    if (scroller && !entityAt(child).uiAnchor) return scroller;
  }
  return null;
}

export function outerScroller(scroller: Widget | null): Widget | null {
  return scroller ? scrollerAbove(scroller.slot) : null;
}

/** Returns how far it moved. */
export function scrollBy(scroller: Widget, pixels: i32): i32 {
  const before = scroller.scroll;
  scroller.scroll = clamp(before + pixels, 0, scroller.scrollRange);
  return scroller.scroll - before;
}

/** Scrolls an object's ancestors until it shows, with a margin. Returns true if anything moved. */
export function scrollIntoView(slot: i32): bool {
  let x = leftOf(slot);
  let y = topOf(slot);
  for (let scroller = scrollerAbove(slot); scroller; scroller = outerScroller(scroller)) {
    findViewport(scroller, viewport);
    const sideways = runsSideways(scroller.slot);
    const start = sideways ? x - leftOf(scroller.slot) - viewport.left : y - topOf(scroller.slot) - viewport.top;
    const size = sideways ? widthOf(slot) : heightOf(slot);
    const spare = (sideways ? viewport.width : viewport.height) - size;
    const margin = clamp(spare >> 1, 0, size);
    const moved = scrollBy(scroller, start - max(margin, min(start, spare - margin)));
    if (sideways) x -= moved;
    else y -= moved;
  }
  return x != leftOf(slot) || y != topOf(slot);
}
