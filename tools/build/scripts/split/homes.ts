// Decides each variable's home: where it is stored once its frame (a top level or a large function: see plan.ts) is
// split into pieces. A variable that only one piece uses stays a local variable.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { usedEarly } from "./early-use.ts";
import { nameOf } from "./function-names.ts";
import { type Linker, type Shape, shortName } from "./linker.ts";
import { bodyOf, type Frame, lengthOf, type MovedFunction, type Plan } from "./plan.ts";
import type { Minified } from "./text.ts";
import {
  declaredAt,
  type FunctionNode,
  identifierOf,
  isFunctionNode,
  isReassigned,
  KEYWORDS,
  type Tree,
} from "./tree.ts";

/** A hidden global if it has no frame, or else a field of the object that holds that frame's variables. */
export interface Slot {
  frame?: Frame;
  key: string;
}

export interface FunctionPiece {
  id: number;
  name: string;
  /** The frame whose object it takes as its first argument, if it needs one. */
  frame?: Frame;
  shape: Shape;
  length: number;
}

export type Home =
  /** Its value is written wherever it is used. */
  | { kind: "constant"; text: string }
  /** `unsetName` is its name for the error, if it must be checked for use before its declaration. */
  | { kind: "slot"; slot: Slot; unsetName?: string }
  /** Calls go straight to the piece. A stand-in is made when it is first read, and kept in the slot if it has one. */
  | { kind: "function"; piece: FunctionPiece; slot?: Slot }
  /** It belongs to a bundle that could not be split, and this function reads it. */
  | { kind: "getter"; key: string };

const LONGEST_CONSTANT = 12;

/** Whether a call can go straight to a piece, with nothing for the stand-in to add. */
export const isDirect = ({ shape }: FunctionPiece): boolean => !shape.passesThis && !shape.isGenerator;

export interface Exported {
  /** Variables that code outside the bundle or script may read any number of times. */
  read: ReadonlySet<Variable>;
  /** Variables that it reads once, or calls with the frame's object. */
  readOnce: ReadonlySet<Variable>;
  hooks: ReadonlySet<Variable>;
}

export class Homes {
  readonly homes = new Map<Variable, Home>();
  readonly pieces = new Map<AnyNode, FunctionPiece>();
  private readonly keyCounts = new Map<Frame, number>();
  private readonly moved = new Map<Variable, MovedFunction>();

  /** `skipped` are the statements that list the exports, whose uses of variables do not count. */
  constructor(
    private readonly tree: Tree,
    private readonly minified: Minified,
    private readonly plan: Plan,
    private readonly linker: Linker,
    private readonly exported: Exported,
    private readonly skipped: AnyNode[],
  ) {
    for (const frame of plan.frames.values()) this.placeVariables(frame);
    for (const [node, frame] of plan.classes) {
      for (const variable of tree.scopeOf(node as FunctionNode).variables as Variable[])
        if (this.isSpread(variable, node)) this.homes.set(variable, { kind: "slot", slot: this.newSlot(frame) });
    }
    const hooks = new Set([...exported.hooks].map((variable) => this.moved.get(variable)));
    for (const moved of plan.functions.values()) this.pieces.set(moved.fn, this.pieceOf(moved, hooks.has(moved)));
    for (const [variable, { fn, frame }] of this.moved) {
      const piece = this.pieces.get(fn) as FunctionPiece;
      const slot = this.isReadAgain(variable, piece, frame) ? this.newSlot(frame) : undefined;
      this.homes.set(variable, { kind: "function", piece, slot });
    }
  }

  newSlot(frame: Frame): Slot {
    if (frame.isShared) return { key: this.linker.global() };
    let index = this.keyCounts.get(frame) ?? 0;
    while (KEYWORDS.has(shortName(index))) index++;
    this.keyCounts.set(frame, index + 1);
    return { frame, key: shortName(index) };
  }

  private usesOf(variable: Variable): AnyNode[] {
    const isSkipped = (node: AnyNode): boolean =>
      this.skipped.some(({ start, end }) => node.start >= start && node.end <= end);
    return variable.references.map(identifierOf).filter((node) => !isSkipped(node));
  }

  /** The innermost piece that holds a node, short of `top`. */
  private pieceAround(node: AnyNode, top: AnyNode): unknown {
    for (let at = node; at !== top; at = this.tree.parentOf(at)) {
      const piece = (at !== node && this.plan.functions.get(at)) || this.plan.regions.get(at);
      if (piece) return piece;
      // A script's top level is a piece too.
      if (at === this.plan.script) return at;
    }
    return undefined;
  }

  /** Whether more than one piece uses a variable. */
  private isSpread(variable: Variable, top: AnyNode): boolean {
    return (
      new Set([...declaredAt(variable), ...this.usesOf(variable)].map((node) => this.pieceAround(node, top))).size > 1
    );
  }

