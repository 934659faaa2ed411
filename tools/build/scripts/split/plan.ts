// Decides which parts of the code become pieces, which a host compiles one at a time, when they first run.
//
// Only the code of a frame is split. A frame is the top level of a bundle or a script, or a function that is too large
// to compile at once. Its variables can move to where every piece can reach them: see homes.ts.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { nameOf } from "./function-names.ts";
import { type Needs, needsOf } from "./needs.ts";
import type { Minified } from "./text.ts";
import {
  type ClassNode,
  childrenOf,
  declaredAt,
  type FunctionNode,
  isClassNode,
  isDirective,
  isFunctionNode,
  isLoop,
  isReassigned,
  keyOf,
  type NodeOf,
  sizeOf,
  type Tree,
} from "./tree.ts";

/** In bytes of minified code. Compiling takes about eleven times that much heap, for a moment. */
const SIZE = {
  /** A function up to this size costs less in place than its stand-in and its piece together. */
  tiny: 24,
  /** The same, for one that needs code of its own in its place, or the class's help. */
  small: 120,
  /** A branch of a frame is its own piece from this size, as it may never run. */
  branch: 200,
  /** Statements, cases and elements are gathered into pieces of about this size. */
  group: 600,
  /** A larger function is a frame. */
  large: 1800,
  /** What is left in the place of a piece. */
  call: 24,
};
const MOST_LENGTH = 15;

export interface Frame {
  fn: FunctionNode;
  /** It runs once, so its variables can be globals. */
  isShared: boolean;
  /** The nearest frame around it that is not shared. */
  parent?: Frame;
}

/** A whole function. A stand-in takes its place, unless it is only called. */
export interface MovedFunction {
  fn: FunctionNode;
  frame: Frame;
  needs: Needs;
}

/** Neighbouring nodes, and a call in their place. A tail is all the rest of a function that cannot move as a whole. */
export interface Region {
  kind: "statements" | "tail" | "cases" | "elements" | "properties";
  nodes: AnyNode[];
  frame: Frame;
  needs: Needs;
  /** The local variables that it is given as arguments. */
  passed: Variable[];
}

export const bodyOf = ({ body }: FunctionNode): AnyNode[] => (body.type === "BlockStatement" ? body.body : []);

/** The value of a function's `length`. */
export function lengthOf({ params }: FunctionNode): number {
  const firstOptional = params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return firstOptional < 0 ? params.length : firstOptional;
}

const contains = (node: AnyNode, test: (node: AnyNode) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => contains(child, test));

const isJump = (node?: AnyNode): boolean =>
  node?.type === "BlockStatement" ? isJump(node.body.at(-1)) : /^(Break|Continue|Return|Throw)/.test(node?.type ?? "");

export class Plan {
  readonly frames = new Map<AnyNode, Frame>();
  readonly functions = new Map<AnyNode, MovedFunction>();
  /** By each of its nodes. */
  readonly regions = new Map<AnyNode, Region>();
  /** The classes that are evaluated once in their frame, which can therefore hold what their methods need. */
  readonly classes = new Map<AnyNode, Frame>();
  /** How many bytes of a node are left in its place. */
  private readonly weights = new Map<AnyNode, number>();
  private readonly definable = new Map<AnyNode, boolean>();

  /** `script` is the function that holds a script's top level. `skipped` are left for the caller to print. */
  constructor(
    private readonly tree: Tree,
    private readonly minified: Minified,
    root?: FunctionNode,
    readonly script?: FunctionNode,
    private readonly skipped: AnyNode[] = [],
  ) {
    if (root) this.visitFrame({ fn: root, isShared: true });
  }

  /** Whether a node runs at most once each time that its frame does. */
  runsOnce(node: AnyNode, frame: Frame): boolean {
    for (const at of this.tree.ancestorsOf(node)) {
      if (at === frame.fn) return true;
      if (isLoop(at) || isFunctionNode(at) || (at.type === "PropertyDefinition" && !at.static)) break;
    }
    return false;
  }

  /** The frame that can hold a variable for pieces, if any can. */
  frameOf({ scope }: Variable): Frame | undefined {
    const block = scope.block as AnyNode;
    return scope.type === "class"
      ? this.classes.get(block)
      : scope.type === "function"
        ? this.frames.get(block)
        : undefined;
  }

  private weigh(nodes: AnyNode[]): number {
    return nodes.reduce((sum, node) => {
      const region = this.regions.get(node);
      return sum + (!region ? (this.weights.get(node) ?? sizeOf(node)) : region.nodes[0] === node ? SIZE.call : 0);
    }, 0);
  }

  private visitFrame(frame: Frame): void {
    const { fn } = frame;
    this.frames.set(fn, frame);
    const statements = bodyOf(fn).filter((node) => !isDirective(node) && !this.skipped.includes(node));
    for (const node of statements) this.visit(node, frame);
    const run = statements.filter(({ type }) => type !== "FunctionDeclaration" && type !== "EmptyStatement");
    const isTopLevel = frame.isShared || fn === this.script;
    if (this.weigh(run) > (isTopLevel ? SIZE.group : SIZE.large)) this.group("statements", run, frame);
    this.weights.set(fn, this.weigh(run) + SIZE.call);
  }

