// Finds the size at which a font that is drawn out of squares has one square to a pixel.
import type { Point } from "../model.ts";

const [SMALLEST, LARGEST] = [4, 64];
/** Real pixel fonts have corners that are a unit off, bevelled or overlapped. This share must be regular. */
const MOST = 0.9;
/** In squares. */
const TOLERANCE = 0.07;

function isSquared(contours: Point[][]): boolean {
  let [straight, all] = [0, 0];
  for (const contour of contours) {
    for (const [at, { x, y }] of contour.slice(1).entries()) {
      const [across, down] = [Math.abs(x - contour[at].x), Math.abs(y - contour[at].y)];
      // The pieces of a curve are short, so only a nearly exact line counts.
      if (Math.min(across, down) <= Math.max(across, down) / 50) straight += across + down;
      all += across + down;
    }
  }
  return straight > all * MOST;
}

/** The share of the values that are whole squares away from one of them. */
function shareOnGrid(values: number[], square: number): number {
  const isNear = (squares: number): boolean => Math.abs(squares - Math.round(squares)) <= TOLERANCE;
  const countFrom = (origin: number): number => values.filter((value) => isNear((value - origin) / square)).length;
  return Math.max(...[...new Set(values)].slice(0, 64).map(countFrom)) / values.length;
}

/** `letters` holds the contours of a few letters that would have curves in any other font. */
export function pixelGridSize(unitsPerEm: number, letters: Point[][][]): number | undefined {
  if (!isSquared(letters.flat())) return undefined;
  const ys = letters.flat(2).map(({ y }) => y);
  const heights = [...new Set(ys)].sort((a, b) => a - b).slice(0, 256);
  const gaps = heights.slice(1).map((height, at) => height - heights[at]);
  const sizeOf = (square: number): number => unitsPerEm / square;
  const isLikely = (square: number): boolean => sizeOf(square) >= SMALLEST && sizeOf(square) <= LARGEST;
  const columns = letters.map((letter) => letter.flat().map(({ x }) => x)).filter((xs) => xs.length > 0);
  const shareAcross = (square: number): number =>
    columns.reduce((sum, xs) => sum + shareOnGrid(xs, square), 0) / columns.length;
  const least = Math.min(...gaps);
  const square = [...new Set(gaps)]
    .filter(isLikely)
    .sort((a, b) => b - a)
    .find((gap) => gap === least || Math.min(shareOnGrid(ys, gap), shareAcross(gap)) >= MOST);
  if (!square || square === least) return square && sizeOf(square);
  const whole = Math.round(sizeOf(square));
  return Math.abs(whole / sizeOf(square) - 1) <= TOLERANCE ? whole : sizeOf(square);
}
