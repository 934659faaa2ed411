import type { Engine } from "../../game.ts";

/** The engine's three files, as a page hands them to its worker. QuickJS is already patched. */
export type EngineFiles = Record<"quickjs" | "kernel" | "rom", Uint8Array<ArrayBuffer>>;

/** It has no watchdog of its own: the page keeps watch, through `WorkerLink`. */
export async function compileEngine(files: EngineFiles): Promise<Engine> {
  const [quickjs, kernel] = await Promise.all([WebAssembly.compile(files.quickjs), WebAssembly.compile(files.kernel)]);
  return { quickjs, kernel, rom: files.rom };
}
