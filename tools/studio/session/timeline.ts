// A game that can be rewound. Its history is its input and its edits; snapshots only make seeking quick.
//
// Frames up to `end` have been played. An edit drops the frames after it but keeps their input, so that the same jump
// can be tried with new numbers.
import { readCart } from "../../../runtime/cart/cart-file.ts";
import type { Engine, Game } from "../../../runtime/game.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import type { InputState } from "../../../runtime/input.ts";
import { type Replay, recordInput, replayedInput } from "../../../runtime/replay/replay.ts";
import { UserError } from "../../../runtime/user-error.ts";
import type { Code, StudioBuild } from "../protocol.ts";
import { type Assignment, applyEdit, carriedOver, type Edit, isSameCode, isSwap } from "./edits.ts";
import { LiveGame } from "./live-game.ts";
import { Profiler } from "./profiler.ts";
import { Snapshots } from "./snapshots.ts";
import type { Listener } from "./tracer.ts";

/** How a run starts, and its input. */
export type Run = Pick<Replay, "seed" | "saved" | "board" | "frames" | "changes">;

export interface TimelineOptions {
  /** Hashing needs every frame's pixels, which makes replaying slower. */
  hash?: boolean;
  /** Lines from frames that are played for the first time, and not from seeking. `place` is "file:line:column: ". */
  onLog?(kind: "log" | "warning", text: string, frame: number, place: string): void;
  /** Called before each frame. */
  onFrame?(): void;
}

const SNAPSHOT_FRAMES = 60;

export class Timeline {
  end = 0;
  edits: Edit[] = [];
  readonly snapshots = new Snapshots();
  readonly profiler = new Profiler();
  /** The scripts as last saved. The past keeps the ones that it was played with. */
  latestCode: Code;
  live!: LiveGame;
  private readonly run: Replay;
  private isSeeking = false;

  /** Starts at frame 0. Throws a `UserError` if the scripts fail as they load. */
  static async start(engine: Engine, build: StudioBuild, run: Run, options: TimelineOptions = {}): Promise<Timeline> {
    const timeline = new Timeline(engine, build, run, options);
    await timeline.load();
    timeline.snapshots.take(timeline.game);
    return timeline;
  }

  private constructor(
    private readonly engine: Engine,
    private readonly build: StudioBuild,
    run: Run,
    private readonly options: TimelineOptions,
  ) {
    const { name, checksum } = readCart(fromBase64(build.release));
    this.run = { ...run, cart: name, checksum, changes: [...run.changes], edits: [] };
    this.latestCode = build.code;
  }

  private async load(): Promise<void> {
    let game: Game | undefined;
    const listener = (kind: "log" | "warning") => (text: string) => {
      if (this.isSeeking) return;
      const place = game && kind === "log" ? game.kernel.report("", game.sandbox.trace(), true) : "";
      this.options.onLog?.(kind, text, (game?.frame ?? -1) + 1, place);
    };
    const options = { ...this.run, onLog: listener("log"), onWarning: listener("warning") };
    this.live = await LiveGame.load(this.engine, this.build, options, this.profiler);
    game = this.game;
  }

  get game(): Game {
    return this.live.game;
  }

  get frame(): number {
    return this.game.frame;
  }

  get inputEnd(): number {
    return this.run.frames;
  }

  private get editsSoFar(): Edit[] {
    return this.edits.filter(({ frame }) => frame <= this.frame);
  }

  /** The scripts that this frame has. */
  get code(): Code {
    return this.editsSoFar.findLast(isSwap)?.to ?? this.build.code;
  }

  /** All the input, wherever the game stands: also that of a frame which failed. */
  replay(): Replay {
    const frames = this.inputEnd;
    const edits = [...new Set(this.edits.map(({ frame }) => frame + 1))].filter((frame) => frame <= frames);
    return { ...this.run, changes: [...this.run.changes], edits };
  }

  inputAt(frame: number): InputState {
    return replayedInput(this.run, frame);
  }

  private applyEditsDue(): void {
    for (const edit of this.edits) if (edit.frame === this.frame) applyEdit(this.live, edit);
  }

  /** Runs the next frame with its recorded input, and returns its sound. If it throws, call `recover`. */
  step(listener?: Listener): Int16Array {
    const { game } = this;
    this.options.onFrame?.();
    const input = this.inputAt(game.frame + 1);
    if (listener) this.live.traceStep(input, listener);
    else game.step(input);
    const pixels = this.options.hash ? game.preview() : undefined;
    const samples = game.mix();
    if (pixels) game.addToHash(pixels, samples);
    this.end = Math.max(this.end, game.frame);
    return samples;
  }

