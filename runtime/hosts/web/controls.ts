// Reads the player's input in a browser: keys, the pointer, gamepads and buttons on the page.

import {
  KEYS,
  PAD_BUTTONS,
  PAD_COUNT,
  type PadButton,
  POINTER_BUTTON,
  padBit,
  WHEEL_DOWN,
  WHEEL_UP,
} from "../../abi/buttons.ts";
import type { InputState } from "../../input.ts";
import { LiveInput } from "../live-input.ts";

/** Indices in the browser's standard layout. */
const STANDARD_PAD = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const HAT_AXES = 6;
const STICK_TRAVEL = 0.5;
/** The page's pixels of scrolling that count as a turn of the wheel. A touch pad sends a few at a time. */
const WHEEL_TRAVEL = 40;
/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

function addGamepads(input: InputState): void {
  let pads: Gamepad[] = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that embeds this one may forbid gamepads.
  }
  pads.slice(0, PAD_COUNT).forEach(({ buttons, axes, mapping }, pad) => {
    // A pad that the browser does not know has its d-pad on two more axes.
    const [hatX = 0, hatY = 0] = mapping === "standard" ? [] : axes.slice(HAT_AXES);
    const [x, y] = [hatX || axes[0], hatY || axes[1]];
    const stick: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
    for (const button of PAD_BUTTONS) {
      if (buttons[STANDARD_PAD[button]]?.pressed || (stick[button] ?? 0) > STICK_TRAVEL)
        input.set(padBit(button, pad), true);
    }
  });
}

export class Controls extends LiveInput {
  override read(): InputState {
    const input = super.read();
    addGamepads(input);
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
