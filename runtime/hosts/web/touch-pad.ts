// On-screen buttons for the first game pad. The style sheet shows them only on touch screens.
import { type PadButton, padBit } from "../../abi/buttons.ts";
import type { Controls } from "./controls.ts";

/** A touch nearer the middle of the cross than this share of its half width holds no direction. */
const DEAD_ZONE = 0.3;

function wire(
  element: HTMLElement,
  controls: Controls,
  heldAt: (x: number, y: number) => Partial<Record<PadButton, boolean>>,
): void {
  const follow = (event: PointerEvent): void => {
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    const isDown = event.buttons > 0 && event.type !== "pointercancel";
    const { left, top, width, height } = element.getBoundingClientRect();
    const held = heldAt(((event.clientX - left) / width) * 2 - 1, ((event.clientY - top) / height) * 2 - 1);
    for (const [button, on] of Object.entries(held)) controls.set(padBit(button as PadButton), isDown && on);
    element.classList.toggle("held", isDown);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
    element.addEventListener(type, follow);
}

export function addTouchPad(parent: HTMLElement, controls: Controls): void {
  const add = (name: string, label: string, to: HTMLElement): HTMLElement =>
    to.appendChild(Object.assign(document.createElement("div"), { className: `touch ${name}`, textContent: label }));
  // One surface for all four, so that a thumb can roll from one direction to the next.
  wire(add("cross", "", parent), controls, (x, y) => ({
    left: x < -DEAD_ZONE,
    right: x > DEAD_ZONE,
    up: y < -DEAD_ZONE,
    down: y > DEAD_ZONE,
  }));
  const buttons = add("buttons", "", parent);
  for (const name of ["a", "b", "start", "select"] as const)
    wire(add(name, name, buttons), controls, () => ({ [name]: true }));
}
