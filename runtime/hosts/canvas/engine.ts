// Loads QuickJS and the kernel under Node, with a watchdog that stops a script which never returns.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { createContext, Script } from "node:vm";
import { HOST_LIMITS } from "../../abi/topics/host.ts";
import { type Engine, Game, type GameOptions } from "../../game.ts";
import { packagePath } from "../../package-root.ts";
import { PINNED_SHA256, patchQuickJs } from "../../vm/patch-quickjs.ts";

export const quickJsFile = (): string =>
  createRequire(import.meta.url).resolve("@jitl/quickjs-ng-wasmfile-release-sync/wasm");

/** Throws for any binary but the pinned one, in which the patches would land on other code. */
export function patchPinned(binary: Uint8Array): Uint8Array<ArrayBuffer> {
  if (createHash("sha256").update(binary).digest("hex") === PINNED_SHA256) return patchQuickJs(binary);
  throw new Error("QuickJS is not the version that the sandbox was written for");
}

/** What every host loads. Pages get these bytes too. */
export const engineBytes = (): Record<"quickjs" | "kernel" | "rom", Uint8Array<ArrayBuffer>> => ({
  quickjs: patchPinned(readFileSync(quickJsFile())),
  kernel: readFileSync(packagePath("dist/kernel.wasm")),
  rom: readFileSync(packagePath("dist/rom.bin")),
});

/** A script's timeout is kept by another thread, so it also ends a loop inside one of QuickJS's built-ins. */
function createWatchdog(): Engine["watchdog"] {
  const context = createContext({});
  const script = new Script("work()");
  return (work) => {
    context.work = work;
    try {
      script.runInContext(context, { timeout: HOST_LIMITS.WATCHDOG_MS, displayErrors: false });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
      throw error;
    }
  };
}

/** For the whole process, so a library must not call it. It has no effect once the engine is loaded. */
export function forgoOptimiser(): void {
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}

let engine: Engine | undefined;

export function nodeEngine(): Engine {
  if (engine) return engine;
  const { quickjs, kernel, rom } = engineBytes();
  engine = {
    quickjs: new WebAssembly.Module(quickjs),
    kernel: new WebAssembly.Module(kernel),
    rom,
    watchdog: createWatchdog(),
  };
  return engine;
}

export const loadGame = (cart: Uint8Array, options?: GameOptions): Promise<Game> =>
  Game.load(nodeEngine(), cart, options);
