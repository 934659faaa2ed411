// Makes an async function belong to the object that started it. It stays a native async function, so that promises
// settle in the usual order, and tells its task (api/time/task.ts) whenever it stops and goes on.
import type { AnyNode } from "acorn";
import { type Context, operand, type Printer } from "./context.ts";
import { needsOf } from "./needs.ts";
import { callApi } from "./print-variables.ts";
import type { Text } from "./text.ts";
import { childrenOf, type NodeOf } from "./tree.ts";

/** Enters the task again, having waited for as long as its object is paused, or for good if that is gone. */
const resume = (task: string, value: Text = ""): Text => [`${task}.resume(`, value, `)&&await ${task}.gate`];

/** `body` is the function's statements. */
export function asTask(printer: Printer, body: Text, context: Context): Text {
  const { task, result } = printer.linker.names;
  const start = callApi(printer, "task", [], context);
  const failure = [`catch(${result}){`, resume(task), `;throw ${task}.fail(${result})}`];
  return [`let ${task}=`, start, ";try{", body, "}", failure, `finally{${task}.leave()}`];
}

export function printSuspension(
  printer: Printer,
  node: NodeOf<"AwaitExpression" | "YieldExpression">,
  context: Context,
): Text {
  const { task } = printer.linker.names;
  const word = node.type === "AwaitExpression" ? "await" : node.delegate ? "yield*" : "yield";
  const value = node.argument ? operand(printer, node.argument, context) : "";
  return [node.start, "(", resume(task, [word, `${task}.leave(`, value, ")"]), `,${task}.value)`];
}

/** A rejection resumes a function in its `catch` or `finally`. */
export function printTry(printer: Printer, node: NodeOf<"TryStatement">, context: Context): Text {
  const { tree, linker } = printer;
  const suspends = (part?: AnyNode | null): boolean => !!part && needsOf(tree, [part], part).suspends;
  const block = (part: NodeOf<"BlockStatement">, mayResume: boolean): Text => [
    mayResume ? ["{", resume(linker.names.task), ";"] : "{",
    printer.span({ start: part.start + 1, end: part.end }, childrenOf(part), context),
  ];
  const { handler, finalizer } = node;
  const parameter = handler?.param ? ["(", printer.print(handler.param, context), ")"] : "";
  return [
    [node.start, "try", block(node.block, false)],
    handler ? ["catch", parameter, block(handler.body, suspends(node.block))] : "",
    finalizer ? ["finally", block(finalizer, suspends(node.block) || suspends(handler))] : "",
  ];
}
