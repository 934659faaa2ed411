// Watches a cart's files, rebuilds when one is saved, and tells the page the result.
import { statSync } from "node:fs";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { UserError } from "../../../runtime/user-error.ts";
import type { ServerMessage } from "../protocol.ts";
import { bytesAt, type Made, type StudioBuilder } from "./builder.ts";

/** An editor's save can be several writes. */
const SETTLE_MS = 8;
/** Some editors empty or remove a file first. Swapping in an empty script would lose its variables. */
const UNFINISHED_MS = 300;
/** After a swap is on the screen, the whole cart is built too, for the next restart. */
const CATCH_UP_MS = 250;

function hasContent(path: string): boolean {
  try {
    return statSync(path).size > 0;
  } catch {
    return false;
  }
}

export class CartWatcher {
  /** What a page needs to come up to date. */
  latest: { build?: ServerMessage; swap?: ServerMessage; broken?: ServerMessage } = {};
  private readonly changed = new Set<string>();
  /** Files stay here until a build succeeds, so that mending a script also brings in art saved meanwhile. */
  private readonly unbuilt = new Set<string>();
  private work: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private readonly files;

  constructor(
    private readonly folder: string,
    private readonly builder: StudioBuilder,
    private readonly send: (message: ServerMessage) => void,
  ) {
    const isTooling = (path: string): boolean =>
      !builder.files.has(path) &&
      relative(folder, path)
        .split(sep)
        .some((part) => part === "node_modules" || part === ".git");
    this.files = watch(folder, { ignoreInitial: true, atomic: false, followSymlinks: false, ignored: isTooling });
    this.files.on("all", (_event, path) => this.note(path));
    this.files.on("error", (error) => send({ type: "notice", failed: true, text: `Saves may go unseen: ${error}` }));
  }

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.files.once("ready", resolve));
    await this.enqueue(() => this.upToDate());
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.files.close();
  }

  private note(path: string): void {
    // What mends a broken cart may be a file that it has not asked for yet.
    if (!this.builder.files.has(path) && !this.latest.broken) return;
    if (this.builder.files.has(path)) this.changed.add(path);
    this.schedule([...this.changed].every(hasContent) ? SETTLE_MS : UNFINISHED_MS, () => this.update());
  }

  private schedule(delay: number, job: () => Promise<unknown>): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.enqueue(job), delay);
  }

  /** Runs `job` once those before it are done, and before any that come later. */
  exclusively<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const answer = this.work.then(job);
    this.work = answer.catch(() => {});
    return answer;
  }

  private enqueue(job: () => Promise<unknown>): Promise<unknown> {
    return this.exclusively(() => job().catch((error) => this.reportFault(error)));
  }

  reportFault(error: Error): void {
    const text = error instanceof UserError ? error.message : `Cartwheel itself failed: ${error.message}`;
    this.latest.broken = { type: "broken", text };
    this.send(this.latest.broken);
  }

  /** Gives the game that build. One that makes the same cart, as after a new comment, leaves the run alone. */
  publish(made: Made, swapped = made.forPage.cart === this.builder.made?.forPage.cart): void {
    this.builder.adopt(made);
    this.latest = { build: { type: "build", build: made.forPage, swapped, warnings: made.warnings } };
    const outside = [...this.builder.files].filter((file) => !file.startsWith(this.folder + sep));
    if (outside.length && !this.files.closed) this.files.add(outside);
    this.send(this.latest.build as ServerMessage);
  }

  /** Builds the whole cart that goes with the scripts last swapped in. */
  private async catchUp(): Promise<void> {
    const { swappedContents } = this.builder;
    if (swappedContents) this.publish(await this.builder.prepare(swappedContents), true);
  }

  /** Whether the game has just what is on disk. Modules are read by the bundler, so only their saves show. */
  private get isCurrent(): boolean {
    const contents = this.builder.swappedContents ?? this.builder.made?.contents;
    if (!contents || this.latest.broken || [...this.unbuilt].some((path) => !contents.has(path))) return false;
    return [...contents].every(([path, bytes]) => bytesAt(path)?.equals(bytes));
  }

  /** The build of what is on disk now. Throws a `UserError` if that is broken. Call it within `exclusively`. */
  async upToDate(): Promise<Made> {
    const { isCurrent } = this;
    await this.catchUp();
    if (!isCurrent) this.publish(await this.builder.prepare());
    this.unbuilt.clear();
    return this.builder.made as Made;
  }

  private async update(): Promise<unknown> {
    for (const file of this.changed) this.unbuilt.add(file);
    this.changed.clear();
    // The studio's own writes are built before they are made.
    const code = this.unbuilt.size && !this.isCurrent && (await this.builder.buildScripts([...this.unbuilt]));
    if (!code) return this.upToDate();
    this.unbuilt.clear();
    this.latest = { build: this.latest.build, swap: { type: "swap", code } };
    this.send(this.latest.swap as ServerMessage);
    if (!this.changed.size) this.schedule(CATCH_UP_MS, () => this.catchUp());
  }
}
