// `npm run build`: everything under dist/, and the generated views of the ABI.
import { readFileSync } from "node:fs";
import { packagePath } from "../runtime/package-root.ts";
import { buildEditorFiles } from "./editor-files.ts";
import { buildKernel } from "./kernel.ts";
import { kernelToC } from "./kernel-to-c.ts";
import { buildLauncher } from "./launcher.ts";
import { bundleForNode } from "./node-bundles.ts";
import { writeOutput } from "./output.ts";
import { buildRom } from "./rom/index.ts";
import { apiView } from "./views/api-view.ts";
import { cView } from "./views/c-view.ts";
import { kernelView } from "./views/kernel-view.ts";
import { LOCK_FILE, lockView } from "./views/lock-view.ts";
import { bundleForWeb } from "./web-bundles.ts";

writeOutput(LOCK_FILE, lockView(readFileSync(packagePath(LOCK_FILE), "utf8")));
writeOutput("runtime/abi/generated/kernel.ts", kernelView());
writeOutput("runtime/abi/generated/api.ts", apiView());
writeOutput("dist/firmware/cw_abi.h", cView());
writeOutput("dist/rom.bin", buildRom());
await buildKernel();
kernelToC();
await buildEditorFiles();
await bundleForNode();
await bundleForWeb();
buildLauncher();
