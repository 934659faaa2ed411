// The table of widgets: every object with a `widget`, a `uiLayout` or a `uiAnchor`, in the order in which they were
// added.
import {
  GIVEN_COLLISION,
  GIVEN_GRAVITY,
  LAYER_COUNT,
  Message,
  MOST_WIDGETS,
  TableId,
  WidgetKind,
} from "../../abi/generated/kernel";
import { cart, clearWords, copyWords, reserveRecord } from "../base/memory";
import { Pages } from "../base/pages";
import { atLimit, slotTable } from "../base/tables";
import { hasWidgetLook } from "../core/looks";
import { entityAt, isEnabled, nodeAt, watch } from "../core/objects";

/** Over the game, and under dialogs. */
const USUAL_LAYER = LAYER_COUNT - 2;

@unmanaged
export class Widget {
  slot: u16;
  /** The size that the last layout gave it, in pixels, or -1. If its row now differs, a script has chosen its size. */
  laidWidth: i16;
  laidHeight: i16;
  /** The height of a panel's title or a dialog's page, with the gap below it. */
  heading: i16;
  /** Its place in the last layout, parents before their children. */
  order: i32;
  /** Pixels along its layout's direction. */
  scroll: i32;
  scrollRange: i32;
  /** Higher for the one that had the focus, or asked for it, more lately. */
  focusTurn: i32;
  /** Of a dialog: the first line of its page, and how many pixels of that page are written. */
  firstLine: i32;
  written: i32;
}

@unmanaged
class Widgets {
  count: i32;
}

let table = changetype<Pages>(0);
/** Each slot's place in the table, if that entry names the slot too. */
let indices: usize = 0;
let widgets = changetype<Widgets>(0);

export function layoutWidgets(): void {
  widgets = reserveRecord<Widgets>();
  table = Pages.reservePages();
}

export function layoutWidgetIndices(): void {
  indices = slotTable(2);
}

function setIndex(slot: i32, index: i32): void {
  store<u16>(indices + (slot << 1), index);
  if (cart.format == 1) entityAt(slot).widgetIndex = index;
}

export function widgetCount(): i32 {
  return widgets.count;
}

export function widgetAt(index: i32): Widget {
  return changetype<Widget>(table.rowAt(index, i32(offsetof<Widget>())));
}

export function widgetOf(slot: i32): Widget | null {
  const index = indexOf(slot);
  return index < 0 ? null : widgetAt(index);
}

function indexOf(slot: i32): i32 {
  const index: i32 = load<u16>(indices + (slot << 1));
  return index < widgets.count && widgetAt(index).slot == slot ? index : -1;
}

export function wantsWidget(slot: i32): bool {
  return hasWidgetLook(slot) || entityAt(slot).uiAnchor != 0;
}

/** Returns whether it is new to the table. */
export function addWidget(slot: i32): bool {
  if (indexOf(slot) >= 0) return false;
  if (!table.makeRoom(TableId.widgets, widgets.count + 1, i32(offsetof<Widget>()), cart.limits.widgets)) {
    atLimit(Message.tooManyWidgets, widgets.count, MOST_WIDGETS).stop();
    return false;
  }
  const entity = entityAt(slot);
  const widget = widgetAt(widgets.count);
  clearWords(changetype<usize>(widget), i32(offsetof<Widget>()));
  widget.slot = u16(slot);
  widget.laidWidth = -1;
  widget.laidHeight = -1;
  setIndex(slot, widgets.count++);
  if (!(entity.given & GIVEN_COLLISION)) entity.collision = false;
  if (!(entity.given & GIVEN_GRAVITY)) entity.gravity = 0;
  if (!nodeAt(slot).parent) entity.fixed = true;
  if (!entity.layer) entity.layer = entity.widget == WidgetKind.dialog ? USUAL_LAYER + 1 : USUAL_LAYER;
  entity.runWhenPaused = true;
  watch(slot);
  return true;
}

export function removeWidget(slot: i32): void {
  const index = indexOf(slot);
  if (index < 0) return;
  widgets.count--;
  for (let i = index; i < widgets.count; i++) {
    copyWords(changetype<usize>(widgetAt(i)), changetype<usize>(widgetAt(i + 1)), i32(offsetof<Widget>()));
    setIndex(widgetAt(i).slot, i);
  }
}

export function showsItself(slot: i32): bool {
  return isEnabled(slot) && entityAt(slot).visible;
}

export function isShown(slot: i32): bool {
  for (let above = slot; above; above = nodeAt(above).parent) if (!showsItself(above)) return false;
  return true;
}

/** A widget that is not `visible` hides all that it holds. */
export function isHiddenByWidget(slot: i32): bool {
  for (let above: i32 = nodeAt(slot).parent; above; above = nodeAt(above).parent) {
    if (!entityAt(above).visible && widgetOf(above)) return true;
  }
  return false;
}

export function isDisabled(slot: i32): bool {
  for (let above = slot; above; above = nodeAt(above).parent) if (entityAt(above).disabled) return true;
  return false;
}

/** An object is within itself, and everything is within 0. */
export function isWithin(slot: i32, ancestor: i32): bool {
  let above = slot;
  while (above && above != ancestor) above = nodeAt(above).parent;
  return above == ancestor;
}

export function isControl(slot: i32): bool {
  const kind = entityAt(slot).widget;
  return kind == WidgetKind.button || kind == WidgetKind.checkbox;
}

export function isDialog(slot: i32): bool {
  return entityAt(slot).widget == WidgetKind.dialog;
}

export function hasFrame(slot: i32): bool {
  return entityAt(slot).widget == WidgetKind.panel || isDialog(slot);
}

/** The frontmost modal widget that shows, or 0. */
export function findModal(): i32 {
  let modal = 0;
  for (let i = 0; i < widgets.count; i++) {
    const slot: i32 = widgetAt(i).slot;
    if (!(entityAt(slot).modal || isDialog(slot)) || !isShown(slot)) continue;
    if (!modal || entityAt(slot).layer >= entityAt(modal).layer) modal = slot;
  }
  return modal;
}
