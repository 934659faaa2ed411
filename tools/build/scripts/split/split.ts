// Turns a minified bundle or script into pieces, which go to the linker, and the chunk that a host runs as it loads.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { type Context, HIDDEN } from "./context.ts";
import { type Exported, type Home, Homes, isDirect } from "./homes.ts";
import type { Linker } from "./linker.ts";
import { needsOf } from "./needs.ts";
import { bodyOf, type Frame, Plan } from "./plan.ts";
import { CodePrinter } from "./print.ts";
import { printFrame } from "./print-function.ts";
import { frameName } from "./print-variables.ts";
import { type ChunkValues, isEmpty, type Minified, type Text } from "./text.ts";
import { type FunctionNode, identifierOf, isFunctionNode, keyOf, type NodeOf, type Tree } from "./tree.ts";

export interface SplitOptions {
  linker: Linker;
  bindings: ReadonlyMap<string, Home>;
  /** Leaves all the code in the chunk, as happens anyway if it has `eval` or `with`, or reads a function's source. */
  isWhole?: boolean;
}

/** A bundle ends by calling this with `{ name: () => value }`. */
export const EXPORTS = `${HIDDEN}exports`;
/** Where nothing local is in scope. */
export const GLOBAL_CONTEXT: Context = { piece: { start: 0, end: 0 }, frames: [], self: "this" };
/** A lookup of a script's functions by name tries this many in each piece. */
const NAMES_A_PIECE = 16;

type Entry = [key: string, value: AnyNode];

const entriesOf = (node: AnyNode): Entry[] =>
  ((node as NodeOf<"ObjectExpression">).properties as NodeOf<"Property">[]).map((one) => [
    keyOf(one) as string,
    one.value,
  ]);

const expressionOf = (node?: AnyNode): AnyNode | undefined =>
  node?.type === "ExpressionStatement" ? node.expression : undefined;

/** esbuild's output is a call of one function. */
const rootOf = ({ program }: Tree): FunctionNode =>
  (expressionOf(program.body.at(-1)) as NodeOf<"CallExpression">).callee as FunctionNode;

const variablesIn = (tree: Tree, nodes: AnyNode[]): Set<Variable> =>
  new Set(nodes.flatMap((node) => [...needsOf(tree, [node], node).outer.keys()]));

/** Whether a variable's function or class is turned into text, as in `` `${Update}` ``. A piece keeps no source. */
function readsSource(tree: Tree, { defs, references }: Variable): boolean {
  const isCode = defs.some(({ type, node }) => /^(Function|Class)Name$/.test(type) || isFunctionNode(node.init));
  const isText = (node: AnyNode): boolean => node.type === "Literal" && typeof node.value === "string";
  const makesText = (parent: AnyNode): boolean =>
    (parent.type === "TemplateLiteral" && tree.parentOf(parent).type !== "TaggedTemplateExpression") ||
    (parent.type === "MemberExpression" && keyOf({ key: parent.property, computed: parent.computed }) === "toString") ||
    (parent.type === "BinaryExpression" && parent.operator === "+" && [parent.left, parent.right].some(isText)) ||
    (parent.type === "CallExpression" && parent.callee.type === "Identifier" && parent.callee.name === "String");
  return isCode && references.some((use) => makesText(tree.parentOf(identifierOf(use))));
}

const mustStayWhole = (tree: Tree): boolean =>
  tree.hasDynamicScope || tree.variables.some((variable) => readsSource(tree, variable));

/** Where the code is split, even its top level is a piece, since a host keeps no source for those. */
function chunkOf(printer: CodePrinter, isSplit: boolean): ChunkValues {
  const { tree, minified, linker } = printer;
  const root = rootOf(tree);
  printer.writeFunctions();
  const context = { ...GLOBAL_CONTEXT, piece: tree.program };
  if (!isSplit) return minified.chunkOf(printer.print(tree.program, context), { file: minified.pathAt(root.end) });
  const id = linker.reserve();
  printer.writePiece(id, root.body, "", printer.print(root, context));
  return { code: `${linker.calleeOnce(id)}()` };
}

export interface SplitBundle {
  chunk: ChunkValues;
  exports: Map<string, Home>;
}

/** `isReadOnce` says which exports the caller will read no more than once, so that their functions need no slots. */
export function splitBundle(
  minified: Minified,
  { linker, bindings, isWhole }: SplitOptions,
  isReadOnce: (name: string) => boolean = () => false,
): SplitBundle {
  const { tree } = minified;
  const root = rootOf(tree);
  const last = bodyOf(root).at(-1) as AnyNode;
  const call = expressionOf(last);
  const hasExports =
    call?.type === "CallExpression" && call.callee.type === "Identifier" && call.callee.name === EXPORTS;
  const getters = hasExports ? (entriesOf(call.arguments[0]) as [string, FunctionNode][]) : [];
  const skipped = hasExports ? [last] : [];
  const readBy = (once: boolean): Set<Variable> =>
    variablesIn(
      tree,
      getters
        .filter(([name, { body }]) => once === (isReadOnce(name) && body.type === "Identifier"))
        .map(([, fn]) => fn),
    );
  const canSplit = !isWhole && !mustStayWhole(tree);
  const plan = new Plan(tree, minified, canSplit ? root : undefined, undefined, skipped);
  const homes = new Homes(
    tree,
    minified,
    plan,
    linker,
    { read: readBy(false), readOnce: readBy(true), hooks: new Set() },
    skipped,
  );
  const exports = new Map<string, Home>();
  const assignments: [key: string, getter: FunctionNode][] = [];
  for (const [name, getter] of getters) {
    const home = homes.homes.get(tree.variableOf(getter.body) as Variable) ?? { kind: "getter", key: linker.global() };
    if (home.kind === "getter") assignments.push([home.key, getter]);
    exports.set(name, home);
  }
  const printer = new CodePrinter(tree, minified, plan, homes, linker, bindings);
  for (const node of skipped)
    printer.overrides.set(node, (context) =>
      assignments.map(([key, getter]) => [`${key}=`, printer.print(getter, context), ";"]),
    );
  return { chunk: chunkOf(printer, canSplit), exports };
}

