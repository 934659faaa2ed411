// All that the page can ask of the game. It runs in the page's worker, and each request answers with a `Report`.

import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import { type Engine, Game } from "../../../runtime/game.ts";
import { GIF_STRIDE, GifRecorder } from "../../../runtime/gif.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { InputState } from "../../../runtime/input.ts";
import type { Size } from "../../../runtime/pixels.ts";
import type { Replay } from "../../../runtime/replay/replay.ts";
import { UserError } from "../../../runtime/user-error.ts";
import { heapBeside } from "../../boards/ram.ts";
import type { Layout } from "../../display/layout.ts";
import type { BoardInfo, Code, StudioBuild } from "../protocol.ts";
import { type Assignment, assignmentTo, isSwap, type Target } from "./edits.ts";
import { type Geometry, geometryOf, type Overlay } from "./geometry.ts";
import { type Inspection, inspect, pick } from "./inspection.ts";
import { Panel } from "./panel.ts";
import type { FrameTimes } from "./profiler.ts";
import { type Run, Timeline } from "./timeline.ts";

export interface Settings {
  board?: BoardInfo;
  overlays: Overlay[];
  selected: number;
  hash: boolean;
  /** Playing on from the past repeats the recorded input, until the player presses something. */
  repeatsInput: boolean;
}

export interface LogLine {
  kind: "log" | "warning" | "error" | "notice" | "device";
  text: string;
  frame?: number;
  place?: string;
}

export interface FrameCost extends FrameTimes {
  heap: number;
  wire: number;
}

export interface Report {
  frame: number;
  end: number;
  inputEnd: number;
  edits: { frame: number; isSwap: boolean }[];
  picture: Size & { pixels: Uint16Array; layout: Layout };
  geometry: Geometry;
  /** Left out of most reports while the game plays. */
  details?: Inspection & { scripts: string[]; historyBytes: number; heapLimit?: number };
  samples: Int16Array[];
  costs: FrameCost[];
  logs: LogLine[];
  saved: string;
  hash?: string;
  /** Why the game could not go on. It stands at its last good frame. */
  fault?: string;
}

const DETAILS_MS = 120;
const MOST_LOGS = 500;
const GIF_SECONDS = 8;

export class Session {
  private settings: Settings = { overlays: [], selected: 0, hash: false, repeatsInput: true };
  private build!: StudioBuild;
  private timeline!: Timeline;
  private panel: Panel | undefined;
  private logs: LogLine[] = [];
  private detailsAt = 0;

  constructor(
    private readonly engine: Engine,
    private readonly onFrame: () => void = () => {},
  ) {}

  /** A change of `board` or `hash` needs `rebuild` after it. */
  configure(settings: Settings): void {
    this.settings = settings;
  }

  private async begin(build: StudioBuild, run: Run, frame: number, assignments: Assignment[]): Promise<Report> {
    const { board, hash } = this.settings;
    const onLog = (kind: LogLine["kind"], text: string, frame: number, place: string): void => {
      if (this.logs.push({ kind, text, frame, place }) > 2 * MOST_LOGS) this.logs.splice(0, MOST_LOGS);
    };
    const options = { hash, onLog, onFrame: this.onFrame };
    const timeline = await Timeline.start(this.engine, build, { ...run, board: board?.name ?? "" }, options);
    const fault = await timeline.catchUp(frame, assignments);
    const { width, height, cart } = timeline.game;
    this.build = build;
    this.timeline = timeline;
    this.panel = board && new Panel(board.panel, { width, height, crop: cart.crop });
    return { ...this.report(), fault };
  }

  /** Starts a run, and plays whatever input it has. Throws a `UserError` if the scripts fail as they load. */
  start(build: StudioBuild, run: Run): Promise<Report> {
    return this.begin(build, run, run.frames, []);
  }

  /** Plays the same input in another build, up to the same frame. */
  rebuild(build: StudioBuild): Promise<Report> {
    const { timeline } = this;
    const assignments = timeline.edits.filter((edit): edit is Assignment => !isSwap(edit));
    return this.begin(build, timeline.replay(timeline.inputEnd), timeline.frame, assignments);
  }

  /** Takes note of the whole build that goes with the scripts last swapped in. */
  catchUp(build: StudioBuild): void {
    this.build = build;
  }

  private async attempt(work: () => void, isRoutine = false): Promise<Report> {
    try {
      work();
      return this.report(isRoutine);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      await this.timeline.recover();
      return { ...this.report(), fault: error.message };
    }
  }

  /** Scripts that fail as they are swapped in leave the last good ones running. */
  async swap(code: Code): Promise<Report> {
    const { timeline } = this;
    const good = timeline.latestCode;
    timeline.latestCode = code;
    const report = await this.attempt(() => timeline.useLatestCode());
    if (report.fault) timeline.latestCode = good;
    return report;
  }

