// Notices a cart that runs, but whose heap is so full that it compiles the same code again and again.
import { messages } from "./abi/index.ts";
import { type Chunk, PIECE_LIMITS } from "./abi/topics/host.ts";
import type { View } from "./abi/view.ts";

const MOST_NAMED = 5;

/** What to call a piece of code: "update (scripts/hero.js:12)", or "tween (the API)". */
function describePiece({ name, file, mappings }: View<typeof Chunk>): string {
  const place = mappings.length ? `${file}:${mappings[0].line}` : file.startsWith("api/") ? "the API" : file;
  return `${name || "a function"} (${place})`;
}

export class Recompiling {
  /** For each piece that was compiled more than once in the worst period: the bytes of those compilations. */
  private worst = new Map<number, number>();
  private period = new Map<number, number>();
  private readonly seen = new Set<number>();

  note(id: number, bytes: number): void {
    if (this.seen.has(id)) this.period.set(id, (this.period.get(id) ?? 0) + bytes);
    this.seen.add(id);
  }

  /** Says whether this frame ended the first period in which it was too much. */
  endFrame(frame: number): boolean {
    if (frame % PIECE_LIMITS.RECOMPILING_FRAMES) return false;
    const [before, now] = [total(this.worst), total(this.period)];
    if (now > before) this.worst = this.period;
    this.period = new Map();
    return before <= PIECE_LIMITS.RECOMPILING_BYTES && now > PIECE_LIMITS.RECOMPILING_BYTES;
  }

  /** Names the functions, dearest first. */
  describe(chunks: View<typeof Chunk>[]): string {
    const dearest = [...this.worst].sort(([, a], [, b]) => b - a).map(([id]) => describePiece(chunks[id]));
    const names = [...new Set(dearest)];
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
    return `${messages.recompiling} ${names.slice(0, MOST_NAMED).join(", ")}${more}`;
  }
}

const total = (bytes: Map<number, number>): number => [...bytes.values()].reduce((sum, each) => sum + each, 0);
