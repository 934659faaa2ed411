// All that the page can ask of the game. It runs in the page's worker, and each request answers with a `Report`.

import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import type { Engine } from "../../../runtime/game.ts";
import { GIF_STRIDE, GifRecorder } from "../../../runtime/gif.ts";
import { InputState } from "../../../runtime/input.ts";
import type { Size } from "../../../runtime/pixels.ts";
import type { Replay } from "../../../runtime/replay/replay.ts";
import { UserError } from "../../../runtime/user-error.ts";
import type { Layout } from "../../display/layout.ts";
import type { BoardInfo, Code, StudioBuild } from "../protocol.ts";
import { Debugger, type Move, type Pause } from "./debugger.ts";
import { type Assignment, assignmentTo, isSwap, type Target } from "./edits.ts";
import { type Geometry, geometryOf, type Overlay } from "./geometry.ts";
import { HeapGauge, type HeapReading } from "./heap-gauge.ts";
import type { Identity } from "./identities.ts";
import { type Inspection, inspect, pick } from "./inspection.ts";
import { type LogLine, levelOf, thinned } from "./log-lines.ts";
import { Panel } from "./panel.ts";
import type { FrameTimes } from "./profiler.ts";
import { CANCELLED, Progress } from "./progress.ts";
import { type Run, Timeline } from "./timeline.ts";
import { type Listener, stopsAt } from "./tracer.ts";

export interface Settings {
  board?: BoardInfo;
  overlays: Overlay[];
  selected: number;
  /** Each is "file:line". */
  breakpoints: string[];
  hash: boolean;
  /** Playing on from the past repeats the recorded input, until the player presses something. */
  repeatsInput: boolean;
}

export interface FrameCost extends FrameTimes {
  wire: number;
}

export interface Report {
  frame: number;
  end: number;
  inputEnd: number;
  edits: { frame: number; isSwap: boolean }[];
  picture: Size & { pixels: Uint16Array; layout: Layout };
  geometry: Geometry;
  /** The slot that the selected object now has, or 0. */
  selected: number;
  /** Left out of most reports while the game plays. */
  details?: Inspection & { scripts: string[]; historyBytes: number };
  samples: Int16Array[];
  costs: FrameCost[];
  logs: LogLine[];
  /** How many lines were left out of `logs`. */
  lostLogs: number;
  saved: string;
  pins: { readings: number[]; outputs: Record<string, number>; brightness: number };
  /** The run as it was, if new input has just replaced some of it. */
  replaced?: Replay;
  hash?: string;
  /** Where the debugger stands, in the frame after `frame`. */
  pause?: Pause;
  /** Why the game could not go on. It stands at its last good frame. */
  fault?: string;
}

const DETAILS_MS = 120;
const MOST_LOGS = 500;
const GIF_SECONDS = 8;

export class Session {
  private settings: Settings = { overlays: [], selected: 0, breakpoints: [], hash: false, repeatsInput: true };
  private build!: StudioBuild;
  private timeline!: Timeline;
  private debugger!: Debugger;
  private gauge: HeapGauge | undefined;
  private panel: Panel | undefined;
  private logs: LogLine[] = [];
  private begunWith: Partial<Settings> = {};
  private lostLogs = 0;
  private detailsAt = 0;
  private selection: (Identity & { slot: number }) | undefined;
  private progress = new Progress();

  constructor(
    private readonly engine: Engine,
    private readonly onFrame: () => void = () => {},
  ) {}

