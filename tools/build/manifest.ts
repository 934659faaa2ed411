// Reads cart.yaml, and the files that hold its prefabs and scenes.
import type { z } from "zod";
import { UserError } from "../../runtime/user-error.ts";
import { isPlainName, MAX_NAME_LENGTH, plainName } from "../support/cart-name.ts";
import type { Diagnostics } from "../support/diagnostics.ts";
import { validate } from "../yaml/validate.ts";
import { entriesOf, parseYaml, placeOf, textAt } from "../yaml/yaml-file.ts";
import { type CartFiles, namesIn, tidyPath } from "./cart-files.ts";
import type { ObjectSpec } from "./object-schema.ts";
import { type Manifest, manifestSchema, objectSchema, type SceneSpec, sceneSchema } from "./schema.ts";

export interface ReadManifest {
  manifest: Manifest;
  name: string;
  prefabs: Map<string, ObjectSpec>;
  scenes: Map<string, SceneSpec>;
}

export function findManifest(folder: string): string {
  const names = namesIn(folder);
  const found = names.filter((name) => /^cart\.ya?ml$/.test(name));
  if (found.length > 1) throw new UserError(`${folder} has both cart.yaml and cart.yml. Remove one of them.`);
  if (found.length === 1) return found[0];
  const near = names.find((name) => /^cart\.ya?ml(\.txt|\.rtf|\.ya?ml)?$/i.test(name));
  const cause = /^cart\.ya?ml$/i.test(near ?? "") ? "has the wrong letter case" : "has an extra ending";
  const advice = near ? `"${near}" ${cause}: rename it.` : '"cartwheel new" makes a cart.';
  throw new UserError(`there is no cart.yaml in ${folder}. ${advice}`);
}

function checkName(manifest: Manifest, diagnostics: Diagnostics): string {
  const name = textAt(manifest, "name");
  if (isPlainName(name)) return name;
  const plain = plainName(name);
  diagnostics.error(
    placeOf(manifest, "name"),
    `"name" can have up to ${MAX_NAME_LENGTH} plain letters, digits, dots, dashes and underscores. Write "${plain}", and put what players see in "title".`,
  );
  return plain;
}

export function readManifest(fileName: string, files: CartFiles, diagnostics: Diagnostics): ReadManifest {
  function readEach<Spec>(
    entries: Record<string, string | Spec | null> | null | undefined,
    schema: z.ZodType<Spec, Spec>,
  ): Map<string, Spec> {
    const read = (name: string, path: string): Spec | undefined => {
      const text = diagnostics.attempt(placeOf(entries ?? {}, name), () => files.readText(path));
      const value = text === undefined ? undefined : parseYaml(tidyPath(path), text, diagnostics);
      if (value === null) diagnostics.warn({ file: tidyPath(path) }, "this file is empty.");
      return value === undefined ? undefined : validate(schema, value ?? {}, tidyPath(path), diagnostics);
    };
    return new Map(
      entriesOf(entries).map(([name, entry]) => [
        name,
        (typeof entry === "string" ? read(name, entry) : entry) ?? ({} as Spec),
      ]),
    );
  }

  const parsed = parseYaml(fileName, files.readText(fileName), diagnostics);
  if (parsed === undefined) diagnostics.throwIfFailed();
  const value = parsed ?? {};
  // `name` is optional here, or a manifest that lacks it would have none of its other keys checked.
  const checked = validate(manifestSchema.partial({ name: true }), value, fileName, diagnostics);
  if (!checked) diagnostics.throwIfFailed();
  const manifest = checked as Manifest;
  if (manifest.name === undefined && !diagnostics.dropped.has("name")) {
    diagnostics.error({ file: fileName, line: 1, column: 1 }, '"name" is missing. Add a line such as "name: my-game".');
  }
  return {
    manifest,
    name: checkName(manifest, diagnostics),
    prefabs: readEach<ObjectSpec>(manifest.prefabs, objectSchema),
    scenes: readEach<SceneSpec>(manifest.scenes, sceneSchema),
  };
}
