// A layout that holds more than fits shows it through a window, which moves along the layout's direction.

import { clamp } from "../base/math/fixed";
import { entityAt, nodeAt } from "../core/objects";
import { heightOf, leftOf, runsSideways, sidePaddingOf, topOf, topPaddingOf, widthOf } from "./metrics";
import { Widget, widgetOf } from "./widgets";

/** What `findWindow` found, from the widget's top left. */
export let windowLeft = 0;
export let windowTop = 0;
export let windowWidth = 0;
export let windowHeight = 0;

export function findWindow(widget: Widget): void {
  const slot: i32 = widget.slot;
  windowLeft = sidePaddingOf(slot);
  windowTop = topPaddingOf(slot) + widget.heading;
  windowWidth = max(0, widthOf(slot) - 2 * windowLeft);
  windowHeight = max(0, heightOf(slot) - windowTop - topPaddingOf(slot));
}

export function scrollerOf(slot: i32): Widget | null {
  const widget = widgetOf(slot);
  if (!widget) return null;
  return widget.scrollRange ? widget : null;
}

/** The nearest ancestor through whose window the object is seen. */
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

/** Brings an object into the windows above it, with some of its neighbours. Says whether anything moved. */
export function scrollIntoView(slot: i32): bool {
  let x = leftOf(slot);
  let y = topOf(slot);
  for (let scroller = scrollerAbove(slot); scroller; scroller = outerScroller(scroller)) {
    findWindow(scroller);
    const sideways = runsSideways(scroller.slot);
    const start = sideways ? x - leftOf(scroller.slot) - windowLeft : y - topOf(scroller.slot) - windowTop;
    const size = sideways ? widthOf(slot) : heightOf(slot);
    const spare = (sideways ? windowWidth : windowHeight) - size;
    const margin = clamp(spare >> 1, 0, size);
    const moved = scrollBy(scroller, start - max(margin, min(start, spare - margin)));
    if (sideways) x -= moved;
    else y -= moved;
  }
  return x != leftOf(slot) || y != topOf(slot);
}
