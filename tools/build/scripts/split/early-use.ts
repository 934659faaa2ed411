// Which of a function's variables might be used before their declarations have run. The rest need no check for that,
// and may be replaced by their values.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { childrenOf, isFunctionNode, type Tree } from "./tree.ts";

/** Evaluating one of these calls none of the cart's functions, whatever its parts do. */
const INERT =
  /^(Identifier|PrivateIdentifier|Literal|(Array|Object|Class)Expression|Property|Class(Declaration|Body)|(Method|Property)Definition|VariableDeclarator)$/;

interface Step {
  /** The variables that it reads as it runs, and those that the functions in it read. */
  now: Variable[];
  later: Variable[];
  isInert: boolean;
}

function stepOf(tree: Tree, root: AnyNode): Step {
  const step: Step = { now: [], later: [], isInert: true };
  const visit = (node: AnyNode, isLater: boolean): void => {
    const use = tree.useOf(node);
    if (use?.resolved && !use.init) (isLater ? step.later : step.now).push(use.resolved as Variable);
    const isNegative = node.type === "UnaryExpression" && node.argument.type === "Literal";
    const isComputed = "computed" in node && node.computed;
    if (!isLater && !isFunctionNode(node) && !isNegative) step.isInert &&= INERT.test(node.type) && !isComputed;
    for (const child of childrenOf(node)) {
      const isField = node.type === "PropertyDefinition" && !node.static && child === node.value;
      visit(child, isLater || isField || isFunctionNode(node));
    }
  };
  visit(root, false);
  return step;
}

export function usedEarly(tree: Tree, body: AnyNode[]): Set<Variable> {
  const parts = body.flatMap((node): AnyNode[] => (node.type === "VariableDeclaration" ? node.declarations : [node]));
  const declaredBy = (node: AnyNode): Variable[] =>
    node.type === "VariableDeclarator"
      ? tree.declaredBy(node)
      : node.type === "ClassDeclaration" || node.type === "FunctionDeclaration"
        ? [tree.variableOf(node.id as AnyNode) as Variable]
        : [];
  const hoisted = parts.filter(({ type }) => type === "FunctionDeclaration");
  const others = parts.filter(({ type }) => type !== "FunctionDeclaration");
  const undeclared = new Set(others.flatMap(declaredBy));
  const early = new Set<Variable>();
  /** Running code may have got hold of these. */
  const reached = new Set<Variable>();
  /** What comes within reach along with a variable. */
  const leadsTo = new Map<Variable, Variable[]>();

  function reach(variables: Variable[]): void {
    for (const queue = [...variables]; queue.length; ) {
      const variable = queue.pop() as Variable;
      if (undeclared.has(variable)) early.add(variable);
      if (reached.has(variable)) continue;
      reached.add(variable);
      for (const next of leadsTo.get(variable) ?? []) queue.push(next);
    }
  }

  for (const node of [...hoisted, ...others]) {
    const { now, later, isInert } = stepOf(tree, node);
    const declared = declaredBy(node);
    const uses = [...now, ...later];
    for (const variable of now) if (undeclared.has(variable)) early.add(variable);
    if (!isInert || declared.some((variable) => reached.has(variable))) reach(uses);
    for (const variable of declared) {
      leadsTo.set(variable, [...(leadsTo.get(variable) ?? []), ...uses]);
      undeclared.delete(variable);
    }
  }
  return early;
}