/** A function that returns the one of a script's functions that has a name: `(instance, name)`. */
function writeLookup(printer: CodePrinter, frame: Frame, functions: Entry[]): number {
  const { linker } = printer;
  const parameters = `(${frameName(linker, frame)},${linker.names.result})`;
  const context = { ...GLOBAL_CONTEXT, piece: frame.fn, frames: [frame] };
  let next: number | undefined;
  for (let from = 0; next === undefined || from < functions.length; from += NAMES_A_PIECE) {
    const tests = functions
      .slice(from, from + NAMES_A_PIECE)
      .map(
        ([name, value]): Text => [
          `${linker.names.result}==${JSON.stringify(name)}?`,
          printer.print(value, context),
          ":",
        ],
      );
    const otherwise = next === undefined ? "void 0" : linker.callee(next) + parameters;
    next = linker.reserve();
    printer.writePiece(next, frame.fn.body, "", [`${parameters}=>`, tests, otherwise]);
  }
  return next;
}

/**
 * What api/core/scripts.ts knows a script by. It holds the numbers of pieces, so it serves all of the script's objects:
 * each has an instance that inherits from it, and holds only that object's variables.
 */
function describeScript(printer: CodePrinter, frame: Frame, entries: Entry[], isSole: boolean): Text {
  const { linker, homes, tree } = printer;
  const instance = frameName(linker, frame);
  const context = { ...GLOBAL_CONTEXT, piece: frame.fn, frames: [frame] };
  const fields: Text[] = ["__proto__:null"];
  const ownHooks: Text[] = [];
  for (const [key, value] of entries.filter(([name]) => isHookKey(name))) {
    const home = homes.homes.get(tree.variableOf(value) as Variable);
    if (home?.kind === "function" && isDirect(home.piece)) fields.push(`,${key}:${home.piece.id}`);
    else ownHooks.push([`${instance}[${key}]=`, printer.print(value, context), ";"]);
  }
  for (const [key, value] of entries) {
    if (key === "$hooks") fields.push([",$hooks:", value]);
    if (key === "$named") fields.push(`,$find:${writeLookup(printer, frame, entriesOf(value))}`);
  }
  const topLevel = [printFrame(printer, frame, context), ownHooks];
  if (isEmpty(topLevel)) return ["{", fields, "}"];
  const id = linker.reserve();
  const isKept = !isSole && needsOf(tree, [frame.fn.body], frame.fn).hasTaggedTemplate;
  printer.writePiece(id, frame.fn.body, "", [`${instance}=>{`, topLevel, `return ${instance}}`], isKept);
  return isSole ? [linker.calleeOnce(id), "({", fields, "})"] : ["{", fields, `,$top:${id}}`];
}

const isHookKey = (key: string): boolean => !key.startsWith("$");

/** The script is `scripts[path] = () => { ...; return instance }`, with that function called if one instance serves all. */
export function splitScript(minified: Minified, { linker, bindings, isWhole }: SplitOptions): ChunkValues {
  const { tree } = minified;
  const root = rootOf(tree);
  const assignment = expressionOf(bodyOf(root).at(-1));
  const value = assignment?.type === "AssignmentExpression" ? assignment.right : undefined;
  const script = value?.type === "CallExpression" ? value.callee : value;
  // With a `using` at its top level, esbuild has moved that `return` into a `try`.
  const canSplit =
    !isWhole && !mustStayWhole(tree) && isFunctionNode(script) && bodyOf(script).at(-1)?.type === "ReturnStatement";
  const skipped = canSplit ? bodyOf(script).slice(-1) : [];
  const entries = skipped.flatMap((node) => entriesOf((node as NodeOf<"ReturnStatement">).argument as AnyNode));
  const valuesOf = (test: (key: string) => boolean): AnyNode[] =>
    entries.filter(([key]) => test(key)).map(([, node]) => node);
  const exported: Exported = {
    read: variablesIn(
      tree,
      valuesOf((key) => key === "$named"),
    ),
    readOnce: new Set(),
    hooks: variablesIn(tree, valuesOf(isHookKey)),
  };
  const plan = canSplit ? new Plan(tree, minified, root, script, skipped) : new Plan(tree, minified);
  const printer = new CodePrinter(
    tree,
    minified,
    plan,
    new Homes(tree, minified, plan, linker, exported, skipped),
    linker,
    bindings,
  );
  for (const node of skipped) printer.overrides.set(node, () => "");
  if (canSplit)
    printer.overrides.set(value as AnyNode, () =>
      describeScript(printer, plan.frames.get(script) as Frame, entries, value !== script),
    );
  return chunkOf(printer, canSplit);
}
