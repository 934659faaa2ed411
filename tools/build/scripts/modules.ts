// Whatever scripts import, bundled once so that all of them share it.
import { existsSync, readFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import type { ImportDeclaration } from "acorn";
import { type BuildFailure, build, type Loader, type Message, type Plugin } from "esbuild";
import { UserError } from "../../../runtime/user-error.ts";
import type { Diagnostics, Place } from "../../support/diagnostics.ts";
import { decodeCharacters } from "../../support/text.ts";
import { type CartFiles, isInside } from "../cart-files.ts";
import { MINIFY } from "./chunks.ts";
import { isTypeScript, placeOfMessage, type Script } from "./script.ts";

interface Import {
  script: Script;
  node: ImportDeclaration;
  /** The script's own name for it, and the clause that imports it under its key. Absent for a bare `import "x"`. */
  binding?: { local: string; key: string; clause: string };
}

export class ImportTable {
  readonly imports: Import[] = [];

  constructor(scripts: Script[]) {
    for (const script of scripts) {
      for (const node of script.program.body) {
        if (node.type !== "ImportDeclaration") continue;
        if (!node.specifiers.length) this.imports.push({ script, node });
        for (const specifier of node.specifiers) {
          const key = `i${this.imports.length}`;
          const name =
            specifier.type === "ImportSpecifier"
              ? script.code.slice(specifier.imported.start, specifier.imported.end)
              : "default";
          const clause = specifier.type === "ImportNamespaceSpecifier" ? `* as ${key}` : `{${name} as ${key}}`;
          this.imports.push({ script, node, binding: { local: specifier.local.name, key, clause } });
        }
      }
    }
  }

  /** For each name that a script imports, the expression that reads it. */
  bindingsOf(script: Script): Map<string, string> {
    return new Map(
      this.imports.flatMap(({ script: owner, binding }) =>
        owner === script && binding ? [[binding.local, `$imports.${binding.key}`]] : [],
      ),
    );
  }

  /** One line for each import, so that a fault's line says whose it is. Getters keep the bindings live. */
  entry(): string {
    const lines = this.imports.map(({ script, node, binding }) => {
      const from = JSON.stringify(JSON.stringify([script.path, node.source.value]));
      return binding ? `import ${binding.clause} from ${from}` : `import ${from}`;
    });
    const getters = this.imports.flatMap(({ binding }) =>
      binding ? [`get ${binding.key}(){return ${binding.key}}`] : [],
    );
    return `${lines.join("\n")}\nglobalThis.$imports={${getters.join()}}`;
  }
}

const ENTRY = "<imports>";
const loaderOf = (path: string): Loader | undefined =>
  isTypeScript(path)
    ? "ts"
    : ({ ".js": "js", ".mjs": "js", ".cjs": "js", ".json": "json" } as const)[extname(path).toLowerCase() as ".js"];

/** In a `node_modules` that Node itself would search from the cart's folder. */
function isInstalled(path: string, folder: string): boolean {
  const inThisOne = existsSync(join(folder, "node_modules")) && isInside(join(folder, "node_modules"), path);
  return inThisOne || (dirname(folder) !== folder && isInstalled(path, dirname(folder)));
}

const cartSources = (files: CartFiles): Plugin => ({
  name: "cart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\[/ }, ({ path, kind, importer }) => {
      if (!importer.endsWith(ENTRY)) return undefined;
      const [script, specifier] = JSON.parse(path) as [string, string];
      return bundler.resolve(specifier.replaceAll("\\", "/"), {
        kind,
        resolveDir: dirname(resolve(files.folder, script)),
      });
    });
    // One could name a source map, as below.
    bundler.onLoad({ filter: /./, namespace: "dataurl" }, () => ({
      errors: [{ text: "a data: address cannot be imported. Put that code in a file." }],
    }));
    bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
      const name = relative(files.folder, path).replaceAll(sep, "/");
      const loader = loaderOf(path);
      try {
        if (!loader) throw new UserError(`"${name}" cannot be imported: only JavaScript, TypeScript and JSON can.`);
        const contents = isInstalled(path, files.folder) ? decodeCharacters(readFileSync(path)) : files.readText(name);
        // A map that a file names could bring in the text of files from anywhere.
        return {
          contents:
            loader === "json" ? contents : contents.replace(/(?<=[#@] ?)sourceMappingURL=/g, "sourceMappingURL "),
          loader,
        };
      } catch (error) {
        return { errors: [{ text: (error as Error).message }] };
      }
    });
  },
});

export async function bundleModules(
  table: ImportTable,
  files: CartFiles,
  diagnostics: Diagnostics,
): Promise<{ code: string; map: string } | undefined> {
  if (!table.imports.length) return undefined;
  const placeOf = (message: Message): Place | undefined => {
    const owner = message.location?.file.endsWith(ENTRY) ? table.imports[message.location.line - 1] : undefined;
    return owner ? owner.script.placeOf(owner.node.source) : placeOfMessage(message);
  };
  try {
    const { outputFiles } = await build({
      ...MINIFY,
      stdin: { contents: table.entry(), resolveDir: files.folder, sourcefile: ENTRY },
      absWorkingDir: files.folder,
      outfile: "modules.js",
      bundle: true,
      write: false,
      platform: "neutral",
      mainFields: ["module", "main"],
      tsconfigRaw: {},
      define: { "process.env.NODE_ENV": '"production"' },
      plugins: [cartSources(files)],
    });
    const textOf = (suffix: string): string => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
    return { code: textOf(".js"), map: textOf(".map") };
  } catch (error) {
    for (const message of (error as BuildFailure).errors) diagnostics.error(placeOf(message), message.text);
    return undefined;
  }
}
