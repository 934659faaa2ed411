// Rewrites the measured parts of the docs, each of which lies between two comments that name it.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { packagePath } from "../../runtime/package-root.ts";

function boundsOf(page: string, name: string): [from: number, to: number] {
  const [opening, closing] = [`<!-- ${name}: written by npm run bench -->\n`, `<!-- end of ${name} -->`];
  const [from, to] = [page.indexOf(opening) + opening.length, page.indexOf(closing)];
  if (from < opening.length || to < from) throw new Error(`The page lacks ${opening.trim()} or ${closing}`);
  return [from, to];
}

export function readPart(file: string, name: string): string {
  const page = readFileSync(packagePath(file), "utf8");
  return page.slice(...boundsOf(page, name)).trim();
}

export function withPart(page: string, name: string, rewrite: (old: string) => string): string {
  const [from, to] = boundsOf(page, name);
  return `${page.slice(0, from)}\n${rewrite(page.slice(from, to).trim())}\n\n${page.slice(to)}`;
}

export function rewritePart(file: string, name: string, rewrite: (old: string) => string): void {
  writeFileSync(packagePath(file), withPart(readFileSync(packagePath(file), "utf8"), name, rewrite));
}

/** The lines of a new table, with the old one's for the rows of `ids` that it lacks. */
export function mergeRows(table: string, old: string, ids: string[]): string {
  const lines = [...table.split("\n"), ...old.split("\n")];
  const rows = ids.flatMap((id) => lines.find((line) => line.startsWith(`| ${id} |`)) ?? []);
  return [...lines.slice(0, 2), ...rows].join("\n");
}

export const machine = (): string =>
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
