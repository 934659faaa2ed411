// Reads YAML into plain values that remember where they were written.
import { type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, type YAMLError } from "yaml";
import type { Diagnostics, Place } from "../support/diagnostics.ts";
import { slipsIn, withPlainSpaces } from "./yaml-slips.ts";

export const MAX_YAML_DEPTH = 100;
export const MAX_YAML_ALIASES = 10_000;
export const MAX_YAML_BYTES = 8 << 20;

export interface Origin {
  key: Place;
  value: Place;
  /** A scalar as it was typed: `1.10`, `010`. */
  source?: string;
  /** A scalar with no quotes round it. */
  isPlain?: boolean;
}

/** For each map and list: its own place, under `SELF`, and its entries in the order of the file. */
const origins = new WeakMap<object, Map<string | typeof SELF, Origin>>();
const SELF = Symbol("self");

export const originOf = (owner: object, key: string | number): Origin | undefined =>
  origins.get(owner)?.get(String(key));

/** Where a value was written or, without a key or for one that is missing, its owner. */
export const placeOf = (owner: object, key?: string | number): Place | undefined =>
  ((key === undefined ? undefined : originOf(owner, key)) ?? origins.get(owner)?.get(SELF))?.value;

export const placeOfKey = (owner: object, key: string): Place | undefined =>
  originOf(owner, key)?.key ?? placeOf(owner);

/** In the order of the file, which a plain object loses for keys that are numbers. */
export function entriesOf<T>(owner: Record<string, T> | null | undefined): [string, T][] {
  if (!owner) return [];
  const written = [...(origins.get(owner)?.keys() ?? [])].filter((key) => typeof key === "string");
  return [...new Set([...written, ...Object.keys(owner)])]
    .filter((key) => Object.hasOwn(owner, key))
    .map((key) => [key, owner[key]]);
}

/** A value that is meant as text, as it was typed: `version: 1.10` is not 1.1. */
export const textAt = (owner: object, key: string): string =>
  originOf(owner, key)?.source ?? String((owner as Record<string, unknown>)[key]);

/** Like `{ ...base, ...over }`, but the result knows where each of its values was written. */
export function overlay<T extends object>(base: T, over: Partial<T>): T {
  const merged = { ...base, ...over };
  const places = new Map(origins.get(base));
  for (const [key, origin] of origins.get(over) ?? [])
    if (key === SELF || Object.hasOwn(over, key)) places.set(key, origin);
  origins.set(merged, places);
  return merged;
}

class TooDeep extends Error {}

function remember(node: unknown, value: unknown, locate: (node: unknown) => Place, depth: number): void {
  if (typeof value !== "object" || !value) return;
  if (depth > MAX_YAML_DEPTH) throw new TooDeep();
  const places = origins.get(value) ?? new Map([[SELF, { key: locate(node), value: locate(node) }]]);
  origins.set(value, places as Map<string | typeof SELF, Origin>);
  const written = new Map<string, { key: unknown; value: unknown }>();
  if (isMap(node))
    for (const pair of node.items) written.set(String(isScalar(pair.key) ? (pair.key.value ?? "") : pair.key), pair);
  if (isSeq(node))
    for (const [index, item] of node.items.entries()) written.set(String(index), { key: item, value: item });
  for (const [key, pair] of written) {
    const scalar = isScalar(pair.value) ? pair.value : undefined;
    const isEmpty = !pair.value || scalar?.source === "";
    const origin = {
      key: locate(pair.key),
      value: locate(isEmpty ? pair.key : pair.value),
      source: scalar?.source,
      isPlain: scalar?.type === "PLAIN",
    };
    (places as Map<string, Origin>).set(key, origin);
  }
  for (const [key, item] of Object.entries(value)) remember(written.get(key)?.value, item, locate, depth + 1);
}

const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "YAML cannot be indented with tabs: use spaces",
  DUPLICATE_KEY: "this key is already used above: give each its own name",
  MULTIPLE_DOCS: "only one YAML document can be in a file: remove this ---",
  BLOCK_AS_IMPLICIT_KEY: 'a key cannot go here: check the indentation, and put text that holds ": " in quotes',
  MULTILINE_IMPLICIT_KEY: 'this is not a "key: value" line: is the colon, or the space after it, missing?',
  BAD_DQ_ESCAPE: "a backslash between double quotes starts an escape: write / or use single quotes",
};

function toValue(document: Document, locate: (node: unknown) => Place): unknown {
  const value = document.toJS({ maxAliasCount: MAX_YAML_ALIASES });
  remember(document.contents, value, locate, 0);
  return value;
}

/** Undefined, after noting why, if it is not YAML. An empty file gives null. */
export function parseYaml(file: string, typed: string, diagnostics: Diagnostics): unknown {
  const text = withPlainSpaces(typed);
  if (text.length > MAX_YAML_BYTES) {
    diagnostics.error({ file }, `this file is over the limit of ${MAX_YAML_BYTES >> 20} MB for YAML`);
    return undefined;
  }
  const lineCounter = new LineCounter();
  const lines = text.split("\n");
  const at = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: line || 1, column: col || 1, lineText: lines[line - 1] };
  };
  const tooDeep = `values are nested past the limit of ${MAX_YAML_DEPTH} levels, or an alias holds itself`;
  try {
    const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" });
    const slips = slipsIn(text);
    for (const { offset, message, isError } of slips) diagnostics[isError ? "error" : "warn"](at(offset), message);
    // The parser's own complaints would only be what follows from a slip.
    if (document.errors.length && slips.some(({ isError }) => isError)) return undefined;
    const tabs = document.errors.filter(({ code }) => code === "TAB_AS_INDENT");
    for (const { code, message, pos } of tabs.length ? tabs : document.errors) {
      const place = at(pos[0]);
      if (!diagnostics.hasErrorOnLine(place))
        diagnostics.error(place, code === "RESOURCE_EXHAUSTION" ? tooDeep : (SYNTAX_HINTS[code] ?? message));
    }
    return document.errors.length ? undefined : toValue(document, (node) => at((node as Node | null)?.range?.[0] ?? 0));
  } catch (error) {
    const { message } = error as Error;
    const aliases = `its YAML aliases expand past the limit of ${MAX_YAML_ALIASES}`;
    diagnostics.error(
      { file },
      error instanceof TooDeep || error instanceof RangeError
        ? tooDeep
        : /alias count/.test(message)
          ? aliases
          : message,
    );
    return undefined;
  }
}

/** Gives a place to values that did not come from YAML. */
export function writtenAt<T extends object>(value: T, place: Place): T {
  const keys: (string | typeof SELF)[] = [SELF, ...Object.keys(value)];
  origins.set(value, new Map(keys.map((key) => [key, { key: place, value: place }])));
  for (const item of Object.values(value)) if (typeof item === "object" && item) writtenAt(item, place);
  return value;
}
