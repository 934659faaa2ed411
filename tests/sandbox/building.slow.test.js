// A stranger's folder is built. Beside it lie the user's own files, each holding SECRET.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildCart } from "../../tools/build/build-cart.ts";
import { writeWhole } from "../../tools/support/files.ts";
import { sineOf, wavOf } from "../audio/listen.js";
import { layerXml, ldtkProject, mapXml, tilesetXml } from "../import/map-fixtures.js";
import { rulerPng } from "../import/support.js";
import { cartwheel, folderWith, oneScene, oneScript } from "../support/carts.js";

const SECRET = "the user's own secret";
const OUTSIDE = {
  "own/secret.js": `export default "${SECRET}";`,
  "own/secret.json": JSON.stringify({ SECRET }),
  "own/secret.map": JSON.stringify({ version: 3, sources: ["s.js"], sourcesContent: [SECRET], mappings: "AAAA" }),
  "own/secret.yaml": { tag: SECRET },
  "own/cart.yaml": { name: "own", title: SECRET },
  "own/tsconfig.json": JSON.stringify({ compilerOptions: { paths: { lib: ["./secret.js"] } } }),
  "own/secret.png": rulerPng(48, 32),
  "own/secret.wav": wavOf(sineOf(300, 0.02)),
};
const IS_OUTSIDE = /is outside the cart's folder/;

/** `files` may be a function of the user's own folder. `links` lead from the cart's folder. */
function beside(files, links = {}) {
  const root = folderWith(OUTSIDE);
  const own = join(root, "own");
  const cart = join(root, "cart");
  const staged = folderWith(typeof files === "function" ? files(own) : files);
  cpSync(staged, cart, { recursive: true });
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(cart, path)), { recursive: true });
    symlinkSync(join(own, target), join(cart, path));
  }
  return { root, own, cart };
}

const importing = (specifier, files = {}) => ({
  ...oneScript(`import value from ${JSON.stringify(specifier)};\nfunction Start() { Log(value); }`),
  ...files,
});
const asset = (file) => oneScene({}, {}, { assets: { a: file } });
const tiled = (content) => oneScene({ map: "m.tmx" }, { "m.tmx": mapXml(content), "sheet.png": rulerPng(48, 32) });
const ldtk = (changes) =>
  oneScene({ map: "m.ldtk" }, { "m.ldtk": JSON.stringify(changes(ldtkProject([]))), "sheet.png": rulerPng(48, 32) });
const inFirstLevel = (more) => ldtk((project) => ({ ...project, levels: [{ ...project.levels[0], ...more }] }));
const packageWith = (fields) => ({ "node_modules/lib/package.json": JSON.stringify(fields) });
const outcomeOf = (cart, options) =>
  buildCart(cart, options).then(
    (bytes) => Buffer.from(bytes).toString("latin1"),
    ({ message }) => message,
  );

test.each([
  ["a script", oneScene({ objects: { it: { script: "../own/secret.js" } } })],
  ["a script, with backslashes", oneScene({ objects: { it: { script: "a\\..\\..\\own\\secret.js" } } })],
  ["a prefab", oneScene({}, {}, { prefabs: { p: "../own/secret.yaml" } })],
  ["a scene", oneScene({}, {}, { scenes: { s: "../own/secret.yaml" } })],
  ["a picture", asset("../own/secret.png")],
  ["a sound, by its absolute path", (own) => asset(join(own, "secret.wav"))],
  ["a link to a file", asset("a.png"), { "a.png": "secret.png" }],
  ["a link to a folder", asset("art/secret.png"), { art: "." }],
  ["a manifest that is a link", {}, { "cart.yaml": "cart.yaml" }],
  [
    "a sheet's picture",
    {
      ...asset("s.json"),
      "s.json": '{"frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}],"meta":{"image":"../own/secret.png"}}',
    },
  ],
  ["a map", oneScene({ map: "../own/secret.json" })],
  ["a Tiled tileset", tiled(`<tileset firstgid="1" source="../own/secret.json"/>${layerXml("1,1,1,1")}`)],
  ["a Tiled tileset's picture", tiled(tilesetXml().replace("sheet.png", "../own/secret.png") + layerXml("1,1,1,1"))],
  ["a Tiled template", (own) => tiled(`<objectgroup><object id="1" template="${own}/secret.json"/></objectgroup>`)],
  ["an LDtk level", inFirstLevel({ layerInstances: null, externalRelPath: "../own/secret.json" })],
  [
    "an LDtk background",
    inFirstLevel({
      bgRelPath: "../own/secret.png",
      __bgPos: { cropRect: [0, 0, 8, 8], scale: [1, 1], topLeftPx: [0, 0] },
    }),
  ],
  ["an import", importing("../own/secret.js")],
  ["an import, by its absolute path", (own) => importing(join(own, "secret.json"))],
  ["an import that is a link", importing("./a.js"), { "a.js": "secret.js" }],
  ["a module's require", importing("./a.js", { "a.js": 'module.exports = require("../own/secret.json");' })],
  [
    "a module's pattern of files",
    importing("./a.js", { "a.js": 'export default (n) => require("../own/" + n + ".json");' }),
  ],
  ["a package's main", importing("lib", packageWith({ main: "../../../own/secret.js" }))],
  [
    "a package's import",
    importing("lib", { "node_modules/lib/index.js": 'export { default } from "../../../own/secret.js";' }),
  ],
  ["a package that is a link", importing("lib/secret.js"), { "node_modules/lib": "." }],
  ["a node_modules that is a link", importing("secret.js"), { node_modules: "." }],
])("%s from outside is refused", async (_, ...filesAndLinks) => {
  const outcome = await outcomeOf(beside(...filesAndLinks).cart);
  expect(outcome).toMatch(IS_OUTSIDE);
  expect(outcome).not.toContain(SECRET);
});

