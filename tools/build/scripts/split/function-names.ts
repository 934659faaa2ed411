// The names that functions and classes have as their authors wrote them, which minifying would otherwise lose.
import type { Identifier, PrivateIdentifier } from "acorn";
import type { Variable } from "eslint-scope";
import type { Minified } from "./text.ts";
import { type ClassNode, declaredAt, type FunctionNode, identifierOf, isClassNode, keyOf, type Tree } from "./tree.ts";

/** The variable from which a function or class with no name of its own takes one, as in `const idle = () => {}`. */
export function namingTarget(tree: Tree, node: FunctionNode | ClassNode): Identifier | undefined {
  const parent = tree.parentOf(node);
  const isAssigned = parent.type === "AssignmentExpression" && /^(\|\||&&|\?\?)?=$/.test(parent.operator);
  const target =
    parent.type === "VariableDeclarator"
      ? parent.id
      : isAssigned || parent.type === "AssignmentPattern"
        ? parent.left
        : node;
  return !node.id && target.type === "Identifier" ? target : undefined;
}

/** The value of its `name`, or undefined if that comes from a computed or private key. */
export function nameOf(tree: Tree, minified: Minified, node: FunctionNode | ClassNode): string | undefined {
  const parent = tree.parentOf(node);
  if (!node.id && "key" in parent && parent.value === node) return keyOf(parent);
  const identifier = node.id ?? namingTarget(tree, node);
  if (!identifier) return "";
  const name = minified.originalName(identifier);
  // When it bundles, esbuild writes `var A = class _A {}` for a class that names itself, and `x_default` for a default.
  const isAlias = node.id && parent.type === "VariableDeclarator" && parent.id.type === "Identifier";
  if (isAlias && isClassNode(node) && name === `_${minified.originalName(parent.id as Identifier)}`)
    return name.slice(1);
  return name.endsWith("_default") && minified.pathAt(node.start).includes(name.slice(0, -8)) ? "default" : name;
}

/** A private method takes its name from its key, so that is written as its author had it. */
export function privateName(minified: Minified, { start, name }: PrivateIdentifier): string {
  return minified.originalName({ start, name: `#${name}` });
}

/** Whether a script could read the name of the function in this variable. One that is only called needs none. */
export const isNameVisible = (tree: Tree, { references }: Variable): boolean =>
  references.some((use) => (use.isRead() ? !tree.isCallee(identifierOf(use)) : !use.init));

/**
 * New names for local variables: a function or class that is written with a name gets that name back, and a variable
 * that the minifier has given the same one makes way.
 */
export function restoredNames(
  tree: Tree,
  minified: Minified,
  variables: Variable[],
  spareName: (index: number) => string,
): Map<Variable, string> {
  const names = new Map<Variable, string>();
  for (const variable of variables) {
    const node = variable.defs.find(({ type }) => type === "FunctionName" || type === "ClassName")?.node;
    if (!node || (node.type === "FunctionDeclaration" && !isNameVisible(tree, variable))) continue;
    const name = nameOf(tree, minified, node);
    if (name && name !== "default") names.set(variable, name);
  }
  const restored = new Map([...new Set(names.values())].map((name, index) => [name, spareName(index)]));
  for (const variable of variables) {
    const spare = variable.defs.length && !names.has(variable) && restored.get(variable.name);
    if (spare && minified.originalName(declaredAt(variable)[0]) !== variable.name) names.set(variable, spare);
  }
  return names;
}
