// What a stretch of code takes from the code around it, which decides whether it can be compiled on its own.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import {
  type ClassNode,
  childrenOf,
  declaredAt,
  identifierOf,
  isClassNode,
  isFunctionNode,
  isLoop,
  isWithin,
  type NodeOf,
  type Range,
  type Tree,
} from "./tree.ts";

export interface Needs {
  /** The variables from outside it, each with whether it writes them. */
  outer: Map<Variable, boolean>;
  /** The variables that it declares and that code outside it uses. */
  exposed: Set<Variable>;
  /** The classes around it whose `super` or private members it uses. */
  classes: Set<ClassNode>;
  usesThis: boolean;
  /** It has an `await` or a `yield` of the function that it is in. */
  suspends: boolean;
  /** It has something that only works where it stands, such as `arguments` or `new.target`. */
  isTied: boolean;
  /** A tagged template must pass the same array each time, so its code cannot be compiled twice. */
  hasTaggedTemplate: boolean;
}

/** The class that declares a private name. */
export function ownerOfPrivate(tree: Tree, name: NodeOf<"PrivateIdentifier">): ClassNode {
  const declares = (member: AnyNode): boolean =>
    "key" in member && member.key.type === "PrivateIdentifier" && member.key.name === name.name;
  const body = [...tree.ancestorsOf(name)].find((at) => at.type === "ClassBody" && at.body.some(declares));
  return tree.parentOf(body as AnyNode) as ClassNode;
}

/** The class member that a `super` belongs to, or undefined in an object literal's method. */
export function memberOfSuper(tree: Tree, node: AnyNode): AnyNode | undefined {
  for (const at of tree.ancestorsOf(node)) {
    if (at.type === "FunctionExpression" && tree.parentOf(at).type === "Property") return undefined;
    if (tree.parentOf(at).type === "ClassBody") return at;
  }
}

/** The statement that a `break` or `continue` leaves. */
export function targetOf(tree: Tree, jump: NodeOf<"BreakStatement" | "ContinueStatement">): AnyNode {
  const isTarget = (at: AnyNode): boolean =>
    jump.label
      ? at.type === "LabeledStatement" && at.label.name === jump.label.name
      : isLoop(at) || (at.type === "SwitchStatement" && jump.type === "BreakStatement");
  return [...tree.ancestorsOf(jump)].find(isTarget) as AnyNode;
}

export type Access = "read" | "call" | "assign" | "update";

/** What is done with `super.x` or `a.#x`, if it is something that class-access.ts can do from outside the class. */
export function accessOf(tree: Tree, member: NodeOf<"MemberExpression">): Access | undefined {
  const parent = tree.parentOf(member);
  const isSuper = member.object.type === "Super";
  const isRepeatable = isSuper || member.object.type === "ThisExpression" || member.object.type === "Identifier";
  if (
    member.optional ||
    (!isRepeatable && [...tree.ancestorsOf(member)].some(({ type }) => type === "ChainExpression"))
  )
    return undefined;
  switch (parent.type) {
    case "CallExpression":
      return parent.callee !== member ? "read" : isRepeatable ? "call" : undefined;
    case "AssignmentExpression":
      return parent.left !== member
        ? "read"
        : !isSuper && (isRepeatable || parent.operator === "=")
          ? "assign"
          : undefined;
    case "UpdateExpression":
      return isSuper ? undefined : "update";
    case "Property":
      return tree.parentOf(parent).type === "ObjectExpression" ? "read" : undefined;
    case "UnaryExpression":
      return parent.operator === "delete" ? undefined : "read";
    default:
      return /Pattern$|^Rest|^For(In|Of)|^Tagged/.test(parent.type) ? undefined : "read";
  }
}

/** `range` holds the nodes, and whatever counts as declared along with them. */
export function needsOf(tree: Tree, nodes: AnyNode[], range: Range): Needs {
  const needs: Needs = {
    outer: new Map(),
    exposed: new Set(),
    classes: new Set(),
    usesThis: false,
    suspends: false,
    isTied: false,
    hasTaggedTemplate: false,
  };
  const inner = new Set<Variable>();

  function noteName(node: AnyNode, ownsThis: boolean): void {
    const variable = tree.variableOf(node);
    if (!variable || inner.has(variable)) return;
    if (!variable.defs.length) needs.isTied ||= !ownsThis;
    else if (needs.outer.has(variable) || !declaredAt(variable).every((name) => isWithin(name, range)))
      needs.outer.set(variable, needs.outer.get(variable) || !!tree.useOf(node)?.isWrite());
    else if (inner.add(variable) && variable.references.some((use) => !isWithin(identifierOf(use), range)))
      needs.exposed.add(variable);
  }

  function noteClass(owner: AnyNode | undefined, part: AnyNode): void {
    const member = tree.parentOf(part);
    if (isClassNode(owner) && member.type === "MemberExpression" && accessOf(tree, member)) needs.classes.add(owner);
    else needs.isTied = true;
  }

  function visit(node: AnyNode, ownsThis: boolean, isInFunction: boolean): void {
    if (node.type === "Identifier") noteName(node, ownsThis);
    else if (node.type === "ThisExpression") needs.usesThis ||= !ownsThis;
    else if (node.type === "MetaProperty") needs.isTied ||= !ownsThis;
    else if (node.type === "TaggedTemplateExpression") needs.hasTaggedTemplate = true;
    else if (node.type === "AwaitExpression" || node.type === "YieldExpression") needs.suspends ||= !isInFunction;
    else if (node.type === "Super" && !ownsThis) {
      const member = memberOfSuper(tree, node);
      needs.usesThis = true;
      noteClass(member && tree.parentOf(tree.parentOf(member)), node);
    } else if (node.type === "PrivateIdentifier") {
      const owner = ownerOfPrivate(tree, node);
      if (!isWithin(owner, range)) noteClass(owner, node);
    }
    const startsThis = node.type === "StaticBlock" || (isFunctionNode(node) && node.type !== "ArrowFunctionExpression");
    for (const child of childrenOf(node)) {
      const isFieldValue = node.type === "PropertyDefinition" && child === node.value;
      visit(child, ownsThis || startsThis || isFieldValue, isInFunction || isFunctionNode(node));
    }
  }

  for (const node of nodes) visit(node, false, false);
  return needs;
}
