// Puts a probe before each statement of every function, for the debugger. Only the studio's builds have them.
//
// While the debugger is idle, a probe costs one test. Otherwise it calls `$probe` (session/tracer.ts) with its place and,
// if that asks for them, hands `$studio.hold` (api/studio.ts) a closure that reads the variables in scope.
import remapping from "@jridgewell/remapping";
import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import { analyze, type Scope, type ScopeManager, type Variable } from "eslint-scope";
import MagicString from "magic-string";
import type { Script } from "../../build/scripts/script.ts";
import { parseCode, scopesOf } from "../../build/scripts/syntax.ts";
import { isFunction } from "../../build/scripts/top-level.ts";
import { ProbeFlag } from "../protocol.ts";

export interface Instrumented {
  script: Script;
  /** The lines that have a probe, and whether one is a `debugger` statement's. */
  lines: number[];
  hasDebugger: boolean;
}

const LISTS = ["BlockStatement", "SwitchCase"];
const UNSTEPPED = ["BlockStatement", "EmptyStatement", "FunctionDeclaration"];

function isStep(node: AnyNode, parent: AnyNode): boolean {
  const isStatement = /Statement$|^(Variable|Class)Declaration$/.test(node.type) && !("directive" in node);
  const isLoopHead = parent.type.startsWith("For") && "body" in parent && parent.body !== node;
  // A label must stay next to its loop.
  return isStatement && !UNSTEPPED.includes(node.type) && !isLoopHead && parent.type !== "LabeledStatement";
}

function nameOf(node: FunctionNode, parent: AnyNode): string {
  const owner = parent as { id?: AnyNode; key?: AnyNode; left?: AnyNode };
  const named = node.id ?? owner.key ?? owner.left ?? (parent.type === "VariableDeclarator" ? owner.id : undefined);
  const word = named?.type === "MemberExpression" ? named.property : named;
  return word && "name" in word ? word.name : "(anonymous)";
}

const isWithin = (inner: Node, outer: Node): boolean => inner.start >= outer.start && inner.end <= outer.end;

const holdsData = ({ defs: [def] }: Variable): boolean =>
  !!def &&
  (def.type === "Variable"
    ? !isFunction(def.node.init as AnyNode)
    : def.type === "Parameter" || def.type === "CatchClause");

/** Those that are declared by then, nearest first. Of the top level's, only those that the outermost function uses. */
function variablesAt(manager: ScopeManager, around: AnyNode[], at: number): string[] {
  const outermost = around.find(isFunction) as Node;
  const isShown = new Map<string, boolean>();
  const innermost = around.map((node) => manager.acquire(node as never, true)).findLast(Boolean) as Scope;
  for (let scope: Scope | null = innermost; scope; scope = scope.upper) {
    for (const variable of scope.variables.filter(({ name }) => !isShown.has(name))) {
      const [def] = variable.defs;
      const isReady =
        scope.type === "module"
          ? variable.references.some(({ identifier }) => isWithin(identifier as unknown as Node, outermost))
          : def?.type !== "Variable" || (def.node as unknown as Node).end <= at;
      isShown.set(variable.name, isReady && holdsData(variable));
    }
  }
  return [...isShown].flatMap(([name, shown]) => (shown ? [name] : []));
}

/** Before `super()`, reading `this` would throw. */
function usersOfThis({ program }: Script): Set<Node | undefined> {
  const users = new Set<Node | undefined>();
  const derived: (Node | undefined)[] = [];
  fullAncestor(program, (node, _state, around) => {
    const owner = (): Node | undefined => around.findLast(({ type }) => type.startsWith("Function"));
    if (node.type === "ThisExpression") users.add(owner());
    if (node.type === "CallExpression" && node.callee.type === "Super") derived.push(owner());
  });
  for (const owner of [undefined, ...derived]) users.delete(owner);
  return users;
}

function reparsed(script: Script, code: MagicString): Script {
  const text = code.toString();
  const program = parseCode(text);
  const own = code.generateMap({ hires: "boundary", source: script.path.split("/").at(-1), includeContent: true });
  const map = script.map ? remapping([own.toString(), script.map], () => null).toString() : own.toString();
  const declarationOf = (node: AnyNode): Node => (node.type === "ExportNamedDeclaration" && node.declaration) || node;
  const generated = program.body.filter((_, index) =>
    script.generatedVars.has(declarationOf(script.program.body[index])),
  );
  return {
    ...script,
    code: text,
    map,
    program,
    scopes: scopesOf(program),
    generatedVars: new Set(generated.map(declarationOf)),
  };
}

export function instrument(script: Script): Instrumented {
  const code = new MagicString(script.code);
  const manager = analyze(script.program as never, {
    ecmaVersion: 2022,
    sourceType: "module",
    fallback: "iteration",
    ignoreEval: true,
  });
  const withThis = usersOfThis(script);
  const lines = new Set<number>();
  let hasDebugger = false;

  function probe(around: AnyNode[], at: Pick<Node, "start" | "loc">, flags: number): string {
    const index = around.findLastIndex(isFunction);
    const line = script.placeOf(at as Node).line ?? 1;
    const hasThis = withThis.has(around.findLast(({ type }) => type.startsWith("Function")));
    const names = [...variablesAt(manager, around, at.start), ...(hasThis ? ["this"] : [])];
    // With the comma, no name can be mistaken for a word that the script uses.
    const label = JSON.stringify(`${nameOf(around[index] as FunctionNode, around[index - 1])},${names}`);
    lines.add(line);
    return `$studio.isTracing&&$probe(${JSON.stringify(`${script.path}:${line}`)},${flags})&&$studio.hold(${label},()=>[${names}])`;
  }

  // Inner nodes come first, so an opening goes before what is there and a closing after it.
  const wrap = (node: Node, opening: string, closing: string): void =>
    void code.prependRight(node.start, opening).appendLeft(node.end, closing);
  fullAncestor(script.program, (node, _state, path) => {
    const around = path as AnyNode[];
    const parent = around[around.length - 2];
    if (isFunction(node)) {
      const { body } = node as FunctionNode;
      const brace = {
        start: body.end - 1,
        loc: body.loc && { ...body.loc, start: { ...body.loc.end, column: body.loc.end.column - 1 } },
      };
      if (body.type !== "BlockStatement") wrap(body, `(${probe(around, body, ProbeFlag.entry)},`, ")");
      else code.appendLeft(brace.start, `;${probe(around, brace, body.body.length ? 0 : ProbeFlag.entry)}`);
    } else if (parent && isStep(node, parent) && around.some(isFunction)) {
      const isFirst =
        isFunction(around[around.length - 3]) && parent.type === "BlockStatement" && parent.body[0] === node;
      const flags = (isFirst ? ProbeFlag.entry : 0) | (node.type === "DebuggerStatement" ? ProbeFlag.stops : 0);
      const before = `${probe(around.slice(0, -1), node, flags)};`;
      hasDebugger ||= node.type === "DebuggerStatement";
      if (LISTS.includes(parent.type)) wrap(node, before, "");
      else wrap(node, `{${before}`, "}");
    }
  });
  return { script: reparsed(script, code), lines: [...lines].sort((a, b) => a - b), hasDebugger };
}
