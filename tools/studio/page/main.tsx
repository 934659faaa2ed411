// The entry point of the studio's page, which lays out its panels.
import { render } from "preact";
import { Dock } from "./dock.tsx";
import { Inspector } from "./inspector.tsx";
import { MenuBar } from "./menu-bar.tsx";
import { SceneTree } from "./scene-tree.tsx";
import { Stage } from "./stage.tsx";
import { studio } from "./studio.ts";
import { SHORTCUTS, Transport } from "./transport.tsx";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/inspector.css";
import "./styles/dock.css";

const isOnControl = ({ target }: Event): boolean => !!(target as Element).closest("input, select, button, summary");

studio.controls.listenToKeys((event) => !isOnControl(event) && !SHORTCUTS[event.code] && event.code !== "Tab");
addEventListener("keydown", (event) => {
  if (!SHORTCUTS[event.code]) return;
  event.preventDefault();
  SHORTCUTS[event.code]();
});
// Once a control has been clicked, the keyboard is the game's again. One that was reached with Tab keeps it.
addEventListener("click", ({ target, detail }) => {
  if (detail) (target as Element).closest<HTMLElement>("button, summary, [type=range], [type=checkbox]")?.blur();
});

render(
  <>
    <MenuBar />
    <SceneTree />
    <Stage />
    <Transport />
    <Inspector />
    <Dock />
  </>,
  document.body,
);
studio.connect();
