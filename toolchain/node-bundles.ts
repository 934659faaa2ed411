// Bundles what runs under Node. Each command is a chunk of its own, so that starting one does not load the others.
// Most of a short run's time goes in loading modules, and more by their number than by their size.
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { build, type Plugin } from "esbuild";
import { packagePath } from "../runtime/package-root.ts";

/** With what they import, all that playing a built cart needs. */
const CORE = ["tools/run/run.ts", "runtime/hosts/canvas/headless.ts"];
/** CommonJS that every start loads. */
const REQUIRED = /^(node:|commander$|fastest-levenshtein$)/;

const quoted = (file: string): string => JSON.stringify(packagePath(file));

/** esbuild makes a chunk for each set of entries that share code. If all of them reach the core, it stays whole. */
const keepCoreWhole: Plugin = {
  name: "whole-core",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(packagePath(), join(resolveDir, path)), namespace: "lazy" }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `${CORE.map((file) => `import ${quoted(file)};`).join("")}export * from ${quoted(path)};`,
      resolveDir: packagePath(),
    }));
  },
};

/** `require` starts faster: `import` scans a CommonJS file for exports, and loads a built-in module's lazy parts. */
const requireInsteadOfImporting: Plugin = {
  name: "require",
  setup(build) {
    build.onResolve({ filter: REQUIRED }, ({ kind, path }) =>
      kind === "import-statement" ? { path, namespace: "required" } : { path, external: true },
    );
    build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

export async function bundleForNode(): Promise<void> {
  rmSync(packagePath("dist/node"), { recursive: true, force: true });
  await build({
    absWorkingDir: packagePath(),
    entryPoints: { cli: "tools/cli/main.ts", library: "tools/library/index.ts" },
    outdir: "dist/node",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
    plugins: [keepCoreWhole, requireInsteadOfImporting],
    logLevel: "warning",
  });
  // The importers' decoding thread shares no chunk with the rest, so that it adds none to a command's start.
  await build({
    absWorkingDir: packagePath(),
    entryPoints: { decoders: "tools/import/worker/main.ts" },
    outdir: "dist/node",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "warning",
  });
}
