// A cart's saved data on the desktop: one JSON file for each cart's name.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { UserError } from "../../runtime/user-error.ts";
import { writeWhole } from "../support/files.ts";

const FORMAT = "cartwheel-save";
const SAVE_VERSION = 1;
/** A script may save in every frame, and the disk is written at most this often. */
const GATHER_MS = 500;

export function defaultSavesFolder(): string {
  const { APPDATA, XDG_DATA_HOME } = process.env;
  const own = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  return join((process.platform === "win32" ? APPDATA : XDG_DATA_HOME) || join(homedir(), own), "cartwheel", "saves");
}

/** A stranger's cart may have any name: it must not steer the path, nor meet another's on a disk that ignores case. */
function fileNameFor(name: string): string {
  const escaped = (byte: number): string => `%${byte.toString(16).padStart(2, "0")}`;
  const plain = [...Buffer.from(name)]
    .map((byte) => (/[a-z0-9_-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : escaped(byte)))
    .join("");
  return `${plain.replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)$)./, (first) => escaped(first.charCodeAt(0)))}.save.json`;
}

export class SaveFile {
  private readonly path: string;
  private pending: string | undefined;
  private writtenAt = Number.NEGATIVE_INFINITY;

  constructor(folder: string, cartName: string) {
    this.path = join(folder, fileNameFor(cartName));
  }

  read(): string {
    if (!existsSync(this.path)) return "";
    const text = readFileSync(this.path, "utf8");
    const fault = (cause: string): UserError => new UserError(`${this.path}: ${cause}. It has been left as it is.`);
    let file: { format?: string; version: number; data?: unknown } | null;
    try {
      file = JSON.parse(text.replace(/^\ufeff/, ""));
    } catch {
      file = null;
    }
    if (file?.format === FORMAT && file.version > SAVE_VERSION)
      throw fault("this saved data is from a newer Cartwheel");
    if (file?.format !== FORMAT || typeof file.data !== "string")
      throw fault("this saved data is damaged: mend it, or remove it to start afresh");
    return file.data;
  }

  change(saved: string): void {
    this.pending = saved;
  }

  /** Call it between frames. */
  flushIfDue(): void {
    if (this.pending !== undefined && performance.now() - this.writtenAt >= GATHER_MS) this.flush();
  }

  flush(): void {
    if (this.pending === undefined) return;
    writeWhole(this.path, `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, data: this.pending })}\n`);
    this.pending = undefined;
    this.writtenAt = performance.now();
  }
}
