// The README's figures. They are picked from the docs' measured tables, so a run of some rows leaves them right too.
import { readPart } from "./pages.ts";
import { markdown } from "./table.ts";

const rowsOf = (table: string): string[][] =>
  table
    .split("\n")
    .slice(2)
    .map((line) => line.slice(2, -2).split(" | "));

const range = (values: number[]): string => [...new Set([Math.min(...values), Math.max(...values)])].join(" to ");

/** The whole range of the estimates in the table of games, and how many games have none. */
export function frameRates(games: string): string[] {
  const rows = rowsOf(games);
  const rates = rows.flatMap((cells) => {
    const [, average, worst = average] = /(\d+) fps(?:, (\d+) at worst)?/.exec(cells.join(" | ")) ?? [];
    return average ? [{ average: Number(average), worst: Number(worst) }] : [];
  });
  const unfit = rows.length - rates.length;
  return [
    `The ${rows.length} [example carts](docs/games.md#what-they-cost) on a C3`,
    `an estimated ${range(rates.map(({ average }) => average))} fps${unfit ? `; ${unfit} not fitting` : ""}`,
    `${range(rates.map(({ worst }) => worst))} fps in their busiest second`,
  ];
}

export function headlines(): string {
  const figures = rowsOf(readPart("docs/performance.md", "figures"));
  function headline(id: string, what: string): string[] {
    const [, , ours, against, , target] = figures.find(([first]) => first === id) as string[];
    return [what, ours, against || `the target is ${target}`];
  }
  return markdown([
    ["What", "Cartwheel", "For comparison"],
    headline("boxes-64", "A physics step of 64 boxes"),
    headline("draw", "Drawing 240x240: two tile layers and 64 sprites"),
    frameRates(readPart("docs/games.md", "games")),
  ]);
}
