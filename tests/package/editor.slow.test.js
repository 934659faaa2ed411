import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith } from "../support/carts.js";

function newCart(template) {
  const folder = join(folderWith(), "game");
  expect(cartwheel(["new", folder, "--template", template]).status).toBe(0);
  return folder;
}

/** What an editor would underline. */
function typeErrors(folder) {
  const config = ["tsconfig.json", "jsconfig.json"].find((name) => existsSync(join(folder, name)));
  const args = [packagePath("node_modules/typescript/bin/tsc"), "-p", config, "--skipLibCheck", "false"];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout;
}

test.each(readdirSync(packagePath("tools/templates")))(
  "a new %s cart type-checks until a name is misspelt, and names its schema",
  (template) => {
    const folder = newCart(template);
    const [script] = readdirSync(join(folder, "scripts"));
    appendFileSync(join(folder, "scripts", script), 'playSund("jump");\n');
    expect(typeErrors(folder).trim().split("\n")).toEqual([
      expect.stringMatching(/playSund.*Did you mean 'playSound'/),
    ]);
    const [, schema] = /\$schema=(.*)/.exec(readFileSync(join(folder, "cart.yaml"), "utf8"));
    expect(JSON.parse(readFileSync(join(folder, schema), "utf8")).required).toEqual(["name"]);
  },
);

test("an editor finds a misused API, and learns of shared variables from a build", () => {
  const folder = newCart("blank");
  writeFileSync(join(folder, "scripts/player.js"), "var score = 0;\nfunction Start() { spawn({}).vx = 'fast'; }");
  writeFileSync(join(folder, "scripts/hud.js"), "function Start() { Log(score); camera.shak(); }");
  cartwheel(["info", folder]);
  expect(typeErrors(folder).trim().split("\n")).toEqual([
    expect.stringMatching(/hud\.js.*Did you mean 'shake'/),
    expect.stringMatching(/player\.js.*'string' is not assignable/),
  ]);
});
