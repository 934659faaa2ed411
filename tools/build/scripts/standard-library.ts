// Which parts of api/standard a cart needs. Each costs heap, so a cart gets only those that its code can name.
import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { keyOf } from "./split/tree.ts";
import { memberName } from "./syntax.ts";

/** The export of api/standard; the global that leads to it, if one must be named too; and its members. */
type Part = [part: string, owner: string | undefined, ...members: string[]];

/** Some engine lacks these. */
const SUPPLIED: Part[] = [
  ["$queueMicrotask", undefined, "queueMicrotask"],
  ["$atomics", undefined, "Atomics"],
  ["$captureStackTrace", "Error", "captureStackTrace"],
  ["$fromAsync", "Array", "fromAsync"],
  ["$unscopableAt", "Symbol", "unscopables"],
  ["$iteratorZip", "Iterator", "zip", "zipKeyed"],
  ["$setGroupBy", "Set", "groupBy"],
  ["$rawJson", "JSON", "rawJSON", "isRawJSON"],
  ["$immutableBuffers", "ArrayBuffer", "immutable"],
  ["$immutableBuffers", undefined, "sliceToImmutable"],
];

/** Some engine gets these wrong. */
const REPLACED: Part[] = [
  ["$asUintN", "BigInt", "asUintN"],
  ["$regExpEscape", "RegExp", "escape"],
  ["$iteratorConcat", "Iterator", "concat"],
  ...["union", "intersection", "difference", "symmetricDifference"].map((name): Part => [`$${name}`, "Set", name]),
];

const ITERATOR_HELPERS = ["map", "filter", "flatMap", "take", "drop", "find"];
const GIVES_ITERATOR = ["keys", "values", "entries", "matchAll"];
const LISTS_MEMBERS = ["getOwnPropertyNames", "getOwnPropertyDescriptors", "ownKeys"];
const RUNS_TEXT = ["eval", "Function"];

/** Whether an iterator there is used up on the spot, as in `for (const item of map.values())`. */
function isConsumed(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "NewExpression")
    return parent.callee.type === "Identifier" && /^(Set|Map)$/.test(parent.callee.name);
  if (parent.type === "CallExpression") return /^from(Entries)?$/.test(memberName(parent.callee) ?? "");
  if (parent.type === "ForOfStatement") return parent.right === node;
  return parent.type === "SpreadElement" || memberName(parent) === "next";
}

/** Nearly every cart has an array's `map` or `filter`. They can be an iterator's only in code that gets hold of one. */
function holdsIterator(program: Program): boolean {
  let holds = false;
  fullAncestor(program, (node: AnyNode, _, ancestors) => {
    holds ||= "generator" in node && node.generator && !node.async;
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return;
    const { object, property } = node.callee;
    const isOfObject = object.type === "Identifier" && object.name === "Object";
    const gives =
      (GIVES_ITERATOR.includes(memberName(node.callee) ?? "") && !isOfObject) || memberName(property) === "iterator";
    holds ||= gives && !isConsumed(node, ancestors.at(-2) as AnyNode);
  });
  return holds;
}

/** Whether `JSON.stringify` may be given an indent that is made as the code runs. */
function mayComputeIndent(program: Program): boolean {
  let may = false;
  fullAncestor(program, (node: AnyNode, _, ancestors) => {
    const call = ancestors.at(-2) as AnyNode;
    if (node.type === "ObjectPattern")
      may ||= node.properties.some((one) => "key" in one && keyOf(one) === "stringify");
    const isJson = node.type === "Identifier" && node.name === "JSON";
    may ||= isJson && memberName(call) === undefined;
    if (memberName(node) !== "stringify") return;
    const values = call.type === "CallExpression" && call.callee === node ? call.arguments : undefined;
    may ||= !values || values.some(({ type }, at) => type === "SpreadElement" || (at === 2 && type !== "Literal"));
  });
  return may;
}

/** `programs` are the cart's scripts and modules, and `codeWords` the names, keys and strings in them. */
export function standardPartsFor(programs: Program[], codeWords: ReadonlySet<string>): string[] {
  const runsText = RUNS_TEXT.some((name) => codeWords.has(name));
  const words = runsText ? new Set([...codeWords].flatMap((text) => text.match(/\w+/g) ?? [])) : codeWords;
  const hasAny = (names: string[]): boolean => names.some((name) => words.has(name));
  const isNamed = ([, owner, ...members]: Part): boolean => (!owner || words.has(owner)) && hasAny(members);
  const isListed = ([, owner = ""]: Part): boolean =>
    hasAny(LISTS_MEMBERS) && hasAny([owner, "globalThis", "window", ...RUNS_TEXT]);
  const helpers = ITERATOR_HELPERS.filter((name) => words.has(name));
  const hasIterator = helpers.length > 0 && (words.has("Iterator") || programs.some(holdsIterator));
  return [
    ...[...SUPPLIED.filter((part) => isNamed(part) || isListed(part)), ...REPLACED.filter(isNamed)].map(
      ([part]) => part,
    ),
    ...((runsText && words.has("JSON")) || programs.some(mayComputeIndent) ? ["$stringify"] : []),
    ...(hasIterator ? helpers.map((name) => `$iterator${name[0].toUpperCase()}${name.slice(1)}`) : []),
  ];
}
