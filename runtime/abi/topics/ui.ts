// Widgets and layouts. A widget is an ordinary object with a few more properties.
import { Given } from "../property.ts";
import { unsigned } from "../record.ts";
import { topic } from "../topic.ts";

const WIDGETS = ["none", "label", "button", "checkbox", "panel", "dialog"] as const;
const LAYOUTS = ["none", "vertical", "horizontal", "grid", "custom"] as const;
const ALIGNS = ["stretch", "start", "center", "end"] as const;
/** After "none", row by row. */
const ANCHORS = [
  "none",
  "topLeft",
  "top",
  "topRight",
  "left",
  "center",
  "right",
  "bottomLeft",
  "bottom",
  "bottomRight",
  "fill",
] as const;

const INDEX_BITS = 10;
const SPACE = { kind: "number", scale: 1, min: -1, max: 127, bits: 8, default: -1 } as const;
const SUITED = "-1 picks what suits the screen.";

const THEME_COLORS = {
  text: "#ffffff",
  panel: "#10142c",
  button: "#181c44",
  edge: "#d0dcf8",
  accent: "#ffe478",
};

export const ui = topic({
  constants: Object.fromEntries(
    Object.entries(THEME_COLORS).map(([name, hex]) => [`THEME_${name.toUpperCase()}`, Number(`0x${hex.slice(1)}`)]),
  ),
  enums: { WidgetKind: WIDGETS, UiLayout: LAYOUTS, UiAlign: ALIGNS, UiAnchor: ANCHORS },
  calls: { onClick: ["obj", "fn"], setTheme: Object.keys(THEME_COLORS) },
  events: ["click", "layout"],
  properties: {
    widget: {
      kind: "choice",
      choices: WIDGETS,
      gives: Given.presence,
      doc: "Makes it part of the UI: fixed to the screen, without a body, and running while the game is paused.",
    },
    uiLayout: {
      kind: "choice",
      choices: LAYOUTS,
      gives: Given.presence,
      doc: 'How it places its children; "custom" calls its `Layout` hook.',
    },
    uiAlign: { kind: "choice", choices: ALIGNS, doc: "Where its children sit across the direction of its layout." },
    uiAnchor: { kind: "choice", choices: ANCHORS, doc: "Pins it to that part of its parent, or of the screen." },
    uiColumns: { kind: "number", scale: 1, min: 1, max: 63, bits: 6, default: 2, doc: "How many columns a grid has." },
    uiGap: { ...SPACE, doc: `Pixels between its children. ${SUITED}` },
    uiPadding: { ...SPACE, doc: `Pixels between its edge and what it holds. ${SUITED}` },
    uiMargin: { ...SPACE, doc: `Pixels between it and the edges that it is anchored to. ${SUITED}` },
    checked: { kind: "flag", doc: "Whether a checkbox is ticked." },
    disabled: { kind: "flag", doc: "It and its children take no clicks." },
    focusable: {
      kind: "flag",
      default: true,
      doc: "If false, it and its children leave the keys and pad to the game.",
    },
    focused: {
      kind: "flag",
      notify: true,
      doc: "Whether the keys and pad act on this widget. Set it to move them here.",
    },
    modal: {
      kind: "flag",
      doc: "While this widget shows, the arrows, A and the pointer reach only it and its children.",
    },
  },
  entity: {
    /** Its place in the kernel's table of widgets, for the hash of a version 1 cart. Later ones have hooks here. */
    widgetIndex: unsigned(INDEX_BITS),
  },
  limits: {
    widgets: { doc: "How many objects can have a `widget`, `uiLayout` or `uiAnchor`.", min: 0, max: 2 ** INDEX_BITS },
  },
  messages: {
    needsListener: " must be a function",
    tooManyWidgets:
      "too many widgets: the limit is {}. Destroy those that are done{}, or raise limits.widgets in cart.yaml",
  },
});
