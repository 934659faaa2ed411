import { posix } from "node:path";
import { UserError } from "../../runtime/user-error.ts";
import type { ImportContext } from "./model.ts";

/** The path of a file that `owner` names. An absolute one is left so, for the context to allow or refuse. */
export function beside(owner: string, reference: string): string {
  const path = reference.replaceAll("\\", "/");
  return /^(\/|[A-Za-z]:\/)/.test(path) ? path : posix.join(posix.dirname(owner), path);
}

export function canRead(path: string, context: ImportContext): boolean {
  try {
    context.read(path);
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** Adds to an error which file asked for the one at fault. */
export function namedBy<T>(owner: string, load: () => T): T {
  try {
    return load();
  } catch (error) {
    if (error instanceof UserError) error.message += `\n  named by ${owner}`;
    throw error;
  }
}
