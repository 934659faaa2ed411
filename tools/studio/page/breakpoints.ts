/** The breakpoints, with those of one file moved by the lines that an edit has added or removed above them. */
export function movedBreakpoints(breakpoints: string[], path: string, before: string, after: string): string[] {
  const [old, lines] = [before, after].map((text) => text.split("\n"));
  const changedFrom = old.findIndex((line, index) => line !== lines[index]) + 1;
  const moved = breakpoints.map((place) => {
    const line = place.startsWith(`${path}:`) ? Number(place.slice(path.length + 1)) : 0;
    if (!changedFrom || line < changedFrom) return place;
    const expected = line + lines.length - old.length;
    const same = lines.flatMap((text, index) => (text.trim() === old[line - 1]?.trim() ? [index + 1] : []));
    const [nearest = line] = same.sort((one, other) => Math.abs(one - expected) - Math.abs(other - expected));
    return `${path}:${nearest}`;
  });
  return [...new Set(moved)];
}
