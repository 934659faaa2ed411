// Generated code that remembers where each part of it came from, and the chunk that a cart holds it in.
import { eachMapping, type SourceMapInput, TraceMap } from "@jridgewell/trace-mapping";
import type { Values } from "../../../../runtime/abi/encode.ts";
import type { Chunk, Mapping } from "../../../../runtime/abi/topics/host.ts";
import { markStatements } from "./mark-statements.ts";
import { type Range, Tree } from "./tree.ts";

export type ChunkValues = Values<typeof Chunk>;

/** New code; a range of the minified code, copied; the offset in it that the next code stands for; or a list of those. */
export type Text = string | Range | number | Text[];

export const joined = (items: Text[], separator = ","): Text =>
  items.flatMap((item, index) => (index ? [separator, item] : [item]));

/** Whether it has no code but semicolons. */
export const isEmpty = (text: Text): boolean =>
  Array.isArray(text) ? text.every(isEmpty) : typeof text === "string" ? /^;?$/.test(text) : typeof text === "number";

/** A place in the minified code, and where its author wrote it. Lines count from 1, columns from 0. */
interface Origin {
  offset: number;
  path: string;
  line: number;
  column: number;
  name: string | null;
}

/** Of a larger source, errors give the place but not the text. */
const LARGEST_SOURCE = 64 * 1024;
const MOST = { sources: 1023, column: 0xffff, generatedLine: 0xffff, generatedColumn: 2 ** 22 - 1 };
const WORD_PART = /[\w$\\#\x80-\uffff]/;

const lineStartsOf = (code: string): number[] => [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];

/** How many of the sorted items are at or before `offset`. */
function countUpTo<Item>(items: Item[], offset: number, offsetOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offsetOf(items[middle]) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** What esbuild made of one or more files. */
export class Minified {
  readonly tree: Tree;
  private readonly origins: Origin[] = [];
  private readonly sources = new Map<string, string>();
  private allNames: string[] | undefined;

  /** Errors are placed only in files for which `isAuthors` holds, and otherwise name the line that called the code. */
  constructor(
    readonly code: string,
    map: SourceMapInput,
    private readonly isAuthors: (path: string) => boolean,
  ) {
    this.tree = new Tree(code);
    const trace = new TraceMap(map);
    const lineStarts = lineStartsOf(code);
    const paths = new Map(
      trace.resolvedSources.map((source, index) => [source, decodePath(trace.sources[index] ?? "")]),
    );
    for (const [index, path] of [...paths.values()].entries())
      this.sources.set(path, trace.sourcesContent?.[index] ?? "");
    eachMapping(trace, ({ source, generatedLine, generatedColumn, originalLine, originalColumn, name }) => {
      if (source === null) return;
      const offset = lineStarts[generatedLine - 1] + generatedColumn;
      this.origins.push({
        offset,
        path: paths.get(source) as string,
        line: originalLine,
        column: originalColumn,
        name,
      });
    });
  }

  private indexAt(offset: number): number {
    return countUpTo(this.origins, offset, (origin) => origin.offset) - 1;
  }

  /** The file that the code at an offset came from. */
  pathAt(offset: number): string {
    return this.origins[Math.max(0, this.indexAt(offset))]?.path ?? "";
  }

  /** Every name of a variable, as it is now and as it was written. */
  names(): string[] {
    this.allNames ??= [
      ...new Set([
        ...this.tree.variables.map(({ name }) => name),
        ...[...this.tree.free].map(({ start, end }) => this.code.slice(start, end)),
        ...this.origins.flatMap(({ name }) => name ?? []),
      ]),
    ];
    return this.allNames;
  }

  /** An identifier's name as its author wrote it. */
  originalName({ start, name }: { start: number; name: string }): string {
    const origin = this.origins[this.indexAt(start)];
    return (origin?.offset === start && origin.name) || name;
  }

  private flatten(text: Text): { code: string; placed: [offset: number, origin: Origin][] } {
    const parts: string[] = [];
    const placed: [number, Origin][] = [];
    let length = 0;
    let waiting: Origin | undefined;
    const add = (part: string): number => {
      if (WORD_PART.test(part[0]) && WORD_PART.test(parts.at(-1)?.at(-1) ?? ""))
        length += parts[parts.push(" ") - 1].length;
      if (waiting) placed.push([length, waiting]);
      waiting = undefined;
      parts.push(part);
      length += part.length;
      return length - part.length;
    };
    for (const stack = [text]; stack.length; ) {
      const item = stack.pop() as Text;
      if (typeof item === "string") item && add(item);
      else if (typeof item === "number") waiting = this.origins[this.indexAt(item)];
      else if (Array.isArray(item)) for (let index = item.length; index--; ) stack.push(item[index]);
      else if (item.start < item.end) {
        const shift = add(this.code.slice(item.start, item.end)) - item.start;
        for (let index = this.indexAt(item.start - 1) + 1; this.origins[index]?.offset < item.end; index++)
          placed.push([this.origins[index].offset + shift, this.origins[index]]);
      }
    }
    return { code: parts.join(""), placed };
  }

  /** `label` says what the code is, for reports. */
  chunkOf(text: Text, label: Pick<ChunkValues, "name" | "file"> = {}): ChunkValues {
    const flat = this.flatten(text);
    const placed = flat.placed.filter(([, { path }]) => this.isAuthors(path));
    if (!placed.length) return { ...label, code: flat.code };
    const marked = markStatements(flat.code);
    // quickjs-ng counts columns differently on line 1.
    const code = `\n${marked.code}`;
    const lineStarts = lineStartsOf(code);
    const paths: string[] = [];
    const mappings: Values<typeof Mapping>[] = [];
    for (const [before, { path, line, column }] of placed) {
      const offset = marked.offsetOf(before) + 1;
      const generatedLine = countUpTo(lineStarts, offset, (start) => start);
      const generatedColumn = offset - lineStarts[generatedLine - 1] + 1;
      const source = paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1;
      if (source <= MOST.sources && generatedLine <= MOST.generatedLine && generatedColumn <= MOST.generatedColumn)
        mappings.push({ generatedLine, generatedColumn, source, line, column: Math.min(column + 1, MOST.column) });
    }
    const sources = paths.map((path) => {
      const written = this.sources.get(path) ?? "";
      return { path, text: written.length > LARGEST_SOURCE ? "" : written };
    });
    return { ...label, code, mappings, sources };
  }
}
