// Changes to a cart's files that are not on disk yet. They start from the bytes that the last build read.
import { UserError } from "../../../../runtime/user-error.ts";
import { CartFiles } from "../../../build/cart-files.ts";
import type { Build } from "../../../build/part.ts";
import { textRowsOf } from "../../../build/parts/text-rows.ts";
import { type Keys, readYaml, setInYaml } from "./yaml-edit.ts";

export interface FileChange {
  /** As the cart names it, and its real path. */
  file: string;
  path: string;
  before: Uint8Array;
  after: Uint8Array;
}

/** What an edit has put in a draft. */
export interface Plan {
  /** For the undo button: "moving coin1". */
  label: string;
  /** What to tell the user, if there is more to say than which file was written. */
  text?: string;
  made?: string;
  /** Given the draft's build. Throws a `UserError` if that is not what the edit meant. */
  check?(build: Build): void;
}

export const rowsOf = (owner: object, key: string): string[][] => textRowsOf(owner, key).map((row) => row.characters);

/** The stem with the lowest number that is free. */
export function freeName(stem: string, taken: string[]): string {
  const base = stem.replace(/\d+$/, "");
  for (let number = 1; ; number++) if (!taken.includes(base + number)) return base + number;
}

/** A character that is not taken: one of `wished`, if that can be. */
export function freeCharacter(wished: string, taken: (character: string) => boolean): string {
  const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ@$%&*+=?!<>^~";
  const accented = Array.from({ length: 0x180 - 0xc0 }, (_, index) => String.fromCodePoint(0xc0 + index));
  const free = [...wished, ...plain, ...accented].find((character) => !taken(character));
  if (!free) throw new UserError("There is no character left to stand for that.");
  return free;
}

export class Draft {
  private readonly changed = new Map<string, FileChange>();
  /** Whatever a build may read, nothing outside the cart's folder is written. */
  private readonly files: CartFiles;

  constructor(
    readonly build: Build,
    private readonly manifestName: string,
    contents: ReadonlyMap<string, Uint8Array>,
  ) {
    this.files = new CartFiles(build.files.folder, false, new Map(contents));
  }

  get changes(): FileChange[] {
    return [...this.changed.values()].filter(({ before, after }) => Buffer.compare(before, after));
  }

  read(file: string): Uint8Array {
    return this.changed.get(this.files.locate(file))?.after ?? this.files.read(file);
  }

  write(file: string, after: Uint8Array): void {
    const path = this.files.locate(file);
    this.changed.set(path, { file, path, before: this.files.read(file), after });
  }

  /** `keys` start from the manifest, and lead on into a scene or a prefab that has a file of its own. */
  private open(keys: Keys): { file: string; text: string; within: Keys } {
    const [section, name, ...rest] = keys;
    const entry = section === "scenes" || section === "prefabs" ? this.build.manifest[section]?.[name] : undefined;
    const [file, within] = typeof entry === "string" ? [entry, rest] : [this.manifestName, keys];
    const bytes = Buffer.from(this.read(file));
    if (!Buffer.from(bytes.toString()).equals(bytes) || bytes.includes(0))
      throw new UserError(`${file} is not in UTF-8, so it has been left as it is.`);
    return { file, text: bytes.toString(), within };
  }

  /** As it is written there, with nothing inherited. */
  get(keys: Keys): unknown {
    const { text, within } = this.open(keys);
    const step = (owner: unknown, key: string | number): unknown =>
      Object.hasOwn(Object(owner), key) ? (owner as Record<string, unknown>)[key] : undefined;
    return within.reduce(step, readYaml(text));
  }

  /** Undefined removes the key. */
  set(keys: Keys, value: unknown): void {
    const { file, text, within } = this.open(keys);
    this.write(file, Buffer.from(setInYaml(file, text, within, value)));
  }

  /** Writes a grid in the form that it has, a block or a list. `old` is the grid as it was read. */
  setRows(keys: Keys, old: string[][], grid: string[][]): void {
    const written = this.get(keys);
    const rows = grid.map((row) => row.join(""));
    if (Array.isArray(written) && rows.length >= written.length) {
      for (const [index, row] of rows.entries()) if (row !== old[index]?.join("")) this.set([...keys, index], row);
    } else {
      const ending = typeof written === "string" && old.length > 1 ? /\n*$/.exec(written)?.[0] : "\n";
      this.set(keys, rows.join("\n") + ending);
    }
  }
}
