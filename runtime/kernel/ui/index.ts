// The UI topic. It reads the input before the game does, and lays out all its widgets again in every frame, just before
// drawing.

import {
  Call,
  GameEvent,
  Hook,
  LEAST_WIDGETS,
  Message,
  MOST_WIDGETS,
  Prop,
  UiAnchor,
  UiLayout,
} from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart, reserveRecord } from "../base/memory";
import { aboutArgument, flagArgument, objectArgument } from "../core/arguments";
import { emit } from "../core/events";
import { placeAllChildren } from "../core/hierarchy";
import { hasWidgetLook } from "../core/looks";
import { entityAt, hasHook, nodeAt } from "../core/objects";
import { refresh } from "../physics/dynamics/activation";
import { arrangeAll } from "./arrange";
import { layoutPage, restartDialog, writeOn } from "./dialog";
import { layoutTheme, setTheme } from "./draw";
import { askForFocus, chooseFocus, focus, layoutFocus } from "./focus";
import { layoutKeys, readKeys } from "./keys";
import { layoutContent } from "./measure";
import { layoutPointer, pointer, readPointer } from "./pointer";
import { layoutViewport, scrollIntoView } from "./scrolling";
import {
  addWidget,
  findModal,
  isDialog,
  isShown,
  layoutWidgets,
  removeWidget,
  wantsWidget,
  widgetAt,
  widgetCount,
} from "./widgets";

export { startTheme as start } from "./draw";

const enum Reading {
  keys,
  pointer,
  done,
}

@unmanaged
class Progress {
  reading: Reading;
  arranged: bool;
  /** The next widget that may have a layout of the user's own. */
  custom: i32;
}

let progress = changetype<Progress>(0);

export function check(): bool {
  return within(cart.limits.widgets, LEAST_WIDGETS, MOST_WIDGETS);
}

export function layout(): void {
  progress = reserveRecord<Progress>();
  layoutWidgets();
  layoutFocus();
  layoutKeys();
  layoutPointer();
  layoutTheme();
  layoutViewport();
  layoutContent();
  layoutPage();
}

function listenForClicks(): void {
  const slot = objectArgument(0);
  if (!flagArgument(1)) aboutArgument(1).add(Message.needsListener).fail();
  else if (slot) entityAt(slot).hooks |= 1 << Hook.OnClick;
}

export function call(op: i32): bool {
  if (op == Call.onClick) listenForClicks();
  else if (op == Call.setTheme) setTheme();
  else return false;
  return true;
}

export function objectAdded(slot: i32): void {
  if (!wantsWidget(slot) || !addWidget(slot)) return;
  const entity = entityAt(slot);
  const isPlaced = nodeAt(slot).parent != 0 || entity.x != 0 || entity.y != 0;
  if (isDialog(slot) && !isPlaced && !entity.uiAnchor) entity.uiAnchor = UiAnchor.bottom;
  if (entity.focused) askForFocus(slot);
  refresh(slot);
}

export function objectRemoved(slot: i32): void {
  removeWidget(slot);
  if (pointer.pressed == slot) pointer.pressed = 0;
  if (focus.slot == slot) focus.slot = 0;
  if (focus.seen == slot) focus.seen = 0;
}

export function propertyChanged(slot: i32, id: Prop): void {
  if (!nodeAt(slot).settled) return;
  if (id == Prop.widget || id == Prop.uiLayout || id == Prop.uiAnchor) {
    if (hasWidgetLook(slot)) entityAt(slot).blank = false;
    objectAdded(slot);
  }
  if (id == Prop.focused && entityAt(slot).focused) askForFocus(slot);
}

export function nextUiInput(): bool {
  if (progress.reading == Reading.keys) {
    progress.reading = Reading.pointer;
    if (readKeys(findModal())) return true;
  }
  if (progress.reading == Reading.pointer) {
    progress.reading = Reading.done;
    if (readPointer(findModal())) return true;
  }
  progress.reading = Reading.keys;
  return false;
}

function arrangeWidgets(): void {
  for (let i = 0; i < widgetCount(); i++) {
    const widget = widgetAt(i);
    if (!isDialog(widget.slot)) continue;
    if (isShown(widget.slot)) writeOn(widget);
    else restartDialog(widget);
  }
  arrangeAll();
  chooseFocus();
  if (focus.slot && focus.slot != focus.seen && scrollIntoView(focus.slot)) arrangeAll();
  focus.seen = focus.slot;
}

export function nextUiLayout(): bool {
  if (!progress.arranged) arrangeWidgets();
  progress.arranged = true;
  const ranScripts = progress.custom > 0;
  while (progress.custom < widgetCount()) {
    const slot: i32 = widgetAt(progress.custom++).slot;
    if (entityAt(slot).uiLayout != UiLayout.custom || !hasHook(slot, Hook.Layout) || !isShown(slot)) continue;
    return emit(GameEvent.layout, slot);
  }
  if (ranScripts) placeAllChildren(false);
  progress.arranged = false;
  progress.custom = 0;
  return false;
}
