import { BUTTON_WORDS } from "./abi/buttons.ts";

/** What is held during one frame. The pointer is in the cart's screen pixels. */
export class InputState {
  readonly buttons = new Int32Array(BUTTON_WORDS);
  pointerX = 0;
  pointerY = 0;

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

  /** The buttons' words, then the pointer. */
  toWords(): number[] {
    return [...this.buttons, this.pointerX, this.pointerY];
  }

  static fromWords(words: readonly number[]): InputState {
    const input = new InputState();
    input.buttons.set(words.slice(0, BUTTON_WORDS));
    [input.pointerX, input.pointerY] = words.slice(BUTTON_WORDS);
    return input;
  }
}
