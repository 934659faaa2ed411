// Makes the studio's writes, and undoes them. A write is built before it is made, and never replaces bytes that the
// studio has not seen.
import { diff3Merge } from "node-diff3";
import { UserError } from "../../../../runtime/user-error.ts";
import { writeWhole } from "../../../support/files.ts";
import type { Outcome, ServerMessage } from "../../protocol.ts";
import { bytesAt, type Made, type StudioBuilder } from "../builder.ts";
import type { CartWatcher } from "../watcher.ts";
import { Draft, type FileChange } from "./draft.ts";
import { type FileEdit, planEdit } from "./file-edits.ts";

interface Step {
  label: string;
  changes: FileChange[];
}

const isOnDisk = (path: string, bytes: Uint8Array): boolean => !!bytesAt(path)?.equals(bytes);

/** The change backwards. Edits made since to other lines of a text file stay. */
function reversed({ file, path, before, after }: FileChange): FileChange {
  const now = bytesAt(path);
  if (now?.equals(after)) return { file, path, before: after, after: before };
  const lines = (bytes: Uint8Array): string[] =>
    Buffer.from(bytes)
      .toString("latin1")
      .split(/(?<=\n)/);
  const regions = now && !now.includes(0) ? diff3Merge(lines(now), lines(after), lines(before)) : [];
  if (!now || !regions.length || regions.some(({ conflict }) => conflict))
    throw new UserError(`${file} has been edited in the same place since, so it has been left as it is.`);
  return { file, path, before: now, after: Buffer.from(regions.flatMap(({ ok }) => ok).join(""), "latin1") };
}

/** All of them or none. */
function writeAll(changes: FileChange[]): void {
  const stale = changes.find(({ path, before }) => !isOnDisk(path, before));
  if (stale) throw new UserError(`${stale.file} has just changed on disk, so it has been left as it is. Try again.`);
  for (const [index, { path, after }] of changes.entries()) {
    try {
      writeWhole(path, after);
    } catch (error) {
      for (const written of changes.slice(0, index)) writeWhole(written.path, written.before);
      throw error;
    }
  }
}

const explained = (preface: string) => (error: unknown) => {
  throw error instanceof UserError ? new UserError(`${preface}\n${error.message}`) : error;
};

export class FileWriter {
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };

  constructor(
    private readonly manifestName: string,
    private readonly builder: StudioBuilder,
    private readonly watcher: CartWatcher,
  ) {}

  get history(): ServerMessage {
    return { type: "history", undo: this.steps.undo.at(-1)?.label, redo: this.steps.redo.at(-1)?.label };
  }

  private tryBuilding(base: Made["contents"], changes: FileChange[]): Promise<Made> {
    const contents = new Map([...base, ...changes.map(({ path, after }) => [path, after] as const)]);
    return this.builder.prepare(contents).catch(explained("Nothing was written, as the cart would not build:"));
  }

  /** Throws a `UserError`, with nothing written, if it cannot be done. */
  apply(edit: FileEdit): Promise<Outcome> {
    return this.watcher.exclusively(async () => {
      const last = await this.watcher.upToDate().catch(explained("Nothing can be written until the cart builds:"));
      const draft = new Draft(last.build, this.manifestName, last.contents);
      const plan = planEdit(draft, edit);
      const { changes } = draft;
      if (!changes.length)
        return { failed: false, text: edit.kind === "keep" ? "The file already has that value." : "" };
      const made = await this.tryBuilding(last.contents, changes);
      plan.check?.(made.build);
      writeAll(changes);
      this.steps.undo.push({ label: plan.label, changes });
      this.steps.redo = [];
      this.watcher.publish(made);
      return { failed: false, text: plan.text ?? "", made: plan.made };
    });
  }

  /** Bytes that come back just as they were need no check, so this also works while the cart is broken. */
  travel(way: "undo" | "redo"): Promise<Outcome> {
    return this.watcher.exclusively(async () => {
      const step = this.steps[way].at(-1);
      if (!step) return { failed: false, text: `There is nothing to ${way}.` };
      const changes = step.changes.map(reversed);
      if (step.changes.some(({ path, after }) => !isOnDisk(path, after))) await this.tryBuilding(new Map(), changes);
      writeAll(changes);
      this.steps[way].pop();
      this.steps[way === "undo" ? "redo" : "undo"].push({ label: step.label, changes });
      await this.watcher.upToDate().catch((error) => this.watcher.reportFault(error));
      return { failed: false, text: `${way === "undo" ? "Undid" : "Redid"} ${step.label}.` };
    });
  }
}
