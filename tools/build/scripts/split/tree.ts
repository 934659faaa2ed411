// Minified code as the splitter sees it: its syntax tree, with each node's parent and each name's variable.
import type { AnyNode, Identifier, Program } from "acorn";
import { analyze, type Reference, type Scope, type ScopeManager, type Variable } from "eslint-scope";
import { isDynamicScope, parseCode } from "../syntax.ts";

export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;
export type FunctionNode = NodeOf<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression">;
export type ClassNode = NodeOf<"ClassDeclaration" | "ClassExpression">;
export type Range = { start: number; end: number };

/** With the words that are keywords only in some places. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `await break case catch class const continue debugger default delete do else enum export extends finally for function if
  implements import in instanceof interface let new of package private protected public return static super switch throw
  try typeof var void while with yield`.split(/\s+/),
);

export const isFunctionNode = (node?: AnyNode | null): node is FunctionNode =>
  node?.type === "FunctionDeclaration" ||
  node?.type === "FunctionExpression" ||
  node?.type === "ArrowFunctionExpression";
export const isClassNode = (node?: AnyNode | null): node is ClassNode =>
  node?.type === "ClassDeclaration" || node?.type === "ClassExpression";
export const isLoop = ({ type }: AnyNode): boolean => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type);
export const isDirective = (node: AnyNode): boolean => node.type === "ExpressionStatement" && !!node.directive;
export const isWithin = (inner: Range, outer: Range): boolean => inner.start >= outer.start && inner.end <= outer.end;
export const sizeOf = ({ start, end }: Range): number => end - start;

/** eslint-scope has its own types for the same nodes. */
export const identifierOf = ({ identifier }: Reference): Identifier => identifier as unknown as Identifier;
export const declaredAt = ({ identifiers }: Variable): Identifier[] => identifiers as unknown as Identifier[];
export const isReassigned = ({ references }: Variable): boolean => references.some((use) => use.isWrite() && !use.init);

/** In the order in which they are written. A shorthand property has only its value, and a template only its expressions. */
export function childrenOf(node: AnyNode): AnyNode[] {
  // Most nodes are of these three kinds, and the builder visits each many times.
  if (node.type === "Identifier" || node.type === "Literal") return [];
  if (node.type === "MemberExpression") return [node.object, node.property];
  if (node.type === "Property" && node.shorthand) return [node.value];
  if (node.type === "TemplateLiteral") return node.expressions;
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (typeof value !== "object" || !value) continue;
    if (!Array.isArray(value)) value.type && children.push(value);
    else for (const item of value) if (item?.type) children.push(item);
  }
  const isInOrder = children.every((child, index) => !index || children[index - 1].start <= child.start);
  return isInOrder ? children : children.sort((a, b) => a.start - b.start);
}

/** The name of a property or a class member, unless it is computed or private. */
export function keyOf({ key, computed }: { key: AnyNode; computed?: boolean }): string | undefined {
  if (computed) return undefined;
  return key.type === "Identifier" ? key.name : key.type === "Literal" ? String(key.value) : undefined;
}

/** eslint-scope looks outside the function for an `arguments` that is in one of its parameters' defaults. */
function resolveArguments(use: Reference): void {
  let scope: Scope | null = use.from as Scope;
  while (scope && !scope.set.has("arguments")) scope = scope.upper as Scope | null;
  const variable = scope?.set.get("arguments") as Variable | undefined;
  if (!variable || use.resolved === variable) return;
  use.resolved = variable;
  variable.references.push(use);
}

export class Tree {
  readonly program: Program;
  /** Uses of names that the code does not declare. */
  readonly free = new Set<AnyNode>();
  readonly variables: Variable[] = [];
  /** See `isDynamicScope`. */
  hasDynamicScope = false;
  private readonly manager: ScopeManager;
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly uses = new Map<AnyNode, Reference>();
  private readonly declarations = new Map<AnyNode, Variable>();

  constructor(readonly code: string) {
    this.program = parseCode(code);
    this.manager = analyze(this.program as never, { ecmaVersion: 2022, fallback: "iteration", ignoreEval: true });
    for (const scope of this.manager.scopes) this.noteScope(scope);
    for (const stack: AnyNode[] = [this.program]; stack.length; ) {
      const node = stack.pop() as AnyNode;
      this.hasDynamicScope ||= isDynamicScope(node);
      for (const child of childrenOf(node)) {
        this.parents.set(child, node);
        stack.push(child);
      }
    }
  }

  private noteScope(scope: Scope): void {
    for (const use of scope.references as Reference[]) {
      if (use.identifier.name === "arguments") resolveArguments(use);
      this.uses.set(identifierOf(use), use);
      if (!use.resolved) this.free.add(identifierOf(use));
    }
    for (const variable of scope.variables as Variable[]) {
      this.variables.push(variable);
      // A class declaration's name declares two variables. The outer one comes first.
      for (const name of declaredAt(variable)) if (!this.declarations.has(name)) this.declarations.set(name, variable);
    }
  }

  parentOf(node: AnyNode): AnyNode {
    return this.parents.get(node) as AnyNode;
  }

  /** Innermost first. */
  *ancestorsOf(node: AnyNode): Generator<AnyNode> {
    for (let at = this.parents.get(node); at; at = this.parents.get(at)) yield at;
  }

  useOf(node: AnyNode): Reference | undefined {
    return this.uses.get(node);
  }

  variableOf(node: AnyNode): Variable | undefined {
    return this.declarations.get(node) ?? (this.uses.get(node)?.resolved as Variable | null) ?? undefined;
  }

  /** The scope of a function's parameters and body, or of a class's own name. */
  scopeOf(node: FunctionNode | ClassNode): Scope {
    return this.manager.acquire(node as never, true) as Scope;
  }

  /** The variables that a declarator or a whole declaration binds. */
  declaredBy(node: unknown): Variable[] {
    return this.manager.getDeclaredVariables(node as never) as Variable[];
  }

  isStrict(node: AnyNode): boolean {
    const owner = [node, ...this.ancestorsOf(node)].find((at) => isFunctionNode(at) || isClassNode(at));
    return (owner ? this.scopeOf(owner as FunctionNode) : (this.manager.globalScope as Scope)).isStrict;
  }

  /** Whether a use of a name calls it, so that the function itself is not seen. */
  isCallee(node: AnyNode): boolean {
    const parent = this.parentOf(node);
    return parent.type === "CallExpression" && parent.callee === node;
  }
}
