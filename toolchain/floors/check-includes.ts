// Holds the firmware's C to the floors, and forbids circles in it, as dependency-cruiser does for the TypeScript.
// A source file and its header count as one module: node toolchain/run.js toolchain/floors/check-includes.ts [FOLDER]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { floorRules } from "./floors.cjs";

/** What ESP-IDF leaves in the port's folder when it builds there. */
const NOT_OURS = /\/(build|managed_components)\//;

const moduleOf = (file: string): string => file.replace(/\.[ch]$/, "");

/** Generated headers and those of other projects are not found, and so are left out. */
const includesOf = (file: string): string[] =>
  [...readFileSync(file, "utf8").matchAll(/^\s*#\s*include\s+"(.+?)"/gm)].flatMap(
    ([, name]) => [posix.dirname(file), "firmware/core"].map((from) => posix.join(from, name)).find(existsSync) ?? [],
  );

function circlesIn(uses: Map<string, Set<string>>): string[][] {
  const finished = new Set<string>();
  function visit(module: string, trail: string[]): string[][] {
    if (trail.includes(module)) return [[...trail.slice(trail.indexOf(module)), module]];
    if (finished.has(module)) return [];
    const circles = [...(uses.get(module) ?? [])].flatMap((next) => visit(next, [...trail, module]));
    finished.add(module);
    return circles;
  }
  return [...uses.keys()].flatMap((module) => visit(module, []));
}

process.chdir(process.argv[2] ?? ".");
const files = readdirSync("firmware", { recursive: true, encoding: "utf8" })
  .map((name) => `firmware/${name.replaceAll("\\", "/")}`)
  .filter((file) => /\.[ch]$/.test(file) && !NOT_OURS.test(file))
  .sort();

const faults: string[] = [];
const uses = new Map(files.map((file) => [moduleOf(file), new Set<string>()]));
for (const file of files) {
  for (const header of includesOf(file)) {
    if (moduleOf(header) !== moduleOf(file)) uses.get(moduleOf(file))?.add(moduleOf(header));
    const broken = floorRules.filter(({ from, to }) => new RegExp(from).test(file) && new RegExp(to).test(header));
    faults.push(...broken.map(({ name }) => `${file} includes ${header}, but ${name}.`));
  }
}
faults.push(...circlesIn(uses).map((circle) => `These include each other in a circle: ${circle.join(" → ")}.`));

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
