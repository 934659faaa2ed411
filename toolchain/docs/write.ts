// `npm run docs`: writes the committed files that are made from the source. With `--check` it only compares them.
import { readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { writeOutput } from "../output.ts";
import { apiReference } from "./api-reference.ts";
import { cliReference } from "./cli-reference.ts";
import { floorsDrawing } from "./floors-drawing.ts";
import { cartRecords } from "./format-reference.ts";
import { limitsTable } from "./limits-table.ts";
import { manifestJsonSchema, manifestKeys } from "./manifest-reference.ts";

const MARK = "<!-- `npm run docs` writes the rest of this page. -->";

const read = (path: string): string => readFileSync(packagePath(path), "utf8");
const page = (path: string, rest: string): [string, string] => [
  path,
  `${read(path).split(MARK)[0]}${MARK}\n\n${rest}\n`,
];

const files = [
  ["manifest.schema.json", manifestJsonSchema()],
  ["docs/images/floors.svg", floorsDrawing()],
  page("docs/api.md", apiReference()),
  page("docs/manifest.md", manifestKeys()),
  page("docs/cli.md", cliReference()),
  page("docs/cart-format.md", cartRecords()),
  page("docs/limits.md", limitsTable()),
];

for (const [path, content] of files) {
  if (!process.argv.includes("--check")) writeOutput(path, content);
  else if (read(path) !== content) {
    console.error(`${path} is out of date: run "npm run docs".`);
    process.exitCode = 1;
  }
}
