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
import type { BoardInfo, Code, ServerMessage, StudioBuild } from "../protocol.ts";
import type { PageMessage } from "../server/studio.ts";
import type { Target } from "../session/edits.ts";
import type { FrameCost, LogLine, Report, Session, Settings } from "../session/session.ts";
import type { Run } from "../session/timeline.ts";
import { asOnBoard } from "./board-input.ts";
import { Signal } from "./signal.ts";

export const GRAPH_FRAMES = 240;
const MOST_LINES = 1000;
const RECONNECT_MS = 1000;
const TOAST_MS = 3500;

export interface Fault {
  text: string;
  /** What the fault did to the game, in words for the user. */
  outcome: string;
}

class Studio {
  /** `ticked` signals what changes in every frame, and `changed` everything else. */
  readonly ticked = new Signal();
  readonly changed = new Signal();
  readonly controls = new Controls();
  settings: Settings = { overlays: [], selected: 0, hash: false, repeatsInput: true };
  boards: BoardInfo[] = [];
  build: StudioBuild | undefined;
  cart = { name: "", title: "", checksum: 0 };
  report: Report | undefined;
  details: Report["details"];
  costs: FrameCost[] = [];
  lines: (LogLine & { id: number })[] = [];
  playing = true;
  muted = false;
  picking = false;
  connected = true;
  sending = false;
  frozenCamera: Report["geometry"]["camera"] | undefined;
  /** A save that could not be used, and a fault that has stopped the game. */
  broken: Fault | undefined;
  stopped: Fault | undefined;
  toast = "";
  /** What the worker is busy with, or has just done. */
  activity: { text: string; isDone: boolean } | undefined;
  source: { path: string; line: number; text: string } | undefined;
  link = new WorkerLink<Session>("/studio-worker.js");
  private readonly speaker = new Speaker();
  private socket: WebSocket | undefined;
  private saves: BrowserSaves | undefined;
  /** Scripts saved since `build`. */
  private code: Code | undefined;
  /** A recent copy of the input, to play again if the watchdog has to end the worker. */
  private rescued: Run | undefined;
  private isLoaded = false;
  /** The files on disk do not build, however well the last good build loads. */
  private isSourceBroken = false;
  private lineCount = 0;
  private wantedFrame: number | undefined;

  constructor() {
    startFrameLoop(async (steps) => {
      if (this.playing && !this.stopped && this.isLoaded && this.wantedFrame === undefined) await this.advance(steps);
    });
  }

  update(changes: Partial<Studio>): void {
    Object.assign(this, changes);
    this.changed.send();
    this.ticked.send();
  }

  log(...lines: LogLine[]): void {
    this.lines = [...this.lines, ...lines.map((line) => ({ ...line, id: this.lineCount++ }))].slice(-MOST_LINES);
  }

  say(toast: string): void {
    this.update({ toast });
    setTimeout(() => this.toast === toast && this.update({ toast: "" }), TOAST_MS);
  }

  /** Shows the text over the game for a moment, and in the console. */
  announce(kind: LogLine["kind"], text: string): void {
    this.log({ kind, text });
    this.say(text);
  }

  connect(): void {
    this.socket = new WebSocket(`ws://${location.host}/`);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => {
      this.update({ connected: false, sending: false });
      setTimeout(() => this.connect(), RECONNECT_MS);
    };
  }

