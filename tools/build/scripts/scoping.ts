// The scoping rules. A script becomes a function that returns its hooks, run once for each object, so that each has its
// own `let` and `const`. A top-level `var` becomes a global, and an import becomes a name that the linker knows.
import { type AnyNode, tokenizer, type VariableDeclaration } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { accessRowsDirectly } from "./direct-access.ts";
import type { ImportTable } from "./modules.ts";
import type { Script } from "./script.ts";
import { HIDDEN } from "./split/context.ts";
import { Swappable } from "./swappable.ts";
import { renamer } from "./syntax.ts";
import { functionsOf, hookNumber, isFunction, isPrimitive, isShared, namesIn, statementsOf } from "./top-level.ts";

export interface ScopingOptions {
  imports: ImportTable;
  /** The shared variables that are set when a scene loads, and not by their script. */
  preset: ReadonlySet<string>;
  /** Whether something may call the script's other functions by name. */
  callsByName: boolean;
  /** For the studio: see swappable.ts. */
  swappable?: boolean;
}

function shareVariables(
  script: Script,
  node: VariableDeclaration,
  code: MagicString,
  preset: ReadonlySet<string>,
  counts: Map<string, number>,
  swap?: Swappable,
): void {
  let from = node.start;
  let closing = ";";
  for (const declarator of node.declarations) {
    const names = namesIn(script, declarator);
    if (declarator.init && !preset.has(names[0])) {
      // A script that declares a variable twice gives it both values in turn.
      const count = counts.get(names.join()) ?? 0;
      counts.set(names.join(), count + 1);
      const key = count ? `${names} ${count}` : names.join();
      const orEdited = swap ? `||${swap.edited(declarator)}` : "";
      code.overwrite(from, declarator.start, `${closing}if(${HIDDEN}first(${JSON.stringify(key)})${orEdited})(`);
      [from, closing] = [declarator.end, ");"];
    }
  }
  if (from < node.end) code.overwrite(from, node.end, closing);
  else code.appendLeft(from, closing);
}

/** A script without state needs only one instance, which all of its objects share. */
function holdsState(script: Script, node: AnyNode, preset: ReadonlySet<string>): boolean {
  if (isShared(script, node))
    return node.declarations.some((declarator) => declarator.init && !preset.has(namesIn(script, declarator)[0]));
  if (node.type !== "VariableDeclaration") return node.type !== "FunctionDeclaration" && node.type !== "EmptyStatement";
  return (
    node.kind !== "const" || !node.declarations.every(({ init }) => init && (isFunction(init) || isPrimitive(init)))
  );
}

function removeModuleSyntax(script: Script, code: MagicString): void {
  for (const node of script.program.body) {
    if (node.type === "ExportDefaultDeclaration") {
      const isNamed = "id" in node.declaration && node.declaration.id && node.declaration.type.endsWith("Declaration");
      const [, keyword] = tokenizer(script.code.slice(node.start, node.declaration.start), { ecmaVersion: "latest" });
      code.overwrite(node.start, node.start + keyword.end, isNamed ? ";" : ";0,");
      code.appendLeft(node.end, ";");
    } else if (node.type === "ExportNamedDeclaration" && node.declaration)
      code.overwrite(node.start, node.declaration.start, ";");
    else if (/^(Import|Export)/.test(node.type)) code.overwrite(node.start, node.end, ";");
  }
  if (script.code.startsWith("#!")) code.overwrite(0, 2, "//");
}

/** Whether a script assigns to one of its functions, or lets other code see one, which may then tell two objects' apart. */
function exposesFunctions({ program, scopes }: Script): boolean {
  const callees = new Set<unknown>();
  simple(program, { CallExpression: ({ callee }) => void callees.add(callee) });
  const exported = new Set<unknown>(
    program.body.flatMap((node) =>
      node.type === "ExportNamedDeclaration" ? node.specifiers.map(({ local }) => local) : [],
    ),
  );
  return scopes.topLevel.some(
    ({ defs, references }) =>
      defs.some(({ node }) => isFunction(node) || isFunction(node.init)) &&
      references.some(({ init, identifier }) => !init && !callees.has(identifier) && !exported.has(identifier)),
  );
}

function holdsOnlyFunctions({ scopes }: Script, local: string | undefined): boolean {
  const variable = scopes.topLevel.find(({ name }) => name === local);
  return (
    !!variable?.defs.every(({ node }) => isFunction(node) || isFunction(node.init)) &&
    !variable.references.some((use) => use.isWrite() && !use.init)
  );
}

/** The API would take a number in a hook's place for a piece, and run that. */
const notANumber = (value: string): string => `typeof ${value}=="number"?!!${value}:${value}`;

export function applyScoping(script: Script, { imports, preset, callsByName, swappable }: ScopingOptions): MagicString {
  const code = new MagicString(script.code);
  const rename = renamer(script.program, code);
  const bindings = imports.bindingsOf(script);
  for (const { name, references } of script.scopes.topLevel) {
    const binding = bindings.get(name);
    if (binding) for (const { identifier } of references) rename(identifier, binding);
  }
  accessRowsDirectly(script, code);
  removeModuleSyntax(script, code);
  const statements = statementsOf(script);
  const swap = swappable ? new Swappable(script, code) : undefined;
  const counts = new Map<string, number>();
  for (const node of statements) if (isShared(script, node)) shareVariables(script, node, code, preset, counts, swap);
  const prologue = swap?.rewrite() ?? "";

  const locals = functionsOf(script);
  const functions = [...locals].map(([name, local]) => [
    name,
    bindings.get(local) ?? swap?.bindings.get(local) ?? local,
  ]);
  functions.push(...imports.reexportsOf(script));
  const hooks = new Map(
    functions
      .filter(([name]) => hookNumber(name) >= 0)
      .map(([name, value]) => [
        hookNumber(name),
        holdsOnlyFunctions(script, locals.get(name)) ? value : notANumber(value),
      ]),
  );
  const fields = [
    ...[...hooks].map(([hook, value]) => `${hook}:${value}`),
    `$hooks:${[...hooks.keys()].reduce((bits, hook) => bits | (1 << hook), 0)}`,
    ...(callsByName ? [`$named:{${functions.map(([name, value]) => `${JSON.stringify(name)}:${value}`)}}`] : []),
  ];
  const isStateful = statements.some((node) => holdsState(script, node, preset)) || exposesFunctions(script);
  code.append(`\n;return{${fields}}`);
  if (swap) return swap.define(prologue, isStateful);
  return code.prepend(`${HIDDEN}scripts[${JSON.stringify(script.path)}]=(()=>{`).append(`})${isStateful ? "" : "()"}`);
}
