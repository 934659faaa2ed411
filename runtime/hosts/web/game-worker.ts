// The worker that runs an exported cart.
import { type Engine, Game, type GameOptions } from "../../game.ts";
import { InputState } from "../../input.ts";
import { type Replay, replayedInput } from "../../replay/replay.ts";
import { compileEngine, type EngineFiles } from "./engine.ts";
import { serve, stayAlive } from "./worker-link.ts";

let engine: Engine;
let cart: Uint8Array;
let game: Game;

const service = {
  async open(files: EngineFiles, bytes: Uint8Array) {
    engine = await compileEngine(files);
    cart = bytes;
  },

  async start(options: GameOptions) {
    const onLog = (line: string): void => console.log(line);
    game = await Game.load(engine, cart, { ...options, onLog, onWarning: (text) => console.warn(text) });
  },

  /** `saved` may have been changed by another tab. */
  advance(steps: number, words: number[], saved: string) {
    game.host.saved = saved;
    const samples = Array.from({ length: steps }, () => {
      stayAlive();
      game.step(InputState.fromWords(words));
      return game.mix().slice();
    });
    return { pixels: game.render().slice(), samples, saved: game.host.saved };
  },

  /** Plays a replay beside the game, as `run --replay FILE --hash` does. */
  async hashOf(replay: Replay) {
    const run = await Game.load(engine, cart, replay);
    while (run.frame < replay.frames) {
      stayAlive();
      run.step(replayedInput(replay, run.frame + 1));
      run.addToHash(run.render(), run.mix());
    }
    return run.hash;
  },

  /** Plays a frame for each of `inputs` beside the game, and says what memory that took. */
  async measure(options: GameOptions, inputs: number[][]) {
    const run = await Game.load(engine, cart, options);
    for (const words of inputs) {
      stayAlive();
      run.step(InputState.fromWords(words));
    }
    const { peak, largestBlock } = run.sandbox.heap;
    return { tables: run.kernel.arenaSize, peak, largestBlock };
  },
};

export type GameService = typeof service;

serve(service);
