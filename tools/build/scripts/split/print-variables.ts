// Prints the uses and declarations of variables, each according to its home.
import type { AnyNode, Identifier } from "acorn";
import { type Context, HIDDEN, operand, type Printer } from "./context.ts";
import { type FunctionPiece, type Home, isDirect, type Slot } from "./homes.ts";
import type { Linker } from "./linker.ts";
import type { Frame } from "./plan.ts";
import { joined, type Text } from "./text.ts";
import { childrenOf, type NodeOf } from "./tree.ts";

/** The field of a frame's object that holds the object of the frame around it. */
export const OUTER = "$$";

const depthOf = ({ parent }: Frame): number => (parent ? depthOf(parent) + 1 : 0);
export const frameName = (linker: Linker, frame: Frame): string => linker.frameName(depthOf(frame));

export function frameObject(linker: Linker, frame: Frame, { frames }: Context): string {
  if (frames.includes(frame)) return frameName(linker, frame);
  return frameName(linker, frames[0]) + `.${OUTER}`.repeat(depthOf(frames[0]) - depthOf(frame));
}

export const slotText = (linker: Linker, { frame, key }: Slot, context: Context): string =>
  frame ? `${frameObject(linker, frame, context)}.${key}` : key;

export function newStandIn(
  linker: Linker,
  { id, shape, length, name, frame }: FunctionPiece,
  context: Context,
): string {
  const object = frame ? `,${frameObject(linker, frame, context)}` : "";
  return `${linker.standIn()}(${linker.spec(id, shape, length)},${JSON.stringify(name)}${object})`;
}

/** An expression for the value in a home. That of a slot can also be assigned to. */
export function valueIn(linker: Linker, home: Home, context: Context): string {
  if (home.kind === "constant") return /^[\w"']/.test(home.text) ? home.text : `(${home.text})`;
  if (home.kind === "getter") return `(${home.key}())`;
  if (home.kind === "function") {
    const standIn = newStandIn(linker, home.piece, context);
    return `(${home.slot ? `${slotText(linker, home.slot, context)}??=` : ""}${standIn})`;
  }
  const { slot, unsetName } = home;
  if (!unsetName || !slot.frame) return slotText(linker, slot, context);
  const object = frameObject(linker, slot.frame, context);
  return `(${object}.${slot.key}===${linker.unset()}?${linker.unset()}(${JSON.stringify(unsetName)}):${object}).${slot.key}`;
}

/** A call of the function in a home, which like any call of a variable passes no `this`. */
export function callOf(linker: Linker, home: Home, values: Text[], context: Context, isOptional = false): Text {
  if (home.kind === "function" && isDirect(home.piece)) {
    const { id, frame } = home.piece;
    return [linker.callee(id), "(", joined([...(frame ? [frameObject(linker, frame, context)] : []), ...values]), ")"];
  }
  const value = valueIn(linker, home, context);
  return [
    home.kind === "slot" && home.slot.frame ? `(0,${value})` : value,
    isOptional ? "?.(" : "(",
    joined(values),
    ")",
  ];
}

/** A call of one of the API's hidden exports. */
export const callApi = ({ linker, bindings }: Printer, name: string, values: Text[], context: Context): Text =>
  callOf(linker, bindings.get(HIDDEN + name) as Home, values, context);

function homeOf({ tree, homes, bindings, plan }: Printer, node: AnyNode, context: Context): Home | undefined {
  if (node.type !== "Identifier") return undefined;
  const variable = tree.variableOf(node);
  if (!variable) return tree.free.has(node) ? bindings.get(node.name) : undefined;
  return context.headOf && plan.frameOf(variable) === context.headOf ? undefined : homes.homes.get(variable);
}

/** Undefined if it stays as it is. */
export function identifierText(printer: Printer, node: Identifier, context: Context): string | undefined {
  const { tree, linker } = printer;
  const home = homeOf(printer, node, context);
  const variable = tree.variableOf(node);
  if (!home) return variable && printer.renamed.get(variable);
  const use = tree.useOf(node);
  if (home.kind === "slot" && variable && (!use || use.init)) return slotText(linker, home.slot, context);
  const value = valueIn(linker, home, context);
  const parent = tree.parentOf(node);
  // An import cannot be written to.
  if (!variable && use?.isWrite()) return `({get v(){return ${value}}}).v`;
  if (parent.type === "UnaryExpression" && parent.operator === "delete") return "!1";
  if (parent.type === "TaggedTemplateExpression") return `(0,${value})`;
  return home.kind === "constant" && parent.type === "MemberExpression" ? `(${value})` : value;
}

export function printCall(printer: Printer, node: NodeOf<"CallExpression">, context: Context): Text | undefined {
  const home = homeOf(printer, node.callee, context);
  if (!home) return undefined;
  const values = node.arguments.map((value) => operand(printer, value, context));
  return [node.start, callOf(printer.linker, home, values, context, node.optional)];
}

/** A declaration of variables that have homes becomes their assignment, or nothing. */
export function printDeclaration(
  printer: Printer,
  node: NodeOf<"VariableDeclaration">,
  context: Context,
): Text | undefined {
  const { tree, homes } = printer;
  const kinds = node.declarations.map((declarator) => homes.homes.get(tree.declaredBy(declarator)[0])?.kind);
  if (!kinds.some(Boolean)) return undefined;
  const parent = tree.parentOf(node);
  if ("left" in parent && parent.left === node) return printer.print(node.declarations[0].id, context);
  const parts = node.declarations.flatMap((declarator, index): Text[] => {
    const text = (): Text => printer.span(declarator, childrenOf(declarator), context);
    if (!kinds[index]) return [[index ? declarator.start : node.start, node.kind, text()]];
    if (kinds[index] !== "slot" || (!declarator.init && node.kind === "var")) return [];
    const assignment = declarator.init ? text() : [text(), "=void 0"];
    return [
      [
        index ? declarator.start : node.start,
        declarator.id.type === "ObjectPattern" ? ["(", assignment, ")"] : assignment,
      ],
    ];
  });
  if (parent.type === "ForStatement" && parent.init === node) return joined(parts);
  return [joined(parts, kinds.every(Boolean) ? "," : ";"), ";"];
}
