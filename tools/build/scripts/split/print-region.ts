// Prints a region (a run of neighbouring statements, cases, elements or properties) as a piece, and the call that takes
// its place.
import type { AnyNode } from "acorn";
import { type Context, type Exits, type Jump, operand, type Printer } from "./context.ts";
import { nameOf } from "./function-names.ts";
import { targetOf } from "./needs.ts";
import type { Region } from "./plan.ts";
import { frameName, frameObject } from "./print-variables.ts";
import { isEmpty, joined, type Text } from "./text.ts";
import { childrenOf, isFunctionNode, isWithin, type NodeOf } from "./tree.ts";

/** A statement that others may follow. The minifier leaves the semicolon off the last of a block. */
export const statement = (printer: Printer, node: AnyNode, context: Context): Text => [
  printer.print(node, context),
  printer.tree.code[node.end - 1] === ";" ? "" : ";",
];

export function printJump({ tree }: Printer, node: Jump, { exits }: Context): Text {
  const written = `${node.type === "BreakStatement" ? "break" : "continue"}${node.label ? ` ${node.label.name}` : ""};`;
  if (!exits || isWithin(targetOf(tree, node), exits.range)) return written;
  const index = exits.jumps.findIndex(({ type, label }) => type === node.type && label?.name === node.label?.name);
  return `return ${index < 0 ? exits.jumps.push(node) : index + 1};`;
}

export function returnOf(value: Text, { exits }: Context): Text {
  if (exits) exits.returns = true;
  return exits ? ["return[", value, "];"] : ["return", value, ";"];
}

function bodyOf(printer: Printer, { kind, nodes }: Region, context: Context): Text {
  if (kind === "elements") return ["[", joined(nodes.map((node) => operand(printer, node, context))), "]"];
  if (kind === "properties") return ["({", joined(nodes.map((node) => printer.print(node, context))), "})"];
  if (isFunctionNode(printer.tree.parentOf(nodes[0]))) return ["(", printer.print(nodes[0], context), ")"];
  const statements = nodes.map((node) => statement(printer, node, context));
  if (kind === "cases") return [`{switch(${printer.linker.names.discriminant}){`, statements, "}}"];
  return isEmpty(statements) ? "" : ["{", statements, "}"];
}

/** The name of the function that a region is part of, for reports. */
function ownerName({ tree, minified }: Printer, node: AnyNode): string {
  const owner = [...tree.ancestorsOf(node)].find(isFunctionNode);
  return (owner && nameOf(tree, minified, owner)) || "";
}

function callRegion(printer: Printer, region: Region, context: Context, exits?: Exits): Text {
  const { linker, renamed, plan } = printer;
  const { kind, nodes, frame, needs, passed } = region;
  const piece = { start: nodes[0].start, end: nodes[nodes.length - 1].end };
  const frames = frame.isShared ? [] : [frame];
  const body = bodyOf(printer, region, { piece, frames, self: linker.names.self, exits });
  if (!body) return "";
  const locals = [
    ...passed.map((variable) => renamed.get(variable) ?? variable.name),
    ...(kind === "cases" ? [linker.names.discriminant] : []),
  ];
  const parameters = [
    ...frames.map((one) => frameName(linker, one)),
    ...(needs.usesThis ? [linker.names.self] : []),
    ...locals,
  ];
  const values = [
    ...frames.map((one) => frameObject(linker, one, context)),
    ...(needs.usesThis ? [context.self] : []),
    ...locals,
  ];
  const id = linker.reserve();
  const runsOnce = frame.isShared && plan.runsOnce(nodes[0], frame);
  printer.writePiece(
    id,
    nodes[0],
    ownerName(printer, nodes[0]),
    [`(${parameters})=>`, body],
    needs.hasTaggedTemplate && !runsOnce,
  );
  return [nodes[0].start, runsOnce ? linker.calleeOnce(id) : linker.callee(id), `(${values})`];
}

export function printRegion(printer: Printer, region: Region, context: Context): Text {
  const { kind, nodes } = region;
  if (kind === "elements" || kind === "properties") return ["...", callRegion(printer, region, context)];
  if (kind === "tail") {
    const call = callRegion(printer, region, context);
    return isFunctionNode(printer.tree.parentOf(nodes[0])) ? call : ["return", call, ";"];
  }
  // A group of cases holds a copy of the switch, so a `break` stays within it.
  const range =
    kind === "cases" ? printer.tree.parentOf(nodes[0]) : { start: nodes[0].start, end: nodes[nodes.length - 1].end };
  const exits: Exits = { range, jumps: [], returns: false };
  const call = callRegion(printer, region, context, exits);
  const { result } = printer.linker.names;
  const ways = [
    ...exits.jumps.map((jump, index) => [`if(${result}===${index + 1})`, printJump(printer, jump, context)]),
    ...(exits.returns ? [[`if(${result})`, returnOf(`${result}[0]`, context)]] : []),
  ];
  const whole = ways.length ? [`{let ${result}=`, call, ";", ways, "}"] : [call, ";"];
  if (kind !== "cases") return whole;
  const labels = (nodes as NodeOf<"SwitchCase">[]).map(({ test }) => (test ? ["case", test, ":"] : "default:"));
  return [labels, whole, "break;"];
}

/** Groups of cases need the value again, so it goes in a variable. */
export function printSwitch(printer: Printer, node: NodeOf<"SwitchStatement">, context: Context): Text | undefined {
  if (!node.cases.some((one) => printer.plan.regions.has(one))) return undefined;
  const { discriminant } = printer.linker.names;
  const cases = printer.span({ start: node.cases[0].start, end: node.end }, childrenOf(node).slice(1), context);
  const value = operand(printer, node.discriminant, context);
  return [node.start, `{let ${discriminant}=`, value, `;switch(${discriminant}){`, cases, "}"];
}
