// Bundles what runs in a browser. Each is a classic script, as a page opened from a file cannot start a module worker.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { packagePath } from "../runtime/package-root.ts";
import { writeOutput } from "./output.ts";

export async function bundleForWeb(): Promise<void> {
  writeOutput("dist/web/studio.html", readFileSync(packagePath("tools/studio/page/studio.html")));
  await build({
    absWorkingDir: packagePath(),
    entryPoints: {
      "exported-page": "runtime/hosts/web/exported-page.ts",
      "game-worker": "runtime/hosts/web/game-worker.ts",
      player: "runtime/hosts/web/player.css",
      "put-on-board": "tools/device/page/main.ts",
      "remote-page": "tools/studio/remote/page.ts",
      studio: "tools/studio/page/main.tsx",
      "studio-worker": "tools/studio/session/worker.ts",
    },
    outdir: "dist/web",
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    // QuickJS's loader works out where its file would be, though it is handed the compiled module.
    define: { "import.meta.url": '"file:///"' },
    logLevel: "warning",
  });
}
