// Plays a cart for a while with made-up input, to see what it needs.
import { padBit } from "../../runtime/abi/buttons.ts";
import type { Game, GameOptions } from "../../runtime/game.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { InputState } from "../../runtime/input.ts";

export const TRIAL_FRAMES = 600;

/** Gets past a title screen, then walks about, tapping A and B. */
export function trialInput(frame: number): InputState {
  const input = new InputState();
  input.set(padBit("start"), frame === 20);
  input.set(padBit("a"), frame % 40 >= 30);
  input.set(padBit("b"), frame % 90 >= 85);
  input.set(padBit((["right", "up", "right", "down", "left"] as const)[Math.floor(frame / 60) % 5]), frame > 40);
  return input;
}

/** Throws a `UserError` if the cart fails on the way. */
export async function playTrial(cart: Uint8Array, options: GameOptions = {}): Promise<Game> {
  const game = await loadGame(cart, options);
  while (game.frame < TRIAL_FRAMES) game.step(trialInput(game.frame + 1));
  return game;
}
