// What the files that print code share: the code's analysis, and where in it they are.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import type { Home, Homes } from "./homes.ts";
import type { Linker } from "./linker.ts";
import type { Frame, Plan } from "./plan.ts";
import type { Minified, Text } from "./text.ts";
import type { NodeOf, Range, Tree } from "./tree.ts";

export type Jump = NodeOf<"BreakStatement" | "ContinueStatement">;

/** The ways out of a region of statements. Its piece returns `[value]` for a `return`, and 1 + a jump's index for that. */
export interface Exits {
  range: Range;
  jumps: Jump[];
  returns: boolean;
}

export interface Context {
  /** The code that the piece being printed holds. */
  piece: Range;
  /** The frames whose objects are in local variables here, outermost first. */
  frames: Frame[];
  /** How `this` is written. */
  self: string;
  /** Set directly inside a region of statements. */
  exits?: Exits;
  /** Set directly inside an async function that belongs to an object. */
  isTask?: boolean;
  /** Set in the parameters of this frame's function, which are still plain variables there. */
  headOf?: Frame;
}

export interface Printer {
  readonly tree: Tree;
  readonly minified: Minified;
  readonly plan: Plan;
  readonly homes: Homes;
  readonly linker: Linker;
  /** What undeclared names stand for: imports, and the API's hidden exports. */
  readonly bindings: ReadonlyMap<string, Home>;
  /** The local variables that are not written as the minifier named them. */
  readonly renamed: ReadonlyMap<Variable, string>;
  print(node: AnyNode, context: Context): Text;
  /** The code of a range, with those nodes within it printed. */
  span(range: Range, children: AnyNode[], context: Context): Text;
  /** Stores the piece with that number. `node` is where it comes from. */
  writePiece(id: number, node: AnyNode, name: string, code: Text, isKept?: boolean): void;
}

/** The start of the names by which generated code asks for the API's hidden exports and for imports. */
export const HIDDEN = "$cartwheel_";

/** An expression that is to stand in a list, where a comma would split it. */
export const operand = (printer: Printer, node: AnyNode, context: Context): Text =>
  node.type === "SequenceExpression" ? ["(", printer.print(node, context), ")"] : printer.print(node, context);
