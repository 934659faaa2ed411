// The level editor: a scene as its files declare it, in which tiles are painted and objects arranged.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Choice } from "../fields.tsx";
import { IconButton } from "../icons.tsx";
import { ObjectTree } from "../scene-tree.tsx";
import { useSignal } from "../signal.ts";
import { studio } from "../studio.ts";
import { ERASE, level, SELECT } from "./level.ts";
import { LevelInspector } from "./level-inspector.tsx";
import { LevelStage } from "./level-stage.tsx";
import { Palette } from "./palette.tsx";

const SNAPS = [1, 2, 4, 8, 16, 32];

function Toolbar(): JSX.Element {
  const { tool, selected, map, scene } = level;
  return (
    <nav class="transport toolbar" aria-label="Tools">
      <IconButton
        icon="pick"
        label="Select"
        shortcut="V"
        pressed={tool === SELECT}
        onClick={() => level.update({ tool: SELECT })}
      />
      <IconButton
        icon="eraser"
        label="Erase tiles"
        shortcut="E"
        pressed={tool === ERASE}
        onClick={() => level.update({ tool: ERASE })}
      />
      <Choice
        label="Snap"
        options={SNAPS.map((snap) => [`${snap}`, `${snap} px`])}
        value={`${level.snap}`}
        set={(snap) => level.update({ snap: Number(snap) })}
      />
      {map.layers.length > 1 && (
        <Choice
          label="Layer"
          options={map.layers.map(({ index, name }) => [`${index}`, name])}
          value={`${level.layer.index}`}
          set={(index) => level.update({ layerIndex: Number(index) })}
        />
      )}
      <span class="spacer" />
      <IconButton icon="copy" label="Copy" shortcut="Ctrl+D" disabled={!selected} onClick={() => level.copy()} />
      <IconButton icon="trash" label="Delete" shortcut="Delete" disabled={!selected} onClick={() => level.remove()} />
      <button
        type="button"
        disabled={!selected}
        onClick={() => level.editSelected((id) => ({ kind: "makePrefab", id }))}
      >
        Make prefab
      </button>
      {scene && scene.name !== studio.build?.outline.start && (
        <button type="button" onClick={() => level.write(() => ({ kind: "startIn", scene: scene.name }))}>
          Start here
        </button>
      )}
    </nav>
  );
}

async function addScene(): Promise<void> {
  const made = await level.write(() => ({ kind: "addScene" }));
  if (made) level.open(made);
}

export function LevelEditor(): JSX.Element {
  useSignal(level.changed);
  useSignal(studio.changed);
  useLayoutEffect(() => void level.refresh(), [studio.build]);
  const objects = level.view?.objects ?? [];
  const scenes = studio.build?.outline.scenes ?? [];
  return (
    <>
      <aside class="tree" aria-label="Scene">
        <div class="heading">
          <Choice
            label="Scene"
            options={scenes.map(({ name }) => [name, name])}
            value={level.scene?.name ?? ""}
            set={(name) => level.open(name)}
          />
          <IconButton icon="add" label="New scene" onClick={addScene} />
        </div>
        <Palette />
        <h2>
          Objects <span class="count">{objects.length}</span>
        </h2>
        <ObjectTree
          tree={objects}
          selected={level.selected?.slot ?? 0}
          select={(slot) => level.reveal(objects.find((object) => object.slot === slot))}
        />
      </aside>
      <LevelStage />
      <Toolbar />
      <LevelInspector />
    </>
  );
}
