// The studio's middle panel: the game's picture, with the overlays and notices on top of it.

import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PAD_BUTTONS, padBit } from "../../../runtime/abi/buttons.ts";
import { paint, scaleToFit } from "../../../runtime/hosts/web/screen.ts";
import type { BoardInfo } from "../protocol.ts";
import { Notices } from "./notices.tsx";
import { drawOverlays } from "./overlays.ts";
import { useSignal } from "./signal.ts";
import { studio } from "./studio.ts";

const ARROWS: Record<string, string> = { up: "▲", down: "▼", left: "◀", right: "▶" };

/** From a place on the picture, 0 to 1 each way, to the nearest pixel of the cart's screen. */
function locate(across: number, down: number): [number, number] {
  if (!studio.report) return [0, 0];
  const { width, height, layout } = studio.report.picture;
  const { view, area } = layout;
  const along = (at: number, from: number, size: number): number => Math.min(Math.max((at - from) / size, 0), 0.99999);
  return [
    view.x + along(across * width, area.x, area.width) * view.width,
    view.y + along(down * height, area.y, area.height) * view.height,
  ];
}

function pick({ offsetX, offsetY, currentTarget }: TargetedPointerEvent<HTMLCanvasElement>): void {
  const [x, y] = locate(offsetX / currentTarget.clientWidth, offsetY / currentTarget.clientHeight);
  void studio.pick(Math.floor(x), Math.floor(y));
}

function draw(room: DOMRectReadOnly, screen: HTMLCanvasElement, overlay: HTMLCanvasElement): void {
  if (!studio.report) return;
  const { picture, geometry } = studio.report;
  const { overlays, selected } = studio.settings;
  const zoom = scaleToFit(picture, room);
  paint(screen, picture.pixels, picture);
  Object.assign(screen.style, { width: `${picture.width * zoom}px`, height: `${picture.height * zoom}px` });
  // With nothing to show, it is not worth a large canvas.
  const density = overlays.length || selected ? zoom * devicePixelRatio : 0;
  const size = { width: Math.round(picture.width * density) || 1, height: Math.round(picture.height * density) || 1 };
  if (overlay.width !== size.width || overlay.height !== size.height) Object.assign(overlay, size);
  const scenery = { geometry, layout: picture.layout, overlays, selected, frozenCamera: studio.frozenCamera };
  if (density) drawOverlays(overlay.getContext("2d") as CanvasRenderingContext2D, zoom, scenery);
}

const BoardButtons = ({ board }: { board: BoardInfo }): JSX.Element => (
  <div class="board-buttons">
    {PAD_BUTTONS.filter((name) => board.buttons.includes(padBit(name))).map((name) => {
      const hold = ({ buttons }: PointerEvent): void => studio.controls.set(padBit(name), buttons > 0);
      const release = (): void => studio.controls.set(padBit(name), false);
      return (
        <button
          key={name}
          type="button"
          class={name}
          aria-label={`Board button ${name}`}
          onPointerDown={hold}
          onPointerUp={release}
          onPointerLeave={release}
        >
          {ARROWS[name] ?? name}
        </button>
      );
    })}
  </div>
);

export function Stage(): JSX.Element {
  useSignal(studio.changed);
  const room = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let size = new DOMRectReadOnly();
    const redraw = (): void => draw(size, screen.current as HTMLCanvasElement, overlay.current as HTMLCanvasElement);
    studio.controls.listenToPointer(screen.current as HTMLCanvasElement, locate);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size = contentRect;
      redraw();
    });
    observer.observe(room.current as Element);
    const stop = studio.ticked.listen(redraw);
    return () => {
      stop();
      observer.disconnect();
    };
  }, []);
  const { board } = studio.settings;
  return (
    <section class={board ? "stage on-board" : "stage"} aria-label="Game">
      <div class="room" ref={room}>
        <div class="glass">
          <canvas class="screen" ref={screen} />
          <canvas
            class={studio.picking || !studio.playing ? "overlay picking" : "overlay"}
            ref={overlay}
            onPointerDown={pick}
          />
        </div>
      </div>
      {board && <BoardButtons board={board} />}
      <Notices />
    </section>
  );
}
