// Sets or removes one value in a YAML file by splicing its text, so that comments and layout stay as they were written.
import { isDeepStrictEqual } from "node:util";
import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { UserError } from "../../../../runtime/user-error.ts";
import { isRecord } from "../../../import/json.ts";

/** A number is an index in a list. */
export type Keys = (string | number)[];

const OPTIONS = { merge: true, logLevel: "error" } as const;
/** When one of these is added, it gets a line for each entry, as more will follow. */
const LISTINGS = ["assets", "prefabs", "scenes", "objects", "legend"];
const INDENT = 2;

/** On one line, and fit to stand inside braces. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "string" && !/^[\w./ -]+$/.test(value)) return JSON.stringify(value);
  if (typeof value !== "object" || !value) return stringify(value, { lineWidth: 0 }).trim();
  const pairs = Object.entries(value).map(([key, item]) => `${flow(key)}: ${flow(item)}`);
  return pairs.length ? `{ ${pairs.join(", ")} }` : "{}";
}

const isLines = (value: unknown): value is string =>
  typeof value === "string" && /^\S/.test(value) && /[^\n]\n$/.test(value);
const needsLines = (key: string | number, value: unknown): boolean =>
  isLines(value) ||
  (isRecord(value) && (LISTINGS.includes(`${key}`) || Object.entries(value).some((entry) => needsLines(...entry))));
const indented = (lines: string[], columns: number): string[] =>
  lines.map((line) => line && " ".repeat(columns) + line);
const linesOf = (text: string): string[] => text.replace(/\n+$/, "").split("\n");

/** What follows a key's colon: the rest of its line, and then any lines below it, indented from the key. */
function block(key: string | number, value: unknown): string[] {
  if (isLines(value)) return [" |", ...indented(linesOf(value), INDENT)];
  const entries = isRecord(value) ? Object.entries(value) : [];
  if (!entries.length || !needsLines(key, value)) return [` ${flow(value)}`];
  return [
    "",
    ...indented(
      entries.flatMap(([name, item]) => blockPair(name, item)),
      INDENT,
    ),
  ];
}

function blockPair(key: string | number, value: unknown): string[] {
  const [head, ...body] = block(key, value);
  return [`${flow(key)}:${head}`, ...body];
}

const nested = (keys: Keys, value: unknown): unknown => keys.reduceRight((inner, key) => ({ [key]: inner }), value);
const startOf = (node: unknown): number => ((node as Node).range as number[])[0];
const isEmpty = (node: unknown): boolean =>
  !isNode(node) || (isScalar(node) && node.source === "" && node.value === null);
const splice = (text: string, from: number, to: number, added = ""): string =>
  text.slice(0, from) + added + text.slice(to);
const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;
const lineEnd = (text: string, at: number): number => at + text.slice(at).search(/\r?\n|$/);
const columnOf = (text: string, at: number): number => text.slice(lineStart(text, at), at).replace("\ufeff", "").length;

/** Lines to insert at the end of another. */
const below = (text: string, lines: string[], column: number): string =>
  indented(lines, column)
    .map((line) => (text.includes("\r\n") ? "\r\n" : "\n") + line)
    .join("");

/** Where its last value ends. A block's own range would take in the comments and line breaks after that. */
function endOf(text: string, node: unknown): number {
  if (isPair(node)) {
    if (!isEmpty(node.value)) return endOf(text, node.value);
    const afterKey = endOf(text, node.key);
    return afterKey + (/^[ \t]*:/.exec(text.slice(afterKey))?.[0].length ?? 0);
  }
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1));
  return text.slice(0, ((node as Node).range as number[])[1]).trimEnd().length;
}

/** A `|` block keeps its header, with any comment there, and its indent. */
function replaceLines(text: string, node: Node, old: string, value: string): string {
  const from = lineEnd(text, startOf(node));
  const margin = (lines: string): number => /^( *)\S/m.exec(lines)?.[1].length ?? 0;
  const column = margin(text.slice(from)) - margin(old);
  return splice(text, from, lineEnd(text, endOf(text, node)), below(text, linesOf(value), column));
}

function replaceValue(text: string, map: YAMLMap, pair: Pair, key: string | number, value: unknown): string {
  const old = pair.value;
  const isLiteral = isScalar(old) && old.type === "BLOCK_LITERAL" && `${old.value}`.trim() !== "";
  if (isLiteral && typeof value === "string" && /\n*$/.exec(value)?.[0] === /\n*$/.exec(`${old.value}`)?.[0])
    return replaceLines(text, old, `${old.value}`, value);
  const [head, ...body] = map.flow ? [` ${flow(value)}`] : block(key, value);
  const afterKey = endOf(text, pair.key);
  const end = endOf(text, pair);
  const lines = below(text, body, columnOf(text, startOf(pair.key)));
  if (isCollection(old) && !old.flow) {
    const colon = text.indexOf(":", afterKey) + 1;
    return splice(splice(text, lineEnd(text, colon), lineEnd(text, end), lines), colon, colon, head);
  }
  const withBody = splice(text, lineEnd(text, end), lineEnd(text, end), lines);
  if (isEmpty(old) || !head) return splice(withBody, afterKey, end, `:${head}`);
  return splice(withBody, startOf(old), end, head.trimStart());
}

