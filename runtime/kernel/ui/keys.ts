// Keyboard input for the UI; the first pad sends the same keys. The UI takes a key press away from the game only if it
// has a use for it, or if a modal widget is showing.

import { Key } from "../../abi/generated/kernel";
import { reserveRecord } from "../base/memory";
import { framesAStep } from "../core/clock";
import { lastRawButtons, rawButtons, takeButton } from "../core/input";
import { click, clickDialog } from "./click";
import { focus, moveFocus } from "./focus";
import { scrollBy, scrollerOf } from "./scrolling";
import { isControl, isDialog, Widget, widgetOf } from "./widgets";

/** In frames. */
const FIRST_REPEAT = 20;
const NEXT_REPEAT = 5;
const SCROLL_STEP = 12;

@unmanaged
class Repeat {
  arrow: i32;
  /** Steps until it repeats, or 0 if the UI holds no arrow. */
  wait: i32;
}

let repeat = changetype<Repeat>(0);

export function layoutKeys(): void {
  repeat = reserveRecord<Repeat>();
}

export function wasPressed(button: i32): bool {
  return rawButtons.has(button) && !lastRawButtons.has(button);
}

function follow(arrow: i32): bool {
  if (!focus.slot) return false;
  const sideways = arrow >= Key.ArrowLeft;
  const step = arrow == Key.ArrowUp || arrow == Key.ArrowLeft ? -1 : 1;
  const scroller = scrollerOf(focus.slot);
  if (scroller && scrollBy(scroller, step * SCROLL_STEP)) return true;
  return moveFocus(sideways, step);
}

function readArrows(): void {
  if (!rawButtons.has(repeat.arrow)) repeat.wait = 0;
  if (repeat.wait && --repeat.wait == 0 && follow(repeat.arrow)) repeat.wait = NEXT_REPEAT / framesAStep();
  for (let arrow: i32 = Key.ArrowUp; arrow <= Key.ArrowRight; arrow++) {
    if (!wasPressed(arrow) || !follow(arrow)) continue;
    takeButton(arrow);
    repeat.arrow = arrow;
    repeat.wait = FIRST_REPEAT / framesAStep();
  }
}

/** Returns true if it emitted an event. */
export function readKeys(modal: i32): bool {
  readArrows();
  for (let key: i32 = Key.ArrowUp; modal && key <= Key.Space; key++) takeButton(key);
  const onControl = focus.slot != 0 && isControl(focus.slot);
  const dialog = modal && isDialog(modal) ? widgetOf(modal) : null;
  if (!(onControl || dialog) || !(wasPressed(Key.Space) || wasPressed(Key.Enter))) return false;
  if (wasPressed(Key.Space)) takeButton(Key.Space);
  if (wasPressed(Key.Enter)) takeButton(Key.Enter);
  return onControl ? click(focus.slot) : clickDialog(dialog as Widget);
}
