// Scripted input: `ArrowRight@1-60,Space@30`, and `Pointer:120:80@5` for a press at a place.
import { BUTTON_NAMES } from "../../runtime/abi/buttons.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { InputState } from "../../runtime/input.ts";
import { didYouMeanKey } from "./suggest.ts";
import { UsageError } from "./usage-error.ts";

interface Press {
  button: number;
  first: number;
  last: number;
  at?: [number, number];
}

const PRESS = /^(.+?)(?::(-?\d+):(-?\d+))?\s*@\s*(\d+)(?:\s*-\s*(\d+))?$/;

/** An action's name stands for its first key. */
export function buttonFinder(cart: Uint8Array, board = ""): (name: string) => number {
  const { controls } = readCart(cart);
  const { actions } = controls.findLast((entry) => entry.board === board) ?? controls[0];
  const names = new Map<string, ArrayLike<number>>([
    ...BUTTON_NAMES,
    ...actions.map(({ name, buttons }) => [name, buttons] as const),
  ]);
  return (name) => {
    const button = names.get(name)?.[0];
    if (button !== undefined) return button;
    throw new UsageError(`"${name}" is not the name of a key or an action.${didYouMeanKey(name, [...names.keys()])}`);
  };
}

/** In the order in which they begin. */
export function listPresses(text: string, cart: Uint8Array, board = ""): Press[] {
  const buttonOf = buttonFinder(cart, board);
  const presses = text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part): Press => {
      const [, name, x, y, first, last = first] = PRESS.exec(part) ?? [];
      if (!name) throw new UsageError(`"${part}" is not a press. Write KEY@FRAME or KEY@FIRST-LAST, such as Space@30.`);
      if (+first < 1 || +last < +first)
        throw new UsageError(`"${part}": the first frame is 1, and a range must not run backwards.`);
      return { button: buttonOf(name), first: +first, last: +last, at: x === undefined ? undefined : [+x, +y] };
    });
  return presses.sort((a, b) => a.first - b.first);
}

export function parsePresses(text: string, cart: Uint8Array, board = ""): (frame: number) => InputState {
  const presses = listPresses(text, cart, board);
  return (frame) => {
    const input = new InputState();
    for (const { button, first, last, at } of presses) {
      if (first > frame) break;
      if (frame <= last) input.set(button, true);
      if (at) [input.pointerX, input.pointerY] = at;
    }
    return input;
  };
}
