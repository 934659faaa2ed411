import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StudioBuilder } from "../../tools/studio/server/builder.ts";
import { declarationsIn } from "../../tools/studio/server/declarations.ts";
import { FileWriter } from "../../tools/studio/server/editing/file-writer.ts";
import { CartWatcher } from "../../tools/studio/server/watcher.ts";
import { folderWith } from "../support/carts.js";

/** The studio's writer. It sees saves only when it is next asked to write. `files` may be a folder. */
export async function openWriter(files) {
  const folder = realpathSync(typeof files === "string" ? files : folderWith(files));
  const builder = new StudioBuilder(folder);
  const watcher = new CartWatcher(folder, builder, () => {});
  await watcher.start();
  await watcher.close();
  const writer = new FileWriter("cart.yaml", builder, watcher);
  const declared = (name) =>
    builder.lastBuild.scenes.flatMap(declarationsIn).find(({ object }) => object.name === name);
  return {
    builder,
    idOf: (name) => declared(name).id,
    specOf: (name) => declared(name)?.object.spec,
    apply: (edit) => writer.apply(edit),
    travel: (way) => writer.travel(way),
    keep: (name, key, value, home = declared(name).id) =>
      writer.apply({ kind: "keep", id: declared(name).id, home, key, value }),
    read: (path = "cart.yaml", encoding = "utf8") => readFileSync(join(folder, path), encoding),
    save: (content, path = "cart.yaml") => writeFileSync(join(folder, path), content),
  };
}
