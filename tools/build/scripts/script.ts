// One of a cart's scripts, read and analysed.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Node, Program } from "acorn";
import { type Message, type TransformFailure, transform } from "esbuild";
import { type Diagnostics, type Place, placeIn } from "../../support/diagnostics.ts";
import { parseCode, type Scopes, scopesOf, type Usage, usageOf } from "./syntax.ts";

export interface Script {
  path: string;
  /** As its author wrote it. */
  text: string;
  /** As JavaScript, with the map back to `text` if that is TypeScript. */
  code: string;
  map?: string;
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
  const placeAt = (position: { line: number; column: number }): Place => {
    const { line, column } = map ? originalPositionFor(new TraceMap(map), position) : position;
    return placeIn(path, text, line ?? 1, (column ?? 0) + 1);
  };
  try {
    const program = parseCode(code);
    const scopes = scopesOf(program);
    const placeOf = (node: Node): Place => placeAt(node.loc?.start ?? { line: 1, column: 0 });
    return { path, text, code, map, program, scopes, usage: usageOf(program, scopes), placeOf };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    diagnostics.error(
      loc ? placeAt(loc) : { file: path },
      loc ? `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` : "this script is nested too deeply.",
    );
    return undefined;
  }
}
