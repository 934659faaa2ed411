// The entry point of the studio's page, which lays out its views.
import { type JSX, render } from "preact";
import { DEBUG_KEYS } from "./debugger.tsx";
import { Dock } from "./dock.tsx";
import { Inspector } from "./inspector.tsx";
import { chordOf, isForControl, isTyping } from "./keys.ts";
import { LevelEditor } from "./level/level-editor.tsx";
import { MenuBar, MODE_KEYS } from "./menu-bar.tsx";
import { SceneTree } from "./scene-tree.tsx";
import { useSignal } from "./signal.ts";
import { SoundPanel } from "./sounds/sound-panel.tsx";
import { SpriteEditor } from "./sprites/sprite-editor.tsx";
import { Stage } from "./stage.tsx";
import { type Mode, studio } from "./studio.ts";
import { SHORTCUTS, Transport } from "./transport.tsx";
import { travel } from "./workbench.ts";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/inspector.css";
import "./styles/dock.css";
import "./styles/pins.css";
import "./styles/editors.css";

const TRAVELS: Record<string, "undo" | "redo"> = { "Ctrl+z": "undo", "Ctrl+y": "redo", "Ctrl+Shift+z": "redo" };

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const chord = chordOf(event);
  if (MODE_KEYS[chord]) return () => studio.setMode(MODE_KEYS[chord]);
  if (TRAVELS[chord] && !isTyping(event)) return () => travel(TRAVELS[chord]);
  if (studio.mode !== "Play") return undefined;
  const isDebugging = studio.report?.pause || (studio.tab === "Debugger" && DEBUG_KEYS[chord] === "in");
  return isDebugging && DEBUG_KEYS[chord] ? () => studio.debug(DEBUG_KEYS[chord]) : SHORTCUTS[chord];
}

studio.controls.listenToKeys(
  (event) => studio.mode === "Play" && !isForControl(event) && !commandFor(event) && event.code !== "Tab",
);
addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (command) event.preventDefault();
  command?.();
});
// Once a control has been clicked, the keyboard is the game's again. One that was reached with Tab keeps it.
addEventListener("click", ({ target, detail }) => {
  if (detail) (target as Element).closest<HTMLElement>("button, summary, [type=range], [type=checkbox]")?.blur();
});

const PlayView = (): JSX.Element => (
  <>
    <SceneTree />
    <Stage />
    <Transport />
    <Inspector />
    <Dock />
  </>
);

const VIEWS: Record<Mode, JSX.Element> = {
  Play: <PlayView />,
  Level: <LevelEditor />,
  Sprites: <SpriteEditor />,
  Sounds: <SoundPanel />,
};

function View(): JSX.Element {
  useSignal(studio.changed);
  return VIEWS[studio.build ? studio.mode : "Play"];
}

render(
  <>
    <MenuBar />
    <View />
  </>,
  document.body,
);
studio.server.open();
