// The sizes, positions and spacing of widgets, in whole pixels. The default spacing is tighter on a small screen.

import { PIXEL, UiLayout, WidgetKind } from "../../abi/generated/kernel";
import { clamp, floorDivide } from "../base/math/fixed";
import { cart } from "../base/memory";
import { entityAt } from "../core/objects";
import { place, placement } from "../graphics/placement";
import { hasFrame, isDialog } from "./widgets";

export const LARGEST_WIDGET = 16_383;
const SMALL_SCREEN = 128;

export function forScreenSize(small: i32, large: i32): i32 {
  return min(cart.screenWidth, cart.screenHeight) < SMALL_SCREEN ? small : large;
}

export function widthOf(slot: i32): i32 {
  return clamp(entityAt(slot).w / PIXEL, 0, LARGEST_WIDGET);
}

export function heightOf(slot: i32): i32 {
  return clamp(entityAt(slot).h / PIXEL, 0, LARGEST_WIDGET);
}

export function leftOf(slot: i32): i32 {
  return floorDivide(entityAt(slot).x, PIXEL);
}

export function topOf(slot: i32): i32 {
  return floorDivide(entityAt(slot).y, PIXEL);
}

export function screenLeftOf(slot: i32): i32 {
  place(slot, placement);
  return placement.boxX;
}

export function screenTopOf(slot: i32): i32 {
  place(slot, placement);
  return placement.boxY;
}

export function gapOf(slot: i32): i32 {
  const gap = entityAt(slot).uiGap;
  return gap < 0 ? forScreenSize(1, 4) : gap;
}

export function marginOf(slot: i32): i32 {
  const margin = entityAt(slot).uiMargin;
  return margin < 0 ? forScreenSize(0, 4) : margin;
}

function paddingOf(slot: i32, ofButton: i32): i32 {
  const entity = entityAt(slot);
  if (entity.uiPadding >= 0) return entity.uiPadding;
  if (hasFrame(slot)) return forScreenSize(3, 8);
  return entity.widget == WidgetKind.button || entity.widget == WidgetKind.checkbox ? ofButton : 0;
}

export function sidePaddingOf(slot: i32): i32 {
  return paddingOf(slot, forScreenSize(3, 7));
}

export function topPaddingOf(slot: i32): i32 {
  return paddingOf(slot, forScreenSize(1, 4));
}

/** A dialog stacks its choices. */
export function layoutOf(slot: i32): UiLayout {
  const layout = entityAt(slot).uiLayout;
  return layout == UiLayout.none && isDialog(slot) ? UiLayout.vertical : layout;
}

export function runsSideways(slot: i32): bool {
  return layoutOf(slot) == UiLayout.horizontal;
}
