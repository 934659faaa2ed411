// All of the builder's file access. It reads only inside the cart's folder, and treats paths alike on every system.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import { UserError } from "../../runtime/user-error.ts";
import { didYouMean } from "../support/suggest.ts";
import { decodeText } from "../support/text.ts";

export const MAX_FILE_BYTES = 64 << 20;

/** As the cart knows it: POSIX, with no `./`, and with accents composed. */
export const tidyPath = (path: string): string => posix.normalize(path.replaceAll("\\", "/")).normalize("NFC");

export const isInside = (folder: string, path: string): boolean => {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
};

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export class CartFiles {
  readonly folder: string;
  /** Every file that the build has asked for, found or not: those to watch. */
  readonly asked = new Set<string>();

  constructor(
    folder: string,
    private readonly allowOutside = false,
    private readonly contents?: Map<string, Uint8Array>,
  ) {
    this.folder = realpathSync(folder);
  }

  /** Throws unless that real path may be packed. */
  admit(realPath: string, written: string): void {
    if (this.allowOutside || isInside(this.folder, realPath)) return;
    throw new UserError(
      `"${written}" is outside the cart's folder. Move it in, or pass --allow-outside if you trust this cart.`,
    );
  }

  /** Letter case must match even where the system would let it pass, or the cart would not build elsewhere. */
  private find(path: string): string {
    let found = this.folder;
    const parts = path.split("/");
    for (const [index, part] of parts.entries()) {
      const names = part === ".." || part === "." || !part ? [part] : namesIn(found);
      const name = names.find((candidate) => candidate.normalize("NFC") === part);
      if (name === undefined) {
        const otherCase = names.find((candidate) => candidate.normalize("NFC").toLowerCase() === part.toLowerCase());
        if (otherCase)
          throw new UserError(`"${path}" has the wrong letter case: on disk, "${part}" is "${otherCase}".`);
        const siblings = names.map((candidate) =>
          [...parts.slice(0, index), candidate, ...parts.slice(index + 1)].join("/"),
        );
        const withEnding = siblings.find((sibling) => sibling.startsWith(`${path}.`));
        throw new UserError(`there is no file "${path}".${didYouMean(withEnding ?? path, siblings)}`);
      }
      found = join(found, name);
    }
    return found;
  }

  /** The real path of a file that may be packed. Throws a `UserError` for any other. */
  locate(written: string): string {
    if (/\p{Cc}/u.test(written)) {
      throw new UserError(
        `${JSON.stringify(written)} is not a valid file name: a backslash between double quotes starts an escape. Write / in its place.`,
      );
    }
    const path = tidyPath(written);
    if (/^[a-z]:\//i.test(path) && !isAbsolute(path)) {
      throw new UserError(
        `"${written}" is a path on a Windows drive. Move the file into the cart's folder, and name it from there.`,
      );
    }
    const named = isAbsolute(path) ? path : join(this.folder, path);
    this.admit(named, written);
    this.asked.add(named);
    try {
      const real = realpathSync(isAbsolute(path) ? path : this.find(path));
      this.admit(real, written);
      const stats = statSync(real);
      if (!stats.isFile()) throw new UserError(`"${written}" is not a file.`);
      if (stats.size > MAX_FILE_BYTES)
        throw new UserError(`"${written}" is over the file size limit of ${MAX_FILE_BYTES >> 20} MB.`);
      return real;
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(`there is no file "${path}".`);
    }
  }

  /** Where to write a file of the cart's, which need not exist yet. No link may lead out of the folder. */
  placeFor(written: string): string {
    const path = join(this.folder, tidyPath(written));
    let existing = dirname(path);
    while (!existsSync(existing)) existing = dirname(existing);
    this.admit(realpathSync(existing), written);
    return path;
  }

  read(path: string): Uint8Array {
    const real = this.locate(path);
    try {
      const bytes = this.contents?.get(real) ?? readFileSync(real);
      this.contents?.set(real, bytes);
      return bytes;
    } catch (error) {
      throw new UserError(`"${path}" cannot be read (${(error as NodeJS.ErrnoException).code}).`);
    }
  }

  list(folder: string): string[] {
    const path = join(this.folder, tidyPath(folder));
    this.admit(path, folder);
    return namesIn(path);
  }

  readText(path: string): string {
    return decodeText(this.read(path));
  }
}
