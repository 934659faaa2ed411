// Plays one test's steps.
import { posix } from "node:path";
import { pinsOf, readCart } from "../../runtime/cart/cart-file.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import { InputState } from "../../runtime/input.ts";
import { parseReplay, type Replay, recordInput, replayedInput } from "../../runtime/replay/replay.ts";
import { UserError } from "../../runtime/user-error.ts";
import { type CartFiles, tidyPath } from "../build/cart-files.ts";
import { Diagnostics } from "../support/diagnostics.ts";
import { buttonFinder, parsePresses } from "../support/presses.ts";
import { levelOf, pinNumber } from "../support/readings.ts";
import { entriesOf, placeOf } from "../yaml/yaml-file.ts";
import { checkExpectations, type Subject } from "./expect.ts";
import { Probe } from "./probe.ts";
import type { CartTest, Step } from "./test-file.ts";

export interface PlayOptions {
  updatePictures?: boolean;
  onWarning?(text: string): void;
}

export interface Outcome {
  /** What the test pressed, whether or not it passed. */
  replay: Replay;
  failure?: string;
}

/** How long `until` waits, unless the step says. */
const PATIENCE = 3600;
const MOST_LOGS = 100_000;

function heldKeys({ hold = [] }: Step): [key: string, condition: string | boolean][] {
  return typeof hold === "object" && !Array.isArray(hold)
    ? entriesOf(hold)
    : [hold].flat().map((key) => [String(key), true]);
}

export async function playTest(
  test: CartTest,
  cart: Uint8Array,
  files: CartFiles,
  options: PlayOptions = {},
): Promise<Outcome> {
  const { name, checksum } = readCart(cart);
  const replayPath = test.replay && posix.join(posix.dirname(test.path), tidyPath(test.replay));
  const source = replayPath ? parseReplay(files.readText(replayPath), replayPath) : undefined;
  const start = {
    seed: source?.seed ?? test.seed ?? 0,
    saved: source?.saved ?? (test.saved ? JSON.stringify(test.saved) : ""),
    board: source?.board ?? "",
  };
  const replay: Replay = { cart: name, checksum, ...start, frames: 0, changes: [], edits: [] };
  const logs: string[] = [];
  const game = await loadGame(cart, {
    ...start,
    onWarning: options.onWarning,
    onLog: (line) => logs.length < MOST_LOGS && logs.push(line),
  });
  const failures = new Diagnostics();
  const probe = new Probe(game, test.define);
  const subject: Subject = {
    cart,
    game,
    probe,
    logs,
    files,
    failures,
    testPath: test.path,
    updatePictures: !!options.updatePictures,
  };
  const scripted = source
    ? (frame: number) => replayedInput(source, frame)
    : failures.attempt(placeOf(test, "press"), () => parsePresses(test.press ?? "", cart));
  const buttonOf = buttonFinder(cart, start.board);
  const pointer = new InputState();
  const readings = new Map<number, number>();

  function advance(keys: (string | number)[]): void {
    const input = scripted?.(game.frame + 1) ?? new InputState();
    input.add(pointer);
    for (const [pin, level] of readings) input.readings[pin] = level;
    for (const key of keys) input.set(buttonOf(String(key)), true);
    recordInput(replay, ++replay.frames, input);
    game.step(input);
  }

  function playStep(step: Step): void {
    const { tap, until } = step;
    const held = heldKeys(step);
    for (const [key] of held) buttonOf(key);
    if (step.pointer) [pointer.pointerX, pointer.pointerY] = step.pointer;
    for (const [pin, value] of entriesOf(step.pins)) readings.set(pinNumber(pin, pinsOf(cart)), levelOf(value));
    // The first frame loads the scene, which conditions need.
    const holding = (): string[] =>
      held.flatMap(([key, when]) => ((game.frame ? probe.holds(when) : when === true) ? [key] : []));
    if (tap !== undefined) for (const keys of [[tap].flat(), []]) advance([...keys, ...holding()]);
    const rest = source && step === test.steps.at(-1) ? source.frames - game.frame : 0;
    const frames =
      step.frames ?? (until !== undefined ? PATIENCE : Math.max(rest, held.length || step.pins || !game.frame ? 1 : 0));
    const last = game.frame + frames;
    const isOver = (): boolean => until !== undefined && game.frame > 0 && probe.holds(until);
    runWhile(
      game,
      () => game.frame < last && !isOver(),
      () => advance(holding()),
    );
    if (until !== undefined && !isOver())
      throw new UserError(`frame ${game.frame}: after ${frames} frames this is still false: ${until}`);
    if (step.expect) checkExpectations(step.expect, subject);
  }

  for (const step of test.steps) if (!failures.failed) failures.attempt(placeOf(step), () => playStep(step));
  return { replay, failure: failures.failed ? failures.summary() : undefined };
}
