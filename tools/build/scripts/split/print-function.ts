// Prints a function, either in place or as a piece, and the start of a frame's body.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { type Context, HIDDEN, type Printer } from "./context.ts";
import { isNameVisible, nameOf, namingTarget } from "./function-names.ts";
import type { FunctionPiece } from "./homes.ts";
import { bodyOf, type Frame } from "./plan.ts";
import { asTask } from "./print-async.ts";
import { printRegion, statement } from "./print-region.ts";
import { frameName, frameObject, newStandIn, OUTER, slotText } from "./print-variables.ts";
import { joined, type Text } from "./text.ts";
import { type ClassNode, type FunctionNode, isDirective } from "./tree.ts";

/** Gives a function or class with no name of its own the one that its variable would have given it. */
function withName(text: Text, name: string): Text {
  const key = JSON.stringify(name);
  return name === "__proto__" ? [`{[${key}]:`, text, `}[${key}]`] : [`{${key}:`, text, `}[${key}]`];
}

export function keepingName({ tree, minified, homes }: Printer, node: FunctionNode | ClassNode, text: Text): Text {
  const target = namingTarget(tree, node);
  const variable = target && tree.variableOf(target);
  if (!variable) return text;
  const name = nameOf(tree, minified, node) as string;
  const isLost =
    homes.homes.has(variable) ||
    (name !== variable.name && (node.type === "ClassExpression" || isNameVisible(tree, variable)));
  return isLost ? withName(text, name) : text;
}

const keywordOf = ({ async, generator }: FunctionNode): string =>
  `${async ? "async " : ""}function${generator ? "*" : ""}`;

/** Statements, with a call in the place of each region. */
function printStatements(printer: Printer, nodes: AnyNode[], context: Context): Text {
  return nodes.map((node) => {
    const region = printer.plan.regions.get(node);
    return !region
      ? statement(printer, node, context)
      : region.nodes[0] === node
        ? printRegion(printer, region, context)
        : "";
  });
}

/** A function declaration as an expression, for where it must be assigned before the code around it runs. */
function hoistedValue(printer: Printer, fn: FunctionNode, context: Context): Text {
  const piece = printer.homes.pieces.get(fn);
  if (piece) return newStandIn(printer.linker, piece, context);
  const name = nameOf(printer.tree, printer.minified, fn) as string;
  return withName([keywordOf(fn), printParts(printer, fn, { ...context, self: "this" })], name);
}

/** Fills a frame's slots as the language would have filled the variables on entry. */
function prologueOf(printer: Printer, frame: Frame, context: Context): Text {
  const { tree, homes, linker, renamed } = printer;
  return (tree.scopeOf(frame.fn).variables as Variable[]).map((variable) => {
    const home = homes.homes.get(variable);
    if (home?.kind !== "slot") return "";
    const declaration = variable.defs.findLast(({ type }) => type === "FunctionName")?.node;
    const isParameter = variable.defs.some(({ type }) => type === "Parameter");
    const value = declaration
      ? hoistedValue(printer, declaration, context)
      : isParameter
        ? (renamed.get(variable) ?? variable.name)
        : home.unsetName && linker.unset();
    return value ? [slotText(linker, home.slot, context), "=", value, ";"] : "";
  });
}

/** A frame's statements, given that its object is already in its variable. */
export function printFrame(printer: Printer, frame: Frame, context: Context): Text {
  const run = bodyOf(frame.fn).filter(
    (node) => !isDirective(node) && !/^(FunctionDeclaration|EmptyStatement)$/.test(node.type),
  );
  return [prologueOf(printer, frame, context), printStatements(printer, run, context)];
}

