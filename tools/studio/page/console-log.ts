// The lines that the console holds.
import { type LogLine, thinned } from "../session/log-lines.ts";

const MOST_LINES = 2000;
const LET_GO_AT_ONCE = 500;

export type ConsoleLine = LogLine & { id: number };

export class ConsoleLog {
  /** A new array after every change. */
  lines: ConsoleLine[] = [];
  filter = "";
  /** How many lines have been let go for room, and how often some were removed as out of date. */
  lost = 0;
  clearings = 0;
  private count = 0;

  matches({ text, place }: LogLine): boolean {
    return `${text} ${place ?? ""}`.toLowerCase().includes(this.filter.toLowerCase());
  }

  add(...lines: LogLine[]): void {
    if (!lines.length) return;
    this.lines = [...this.lines, ...lines.map((line) => ({ ...line, id: this.count++ }))];
    if (this.lines.length < MOST_LINES + LET_GO_AT_ONCE) return;
    this.lost += this.lines.length - MOST_LINES;
    this.lines = thinned(this.lines, MOST_LINES, (line) => !!this.filter && this.matches(line));
  }

  private keep(isKept: (line: LogLine) => boolean): void {
    if (this.lines.every(isKept)) return;
    this.lines = this.lines.filter(isKept);
    this.clearings++;
  }

  clear(): void {
    this.keep(() => false);
    this.lost = 0;
  }

  forgetRun(): void {
    this.keep(({ frame }) => frame === undefined);
    this.lost = 0;
  }

  /** A line with no frame is about the files, and is out of date once they are built again. */
  dropStale(kind: "warning" | "error"): void {
    this.keep((line) => line.kind !== kind || line.frame !== undefined);
  }
}
