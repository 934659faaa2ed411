// The page's state, and all that changes it: the server's messages, the worker's reports and the user's commands.

import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import { readCart } from "../../../runtime/cart/cart-file.ts";
import { freshSeed } from "../../../runtime/fresh-seed.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { BrowserSaves } from "../../../runtime/hosts/web/browser-saves.ts";
import { Controls } from "../../../runtime/hosts/web/controls.ts";
import { startFrameLoop } from "../../../runtime/hosts/web/frame-loop.ts";
import { Speaker } from "../../../runtime/hosts/web/speaker.ts";
import { WorkerLink } from "../../../runtime/hosts/web/worker-link.ts";
import type { FunctionCost } from "../../estimate/profile.ts";
import type { BoardInfo, Code, Outcome, ServerMessage, StudioBuild } from "../protocol.ts";
import type { FileEdit } from "../server/editing/file-edits.ts";
import type { Move } from "../session/debugger.ts";
import type { Target } from "../session/edits.ts";
import type { LogLine } from "../session/log-lines.ts";
import { CANCELLED, Progress } from "../session/progress.ts";
import type { FrameCost, Report, Session, Settings } from "../session/session.ts";
import type { Run } from "../session/timeline.ts";
import { asOnBoard } from "./board-input.ts";
import { movedBreakpoints } from "./breakpoints.ts";
import { Connection, STOPPED } from "./connection.ts";
import { ConsoleLog } from "./console-log.ts";
import { withDials } from "./pin-dials.ts";
import { Signal } from "./signal.ts";

export const GRAPH_FRAMES = 240;
const MOST_EARLIER_RUNS = 12;
const TOAST_MS = 3500;

export interface Fault {
  text: string;
  /** What the fault did to the game, in words for the user. */
  outcome: string;
}

export type Mode = "Play" | "Level" | "Sprites" | "Sounds";

/** A run to start at a frame. One that is another's, from a replay file, leaves the player's saved data alone. */
interface Resumable {
  run: Run;
  frame: number;
  isForeign: boolean;
}

class Studio {
  /** `ticked` signals what changes in every frame, and `changed` everything else. */
  readonly ticked = new Signal();
  readonly changed = new Signal();
  readonly controls = new Controls();
  readonly console = new ConsoleLog();
  readonly progress = new Progress();
  readonly speaker = new Speaker();
  readonly server = new Connection(
    (message) => this.receive(message),
    () => this.update({ connected: false, sending: false }),
  );
  mode: Mode = "Play";
  tab: "Console" | "Profiler" | "Debugger" | "Pins" = "Console";
  history: { undo?: string; redo?: string } = {};
  /** Runs whose input or saved data was replaced, the latest first. */
  earlier: (Resumable & { why: string })[] = [];
  settings: Settings = { overlays: [], selected: 0, breakpoints: [], hash: false, repeatsInput: true };
  boards: BoardInfo[] = [];
  build: StudioBuild | undefined;
  cart = { name: "", title: "", checksum: 0, screenWidth: 0, screenHeight: 0 };
  report: Report | undefined;
  details: Report["details"];
  costs: FrameCost[] = [];
  /** The last run that the server was asked to profile, and its answer once that has come. */
  functions: { ticket: number; board: string; frames: number; costs?: FunctionCost[]; failure?: string } | undefined;
  playing = true;
  muted = false;
  picking = false;
  connected = true;
  sending = false;
  frozenCamera: Report["geometry"]["camera"] | undefined;
  /** A save that could not be used, a command that failed, and a fault that has stopped the game. */
  broken: string | undefined;
  refusal: string | undefined;
  stopped: Fault | undefined;
  toast = "";
  /** What the worker is busy with, or has just done. */
  activity: { text: string; isDone: boolean } | undefined;
  source: { path: string; line: number; text: string } | undefined;
  link = new WorkerLink<Session>("/studio-worker.js");
  private saves: BrowserSaves | undefined;
  /** Scripts saved since `build`. */
  private code: Code | undefined;
  /** A recent copy of the input, to play again if the watchdog has to end the worker. */
  private rescued: Run | undefined;
  isLoaded = false;
  private isForeign = false;
  /** A build has come while an editor was open, and the game takes it once that is closed. */
  private isBehind = false;
  /** While a run is being started, it has the scripts of the build that it was given, and no swap since. */
  private loadsUnderWay = 0;
  /** The files on disk do not build, however well the last good build loads. */
  private isSourceBroken = false;
  private readonly shownTexts = new Map<string, string>();
  private wantedSource: { path: string; line: number } | undefined;
  private wantedFrame: number | undefined;