  private present(): number {
    const { game } = this.timeline;
    const focus = game.kernel.exports.cameraFocus();
    const pixels = game.preview();
    return this.panel?.present(pixels, focus & 0xffff, focus >> 16) ?? 0;
  }

  /** Plays on, with the player holding that `InputState`. */
  async advance(steps: number, words: number[]): Promise<Report> {
    const { timeline } = this;
    const input = InputState.fromWords(words);
    const samples: Int16Array[] = [];
    const costs: FrameCost[] = [];
    const report = await this.attempt(() => {
      timeline.useLatestCode();
      for (let step = 0; step < steps; step++) {
        const repeats =
          this.settings.repeatsInput && timeline.frame < timeline.inputEnd && !input.buttons.some(Boolean);
        if (!repeats) timeline.record(input);
        let wire = 0;
        const times = timeline.profiler.measure(() => {
          samples.push(timeline.step().slice());
          if (this.panel || !this.settings.hash) wire = this.present();
        });
        timeline.settle();
        timeline.game.checkPicture();
        costs.push({ ...times, wire, heap: timeline.heapUsed });
      }
    }, true);
    return { ...report, samples, costs };
  }

  seek(frame: number): Promise<Report> {
    return this.attempt(() => this.timeline.seek(frame));
  }

  /** Throws a `UserError` for a value that the object refuses. */
  async assign(target: Target, value: unknown): Promise<Report> {
    const edit = assignmentTo(this.timeline.live, target, value);
    let refusal = "";
    const report = await this.attempt(() => {
      refusal = this.timeline.edit(edit);
    });
    if (refusal) throw new UserError(refusal);
    return report;
  }

  pick(x: number, y: number): number {
    return pick(this.timeline.live, x, y);
  }

  replay(): Replay {
    return this.timeline.replay();
  }

  private picture(isPresented = false): Report["picture"] {
    const { game } = this.timeline;
    const whole = { x: 0, y: 0, width: game.width, height: game.height };
    if (!this.panel) {
      const pixels = game.frame ? game.preview().slice() : new Uint16Array(game.width * game.height);
      return { ...whole, pixels, layout: { view: whole, area: whole } };
    }
    if (!isPresented && game.frame) this.present();
    return { ...this.panel.display, pixels: this.panel.pixels.slice(), layout: this.panel.layout };
  }

  report(isRoutine = false): Report {
    const { timeline, settings } = this;
    const { game, live, frame, end, inputEnd } = timeline;
    const wantsDetails = !isRoutine || performance.now() - this.detailsAt > DETAILS_MS;
    if (wantsDetails) this.detailsAt = performance.now();
    return {
      frame,
      end,
      inputEnd,
      edits: timeline.edits.map((edit) => ({ frame: edit.frame, isSwap: isSwap(edit) })),
      picture: this.picture(isRoutine),
      geometry: geometryOf(game, settings.overlays, settings.selected),
      details: wantsDetails
        ? {
            ...inspect(live, settings.selected, timeline.latestCode.variables),
            scripts: live.ask("paths"),
            historyBytes: timeline.snapshots.bytes,
            heapLimit: settings.board && heapBeside(game.kernel.arenaSize, game, settings.board),
          }
        : undefined,
      samples: [],
      costs: [],
      logs: this.logs.splice(0).slice(-MOST_LOGS),
      saved: game.host.saved,
      hash: settings.hash ? game.hash : undefined,
    };
  }

  /** The seconds that led up to this frame. */
  gif(): Uint8Array {
    const { width, height } = this.picture();
    const gif = new GifRecorder(width, height);
    const { timeline } = this;
    const last = timeline.frame;
    timeline.review(last - GIF_SECONDS * FRAME_RATE, () => {
      if ((last - timeline.frame) % GIF_STRIDE === 0) gif.add(this.picture().pixels);
    });
    return gif.finish();
  }

  /** Plays the run's input in the release build, in the board's heap. Returns the peak, or throws the cart's fault. */
  async peakHeap(): Promise<number> {
    const { timeline } = this;
    const { board } = this.settings;
    const unlimited = await Game.load(this.engine, fromBase64(this.build.release), timeline.replay());
    const game = await Game.load(this.engine, fromBase64(this.build.release), {
      ...timeline.replay(),
      heap: board && heapBeside(unlimited.kernel.arenaSize, unlimited, board),
    });
    while (game.frame < timeline.end) {
      this.onFrame();
      game.step(timeline.inputAt(game.frame + 1));
    }
    return game.sandbox.heap.peak;
  }
}