function printBlock(printer: Printer, fn: FunctionNode, context: Context): Text {
  const { linker, plan, tree } = printer;
  const frame = plan.frames.get(fn);
  if (frame?.isShared) return printFrame(printer, frame, context);
  if (frame) {
    const outer =
      frame.parent && context.frames.length ? `,${OUTER}:${frameObject(linker, frame.parent, context)}` : "";
    const inner = { ...context, frames: [...context.frames, frame] };
    return [`let ${frameName(linker, frame)}={__proto__:null${outer}};`, printFrame(printer, frame, inner)];
  }
  const statements = bodyOf(fn).filter((node) => !isDirective(node));
  // A task's statements are in a block, where a function cannot share its name with another or with a `var`.
  const isRedeclared = (node: AnyNode): boolean =>
    !!context.isTask &&
    node.type === "FunctionDeclaration" &&
    (tree.variableOf(node.id as AnyNode) as Variable).defs.length > 1;
  const hoisted = (statements.filter(isRedeclared) as FunctionNode[]).map((node) => [
    ["var", printer.print(node.id as AnyNode, context), "=", hoistedValue(printer, node, context), ";"],
  ]);
  return [
    hoisted,
    printStatements(
      printer,
      statements.filter((node) => !isRedeclared(node)),
      context,
    ),
  ];
}

/** A function from its parameters on. `leading` are parameters to put before its own. */
function printParts(
  printer: Printer,
  fn: FunctionNode,
  outer: Context,
  piece?: { leading: string[]; isArrow: boolean },
): Text {
  const isTask = fn.async && printer.bindings.has(`${HIDDEN}task`);
  const context = { ...outer, exits: undefined, headOf: undefined, isTask };
  const head = { ...context, isTask: false, headOf: printer.plan.frames.get(fn) ?? outer.headOf };
  const parameters = joined([...(piece?.leading ?? []), ...fn.params.map((param) => printer.print(param, head))]);
  const arrow = (piece?.isArrow ?? fn.type === "ArrowFunctionExpression") ? "=>" : "";
  const { body } = fn;
  const inner =
    body.type === "BlockStatement" ? printBlock(printer, fn, context) : ["(", printer.span(body, [body], context), ")"];
  if (body.type !== "BlockStatement")
    return ["(", parameters, ")=>", isTask ? ["{", asTask(printer, ["return", inner], context), "}"] : inner];
  // A piece is made strict from outside, which also holds for its parameters.
  const directives = piece
    ? []
    : bodyOf(fn)
        .filter(isDirective)
        .map((node) => statement(printer, node, context));
  return ["(", parameters, `)${arrow}{`, directives, isTask ? asTask(printer, inner, context) : inner, "}"];
}

export function writeFunction(printer: Printer, fn: FunctionNode, { id, name, frame, shape }: FunctionPiece): void {
  const { linker, plan } = printer;
  const leading = [...(frame ? [frameName(linker, frame)] : []), ...(shape.passesThis ? [linker.names.self] : [])];
  const context = { piece: fn, frames: frame ? [frame] : [], self: linker.names.self };
  const parts = printParts(printer, fn, context, { leading, isArrow: !fn.generator });
  const all = `...${linker.names.result}`;
  // Every piece is an arrow function. Those are all alike to QuickJS, so that freeing one, which may happen within any
  // allocation, never frees the description of a kind of object that it is in the middle of using.
  const code = fn.generator ? [`(${all})=>(`, keywordOf(fn), parts, `)(${all})`] : [fn.async ? "async" : "", parts];
  printer.writePiece(id, fn, name, [fn.start, code], plan.functions.get(fn)?.needs.hasTaggedTemplate);
}

export function printFunction(printer: Printer, fn: FunctionNode, context: Context): Text {
  const { tree, homes, linker } = printer;
  const parent = tree.parentOf(fn);
  const piece = homes.pieces.get(fn);
  if (piece) {
    const standIn = newStandIn(linker, piece, context);
    return [fn.start, parent.type === "NewExpression" || parent.type === "MemberExpression" ? `(${standIn})` : standIn];
  }
  if (fn.type === "ArrowFunctionExpression")
    return keepingName(printer, fn, [fn.start, fn.async ? "async" : "", printParts(printer, fn, context)]);
  const parts = printParts(printer, fn, { ...context, self: "this" });
  const isMethod =
    parent.type === "MethodDefinition" || (parent.type === "Property" && (parent.method || parent.kind !== "init"));
  if (isMethod && parent.value === fn) return parts;
  return keepingName(printer, fn, [fn.start, keywordOf(fn), fn.id ? printer.print(fn.id, context) : "", parts]);
}
