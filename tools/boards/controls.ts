// The names that a board's file may wire a switch to, and their numbers in firmware/core/input/controls.h.
import { BUTTON_NAMES, KEYS, PAD_BUTTONS, PAD_COUNT, PAD_KEYS } from "../../runtime/abi/buttons.ts";
import type { BoardFile } from "./schema.ts";

export type Path = (string | number)[];

/** Buttons that carts never see. */
const SPARE = ["menu", "boot"];
const TOUCH_PAD = ["up", "down", "left", "right", "a", "b", "start", "select"];
const TRACKBALL = ["up", "down", "left", "right"];

const padControls = (prefix: string, pad: number): [string, string][] =>
  PAD_BUTTONS.map((button, bit) => [prefix + button, `CW_PAD_CONTROL(${pad}, ${bit})`]);

/** Each name with its number, as C. Pad 1's buttons need no prefix. */
export const CONTROLS: ReadonlyMap<string, string> = new Map([
  ...padControls("", 0),
  ...Array.from({ length: PAD_COUNT }, (_, pad) => padControls(`pad${pad + 1}.`, pad)).flat(),
  ...SPARE.map((name, n): [string, string] => [name, `CW_SPARE_CONTROL(${n})`]),
  ...KEYS.map((name, n): [string, string] => [name, `CW_KEY_CONTROL(${n})`]),
]);

/** Every control that something on the board holds, with its place in the file. */
export function wiredControls(board: BoardFile): [string, Path][] {
  const keysOf = (record: object, ...path: Path) =>
    Object.keys(record).map((name): [string, Path] => [name, [...path, name]]);
  const all = (names: (string | null)[], ...path: Path) =>
    names.flatMap((name, index): [string, Path][] => (name ? [[name, [...path, index]]] : []));
  const grid = (part: "matrix" | "keyboard") => board[part]?.keys.flatMap((row, n) => all(row, part, "keys", n)) ?? [];
  return [
    ...keysOf(board.buttons, "buttons"),
    ...board.ladders.flatMap((ladder, n) => keysOf(ladder.buttons, "ladders", n, "buttons")),
    ...grid("matrix"),
    ...grid("keyboard"),
    ...all(board.trackball ? TRACKBALL : [], "trackball"),
    ...all(board.touch?.pad ? TOUCH_PAD : [], "touch"),
    ...all(board.input?.controls ?? [], "input", "controls"),
    ...keysOf(board.aliases, "aliases"),
  ];
}

/** The bits of a cart's input that a player can set on this board. */
export function reachableButtons(board: BoardFile): Set<number> {
  const padKeys: Record<string, string | undefined> = PAD_KEYS;
  const names = wiredControls(board).flatMap(([name]) => [name, `pad1.${name}`, padKeys[name.replace(/^pad1\./, "")]]);
  // One-letter names are left out: in a board's file "a" is the pad's button, but to a cart it is a key.
  const cartNames = names.filter((name) => name !== undefined && name.length > 1);
  return new Set([...cartNames, board.touch ? "Pointer" : ""].flatMap((name) => BUTTON_NAMES.get(name ?? "") ?? []));
}
