// Draws widgets. The default colours are dark or pale enough not to be dithered on a 1-bit display, and every state of
// a widget differs in more than its colour.

import {
  TextAlign,
  THEME_ACCENT,
  THEME_BUTTON,
  THEME_EDGE,
  THEME_PANEL,
  THEME_TEXT,
  WidgetKind,
} from "../../abi/generated/kernel";
import { yOf } from "../base/math/vector";
import { cart, reserveRecord } from "../base/memory";
import { failed } from "../base/message";
import { brightness, CLEAR, transparencyFor, withTransparency } from "../base/paint";
import { clock } from "../core/clock";
import { colorArgument, fromNumber } from "../core/color";
import { lookAt } from "../core/looks";
import { entityAt } from "../core/objects";
import { fillRect, narrowClip, resetClip } from "../graphics/band";
import { afterLine, breakLine, drawText, lineHeight, lineWidthOf, measureText } from "../graphics/text-layout";
import { captionWidthIn, indentOf, tickBoxSize, useCaption } from "./caption";
import { offersChoices } from "./click";
import { isAllWritten, isPageWritten, page, readPage } from "./dialog";
import { focus } from "./focus";
import {
  forScreenSize,
  heightOf,
  runsSideways,
  screenLeftOf,
  screenTopOf,
  sidePaddingOf,
  topPaddingOf,
  widthOf,
} from "./metrics";
import { pointer } from "./pointer";
import { findViewport, outerScroller, scrollerAbove, viewport } from "./scrolling";
import { isDisabled, Widget, widgetOf } from "./widgets";

/** How far outside its box a widget may draw: the scroll bar of one without padding. */
export const WIDGET_REACH = 6;
const DISABLED_TRANSPARENCY = CLEAR / 2;
const SHORTEST_THUMB = 4;
const PALE = 140;

@unmanaged
class Theme {
  text: i32;
  panel: i32;
  button: i32;
  edge: i32;
  accent: i32;
}

let theme = changetype<Theme>(0);
/** The transparency of the widget that is being drawn. */
let transparency = 0;

export function layoutTheme(): void {
  theme = reserveRecord<Theme>();
}

export function startTheme(): void {
  theme.text = fromNumber(THEME_TEXT);
  theme.panel = fromNumber(THEME_PANEL);
  theme.button = fromNumber(THEME_BUTTON);
  theme.edge = fromNumber(THEME_EDGE);
  theme.accent = fromNumber(THEME_ACCENT);
}

export function setTheme(): void {
  for (let i = 0; i < i32(offsetof<Theme>()) / 4; i++) {
    const at = changetype<usize>(theme) + i * 4;
    const paint = colorArgument(i, load<i32>(at));
    if (!failed()) store<i32>(at, paint);
  }
}

/** Narrows the clip to the viewports of all the scrollers that the object is in. */
export function clipToViewports(slot: i32): void {
  for (let scroller = scrollerAbove(slot); scroller; scroller = outerScroller(scroller)) {
    findViewport(scroller, viewport);
    const x = screenLeftOf(scroller.slot) + viewport.left;
    narrowClip(x, screenTopOf(scroller.slot) + viewport.top, viewport.width, viewport.height);
  }
}

function restoreClip(slot: i32): void {
  resetClip();
  clipToViewports(slot);
}

function ownColor(slot: i32, usual: i32): i32 {
  const isDefault = entityAt(slot).color == cart.prefabs(0).objects(0).entity.color;
  return isDefault ? usual : lookAt(slot).paint;
}

/** Whichever of the theme's text and panel colours can be read on that. */
function inkOn(paint: i32): i32 {
  return brightness(paint & 0xffff) >= PALE == brightness(theme.text & 0xffff) >= PALE
    ? theme.panel & 0xffff
    : theme.text;
}

function fill(x: i32, y: i32, width: i32, height: i32, paint: i32): void {
  fillRect(x, y, width, height, withTransparency(paint, transparency));
}

/** A filled box with a one-pixel border, whose corner pixels are left out. */
function drawPlate(x: i32, y: i32, width: i32, height: i32, inside: i32, edge: i32): void {
  fill(x + 1, y + 1, width - 2, height - 2, inside);
  fill(x + 1, y, width - 2, 1, edge);
  fill(x + 1, y + height - 1, width - 2, 1, edge);
  fill(x, y + 1, 1, height - 2, edge);
  fill(x + width - 1, y + 1, 1, height - 2, edge);
}

/** Draws the widget's text, centred vertically within `height`. */
function drawCaption(slot: i32, x: i32, y: i32, height: i32, paint: i32, align: TextAlign): void {
  narrowClip(x, screenTopOf(slot), widthOf(slot), heightOf(slot));
  const text = useCaption(slot);
  const width = captionWidthIn(slot, widthOf(slot));
  const size = measureText(text, width);
  const left = x + sidePaddingOf(slot) + indentOf(slot);
  drawText(
    text,
    left,
    y + max(0, (height - yOf(size)) >> 1),
    withTransparency(paint, transparency),
    width,
    align,
    true,
  );
  restoreClip(slot);
}

