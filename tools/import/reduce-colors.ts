// Colour quantisation: it repeatedly splits the group of colours with the most error, at its mean. It works on the
// RGB565 histogram, so a picture's size does not matter, and with basic arithmetic only, so every machine gets the same
// palette.

/** Red, green and blue, each from 0 to 63. */
type Channels = [number, number, number];

interface Group {
  colors: number[];
  mean: Channels;
  /** The channel that varies most, and its summed squared error. */
  axis: number;
  error: number;
}

/** The eye tells greens apart best and blues worst. */
const WEIGHTS = [3, 4, 2];

const channelOf = (color: number, axis: number): number =>
  axis === 0 ? (color >> 11) * 2 : axis === 1 ? (color >> 5) & 63 : (color & 31) * 2;

/** For each of `colors`, the nearest of at most `room` chosen ones. `counts` says how many pixels have a colour. */
export function reduceColors(colors: number[], counts: Uint32Array, room: number): number[] {
  const groups = [groupOf(colors, counts)];
  while (groups.length < room) {
    const worst = groups.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error === 0) break;
    const isLow = (color: number): boolean => channelOf(color, worst.axis) <= worst.mean[worst.axis];
    const halves = [worst.colors.filter(isLow), worst.colors.filter((color) => !isLow(color))];
    groups.splice(groups.indexOf(worst), 1, ...halves.map((half) => groupOf(half, counts)));
  }
  const palette = groups.map(
    ({ mean }) => (Math.round(mean[0] / 2) << 11) | (Math.round(mean[1]) << 5) | Math.round(mean[2] / 2),
  );
  return colors.map((color) => nearest(palette, color));
}

function groupOf(colors: number[], counts: Uint32Array): Group {
  const sum = (term: (color: number) => number): number =>
    colors.reduce((total, color) => total + counts[color] * term(color), 0);
  const pixels = sum(() => 1);
  const mean = WEIGHTS.map((_, axis) => sum((color) => channelOf(color, axis)) / pixels) as Channels;
  const square = (value: number): number => value * value;
  const errors = WEIGHTS.map((weight, axis) => weight * sum((color) => square(channelOf(color, axis) - mean[axis])));
  const error = Math.max(...errors);
  return { colors, mean, axis: errors.indexOf(error), error };
}

function nearest(palette: number[], color: number): number {
  let best = 0;
  let least = 1 << 30;
  for (const candidate of palette) {
    let distance = 0;
    for (let axis = 0; axis < 3; axis++) {
      const difference = channelOf(candidate, axis) - channelOf(color, axis);
      distance += WEIGHTS[axis] * difference * difference;
    }
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}