/** Adds an item after the last. A comment that follows the last stays with it. */
function append(text: string, owner: YAMLMap | YAMLSeq, inline: string, lines: string[]): string {
  const last = owner.items.at(-1);
  if (!last) return splice(text, startOf(owner) + 1, startOf(owner) + 1, isMap(owner) ? ` ${inline} ` : inline);
  const end = endOf(text, last);
  if (owner.flow) {
    const comment = /^[ \t]*(,?)[ \t]*#/.exec(text.slice(end));
    if (!comment) return splice(text, end, end, `, ${inline}`);
    const column = columnOf(text, startOf(isPair(last) ? last.key : last));
    const added = splice(text, lineEnd(text, end), lineEnd(text, end), below(text, [inline], column));
    return comment[1] ? added : splice(added, end, end, ",");
  }
  const column = columnOf(text, startOf(isMap(owner) ? owner.items[0].key : owner));
  const comments = new RegExp(`^(\\r?\\n {${column},}#.*|(\\r?\\n *)+\\r?\\n {${column + 1},}#.*)*`);
  const at = lineEnd(text, end) + (comments.exec(text.slice(lineEnd(text, end)))?.[0].length ?? 0);
  return splice(text, at, at, below(text, lines, column));
}

function removePair(text: string, map: YAMLMap, pair: Pair): string {
  const [from, to] = [startOf(pair.key), endOf(text, pair)];
  if (!map.flow) {
    const start = lineStart(text, from);
    return splice(text, start - (/\r?\n$/.exec(text.slice(0, start))?.[0].length ?? 0), lineEnd(text, to));
  }
  const comma = /^\s*,[ \t]*/.exec(text.slice(to));
  if (comma) return splice(text, from, to + comma[0].length);
  return splice(text, from - (/,?[ \t]*$/.exec(text.slice(0, from))?.[0].length ?? 0), to);
}

function edit(text: string, owner: YAMLMap | YAMLSeq, [key, ...rest]: Keys, value: unknown): string {
  const whole = nested(rest, value);
  if (isSeq(owner)) {
    const item = owner.items[key as number];
    if (!item) return append(text, owner, flow(whole), [`- ${flow(whole)}`]);
    if (rest.length && isCollection(item)) return edit(text, item, rest, value);
    return splice(text, startOf(item), endOf(text, item), flow(whole));
  }
  const pair = owner.items.find((item) => isScalar(item.key) && String(item.key.value) === `${key}`);
  if (!pair)
    return value === undefined ? text : append(text, owner, `${flow(key)}: ${flow(whole)}`, blockPair(key, whole));
  if (rest.length && isCollection(pair.value) && pair.value.items.length) return edit(text, pair.value, rest, value);
  if (value === undefined) return rest.length ? text : removePair(text, owner, pair);
  return replaceValue(text, owner, pair, key, whole);
}

/** A copy of the tree that has that value. */
export function withValue<Tree>(tree: Tree, [key, ...rest]: Keys, value: unknown): Tree {
  const owner = (tree ?? {}) as Record<string, unknown>;
  const part = rest.length ? withValue(owner[key], rest, value) : value;
  return (Array.isArray(owner) ? Object.assign([...owner], { [key]: part }) : { ...owner, [key]: part }) as Tree;
}

/** A block whose last entry is removed reads as null, which means the same as `{}`. */
const plain = (tree: unknown): unknown =>
  JSON.parse(JSON.stringify(tree), (_, item) => (isRecord(item) && !Object.keys(item).length ? null : item));

export const readYaml = (text: string): unknown => parseDocument(text, OPTIONS).toJS();

/** Undefined removes the key. Throws a `UserError`, rather than change anything but that value. */
export function setInYaml(file: string, text: string, keys: Keys, value: unknown): string {
  const before = parseDocument(text, OPTIONS);
  if (before.errors.length || !(isMap(before.contents) || isEmpty(before.contents)))
    throw new UserError(`${file} has an error, so it has been left as it is.`);
  const edited = isMap(before.contents)
    ? edit(text, before.contents, keys, value)
    : `${text}${below(text, [...blockPair(keys[0], nested(keys.slice(1), value)), ""], 0)}`.trimStart();
  const after = parseDocument(edited, OPTIONS);
  if (after.errors.length || !isDeepStrictEqual(plain(after.toJS()), plain(withValue(before.toJS(), keys, value)))) {
    throw new UserError(
      `"${keys.join(".")}" cannot be set in ${file} without changing more, as through an alias. Edit it by hand.`,
    );
  }
  return edited;
}