  /** A change of `board` or `hash` needs `rebuild` after it. */
  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (changes.selected !== undefined) this.selection = undefined;
  }

  /** From now on, long calls show their progress there and can be cancelled. */
  shareProgress(buffer: SharedArrayBuffer): void {
    this.progress = new Progress(buffer);
  }

  /** The selected object's slot, which another may have taken after a seek, a change of scene or a build. */
  private selectedSlot(): number {
    const { identities } = this.timeline.live;
    const { selected } = this.settings;
    const identity = this.selection ? undefined : identities.of(selected);
    if (identity) this.selection = { ...identity, slot: selected };
    return this.selection ? identities.follow(this.selection, this.selection.slot) : 0;
  }

  private async begin(build: StudioBuild, run: Run, frame: number, assignments?: Assignment[]): Promise<Report> {
    const { board, hash } = this.settings;
    const onLog = (kind: LogLine["kind"], text: string, frame: number, place: string): void => {
      if (this.logs.push({ ...(kind === "log" ? levelOf(text) : { kind, text }), frame, place }) < 2 * MOST_LOGS)
        return;
      this.logs = thinned(this.logs, MOST_LOGS);
      this.lostLogs += MOST_LOGS;
    };
    const options = { hash, onLog, onFrame: this.onFrame };
    const timeline = await Timeline.start(this.engine, build, { ...run, board: board?.name ?? "" }, options);
    const fault = await timeline.catchUp(frame, assignments ?? [], this.progress.begin(frame));
    if (this.progress.end() && !assignments && this.timeline) {
      this.logs = [];
      this.settings = { ...this.settings, ...this.begunWith };
      throw new UserError(CANCELLED);
    }
    const selected = this.timeline?.live.identities.of(this.selectedSlot());
    if (selected) this.selection = { ...selected, slot: timeline.live.identities.find(selected) };
    const { width, height, cart } = timeline.game;
    this.begunWith = { board, hash };
    this.build = build;
    this.timeline = timeline;
    this.debugger = new Debugger(timeline);
    this.gauge = undefined;
    this.panel = board && new Panel(board.panel, { width, height, crop: cart.crop });
    return { ...this.report(), fault };
  }

  /** Starts a run, and plays whatever input it has. Throws a `UserError` if that is cancelled or the scripts fail as they load. */
  start(build: StudioBuild, run: Run, frame = run.frames): Promise<Report> {
    return this.begin(build, run, frame);
  }

  /** Plays the same input in another build, up to the same frame. */
  rebuild(build: StudioBuild): Promise<Report> {
    const { timeline } = this;
    const assignments = timeline.edits.filter((edit): edit is Assignment => !isSwap(edit));
    return this.begin(build, timeline.replay(), timeline.frame, assignments);
  }

  /** Takes note of the whole build that goes with the scripts last swapped in. */
  catchUp(build: StudioBuild): void {
    if (build.release !== this.build.release) this.gauge = undefined;
    this.build = build;
  }

  private async attempt(work: () => void, isRoutine = false): Promise<Report> {
    this.debugger.pause = undefined;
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

  /** Makes that the next frame's input, unless the recorded input is to be repeated. Returns the run that this cuts. */
  private takeInput(words: number[]): Replay | undefined {
    const { timeline } = this;
    const meant = InputState.fromWords(words);
    for (const button of this.build.strayButtons) meant.set(button, false);
    const isPast = timeline.frame < timeline.inputEnd;
    if (isPast && this.settings.repeatsInput && !meant.buttons.some(Boolean)) return undefined;
    const replaced = isPast ? timeline.replay() : undefined;
    timeline.record(InputState.fromWords(words));
    if (isPast) this.gauge = undefined;
    return replaced;
  }

  /** Plays on, with the player holding that `InputState`, and stops at a breakpoint. */
  async advance(steps: number, words: number[]): Promise<Report> {
    const { timeline } = this;
    const samples: Int16Array[] = [];
    const costs: FrameCost[] = [];
    const breakpoints = new Set(this.settings.breakpoints);
    let replaced: Replay | undefined;
    let stoppedAfter: number | undefined;
    const watch: Listener = (place, flags) => {
      if (stopsAt(breakpoints, place, flags)) stoppedAfter = timeline.frame;
      return false;
    };
    const report = await this.attempt(() => {
      timeline.useLatestCode();
      const listener = breakpoints.size || timeline.code.hasDebugger ? watch : undefined;
      for (let step = 0; step < steps && stoppedAfter === undefined; step++) {
        replaced = this.takeInput(words) ?? replaced;
        let wire = 0;
        const times = timeline.profiler.measure(() => {
          samples.push(timeline.step(listener).slice());
          if (this.panel || !this.settings.hash) wire = this.present();
        });
        timeline.settle();
        timeline.game.checkPicture();
        costs.push({ ...times, wire });
      }
    }, true);
    if (stoppedAfter === undefined) return { ...report, samples, costs, replaced };
    timeline.seek(stoppedAfter);
    // A breakpoint that comes after all that can be recorded stops at the last of that.
    if (!(await this.debugger.enter(breakpoints))) await this.debugger.enter();
    return { ...this.report(), logs: report.logs, replaced };
  }

  /** A move past either end of a frame goes on into the frame beside it. Between frames, only "in" and "back" apply. */
  async debug(move: Move): Promise<Report> {
    const { timeline, debugger: stepper } = this;
    const wasPaused = !!stepper.pause;
    if (wasPaused && (await stepper.move(move, new Set(this.settings.breakpoints)))) return this.report();
    if (move === "back") {
      if (!timeline.frame) await stepper.enterAtStart();
      else {
        timeline.seek(timeline.frame - 1);
        await stepper.enter();
      }
      return this.report();
    }
    const left = await this.attempt(() => {
      if (wasPaused && timeline.frame < timeline.end) timeline.seek(timeline.frame + 1);
      else if (wasPaused) {
        timeline.step();
        timeline.settle();
      }
      if (move === "continue") return;
      timeline.useLatestCode();
      if (timeline.frame === timeline.inputEnd) timeline.record(timeline.inputAt(timeline.frame));
    });
    if (left.fault || move === "continue") return left;
    await stepper.enterAtStart();
    return this.report();
  }

  /** Stops at the last statement of the frame that has just failed. */
  async debugFault(): Promise<Report> {
    await this.debugger.enter();
    return this.report();
  }

  seek(frame: number): Promise<Report> {
    return this.attempt(() => this.timeline.seek(frame));
  }

  /** Throws a `UserError` for a value that the object refuses. */
  async assign(target: Target, value: unknown): Promise<Report> {
    const edit = assignmentTo(this.timeline.live, this.timeline.code, target, value);
    let refusal = "";
    const report = await this.attempt(() => {
      refusal = this.timeline.edit(edit);
    });
    if (refusal) throw new UserError(refusal);
    return report;
  }

  pick(x: number, y: number): number {
    return pick(this.timeline.game, x, y);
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
    const selected = this.selectedSlot();
    const { lostLogs } = this;
    this.lostLogs = 0;
    return {
      frame,
      end,
      inputEnd,
      edits: timeline.edits.map((edit) => ({ frame: edit.frame, isSwap: isSwap(edit) })),
      picture: this.picture(isRoutine),
      geometry: geometryOf(game, settings.overlays, selected),
      selected,
      details: wantsDetails
        ? {
            ...inspect(live, selected, timeline.latestCode.variables),
            scripts: live.ask("paths"),
            historyBytes: timeline.snapshots.bytes,
          }
        : undefined,
      samples: [],
      costs: [],
      logs: this.logs.splice(0),
      lostLogs,
      saved: game.host.saved,
      pins: { readings: [...game.exchange.input.readings], outputs: game.outputs, brightness: game.brightness },
      pause: this.debugger.pause,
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
    if (!last) gif.add(this.picture().pixels);
    return gif.finish();
  }

  /** Call it again while the answer is behind. */
  heap(frames: number): Promise<HeapReading> {
    this.gauge ??= new HeapGauge(this.engine, this.build.release, this.timeline, this.settings.board);
    return this.gauge.read(frames);
  }
}
