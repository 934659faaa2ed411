// Mouse and touch input for the UI. A click is a press and a release on the same object. In a scrolling list, a press
// that moves by more than a few pixels drags the list instead.

import { POINTER_BUTTON, WHEEL_DOWN, WHEEL_UP } from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { exchange, reserveRecord } from "../base/memory";
import { rawButtons, takeButton } from "../core/input";
import { entityAt, liveObjects } from "../core/objects";
import { coversPoint } from "../graphics/hit-test";
import { click, clickDialog, hearsClicks } from "./click";
import { askForFocus, chooseFocus, focus } from "./focus";
import { wasPressed } from "./keys";
import { LARGEST_WIDGET, runsSideways, screenLeftOf, screenTopOf } from "./metrics";
import { findViewport, outerScroller, scrollBy, scrollerAbove, scrollerOf, viewport } from "./scrolling";
import { hasFrame, isControl, isDialog, isDisabled, isShown, isWithin, Widget, widgetCount, widgetOf } from "./widgets";

const DRAG_THRESHOLD = 5;
const WHEEL_STEP = 16;

@unmanaged
class Pointer {
  x: i32;
  y: i32;
  /** What it went down on, until it is let go. */
  pressed: i32;
  /** Whether letting go now would click that. */
  armed: bool;
  dragging: bool;
  /** Where the drag began, or last scrolled from. */
  fromX: i32;
  fromY: i32;
}

export let pointer = changetype<Pointer>(0);

export function layoutPointer(): void {
  pointer = reserveRecord<Pointer>();
}

function isOverPart(slot: i32, left: i32, top: i32, width: i32, height: i32): bool {
  const x = pointer.x - screenLeftOf(slot) - left;
  const y = pointer.y - screenTopOf(slot) - top;
  return u32(x) < u32(width) && u32(y) < u32(height);
}

function isOver(slot: i32): bool {
  if (!coversPoint(slot, pointer.x, pointer.y)) return false;
  for (let scroller = scrollerAbove(slot); scroller; scroller = outerScroller(scroller)) {
    findViewport(scroller, viewport);
    if (!isOverPart(scroller.slot, viewport.left, viewport.top, viewport.width, viewport.height)) return false;
  }
  return isShown(slot);
}

/** A layout with `OnClick` gets the clicks on its children, but is not itself clickable in the space between them. */
function takesClicks(slot: i32): bool {
  const entity = entityAt(slot);
  return isControl(slot) || (hearsClicks(slot) && !entity.blank && !entity.uiLayout && !hasFrame(slot));
}

/** The frontmost object that stops the pointer, or 0. */
function findTarget(modal: i32): i32 {
  let target = 0;
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (!(takesClicks(slot) || hasFrame(slot) || scrollerOf(slot)) || !isOver(slot) || !isWithin(slot, modal)) continue;
    if (!target || entityAt(slot).layer >= entityAt(target).layer) target = slot;
  }
  return target ? target : modal;
}

function pointAt(slot: i32): void {
  if (!slot || !isControl(slot) || isDisabled(slot)) return;
  askForFocus(slot);
  chooseFocus();
  focus.seen = focus.slot;
}

function nearestScroller(slot: i32): Widget | null {
  const own = scrollerOf(slot);
  return own ? own : scrollerAbove(slot);
}

/** A list that has reached its end passes the turn on to the one that holds it. */
function turnWheel(button: i32, pixels: i32, modal: i32): void {
  const target = rawButtons.has(button) ? findTarget(modal) : 0;
  if (!target) return;
  let scroller = nearestScroller(target);
  if (scroller || modal) takeButton(button);
  while (scroller && !scrollBy(scroller, pixels)) scroller = outerScroller(scroller);
}

function drag(): void {
  const scroller = nearestScroller(pointer.pressed);
  if (scroller) {
    const moved = runsSideways(scroller.slot) ? pointer.fromX - pointer.x : pointer.fromY - pointer.y;
    if (abs(moved) > DRAG_THRESHOLD) pointer.dragging = true;
    if (pointer.dragging) {
      scrollBy(scroller, moved);
      pointer.fromX = pointer.x;
      pointer.fromY = pointer.y;
    }
  }
  pointer.armed = !pointer.dragging && (isDialog(pointer.pressed) || isOver(pointer.pressed));
}

function press(modal: i32): void {
  pointer.pressed = findTarget(modal);
  pointer.dragging = false;
  pointer.fromX = pointer.x;
  pointer.fromY = pointer.y;
  if (pointer.pressed) takeButton(POINTER_BUTTON);
  pointAt(pointer.pressed);
}

function release(modal: i32): bool {
  const slot = pointer.pressed;
  pointer.pressed = 0;
  if (!pointer.armed || !isShown(slot) || isDisabled(slot) || !isWithin(slot, modal)) return false;
  const widget = widgetOf(slot);
  return widget && isDialog(slot) ? clickDialog(widget) : takesClicks(slot) && click(slot);
}

/** Returns true if it emitted an event. */
export function readPointer(modal: i32): bool {
  const x = clamp(exchange.input.pointerX, -LARGEST_WIDGET, LARGEST_WIDGET);
  const y = clamp(exchange.input.pointerY, -LARGEST_WIDGET, LARGEST_WIDGET);
  const moved = x != pointer.x || y != pointer.y;
  pointer.x = x;
  pointer.y = y;
  turnWheel(WHEEL_UP, -WHEEL_STEP, modal);
  turnWheel(WHEEL_DOWN, WHEEL_STEP, modal);
  if (wasPressed(POINTER_BUTTON)) press(modal);
  if (!rawButtons.has(POINTER_BUTTON)) {
    if (pointer.pressed) return release(modal);
    if (moved && widgetCount()) pointAt(findTarget(modal));
  } else if (pointer.pressed) drag();
  return false;
}
