// Works out a tile's collision outline: it flips the shapes as the picture is flipped, and classes the result as a full
// cell, a slope or general polygons.

import type { Values } from "../../../../runtime/abi/encode.ts";
import { MAX_TILE_CORNERS, TILE_FORMS, type Tile } from "../../../../runtime/abi/topics/map.ts";
import { PIXEL } from "../../../../runtime/abi/units.ts";
import type { Size } from "../../../../runtime/pixels.ts";
import type { Box, CollisionShape, Point } from "../../../import/model.ts";
import type { Flips } from "../../../import/picture.ts";
import { turn } from "../../../import/polygon.ts";

export type Outline = Pick<Values<typeof Tile>, "form" | "slopeLeft" | "slopeRight" | "shapes">;

const ELLIPSE_CORNERS = 12;

const boxCorners = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export function cornersOf(shape: CollisionShape): Point[] {
  if (shape.kind === "polygon") return shape.points;
  if (shape.kind === "box") return boxCorners(shape);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return {
      x: shape.x + (shape.width * (1 + Math.cos(angle))) / 2,
      y: shape.y + (shape.height * (1 + Math.sin(angle))) / 2,
    };
  });
}

/** The heights run from 0 to 1. */
export const slopeCorners = ([left, right]: number[], { width, height }: Size): Point[] => [
  { x: 0, y: height * (1 - left) },
  { x: width, y: height * (1 - right) },
  { x: width, y: height },
  { x: 0, y: height },
];

export const turnedSize = ({ width, height }: Size, { diagonal }: Flips): Size =>
  diagonal ? { width: height, height: width } : { width, height };

/** Flips a polygon within a box of that size, and then moves it by `offset`. */
export function flipCorners(corners: Point[], size: Size, flips: Flips, offset: Point): Point[] {
  const { width, height } = turnedSize(size, flips);
  return corners.map((corner) => {
    const { x, y } = flips.diagonal ? { x: corner.y, y: corner.x } : corner;
    return { x: offset.x + (flips.flipX ? width - x : x), y: offset.y + (flips.flipY ? height - y : y) };
  });
}

/** In the kernel's units, clockwise from the top left, and with no corner that does not turn. Empty if it has no area. */
function tidied(polygon: Point[]): Point[] {
  const scaled = polygon.map(({ x, y }) => ({ x: Math.round(x * PIXEL), y: Math.round(y * PIXEL) }));
  const distinct = scaled.filter(({ x, y }, at) => x !== scaled.at(at - 1)?.x || y !== scaled.at(at - 1)?.y);
  const turns = distinct.map((corner, at) =>
    turn(distinct.at(at - 1) as Point, corner, distinct[(at + 1) % distinct.length]),
  );
  const corners = distinct.filter((_, at) => turns[at] !== 0);
  if (turns.reduce((sum, each) => sum + each, 0) < 0) corners.reverse();
  const first = corners.indexOf(corners.toSorted((a, b) => a.x - b.x || a.y - b.y)[0]);
  return corners.length < 3 ? [] : [...corners.slice(first), ...corners.slice(0, first)];
}

/** Cuts a convex polygon into ones of at most `most` corners. */
export function inPieces(corners: Point[], most: number): Point[][] {
  if (corners.length <= most) return corners.length ? [corners] : [];
  return [corners.slice(0, most), ...inPieces([corners[0], ...corners.slice(most - 1)], most)];
}

export const isBox = (corners: Point[]): boolean =>
  corners.length === 4 &&
  corners.every(({ x, y }, at) => x === corners[(at + 1) % 4].x || y === corners[(at + 1) % 4].y);

/** Its heights at the cell's edges, if it stands on the whole of the cell's bottom and stays within the cell. */
function heightsOf(corners: Point[], width: number, height: number): number[] | null {
  if (!corners.every(({ x, y }) => (x === 0 || x === width) && y >= 0 && y <= height)) return null;
  const edges = [0, width].map((edge) => corners.filter(({ x }) => x === edge).map(({ y }) => height - y));
  return edges.every((heights) => heights.includes(0)) ? edges.map((heights) => Math.max(...heights)) : null;
}

/** The polygons are in pixels from the cell's top left. Null if they enclose nothing. */
export function outlineOf(polygons: Point[][], cell: Size): Outline | null {
  const pieces = polygons.map(tidied).flatMap((corners) => inPieces(corners, MAX_TILE_CORNERS));
  if (pieces.length === 0) return null;
  const shapes = pieces.map((corners) => ({ corners, isBox: isBox(corners) }));
  const heights = pieces.length === 1 ? heightsOf(pieces[0], cell.width * PIXEL, cell.height * PIXEL) : null;
  if (heights?.every((height) => height === cell.height * PIXEL)) return { form: TILE_FORMS.indexOf("full") };
  if (!heights || heights[0] === heights[1]) return { form: TILE_FORMS.indexOf("shapes"), shapes };
  return { form: TILE_FORMS.indexOf("slope"), slopeLeft: heights[0], slopeRight: heights[1], shapes };
}

/** By how many cells it reaches beyond its own. */
export function reachOf({ shapes = [] }: Outline, cell: Size): number {
  const beyond = (position: number, size: number): number =>
    Math.ceil(Math.max(0, -position, position - size * PIXEL) / (size * PIXEL));
  const corners = shapes.flatMap((shape) => shape.corners ?? []);
  return Math.max(0, ...corners.map(({ x = 0, y = 0 }) => Math.max(beyond(x, cell.width), beyond(y, cell.height))));
}
