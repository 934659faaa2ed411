// The package as a user gets it, from a tarball and from a git URL.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../runtime/package-root.ts";
import { folderWith } from "../support/carts.js";
import { describeWith, hasProgram } from "../support/needs.js";
import { startServer, stopServers } from "../support/servers.js";

const MINUTES = 60_000;
const sh = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const isOnline = () =>
  spawnSync("npm", ["view", "yaml", "name", "--fetch-retries=0"], { timeout: MINUTES }).status === 0;
const isCheckout = () => spawnSync("git", ["rev-parse"], { cwd: packagePath() }).status === 0;

/** A repository of the working tree, since packing builds, and other tests are using this checkout's build. */
function copyOfCheckout() {
  const copy = folderWith();
  const files = sh(packagePath(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(packagePath(name))))
    cpSync(packagePath(file), join(copy, file));
  sh(copy, "git", "init", "-q");
  sh(copy, "git", "add", "-A");
  sh(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy");
  return copy;
}

function tarball() {
  const copy = copyOfCheckout();
  symlinkSync(packagePath("node_modules"), join(copy, "node_modules"), "junction");
  return join(copy, sh(copy, "npm", "pack", "--silent").trim().split("\n").at(-1));
}

const EMBEDDER = `import { buildCart, loadCart, type Player } from "cartwheel";
const game: Player = await loadCart(await buildCart("game"));
game.step({ keys: ["ArrowRight"] });
console.log(game.object("player")?.vx);`;

describeWith(
  "git, cmake, cc and the npm registry",
  ["git", "cmake", "cc"].every(hasProgram) && isCheckout() && isOnline(),
)("installed", () => {
  test.each([
    ["a tarball", tarball],
    ["a git URL", () => `git+${pathToFileURL(copyOfCheckout())}`],
  ])(
    "from %s, every command works",
    async (_from, source) => {
      const home = folderWith({ "package.json": '{ "type": "module" }', "embed.ts": EMBEDDER });
      sh(home, "npm", "install", "--no-audit", "--no-fund", source());
      const bin = join(home, "node_modules/.bin/cartwheel");
      const firstLineOf = async (...args) => (await startServer(args, { cwd: home, bin })).address;
      try {
        sh(home, bin, "new", "game");
        expect(sh(home, bin, "run", "game", "--headless", "--frames", "9", "--hash", "--screenshot", "a.png")).toMatch(
          /^hash /,
        );
        expect(sh(home, bin, "test", "game")).toContain("1 passed");
        sh(home, bin, "export", "game", "-o", "game.html");
        expect(readFileSync(join(home, "game.html")).length).toBeGreaterThan(300_000);
        expect((await fetch(await firstLineOf("dev", "game", "--no-open", "--port", "0"))).status).toBe(200);
        const port = await firstLineOf("firmware", "sim", "--flash", "flash.bin");
        sh(home, bin, "upload", "game", "--port", port);
        expect(sh(home, bin, "device", "ls", "--port", port)).toContain("game");
      } finally {
        await stopServers();
      }
      sh(
        home,
        process.execPath,
        packagePath("node_modules/typescript/bin/tsc"),
        "embed.ts",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
      );
      expect(sh(home, process.execPath, "embed.js")).toBe("100\n");
      for (const unwanted of ["tests", "toolchain", "scripts-examples", "runtime/kernel", "firmware/fuzz"]) {
        expect(existsSync(join(home, "node_modules/cartwheel", unwanted))).toBe(false);
      }
    },
    15 * MINUTES,
  );
});
