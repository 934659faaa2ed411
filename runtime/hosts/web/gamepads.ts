// A browser's gamepads, as the engine's pads.
import { PAD_BUTTONS, PAD_COUNT, type PadButton, padBit } from "../../abi/buttons.ts";
import type { InputState } from "../../input.ts";

/** Indices in the browser's standard layout. */
const STANDARD_PAD = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const STICK_TRAVEL = 0.5;
/** A pad that the browser does not know has its d-pad on two axes from here, as on Linux... */
const D_PAD_AXES = 6;
/** ...or on this one, as on Windows: eight positions from -1 to 1, clockwise from up, and beyond 1 at rest. */
const HAT_AXIS = 9;

function hatDirection(value: number): number[] {
  const position = (value + 1) * 3.5;
  if (value > 1 || Math.abs(position - Math.round(position)) > 0.1) return [0, 0];
  const angle = (position * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), Math.round(-Math.cos(angle))];
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that embeds this one may forbid gamepads.
    return [];
  }
}

export class Gamepads {
  /** The pads whose hat has been seen at rest. On others that axis may be a trigger, which rests at -1, or "up". */
  private readonly withHats = new Set<string>();

  private dPadOf({ id, axes, mapping }: Gamepad): number[] {
    if (mapping === "standard") return [];
    if (axes[HAT_AXIS] > 1) this.withHats.add(id);
    if (this.withHats.has(id)) return hatDirection(axes[HAT_AXIS]);
    return axes.slice(D_PAD_AXES);
  }

  addTo(input: InputState): void {
    for (const [number, pad] of connectedPads().slice(0, PAD_COUNT).entries()) {
      const [across, down] = this.dPadOf(pad);
      const [x, y] = [across || pad.axes[0], down || pad.axes[1]];
      const stick: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
      for (const button of PAD_BUTTONS) {
        if (pad.buttons[STANDARD_PAD[button]]?.pressed || (stick[button] ?? 0) > STICK_TRAVEL)
          input.set(padBit(button, number), true);
      }
    }
  }
}