  constructor() {
    startFrameLoop(async (steps) => {
      const isRunning = this.playing && !this.stopped && this.isLoaded && this.mode === "Play";
      if (isRunning && this.wantedFrame === undefined) await this.advance(steps);
    });
  }

  get latestCode(): Code | undefined {
    return this.code ?? this.build?.code;
  }

  update(changes: Partial<Studio>): void {
    Object.assign(this, changes);
    this.changed.send();
    this.ticked.send();
  }

  say(toast: string): void {
    this.update({ toast });
    setTimeout(() => this.toast === toast && this.update({ toast: "" }), TOAST_MS);
  }

  /** Shows the text over the game for a moment, and in the console. */
  announce(kind: LogLine["kind"], text: string): void {
    // A warning with no frame would be taken for the build's, and removed by the next.
    this.console.add({ kind, text, frame: kind === "warning" ? (this.report?.frame ?? 0) : undefined });
    this.say(text);
  }

  /** Shows the text over the game until it is closed. */
  refuse(refusal: string): void {
    this.console.add({ kind: "notice", text: refusal });
    this.update({ refusal });
  }

  ask(message: Parameters<Connection["send"]>[0]): void {
    if (!this.server.send(message)) this.say(STOPPED);
  }

  /** Has the server change the cart's files, and shows how that ended. */
  async write(edit: FileEdit | "undo" | "redo"): Promise<Outcome> {
    const outcome = await this.server.write(edit);
    this.update({ refusal: undefined });
    if (outcome.failed) this.refuse(outcome.text);
    else if (outcome.text) this.announce("notice", outcome.text);
    return outcome;
  }

  /** With no place, it closes the source view. */
  showSource(place?: { path: string; line: number }): void {
    this.wantedSource = place;
    if (place) this.ask({ type: "source", ...place });
    else this.update({ source: undefined });
  }

  setMode(mode: Mode): void {
    this.controls.read();
    this.speaker.playClip();
    this.update({ mode, refusal: undefined });
    if (mode === "Play" && this.isBehind) void this.load(false);
  }

  private receive(message: ServerMessage): void {
    if (this.wantedSource && ["build", "swap", "broken"].includes(message.type)) this.showSource(this.wantedSource);
    switch (message.type) {
      case "hello":
        if (!this.boards.length) this.settings.board = message.boards.find(({ name }) => name === message.board);
        this.update({ boards: message.boards, connected: true });
        break;
      case "build":
        if (this.isSourceBroken) this.clearBroken();
        void this.takeBuild(message.build, message.swapped, message.warnings);
        break;
      case "swap":
        this.isSourceBroken = false;
        void this.takeCode(message.code);
        break;
      case "broken":
        this.isSourceBroken = true;
        this.refuseSave(message.text);
        break;
      case "source":
        this.followLines(message);
        if (this.wantedSource) this.update({ source: message });
        break;
      case "notice":
        this.announce(message.failed ? "error" : "notice", message.text);
        break;
      case "profile":
        if (message.ticket === this.functions?.ticket) this.update({ functions: { ...this.functions, ...message } });
        break;
      case "history":
        this.update({ history: message });
        break;
      case "device":
        this.console.add({ kind: "device", text: message.text });
        this.update({ sending: message.following, ...(message.failed && { refusal: message.text }) });
    }
  }

  /** Breakpoints move with their lines when a file is saved. */
  private followLines({ path, text }: { path: string; text: string }): void {
    const before = this.shownTexts.get(path);
    this.shownTexts.set(path, text);
    if (before !== undefined && before !== text)
      void this.configure({ breakpoints: movedBreakpoints(this.settings.breakpoints, path, before, text) });
  }

  private refuseSave(text: string): void {
    this.console.dropStale("error");
    this.console.add({ kind: "error", text });
    this.update({ broken: text });
  }

  private clearFaults(): void {
    this.stopped = undefined;
    if (!this.isSourceBroken) this.clearBroken();
  }

  private clearBroken(): void {
    this.isSourceBroken = false;
    this.broken = undefined;
    this.console.dropStale("error");
  }

  private async takeBuild(build: StudioBuild, swapped: boolean, warnings: string[]): Promise<void> {
    const { name, title, checksum, screenWidth, screenHeight } = readCart(fromBase64(build.release));
    const isAnotherCart = name !== this.cart.name;
    if (isAnotherCart) Object.assign(this, { saves: new BrowserSaves(name), picking: !build.usesPointer });
    document.title = `${title} · Cartwheel studio`;
    this.code = undefined;
    this.update({ build, cart: { name, title, checksum, screenWidth, screenHeight } });
    if (isAnotherCart) Object.assign(this, { isLoaded: false, rescued: undefined, isForeign: false });
    const isSameRun = swapped && this.isLoaded && !this.isBehind && !this.loadsUnderWay;
    this.isBehind = !isSameRun && this.mode !== "Play";
    const loading = isSameRun ? this.guard(this.link.call("catchUp", build)) : this.isBehind || this.load(false);
    const news = warnings.filter((text) => !this.console.lines.some((line) => line.text === text));
    if (news.length && this.mode !== "Play") this.say(news[0]);
    this.console.dropStale("warning");
    this.console.add(...warnings.map((text): LogLine => ({ kind: "warning", text })));
    this.changed.send();
    await loading;
  }

