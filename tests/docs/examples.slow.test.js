// The manual's examples run. The tutorial, the porting guide and the tune have tests of their own.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, play } from "../support/carts.js";
import { blocksOf, pages } from "./pages.js";
import { STAGE, STAGE_FILES } from "./stage.js";

const OTHER_PAGES = /\/(tutorial|porting|testing|library)/;
const examplesIn = (language) =>
  pages
    .filter((page) => !OTHER_PAGES.test(page))
    .flatMap(blocksOf)
    .filter((block) => block.language === language && !block.code.startsWith("# mine.yaml"));
const firstOf = (page, language) => blocksOf(page).find((block) => block.language === language).code;
const withScene = (main) => ({ ...STAGE, scenes: { ...STAGE.scenes, main } });

async function expectToPlay(manifest, files) {
  const run = await play({ ...STAGE_FILES, "cart.yaml": manifest, ...files }, { press: "Space@20,Space@70,Space@90" });
  run.step(100).game.render();
  expect(run.warnings).toEqual([]);
}

/** The manifest that a part of one belongs in, going by its first key. */
function manifestAround(part) {
  const { main } = STAGE.scenes;
  if (part.animations) return { ...STAGE, assets: { hero: { file: "art/hero.aseprite", ...part } } };
  if (part.camera || part.objects) return withScene({ ...main, ...part });
  if (part.layers) {
    const legend = { "#": { solid: true, color: "gray" }, ",": { color: "green" } };
    return withScene({ map: { tileSize: 16, legend, ...part } });
  }
  return { ...STAGE, ...part };
}

test.each(examplesIn("yaml"))("the manifest at $place plays", ({ code }) =>
  expectToPlay(manifestAround(parse(code)), { "menu.js": firstOf("docs/ui.md", "js") }),
);

test.each(examplesIn("js"))("the script at $place plays", ({ code }) => {
  const it = { x: 0, y: 0, w: 16, h: 16, health: 9, script: "it.js" };
  const button = { widget: "button", text: "Go" };
  const menu = { widget: "panel", uiLayout: code.includes("Layout") ? "custom" : "vertical", script: "it.js" };
  const objects = /Layout|OnClick/.test(code) ? { menu: { ...menu, children: { resume: button } } } : { it };
  const map = { tileSize: 16, legend: { "#": { solid: true, tag: "brick" } }, rows: "...\n...\n###" };
  const script = /^function /m.test(code) ? code : `function Start(obj) {\n${code}}`;
  return expectToPlay(withScene({ map, objects }), { "it.js": script });
});

test("the example of a test passes on the basics example", () => {
  const folder = folderWith({ "ledge.test.yaml": firstOf("docs/testing.md", "yaml") });
  cpSync(packagePath("scripts-examples/basics"), folder, { recursive: true });
  expect(cartwheel(["test", folder])).toMatchObject({ status: 0, stdout: expect.stringContaining("onto the ledge") });
});

test("the example of embedding runs", () => {
  const cwd = folderWith({ "embed.mjs": firstOf("docs/library.md", "js") });
  cpSync(packagePath("scripts-examples/basics"), join(cwd, "my-game"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(packagePath(), join(cwd, "node_modules/cartwheel"), "junction");
  expect(spawnSync(process.execPath, ["embed.mjs"], { cwd, encoding: "utf8" })).toMatchObject({
    stderr: "",
    stdout: expect.stringMatching(/^1\d\d\S* 230400\n$/),
  });
});
