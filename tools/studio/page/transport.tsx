// Pause, step and the timeline.
import type { JSX } from "preact";
import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import { IconButton } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { studio } from "./studio.ts";

const isRunning = (): boolean => studio.playing && !studio.stopped;

export const SHORTCUTS: Record<string, () => void> = {
  F7: () => studio.restart(),
  F8: () => studio.setPlaying(!isRunning()),
  F9: () => studio.seek((studio.report?.frame ?? 0) - 1),
  F10: () => studio.step(),
};

export function clock(frame: number): string {
  const tenths = Math.floor((frame * 10) / FRAME_RATE);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export function Transport(): JSX.Element {
  useSignal(studio.ticked);
  const { frame = 0, end = 0, inputEnd = 0, edits = [], hash } = studio.report ?? {};
  const length = Math.max(end, inputEnd, 1);
  const share = (at: number): string => `${(100 * at) / length}%`;
  return (
    <nav class="transport" aria-label="Time">
      <IconButton icon="restart" label="Restart" shortcut="F7" onClick={SHORTCUTS.F7} />
      <IconButton icon="back" label="Step back" shortcut="F9" onClick={SHORTCUTS.F9} />
      <IconButton
        class="primary"
        icon={isRunning() ? "pause" : "play"}
        label={isRunning() ? "Pause" : "Play"}
        shortcut="F8"
        onClick={SHORTCUTS.F8}
      />
      <IconButton icon="forward" label="Step" shortcut="F10" onClick={SHORTCUTS.F10} />
      <div class="timeline">
        <div class="track" title="Hatched: input that will be repeated">
          <div class="history" style={{ width: share(end) }} />
          <div class="played" style={{ width: share(frame) }} />
          {edits.map((edit) => (
            <i key={edit} class={edit.isSwap ? "swap" : "assignment"} style={{ left: share(edit.frame) }} />
          ))}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={length}
          value={frame}
          onPointerDown={() => studio.setPlaying(false)}
          onInput={({ currentTarget }) => studio.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="readout">
        <b>{clock(frame)}</b>
        <span>
          frame <span data-readout="frame">{frame}</span>
        </span>
        {hash && <span data-readout="hash">{hash}</span>}
      </div>
      <IconButton
        icon="pick"
        label="Click to pick objects"
        pressed={studio.picking}
        onClick={() => studio.update({ picking: !studio.picking })}
      />
    </nav>
  );
}
