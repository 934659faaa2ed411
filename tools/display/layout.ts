// Works out where the firmware would put a cart's screen on a display. It mirrors firmware/core/display/layout.c.
import type { Size } from "../../runtime/pixels.ts";

const WHOLE_ZOOM_PERCENT = 85;

interface Rect extends Size {
  x: number;
  y: number;
}

/** `view`, a part of the screen, is stretched over `area` of the display. */
export interface Layout {
  view: Rect;
  area: Rect;
}

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** Along one axis, the view's pixel that one of the area's shows. */
export const sourceOf = (position: number, view: number, area: number): number =>
  Math.floor(((2 * position + 1) * view) / (2 * area));

/** The area's first pixel that shows this one of the view, or a later one. Past the view, it is the area's end. */
export const firstShowing = (source: number, view: number, area: number): number =>
  Math.floor((2 * Math.min(source, view) * area + view - 1) / (2 * view));

function areaFor(display: Size, view: Size): Rect {
  let width = within(Math.floor((view.width * display.height) / view.height), 1, display.width);
  let height = within(Math.floor((view.height * display.width) / view.width), 1, display.height);
  const zoom = Math.floor(Math.min(width / view.width, height / view.height));
  if (zoom * view.width * 100 >= width * WHOLE_ZOOM_PERCENT) [width, height] = [zoom * view.width, zoom * view.height];
  return { x: (display.width - width) >> 1, y: (display.height - height) >> 1, width, height };
}

export function fitLayout(display: Size, screen: Size, crop: boolean): Layout {
  const width = crop ? Math.min(screen.width, display.width) : screen.width;
  const height = crop ? Math.min(screen.height, display.height) : screen.height;
  return { view: { x: 0, y: 0, width, height }, area: areaFor(display, { width, height }) };
}

/** Moves the view so that it holds a point of the screen. */
export function aimView({ view }: Layout, screen: Size, focusX: number, focusY: number): void {
  view.x = within(focusX - (view.width >> 1), 0, screen.width - view.width) & ~1;
  view.y = within(focusY - (view.height >> 1), 0, screen.height - view.height);
}
