// Results as a table, for the terminal and for the docs.
import type { Result, Target } from "./row.ts";

export const figure = (value: number): string =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function targetText(target: Target): string {
  if ("most" in target) return `at most ${figure(target.most)}`;
  return "mostRatio" in target ? `at most ${target.mostRatio}x` : `${target.timesFaster}x faster`;
}

function ratioText({ ratio, target }: Result): string {
  if (ratio === undefined) return "";
  return target && "timesFaster" in target ? `${(1 / ratio).toFixed(2)}x faster` : `${ratio.toFixed(2)}x`;
}

const aside = (note?: string): string => (note ? ` (${note})` : "");

export const HEADINGS = ["Row", "Work", "Cartwheel", "Against", "Ratio", "Target", "Holds"];

export const cellsOf = (result: Result): string[] => [
  result.id,
  result.work,
  `${figure(result.ours)} ${result.unit}${aside(result.note)}`,
  result.baseline === undefined
    ? ""
    : `${result.baselineName}: ${figure(result.baseline)}${aside(result.baselineNote)}`,
  ratioText(result),
  result.target ? targetText(result.target) : "",
  result.holds === undefined ? "" : result.holds ? "yes" : "NO",
];

export function aligned(lines: string[][]): string {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = lines.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column])));
  return padded.map((cells) => cells.join("  ").trimEnd()).join("\n");
}

export const markdown = ([headings, ...lines]: string[][]): string =>
  [headings, headings.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
