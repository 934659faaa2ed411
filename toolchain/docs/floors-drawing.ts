// Draws the table of floors as an SVG picture: a stack for each root, with its lowest floor at the bottom.
import { FLOORS } from "../floors/floors.cjs";

const COLUMNS = 3;
const COLUMN_WIDTH = 340;
const MARGIN = 20;
const TITLE_HEIGHT = 24;
const BOX_HEIGHT = 22;
const ARROW_HEIGHT = 14;
const GAP = 4;
const PADDING = 5;
const LETTER_WIDTH = 7.3;

const STYLE =
  "text{font:12px monospace;text-anchor:middle;fill:#1f2328}.title{font:bold 14px monospace}" +
  ".floor{fill:#e7edf3}.box{fill:#fff;stroke:#57606a}.root{fill:#fff1c2;stroke:#57606a}path{fill:none;stroke:#57606a}";

const widthOf = (name: string): number => Math.round(name.length * LETTER_WIDTH) + 2 * PADDING;
const lineWidth = (names: string[]): number => names.reduce((sum, name) => sum + widthOf(name) + GAP, -GAP);

function wrap(names: string[]): string[][] {
  const lines: string[][] = [];
  for (const name of names) {
    const last = lines.at(-1);
    if (last && lineWidth([...last, name]) <= COLUMN_WIDTH - 2 * GAP) last.push(name);
    else lines.push([name]);
  }
  return lines;
}

/** Adds one root's shapes, and returns the y of its bottom edge. */
function drawStack(shapes: string[], root: string, left: number, top: number): number {
  const middle = left + COLUMN_WIDTH / 2;
  shapes.push(`<text class="title" x="${middle}" y="${top + 14}">${root}</text>`);
  let y = top + TITLE_HEIGHT;
  for (const [index, floor] of FLOORS[root].toReversed().entries()) {
    if (index > 0) {
      shapes.push(`<path d="M${middle} ${y}v${ARROW_HEIGHT - 1}m-4 -5l4 5l4 -5"/>`);
      y += ARROW_HEIGHT;
    }
    const lines = wrap(floor.split(" "));
    const height = lines.length * (BOX_HEIGHT + GAP) + GAP;
    shapes.push(`<rect class="floor" x="${left}" y="${y}" width="${COLUMN_WIDTH}" height="${height}" rx="4"/>`);
    for (const [row, names] of lines.entries()) {
      const boxTop = y + GAP + row * (BOX_HEIGHT + GAP);
      let x = middle - lineWidth(names) / 2;
      for (const name of names) {
        const kind = `${root}/${name}` in FLOORS ? "root" : "box";
        shapes.push(
          `<rect class="${kind}" x="${x}" y="${boxTop}" width="${widthOf(name)}" height="${BOX_HEIGHT}" rx="3"/>`,
          `<text x="${x + widthOf(name) / 2}" y="${boxTop + 15}">${name}</text>`,
        );
        x += widthOf(name) + GAP;
      }
    }
    y += height;
  }
  return y;
}

export function floorsDrawing(): string {
  const shapes: string[] = [];
  const bottoms = Array<number>(COLUMNS).fill(0);
  for (const root of Object.keys(FLOORS)) {
    const column = bottoms.indexOf(Math.min(...bottoms));
    bottoms[column] = drawStack(shapes, root, MARGIN + column * (COLUMN_WIDTH + MARGIN), bottoms[column] + MARGIN);
  }
  const size = `width="${MARGIN + COLUMNS * (COLUMN_WIDTH + MARGIN)}" height="${Math.max(...bottoms) + MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>`,
    "<title>The floors of the source: imports go only downwards</title>",
    `<style>${STYLE}</style>`,
    `<rect ${size} fill="#fff"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
