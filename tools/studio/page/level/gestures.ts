// What a drag on the level does, by the tool and by what it starts on. Points are in the world's pixels.
import type { Box } from "../../session/survey.ts";
import type { LevelObject } from "../../session/workbench.ts";
import { boxBetween, lineBetween } from "../grid-shapes.ts";
import { onWorkbench } from "../workbench.ts";
import { level } from "./level.ts";

export interface Gesture {
  /** Returns what to show meanwhile. */
  move(point: number[]): Box[];
  end(): void;
}

/** How near a corner counts as on its handle, and how far a press must move to be a drag. */
const REACH = 3;

export const cornersOf = ([x, y, w, h]: Box): number[][] => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];

const isNear = (one: number[], other: number[]): boolean =>
  one.every((at, axis) => Math.abs(at - other[axis]) <= REACH);
const toGrid = (at: number): number => Math.round(at / level.snap) * level.snap;

function panning(start: number[]): Gesture {
  return {
    move(point) {
      level.pan(start.map((at, axis) => at - point[axis]));
      return [];
    },
    end() {},
  };
}

function painting(start: number[], isBox: boolean): Gesture {
  const first = level.cellAt(start);
  let cells = [first];
  return {
    move(point) {
      const cell = level.cellAt(point);
      cells = isBox ? boxBetween(first, cell) : [...cells, ...lineBetween(cells[cells.length - 1], cell).slice(1)];
      return cells.map((one) => level.boxOfCell(one));
    },
    end: () => void level.paint(cells),
  };
}

/** `reshape` gives the object's box with the pointer at a point. */
function reshaping({ box }: LevelObject, start: number[], reshape: (point: number[]) => Box, copies = false): Gesture {
  let wanted: Box | undefined;
  return {
    move(point) {
      if (wanted || !isNear(point, start)) wanted = reshape(point);
      return wanted ? [wanted] : [];
    },
    end() {
      if (!wanted) return;
      const by = [wanted[0] - box[0], wanted[1] - box[1]];
      const size = wanted[2] === box[2] && wanted[3] === box[3] ? undefined : wanted.slice(2);
      level.editSelected((id) => (copies ? { kind: "copy", id, by } : { kind: "move", id, by, size }), [wanted]);
    },
  };
}

function resizing(object: LevelObject, start: number[], opposite: number[]): Gesture {
  return reshaping(object, start, (point) => {
    const [x, y] = opposite.map((at, axis) => Math.min(at, toGrid(point[axis])));
    const [w, h] = opposite.map((at, axis) => Math.abs(at - toGrid(point[axis])) || level.snap);
    return [x, y, w, h];
  });
}

/** What is drawn there or, for objects that are not drawn, whose box holds the point. */
async function objectAt(point: number[]): Promise<LevelObject | undefined> {
  const [x, y] = point.map((at, axis) => Math.floor(at - level.corner[axis]));
  const slot = await onWorkbench((link) => link.call("pick", x, y));
  const objects = level.view?.objects ?? [];
  const holds = ({ box }: LevelObject): boolean =>
    point.every((at, axis) => at >= box[axis] && at < box[axis] + box[axis + 2]);
  return (
    objects.find((object) => object.slot === slot) ??
    objects.findLast((object) => object.look !== "script" && holds(object))
  );
}

export async function beginGesture(start: number[], { button, shiftKey, altKey }: MouseEvent): Promise<Gesture> {
  const { tool, selected } = level;
  if (button) return panning(start);
  if (tool.kind === "paint") return painting(start, shiftKey);
  if (tool.kind === "place") return { move: () => [], end: () => level.place(start) };
  const corners = selected?.look === "text" || !selected ? [] : cornersOf(selected.box);
  const handle = corners.findIndex((corner) => isNear(corner, start));
  if (selected && handle >= 0) return resizing(selected, start, corners[(handle + 2) % 4]);
  const object = await objectAt(start);
  level.update({ selection: object?.declared.id ?? "" });
  if (!object) return panning(start);
  const [x, y, w, h] = object.box;
  return reshaping(object, start, (to) => [toGrid(x + to[0] - start[0]), toGrid(y + to[1] - start[1]), w, h], altKey);
}