  private visit(node: AnyNode, frame: Frame): void {
    if (isFunctionNode(node)) {
      this.visitFunction(node, frame);
      return;
    }
    if (isClassNode(node) && this.runsOnce(node, frame)) this.classes.set(node, frame);
    const children = childrenOf(node);
    for (const child of children) this.visit(child, frame);
    const ownBytes = children.reduce((rest, child) => rest - sizeOf(child), sizeOf(node));
    this.splitChildren(node, ownBytes + this.weigh(children), frame);
    this.weights.set(node, ownBytes + this.weigh(children));
  }

  private splitChildren(node: AnyNode, weight: number, frame: Frame): void {
    if (weight < SIZE.branch) return;
    if (node.type === "IfStatement") {
      for (const branch of [node.consequent, node.alternate])
        if (branch && branch.type !== "IfStatement" && this.weigh([branch]) >= SIZE.branch)
          this.outline("statements", [branch], frame);
    } else if (node.type === "SwitchCase") {
      const { consequent } = node;
      const nodes = consequent.at(-1)?.type === "BreakStatement" ? consequent.slice(0, -1) : consequent;
      if (nodes.length) this.outline("statements", nodes, frame);
    } else if (node.type === "BlockStatement" && weight > SIZE.large) this.group("statements", node.body, frame);
    else if (weight <= SIZE.group) return;
    else if (node.type === "SwitchStatement") this.groupCases(node, frame);
    else if (node.type === "ArrayExpression" && node.elements.every(Boolean))
      this.group("elements", node.elements as AnyNode[], frame);
    else if (node.type === "ObjectExpression" && node.properties.every(this.canBeSpread))
      this.group("properties", node.properties, frame);
  }

  /** Whether `{ ...{ property } }` means the same as `{ property }`. */
  private readonly canBeSpread = (node: AnyNode): boolean =>
    node.type !== "Property" ||
    (node.kind === "init" && keyOf(node) !== "__proto__" && !contains(node, ({ type }) => type === "Super"));

  private group(kind: Region["kind"], nodes: AnyNode[], frame: Frame): void {
    let group: AnyNode[] = [];
    let weight = 0;
    const close = (): void => {
      if (weight > 2 * SIZE.call) this.outline(kind, group, frame);
      [group, weight] = [[], 0];
    };
    for (const node of nodes) {
      if (weight + this.weigh([node]) > SIZE.group) close();
      const { suspends, isTied } = needsOf(this.tree, [node], node);
      if (suspends || isTied) close();
      else weight += this.weigh([group[group.push(node) - 1]]);
    }
    close();
  }

  /** A group of cases switches again on the same value, so its labels must be literals and nothing may fall out of it. */
  private groupCases({ cases }: NodeOf<"SwitchStatement">, frame: Frame): void {
    if (cases.some(({ test }) => test && test.type !== "Literal")) return;
    let group: AnyNode[] = [];
    for (const node of cases) {
      group.push(node);
      if (node !== cases.at(-1) && (!isJump(node.consequent.at(-1)) || this.weigh(group) < SIZE.group / 2)) continue;
      this.outline("cases", group, frame);
      group = [];
    }
  }

  private canReach({ isTied, classes }: Needs): boolean {
    return !isTied && [...classes].every((owner) => this.classes.has(owner));
  }

  /** Whether a local variable has its value before a region starts, and keeps it while the region or its closures live. */
  private isSteady(variable: Variable, isWritten: boolean, start: number): boolean {
    const isSet = variable.defs.every(({ type, node }) => type !== "Variable" || (node as AnyNode).end <= start);
    const isVar = variable.defs.some(({ parent }) => (parent as { kind?: string })?.kind === "var");
    const isCaptured = variable.references.some(({ from }) => from.variableScope !== variable.scope.variableScope);
    const isDeclared =
      isSet && !isVar && !/^(switch|class)$/.test(variable.scope.type) && declaredAt(variable)[0].end <= start;
    return isDeclared && !isWritten && !(isCaptured && isReassigned(variable));
  }

  /** `owner` is the function that a tail ends, whose parameters are the tail's to change. */
  private outline(kind: Region["kind"], nodes: AnyNode[], frame: Frame, owner?: FunctionNode): void {
    const range = { start: nodes[0].start, end: nodes[nodes.length - 1].end };
    const needs = needsOf(this.tree, nodes, range);
    const passed = [...needs.outer.keys()].filter((variable) => !this.frameOf(variable));
    const canPass = (variable: Variable): boolean =>
      (variable.scope.block === (owner as unknown) && variable.scope.type === "function") ||
      this.isSteady(variable, needs.outer.get(variable) as boolean, (owner ?? range).start);
    const isSelfContained = [...needs.exposed].every((variable) => this.frameOf(variable));
    if (needs.suspends || !this.canReach(needs) || !isSelfContained || !passed.every(canPass)) return;
    const region = { kind, nodes, frame, needs, passed };
    for (const node of nodes) this.regions.set(node, region);
  }

