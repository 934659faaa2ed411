// Which cells a stroke covers, for pixels and for tiles alike. A point is [x, y].

export function lineBetween(from: number[], to: number[]): number[][] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const pointAt = (step: number): number[] =>
    from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / (steps || 1)));
  return Array.from({ length: steps + 1 }, (_, step) => pointAt(step));
}

export const boxBetween = (from: number[], to: number[]): number[][] =>
  lineBetween(from, [from[0], to[1]]).flatMap(([x, y]) => lineBetween([x, y], [to[0], y]));

/** The cells that are joined to `start` side by side and have its value. `valueAt` is undefined outside the grid. */
export function areaAround(start: number[], valueAt: (x: number, y: number) => unknown): number[][] {
  const wanted = valueAt(start[0], start[1]);
  const area = new Map(wanted === undefined ? [] : [[`${start}`, start]]);
  for (const [x, y] of area.values()) {
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ])
      if (valueAt(next[0], next[1]) === wanted) area.set(`${next}`, next);
  }
  return [...area.values()];
}
