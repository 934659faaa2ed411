// Reads the player's input in a browser: keys, the pointer, gamepads and buttons on the page.

import { KEYS, POINTER_BUTTON, WHEEL_DOWN, WHEEL_UP } from "../../abi/buttons.ts";
import type { InputState } from "../../input.ts";
import { LiveInput } from "../live-input.ts";
import { Gamepads } from "./gamepads.ts";

/** The page's pixels of scrolling that count as a turn of the wheel. A touch pad sends a few at a time. */
const WHEEL_TRAVEL = 40;
/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

export class Controls extends LiveInput {
  private readonly gamepads = new Gamepads();

  override read(): InputState {
    const input = super.read();
    this.gamepads.addTo(input);
    return input;
  }

  /** `isForGame` says whether a key that went down is the game's, rather than the page's. */
  listenToKeys(isForGame: (event: KeyboardEvent) => boolean = () => true): void {
    addEventListener("keydown", (event) => {
      const button = KEYS.indexOf(event.code);
      if (button < 0 || event.metaKey || !isForGame(event)) return;
      const isShortcut = BROWSER_KEYS.includes(event.code) || (event.ctrlKey && /^(Key|Digit|Tab)/.test(event.code));
      if (!isShortcut) event.preventDefault();
      if (!event.repeat) this.set(button, true);
    });
    addEventListener("keyup", ({ code }) => KEYS.includes(code) && this.set(KEYS.indexOf(code), false));
    addEventListener("blur", () => this.held.buttons.fill(0));
  }

  /** `locate` turns a place on the element, from 0 to 1 each way, into the screen's pixels. */
  listenToPointer(element: HTMLElement, locate: (across: number, down: number) => [number, number]): void {
    const within = (share: number): number => Math.min(Math.max(share, 0), 0.99999);
    const follow = (event: PointerEvent): void => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const point = locate(within((event.clientX - left) / width), within((event.clientY - top) / height));
      [this.held.pointerX, this.held.pointerY] = point.map(Math.floor);
      if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
      if (event.type !== "pointermove") this.set(POINTER_BUTTON, event.type === "pointerdown" && event.button === 0);
    };
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const) element.addEventListener(type, follow);
    element.addEventListener("pointercancel", () => this.set(POINTER_BUTTON, false));
    let travel = 0;
    const turn = ({ deltaY, deltaMode }: WheelEvent): void => {
      travel += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_TRAVEL;
      if (Math.abs(travel) < WHEEL_TRAVEL) return;
      this.tap(travel < 0 ? WHEEL_UP : WHEEL_DOWN);
      travel = 0;
    };
    element.addEventListener("wheel", turn, { passive: true });
  }
}
