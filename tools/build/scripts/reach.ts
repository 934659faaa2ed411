// Which of JavaScript's built-ins, and of the API's globals, a cart's code can get at.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { isFunctionNode, keyOf, type Tree } from "./split/tree.ts";
import { memberName } from "./syntax.ts";

export interface Reach {
  /** The globals and members that it names, and the classes that its syntax makes. */
  names: Set<string>;
  strings: Set<string>;
  /** The flags of its regular expressions, unless it makes some as it runs. */
  regExpFlags?: string;
  /** The globals that it does something other with than call them. */
  values: Set<string>;
  /** It can look up a global whose name is only known as it runs. */
  isOpen: boolean;
  /** It lists the members of something, as it could those of a built-in class, or has `with`. */
  isReflective: boolean;
  /** It uses `Math` in some other way than `Math.name`. */
  passesMath: boolean;
  hasAsync: boolean;
  hasThrow: boolean;
}

const REFLECTION = ["getOwnPropertyNames", "getOwnPropertyDescriptors", "ownKeys"];
const GLOBAL_OBJECT = /^(window|globalThis)$/;

/** Whether a `.constructor` may be `Function`, which runs text as code. `this.constructor` is the usual other case. */
function mayBeFunctionClass(tree: Tree, node: AnyNode): boolean {
  if (node.type !== "MemberExpression" || memberName(node) !== "constructor") return false;
  const { object } = node;
  const isOfFunction =
    isFunctionNode(object) || (object.type === "CallExpression" && object.arguments.some(isFunctionNode));
  return isOfFunction || memberName(object) === "constructor" || tree.isCallee(node);
}

export function reachOf(trees: Tree[]): Reach {
  const reach: Reach = {
    names: new Set(),
    strings: new Set(),
    values: new Set(),
    isOpen: false,
    isReflective: false,
    passesMath: false,
    hasAsync: false,
    hasThrow: false,
  };
  const { names } = reach;
  let [flags, usesRegExp] = ["", false];
  for (const tree of trees) {
    const isPassed = (node: AnyNode): boolean => {
      const parent = tree.parentOf(node);
      return parent.type !== "UnaryExpression" && (memberName(parent) === undefined || parent.start !== node.start);
    };
    // The walk leaves out the names that are assigned to.
    for (const node of tree.free) if (node.type === "Identifier") names.add(node.name);
    full(tree.program, (node) => {
      const name = node.type === "Identifier" && tree.free.has(node) ? node.name : memberName(node);
      if (name) names.add(name);
      if (name === "Math") reach.passesMath ||= isPassed(node);
      if (name && tree.free.has(node))
        reach.isOpen ||= /^(eval|Function)$/.test(name) || (GLOBAL_OBJECT.test(name) && isPassed(node));
      if (name && tree.free.has(node) && !tree.isCallee(node)) reach.values.add(name);
      if (node.type === "Literal" && typeof node.value === "string") reach.strings.add(node.value);
      if (node.type === "Literal" && "bigint" in node) names.add("BigInt");
      if (node.type === "TemplateLiteral") for (const { value } of node.quasis) reach.strings.add(value.cooked ?? "");
      for (const property of node.type === "ObjectPattern" ? node.properties : [])
        if (property.type === "Property") names.add(keyOf(property) ?? "");
      if ("regex" in node) names.add("RegExp");
      if ("regex" in node) flags += node.regex?.flags;
      usesRegExp ||= name === "RegExp";
      if (node.type === "ImportExpression") names.add("Promise");
      reach.isOpen ||= mayBeFunctionClass(tree, node);
      reach.hasAsync ||= isFunctionNode(node) && node.async;
      reach.hasThrow ||= node.type === "ThrowStatement";
    });
  }
  reach.isReflective = trees.some((tree) => tree.hasDynamicScope) || REFLECTION.some((name) => names.has(name));
  if (!usesRegExp) reach.regExpFlags = flags;
  if (reach.hasAsync) names.add("Promise");
  return reach;
}
