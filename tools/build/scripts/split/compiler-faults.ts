// Works around faults in QuickJS's compilers: valid JavaScript that one of them rejects is printed in an equivalent
// form.
import type { AnyNode } from "acorn";
import { type Context, operand, type Printer } from "./context.ts";
import { needsOf } from "./needs.ts";
import type { Text } from "./text.ts";
import { childrenOf, KEYWORDS, keyOf, type NodeOf } from "./tree.ts";

/** Looking ahead through brackets, QuickJS takes a `/` after a keyword, a private name or a template for a regular expression. */
function endsLikeKeyword(node: AnyNode): boolean {
  if (node.type === "PrivateIdentifier" || node.type === "TemplateLiteral") return true;
  if (node.type === "Identifier") return KEYWORDS.has(node.name);
  // `a["in"]` is printed as `a.in`.
  if (node.type === "MemberExpression" && node.property.type === "Literal")
    return KEYWORDS.has(keyOf({ key: node.property }) as string);
  const last = childrenOf(node).at(-1);
  return last?.end === node.end && endsLikeKeyword(last);
}

/** It takes the `/` that opens a statement for a division, as in `if (a) /b/.test(c)`. */
function opensStatement({ tree }: Printer, node: AnyNode): boolean {
  for (const at of tree.ancestorsOf(node)) {
    if (at.start !== node.start) break;
    if (at.type === "ExpressionStatement") return true;
  }
  return false;
}

/** `for (a of yield b)` fails to compile, so the value is taken before the loop and its labels. */
function printLoop(printer: Printer, node: AnyNode, context: Context): Text | undefined {
  let loop = node;
  while (loop.type === "LabeledStatement") loop = loop.body;
  if (loop.type !== "ForOfStatement") return undefined;
  const { left, right, body } = loop;
  if (!needsOf(printer.tree, [right], right).suspends) return undefined;
  const value = printer.linker.names.discriminant;
  return [
    [node.start, `{let ${value}=`, operand(printer, right, context), ";"],
    printer.span({ start: node.start, end: right.start }, [left], context),
    value,
    printer.span({ start: right.end, end: node.end }, [body], context),
    "}",
  ];
}

function printDivision(
  printer: Printer,
  node: NodeOf<"BinaryExpression" | "AssignmentExpression">,
  context: Context,
): Text {
  const { left, right } = node;
  return [
    [{ start: node.start, end: left.start }, "(", printer.print(left, context), ")"],
    printer.span({ start: left.end, end: node.end }, [right], context),
  ];
}

/** Undefined for any other node. */
export function printForCompilers(printer: Printer, node: AnyNode, context: Context): Text | undefined {
  if (node.type === "BinaryExpression" || node.type === "AssignmentExpression")
    return node.operator[0] === "/" && endsLikeKeyword(node.left) ? printDivision(printer, node, context) : undefined;
  if (node.type === "Literal") return node.regex && opensStatement(printer, node) ? ["(", node, ")"] : undefined;
  return printLoop(printer, node, context);
}
