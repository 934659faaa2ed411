// Writes the type declarations for code editors: those of a script's globals, and those of the library. The builder
// also checks scripts' calls against the former.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { packagePath } from "../runtime/package-root.ts";
import { apiDeclarations } from "./api-declarations.ts";
import { apiShapes } from "./api-shapes.ts";
import { whenStale } from "./digest.ts";

export async function buildEditorFiles(): Promise<void> {
  await whenStale("dist/api.d.ts", ["api", "runtime/abi/generated"], () => {
    return `// The globals of a Cartwheel script.\n${apiDeclarations()
      .map(({ text }) => text)
      .join("\n")}\n`;
  });
  await whenStale("dist/api-shapes.json", ["api", "runtime/abi/generated"], () => JSON.stringify(apiShapes()));
  await whenStale("dist/library.d.ts", ["tools/library"], () => {
    return ts.transpileDeclaration(readFileSync(packagePath("tools/library/index.ts"), "utf8"), {}).outputText;
  });
}