  ask(message: PageMessage): void {
    if (this.connected) this.socket?.send(JSON.stringify(message));
    else this.say('That needs "cartwheel dev", which has stopped.');
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "hello":
        if (!this.boards.length) this.settings.board = message.boards.find(({ name }) => name === message.board);
        this.update({ boards: message.boards, connected: true });
        break;
      case "build":
        this.isSourceBroken = false;
        void this.takeBuild(message.build, message.swapped, message.warnings);
        break;
      case "swap":
        this.isSourceBroken = false;
        void this.takeCode(message.code);
        if (this.source) this.ask({ type: "source", path: this.source.path, line: this.source.line });
        break;
      case "broken":
        this.isSourceBroken = true;
        this.refuseSave(message.text);
        break;
      case "source":
        this.update({ source: message });
        break;
      case "notice":
        this.announce(message.failed ? "error" : "notice", message.text);
        break;
      case "device":
        this.log({ kind: "device", text: message.text });
        this.update({ sending: message.following });
    }
  }

  /** A line with no frame is about the files, and is out of date once they are built again. */
  private dropStale(kind: "warning" | "error"): void {
    this.lines = this.lines.filter((line) => line.kind !== kind || line.frame !== undefined);
  }

  private refuseSave(text: string): void {
    this.dropStale("error");
    this.log({ kind: "error", text });
    const outcome = this.isLoaded ? "The last good build is still running." : "The game starts once that is mended.";
    this.update({ broken: { text, outcome } });
  }

  private clearFaults(): void {
    this.stopped = undefined;
    if (this.isSourceBroken) return;
    this.broken = undefined;
    this.dropStale("error");
  }

  private async takeBuild(build: StudioBuild, swapped: boolean, warnings: string[]): Promise<void> {
    const { name, title, checksum } = readCart(fromBase64(build.release));
    const isAnotherCart = name !== this.cart.name;
    if (isAnotherCart) Object.assign(this, { saves: new BrowserSaves(name), picking: !build.usesPointer });
    document.title = `${title} · Cartwheel studio`;
    this.code = undefined;
    this.update({ build, cart: { name, title, checksum } });
    const loading = swapped && this.isLoaded ? this.guard(this.link.call("catchUp", build)) : this.load(isAnotherCart);
    this.dropStale("warning");
    this.log(...warnings.map((text): LogLine => ({ kind: "warning", text })));
    this.changed.send();
    await loading;
  }

  private async takeCode(code: Code): Promise<void> {
    const before = this.code ?? this.build?.code;
    const saved = Object.keys(code.scripts).filter((path) => code.scripts[path] !== before?.scripts[path]);
    this.code = code;
    // A game that is not running starts from the whole build, which follows.
    if (!this.isLoaded) return;
    const report = await this.guard(this.link.call("swap", code));
    if (!report) return;
    if (report.fault) this.refuseSave(report.fault);
    else this.clearFaults();
    if (!report.fault && saved.length) this.activity = { text: `Swapped in ${saved.join(", ")}`, isDone: true };
    this.show({ ...report, fault: undefined });
  }

  /** Plays the input so far in the latest build or, if `afresh`, starts a new run. */
  async load(afresh: boolean, run?: Run): Promise<void> {
    if (!this.build) return;
    if (this.link.failure) this.link = new WorkerLink("/studio-worker.js");
    const seed = freshSeed();
    const fresh = { seed, saved: this.saves?.read() ?? "", board: "", frames: 0, changes: [] };
    const { link, build } = this;
    if (afresh) this.rescued = undefined;
    this.lines = this.lines.filter(({ frame }) => frame === undefined);
    try {
      link.call("configure", this.settings).catch(() => {});
      const report = await (this.isLoaded && !afresh
        ? this.during("Replaying your input…", link.call("rebuild", build))
        : this.during("Starting…", link.call("start", build, run ?? this.rescued ?? fresh)));
      Object.assign(this, { isLoaded: true, costs: [] });
      this.clearFaults();
      this.show(report);
      if (this.code) await this.takeCode(this.code);
    } catch (error) {
      if (link.failure) this.lose(link.failure.message);
      else this.refuseSave((error as Error).message);
    }
  }

  private lose(text: string): void {
    if (this.stopped?.text !== text) this.log({ kind: "error", text });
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
    this.report = report;
    this.details = report.details ?? this.details;
    this.costs = [...this.costs, ...report.costs].slice(-GRAPH_FRAMES);
    if (report.logs.length) this.log(...report.logs);
    if (report.fault) {
      this.log({ kind: "error", text: report.fault, frame: report.frame + 1 });
      this.stopped = { text: report.fault, outcome: `Stopped after frame ${report.frame}. Save a fix to play on.` };
    }
    if (report.details) this.changed.send();
    this.ticked.send();
  }

  private async advance(steps: number): Promise<void> {
    const input = this.controls.read();
    const { board } = this.settings;
    const words = (board ? asOnBoard(input, board) : input).toWords();
    const report = await this.guard(this.link.call("advance", steps, words));
    if (!report) return;
    this.show(report);
    this.saves?.write(report.saved);
    if (!this.muted) for (const block of report.samples) this.speaker.play(block);
    if (report.frame % FRAME_RATE < steps) this.rescued = await this.guard(this.link.call("replay"));
  }

  async refresh(): Promise<void> {
    if (this.isLoaded) this.show(await this.guard(this.link.call("report")));
  }

  setPlaying(playing: boolean): void {
    // Discard keys tapped during the pause, which would otherwise replace the recorded input.
    this.controls.read();
    this.update(playing && this.isLoaded ? { playing, stopped: undefined } : { playing });
    void this.refresh();
  }

  async step(): Promise<void> {
    if (!this.isLoaded) return;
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
    if ("board" in changes || "hash" in changes) return this.load(false);
    await this.guard(this.link.call("configure", this.settings));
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
    this.saves?.write("");
    void this.load(true);
  }
}

export const studio = new Studio();
