// The raw quickjs-emscripten module. Its handle classes are some forty times too slow for a call in every hook, so
// this goes below the public API: the version is pinned, and tests/vm checks each such reach here and in heap.ts.
import createModule from "@jitl/quickjs-ng-wasmfile-release-sync/emscripten-module";
import { TABLE } from "./patch-quickjs.ts";

/** An address in the module's memory. */
export type Pointer = number;

type Exported =
  | "malloc"
  | "free"
  | `QTS_${"NewRuntime" | "NewContext" | "RuntimeSetMaxStackSize" | "RuntimeEnableInterruptHandler"}`
  | `QTS_New${"Function" | "ArrayBuffer" | "Float64" | "String" | "Error"}`
  | `QTS_Get${"Float64" | "String" | "Prop" | "GlobalObject" | "Undefined"}`
  | `QTS_${"SetProp" | "FreeCString" | "Throw" | "Eval" | "Call" | "ResolveException"}`
  | `QTS_${"Dup" | "Free"}ValuePointer`
  | `QTS_${"IsJobPending" | "ExecutePendingJob"}`;

export type QuickJs = Record<`_${Exported}`, (...values: number[]) => number> & {
  UTF8ToString(text: Pointer): string;
  stringToUTF8(text: string, to: Pointer, room: number): void;
  lengthBytesUTF8(text: string): number;
  callbacks: {
    /** Returns a value made with `malloc`, or 0 for undefined. */
    callFunction(
      asyncify: undefined,
      context: Pointer,
      self: Pointer,
      count: number,
      values: Pointer,
      id: number,
    ): Pointer;
    shouldInterrupt(): number;
    freeHostRef(): void;
  };
};

/** A value is two words: its payload, then one of these. Any other tag is part of a float. */
export const Tag = {
  first: -9,
  string: -7,
  rope: -6,
  bytecode: -2,
  object: -1,
  integer: 0,
  boolean: 1,
  null: 2,
  undefined: 3,
  exception: 6,
  last: 7,
};
export const VALUE_SIZE = 8;
/** The fields that are reached in a runtime lie within this many words of its start. */
export const RUNTIME_WORDS = 128;

/** For `QTS_NewContext`: the set that patch-quickjs.ts chooses. */
export const DEFAULT_BUILT_INS = 0;

export interface Platform {
  module: QuickJs;
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  /** From now on, an allocation that needs more memory calls this instead, as does a stack overflow. */
  seal(onExhausted: (limit: "outOfMemory" | "stackOverflow") => never): void;
}

type Imports = { a: { k(size: number): boolean; l(): void; p(): number; q(): number } };

const PAGE = 65_536;
const LEAST_PAGES = 256;
const MOST_PAGES = 8192;

/** `compiled` is of the binary as `patchQuickJs` leaves it. */
export async function instantiate(compiled: WebAssembly.Module): Promise<Platform> {
  const memory = new WebAssembly.Memory({ initial: LEAST_PAGES, maximum: MOST_PAGES });
  let exhausted: Parameters<Platform["seal"]>[0] | undefined;
  let table!: WebAssembly.Table;
  const options = {
    wasmMemory: memory,
    printErr() {},
    instantiateWasm(imports: Imports, receive: (instance: WebAssembly.Instance) => void) {
      const grow = imports.a.k;
      imports.a.k = (size) => (exhausted ? exhausted("outOfMemory") : grow(Math.ceil(size / PAGE) * PAGE));
      imports.a.l = () => exhausted?.("stackOverflow");
      // The wall clock and the monotonic one stand still.
      imports.a.p = imports.a.q = () => 0;
      void WebAssembly.instantiate(compiled, imports as unknown as WebAssembly.Imports).then((instance) => {
        table = instance.exports[TABLE] as WebAssembly.Table;
        receive(instance);
      });
    },
  };
  const module = await (createModule as unknown as (settings: object) => Promise<QuickJs>)(options);
  return {
    module,
    memory,
    table,
    seal(onExhausted) {
      exhausted = onExhausted;
    },
  };
}
