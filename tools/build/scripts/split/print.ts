// Generates the split code from the minified code and its plan (plan.ts). Code that needs no change is copied, and
// keeps its mapping to the source.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { printClassAccess } from "./class-access.ts";
import { printForCompilers } from "./compiler-faults.ts";
import { type Context, HIDDEN, operand, type Printer } from "./context.ts";
import { privateName, restoredNames } from "./function-names.ts";
import type { Home, Homes } from "./homes.ts";
import type { Linker } from "./linker.ts";
import type { Plan } from "./plan.ts";
import { printSuspension, printTry } from "./print-async.ts";
import { printClass } from "./print-class.ts";
import { printFunction, writeFunction } from "./print-function.ts";
import { printJump, printRegion, printSwitch, returnOf } from "./print-region.ts";
import { callApi, identifierText, printCall, printDeclaration } from "./print-variables.ts";
import type { Minified, Text } from "./text.ts";
import {
  childrenOf,
  type FunctionNode,
  isClassNode,
  isFunctionNode,
  type NodeOf,
  type Range,
  type Tree,
} from "./tree.ts";

export class CodePrinter implements Printer {
  readonly renamed: ReadonlyMap<Variable, string>;
  /** Nodes that the caller prints in its own way. */
  readonly overrides = new Map<AnyNode, (context: Context) => Text>();

  constructor(
    readonly tree: Tree,
    readonly minified: Minified,
    readonly plan: Plan,
    readonly homes: Homes,
    readonly linker: Linker,
    readonly bindings: ReadonlyMap<string, Home>,
  ) {
    const locals = tree.variables.filter((variable) => variable.scope.type === "class" || !homes.homes.has(variable));
    this.renamed = restoredNames(tree, minified, locals, (index) => linker.localName(index));
  }

  /** Call it before printing the rest: a class must know what its methods use. Inner functions come first. */
  writeFunctions(): void {
    for (const [fn, piece] of this.homes.pieces) writeFunction(this, fn as FunctionNode, piece);
  }

  writePiece(id: number, node: AnyNode, name: string, code: Text, isKept = false): void {
    const { linker, minified, tree } = this;
    const text = [tree.isStrict(node) ? '"use strict";' : "", isKept ? `${linker.kept()}[${id}]??=` : "", code];
    linker.pieces[id] = minified.chunkOf(text, { name, file: minified.pathAt(node.start) });
  }

  span({ start, end }: Range, children: AnyNode[], context: Context): Text {
    const parts: Text[] = [];
    let from = start;
    for (const child of children) {
      if (child.start < from) continue;
      const region = this.plan.regions.get(child);
      parts.push(
        { start: from, end: child.start },
        region ? printRegion(this, region, context) : this.print(child, context),
      );
      from = (region?.nodes.at(-1) ?? child).end;
    }
    parts.push({ start: from, end });
    return parts;
  }

  print(node: AnyNode, context: Context): Text {
    return (
      this.overrides.get(node)?.(context) ??
      printClassAccess(this, node, context) ??
      printForCompilers(this, node, context) ??
      this.rewrite(node, context) ??
      this.span(node, childrenOf(node), context)
    );
  }

  private printProperty(node: NodeOf<"Property">, context: Context): Text | undefined {
    const { key, value } = node;
    if (node.method && this.homes.pieces.has(value)) return [key, ":", this.print(value, context)];
    const name = value.type === "AssignmentPattern" ? value.left : value;
    if (!node.shorthand || name.type !== "Identifier" || identifierText(this, name, context) === undefined)
      return undefined;
    return [name.name === "__proto__" ? '["__proto__"]:' : `${name.name}:`, this.print(value, context)];
  }

  /** Only an Error knows where it was thrown, so the API notes the place for any other value. */
  private printThrow({ start, argument }: NodeOf<"ThrowStatement">, context: Context): Text | undefined {
    const isError =
      argument.type === "NewExpression" && argument.callee.type === "Identifier" && /Error$/.test(argument.callee.name);
    if (isError || !this.bindings.has(`${HIDDEN}thrown`)) return undefined;
    return [start, "throw", callApi(this, "thrown", [operand(this, argument, context)], context), ";"];
  }

  /** QuickJS takes about three times as long over `keys["Space"]` as over `keys.Space`, which means the same. */
  private printLiteralKey(
    { start, object, property, optional }: NodeOf<"MemberExpression">,
    context: Context,
  ): Text | undefined {
    const isName =
      property.type === "Literal" && typeof property.value === "string" && /^[A-Za-z_]\w*$/.test(property.value);
    if (!isName || object.type === "Literal") return undefined;
    return [
      this.span({ start, end: property.start - 1 }, [object], context),
      optional ? "" : ".",
      property.value as string,
    ];
  }

  private rewrite(node: AnyNode, context: Context): Text | undefined {
    if (isFunctionNode(node)) return printFunction(this, node, context);
    if (isClassNode(node)) return printClass(this, node, context);
    switch (node.type) {
      case "Identifier": {
        const text = identifierText(this, node, context);
        return text && [node.start, text];
      }
      case "PrivateIdentifier":
        return [node.start, privateName(this.minified, node)];
      case "ThisExpression":
        return [node.start, context.self];
      case "MemberExpression":
        return this.printLiteralKey(node, context);
      case "CallExpression":
        return printCall(this, node, context);
      case "VariableDeclaration":
        return printDeclaration(this, node, context);
      case "Property":
        return this.printProperty(node, context);
      case "SwitchStatement":
        return printSwitch(this, node, context);
      case "BreakStatement":
      case "ContinueStatement":
        return printJump(this, node, context);
      case "ReturnStatement":
        return (
          context.exits && [node.start, returnOf(node.argument ? operand(this, node.argument, context) : "", context)]
        );
      case "ThrowStatement":
        return this.printThrow(node, context);
      case "AwaitExpression":
      case "YieldExpression":
        return context.isTask ? printSuspension(this, node, context) : undefined;
      case "TryStatement":
        return context.isTask ? printTry(this, node, context) : undefined;
      default:
        return undefined;
    }
  }
}
