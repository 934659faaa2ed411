// Options that assets gained after the first release. A manifest that already had such a key got a warning for it, and
// must go on building, so a value that does not suit is ignored with a warning, never refused.
import type { z } from "zod";
import { placeOf } from "../yaml/yaml-file.ts";
import type { Asset, Build } from "./part.ts";

/** `schema` ends in `.catch(undefined)`, so that any value passes the manifest's own check. */
export function laterOption<T>(
  { options }: Asset,
  key: keyof Asset["options"],
  schema: z.ZodType<T | undefined>,
  wanted: string,
  { diagnostics }: Build,
): T | undefined {
  if (options[key] === undefined) return undefined;
  const value = schema.parse(options[key]);
  if (value === undefined) diagnostics.warn(placeOf(options, key), `"${key}" must be ${wanted}, so it is ignored.`);
  return value;
}