const withMap = (code, url) => `${code}\n//# sourceMappingURL=${url}`;
const inlineMap = (source) =>
  `data:application/json;base64,${btoa(JSON.stringify({ version: 3, sources: [source], mappings: "AAAA" }))}`;

test.each([
  [
    "a tsconfig's paths",
    importing("lib", { "tsconfig.json": '{"compilerOptions":{"paths":{"lib":["../own/secret.js"]}}}' }),
  ],
  ["a tsconfig that extends another", importing("lib", { "tsconfig.json": '{"extends":"../own/tsconfig.json"}' })],
  ["a package's browser field", importing("lib", packageWith({ browser: "../../../own/secret.js" }))],
  ["a package's exports", importing("lib", packageWith({ exports: "./../../../own/secret.js" }))],
  [
    "an import as text",
    importing("./a.js", { "a.js": 'export { default } from "../own/secret.yaml" with { type: "text" };' }),
  ],
  ["a script's source map", oneScript(withMap("function Start() { Log(1); }", "../own/secret.map"))],
  [
    "a module's source map",
    importing("./a.js", { "a.js": withMap("export default Math.sin(1);", "../own/secret.map") }),
  ],
  [
    "the source of a script's inline map",
    (own) => oneScript(withMap("function Start() { Log(1); }", inlineMap(join(own, "secret.js")))),
  ],
  [
    "the source map of a data: import",
    (own) =>
      importing(
        `data:text/javascript,${encodeURIComponent(withMap("export default Math.sin(1);", `file://${own}/secret.map`))}`,
      ),
  ],
  [
    "the source of a data: import's inline map",
    (own) =>
      importing(
        `data:text/javascript,${encodeURIComponent(withMap("export default Math.sin(1);", inlineMap(`file://${own}/secret.js`)))}`,
      ),
  ],
  ["a script that spawn names", oneScript('function Start() { spawn({ script: "../own/secret.js" }); }')],
  [
    "an XML entity",
    (own) => ({
      ...tiled(""),
      "m.tmx": `<!DOCTYPE map [<!ENTITY s SYSTEM "file://${own}/secret.js">]>${mapXml('<objectgroup><object id="1"><text>&s;</text></object></objectgroup>')}`,
    }),
  ],
])("%s brings in nothing", async (_, files) => {
  expect(await outcomeOf(beside(files).cart)).not.toContain(SECRET);
});

test("the user may allow it, and an installed package needs no leave", async () => {
  expect(await outcomeOf(beside(importing("../own/secret.js")).cart, { allowOutside: true })).toContain(SECRET);
  const { root, cart } = beside(importing("lib"));
  writeWhole(join(root, "node_modules/lib/index.js"), 'export default "installed above";');
  expect(await outcomeOf(cart)).toContain("installed above");
});

test("building runs none of the cart's code", async () => {
  const { own, cart } = beside((own) => {
    const code = `globalThis.process?.getBuiltinModule("fs").writeFileSync(${JSON.stringify(join(own, "ran"))}, "");`;
    return {
      ...oneScript(`import "lib"; var first = (() => { ${code} })(); ${code}`),
      ...packageWith({ scripts: { postinstall: "node index.js", prepare: "node index.js" } }),
      ...Object.fromEntries(
        ["node_modules/lib/index.js", "node_modules/esbuild/index.js", ".pnp.cjs"].map((path) => [path, code]),
      ),
    };
  });
  expect(cartwheel(["build", "."], { cwd: cart }).status).toBe(0);
  expect(existsSync(join(own, "ran"))).toBe(false);
  execFileSync(process.execPath, [join(cart, ".pnp.cjs")]);
  expect(existsSync(join(own, "ran"))).toBe(true);
});

test.each([[{ ".cartwheel": "." }], [{ ".cartwheel/api.d.ts": "secret.js", "test.cart": "secret.json" }]])(
  "building writes nothing through the links %j",
  (links) => {
    const { own, cart } = beside(oneScript(""), links);
    const contents = () => readdirSync(own).map((name) => [name, readFileSync(join(own, name), "latin1")]);
    const before = contents();
    expect(cartwheel(["build", "."], { cwd: cart }).status).toBe(0);
    expect(contents()).toEqual(before);
  },
);

test("a link that waits under the name of a file's draft is not followed", () => {
  const { own, cart } = beside({}, { [`out.${process.pid}.tmp`]: "secret.js" });
  writeWhole(join(cart, "out"), "new");
  expect(readFileSync(join(own, "secret.js"), "utf8")).toContain(SECRET);
  expect(readFileSync(join(cart, "out"), "utf8")).toBe("new");
});
