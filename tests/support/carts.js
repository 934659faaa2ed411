// Carts for tests, made from a few lines of text.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { parsePresses } from "../../tools/support/presses.ts";

const folders = [];
const removeFolders = () => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
};
if (globalThis.afterAll) afterAll(removeFolders);
else process.on("exit", removeFolders);

/** A temporary folder with these files. A value that is neither text nor bytes is written as YAML. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cartwheel-test-"));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isRaw = typeof content === "string" || ArrayBuffer.isView(content);
    writeFileSync(join(folder, path), isRaw ? content : stringify(content, { aliasDuplicateObjects: false }));
  }
  return folder;
}

/** The files of a cart with one scene. `more` adds to the manifest. */
export const oneScene = (scene, files = {}, more = {}) => ({
  "cart.yaml": { name: "test", ...more, scenes: { main: scene, ...more.scenes } },
  ...files,
});

/** The files of a cart whose one object, "it", has this script. */
export const oneScript = (script, object = {}, more = {}) =>
  oneScene({ objects: { it: { ...object, script: "it.js" } } }, { "it.js": script }, more);

/** Builds and loads a cart. `step(n)` runs n more frames, with `press` as in `run --press`, and returns the same. */
export async function play(files, { press = "", ...options } = {}) {
  const logs = [];
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const cart = await buildCart(typeof files === "string" ? files : folderWith(files), { onWarning });
  const game = await loadGame(cart, { onLog: (line) => logs.push(line), onWarning, ...options });
  const inputAt = parsePresses(press, cart);
  const run = {
    game,
    cart,
    logs,
    warnings,
    object: (name) => game.object(name),
    pixel: (x, y) => game.render()[y * game.width + x],
    step(frames = 1, afterEach = () => {}) {
      const until = game.frame + frames;
      // A guard starts a thread, which costs more than most frames do.
      while (game.frame < until) {
        game.guard(() => {
          const batchEnd = Date.now() + 50;
          do {
            game.step(inputAt(game.frame + 1));
            afterEach();
          } while (game.frame < until && Date.now() < batchEnd);
        });
      }
      return run;
    },
    /** Runs the frames, and returns what `read` gives after each. */
    collect(frames, read) {
      const values = [];
      run.step(frames, () => values.push(read()));
      return values;
    },
  };
  return run;
}

/** The message with which building and running those frames fails. */
export async function failureOf(files, frames = 1, options = {}) {
  try {
    (await play(files, options)).step(frames);
  } catch (error) {
    return error.message;
  }
  throw new Error("The cart did not fail");
}

/** Runs the real command line, as last built. */
export function cartwheel(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [packagePath("bin/cartwheel.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 256 << 20,
    ...options,
  });
  return { status, stdout, stderr };
}
