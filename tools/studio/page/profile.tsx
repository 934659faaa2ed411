// The profiler's graphs, of the last few seconds.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HeapReading } from "../session/heap-gauge.ts";
import { STAGES } from "../session/profiler.ts";
import type { FrameCost } from "../session/session.ts";
import { GRAPH_FRAMES, studio } from "./studio.ts";

const COLORS = ["#9d8cff", "#ffb547", "#6fd3c7", "#ff8fa3", "#8fd16a", "#e68cff", "#4db5ff", "#c9cde0"];
const MOST_SCRIPTS = COLORS.length;
/** Frames to a column: the clock's jitter would drown single frames. */
const SMOOTHING = 4;
const HEAP_MS = 250;

interface Series {
  name: string;
  values: number[];
}

interface GraphProps {
  title: string;
  series: Series[];
  format(value: number): string;
  limit?: number;
  /** The figure beside its title. Without one, that is the mean. */
  headline?: { label: string; value: number; isOver: boolean };
  children?: ComponentChildren;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const milliseconds = (value: number): string => `${value.toFixed(2)} ms`;
const seriesOf = (name: string, read: (cost: FrameCost) => number): Series => ({
  name,
  values: studio.costs.map(read),
});

function size(bytes: number): string {
  if (bytes < 1024) return `${Math.round(bytes)} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/** The series are stacked. */
function Graph({ title, series, format, limit, headline, children }: GraphProps): JSX.Element {
  const columns = Math.floor((series[0]?.values.length ?? 0) / SMOOTHING);
  let heights = Array.from({ length: columns }, () => 0);
  const layers = series.map(({ name, values }, index) => {
    heights = heights.map((below, column) => below + mean(values.slice(column * SMOOTHING, (column + 1) * SMOOTHING)));
    return { name, heights, color: COLORS[index], average: mean(values) };
  });
  const top = 1.25 * Math.max(...heights, limit ?? 0, 1e-6);
  const { label, value, isOver } = headline ?? {
    label: "mean",
    value: mean(heights),
    isOver: mean(heights) > (limit ?? Infinity),
  };
  const y = (value: number): number => 100 - (100 * value) / top;
  return (
    <figure aria-label={title}>
      <figcaption>
        {title}
        <b class={isOver ? "over" : ""}>
          {columns || headline ? `${label} ${format(value)}` : "play to measure"}
          {limit ? ` of ${format(limit)}` : ""}
        </b>
      </figcaption>
      <svg viewBox={`0 0 ${GRAPH_FRAMES / SMOOTHING - 1} 100`} preserveAspectRatio="none" aria-hidden="true">
        {layers.toReversed().map((layer) => (
          <polygon
            key={layer.name}
            fill={layer.color}
            stroke={layer.color}
            points={`0,100 ${layer.heights.map((height, x) => `${x},${y(height)}`).join(" ")} ${Math.max(0, columns - 1)},100`}
          />
        ))}
        {limit && <path class="limit" d={`M0 ${y(limit)}H${GRAPH_FRAMES}`} />}
      </svg>
      {children ?? (
        <ul>
          {layers.map(({ name, color, average }) => (
            <li key={name} title={name}>
              <i style={{ background: color }} />
              <span>{name}</span>
              {average.toFixed(2)}
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}

function HeapGraph(): JSX.Element {
  const [reading, setReading] = useState<HeapReading>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isShown = true;
    const read = async (): Promise<void> => {
      const latest = studio.isLoaded ? await studio.guard(studio.link.call("heap", GRAPH_FRAMES)) : undefined;
      if (!isShown) return;
      setReading(latest);
      timer = setTimeout(read, latest?.isBehind ? 0 : HEAP_MS);
    };
    void read();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  const { recent = [], peak = 0, limit, failure, isBehind = true } = reading ?? {};
  const headline = { label: "peak", value: peak, isOver: !!limit && (!!failure || peak > limit) };
  return (
    <Graph
      title="Script heap"
      format={size}
      limit={limit}
      series={[{ name: "heap", values: recent }]}
      headline={headline}
    >
      <p class={failure ? "over" : ""} title={failure}>
        {isBehind ? "Measuring…" : (failure?.split("\n")[0] ?? "Of the built cart, with this run's input.")}
        <br />
        The timeline holds {size(studio.details?.historyBytes ?? 0)}.
      </p>
    </Graph>
  );
}

export function Profile(): JSX.Element {
  const { board } = studio.settings;
  const scripts = (studio.details?.scripts ?? [])
    .map((path, index) => seriesOf(path.replace(/^scripts\//, ""), (cost) => cost.scripts[index + 1] ?? 0))
    .filter(({ values }) => values.some(Boolean))
    .sort((a, b) => mean(b.values) - mean(a.values))
    .slice(0, MOST_SCRIPTS)
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="profile scrolls">
      <Graph
        title="A frame, on this computer"
        format={milliseconds}
        series={STAGES.map((name, index) => seriesOf(name, ({ stages }) => stages[index]))}
      />
      <Graph title="Scripts' hooks" format={milliseconds} series={scripts} />
      <HeapGraph />
      <Graph
        title="Display wire"
        format={size}
        limit={board?.wireBytes}
        series={[seriesOf("wire", ({ wire }) => wire)]}
      >
        <p>
          {board
            ? "Pixels sent in a frame. Past the line, the display skips frames."
            : "Choose a board to see its limits."}
        </p>
      </Graph>
    </div>
  );
}