  private async takeCode(code: Code): Promise<void> {
    const before = this.latestCode;
    const saved = Object.keys(code.scripts).filter((path) => code.scripts[path] !== before?.scripts[path]);
    this.code = code;
    // A game that is not running starts from the whole build, which follows.
    if (!this.isLoaded || this.isBehind) return;
    const report = await this.guard(this.link.call("swap", code));
    if (!report) return;
    if (report.fault) this.refuseSave(report.fault);
    else this.clearFaults();
    if (!report.fault && saved.length) this.activity = { text: `Swapped in ${saved.join(", ")}`, isDone: true };
    this.show({ ...report, fault: undefined });
  }

  private setAside(run: Run | undefined, frame: number, why: string): void {
    if (run)
      this.earlier = [{ run, frame, why, isForeign: this.isForeign }, ...this.earlier].slice(0, MOST_EARLIER_RUNS);
  }

  /** Starts another run, and sets this one aside if it has any input. `why` completes "before …". */
  async restart(why = "a restart", next?: Resumable, isWorthKeeping = false): Promise<boolean> {
    const run = this.isLoaded ? await this.guard(this.link.call("replay")) : this.rescued;
    const { earlier } = this;
    if (run?.changes.length || isWorthKeeping) this.setAside(run, this.report?.frame ?? 0, why);
    const hasStarted = await this.load(true, next);
    if (!hasStarted) this.earlier = earlier;
    return hasStarted;
  }

  async resume(earlier: Studio["earlier"][number]): Promise<void> {
    this.update({ playing: false });
    if (await this.restart("going back", earlier))
      this.update({ earlier: this.earlier.filter((one) => one !== earlier) });
  }

  /** Plays the input so far in the latest build or, if `afresh`, starts a new run. Returns whether that worked. */
  private async load(afresh: boolean, next?: Resumable): Promise<boolean> {
    if (!this.build) return false;
    if (this.link.failure) this.link = new WorkerLink("/studio-worker.js");
    const { link, build } = this;
    const isRebuild = this.isLoaded && !afresh;
    const freshRun = (): Run => ({
      seed: freshSeed(),
      saved: this.saves?.read() ?? "",
      board: "",
      frames: 0,
      changes: [],
    });
    this.isBehind = false;
    this.loadsUnderWay++;
    try {
      const { selected: _slot, ...settings } = this.settings;
      link.call("configure", settings).catch(() => {});
      link.call("shareProgress", this.progress.buffer).catch(() => {});
      const report = await (isRebuild
        ? this.during("Replaying your input…", link.call("rebuild", build))
        : this.during(
            next ? "Playing its input…" : "Starting…",
            link.call("start", build, next?.run ?? (afresh ? freshRun() : (this.rescued ?? freshRun())), next?.frame),
          ));
      if (afresh) Object.assign(this, { rescued: next?.run, isForeign: !!next?.isForeign });
      Object.assign(this, { isLoaded: true, costs: [] });
      this.console.forgetRun();
      this.clearFaults();
      this.show(report);
      if (this.code) await this.takeCode(this.code);
      return true;
    } catch (error) {
      const { message } = error as Error;
      if (link.failure) this.lose(link.failure.message);
      else if (message === CANCELLED) this.say(message);
      else this.refuseSave(message);
      return false;
    } finally {
      this.loadsUnderWay--;
    }
  }

  private lose(text: string): void {
    if (this.stopped?.text !== text) this.console.add({ kind: "error", text });
    this.isLoaded = false;
    this.update({ stopped: { text, outcome: "Save a fix, and the input so far is played again." } });
  }

  /** Shows `text` during a call that may take long, because it replays the whole run. */
  async during<Answer>(text: string, call: Promise<Answer>): Promise<Answer> {
    const activity = { text, isDone: false };
    this.update({ activity });
    try {
      return await call;
    } finally {
      if (this.activity === activity) this.update({ activity: undefined });
    }
  }

