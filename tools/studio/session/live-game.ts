// A game loaded from a studio build, whose scripts can be swapped and whose VM can be queried while it runs.
import { Cart } from "../../../runtime/abi/index.ts";
import { Chunk } from "../../../runtime/abi/topics/host.ts";
import { listAt } from "../../../runtime/abi/view.ts";
import { type Engine, Game, type GameOptions } from "../../../runtime/game.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import type { InputState } from "../../../runtime/input.ts";
import { Tag } from "../../../runtime/vm/quickjs.ts";
import type { Outline, StudioBuild } from "../protocol.ts";
import { Identities } from "./identities.ts";
import type { Profiler } from "./profiler.ts";
import { type Listener, Tracer } from "./tracer.ts";

/** With a probe before each statement, QuickJS counts up to about four times as much work. */
const WORK_STEP = 1 / 4;

export class LiveGame {
  private readonly tracer: Tracer;
  readonly identities: Identities;
  private answer = "null";

  static async load(engine: Engine, build: StudioBuild, options: GameOptions, profiler: Profiler): Promise<LiveGame> {
    return new LiveGame(await Game.load(engine, fromBase64(build.cart), options), build.outline, profiler);
  }

  private constructor(
    readonly game: Game,
    outline: Outline,
    profiler: Profiler,
  ) {
    const { sandbox } = game;
    this.identities = new Identities(game, outline);
    this.tracer = new Tracer(sandbox);
    sandbox.workStep = WORK_STEP;
    profiler.attach(game);
    sandbox.defineFunction("$profile", (count, values) =>
      sandbox.newImmediate(Tag.integer, profiler.enter(count ? sandbox.words[values >> 2] & 0xffff : 0)),
    );
    sandbox.defineFunction("$answer", (count, values) => {
      this.answer = count ? sandbox.textOf(values) : "null";
      return 0;
    });
  }

  run(code: string): void {
    this.game.guard(() => this.game.sandbox.evaluate(code, "studio"));
  }

  /** Runs a frame with its probes switched on. */
  traceStep(input: InputState, listener: Listener): void {
    this.answer = "[]";
    this.tracer.listen(listener);
    this.run("$studio.isTracing=true");
    this.game.step(input);
    this.run("$studio.isTracing=false");
  }

  /** The calls whose variables that frame's listener asked for, the outermost first. */
  get heldCalls(): { name: string; variables: Record<string, unknown> }[] {
    return JSON.parse(this.answer);
  }

  /** Calls a function of api/studio.ts. */
  ask<Answer>(name: "inspect" | "shared" | "assign" | "paths", ...values: unknown[]): Answer {
    this.run(`$studio.${name}(...${JSON.stringify(values)})`);
    return JSON.parse(this.answer);
  }

  /**
   * Runs an encoded `Chunk`, having added it to the cart's list, so that the kernel can place errors in it. The old
   * chunks stay, as closures from them may live on.
   */
  addChunk(chunk: Uint8Array): void {
    const { sandbox, kernel } = this.game;
    const { words, heap } = sandbox;
    const list = (kernel.cartAt + Cart.places.chunks.offset) >> 2;
    const { start: oldTable, count } = listAt(Chunk, new DataView(words.buffer), list * 4);
    const tableSize = count * Chunk.size;
    this.game.guard(() => {
      const table = heap.allocate(tableSize + chunk.length);
      const added = table + tableSize;
      new Uint8Array(words.buffer).set(chunk, added);
      // Each field of a chunk is a distance from the field to its content, and then a length.
      for (let at = 0; at < tableSize; at += 8) {
        words[(table + at) >> 2] = words[(oldTable + at) >> 2] + oldTable - table;
        words[(table + at + 4) >> 2] = words[(oldTable + at + 4) >> 2];
      }
      words.set([table - list * 4, words[list + 1] + 1], list);
      const code = added + Chunk.places.code.offset;
      sandbox.evaluateAt(code + words[code >> 2], words[(code >> 2) + 1], `#${count}`);
    });
  }
}
