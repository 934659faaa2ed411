// The level as the engine draws it, under a grid, the selection and what is being dragged.
import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paint, scaleToFit } from "../../../../runtime/hosts/web/screen.ts";
import type { Box } from "../../session/survey.ts";
import { useKeys } from "../keys.ts";
import { Notices } from "../notices.tsx";
import { studio } from "../studio.ts";
import { useRoom } from "../use-room.ts";
import { beginGesture, cornersOf, type Gesture } from "./gestures.ts";
import { ERASE, level, SELECT } from "./level.ts";

const HANDLE = 4;
/** Pixels that an arrow key pans by. */
const PAN_STEP = 32;

const Rect = ({ box: [x, y, width, height], kind }: { box: Box; kind: string }): JSX.Element => (
  <rect class={kind} x={x} y={y} width={width} height={height} />
);

function Guides({ camera, dragged, cursor }: { camera: Box; dragged: Box[]; cursor?: number[] }): JSX.Element {
  const { tool, selected, layer, snap, gridOrigin, map } = level;
  const [width, height] = map.tileSize;
  const { screenWidth, screenHeight } = studio.cart;
  return (
    <svg class="guides" viewBox={camera.join(" ")} aria-hidden="true">
      <pattern
        id="cells"
        patternUnits="userSpaceOnUse"
        x={gridOrigin[0]}
        y={gridOrigin[1]}
        width={width}
        height={height}
      >
        <path d={`M${width} 0H0V${height}`} />
      </pattern>
      <Rect box={camera} kind={tool.kind === "paint" ? "cells" : "cells faint"} />
      <Rect box={[0, 0, screenWidth, screenHeight]} kind="screen-edge" />
      <Rect box={[gridOrigin[0], gridOrigin[1], layer.columns * width, layer.rows * height]} kind="map-edge" />
      {level.view?.objects.map(
        ({ slot, box, look, enabled }) => !enabled && look !== "script" && <Rect key={slot} box={box} kind="unseen" />,
      )}
      {[...level.sketches.flat(), ...dragged].map((box) => (
        <Rect key={box} box={box} kind="sketch" />
      ))}
      {selected && <Rect box={selected.box} kind="selected" />}
      {tool.kind === "select" &&
        selected &&
        selected.look !== "text" &&
        cornersOf(selected.box).map(([x, y]) => (
          <Rect key={`${x} ${y}`} box={[x - HANDLE / 2, y - HANDLE / 2, HANDLE, HANDLE]} kind="handle" />
        ))}
      {cursor && tool.kind === "paint" && <Rect box={level.boxOfCell(level.cellAt(cursor))} kind="cursor" />}
      {cursor && tool.kind === "place" && <Rect box={[...level.snapped(cursor), snap, snap] as Box} kind="cursor" />}
    </svg>
  );
}

/** The arrows move the selection, or the view, or a cursor at which Space paints or places. */
function useLevelKeys(cursor: number[] | undefined, setCursor: (point: number[]) => void): void {
  const apply = (): void => {
    if (cursor && level.tool.kind === "paint") void level.paint([level.cellAt(cursor)]);
    else if (cursor) level.place(cursor);
  };
  const commands = {
    v: () => level.update({ tool: SELECT }),
    e: () => level.update({ tool: ERASE }),
    Escape: () => level.update(level.tool === SELECT ? { selection: "" } : { tool: SELECT }),
    Delete: () => level.remove(),
    Backspace: () => level.remove(),
    "Ctrl+d": () => level.copy(),
    " ": apply,
    Enter: apply,
  };
  useKeys(commands, (direction, withShift) => {
    const { tool, selected, snap, view, map } = level;
    const by = direction.map((way) => way * snap);
    if (tool.kind === "select" && !selected) level.pan(direction.map((way) => way * PAN_STEP));
    else if (tool.kind === "select") {
      const grown = (): number[] => by.map((more, axis) => Math.max(1, (level.selected?.box[axis + 2] ?? 0) + more));
      level.editSelected((id) =>
        withShift ? { kind: "move", id, by: [0, 0], size: grown() } : { kind: "move", id, by },
      );
    } else if (view) {
      const step = tool.kind === "paint" ? direction.map((way, axis) => way * map.tileSize[axis]) : by;
      const next = cursor?.map((at, axis) => at + step[axis]) ?? view.camera.slice(0, 2).map((at) => Math.max(0, at));
      if (next.some((at, axis) => at < view.camera[axis] || at >= view.camera[axis] + view.camera[axis + 2]))
        level.pan(step);
      setCursor(next);
    }
  });
}

export function LevelStage(): JSX.Element {
  const [room, size] = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  const gesture = useRef<Promise<Gesture>>(undefined);
  const [dragged, setDragged] = useState<Box[]>([]);
  const [cursor, setCursor] = useState<number[]>();
  useLevelKeys(cursor, setCursor);
  const { view, scene, tool } = level;
  useLayoutEffect(() => {
    if (view && canvas.current) paint(canvas.current, view.picture.pixels, view.picture);
  }, [view]);
  const zoom = view ? scaleToFit(view.picture, size) : 1;

  /** Relative to the view. The world's point is worked out when it is used, as a drag may have panned by then. */
  const pointer = (event: TargetedPointerEvent<HTMLElement>): (() => number[]) => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return () => [level.corner[0] + (event.clientX - left) / zoom, level.corner[1] + (event.clientY - top) / zoom];
  };
  const press = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.current = beginGesture(pointer(event)(), event);
  };
  const move = (event: TargetedPointerEvent<HTMLElement>): void => {
    const point = pointer(event);
    setCursor(point());
    void gesture.current?.then((begun) => setDragged(begun.move(point())));
  };
  const release = (): void => {
    void gesture.current?.then((begun) => {
      begun.end();
      setDragged([]);
    });
    gesture.current = undefined;
  };
  return (
    <section class="stage" aria-label="Level">
      <div class="room tight" ref={room}>
        {view && (
          <div
            class={`glass ${tool.kind}`}
            role="application"
            aria-label="The level"
            aria-busy={level.sketches.length > 0}
            data-corner={view.camera.slice(0, 2).join()}
            onPointerDown={press}
            onPointerMove={move}
            onPointerUp={release}
            onPointerCancel={release}
            onContextMenu={(event) => event.preventDefault()}
            onWheel={({ deltaX, deltaY, shiftKey }) =>
              level.pan((shiftKey ? [deltaX + deltaY, 0] : [deltaX, deltaY]).map((by) => by / zoom))
            }
          >
            <canvas
              class="screen"
              ref={canvas}
              style={{ width: `${view.picture.width * zoom}px`, height: `${view.picture.height * zoom}px` }}
            />
            <Guides camera={view.camera} dragged={dragged} cursor={cursor} />
          </div>
        )}
      </div>
      {typeof scene?.map === "string" && (
        <p class="banner">
          This scene's map is <b>{scene.map}</b>. Open that file in {/\.ldtk/i.test(scene.map) ? "LDtk" : "Tiled"} to
          change its tiles and objects.
        </p>
      )}
      <Notices />
    </section>
  );
}
