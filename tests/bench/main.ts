// `npm run bench`.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { packagePath } from "../../runtime/package-root.ts";
import { print, tell } from "../../tools/support/output.ts";
import { exampleNames, GAME_HEADINGS, type GameCost, gameCells, measureGame } from "./games.ts";
import { BASELINE_FILE, type Baseline, baselineOf, findGrowth } from "./guard.ts";
import { headlines } from "./headlines.ts";
import { machine, mergeRows, rewritePart } from "./pages.ts";
import { measureRow, type Result, type Row } from "./row.ts";
import { ROWS } from "./rows.ts";
import { aligned, cellsOf, HEADINGS, markdown } from "./table.ts";

// The rows are of the simulator that users get, whoever has started this.
delete process.env.CARTWHEEL_STRICT;

const command = new Command("npm run bench --")
  .argument("[rows...]", 'only the rows whose names start so, or "games" for the examples')
  .option("--exact", "only the rows that are the same on every run")
  .option("--json", "print the results as data")
  .addOption(
    new Option("--guard", "fail if an exact row has grown by more than 3%").implies({ exact: true }).conflicts("write"),
  )
  .option("--write", "put the figures into the docs and the guard's baseline")
  .parse();
const options = command.opts<{ exact?: boolean; json?: boolean; guard?: boolean; write?: boolean }>();

const ids = ROWS.map(({ id }) => id);
const names = [...ids, "games"];
const unknown = command.args.find((start) => !names.some((name) => name.startsWith(start)));
if (unknown) command.error(`No row starts with "${unknown}". There are: ${names.join(", ")}.`, { exitCode: 2 });
const isWanted = (id: string): boolean => !command.args.length || command.args.some((start) => id.startsWith(start));

/** One that fails does not cost the others their figures. */
async function attempt<Value>(name: string, measure: () => Promise<Value>): Promise<Value[]> {
  if (process.stderr.isTTY) tell(`${name}...`);
  try {
    return [await measure()];
  } catch (error) {
    tell(`${name} failed: ${(error as Error).stack}`);
    process.exitCode = 1;
    return [];
  }
}

async function attemptRow(row: Row): Promise<Result[]> {
  const missing = row.needs?.filter((program) => spawnSync(program, ["--version"]).error) ?? [];
  if (missing.length) {
    tell(`${row.id} is skipped: it needs ${missing.join(" and ")}.`);
    if (options.guard) process.exitCode = 1;
    return [];
  }
  return attempt(row.id, () => measureRow(row));
}

const results: Result[] = [];
for (const row of ROWS) if (isWanted(row.id) && (row.exact || !options.exact)) results.push(...(await attemptRow(row)));
const games: GameCost[] = [];
if (isWanted("games") && !options.exact)
  for (const name of exampleNames()) games.push(...(await attempt(name, () => measureGame(name))));

const table = [HEADINGS, ...results.map(cellsOf)];
const gamesTable = [GAME_HEADINGS, ...games.map(gameCells)];
if (options.json) print(JSON.stringify({ version: 1, machine: machine(), rows: results, games }, null, 2));
else
  print(
    [table, gamesTable]
      .filter((lines) => lines.length > 1)
      .map(aligned)
      .join("\n\n"),
  );

const baseline: Baseline = JSON.parse(readFileSync(packagePath(BASELINE_FILE), "utf8")).figures;
if (options.guard) {
  const faults = findGrowth(results, baseline);
  if (faults.length) {
    tell(`${faults.join("\n")}\nIf that is meant, accept it with "npm run bench -- --exact --write".`);
    process.exitCode = 1;
  }
}
if (options.write) {
  const merged = { ...baseline, ...baselineOf(results) };
  const figures = Object.fromEntries(ids.map((id) => [id, merged[id]]));
  writeFileSync(packagePath(BASELINE_FILE), `${JSON.stringify({ version: 1, figures }, null, 2)}\n`);
  rewritePart("docs/performance.md", "figures", (old) => mergeRows(markdown(table), old, ids));
  if (games.length)
    rewritePart("docs/games.md", "games", (old) => mergeRows(markdown(gamesTable), old, exampleNames()));
  if (results.some(({ unit }) => unit === "ms"))
    rewritePart("docs/performance.md", "machine", () => `Times are from: ${machine()}.`);
  rewritePart("README.md", "figures", headlines);
}
