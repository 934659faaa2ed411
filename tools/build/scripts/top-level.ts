// Finds what a script declares at its top level, such as its hooks. The scoping rules (scoping.ts) depend on this.
import type { AnyNode, VariableDeclaration, VariableDeclarator } from "acorn";
import { HOOKS } from "../../../runtime/abi/topics/core.ts";
import type { Script } from "./script.ts";

export const hookNumber = (name: string): number => (HOOKS as readonly string[]).indexOf(name);

/** Its top-level variables that hold hooks, each with its function. */
export const hooksOf = ({ scopes }: Script) =>
  scopes.topLevel.flatMap((variable) => {
    const hook = variable.defs[0].node.init ?? variable.defs[0].node;
    return hookNumber(variable.name) >= 0 && isFunction(hook) ? [{ variable, hook }] : [];
  });

/** Its statements, with `export` taken off. */
export const statementsOf = ({ program }: Script): AnyNode[] =>
  program.body.flatMap((node): AnyNode[] => {
    if (node.type === "ExportNamedDeclaration") return node.declaration ? [node.declaration] : [];
    if (node.type === "ExportDefaultDeclaration") return [node.declaration];
    return node.type === "ImportDeclaration" || node.type === "ExportAllDeclaration" ? [] : [node];
  });

export const isFunction = (node?: AnyNode | null): boolean =>
  node?.type === "FunctionExpression" ||
  node?.type === "ArrowFunctionExpression" ||
  node?.type === "FunctionDeclaration";

export function isPrimitive(node: AnyNode): boolean {
  if (node.type === "UnaryExpression") return isPrimitive(node.argument);
  if (node.type === "BinaryExpression") return isPrimitive(node.left) && isPrimitive(node.right);
  return node.type === "Literal" && !node.regex;
}

/** It can be worked out with none of the script's own names in scope. */
export function isPlainData(node: AnyNode | null): boolean {
  if (node?.type === "ArrayExpression") return node.elements.every(isPlainData);
  if (node?.type !== "ObjectExpression") return !node || isPrimitive(node);
  return node.properties.every(
    (property) => property.type === "Property" && !property.computed && isPlainData(property.value),
  );
}

export const namesIn = ({ scopes }: Script, declarator: VariableDeclarator): string[] =>
  scopes.declaredBy(declarator).map(({ name }) => name);

/** A `var` that all scripts share. One that holds a hook is not, nor one that TypeScript's compiler made. */
export function isShared(script: Script, node: AnyNode): node is VariableDeclaration & { kind: "var" } {
  if (node.type !== "VariableDeclaration" || node.kind !== "var" || script.generatedVars.has(node)) return false;
  return !node.declarations.some((declarator) => namesIn(script, declarator).some((name) => hookNumber(name) >= 0));
}

export const sharedDeclarators = (script: Script): VariableDeclarator[] =>
  statementsOf(script).flatMap((node) => (isShared(script, node) ? node.declarations : []));

/** Its top-level functions: the name that the engine knows each by, and its name in the script. */
export function functionsOf(script: Script): Map<string, string> {
  const functions = new Map<string, string>();
  for (const { name, defs } of script.scopes.topLevel) {
    if (hookNumber(name) >= 0 || defs.some(({ node }) => isFunction(node) || isFunction(node.init)))
      functions.set(name, name);
  }
  for (const node of script.program.body) {
    if (node.type !== "ExportNamedDeclaration" || node.source) continue;
    for (const { exported, local } of node.specifiers) {
      if (exported.type !== "Identifier" || local.type !== "Identifier") continue;
      if (functions.has(local.name) || hookNumber(exported.name) >= 0) functions.set(exported.name, local.name);
    }
  }
  return functions;
}
