// A hook's first parameter is known to be an object of the game. So `obj.x` there can read the object's row in place,
// and `obj.vx = 100` can store a number worked out now, each several times faster than a call of the accessor.

import { type AnyNode, type AssignmentExpression, type MemberExpression, tokenizer } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Variable } from "eslint-scope";
import type MagicString from "magic-string";
import { Entity, properties } from "../../../runtime/abi/index.ts";
import { bitsOf } from "../../../runtime/abi/record.ts";
import { toUnits } from "../../../runtime/abi/scaling.ts";
import type { Script } from "./script.ts";
import { hooksOf } from "./top-level.ts";

/** A child of any of these is only read. */
const READERS =
  /^(Binary|Logical|Conditional|Array)Expression$|^(If|Return|While)Statement$|^(VariableDeclarator|TemplateLiteral)$/;

/** Where each use of a hook's object starts. A hook that the script itself calls could be given anything. */
function usesOfHookObjects(script: Script): Set<number> {
  const starts = hooksOf(script).flatMap(({ variable: { defs, references }, hook }) => {
    if (defs.length > 1 || references.some((use) => !use.init)) return [];
    const [first] = hook.params;
    const locals = script.scopes.localsOf(hook);
    const parameter = locals.find(({ identifiers }) => identifiers.includes(first));
    const usesArguments = locals.some((local) => local.name === "arguments" && local.references.length);
    if (!parameter || parameter.defs.length > 1 || usesArguments || parameter.references.some((use) => use.isWrite()))
      return [];
    return parameter.references.map(({ identifier }) => identifier.range?.[0] ?? -1);
  });
  return new Set(starts);
}

/** `topLevel` gives the top-level variable that a use of a name refers to. */
function constantOf(node: AnyNode, topLevel: Map<unknown, Variable>): number | undefined {
  if (node.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const value = constantOf(node.argument, topLevel);
    return value === undefined ? undefined : -value;
  }
  const [{ node: declarator, parent } = {}] = topLevel.get(node)?.defs ?? [];
  const isConstant = (parent as { kind?: string })?.kind === "const" && declarator.id.type === "Identifier";
  return isConstant && declarator.init.type !== "Identifier" && declarator.end < node.start
    ? constantOf(declarator.init, topLevel)
    : undefined;
}

function isRead(node: AnyNode, parent: AnyNode, grandparent: AnyNode): boolean {
  if (parent.type === "UnaryExpression") return parent.operator !== "delete";
  if (parent.type === "CallExpression") return parent.callee !== node;
  if (parent.type === "AssignmentExpression") return parent.right === node;
  return parent.type === "Property" ? grandparent.type === "ObjectExpression" : READERS.test(parent.type);
}

/** Whether the last of these nodes counts only as true or false. */
function isCondition(ancestors: AnyNode[]): boolean {
  const [parent, node] = ancestors.slice(-2);
  if (parent.type === "LogicalExpression") return parent.operator !== "??" && isCondition(ancestors.slice(0, -1));
  if (parent.type === "UnaryExpression") return parent.operator === "!";
  return /^(IfStatement|ConditionalExpression)$/.test(parent.type) && "test" in parent && parent.test === node;
}

export function accessRowsDirectly(script: Script, code: MagicString): void {
  if (script.usage.hasDynamicScope) return;
  const uses = usesOfHookObjects(script);
  const topLevel = new Map<unknown, Variable>(
    script.scopes.topLevel.flatMap((variable) =>
      variable.references.map(({ identifier }) => [identifier, variable] as const),
    ),
  );

  function rewrite(node: MemberExpression, name: string, ancestors: AnyNode[]): void {
    const property = properties[name];
    if (!Entity.places[name]) return;
    const { field, offset, shift } = Entity.places[name];
    const isWord = (property.kind === "number" || property.kind === "angle") && bitsOf(field) === 32;
    if (!isWord && property.kind !== "flag") return;
    const word = `${script.code.slice(node.object.start, node.object.end)}.$[${offset / 4}]`;
    const bit = `(${word}&${1 << shift})`;
    const value = isWord ? `(${word}/${property.scale})` : isCondition(ancestors) ? bit : `(${bit}!==0)`;
    const [grandparent, parent] = ancestors.slice(-3, -1);
    if (isRead(node, parent, grandparent)) {
      // A bracket at the start of a statement would join it to a line before that has no semicolon.
      if (!ancestors.some(({ type, start }) => type === "ExpressionStatement" && start === node.start))
        code.update(node.start, node.end, value);
      return;
    }
    if (!isWord || parent.type !== "AssignmentExpression" || grandparent.type !== "ExpressionStatement") return;
    const { operator, right, end }: AssignmentExpression = parent;
    if (!/^[-+*]?=$/.test(operator) || parent.start !== node.start) return;
    const constant =
      operator === "=" && !property.notify && !property.readOnly ? constantOf(right, topLevel) : undefined;
    if (constant !== undefined && constant >= property.min && constant <= property.max) {
      code.update(node.start, end, `${word}=${toUnits(constant, property.scale)}`);
    } else if (operator !== "=") {
      const { end: operatorEnd } = tokenizer(script.code.slice(node.end, right.start), {
        ecmaVersion: "latest",
      }).getToken();
      code.update(node.end, node.end + operatorEnd, `=${value}${operator[0]}(`).appendRight(end, ")");
    }
  }

  fullAncestor(script.program, (node, _state, ancestors) => {
    if (node.type !== "MemberExpression" || node.computed || node.optional || node.property.type !== "Identifier")
      return;
    const isPlain = node.object.type === "Identifier" && node.object.start === node.start && uses.has(node.start);
    if (isPlain && Object.hasOwn(properties, node.property.name)) rewrite(node, node.property.name, ancestors);
  });
}
