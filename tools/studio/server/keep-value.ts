// The inspector's "Keep this value": writes an edited value into the YAML file that describes the object.

import { readFileSync } from "node:fs";
import { UserError } from "../../../runtime/user-error.ts";
import { CartFiles } from "../../build/cart-files.ts";
import type { Build } from "../../build/part.ts";
import { writeWhole } from "../../support/files.ts";
import type { Home } from "../protocol.ts";
import { setInYaml } from "./yaml-edit.ts";

/** Naming it in the scene would add an empty object to each scene that inherits that one and has another map. */
function refuseIfHeirsLackIt({ scenes }: Build, scene: string, object: string): void {
  const parentOf = (name: string): unknown => scenes.find((one) => one.name === name)?.spec.inherit;
  const isHeir = (name: string): boolean => {
    const parent = parentOf(name);
    return parent !== undefined && (`${parent}` === scene || isHeir(`${parent}`));
  };
  const heir = scenes.find(({ name, objects }) => isHeir(name) && !objects.some((one) => one.name === object));
  if (!heir) return;
  throw new UserError(
    `"${object}" comes from the map, and naming it in "${scene}" would add it to "${heir.name}", which inherits that. Keep the value in its prefab, or set it in the map's editor.`,
  );
}

/** Returns the file's name. A value that a scene's object inherits is overridden for that object alone. */
export function keepValue(build: Build, manifestName: string, home: Home, key: string, value: unknown): string {
  const [section, name] = "scene" in home ? (["scenes", home.scene] as const) : (["prefabs", home.prefab] as const);
  const entries = build.manifest[section] ?? {};
  if (!Object.hasOwn(entries, name)) throw new UserError(`"${name}" is not among the ${section} of ${manifestName}.`);
  if ("scene" in home) refuseIfHeirsLackIt(build, name, home.names[0]);
  const entry = entries[name];
  const within = home.names.flatMap((child, depth) => [depth || section === "prefabs" ? "children" : "objects", child]);
  const [file, above] = typeof entry === "string" ? [entry, []] : [manifestName, [section, name]];
  // Whatever a build may read, nothing outside the cart's folder is written.
  const path = new CartFiles(build.files.folder).locate(file);
  const bytes = readFileSync(path);
  if (!Buffer.from(bytes.toString()).equals(bytes) || bytes.includes(0))
    throw new UserError(`${file} is not in UTF-8, so it has been left as it is.`);
  writeWhole(path, setInYaml(file, bytes.toString(), [...above, ...within, key], value));
  return file;
}