  private visitFunction(fn: FunctionNode, frame: Frame): void {
    const { tree } = this;
    const inner = { fn, isShared: false, parent: frame.isShared ? undefined : frame };
    if (fn === this.script) {
      this.visitFrame(inner);
      this.weights.set(fn, SIZE.call);
      return;
    }
    const needs = needsOf(tree, [...fn.params, fn.body], { start: fn.id?.end ?? fn.start, end: fn.end });
    const hasPlainHead = !fn.params.some((param) =>
      contains(param, (node) => isFunctionNode(node) || isClassNode(node)),
    );
    const usesArguments = !!tree.scopeOf(fn).set.get("arguments")?.references.length;
    const isFrame = sizeOf(fn) > SIZE.large && hasPlainHead && !usesArguments && fn.body.type === "BlockStatement";
    if (isFrame) this.visitFrame(inner);
    if (this.canMove(fn, needs, frame)) {
      this.functions.set(fn, { fn, frame, needs });
      this.weights.set(fn, SIZE.call);
    } else if (
      !isFrame &&
      hasPlainHead &&
      !usesArguments &&
      !fn.async &&
      !fn.generator &&
      !this.isRecursiveMethod(fn)
    ) {
      this.outlineTail(fn, frame);
    }
  }

  private outlineTail(fn: FunctionNode, frame: Frame): void {
    const statements = bodyOf(fn).filter((node) => !isDirective(node));
    const [first] = statements;
    const call = first?.type === "ExpressionStatement" && first.expression;
    const callsSuper = call && call.type === "CallExpression" && call.callee.type === "Super";
    if (callsSuper && contains(first, isFunctionNode)) return;
    const nodes = fn.body.type === "BlockStatement" ? statements.slice(Number(callsSuper)) : [fn.body];
    const weight = this.weigh(nodes);
    if (weight > SIZE.small) this.outline("tail", nodes, frame, fn);
    this.weights.set(fn, sizeOf(fn) - weight + this.weigh(nodes));
  }

  /** A stand-in would double the stack that such a method takes. */
  private isRecursiveMethod(fn: FunctionNode): boolean {
    const parent = this.tree.parentOf(fn);
    const key = "key" in parent && parent.value === fn && keyOf(parent);
    const isOwnCall = (node: AnyNode): boolean =>
      node.type === "MemberExpression" &&
      node.object.type === "ThisExpression" &&
      keyOf({ key: node.property, computed: node.computed }) === key &&
      this.tree.isCallee(node);
    return !!key && sizeOf(fn) <= SIZE.large && contains(fn.body, isOwnCall);
  }

  private canMove(fn: FunctionNode, needs: Needs, frame: Frame): boolean {
    const { tree } = this;
    const parent = tree.parentOf(fn);
    const isDeclared =
      parent === frame.fn.body ||
      (parent.type === "VariableDeclarator" && tree.parentOf(tree.parentOf(parent)) === frame.fn.body);
    const isWorthIt = needs.classes.size ? sizeOf(fn) > SIZE.small : isDeclared || sizeOf(fn) > SIZE.tiny;
    if (!isWorthIt || !this.canReach(needs) || ![...needs.outer.keys()].every((variable) => this.frameOf(variable)))
      return false;
    if (nameOf(tree, this.minified, fn) === undefined || lengthOf(fn) > MOST_LENGTH || this.isRecursiveMethod(fn))
      return false;
    // A piece is an arrow function, which cannot name a parameter twice.
    if (tree.scopeOf(fn).variables.some(({ defs }) => defs.filter(({ type }) => type === "Parameter").length > 1))
      return false;
    if (fn.type === "ArrowFunctionExpression") return !needs.usesThis;
    if (fn.type === "FunctionDeclaration") return isDeclared;
    if (parent.type === "MethodDefinition")
      return parent.kind !== "constructor" && this.canDefineMethods(tree.parentOf(parent));
    if (parent.type === "Property") return parent.kind === "init" && keyOf(parent) !== "__proto__";
    return true;
  }

  /** Moved methods are defined after the others, which is the same only if no two can have one key. */
  private canDefineMethods(body: AnyNode): boolean {
    if (!this.definable.has(body)) {
      const methods = (body as ClassNode["body"]).body.filter((member) => member.type === "MethodDefinition");
      const isSymbol = ({ key }: { key: AnyNode }): boolean =>
        key.type === "MemberExpression" && key.object.type === "Identifier" && key.object.name === "Symbol";
      const keys = methods.flatMap((method) => {
        const roles = method.kind === "get" || method.kind === "set" ? [method.kind] : ["get", "set"];
        return keyOf(method) === undefined ? [] : roles.map((role) => `${method.static} ${role} ${keyOf(method)}`);
      });
      this.definable.set(
        body,
        new Set(keys).size === keys.length && methods.every((one) => !one.computed || isSymbol(one)),
      );
    }
    return this.definable.get(body) as boolean;
  }
}
