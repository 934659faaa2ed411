// The console, the profiler and the debugger, under the game.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ConsoleLine } from "./console-log.ts";
import { DebuggerPanel } from "./debugger.tsx";
import { FilterBox } from "./filter-box.tsx";
import { FunctionList, measureFunctions } from "./function-list.tsx";
import { Toggle } from "./menu-bar.tsx";
import { Pins } from "./pins.tsx";
import { Profile } from "./profile.tsx";
import { useSignal } from "./signal.ts";
import { Linked, SourceLink, SourceView } from "./source-view.tsx";
import { studio } from "./studio.ts";

const TABS = ["Console", "Profiler", "Debugger", "Pins"] as const;
const MOST_SHOWN = 300;

const Line = ({ kind, text, frame, place }: ConsoleLine): JSX.Element => (
  <div class={`line ${kind}`}>
    <span class="when">{kind === "device" ? kind : frame}</span>
    <pre>{place ? text : <Linked text={text} />}</pre>
    {place && <SourceLink place={place.replace(/:\d+: $/, "")} />}
  </div>
);

/** Without `follows`, the first row stays the same, so that nothing slides away under the reader. */
function Console({ follows }: { follows: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const shown = useRef<ConsoleLine[]>([]);
  const { lines, filter, lost, clearings } = studio.console;
  useMemo(() => shown.current.splice(0), [filter, clearings]);
  const { rows, earlier, later } = useMemo(() => {
    const matches = lines.filter((line) => studio.console.matches(line));
    const last = shown.current.at(-1)?.id;
    const newer = last === undefined || follows ? undefined : matches.filter(({ id }) => id > last);
    shown.current = newer ? [...shown.current, ...newer].slice(0, 2 * MOST_SHOWN) : matches.slice(-MOST_SHOWN);
    return {
      rows: shown.current.map((line) => <Line key={line.id} {...line} />),
      earlier: matches.filter(({ id }) => id < shown.current[0].id).length,
      later: matches.filter(({ id }) => id > (shown.current.at(-1)?.id ?? 0)).length,
    };
  }, [lines, filter, follows]);
  useLayoutEffect(() => {
    if (follows) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [rows, follows]);
  return (
    <div class="console scrolls" role="log" ref={list}>
      {earlier + lost > 0 && (
        <p class="hint">
          {earlier > 0 && `${earlier} earlier lines are not shown: filter to find them. `}
          {lost > 0 && `${lost} old lines have been let go, from the places that print the most.`}
        </p>
      )}
      {rows}
      {later > 0 && <p class="hint">{later} later lines are not shown: switch on auto-scroll.</p>}
      {!rows.length && (
        <p class="hint">{filter ? "No line has that." : "What scripts print with console.log appears here."}</p>
      )}
    </div>
  );
}

export function Dock(): JSX.Element {
  useSignal(studio.changed);
  const { tab } = studio;
  const { filter } = studio.console;
  const setFilter = (text: string): void => {
    studio.console.filter = text;
    studio.changed.send();
  };
  const clear = (): void => {
    studio.console.clear();
    studio.changed.send();
  };
  const [follows, setFollows] = useState(true);
  const [listsFunctions, setListsFunctions] = useState(false);
  const troubles = studio.console.lines.filter(({ kind }) => kind === "warning" || kind === "error").length;
  return (
    <section class="dock">
      <div class="tabs">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            class="tab"
            aria-pressed={name === tab}
            onClick={() => studio.update({ tab: name })}
          >
            {name}
            {name === "Console" && troubles > 0 && <span class="count trouble">{troubles}</span>}
          </button>
        ))}
        <span class="spacer" />
        {tab === "Console" && (
          <>
            <FilterBox label="Filter the console" placeholder="Filter" value={filter} set={setFilter} />
            <Toggle label="Auto-scroll" on={follows} set={setFollows} />
            <button type="button" onClick={clear}>
              Clear
            </button>
          </>
        )}
        {tab === "Profiler" && listsFunctions && studio.settings.board && (
          <button type="button" onClick={measureFunctions}>
            Measure again
          </button>
        )}
        {tab === "Profiler" && <Toggle label="Functions" on={listsFunctions} set={setListsFunctions} />}
      </div>
      {tab === "Console" && <Console follows={follows} />}
      {tab === "Profiler" && (listsFunctions ? <FunctionList /> : <Profile />)}
      {tab === "Debugger" && <DebuggerPanel />}
      {tab === "Pins" && <Pins />}
      {studio.source && <SourceView {...studio.source} />}
    </section>
  );
}
