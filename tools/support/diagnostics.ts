// Faults and warnings about a cart's files, gathered so that all are shown at once.
import { UserError } from "../../runtime/user-error.ts";

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
  /** The text of that line, to show with a caret. */
  lineText?: string;
}

const MOST_SHOWN = 50;
const LONGEST_LINE = 200;

const prefix = (place?: Place): string =>
  place ? `${[place.file, place.line, place.column].filter((part) => part !== undefined).join(":")}: ` : "";

function excerpt({ line, column, lineText }: Place): string {
  if (!lineText?.trim() || !column || lineText.length > LONGEST_LINE) return "";
  const gutter = String(line).padStart(5);
  return `\n${gutter} | ${lineText.replaceAll("\t", " ").trimEnd()}\n${" ".repeat(gutter.length)} | ${" ".repeat(column - 1)}^`;
}

export function placeIn(file: string, text: string, line: number, column: number): Place {
  return { file, line, column, lineText: text.split("\n", line)[line - 1] };
}

export class Diagnostics {
  private readonly errors = new Set<string>();
  private readonly faultyLines = new Set<string>();
  private readonly warned = new Set<string>();
  /** The keys whose values were faulty and were left out. A reference to one is not reported as a second fault. */
  readonly dropped = new Set<string>();

  constructor(private readonly onWarning: (text: string) => void = () => {}) {}

  error(place: Place | undefined, message: string): void {
    this.errors.add(`${prefix(place)}${message}${place ? excerpt(place) : ""}`);
    if (place?.line) this.faultyLines.add(`${place.file}:${place.line}`);
  }

  hasErrorOnLine({ file, line }: Place): boolean {
    return this.faultyLines.has(`${file}:${line}`);
  }

  warn(place: Place | undefined, message: string): void {
    const text = `${prefix(place)}warning: ${message}`;
    if (!this.warned.has(text)) this.onWarning(text);
    this.warned.add(text);
  }

  /** Runs `work`, and notes a `UserError` that it throws as a fault at that place. */
  attempt<T>(place: Place | undefined, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.error(place, error.message);
      return undefined;
    }
  }

  get failed(): boolean {
    return this.errors.size > 0;
  }

  summary(): string {
    const shown = [...this.errors].slice(0, MOST_SHOWN);
    if (this.errors.size > MOST_SHOWN) shown.push(`... and ${this.errors.size - MOST_SHOWN} more`);
    return shown.join("\n");
  }

  throwIfFailed(): void {
    if (this.failed) throw new UserError(this.summary());
  }
}
