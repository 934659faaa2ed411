// The debugger's tab: its steps, the call stack and the variables. Breakpoints are set in the source view beside it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move } from "../session/debugger.ts";
import { isOpaque } from "./choose-editor.ts";
import { Choice } from "./fields.tsx";
import { IconButton, type IconName } from "./icons.tsx";
import { studio } from "./studio.ts";

const MOVES: [Move, IconName, label: string, key: string][] = [
  ["continue", "play", "Continue", "F8"],
  ["back", "stepBack", "Step back a statement", "F9"],
  ["over", "stepOver", "Step over", "F10"],
  ["in", "stepIn", "Step in", "F11"],
  ["out", "stepOut", "Step out", "Shift+F11"],
];
const LONGEST_SUMMARY = 80;

export const DEBUG_KEYS: Record<string, Move> = Object.fromEntries(MOVES.map(([move, , , key]) => [key, move]));

function summaryOf(value: unknown): string {
  if (isOpaque(value)) return value.$;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(summaryOf).join(", ")}]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${summaryOf(item)}`)
    .join(", ")} }`;
}

function Variable({ name, value }: { name: string; value: unknown }): JSX.Element {
  const [open, setOpen] = useState(false);
  const parts = typeof value === "object" && !isOpaque(value) ? Object.entries(value ?? {}) : [];
  const line = (
    <>
      <span class="key">{name}</span>{" "}
      <span data-variable={name}>{parts.length ? summaryOf(value).slice(0, LONGEST_SUMMARY) : summaryOf(value)}</span>
    </>
  );
  if (!parts.length) return <div class="variable">{line}</div>;
  return (
    <details class="variable" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {open && parts.map(([key, part]) => <Variable key={key} name={key} value={part} />)}
    </details>
  );
}

function showSource(place: string): void {
  const [, path, line] = /^(.*):(\d+)$/.exec(place) ?? [];
  studio.showSource({ path, line: Number(line) });
}

export function DebuggerPanel(): JSX.Element {
  const pause = studio.report?.pause;
  const [depth, setDepth] = useState(0);
  const call = pause?.calls[depth] ?? pause?.calls[0];
  const paths = Object.keys(studio.latestCode?.lines ?? {});
  useLayoutEffect(() => setDepth(0), [pause?.frame, pause?.step]);
  useLayoutEffect(() => {
    if (call) showSource(call.place);
    else if (!studio.source && paths.length) showSource(`${paths[0]}:0`);
  }, [call?.place, paths[0]]);
  return (
    <div class="debugger">
      <div class="steps">
        {MOVES.map(([move, icon, label, key]) => (
          <IconButton
            key={move}
            icon={icon}
            label={label}
            shortcut={key}
            disabled={!pause && move !== "in" && move !== "back"}
            onClick={() => studio.debug(move)}
          />
        ))}
        <span class="spacer" />
        <Choice
          label="File"
          options={paths.map((path) => [path, path])}
          value={studio.source?.path ?? ""}
          set={(path) => showSource(`${path}:0`)}
        />
      </div>
      {pause && call ? (
        <>
          <nav class="scrolls list" aria-label="Call stack">
            <p class="hint" data-readout="statement">
              Frame {pause.frame}, statement {pause.step} of {pause.isCutShort && "the first "}
              {pause.steps}
            </p>
            {[...pause.calls.entries()].map(([index, { name, place }]) => (
              <button
                key={index}
                type="button"
                aria-pressed={call === pause.calls[index]}
                onClick={() => setDepth(index)}
              >
                <span>{name}</span>
                <small>{place.split("/").at(-1)}</small>
              </button>
            ))}
          </nav>
          <section class="scrolls variables" aria-label="Variables">
            {Object.entries(call.variables).map(([name, value]) => (
              <Variable key={name} name={name} value={value} />
            ))}
          </section>
        </>
      ) : (
        <p class="hint">
          Click a line's number to stop there, or write "debugger;" in a function. You can then step back as well as on.
        </p>
      )}
    </div>
  );
}
