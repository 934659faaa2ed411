// What a cart's script heap held when it was fullest, in parts that add up to its peak.
import type { Game } from "../../runtime/game.ts";
import type { TableUse } from "../../runtime/kernel-instance.ts";
import { takeCensus } from "../../runtime/vm/census.ts";

/** In bytes. */
export interface MemoryUse {
  frame: number;
  interpreter: number;
  /** The code that was running, by feature and by file. */
  api: Map<string, number>;
  code: Map<string, number>;
  /** Compiled code that was not, and would have gone had the room been needed. */
  idleCode: number;
  objects: { count: number; bytes: number };
  tables: TableUse[];
  otherData: number;
  /** What came and went within a frame, on top of all that. */
  passing: number;
  total: number;
}

export const sum = (sizes: Iterable<number>): number => [...sizes].reduce((total, size) => total + size, 0);

/** "api/time/timers.ts" is the feature "timers", and all of api/core is one. */
const featureOf = (file: string): string =>
  /^api\/(core\/|loader)|^$/.test(file) ? "core" : file.replace(/^.*\/|\.ts$/g, "");

function measure(game: Game, files: string[]): MemoryUse {
  const { sandbox, pieces, kernel, frame } = game;
  const { code: compiled, objects } = takeCensus(sandbox, pieces);
  const [api, code] = [new Map<string, number>(), new Map<string, number>()];
  for (const { chunk, bytes } of compiled.filter(({ isIdle }) => !isIdle)) {
    const file = files[chunk ?? -1] ?? "";
    const [sizes, name] = !file || file.startsWith("api/") ? [api, featureOf(file)] : [code, file];
    sizes.set(name, (sizes.get(name) ?? 0) + bytes);
  }
  const interpreter = game.interpreterBytes - (pieces?.trimmedBytes ?? 0);
  const idleCode = sum(compiled.map(({ bytes, isIdle }) => (isIdle ? bytes : 0)));
  const tables = kernel.tables().filter(({ bytes }) => bytes > 0);
  const total = sandbox.heap.used;
  const known =
    interpreter + sum(compiled.map(({ bytes }) => bytes)) + objects.bytes + sum(tables.map(({ bytes }) => bytes));
  return { frame, interpreter, api, code, idleCode, objects, tables, otherData: total - known, passing: 0, total };
}

/** Follows a run, and keeps the frame that ended with the most in the heap. */
export class MemoryWatch {
  private fullest: MemoryUse | undefined;
  private files: string[] | undefined;

  /** Call it after loading and after each frame. A census walks the whole heap, so small rises are let pass. */
  readonly note = (game: Game): void => {
    if (game.sandbox.heap.used <= (this.fullest?.total ?? 0) * 1.005) return;
    this.files ??= game.cart.chunks.map(({ file, sources }) => file || (sources[0]?.path ?? ""));
    this.fullest = measure(game, this.files);
  };

  /** Call it once the run has ended. */
  useOf({ sandbox: { heap } }: Game): MemoryUse {
    const fullest = this.fullest as MemoryUse;
    return { ...fullest, passing: heap.peak - fullest.total, total: heap.peak };
  }
}
