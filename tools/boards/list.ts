import { type Board, loadBoard } from "./board.ts";
import { chips, KB, MB } from "./chips.ts";
import { boardNames } from "./listed.ts";

const size = (bytes: number): string => (bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`);

const boardFacts = ({ name, title, chip, panel, scriptHeap, storeSize, homeGesture }: Board): string[] => [
  name,
  title,
  chips[chip].title,
  `${panel.width}x${panel.height}${panel.mono ? " mono" : ""}`,
  size(scriptHeap),
  size(storeSize),
  homeGesture,
];

/** What `cartwheel boards` prints. */
export function listBoards(): string {
  const header = ["NAME", "BOARD", "CHIP", "DISPLAY", "RAM", "CARTS", "HOME"];
  const rows = [header, ...boardNames().map(loadBoard).map(boardFacts)];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] + 2))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}
