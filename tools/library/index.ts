// The public library: what `import "cartwheel"` gives. Its types refer to no other file, so that they can ship as a
// single declaration file.
import { POINTER_BUTTON } from "../../runtime/abi/buttons.ts";
import { SAMPLE_RATE as RATE } from "../../runtime/abi/units.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { InputState } from "../../runtime/input.ts";
import { toRgba } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { buttonFinder } from "../support/presses.ts";

/** What is thrown for a fault of a cart or its files. Its message is ready to show. */
export const CartError: new (message: string) => Error = UserError;

/** Samples a second in what `Player.samples()` returns. */
export const SAMPLE_RATE: number = RATE;

export interface BuildOptions {
  onWarning?(text: string): void;
  /** Lets the cart pack files from outside its folder. */
  allowOutside?: boolean;
}

export interface LoadOptions {
  /** The default is 0. */
  seed?: number;
  /** Bytes of script heap. The default, and the most, is 16 MB. */
  heap?: number;
  /** What `onSave` was last given. */
  saved?: string;
  /** Globals for the scripts to call. Arguments and results cross as JSON, and a thrown error is thrown in the script. */
  functions?: Record<string, (...values: never[]) => unknown>;
  /** Logs and warnings are a cart's own text, and may hold control characters. */
  onLog?(line: string): void;
  onWarning?(text: string): void;
  onSave?(saved: string): void;
}

export interface Input {
  /** The names of the keys, pad buttons and actions that are held. */
  keys?: string[];
  /** In screen pixels. */
  pointer?: { x: number; y: number; down?: boolean };
}

/** A copy of an object's properties. A script's own fields are not among them. */
export interface ObjectState {
  name: string;
  x: number;
  y: number;
  [property: string]: unknown;
}

export interface Player {
  readonly width: number;
  readonly height: number;
  /** How many frames have run. */
  readonly frame: number;
  /** Runs one frame, 1/60 s. Once it has thrown a `CartError`, the cart has ended. */
  step(input?: Input): void;
  /** The last frame, row by row: red, green, blue and alpha. */
  pixels(): Uint8Array;
  /** The last frame's sound, mono. Ask after every frame, or never. */
  samples(): Int16Array;
  objects(): ObjectState[];
  object(name: string): ObjectState | undefined;
}

/** The bytes of a `.cart`, from a cart's folder or its manifest. */
export async function buildCart(path: string, options: BuildOptions = {}): Promise<Uint8Array> {
  return (await import("../build/build-cart.ts")).buildCart(path, options);
}

export async function loadCart(cart: Uint8Array, options: LoadOptions = {}): Promise<Player> {
  const game = await loadGame(cart, options);
  const buttonOf = buttonFinder(cart);
  return {
    width: game.width,
    height: game.height,
    get frame() {
      return game.frame;
    },
    step({ keys = [], pointer } = {}) {
      const input = new InputState();
      input.set(POINTER_BUTTON, !!pointer?.down);
      [input.pointerX, input.pointerY] = [pointer?.x ?? 0, pointer?.y ?? 0];
      for (const key of keys) input.set(buttonOf(key), true);
      game.step(input);
    },
    pixels: () => toRgba(game.render()) as Uint8Array,
    samples: () => game.mix().slice(),
    objects: () => game.objects(),
    object: (name) => game.object(name),
  };
}
