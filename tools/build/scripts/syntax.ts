// Parsing and scope analysis, for users' scripts and for bundles.
import { type AnyNode, type Identifier, type MemberExpression, type Node, Parser, type Program } from "acorn";
import { full } from "acorn-walk";
import { analyze, type Reference, type Scope, type Variable } from "eslint-scope";
import type MagicString from "magic-string";

const parser = Parser.extend(
  (Base) =>
    class extends Base {
      /** Acorn's own compiles a regular expression with no stack left, which can abort Node. */
      catchStackOverflow<Result>(work: () => Result): Result {
        return work();
      }

      /** Acorn's own searches all the names of a scope for each new one. esbuild has already refused any clash. */
      declareName(): void {}
    },
);

export const isStackOverflow = (error: unknown): boolean =>
  (error as Error).message === "Maximum call stack size exceeded";

/** Not as a module, which would be strict: beginners assign to names that they never declared. */
export const parseCode = (code: string): Program =>
  parser.parse(code, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowHashBang: true,
    locations: true,
    ranges: true,
  });

export interface Scopes {
  topLevel: Variable[];
  /** Uses of names that the code does not declare. */
  free: Reference[];
  /** Uses of all names. */
  uses: Reference[];
  /** The variables that a declarator binds. */
  declaredBy(node: unknown): Variable[];
  /** Of a function: its parameters and what its body declares. */
  localsOf(node: unknown): Variable[];
}

export function scopesOf(program: Program): Scopes {
  const manager = analyze(program as never, {
    ecmaVersion: 2022,
    sourceType: "module",
    fallback: "iteration",
    ignoreEval: true,
  });
  const global = manager.globalScope as Scope;
  return {
    topLevel: global.childScopes[0].variables,
    free: global.through as Reference[],
    uses: manager.scopes.flatMap(({ references }) => references as Reference[]),
    declaredBy: (node) => manager.getDeclaredVariables(node as never) as Variable[],
    localsOf: (node) => manager.acquire(node as never, true)?.variables ?? [],
  };
}

/** Returns a function that gives an identifier new text, minding `{ shorthand }`. */
export function renamer(program: Program, code: MagicString): (identifier: unknown, text: string) => void {
  const shorthands = new Set<number>();
  const note = (node: Node): void => {
    const { properties } = node as Node & { properties?: { shorthand?: boolean; start: number }[] };
    for (const property of properties ?? []) if (property.shorthand) shorthands.add(property.start);
  };
  full(program, note);
  return (identifier, text) => {
    const { start, end, name } = identifier as Identifier;
    code.update(start, end, shorthands.has(start) ? `${name}:${text}` : text);
  };
}

/** The `b` of `a.b` or `a["b"]`. */
export function memberName(node: AnyNode): string | undefined {
  if (node.type !== "MemberExpression") return undefined;
  const { property, computed } = node;
  if (property.type === "Literal") return String(property.value);
  return property.type === "Identifier" && !computed ? property.name : undefined;
}

/** A `with` or a direct `eval`, which look variables up by name as they run. */
export const isDynamicScope = (node: AnyNode): boolean =>
  node.type === "WithStatement" ||
  (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "eval");

export interface Usage {
  /** The globals that it reads or writes, by name or through `window`. */
  globals: Set<string>;
  /** The globals that it may create, by writing to them or by naming them through `window`. */
  assigned: Set<string>;
  /** The globals that it plainly writes, by name or through `window`. */
  written: Set<string>;
  /** The globals that it does more with than test whether they exist. */
  needed: Set<string>;
  /** A name in it may mean anything: see `isDynamicScope`. */
  hasDynamicScope: boolean;
  /** The globals that it names through `window`. */
  onWindow: Set<string>;
  /** Every name, key and string in it. */
  words: Set<string>;
  strings: Set<string>;
}

const isOnWindow = (node: AnyNode): node is MemberExpression =>
  node.type === "MemberExpression" &&
  node.object.type === "Identifier" &&
  ["window", "globalThis"].includes(node.object.name);

export function usageOf(program: Program, { free }: Scopes): Usage {
  const globals = new Set(free.map(({ identifier }) => identifier.name));
  const assigned = new Set(free.filter((use) => use.isWriteOnly()).map(({ identifier }) => identifier.name));
  const written = new Set(free.filter((use) => use.isWrite()).map(({ identifier }) => identifier.name));
  const needing = new Set<unknown>(free.map(({ identifier }) => identifier));
  let hasDynamicScope = false;
  const onWindow = new Set<string>();
  const words = new Set<string>();
  const strings = new Set<string>();
  const keyOf = (node: { name?: string; value?: unknown }): string => node.name ?? String(node.value);
  full(program, (node) => {
    if (node.type === "Identifier") words.add(node.name);
    if (node.type === "Literal" && typeof node.value === "string") strings.add(node.value);
    hasDynamicScope ||= isDynamicScope(node);
    if (node.type === "UnaryExpression" && node.operator === "typeof") needing.delete(node.argument);
    if (node.type === "CallExpression" && isOnWindow(node.callee)) needing.add(node.callee.property);
    const target = node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
    if (target && isOnWindow(target)) written.add(keyOf(target.property as Identifier));
    if (node.type === "TemplateLiteral") for (const { value } of node.quasis) strings.add(value.cooked ?? "");
    if (node.type === "ObjectExpression" || node.type === "ObjectPattern") {
      for (const property of node.properties)
        if (property.type === "Property") words.add(keyOf(property.key as Identifier));
    }
    if (node.type !== "MemberExpression") return;
    const key = keyOf(node.property as Identifier);
    words.add(key);
    if (isOnWindow(node)) {
      globals.add(key);
      assigned.add(key);
      onWindow.add(key);
    }
  });
  const needed = new Set([...needing].map((node) => keyOf(node as Identifier)));
  return {
    globals,
    assigned,
    written,
    needed,
    hasDynamicScope,
    onWindow,
    words: new Set([...words, ...strings]),
    strings,
  };
}
