import { InputState } from "../input.ts";

/** Gathers what a player does between two steps. */
export class LiveInput {
  readonly held = new InputState();
  /** Pressed since the last reading, so that a tap between two frames is not lost. */
  private tapped = new InputState();

  set(button: number, down: boolean): void {
    this.held.set(button, down);
    if (down) this.tap(button);
  }

  /** Holds the button down for one step. */
  tap(button: number): void {
    this.tapped.set(button, true);
  }

  read(): InputState {
    const input = this.tapped;
    input.add(this.held);
    this.tapped = new InputState();
    return input;
  }
}
