// A run's seed, saved data and input: all that it takes to play it again. docs/cart-format.md describes the file.
import { MAX_PINS } from "../abi/topics/pins.ts";
import { UNIT } from "../abi/units.ts";
import { InputState, LEAST_INPUT_WORDS } from "../input.ts";
import { UserError } from "../user-error.ts";

const FORMAT = "cartwheel-replay";
const REPLAY_VERSION = 2;
const READINGS_AT = 1 + LEAST_INPUT_WORDS;

export interface Replay {
  /** The cart's name and checksum. */
  cart: string;
  checksum: number;
  seed: number;
  saved: string;
  /** The board whose controls applied, or "". */
  board: string;
  frames: number;
  /** For each change of input: the frame from which it holds, then `InputState.toWords()`. */
  changes: number[][];
  /** The frames before which scripts or objects were edited. No one cart plays such a run exactly. */
  edits: number[];
}

export function recordInput({ changes }: Replay, frame: number, input: InputState): void {
  const words = input.toWords();
  const last = changes.at(-1);
  const hasShrunk = !!last && last.length > words.length + 1;
  if (hasShrunk || words.some((word, index) => word !== (last?.[index + 1] ?? 0))) changes.push([frame, ...words]);
}

export function replayedInput({ changes }: Replay, frame: number): InputState {
  let low = 0;
  for (let high = changes.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (changes[middle][0] <= frame) low = middle + 1;
    else high = middle;
  }
  return low ? InputState.fromWords(changes[low - 1].slice(1)) : new InputState();
}

/** Why it may not play in that cart as it was recorded, or "". */
export function doubtAbout(replay: Replay, { name, checksum }: { name: string; checksum: number }): string {
  const { edits, cart } = replay;
  if (!edits.length && replay.checksum === checksum) return "";
  if (cart !== name) return `this replay is of another cart, "${cart}", and not of "${name}".`;
  const cause = edits.length ? `spans an edit, at frame ${edits[0]}` : `was made with another build of "${cart}"`;
  return `this replay ${cause}, so it may play differently.`;
}

/** A run without readings is written as version 1, which every Cartwheel plays. */
export function formatReplay(replay: Replay): string {
  const version = replay.changes.some(({ length }) => length > READINGS_AT) ? REPLAY_VERSION : 1;
  return `${JSON.stringify({ format: FORMAT, version, ...replay })}\n`;
}

const areIntegers = (values: unknown): values is number[] =>
  Array.isArray(values) && values.every(Number.isSafeInteger);

function isSound({ cart, checksum, seed, saved, board, frames, changes, edits }: Replay): boolean {
  const isChange = (change: number[], index: number): boolean =>
    areIntegers(change) &&
    change.length >= READINGS_AT &&
    change.length <= READINGS_AT + MAX_PINS &&
    change.slice(READINGS_AT).every((level) => level >= 0 && level <= UNIT) &&
    change[0] > (changes[index - 1]?.[0] ?? 0);
  return (
    [cart, saved, board].every((text) => typeof text === "string") &&
    areIntegers([checksum, seed, frames]) &&
    frames >= 0 &&
    areIntegers(edits) &&
    Array.isArray(changes) &&
    changes.every(isChange)
  );
}

export function parseReplay(text: string, fileName: string): Replay {
  let parsed: Replay & { format: string; version: number };
  try {
    parsed = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new UserError(`${fileName}: this is not a replay, or it is cut short.`);
  }
  if (parsed?.format !== FORMAT) throw new UserError(`${fileName}: this is not a replay.`);
  if (parsed.version > REPLAY_VERSION)
    throw new UserError(`${fileName}: this replay was made by a newer Cartwheel: update this one to play it.`);
  if (!isSound(parsed)) throw new UserError(`${fileName}: this replay is damaged.`);
  const { format: _format, version: _version, ...replay } = parsed;
  return replay;
}
