// Gathers the shapes that the overlays draw, in the world's pixels.
import { Tile } from "../../../runtime/abi/topics/map.ts";
import { PIXEL } from "../../../runtime/abi/units.ts";
import { view } from "../../../runtime/abi/view.ts";
import type { Game } from "../../../runtime/game.ts";
import { type Box, Survey, type Surveyed } from "./survey.ts";

export const OVERLAYS = ["colliders", "contacts", "velocities", "joints", "broadphase", "culling"] as const;
export type Overlay = (typeof OVERLAYS)[number];

export interface Figure {
  box: Box;
  /** Its corners if it is a polygon; or whether it is a circle or a capsule. */
  outline: number[][] | "box" | "circle" | "capsule";
  role: "none" | "static" | "moving" | "asleep" | "trigger" | "oneWay";
}

export interface Body extends Figure {
  slot: number;
  velocity: [number, number];
  cell: Box;
  /** What the renderer culls it by. */
  picture?: Box;
}

export interface Geometry {
  camera: Box;
  bodies: Body[];
  tiles: Figure[];
  contacts: number[][];
  joints: number[][];
}

function outlineOf(shape: unknown, [x, y, w, h]: Box): Figure["outline"] {
  if (shape === "circle" || shape === "capsule") return shape;
  const { polygon, heights } = Object(shape) as { polygon?: number[][]; heights?: number[] };
  if (Array.isArray(polygon)) return polygon.map((corner) => [x + corner?.[0], y + corner?.[1]]);
  if (!Array.isArray(heights)) return "box";
  const ridge = heights.map((height, index) => [x + (w * index) / (heights.length - 1), y + h - height]);
  return [...ridge, [x + w, y + h], [x, y + h]];
}

/** Half a turn's worth of corners at each end. A circle starts with a spoke, which shows its turn. */
function roundedCorners(form: "circle" | "capsule", w: number, h: number): number[][] {
  const radius = Math.min(w, h) / 2;
  const [endX, endY] = form === "circle" ? [0, 0] : [w / 2 - radius, h / 2 - radius];
  const corners = [1, -1].flatMap((side) =>
    Array.from({ length: 13 }, (_, step) => {
      const angle = (step / 12) * Math.PI - (h > w ? 0 : Math.PI / 2);
      return [side * (endX + radius * Math.cos(angle)), side * (endY + radius * Math.sin(angle))];
    }),
  );
  return form === "circle" ? [[0, 0], ...corners] : corners;
}

function turnedOutline(shape: unknown, [, , w, h]: Box, [x, y, cos, sin]: number[]): number[][] {
  const outline = outlineOf(shape, [-w / 2, -h / 2, w, h]);
  const box = [
    [-w / 2, -h / 2],
    [w / 2, -h / 2],
    [w / 2, h / 2],
    [-w / 2, h / 2],
  ];
  const corners = Array.isArray(outline) ? outline : outline === "box" ? box : roundedCorners(outline, w, h);
  return corners.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]);
}

function roleOf({ row }: Surveyed): Figure["role"] {
  if (!row.collision || row.blank) return "none";
  return row.trigger ? "trigger" : row.oneWay ? "oneWay" : row.static ? "static" : row.sleeping ? "asleep" : "moving";
}

function bodyOf(survey: Survey, object: Surveyed, camera: Box): Body {
  const { slot, row, cell } = object;
  const [vx, vy] = ["vx", "vy"].map((key) => survey.value(object, key) as number);
  const { box, picture } = survey.boxesOf(object, camera);
  const shape = survey.value(object, "shape");
  const pose = survey.poseOf(object);
  const outline = pose ? turnedOutline(shape, box, pose) : outlineOf(shape, box);
  const velocity: Body["velocity"] = row.static ? [0, 0] : [vx, vy];
  return { slot, box, outline, role: roleOf(object), velocity, cell, picture };
}

function tilesInView(survey: Survey): Figure[] {
  const { map, camera } = survey.scene();
  const figures: Figure[] = [];
  for (const [index, layer] of (map?.layers ?? []).entries()) {
    const { x: left, y: top, tileWidth: w, tileHeight: h } = layer;
    if (!layer.collides) continue;
    const [dx, dy] = layer.lattice ? [layer.stepX / 2, layer.stepY / 2] : [w, h];
    for (let row = Math.floor((camera[1] - top - h) / dy) + 1; top + row * dy < camera[1] + camera[3]; row++) {
      for (
        let column = Math.floor((camera[0] - left - w) / dx) + 1;
        left + column * dx < camera[0] + camera[2];
        column++
      ) {
        const at = survey.game.kernel.exports.surveyTile(index, column, row);
        const tile = at ? view(Tile, survey.data, at) : undefined;
        const role = tile?.solid ? "static" : tile?.oneWay ? "oneWay" : tile?.trigger ? "trigger" : undefined;
        if (!tile || !role) continue;
        const box: Box = [left + column * dx, top + row * dy, w, h];
        const polygons = tile.shapes.map(({ corners }) =>
          corners.map(({ x, y }) => [box[0] + x / PIXEL, box[1] + y / PIXEL]),
        );
        for (const outline of polygons.length ? polygons : ["box" as const]) figures.push({ box, outline, role });
      }
    }
  }
  return figures;
}

/** Only what those overlays need, and the selected object. */
export function geometryOf(game: Game, overlays: Overlay[], selected: number): Geometry {
  const survey = new Survey(game);
  const { camera } = survey.scene();
  const objects = overlays.length || selected ? survey.objects() : [];
  return {
    camera,
    bodies: objects
      .filter(({ slot, enabled }) => slot === selected || (enabled && overlays.length))
      .map((object) => bodyOf(survey, object, camera)),
    tiles: overlays.includes("colliders") ? tilesInView(survey) : [],
    contacts: overlays.includes("contacts") ? survey.contacts() : [],
    joints: overlays.includes("joints") ? survey.joints() : [],
  };
}
