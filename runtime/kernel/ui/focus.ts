// The focus: the widget that the keys and the pad act on. Of the widgets that can take it, it goes to the one that most
// recently had it or asked for it. So a menu that opens again, or that a dialog uncovers, has its old selection.

import { UiLayout } from "../../abi/generated/kernel";
import { reserveRecord } from "../base/memory";
import { entityAt, nodeAt } from "../core/objects";
import { heightOf, leftOf, topOf, widthOf } from "./metrics";
import { scrollerAbove } from "./scrolling";
import {
  findModal,
  isControl,
  isDisabled,
  isShown,
  isWithin,
  Widget,
  widgetAt,
  widgetCount,
  widgetOf,
} from "./widgets";

/**
 * Costs per pixel in choosing the next widget, where a pixel sideways costs 1: for being out of line, and for moving up
 * or down. The last is highest, so that no row is skipped.
 */
const SWERVE_COST = 4;
const ROW_COST = 16;
/** The cost of leaving a scrolling list, so that the focus reaches its hidden items before any widget outside it. */
const LEAVING_COST = 1 << 24;

@unmanaged
class Focus {
  slot: i32;
  turns: i32;
  /** The one that was last scrolled into view, or that the pointer chose. */
  seen: i32;
}

export let focus = changetype<Focus>(0);

export function layoutFocus(): void {
  focus = reserveRecord<Focus>();
}

function holdsControl(slot: i32): bool {
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (isControl(child) || holdsControl(child)) return true;
  }
  return false;
}

/** Controls can take the focus. So can a scrolling widget with no control in it, so that the keys can scroll it. */
function canFocus(widget: Widget, modal: i32): bool {
  const slot: i32 = widget.slot;
  if (!isControl(slot) && (!widget.scrollRange || holdsControl(slot))) return false;
  for (let above = slot; above; above = nodeAt(above).parent) if (!entityAt(above).focusable) return false;
  return isShown(slot) && !isDisabled(slot) && isWithin(slot, modal);
}

export function askForFocus(slot: i32): void {
  const widget = widgetOf(slot);
  if (widget) widget.focusTurn = ++focus.turns;
}

function hasBetterClaim(widget: Widget, other: Widget): bool {
  return widget.focusTurn == other.focusTurn ? widget.order < other.order : widget.focusTurn > other.focusTurn;
}

export function chooseFocus(): void {
  const modal = findModal();
  let best: Widget | null = null;
  for (let i = 0; i < widgetCount(); i++) {
    const widget = widgetAt(i);
    entityAt(widget.slot).focused = false;
    if ((!best || hasBetterClaim(widget, best)) && canFocus(widget, modal)) best = widget;
  }
  focus.slot = best ? best.slot : 0;
  if (!best) return;
  entityAt(best.slot).focused = true;
  if (best.focusTurn < max(1, focus.turns)) askForFocus(best.slot);
}

/** The next in the order of the layout, or the one before, round the ends. */
function neighbourInOrder(step: i32): i32 {
  const modal = findModal();
  const from = widgetOf(focus.slot);
  let best = 0;
  let nearest = u32.MAX_VALUE;
  for (let i = 0; from && i < widgetCount(); i++) {
    const widget = widgetAt(i);
    // Those that lie behind wrap round to the largest numbers.
    const distance = u32((widget.order - from.order) * step - 1);
    if (distance >= nearest || !canFocus(widget, modal)) continue;
    best = widget.slot;
    nearest = distance;
  }
  return best;
}

function startOf(slot: i32, sideways: bool): i32 {
  return sideways ? leftOf(slot) : topOf(slot);
}

function endOf(slot: i32, sideways: bool): i32 {
  return startOf(slot, sideways) + (sideways ? widthOf(slot) : heightOf(slot));
}

/** The nearest widget in a direction. With `behind`, the farthest in the opposite direction, for wrapping round. */
function neighbourInSight(sideways: bool, step: i32, behind: bool): i32 {
  const modal = findModal();
  const from = focus.slot;
  let best = 0;
  let bestCost = i32.MAX_VALUE;
  for (let i = 0; i < widgetCount(); i++) {
    const slot: i32 = widgetAt(i).slot;
    const after = startOf(slot, sideways) - endOf(from, sideways);
    const before = startOf(from, sideways) - endOf(slot, sideways);
    const ahead = step > 0 ? after : before;
    if (slot == from || (behind ? (step > 0 ? before : after) : ahead) < 0 || !canFocus(widgetAt(i), modal)) continue;
    const swerve = abs(startOf(slot, !sideways) - startOf(from, !sideways));
    if (sideways && swerve && nodeAt(slot).parent == nodeAt(from).parent) continue;
    const leaves = !behind && scrollerAbove(slot) != scrollerAbove(from);
    const cost = ahead * (sideways ? 1 : ROW_COST) + swerve * SWERVE_COST + (leaves ? LEAVING_COST : 0);
    if (cost >= bestCost) continue;
    best = slot;
    bestCost = cost;
  }
  return best;
}

/**
 * Moves the focus, and returns false if there was nowhere to go. If nothing lies to the side, left and right go through
 * every widget in turn, for boards that have only those two buttons.
 */
export function moveFocus(sideways: bool, step: i32): bool {
  const parent: i32 = nodeAt(focus.slot).parent;
  const layout = parent ? entityAt(parent).uiLayout : UiLayout.none;
  let next = layout == UiLayout.custom ? 0 : neighbourInSight(sideways, step, false);
  if (!next && layout == UiLayout.grid && !sideways) next = neighbourInSight(false, step, true);
  if (!next) next = neighbourInOrder(step);
  if (!next) return false;
  askForFocus(next);
  chooseFocus();
  return true;
}