  /** The value that a variable is declared with, if it has no other at any time that it can be read. */
  private soleValue(variable: Variable, frame: Frame): AnyNode | undefined {
    if (variable.defs.length > 1 || isReassigned(variable)) return undefined;
    const [{ type, node, parent }] = variable.defs;
    if (type === "FunctionName") return node as AnyNode;
    const isPlain = type === "Variable" && node.id.type === "Identifier";
    return isPlain && this.tree.parentOf(parent as AnyNode) === frame.fn.body
      ? ((node.init as AnyNode) ?? undefined)
      : undefined;
  }

  private constantText(value?: AnyNode): string | undefined {
    const literal = value?.type === "UnaryExpression" && /^[-!]$/.test(value.operator) ? value.argument : value;
    if (!value || literal?.type !== "Literal" || literal.regex || value.end - value.start > LONGEST_CONSTANT)
      return undefined;
    return this.tree.code.slice(value.start, value.end);
  }

  /** Whether a variable cannot stay local, even if one piece alone uses it. */
  private mustMove(variable: Variable, frame: Frame): boolean {
    const { exported, tree } = this;
    const [{ type, parent }] = variable.defs;
    const isHoisted =
      type === "FunctionName" || (type === "Variable" && tree.parentOf(parent as AnyNode) !== frame.fn.body);
    // Two modules may each have a class of one name, which could not both be locals under that name.
    const mayClash = frame.isShared && type === "ClassName";
    const isExported = exported.read.has(variable) || exported.readOnce.has(variable) || exported.hooks.has(variable);
    return isExported || isHoisted || mayClash || variable.defs.length > 1;
  }

  private placeVariables(frame: Frame): void {
    const { tree, homes } = this;
    const early = usedEarly(
      tree,
      bodyOf(frame.fn).filter((node) => !this.skipped.includes(node)),
    );
    const giveSlot = (variable: Variable): void => {
      if (homes.has(variable)) return;
      const [{ type, parent }] = variable.defs;
      const isLexical = type === "ClassName" || (type === "Variable" && (parent as { kind: string }).kind !== "var");
      const isChecked = isLexical && early.has(variable) && !frame.isShared;
      const unsetName = isChecked ? this.minified.originalName(declaredAt(variable)[0]) : undefined;
      homes.set(variable, { kind: "slot", slot: this.newSlot(frame), unsetName });
    };
    for (const variable of (tree.scopeOf(frame.fn).variables as Variable[]).filter(({ defs }) => defs.length)) {
      const value = early.has(variable) ? undefined : this.soleValue(variable, frame);
      const text = this.constantText(value);
      const moved = isFunctionNode(value) ? this.plan.functions.get(value) : undefined;
      if (text) homes.set(variable, { kind: "constant", text });
      else if (moved) this.moved.set(variable, moved);
      else if (this.mustMove(variable, frame) || this.isSpread(variable, frame.fn)) {
        giveSlot(variable);
        // A pattern either declares all of its variables or assigns all of them.
        for (const { type, node } of variable.defs) if (type === "Variable") tree.declaredBy(node).forEach(giveSlot);
      }
    }
  }

  private pieceOf({ fn, frame, needs }: MovedFunction, isHook: boolean): FunctionPiece {
    const { tree, plan } = this;
    const needsObject = (variable: Variable): boolean =>
      !plan.frameOf(variable)?.isShared && this.homes.get(variable)?.kind !== "constant";
    const passesFrame =
      !frame.isShared && (isHook || needs.classes.size > 0 || [...needs.outer.keys()].some(needsObject));
    const parent = tree.parentOf(fn);
    const isMethod = parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method);
    const canConstruct = fn.type !== "ArrowFunctionExpression" && !isMethod && !fn.async && !fn.generator;
    return {
      id: this.linker.reserve(),
      name: nameOf(tree, this.minified, fn) ?? "",
      frame: passesFrame ? frame : undefined,
      length: lengthOf(fn),
      shape: {
        form: canConstruct ? "function" : needs.usesThis ? "method" : "arrow",
        passesThis: needs.usesThis,
        passesFrame,
        isStrict: tree.isStrict(fn),
        isAsync: fn.async,
        isGenerator: fn.generator,
        parameters: fn.params.at(-1)?.type === "RestElement" ? Infinity : fn.params.length,
      },
    };
  }

  /** Whether a function's stand-in may be asked for twice, when it must be the same one. */
  private isReadAgain(variable: Variable, piece: FunctionPiece, frame: Frame): boolean {
    const { tree, exported } = this;
    const reads = this.usesOf(variable).filter(
      (node) => !tree.useOf(node)?.init && !(isDirect(piece) && tree.isCallee(node)),
    );
    const count =
      reads.length + Number(exported.readOnce.has(variable)) + Number(exported.hooks.has(variable) && !isDirect(piece));
    return exported.read.has(variable) || count > 1 || reads.some((node) => !this.plan.runsOnce(node, frame));
  }
}
