// What to say when code is nested so deeply that the builder runs out of stack.
import type { AnyNode } from "acorn";
import type { Diagnostics } from "../../support/diagnostics.ts";
import type { Script } from "./script.ts";
import { childrenOf } from "./split/tree.ts";

/** No script that is shallower than this fills the stack, so the fault is then in what it imports. */
const SAFE_DEPTH = 200;
const ADVICE = "is nested too deeply. Split the longest chain of operators, brackets or `else if` into parts.";

export function reportNesting(scripts: Script[], diagnostics: Diagnostics): void {
  let level = scripts.map((script) => ({ script, node: script.program as AnyNode }));
  let deepest: (typeof level)[number] | undefined;
  for (let depth = 0; level.length; depth++) {
    if (depth > SAFE_DEPTH) [deepest] = level;
    level = level.flatMap(({ script, node }) => childrenOf(node).map((child) => ({ script, node: child })));
  }
  if (deepest) {
    diagnostics.error(deepest.script.placeOf(deepest.node), `this code ${ADVICE}`);
    return;
  }
  const importer = scripts.find(({ program }) => program.body.some((node) => "source" in node && node.source));
  diagnostics.error({ file: (importer ?? scripts[0]).path }, `code that the scripts import ${ADVICE}`);
}