  /** Call it after each `step`, once its picture has been used. */
  settle(): void {
    if (this.frame % SNAPSHOT_FRAMES === 0) this.snapshots.take(this.game);
    this.applyEditsDue();
  }

  private rewindAndRun(frame: number, mustRestore: boolean): void {
    this.isSeeking = true;
    try {
      if (mustRestore || frame < this.frame || this.snapshots.frameBefore(frame) > this.frame) {
        this.snapshots.restore(this.game, frame);
        this.applyEditsDue();
      }
      while (this.frame < frame) {
        this.step();
        this.settle();
      }
    } finally {
      this.isSeeking = false;
    }
  }

  /** Beyond `end`, it plays the recorded input with the latest scripts. If it throws, call `recover`. */
  seek(frame: number): void {
    this.rewindAndRun(Math.max(0, Math.min(frame, this.end)), false);
    if (frame <= this.end || this.end === this.inputEnd) return;
    this.useLatestCode();
    this.rewindAndRun(Math.min(frame, this.inputEnd), false);
  }

  /** Goes back to `from`, and calls `onStep` after each frame on the way here again. */
  review(from: number, onStep: () => void): void {
    const here = this.frame;
    this.seek(from);
    while (this.frame < here) {
      this.seek(this.frame + 1);
      onStep();
    }
  }

  /** Runs the next frame for the debugger, even if it fails, and comes back to this one as if it had not been run. */
  async rehearse(listener: Listener): Promise<LiveGame["heldCalls"]> {
    const { frame, live } = this;
    this.isSeeking = true;
    try {
      live.traceStep(this.inputAt(frame + 1), listener);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      await this.load();
    }
    const { heldCalls } = live;
    this.rewindAndRun(frame, true);
    return heldCalls;
  }

  /** A game that has failed cannot be used again: this loads another, and puts it at the last good frame. */
  async recover(): Promise<void> {
    const { frame } = this;
    // The fault may be that a frame which has run cannot be drawn. One with a snapshot has been drawn.
    const previous = Math.max(0, frame - 1);
    for (const candidate of [frame, previous, this.snapshots.frameBefore(previous)]) {
      this.isSeeking = true;
      await this.load();
      try {
        this.rewindAndRun(candidate, true);
        this.game.render();
        if (candidate < frame) this.branch();
        return;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
  }

  /** Drops the history after this frame, and keeps the input. */
  private branch(): void {
    this.end = this.frame;
    this.edits = this.editsSoFar;
    this.snapshots.dropAfter(this.frame);
  }

  /** Makes this the next frame's input, in place of all that was recorded from there on. */
  record(input: InputState): void {
    if (this.frame < this.run.frames) {
      this.branch();
      this.run.changes = this.run.changes.filter(([frame]) => frame <= this.frame);
    }
    this.run.frames = this.frame + 1;
    recordInput(this.run, this.run.frames, input);
  }

  /** Returns why an assignment was refused, or "". If it throws, call `recover`. */
  edit(edit: Edit): string {
    const refusal = applyEdit(this.live, edit);
    if (refusal) {
      this.rewindAndRun(this.frame, true);
      return refusal;
    }
    this.branch();
    const placeOf = (one?: Edit): unknown => !one || isSwap(one) || `${[one.frame, one.slot, one.script, one.keys]}`;
    // A slider that is dragged sets the same field many times.
    if (!isSwap(edit) && placeOf(this.edits.at(-1)) === placeOf(edit)) this.edits.pop();
    this.edits.push(edit);
    return "";
  }

  /** Swaps in the latest scripts, unless this frame has them. If it throws, call `recover`. */
  useLatestCode(): void {
    const from = this.code;
    if (isSameCode(from, this.latestCode)) this.latestCode = from;
    else this.edit({ frame: this.frame, from, to: this.latestCode });
  }

  /**
   * Plays a new timeline up to a frame, or until `goesOn` says no, with what still applies of another's assignments.
   * Returns the cart's fault.
   */
  async catchUp(frame: number, assignments: Assignment[], goesOn: (frame: number) => boolean): Promise<string> {
    try {
      for (;;) {
        for (const old of assignments) {
          const edit = old.frame === this.frame && carriedOver(this.live, this.code, old);
          if (edit) this.edit(edit);
        }
        if (this.frame >= frame || !goesOn(this.frame)) break;
        this.step();
        this.settle();
      }
      this.game.render();
      return "";
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      await this.recover();
      return error.message;
    }
  }
}
