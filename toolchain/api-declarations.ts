// The API's public declarations, as the compiler sees them. Editors' types and the reference are both made of these.
import { basename } from "node:path";
import ts from "typescript";
import { packagePath } from "../runtime/package-root.ts";

export interface Declaration {
  name: string;
  /** The file of api/ that it is in, without its extension. */
  topic: string;
  isType: boolean;
  /** With its comment, and without `export`. */
  text: string;
}

/** The API replaces these globals, but TypeScript's own declarations of them still serve. */
const BUILT_IN = ["Math", "Date"];

function declarationsIn(fileName: string, text: string): Declaration[] {
  const file = ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
  return file.statements.flatMap((node) => {
    const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    const isNamed = isType || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
    const name = isNamed
      ? node.name
      : ts.isVariableStatement(node)
        ? node.declarationList.declarations[0].name
        : undefined;
    if (!name) return [];
    const comment = ts
      .getJSDocCommentsAndTags(ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node)
      .at(-1)
      ?.getText();
    const code = node.getText().replace(/^export /, "");
    return [
      {
        name: name.getText(),
        topic: basename(fileName, ".d.ts"),
        isType,
        text: comment ? `${comment}\n${code}` : code,
      },
    ];
  });
}

/** The compiled API, and what it exports to scripts. */
export function compileApi(): { program: ts.Program; exported: ts.Symbol[] } {
  const index = packagePath("api/index.ts");
  const { config } = ts.readConfigFile(packagePath("api/tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, packagePath("api"));
  const program = ts.createProgram([index], {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(index) as ts.Node) as ts.Symbol,
  );
  return { program, exported: exported.filter(({ name }) => !BUILT_IN.includes(name)) };
}

export function apiDeclarations(): Declaration[] {
  const { program, exported } = compileApi();
  const all: Declaration[] = [];
  program.emit(undefined, (fileName, text) => all.push(...declarationsIn(fileName, text)));
  const names = new Set(exported.map(({ name }) => name));
  const isPublic = ({ name, topic, isType }: Declaration): boolean =>
    names.has(name) && (isType || !["kernel", "api"].includes(topic));
  const types = new Set(all.filter(({ isType }) => isType).map(({ name }) => name));
  // The set grows as it is walked, which brings in the types that those types use.
  for (const name of names) {
    for (const { text } of all.filter((declaration) => declaration.name === name)) {
      for (const word of text.replace(/\/\*\*[\s\S]*?\*\//g, "").match(/\w+/g) ?? [])
        if (types.has(word)) names.add(word);
    }
  }
  return all.filter(isPublic);
}
