export interface LogLine {
  kind: "log" | "warning" | "error" | "notice" | "device";
  text: string;
  frame?: number;
  place?: string;
}

/**
 * Cuts the lines down to `most`. Those to go are the oldest from whichever places print the most, so that a line logged
 * in every frame does not push out a rare one. Lines that `isWanted` count as a place of their own.
 */
export function thinned<Line extends LogLine>(lines: Line[], most: number, isWanted?: (line: Line) => boolean): Line[] {
  const counts = new Map<string, number>();
  const ranked = lines.toReversed().map((line) => {
    const place = isWanted?.(line) ? "wanted" : `${line.kind} ${line.place}`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    return { line, newerFromThere: counts.get(place) as number };
  });
  ranked.sort((one, other) => one.newerFromThere - other.newerFromThere);
  const kept = new Set(ranked.slice(0, most).map(({ line }) => line));
  return lines.filter((line) => kept.has(line));
}

/** In the studio's builds, `console.warn` and `console.error` put their level before the text. */
export function levelOf(line: string): Pick<LogLine, "kind" | "text"> {
  const kind = (["warning", "error"] as const).find((level) => line.startsWith(`\x01${level}`));
  return kind ? { kind, text: line.slice(kind.length + 2) } : { kind: "log", text: line };
}
