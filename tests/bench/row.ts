// A row of the benchmark, and what measuring it gives.

export interface Figures {
  ours: number;
  baseline?: number;
  /** What else a reader needs to judge each figure, such as the quality of the work. */
  note?: string;
  baselineNote?: string;
}

export type Target =
  | { most: number }
  /** Of ours over the baseline. */
  | { mostRatio: number }
  | { timesFaster: number };

export interface Row {
  id: string;
  work: string;
  unit: "rv32 instructions" | "x86 instructions" | "cache misses" | "counted work" | "bytes" | "ms" | "KB" | "MB";
  baselineName?: string;
  /** A row without one is for information. */
  target?: Target;
  /** The same sources always give the same figure, so CI guards it. */
  exact?: boolean;
  /** Programs without which it is skipped. */
  needs?: readonly string[];
  measure(): number | Figures | Promise<number | Figures>;
}

export interface Result extends Omit<Row, "measure" | "needs">, Figures {
  /** Ours over the baseline, or over the target where there is none. */
  ratio?: number;
  holds?: boolean;
}

function holds(target: Target, ours: number, baseline = Number.NaN): boolean {
  if ("most" in target) return ours <= target.most;
  return "mostRatio" in target ? ours <= target.mostRatio * baseline : ours * target.timesFaster <= baseline;
}

export async function measureRow({ measure, needs: _, ...row }: Row): Promise<Result> {
  const measured = await measure();
  const figures: Figures = typeof measured === "number" ? { ours: measured } : measured;
  const { ours, baseline } = figures;
  const against = baseline ?? (row.target && "most" in row.target ? row.target.most : undefined);
  return {
    ...row,
    ...figures,
    ratio: against && ours / against,
    holds: row.target && holds(row.target, ours, baseline),
  };
}

/** For a measurement that several rows share. */
export function once<Value>(measure: () => Value): () => Value {
  let kept: [Value] | undefined;
  return () => {
    kept ??= [measure()];
    return kept[0];
  };
}
