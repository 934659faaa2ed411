// What a click does, whether it came from a key, a pad or the pointer. The `click...` functions return true if they
// emitted an event.

import { GameEvent, Hook, WidgetKind } from "../../abi/generated/kernel";
import { emit } from "../core/events";
import { entityAt, hasHook, nodeAt } from "../core/objects";
import { deactivate } from "../physics/dynamics/activation";
import { readOn, restartDialog } from "./dialog";
import { isControl, isDialog, Widget, widgetOf } from "./widgets";

export function hearsClicks(slot: i32): bool {
  return hasHook(slot, Hook.OnClick);
}

function closeDialog(slot: i32): void {
  const dialog = widgetOf(slot);
  if (!dialog || !isDialog(slot)) return;
  restartDialog(dialog);
  deactivate(slot);
}

/** The event goes to the object itself if it has `OnClick`, or else to its nearest ancestor that has. */
export function click(slot: i32): bool {
  const entity = entityAt(slot);
  if (entity.widget == WidgetKind.checkbox) entity.checked = !entity.checked;
  else closeDialog(isDialog(slot) ? slot : nodeAt(slot).parent);
  for (let above = slot; above; above = nodeAt(above).parent) {
    if (hearsClicks(above)) return emit(GameEvent.click, above, slot);
  }
  return false;
}

export function offersChoices(slot: i32): bool {
  for (let child: i32 = nodeAt(slot).firstChild; child; child = nodeAt(child).nextSibling) {
    if (isControl(child) && nodeAt(child).enabled && !entityAt(child).disabled) return true;
  }
  return false;
}

export function clickDialog(dialog: Widget): bool {
  return !readOn(dialog) && !offersChoices(dialog.slot) && click(dialog.slot);
}