function drawControl(slot: i32, x: i32, y: i32): void {
  const entity = entityAt(slot);
  const height = heightOf(slot);
  const held = pointer.pressed == slot && pointer.armed && !isDisabled(slot);
  const isButton = entity.widget == WidgetKind.button;
  const lit = focus.slot == slot || held;
  const inside = lit ? theme.accent : ownColor(slot, theme.button);
  const ink = inkOn(inside);
  drawPlate(x, y, widthOf(slot), height, inside, lit ? theme.accent : forScreenSize(inside, theme.edge));
  const align = isButton && entity.textAlign == TextAlign.left ? TextAlign.center : entity.textAlign;
  drawCaption(slot, x, y + i32(held), height, ink, align);
  if (isButton) return;
  const size = tickBoxSize();
  const top = y + ((height - size) >> 1);
  drawPlate(x + sidePaddingOf(slot), top, size, size, CLEAR << 16, ink);
  if (entity.checked) fill(x + sidePaddingOf(slot) + 2, top + 2, size - 4, size - 4, ink);
}

/** Draws it beside the viewport, in the padding if there is room. */
function drawScrollBar(widget: Widget, x: i32, y: i32): void {
  findViewport(widget, viewport);
  const sideways = runsSideways(widget.slot);
  const track = sideways ? viewport.width : viewport.height;
  const thumb = max(SHORTEST_THUMB, (track * track) / (track + widget.scrollRange));
  const along = i32((i64(track - thumb) * widget.scroll) / widget.scrollRange);
  const away = forScreenSize(1, 3);
  const thickness = forScreenSize(1, 2);
  if (sideways)
    fill(x + viewport.left + along, y + viewport.top + viewport.height + away, thumb, thickness, theme.accent);
  else fill(x + viewport.left + viewport.width + away, y + viewport.top + along, thickness, thumb, theme.accent);
}

/** A small arrow that bobs. */
function drawWaitMark(dialog: Widget, x: i32, y: i32): void {
  const left = x + widthOf(dialog.slot) - sidePaddingOf(dialog.slot) - 5;
  const top = y + topPaddingOf(dialog.slot) + dialog.heading - 5 + ((clock.frame >> 4) & 1);
  for (let row = 0; row < 3; row++) fill(left + row, top + row, 5 - 2 * row, 1, theme.accent);
}

function drawPage(dialog: Widget, x: i32, y: i32, paint: i32): void {
  const slot: i32 = dialog.slot;
  readPage(dialog, page);
  if (isPageWritten(dialog, page) && !(isAllWritten(dialog, page) && offersChoices(slot))) drawWaitMark(dialog, x, y);
  const width = captionWidthIn(slot, widthOf(slot));
  const left = x + sidePaddingOf(slot);
  let unwritten = dialog.written;
  for (let row = 0, start = page.text; row < page.lines && unwritten > 0; row++) {
    const top = y + topPaddingOf(slot) + row * lineHeight();
    narrowClip(left, top, min(unwritten, width), lineHeight());
    drawText(start, left, top, withTransparency(paint, transparency), width, TextAlign.left, true);
    restoreClip(slot);
    const line = breakLine(start, width);
    unwritten -= lineWidthOf(line);
    start = afterLine(line);
  }
}

function drawFrame(widget: Widget, x: i32, y: i32): void {
  const slot: i32 = widget.slot;
  const inside = ownColor(slot, theme.panel);
  drawPlate(x, y, widthOf(slot), heightOf(slot), inside, theme.edge);
  if (entityAt(slot).widget == WidgetKind.dialog) drawPage(widget, x, y, inkOn(inside));
  else drawCaption(slot, x, y + topPaddingOf(slot), 0, inkOn(inside), TextAlign.center);
}

export function drawWidget(slot: i32): void {
  const entity = entityAt(slot);
  const kind = entity.widget;
  const widget = widgetOf(slot);
  if (!widget) return;
  const x = screenLeftOf(slot);
  const y = screenTopOf(slot);
  transparency = max(transparencyFor(entity.opacity), isDisabled(slot) ? DISABLED_TRANSPARENCY : 0);
  if (kind == WidgetKind.label) drawCaption(slot, x, y, heightOf(slot), ownColor(slot, theme.text), entity.textAlign);
  else if (kind >= WidgetKind.panel) drawFrame(widget, x, y);
  else if (kind) drawControl(slot, x, y);
  if (widget.scrollRange) drawScrollBar(widget, x, y);
}
