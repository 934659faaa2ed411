// Reads and writes the files that a user names, with a plain message for whatever goes wrong.
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../../runtime/user-error.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of that path is not a folder",
  EEXIST: "a part of that path is not a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

export function readUserFile(path: string, most: number, limitName: string): Buffer {
  try {
    if (statSync(path).size > most) throw new Error(`it is over the ${limitName} limit of ${most >> 20} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new UserError(`${path} cannot be read: ${causeOf(error)}.`);
  }
}

/** All or nothing: whatever was there stays until the new content is whole on disk. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/null, is to be written to and not replaced.
    if (existing?.isFIFO() || existing?.isCharacterDevice()) {
      writeFileSync(path, content);
      return;
    }
    mkdirSync(dirname(path), { recursive: true });
    try {
      // A stranger's folder may hold a link of that name, which must not be followed.
      rmSync(draft, { force: true });
      writeFileSync(draft, content, { flush: true, flag: "wx" });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new UserError(`${path} cannot be written: ${causeOf(error)}.`);
  }
}
