// Prints a class. Methods that have become pieces leave its body, and a static block at its start defines their stand-ins.
import type { AnyNode } from "acorn";
import type { Variable } from "eslint-scope";
import { grantsOf } from "./class-access.ts";
import type { Context, Printer } from "./context.ts";
import { ROLES, SPEC } from "./linker.ts";
import { keepingName } from "./print-function.ts";
import { frameObject, slotText } from "./print-variables.ts";
import { joined, type Text } from "./text.ts";
import { type ClassNode, childrenOf, keyOf, type NodeOf } from "./tree.ts";

type Method = NodeOf<"MethodDefinition">;

/** The methods that stay are listed too, from the first that leaves, so that all keep their order. */
function defineMembers({ homes, linker }: Printer, methods: Method[], context: Context): string[] {
  const named = methods.filter((method) => method.kind !== "constructor" && keyOf(method) !== undefined);
  const first = named.findIndex(({ value }) => homes.pieces.has(value));
  if (first < 0) return [];
  const entries = named.slice(first).map((method) => {
    const piece = homes.pieces.get(method.value);
    const spec = piece
      ? linker.spec(piece.id, piece.shape, piece.length) + ROLES[method.kind as "get"] * SPEC.role
      : ROLES.moved * SPEC.role;
    return `${spec + (method.static ? SPEC.isStatic : 0)},${JSON.stringify(keyOf(method))}`;
  });
  const frame = named.map(({ value }) => homes.pieces.get(value)?.frame).find(Boolean);
  return [`${linker.defineMembers()}(this,${frame ? frameObject(linker, frame, context) : 0},${entries})`];
}

function printMember(printer: Printer, member: AnyNode, context: Context): Text {
  const inside = { ...context, self: "this", exits: undefined, isTask: false };
  if (member.type !== "PropertyDefinition" || !member.value)
    return [printer.span(member, childrenOf(member), member.type === "StaticBlock" ? inside : context), ";"];
  const split = member.key.end;
  const key = printer.span({ start: member.start, end: split }, [member.key], context);
  return [key, printer.span({ start: split, end: member.end }, [member.value], inside), ";"];
}

export function printClass(printer: Printer, node: ClassNode, context: Context): Text {
  const { tree, homes, linker, renamed } = printer;
  const [ownName] = tree.scopeOf(node).variables as (Variable | undefined)[];
  const slotOf = (variable?: Variable): string | undefined => {
    const home = variable && homes.homes.get(variable);
    return home?.kind === "slot" ? slotText(linker, home.slot, context) : undefined;
  };
  const members = node.body.body
    .filter((member) => member.type !== "MethodDefinition" || !homes.pieces.has(member.value))
    .map((member) => printMember(printer, member, context));
  const setup = [
    ...(slotOf(ownName) ? [`${slotOf(ownName)}=this`] : []),
    ...grantsOf(printer, node, context),
    ...defineMembers(
      printer,
      node.body.body.filter((member) => member.type === "MethodDefinition"),
      context,
    ),
  ];
  const text = [
    [node.start, "class", ownName ? (renamed.get(ownName) ?? ownName.name) : ""],
    node.superClass ? ["extends(", printer.print(node.superClass, context), ")"] : "",
    ["{", setup.length ? ["static{", joined(setup, ";"), "}"] : "", members, "}"],
  ];
  const slot = node.type === "ClassDeclaration" && slotOf(tree.variableOf(node.id as AnyNode));
  return slot ? [node.start, slot, "=", text, ";"] : keepingName(printer, node, text);
}
