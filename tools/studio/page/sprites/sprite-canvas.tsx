// One frame of a sprite, large, to draw in by pointer or by keyboard.
import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SpriteInfo } from "../../protocol.ts";
import { areaAround, lineBetween } from "../grid-shapes.ts";
import { useKeys } from "../keys.ts";
import { studio } from "../studio.ts";
import { useRoom } from "../use-room.ts";
import { inTurn } from "../workbench.ts";
import { colorsOf, keyOf, SEE_THROUGH, toImage } from "./pixels.ts";

export type SpriteTool = "pencil" | "eraser" | "line" | "fill" | "dropper";

interface Stroke {
  points: number[][];
  color: string;
}

interface CanvasProps {
  sprite: SpriteInfo;
  frame: number;
  tool: SpriteTool;
  color: string;
  setColor(color: string): void;
}

const MOST_ZOOM = 32;
const LEAST_ZOOM_FOR_GRID = 6;

export function SpriteCanvas({ sprite, frame, tool, color, setColor }: CanvasProps): JSX.Element {
  const { name, width, height, readOnly } = sprite;
  const [room, size] = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<Stroke>(undefined);
  // Strokes are shown at once, and stay until the build that has them arrives.
  const [unwritten, setUnwritten] = useState<Stroke[]>([]);
  const [cursor, setCursor] = useState<number[]>();
  const written = useMemo(() => colorsOf(sprite.frames[frame]), [sprite.frames[frame]]);
  const isInside = ([x, y]: number[]): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const colors = [...written];
  for (const one of stroke.current ? [...unwritten, stroke.current] : unwritten)
    for (const [x, y] of one.points.filter(isInside)) colors[y * width + x] = one.color;
  useLayoutEffect(() => void canvas.current?.getContext("2d")?.putImageData(toImage(colors, width), 0, 0));

  const begin = (point: number[], erases: boolean): void => {
    const colorAt = (x: number, y: number): string => colors[y * width + x];
    if (tool === "dropper") setColor(colorAt(point[0], point[1]) ?? color);
    if (tool === "dropper" || readOnly) return;
    const points =
      tool === "fill" ? areaAround(point, (x, y) => (isInside([x, y]) ? keyOf(colorAt(x, y)) : undefined)) : [point];
    stroke.current = { points, color: erases || tool === "eraser" ? SEE_THROUGH : color };
  };
  const extend = (point: number[]): void => {
    setCursor(point);
    if (!stroke.current || tool === "fill") return;
    const { points } = stroke.current;
    stroke.current.points =
      tool === "line"
        ? lineBetween(points[0], point)
        : [...points, ...lineBetween(points[points.length - 1], point).slice(1)];
  };
  const finish = async (): Promise<void> => {
    const done = stroke.current;
    stroke.current = undefined;
    const points = done?.points.filter(isInside) ?? [];
    if (!done || !points.length) return;
    setUnwritten((all) => [...all, done]);
    await inTurn(() => studio.write({ kind: "draw", name, frame, points, color: done.color }));
    setUnwritten((all) => all.filter((other) => other !== done));
  };

  // By keyboard, a line takes one press at each end.
  const apply = (): void => {
    const isLineBegun = !!stroke.current;
    if (!isLineBegun) begin(cursor ?? [0, 0], false);
    setCursor([...(cursor ?? [0, 0])]);
    if (isLineBegun || tool !== "line") void finish();
  };
  useKeys({ " ": apply, Enter: apply }, (by) =>
    extend(cursor?.map((at, axis) => Math.min(Math.max(at + by[axis], 0), [width, height][axis] - 1)) ?? [0, 0]),
  );

  const zoom = Math.max(1, Math.min(MOST_ZOOM, Math.floor(Math.min(size.width / width, size.height / height))));
  const pointOf = ({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): number[] => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top].map((at) => Math.floor(at / zoom));
  };
  return (
    <div class="room" ref={room}>
      <div
        class="glass paint checkered"
        role="application"
        aria-label="The sprite"
        aria-busy={unwritten.length > 0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          begin(pointOf(event), event.button === 2);
          extend(pointOf(event));
        }}
        onPointerMove={(event) => extend(pointOf(event))}
        onPointerUp={finish}
        onPointerCancel={finish}
        onContextMenu={(event) => event.preventDefault()}
      >
        <canvas
          class="screen"
          ref={canvas}
          width={width}
          height={height}
          style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}
        />
        <svg class="guides" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <pattern id="cells" patternUnits="userSpaceOnUse" width={1} height={1}>
            <path d="M1 0H0V1" style={{ strokeWidth: 2 / zoom }} />
          </pattern>
          {zoom >= LEAST_ZOOM_FOR_GRID && <rect class="cells faint" width={width} height={height} />}
          {cursor && <rect class="cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />}
        </svg>
      </div>
    </div>
  );
}
