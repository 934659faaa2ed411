// Whatever scripts import, bundled once so that all of them share it.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import type { AnyNode, Literal, Node } from "acorn";
import {
  type BuildFailure,
  type BuildOptions,
  build,
  type Loader,
  type Message,
  type OnLoadResult,
  type Plugin,
} from "esbuild";
import { UserError } from "../../../runtime/user-error.ts";
import { Diagnostics, type Place } from "../../support/diagnostics.ts";
import { decodeCharacters } from "../../support/text.ts";
import { type CartFiles, isInside } from "../cart-files.ts";
import { MINIFY } from "./minify.ts";
import { isTypeScript, placeOfMessage, readScript, type Script } from "./script.ts";
import { HIDDEN } from "./split/context.ts";
import { EXPORTS } from "./split/split.ts";
import { Minified } from "./split/text.ts";
import { functionsOf, hookNumber } from "./top-level.ts";

interface Import {
  script: Script;
  source: Literal;
  /** What is imported, as it is written before `as`. Absent for a bare `import "x"`. */
  imported?: string;
  /** The script's own name for it, or the name under which the script only passes it on. */
  local?: string;
  exported?: string;
}

const textOf = ({ code }: Script, { start, end }: Node): string => code.slice(start, end);

function importsOf(script: Script, node: AnyNode): Import[] {
  if (node.type === "ExportNamedDeclaration" && node.source) {
    const { source } = node;
    return node.specifiers.map(({ local, exported }) => ({
      script,
      source,
      imported: textOf(script, local),
      exported: exported.type === "Identifier" ? exported.name : String(exported.value),
    }));
  }
  if (node.type !== "ImportDeclaration" && node.type !== "ExportAllDeclaration") return [];
  const { source } = node;
  if (node.type === "ExportAllDeclaration" || !node.specifiers.length) return [{ script, source }];
  return node.specifiers.map((one) => ({
    script,
    source,
    imported:
      one.type === "ImportSpecifier"
        ? textOf(script, one.imported)
        : one.type === "ImportDefaultSpecifier"
          ? "default"
          : "*",
    local: one.local.name,
  }));
}

const pathOf = ({ script, source }: Import): string => JSON.stringify(JSON.stringify([script.path, source.value]));

export class ImportTable {
  readonly imports: Import[];

  constructor(private readonly scripts: Script[]) {
    this.imports = scripts.flatMap((script) => script.program.body.flatMap((node) => importsOf(script, node)));
  }

  /** Adds the hooks that scripts pass on with `export * from`. A fault is left for `bundleModules` to report. */
  async addStarredHooks(files: CartFiles): Promise<void> {
    for (const script of this.scripts) {
      for (const node of script.program.body) {
        if (node.type !== "ExportAllDeclaration" || node.exported) continue;
        const from = { script, source: node.source };
        const options = {
          ...optionsFor(`export * from ${pathOf(from)}`, files),
          format: "esm",
          metafile: true,
        } as const;
        const outputs = await build(options).then(
          ({ metafile }) => Object.values(metafile.outputs),
          () => [],
        );
        const own = functionsOf(script);
        for (const name of outputs.flatMap(({ exports }) => exports))
          if (hookNumber(name) >= 0 && !own.has(name)) this.imports.push({ ...from, imported: name, exported: name });
      }
    }
  }

  private namesOf(script: Script, role: "local" | "exported"): [name: string, placeholder: string][] {
    return this.imports.flatMap((one, index) =>
      one.script.path === script.path && one[role] ? [[one[role], `${HIDDEN}i${index}`]] : [],
    );
  }

  /** For each name that a script imports, the name that the linker knows it by. */
  bindingsOf(script: Script): Map<string, string> {
    return new Map(this.namesOf(script, "local"));
  }

  /** The same for each name that it exports from another file. */
  reexportsOf(script: Script): [name: string, placeholder: string][] {
    return this.namesOf(script, "exported");
  }

  /** One line for each import, so that a fault's line says whose it is. */
  entry(): string {
    const lines = this.imports.map((one, index) => {
      const clause = one.imported === "*" ? `* as i${index}` : `{${one.imported} as i${index}}`;
      return `import ${one.imported ? `${clause} from ` : ""}${pathOf(one)}`;
    });
    const getters = this.imports.flatMap(({ imported }, index) => (imported ? [`i${index}:()=>i${index}`] : []));
    return `${lines.join("\n")}\n${EXPORTS}({${getters}})`;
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

type Rewrite = (script: Script) => Script;

/** A module as JavaScript, rewritten, with a map back to its text. A fault is left for the bundler to report. */
async function rewritten(path: string, text: string, rewrite: Rewrite): Promise<OnLoadResult | undefined> {
  const script = await readScript(path, text, new Diagnostics());
  if (!script) return undefined;
  const { code, map = "" } = rewrite(script);
  const mapped = JSON.stringify({ ...JSON.parse(map), sources: [encodeURIComponent(basename(path))] });
  return {
    contents: `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(mapped).toString("base64")}`,
    loader: "js",
  };
}

const cartSources = (files: CartFiles, rewrite?: Rewrite): Plugin => ({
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
    bundler.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
      const name = relative(files.folder, path).replaceAll(sep, "/");
      const loader = loaderOf(path);
      try {
        if (!loader) throw new UserError(`"${name}" cannot be imported: only JavaScript, TypeScript and JSON can.`);
        const contents = isInstalled(path, files.folder) ? decodeCharacters(readFileSync(path)) : files.readText(name);
        // A map that a file names could bring in the text of files from anywhere.
        const code =
          loader === "json" ? contents : contents.replace(/(?<=[#@] ?)sourceMappingURL=/g, "sourceMappingURL ");
        const isOwnCode = loader !== "json" && !isInstalled(path, files.folder);
        return (rewrite && isOwnCode && (await rewritten(name, code, rewrite))) || { contents: code, loader };
      } catch (error) {
        return { errors: [{ text: (error as Error).message }] };
      }
    });
  },
});

const optionsFor = (entry: string, files: CartFiles, rewrite?: Rewrite) =>
  ({
    ...MINIFY,
    stdin: { contents: entry, resolveDir: files.folder, sourcefile: ENTRY },
    absWorkingDir: files.folder,
    outfile: "modules.js",
    bundle: true,
    write: false,
    platform: "neutral",
    mainFields: ["module", "main"],
    tsconfigRaw: {},
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [cartSources(files, rewrite)],
  }) satisfies BuildOptions;

export async function bundleModules(
  table: ImportTable,
  files: CartFiles,
  diagnostics: Diagnostics,
  rewrite?: Rewrite,
): Promise<Minified | undefined> {
  if (!table.imports.length) return undefined;
  const placeOf = (message: Message): Place | undefined => {
    const owner = message.location?.file.endsWith(ENTRY) ? table.imports[message.location.line - 1] : undefined;
    return owner ? owner.script.placeOf(owner.source) : placeOfMessage(message);
  };
  const result = await build(optionsFor(table.entry(), files, rewrite)).catch(({ errors }: BuildFailure) => {
    for (const message of errors) diagnostics.error(placeOf(message), message.text);
  });
  if (!result) return undefined;
  const [map, code] = result.outputFiles.map(({ text }) => text);
  // A package's code has no places, so that its errors name the line that called it.
  return new Minified(code, map, (path) => !/^<|node_modules\//.test(path));
}
