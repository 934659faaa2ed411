// Sizes the kernel's table of widgets for the cart.
import { limits } from "../../../../runtime/abi/index.ts";
import type { Build, CartPart, FlatObject } from "../../part.ts";

const WIDGET_KEYS = ["widget", "uiLayout", "uiAnchor"];
/** Widgets reserved for a dialog: its box and its choices. */
const DIALOG_ROOM = 12;
/** For the widgets that scripts make. */
const SPAWN_ROOM = 64;

const countWidgets = (objects: FlatObject[]): number =>
  objects.filter(({ spec }) => WIDGET_KEYS.some((key) => key in spec)).length;

export const part = (build: Build): CartPart => ({
  limits(objects) {
    const dialogs = build.mentions("showDialog") ? DIALOG_ROOM : 0;
    const counts = build.scenes.map((scene) => countWidgets(scene.objects));
    const declared = build.mentions("persistent") ? counts.reduce((sum, count) => sum + count) : Math.max(...counts);
    const wanted = build.mentions(...WIDGET_KEYS) ? Math.min(objects, declared + SPAWN_ROOM) : 0;
    const widgets = Math.min(limits.widgets.max, wanted + dialogs);
    return { widgets, objects: Math.min(limits.objects.max, objects + dialogs) };
  },
});
