// Builds the simulator on first use, into the user's cache.
//
// A program is kept under the hash of its sources. Each copy of Cartwheel has one CMake folder, so that an edit
// recompiles only what it touches, and one process at a time works in it.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../runtime/package-root.ts";
import { UserError } from "../../runtime/user-error.ts";
import { findQuickJs, installQuickJs, type QuickJs } from "./quickjs.ts";

const SOURCE_FOLDERS = ["firmware/core", "firmware/ports/sim", "dist/firmware"];
const PROGRAMS_KEPT = 20;

const cachePath = (...parts: string[]): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cartwheel", "sim", ...parts);

function digest(parts: (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 16);
}

const sources = (): (string | Buffer)[] =>
  SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(c|h|cmake|txt)$/.test(file))
      .sort()
      .flatMap((file) => [file, readFileSync(packagePath(folder, file))]),
  );

// The lock is a name in Linux's abstract socket namespace, which is freed however its holder ends.
async function whileLocked<T>(path: string, work: () => T): Promise<T> {
  for (;;) {
    const lock = createServer();
    const error = await new Promise<NodeJS.ErrnoException | undefined>((done) =>
      lock.once("error", done).listen(`\0cartwheel-${digest([path])}`, () => done(undefined)),
    );
    if (error?.code === "EADDRINUSE") {
      await sleep(200);
      continue;
    }
    try {
      return work();
    } finally {
      lock.close();
    }
  }
}

function cmake(args: string[]): void {
  const { error, status, stdout, stderr } = spawnSync("cmake", args, { encoding: "utf8", maxBuffer: 1 << 26 });
  if (error || /CMAKE_C_COMPILER|CMAKE_MAKE_PROGRAM/.test(stderr)) {
    throw new UserError('The simulator needs CMake, make and a C compiler: "sudo apt install cmake build-essential".');
  }
  if (status !== 0) throw new UserError(`The simulator did not build:\n${(stderr || stdout).trim().slice(0, 4000)}`);
}

function forgetOldPrograms(): void {
  const age = (path: string): number => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const programs = readdirSync(cachePath("programs")).map((name) => cachePath("programs", name));
  for (const path of programs.sort((a, b) => age(a) - age(b)).slice(PROGRAMS_KEPT)) rmSync(path, { force: true });
}

function compile(folder: string, settings: string[], program: string): void {
  if (process.stderr.isTTY) process.stderr.write("Building the simulator. Later runs will reuse it.\n");
  cmake(["-S", packagePath("firmware/ports/sim"), "-B", folder, ...settings]);
  cmake(["--build", folder, "--parallel", String(availableParallelism())]);
  mkdirSync(cachePath("programs"), { recursive: true });
  copyFileSync(join(folder, "cartwheel-sim"), `${program}.${process.pid}`);
  renameSync(`${program}.${process.pid}`, program);
  forgetOldPrograms();
}

export async function obtainQuickJs(): Promise<QuickJs> {
  const prefix = cachePath("quickjs");
  return findQuickJs(prefix) ?? whileLocked(prefix, () => findQuickJs(prefix) ?? installQuickJs(prefix));
}

/** The path of the simulator's program. CARTWHEEL_STRICT asks for the checking build, and CARTWHEEL_SANITIZE adds ASan and UBSan. */
export async function buildSimulator(): Promise<string> {
  if (process.platform !== "linux") throw new UserError("The simulator runs only on Linux, or in WSL on Windows.");
  const { include, library } = await obtainQuickJs();
  const settings = [
    `-DQUICKJS_INCLUDE=${include}`,
    `-DQUICKJS_LIBRARY=${library}`,
    `-DCW_STRICT=${process.env.CARTWHEEL_STRICT ? "ON" : "OFF"}`,
    `-DCW_SANITIZE=${process.env.CARTWHEEL_SANITIZE ? "ON" : "OFF"}`,
  ];
  const program = cachePath("programs", digest([...settings, String(statSync(library).mtimeMs), ...sources()]));
  if (existsSync(program)) return program;
  const folder = cachePath("builds", digest([packagePath(), ...settings]));
  await whileLocked(folder, () => existsSync(program) || compile(folder, settings, program));
  return program;
}
