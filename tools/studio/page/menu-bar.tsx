// The studio's menu bar.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { OVERLAYS, type Overlay } from "../session/geometry.ts";
import { openReplay, saveGif, saveReplay, saveScreenshot } from "./captures.ts";
import { Icon, IconButton } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { type Mode, studio } from "./studio.ts";
import { clock } from "./transport.tsx";
import { travel } from "./workbench.ts";

export const MODE_KEYS: Record<string, Mode> = { F1: "Play", F2: "Level", F3: "Sprites", F4: "Sounds" };

const OVERLAY_LABELS: Record<Overlay, string> = {
  colliders: "Colliders",
  contacts: "Contacts and normals",
  velocities: "Velocities",
  joints: "Joints",
  broadphase: "Broadphase",
  culling: "Culling",
};

/** It stays open while boxes are ticked, and closes on any other click or on Escape. */
function Menu({ label, children }: { label: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (): void => menu.current?.removeAttribute("open");
    const ending = new AbortController();
    const onClick = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node) || (target as Element).closest("button")) close();
    };
    addEventListener("click", onClick, { signal: ending.signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal: ending.signal });
    return () => ending.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

export const Toggle = (props: { label: string; on: boolean; set(on: boolean): void }): JSX.Element => (
  <label class="toggle">
    <input type="checkbox" checked={props.on} onChange={({ currentTarget }) => props.set(currentTarget.checked)} />
    {props.label}
  </label>
);

const Command = ({ run, children }: { run(): void; children: ComponentChildren }): JSX.Element => (
  <button type="button" onClick={run}>
    {children}
  </button>
);

function RunMenu(): JSX.Element {
  const { settings } = studio;
  return (
    <Menu label="Run">
      <Command run={() => studio.restart()}>Restart</Command>
      <Command run={() => studio.forgetSaves()}>Forget saved data and restart</Command>
      <hr />
      <Command run={saveReplay}>Save replay</Command>
      <Command run={openReplay}>Open replay…</Command>
      {studio.earlier.length > 0 && <hr />}
      {studio.earlier.map((earlier) => (
        <Command key={earlier} run={() => studio.resume(earlier)}>
          Back to before {earlier.why}
          <small>{clock(earlier.run.frames)}</small>
        </Command>
      ))}
      <hr />
      <Toggle
        label="Repeat my input after rewinding"
        on={settings.repeatsInput}
        set={(repeatsInput) => studio.configure({ repeatsInput })}
      />
      <Toggle label="Show the run's hash" on={settings.hash} set={(hash) => studio.configure({ hash })} />
      <Toggle label="Sound" on={!studio.muted} set={(on) => studio.update({ muted: !on })} />
    </Menu>
  );
}

function OverlayMenu(): JSX.Element {
  const { overlays } = studio.settings;
  const show = (name: Overlay, on: boolean): Promise<void> =>
    studio.configure({ overlays: OVERLAYS.filter((other) => (other === name ? on : overlays.includes(other))) });
  const freeze = (on: boolean): void => {
    studio.update({ frozenCamera: on ? studio.report?.geometry.camera : undefined });
    if (on) void show("culling", true);
  };
  return (
    <Menu label={<>Overlays{overlays.length > 0 && <span class="count">{overlays.length}</span>}</>}>
      {OVERLAYS.map((name) => (
        <Toggle key={name} label={OVERLAY_LABELS[name]} on={overlays.includes(name)} set={(on) => show(name, on)} />
      ))}
      <hr />
      <Toggle label="Freeze the culling camera" on={!!studio.frozenCamera} set={freeze} />
    </Menu>
  );
}

function BoardMenu(): JSX.Element {
  return (
    <Menu label={studio.settings.board ? `Board: ${studio.settings.board.name}` : "Board"}>
      <Command run={() => studio.configure({ board: undefined })}>No board</Command>
      <hr />
      {studio.boards.map((board) => (
        <Command key={board.name} run={() => studio.configure({ board })}>
          {board.title}
          <small>
            {board.panel.width}×{board.panel.height}
            {board.panel.mono && ", 1-bit"}
          </small>
        </Command>
      ))}
    </Menu>
  );
}

function DeviceMenu(): JSX.Element {
  const [port, setPort] = useState("");
  const { sending } = studio;
  return (
    <Menu
      label={
        <span class={sending ? "device sending" : "device"}>
          <Icon name="chip" />
          {sending ? "Sending saves" : "Send to device"}
        </span>
      }
    >
      <input
        aria-label="Serial port"
        placeholder="Serial port (found if left empty)"
        value={port}
        onInput={({ currentTarget }) => setPort(currentTarget.value)}
      />
      <Command run={() => studio.ask({ type: "device", follow: !sending, port: port.trim() })}>
        {sending ? "Stop sending" : "Send now, and after every save"}
      </Command>
    </Menu>
  );
}

export function MenuBar(): JSX.Element {
  useSignal(studio.changed);
  const { undo, redo } = studio.history;
  return (
    <header>
      <Icon name="wheel" />
      <h1>{studio.cart.title || "Cartwheel"}</h1>
      <nav class="modes" aria-label="Views">
        {Object.entries(MODE_KEYS).map(([key, mode]) => (
          <button
            key={key}
            type="button"
            class="tab"
            aria-label={`${mode} view`}
            title={key}
            aria-pressed={mode === studio.mode}
            onClick={() => studio.setMode(mode)}
          >
            {mode}
          </button>
        ))}
      </nav>
      {studio.mode === "Play" && (
        <>
          <RunMenu />
          <OverlayMenu />
          <BoardMenu />
        </>
      )}
      <span class="spacer" />
      {!studio.connected && <span class="offline">"cartwheel dev" has stopped: saves are not followed</span>}
      <IconButton
        icon="undo"
        label="Undo"
        shortcut="Ctrl+Z"
        detail={undo}
        disabled={!undo}
        onClick={() => travel("undo")}
      />
      <IconButton
        icon="redo"
        label="Redo"
        shortcut="Ctrl+Y"
        detail={redo}
        disabled={!redo}
        onClick={() => travel("redo")}
      />
      {studio.mode === "Play" && (
        <>
          <IconButton icon="camera" label="Save a screenshot" onClick={saveScreenshot} />
          <IconButton icon="film" label="Save a GIF of the last seconds" onClick={saveGif} />
        </>
      )}
      <DeviceMenu />
    </header>
  );
}
