// Makes files with other people's programs, and reads them back with those too.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/carts.js";

/** A temporary folder in which `run` takes a shell command, and gives what it prints. */
export function workshop(files = {}) {
  const folder = folderWith(files);
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: folder };
  const read = (name) => readFileSync(join(folder, name));
  return {
    folder,
    read,
    run: (command) => execFileSync("sh", ["-c", command], { cwd: folder, env, stdio: "pipe", maxBuffer: 64 << 20 }),
    context() {
      const warnings = [];
      return { read, warn: (message) => warnings.push(message), warnings };
    },
  };
}
