import { crc32 } from "node:zlib";
import type { Node } from "acorn";
import type { Script } from "../../build/scripts/script.ts";
import { isShared, namesIn, statementsOf } from "../../build/scripts/top-level.ts";
import type { Code } from "../protocol.ts";

/** A `const` that is made from others has their code too, as a swap works it out again when one of them is edited. */
export function initialisersOf(scripts: Script[]): Code["initialisers"] {
  const all: Code["initialisers"] = { "": {} };
  for (const script of scripts) {
    const own: Record<string, string> = {};
    all[script.path] = own;
    for (const node of statementsOf(script)) {
      if (node.type !== "VariableDeclaration") continue;
      const into = isShared(script, node) ? all[""] : own;
      for (const declarator of node.declarations) {
        const { start, end } = declarator;
        const isRead = ({ identifier }: { identifier: unknown }): boolean =>
          (identifier as Node).start >= start && (identifier as Node).end <= end;
        const read =
          node.kind === "const" ? script.scopes.topLevel.filter(({ references }) => references.some(isRead)) : [];
        const code = script.code.slice(start, end).replace(/\s/g, "") + read.map(({ name }) => own[name] ?? "");
        for (const name of namesIn(script, declarator)) into[name] = `${crc32(`${into[name]}${code}`)}`;
      }
    }
  }
  return all;
}
