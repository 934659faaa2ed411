// `cartwheel new`: a template's files, and what an editor needs to complete and check them.
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { stringify } from "yaml";
import { packagePath } from "../../runtime/package-root.ts";
import { UserError } from "../../runtime/user-error.ts";
import { EDITOR_FOLDER, editorConfig, writeEditorSupport } from "../build/editor-support.ts";
import { openCart } from "../build/open-cart.ts";
import { plainName } from "../support/cart-name.ts";
import { tell } from "../support/output.ts";

export async function newCart(folder: string, template: string): Promise<void> {
  if (
    existsSync(folder) &&
    (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => !name.startsWith(".")))
  ) {
    throw new UserError(`${folder} is already there, and is not an empty folder. Choose another name.`);
  }
  cpSync(packagePath("tools/templates", template), folder, { recursive: true, force: false });
  const title = basename(resolve(folder));
  const manifest = join(folder, "cart.yaml");
  const heading = `# yaml-language-server: $schema=${EDITOR_FOLDER}/manifest.schema.json\n${stringify({ name: plainName(title), title })}`;
  writeFileSync(
    manifest,
    readFileSync(manifest, "utf8").replace(/^name: .*\r?\n/m, () => heading),
  );
  const isTyped = readdirSync(join(folder, "scripts")).some((name) => name.endsWith(".ts"));
  writeFileSync(join(folder, isTyped ? "tsconfig.json" : "jsconfig.json"), editorConfig(isTyped));
  writeEditorSupport(folder, []);
  // A build fills in the shared variables.
  await openCart(folder);
  tell(`Made ${folder}. Play it with: cartwheel run ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`);
}
