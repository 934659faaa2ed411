// One of a cart's scripts, read and analysed.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type Node, type Program, tokenizer } from "acorn";
import { type Message, type TransformFailure, transform } from "esbuild";
import type { Diagnostics, Place } from "../../support/diagnostics.ts";
import { parseCode, type Scopes, scopesOf, type Usage, usageOf } from "./syntax.ts";

export interface Script {
  path: string;
  /** As its author wrote it. */
  text: string;
  /** As JavaScript, with the map back to `text` if that is TypeScript. */
  code: string;
  map?: string;
  /** The top-level `var`s that the compiler made, of an enum, a namespace or its own temporaries. */
  generatedVars: Set<Node>;
  program: Program;
  scopes: Scopes;
  usage: Usage;
  placeOf(node: Node): Place;
}

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

/** esbuild counts columns in bytes, from 0. */
export function placeOfMessage({ location }: Message): Place | undefined {
  if (!location) return undefined;
  const { file, line, column, lineText } = location;
  return { file, line, column: Buffer.from(lineText).subarray(0, column).toString().length + 1, lineText };
}

/** A declaration's words, up to its first name. Types come only later in a `var`, so JavaScript's tokenizer will do. */
function openingOf(code: string): string {
  const words: string[] = [];
  try {
    for (const { start, end } of tokenizer(code, { ecmaVersion: "latest" }))
      if (words.push(code.slice(start, end)) === (words[0] === "export" ? 3 : 2)) break;
  } catch {
    return "";
  }
  return words.join(" ");
}

/** A `var` that its author wrote starts with the same words where the map says that it came from. */
function generatedVarsOf(program: Program, code: string, text: string, trace: TraceMap): Node[] {
  const lineStarts = [
    0,
    ...[...text.matchAll(/\r\n?|[\n\u2028\u2029]/g)].map(({ index, 0: end }) => index + end.length),
  ];
  return program.body.flatMap((node) => {
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : node;
    if (declaration?.type !== "VariableDeclaration" || declaration.kind !== "var" || !node.loc) return [];
    const { line, column } = originalPositionFor(trace, node.loc.start);
    const written = line === null ? "" : openingOf(text.slice(lineStarts[line - 1] + column));
    return written === openingOf(code.slice(node.start, node.end)) ? [] : [declaration];
  });
}

/** Undefined, after noting why, if it has a syntax error. */
export async function readScript(path: string, text: string, diagnostics: Diagnostics): Promise<Script | undefined> {
  const typed = isTypeScript(path);
  const options = {
    sourcefile: path,
    sourcemap: typed,
    target: "es2022",
    logOverride: { "assign-to-constant": "error" },
  } as const;
  let compiled: { code: string; map: string };
  try {
    const result = await transform(text, { ...options, loader: typed ? "ts" : "js" });
    for (const warning of result.warnings) diagnostics.warn(placeOfMessage(warning), warning.text);
    compiled = result;
  } catch (error) {
    for (const message of (error as TransformFailure).errors)
      diagnostics.error(placeOfMessage(message) ?? { file: path }, `SyntaxError: ${message.text}`);
    return undefined;
  }
  const [code, map] = typed ? [compiled.code, compiled.map] : [text, undefined];
  const trace = map && new TraceMap(map);
  const lines = text.split("\n");
  const placeAt = (position: { line: number; column: number }): Place => {
    const { line, column } = trace ? originalPositionFor(trace, position) : position;
    return { file: path, line: line ?? 1, column: (column ?? 0) + 1, lineText: lines[(line ?? 1) - 1] };
  };
  try {
    const program = parseCode(code);
    const scopes = scopesOf(program);
    const placeOf = (node: Node): Place => placeAt(node.loc?.start ?? { line: 1, column: 0 });
    const generatedVars = new Set(trace ? generatedVarsOf(program, code, text, trace) : []);
    return { path, text, code, map, generatedVars, program, scopes, usage: usageOf(program, scopes), placeOf };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    diagnostics.error(
      loc ? placeAt(loc) : { file: path },
      loc ? `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` : "this script is nested too deeply.",
    );
    return undefined;
  }
}
