// A cart's `.cartwheel` folder: what an editor needs to complete and check scripts and the manifest.

import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { writeWhole } from "../support/files.ts";
import { CartFiles } from "./cart-files.ts";

export const EDITOR_FOLDER = ".cartwheel";

/** Each script is checked as a module, since each has a top level of its own. */
export const editorConfig = (isTyped: boolean): string =>
  `${JSON.stringify(
    {
      compilerOptions: {
        target: "ES2022",
        lib: ["ES2023"],
        types: [],
        module: "ESNext",
        moduleResolution: "Bundler",
        moduleDetection: "force",
        allowImportingTsExtensions: true,
        resolveJsonModule: true,
        allowJs: true,
        checkJs: true,
        strict: isTyped,
        noEmit: true,
      },
      include: ["**/*", `${EDITOR_FOLDER}/*.d.ts`],
    },
    null,
    2,
  )}\n`;

/** `variables` are the scripts' top-level `var`s, which an editor would not otherwise see from another script. */
export function writeEditorSupport(folder: string, variables: string[]): void {
  const api = readFileSync(packagePath("dist/api.d.ts"), "utf8");
  const isFree = (name: string): boolean =>
    !new RegExp(`^declare \\w+ ${name.replaceAll("$", "\\$")}\\b`, "m").test(api);
  const contents = {
    "api.d.ts": api,
    "variables.d.ts": `// The variables that scripts share. Each build writes this file again.\n${variables
      .filter(isFree)
      .map((name) => `declare var ${name}: any;\n`)
      .join("")}`,
    "manifest.schema.json": readFileSync(packagePath("manifest.schema.json"), "utf8"),
  };
  for (const [name, content] of Object.entries(contents)) {
    const path = new CartFiles(folder).placeFor(`${EDITOR_FOLDER}/${name}`);
    const isFile = lstatSync(path, { throwIfNoEntry: false })?.isFile();
    if (!isFile || readFileSync(path, "utf8") !== content) writeWhole(path, content);
  }
}

/** Only for a cart that has the folder. One that cannot be written to still builds. */
export function refreshEditorSupport(folder: string, variables: string[]): void {
  try {
    if (existsSync(join(folder, EDITOR_FOLDER))) writeEditorSupport(folder, variables);
  } catch {
    // The folder cannot be written to, so the editor keeps the types that it has.
  }
}
