// Measures the script heap for the studio. The studio's own build is larger than a release build and keeps all its code
// compiled, so this runs a release build alongside it, on the same input, and measures that.
import { type Engine, Game } from "../../../runtime/game.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { UserError } from "../../../runtime/user-error.ts";
import { heapBeside } from "../../boards/ram.ts";
import type { BoardInfo } from "../protocol.ts";
import type { Timeline } from "./timeline.ts";

export interface HeapReading {
  /** Bytes in use after each of the latest frames. */
  recent: number[];
  /** The most after any frame so far. */
  peak: number;
  limit?: number;
  /** Why the cart fails within the limit. The figures are then those of a run without one. */
  failure?: string;
  /** It has not reached the game's frame yet. */
  isBehind: boolean;
}

/** The game's own frames wait while it catches up. */
const SLICE_MS = 25;

export class HeapGauge {
  private game: Game | undefined;
  private used: number[] = [];
  private limit: number | undefined;
  private failure: string | undefined;
  private hasEnded = false;

  constructor(
    private readonly engine: Engine,
    private readonly release: string,
    private readonly timeline: Timeline,
    private readonly board?: BoardInfo,
  ) {}

  private async load(): Promise<Game> {
    const [cart, run] = [fromBase64(this.release), this.timeline.replay()];
    const unlimited = await Game.load(this.engine, cart, run);
    this.limit = this.board && heapBeside(unlimited.kernel.arenaSize, unlimited, this.board);
    const game =
      this.board && !this.failure ? await Game.load(this.engine, cart, { ...run, heap: this.limit }) : unlimited;
    this.used = [game.sandbox.heap.used];
    return game;
  }

  private async catchUp(): Promise<void> {
    const { timeline } = this;
    try {
      this.game ??= await this.load();
      for (const end = performance.now() + SLICE_MS; this.game.frame < timeline.frame && performance.now() < end; ) {
        this.game.step(timeline.inputAt(this.game.frame + 1));
        this.used.push(this.game.sandbox.heap.used);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.hasEnded = !this.board || !!this.failure;
      this.failure ??= `At frame ${this.used.length}: ${error.message}`;
      this.game = undefined;
    }
  }

  async read(frames: number): Promise<HeapReading> {
    if (!this.hasEnded) await this.catchUp();
    const { frame } = this.timeline;
    const used = this.used.slice(0, frame + 1);
    return {
      recent: used.slice(-frames),
      peak: used.reduce((most, bytes) => Math.max(most, bytes), 0),
      limit: this.limit,
      failure: this.failure,
      isBehind: !this.hasEnded && (!this.game || used.length <= frame),
    };
  }
}
