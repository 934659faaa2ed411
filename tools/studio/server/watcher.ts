// Watches a cart's files, rebuilds when one is saved, and tells the page the result.
import { statSync } from "node:fs";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { UserError } from "../../../runtime/user-error.ts";
import type { ServerMessage } from "../protocol.ts";
import type { StudioBuilder } from "./builder.ts";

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
  private work = Promise.resolve();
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
    await this.enqueue(() => this.buildAll(false));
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

  private schedule(delay: number, job: () => Promise<void>): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.enqueue(job), delay);
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    this.work = this.work.then(job).catch((error: Error) => {
      const text = error instanceof UserError ? error.message : `Cartwheel itself failed: ${error.message}`;
      this.latest.broken = { type: "broken", text };
      this.send(this.latest.broken);
    });
    return this.work;
  }

  private async buildAll(swapped: boolean): Promise<void> {
    const warnings: string[] = [];
    const build = await this.builder.buildAll((text) => warnings.push(text));
    // A save in the meantime may be in this build, and its own turn is next.
    if (swapped && this.changed.size) return;
    this.latest = { build: { type: "build", build, swapped, warnings } };
    this.files.add([...this.builder.files].filter((file) => !file.startsWith(this.folder + sep)));
    this.send(this.latest.build as ServerMessage);
  }

  private async update(): Promise<void> {
    for (const file of this.changed) this.unbuilt.add(file);
    this.changed.clear();
    const code = this.unbuilt.size ? await this.builder.buildScripts([...this.unbuilt]) : undefined;
    if (code) {
      this.latest = { build: this.latest.build, swap: { type: "swap", code } };
      this.send(this.latest.swap as ServerMessage);
      if (!this.changed.size) this.schedule(CATCH_UP_MS, () => this.buildAll(true));
    } else await this.buildAll(false);
    this.unbuilt.clear();
  }
}
