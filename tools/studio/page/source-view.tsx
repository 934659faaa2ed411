// Links from "file:line:column" to the source, and the view that they open.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "./icons.tsx";
import { studio } from "./studio.ts";

const PLACE = /^([^\s:][^\n:]*\.\w+:\d+(?::\d+)?)(?=:|$)/m;
/** Lines shown on each side of the one linked to. */
const REACH = 1500;

export function SourceLink({ place, label = place }: { place: string; label?: string }): JSX.Element {
  const [path, line] = place.split(":");
  return (
    <button type="button" class="link" onClick={() => studio.showSource({ path, line: Number(line) })}>
      {label}
    </button>
  );
}

export const Linked = ({ text }: { text: string }): JSX.Element => (
  <>{text.split(PLACE).map((part, index) => (index % 2 ? <SourceLink key={part} place={part} /> : part))}</>
);

/** The number is drawn by the style sheet, so that copying code leaves it out. */
function Gutter({ path, line }: { path: string; line: number }): JSX.Element {
  const place = `${path}:${line}`;
  const isSet = studio.settings.breakpoints.includes(place);
  return (
    <button
      type="button"
      class="gutter"
      aria-label={`Breakpoint at line ${line}`}
      aria-pressed={isSet}
      data-line={line}
      disabled={!isSet && !studio.latestCode?.lines[path]?.includes(line)}
      onClick={() => studio.toggleBreakpoint(place)}
    />
  );
}

export function SourceView({ path, line, text }: { path: string; line: number; text: string }): JSX.Element {
  const marked = useRef<HTMLLIElement>(null);
  useEffect(() => void marked.current?.scrollIntoView({ block: "center" }), [path, line]);
  const first = Math.max(1, line - REACH);
  const lines = text
    .split(/\r?\n/)
    .map((code, index) => ({ code, number: index + 1 }))
    .slice(first - 1, line + REACH);
  return (
    <section class="source" aria-label="Source">
      <h2>
        {path}
        <IconButton icon="close" label="Close the source" onClick={() => studio.showSource()} />
      </h2>
      <ol>
        {lines.map(({ code, number }) => (
          <li key={number} aria-current={number === line} ref={number === line ? marked : undefined}>
            <Gutter path={path} line={number} />
            {code}
          </li>
        ))}
      </ol>
    </section>
  );
}
