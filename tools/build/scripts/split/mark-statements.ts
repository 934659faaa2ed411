// Makes errors point at the right line. quickjs-ng records a source position only at expression statements, calls and
// operators, and advances its column only at names and spaces. Left alone, it would blame an error in `const x = a.b`
// or `++a.b` on an earlier line.
import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { parseCode } from "../syntax.ts";

/** A place that compiles to nothing. */
const FREE_MARK = " 0;";
/** An empty loop has no instruction to carry the place, so this leaves one. */
const LOOP_MARK = "null;";
const LISTS = ["Program", "BlockStatement", "StaticBlock", "SwitchCase"];

function markFor(node: AnyNode, parent: AnyNode, firstLetter: string): string {
  if (parent.type === "LabeledStatement") return "";
  if (/^(For|ForIn|ForOf|While|DoWhile|Labeled)Statement$/.test(node.type)) return LOOP_MARK;
  if (node.type === "ExpressionStatement") return /[\w$]/.test(firstLetter) ? "" : " ";
  const mayThrow = (value?: AnyNode | null): boolean => !!value && value.type !== "Literal";
  const isUnplaced =
    node.type === "IfStatement" ||
    node.type === "SwitchStatement" ||
    (node.type === "ReturnStatement" && mayThrow(node.argument)) ||
    (node.type === "VariableDeclaration" &&
      LISTS.includes(parent.type) &&
      node.declarations.some(({ init }) => mayThrow(init)));
  return isUnplaced ? FREE_MARK : "";
}

export interface Marked {
  code: string;
  /** Where an offset has moved to. That of a marked statement becomes its mark's. Ask in rising order. */
  offsetOf(offset: number): number;
}

interface Insertion {
  at: number;
  text: string;
  /** For a mark: the last offset that it stands for. */
  upTo?: number;
}

function insertionsFor(minified: string): Insertion[] {
  const insertions: Insertion[] = [];
  fullAncestor(parseCode(minified), (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    const mark = parent && markFor(node, parent, minified[node.start]);
    if (!mark) return;
    const needsBlock = mark.endsWith(";") && !LISTS.includes(parent.type);
    // esbuild does not map the `if` of an `else if`, so its condition stands for it.
    const isElseIf = node.type === "IfStatement" && parent.type === "IfStatement" && parent.alternate === node;
    insertions.push({
      at: node.start,
      text: needsBlock ? `{${mark}` : mark,
      upTo: (isElseIf ? node.test : node).start,
    });
    if (needsBlock) insertions.push({ at: node.end, text: "}" });
  });
  return insertions.sort((a, b) => a.at - b.at || (a.upTo ?? -1) - (b.upTo ?? -1));
}

export function markStatements(minified: string): Marked {
  const insertions = insertionsFor(minified);
  const parts = insertions.map(({ at, text }, index) => minified.slice(insertions[index - 1]?.at ?? 0, at) + text);
  let next = 0;
  let shift = 0;
  return {
    code: parts.join("") + minified.slice(insertions.at(-1)?.at ?? 0),
    offsetOf(offset) {
      for (; next < insertions.length && insertions[next].at <= offset; next++) {
        const { at, text, upTo = -1 } = insertions[next];
        if (offset <= upTo) return at + shift;
        shift += text.length;
      }
      return offset + shift;
    },
  };
}