  /** The answer of a call to the worker, or undefined once its failure has been shown. */
  async guard<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await call;
    } catch (error) {
      if (this.link.failure) this.lose(this.link.failure.message);
      else this.say((error as Error).message);
      return undefined;
    }
  }

  private show(report: Report | undefined): void {
    if (!report) return;
    const wasPaused = !!this.report?.pause;
    this.report = report;
    this.details = report.details ?? this.details;
    this.costs = [...this.costs, ...report.costs].slice(-GRAPH_FRAMES);
    this.settings.selected = report.selected;
    this.console.lost += report.lostLogs;
    this.console.add(...report.logs);
    if (!this.isForeign) this.saves?.write(report.saved);
    if (report.pause && !wasPaused) Object.assign(this, { playing: false, stopped: undefined, tab: "Debugger" });
    if (report.replaced) {
      this.setAside(report.replaced, report.frame - report.costs.length, "new input");
      this.say("Your input has replaced what was recorded from here on. The Run menu can bring that back.");
    }
    if (report.fault) {
      this.console.add({ kind: "error", text: report.fault, frame: report.frame + 1 });
      this.stopped = { text: report.fault, outcome: `Stopped after frame ${report.frame}. Save a fix to play on.` };
    }
    if (report.details) this.changed.send();
    this.ticked.send();
  }

  private async advance(steps: number): Promise<void> {
    const input = this.controls.read();
    const { board } = this.settings;
    const pins = Object.keys(this.report?.pins.outputs ?? {});
    const words = withDials(board ? asOnBoard(input, board) : input, pins, board?.pins).toWords();
    const report = await this.guard(this.link.call("advance", steps, words));
    if (!report) return;
    this.show(report);
    if (!this.muted) for (const block of report.samples) this.speaker.play(block);
    if (report.frame % FRAME_RATE < steps) this.rescued = await this.guard(this.link.call("replay"));
  }

  async refresh(): Promise<void> {
    if (this.isLoaded) this.show(await this.guard(this.link.call("report")));
  }

  async debug(move: Move | "fault"): Promise<void> {
    if (!this.isLoaded) return;
    this.update({ playing: false, stopped: undefined });
    const report = await this.guard(move === "fault" ? this.link.call("debugFault") : this.link.call("debug", move));
    this.show(report);
    if (!report || report.pause || report.fault) return;
    if (move === "continue") this.setPlaying(true);
    else this.say("No script runs in the next frame.");
  }

  toggleBreakpoint(place: string): void {
    const { breakpoints } = this.settings;
    void this.configure({
      breakpoints: breakpoints.includes(place) ? breakpoints.filter((one) => one !== place) : [...breakpoints, place],
    });
  }

  setPlaying(playing: boolean): void {
    if (playing && this.report?.pause) return void this.debug("continue");
    // Discard keys tapped during the pause, which would otherwise replace the recorded input.
    this.controls.read();
    this.update(playing && this.isLoaded ? { playing, stopped: undefined } : { playing });
    void this.refresh();
  }

  async step(): Promise<void> {
    if (!this.isLoaded) return;
    if (this.report?.pause) return this.seek(this.report.pause.frame);
    // In the past, only a key that is still held takes over from the recorded input.
    if (this.report && this.report.frame < this.report.inputEnd) this.controls.read();
    this.update({ playing: false, stopped: undefined });
    await this.advance(1);
    await this.refresh();
  }

  /** While the worker is busy, only the latest request is kept. */
  async seek(frame: number): Promise<void> {
    if (!this.isLoaded) return;
    const isBusy = this.wantedFrame !== undefined;
    this.wantedFrame = frame;
    this.update({ playing: false, stopped: undefined });
    for (let done: number | undefined; !isBusy && done !== this.wantedFrame; ) {
      done = this.wantedFrame;
      this.show(await this.guard(this.link.call("seek", done)));
    }
    if (!isBusy) this.wantedFrame = undefined;
  }

  async configure(changes: Partial<Settings>): Promise<void> {
    this.update({ settings: { ...this.settings, ...changes } });
    if ("board" in changes || "hash" in changes) return void (await this.load(false));
    await this.guard(this.link.call("configure", changes));
    await this.refresh();
  }

  async pick(x: number, y: number): Promise<void> {
    if (this.isLoaded) await this.configure({ selected: (await this.guard(this.link.call("pick", x, y))) ?? 0 });
  }

  async assign(target: Target, value: unknown): Promise<boolean> {
    const report = await this.guard(this.link.call("assign", target, value));
    this.show(report);
    return !!report;
  }

  forgetSaves(): void {
    const run = { seed: freshSeed(), saved: "", board: "", frames: 0, changes: [] };
    // Keys that another tab has saved are forgotten too.
    void this.restart("forgetting the saved data", { run, frame: 0, isForeign: false }, true).then(() => {
      this.saves?.read();
      this.saves?.write(this.report?.saved ?? "");
    });
  }
}

export const studio = new Studio();
