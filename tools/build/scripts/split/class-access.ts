// Lets a method that has been moved out of its class, into a piece, still use `super` and private members. As the class
// is defined it stores two things in slots (see homes.ts): itself, for `super`, and a function that accesses private
// members on its pieces' behalf.
import type { AnyNode } from "acorn";
import { type Context, operand, type Printer } from "./context.ts";
import { privateName } from "./function-names.ts";
import type { Slot } from "./homes.ts";
import { accessOf, memberOfSuper, ownerOfPrivate } from "./needs.ts";
import type { Frame } from "./plan.ts";
import { slotText } from "./print-variables.ts";
import { joined, type Text } from "./text.ts";
import { isWithin, type NodeOf } from "./tree.ts";

type Member = NodeOf<"MemberExpression">;

interface Access {
  home?: Slot;
  dispatch?: Slot;
  /** Expressions in `o`, the object, and `v`, a value. */
  operations: string[];
}

const accesses = new WeakMap<AnyNode, Access>();

function accessTo(owner: AnyNode): Access {
  if (!accesses.has(owner)) accesses.set(owner, { operations: [] });
  return accesses.get(owner) as Access;
}

const newSlot = ({ homes, plan }: Printer, owner: AnyNode): Slot => homes.newSlot(plan.classes.get(owner) as Frame);

/** What a class must do as it is defined. Ask once its pieces are printed. */
export function grantsOf({ linker }: Printer, owner: AnyNode, context: Context): string[] {
  const { home, dispatch, operations } = accessTo(owner);
  const cases = operations.map((operation, index) => `case ${index}:return ${operation}`);
  return [
    ...(home ? [`${slotText(linker, home, context)}=this`] : []),
    ...(dispatch ? [`${slotText(linker, dispatch, context)}=(k,o,v)=>{switch(k){${cases.join(";")}}}`] : []),
  ];
}

function readSuper(printer: Printer, { object, property, computed }: Member, context: Context): Text {
  const { tree, linker } = printer;
  const member = memberOfSuper(tree, object) as AnyNode;
  const owner = tree.parentOf(tree.parentOf(member));
  const access = accessTo(owner);
  access.home ??= newSlot(printer, owner);
  const isStatic = member.type === "StaticBlock" || ("static" in member && member.static);
  const key =
    !computed && property.type === "Identifier" ? JSON.stringify(property.name) : operand(printer, property, context);
  return [
    `${linker.readSuper()}(${slotText(linker, access.home, context)}${isStatic ? "" : ".prototype"},`,
    key,
    `,${context.self})`,
  ];
}

function usePrivate(
  printer: Printer,
  member: Member,
  context: Context,
  operation: (field: string) => string,
  value?: Text,
): Text {
  const name = member.property as NodeOf<"PrivateIdentifier">;
  const owner = ownerOfPrivate(printer.tree, name);
  const access = accessTo(owner);
  access.dispatch ??= newSlot(printer, owner);
  const text = operation(`o.${privateName(printer.minified, name)}`);
  const index = access.operations.includes(text) ? access.operations.indexOf(text) : access.operations.push(text) - 1;
  const values = [`${index}`, operand(printer, member.object, context), ...(value ? [value] : [])];
  return [slotText(printer.linker, access.dispatch, context), "(", joined(values), ")"];
}

const isOutOfReach = ({ tree }: Printer, node: AnyNode, context: Context): node is Member =>
  node.type === "MemberExpression" &&
  (node.object.type === "Super"
    ? context.self !== "this"
    : node.property.type === "PrivateIdentifier" && !isWithin(ownerOfPrivate(tree, node.property), context.piece));

/** Prints a node that reads, calls or changes such a member from outside its class, and returns undefined for any other. */
export function printClassAccess(printer: Printer, node: AnyNode, context: Context): Text | undefined {
  const member =
    node.type === "CallExpression"
      ? node.callee
      : node.type === "AssignmentExpression"
        ? node.left
        : node.type === "UpdateExpression"
          ? node.argument
          : node;
  if (!isOutOfReach(printer, member, context) || !accessOf(printer.tree, member)) return undefined;
  const isSuper = member.object.type === "Super";
  const read = (): Text =>
    isSuper ? readSuper(printer, member, context) : usePrivate(printer, member, context, (field) => field);
  if (node.type === "CallExpression") {
    const receiver = isSuper ? context.self : printer.print(member.object, context);
    const values = [receiver, ...node.arguments.map((value) => operand(printer, value, context))];
    return [node.start, read(), node.optional ? "?.call(" : ".call(", joined(values), ")"];
  }
  if (node.type === "UpdateExpression")
    return [
      node.start,
      usePrivate(printer, member, context, (field) => (node.prefix ? node.operator + field : field + node.operator)),
    ];
  if (node.type !== "AssignmentExpression") {
    const isConstructed = [...printer.tree.ancestorsOf(node)].some(({ type }) => type === "NewExpression");
    return isConstructed ? ["(", node.start, read(), ")"] : [node.start, read()];
  }
  const write = (value: Text): Text => usePrivate(printer, member, context, (field) => `${field}=v`, value);
  const operator = node.operator.slice(0, -1);
  const right = ["(", printer.print(node.right, context), ")"];
  if (/^(\|\||&&|\?\?)$/.test(operator)) return [node.start, "(", read(), operator, write(right), ")"];
  return [node.start, write(operator ? [read(), operator, right] : right)];
}
