import { BUTTON_WORDS } from "./abi/buttons.ts";
import { MAX_PINS } from "./abi/topics/pins.ts";

/** The buttons and the pointer. Readings follow them. */
export const LEAST_INPUT_WORDS = BUTTON_WORDS + 2;

/** What is held during one frame. The pointer is in the cart's screen pixels. */
export class InputState {
  readonly buttons = new Int32Array(BUTTON_WORDS);
  pointerX = 0;
  pointerY = 0;
  /** Of the cart's pins, in the order of its list, each from 0 to `UNIT`. */
  readonly readings = new Int32Array(MAX_PINS);

  /** `button` is a bit's number, from abi/buttons.ts. */
  set(button: number, down: boolean): void {
    if (down) this.buttons[button >> 5] |= 1 << button;
    else this.buttons[button >> 5] &= ~(1 << button);
  }

  /** Adds the other's held buttons to this one's, and takes its pointer if that has ever moved. */
  add(other: InputState): void {
    for (const [index, word] of other.buttons.entries()) this.buttons[index] |= word;
    if (other.pointerX || other.pointerY) [this.pointerX, this.pointerY] = [other.pointerX, other.pointerY];
  }

  /** The buttons' words, the pointer, and the readings up to the last that is not 0. */
  toWords(): number[] {
    const readings = this.readings.subarray(0, this.readings.findLastIndex(Boolean) + 1);
    return [...this.buttons, this.pointerX, this.pointerY, ...readings];
  }

  static fromWords(words: readonly number[]): InputState {
    const input = new InputState();
    input.buttons.set(words.slice(0, BUTTON_WORDS));
    [input.pointerX, input.pointerY] = words.slice(BUTTON_WORDS);
    input.readings.set(words.slice(LEAST_INPUT_WORDS));
    return input;
  }
}
