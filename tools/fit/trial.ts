// Plays a cart for a while, on the user's input or on made-up input, to see what it needs.
import { FRAME_RATE } from "../../runtime/abi/units.ts";
import { pinsOf } from "../../runtime/cart/cart-file.ts";
import type { Game, GameOptions } from "../../runtime/game.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import type { InputState } from "../../runtime/input.ts";
import { replayedInput } from "../../runtime/replay/replay.ts";
import { UserError } from "../../runtime/user-error.ts";
import { listPresses, parsePresses } from "../support/presses.ts";
import { withReadings } from "../support/readings.ts";
import { openReplay } from "../support/replay-file.ts";
import { TRIAL_FRAMES, trialInput } from "./made-up-input.ts";

export { TRIAL_FRAMES, trialInput };

export interface TrialOptions {
  frames?: number;
  press?: string;
  pin?: string;
  seed?: number;
  replay?: string;
}

export interface Trial extends GameOptions {
  frames: number;
  inputAt(frame: number): InputState;
  /** Where the input comes from, as in "600 frames of made-up input". */
  inputName: string;
  /** Called once the cart has loaded, and after each frame. */
  onFrame?(game: Game): void;
}

/** `game` is missing only if the cart failed as it loaded. */
export type TrialOutcome = { game: Game; failure?: undefined } | { game?: Game; failure: UserError };

export const MADE_UP_TRIAL: Trial = { frames: TRIAL_FRAMES, inputAt: trialInput, inputName: "made-up input" };

/** As `run` reads the same options, but that a trial always has an end. */
export function planTrial(
  cart: Uint8Array,
  { frames, press, pin = "", seed, replay: path }: TrialOptions,
  board = "",
): Trial {
  if (path !== undefined) {
    const replay = openReplay(path, cart);
    const inputAt = (frame: number): InputState => replayedInput(replay, frame);
    const start = { seed: replay.seed, saved: replay.saved, board: replay.board };
    return { ...start, frames: frames ?? replay.frames, inputAt, inputName: "the replay" };
  }
  const inputAt = withReadings(press === undefined ? trialInput : parsePresses(press, cart, board), pin, pinsOf(cart));
  if (press === undefined) return { ...MADE_UP_TRIAL, seed, board, inputAt, frames: frames ?? TRIAL_FRAMES };
  const lastPress = listPresses(press, cart, board).at(-1)?.first ?? 0;
  frames ??= Math.max(TRIAL_FRAMES, lastPress + FRAME_RATE);
  return { seed, board, frames, inputAt, inputName: "the presses" };
}

export async function attemptTrial(cart: Uint8Array, trial: Trial): Promise<TrialOutcome> {
  let loaded: Game | undefined;
  try {
    const game = await loadGame(cart, trial);
    loaded = game;
    trial.onFrame?.(game);
    runWhile(
      game,
      () => game.frame < trial.frames,
      () => {
        game.step(trial.inputAt(game.frame + 1));
        trial.onFrame?.(game);
      },
    );
    return { game };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { game: loaded, failure: error };
  }
}

/** Throws a `UserError` if the cart fails on the way. */
export async function playTrial(cart: Uint8Array, options: Partial<Trial> = {}): Promise<Game> {
  const { game, failure } = await attemptTrial(cart, { ...MADE_UP_TRIAL, ...options });
  if (failure) throw failure;
  return game;
}
