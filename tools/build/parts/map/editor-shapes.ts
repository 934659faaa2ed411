// Turns the outline of a Tiled or LDtk object into physics shapes, which must be convex and cannot be rotated.

import { MAX_CORNERS } from "../../../../runtime/abi/topics/physics.ts";
import type { MapObject, Picture, Point, Tile } from "../../../import/model.ts";
import { boundsOf, convexPieces, outlineOf, tidy } from "../../../import/polygon.ts";
import type { ObjectSpec } from "../../object-schema.ts";
import { cornersOf, flipCorners, inPieces, isBox } from "./outline.ts";

/** A line collides as a strip this many pixels thick, below the line. */
const LINE_THICKNESS = 1;
const ORIGIN = { x: 0, y: 0 };

const polygonIn = (corners: Point[], { x, y }: Point): ObjectSpec => ({
  shape: { polygon: corners.map((corner) => [tidy(corner.x - x), tidy(corner.y - y)]) },
});

/** To quarter pixels, which physics stores exactly. Its own rounding could dent or flatten a thin piece. */
const snapped = ({ x, y }: Point): Point => ({ x: Math.round(x * 4) / 4, y: Math.round(y * 4) / 4 });

const piecesWithin = (outline: Point[]): Point[][] =>
  convexPieces(outline.map(snapped)).flatMap((piece) => inPieces(piece, MAX_CORNERS));

/** Its `shape` before it is turned, or null if no one shape will do. */
export function plainShapeOf(object: MapObject): ObjectSpec | null {
  const { kind } = object.shape;
  if (kind === "box" || kind === "point") return {};
  if (kind === "capsule") return { shape: "capsule" };
  if (kind === "ellipse" && object.width === object.height) return { shape: "circle" };
  const pieces =
    kind === "polyline" ? [] : piecesWithin(outlineOf(object.shape, { ...object, ...ORIGIN, rotation: 0 }));
  return pieces.length === 1 ? polygonIn(pieces[0], ORIGIN) : null;
}

/** The place and shape of each object that together make up its outline, or null if it can hold that itself. */
export function piecesOf(object: MapObject, tile: Tile | null): ObjectSpec[] | null {
  const outlines = tile?.shapes.length ? tileOutlines(object, tile) : [outlineOf(object.shape, object)];
  const pieces = object.shape.kind === "polyline" ? segmentsOf(outlines[0]) : outlines.flatMap(piecesWithin);
  const specs = pieces.map((corners): ObjectSpec => {
    const box = boundsOf(corners);

    return { x: box.x, y: box.y, w: box.width, h: box.height, ...(!isBox(corners) && polygonIn(corners, box)) };
  });
  const [{ x, y, w, h, shape } = {}] = specs;
  const edges = [object.x, object.y, object.width, object.height];
  const isOwnBox =
    specs.length === 1 && !shape && [x, y, w, h].every((value, at) => Math.abs(Number(value) - edges[at]) <= 0.25);
  const isPlain = !tile?.shapes.length && object.rotation % 360 === 0 && plainShapeOf(object);
  return isOwnBox || isPlain ? null : specs;
}

function tileOutlines(object: MapObject, tile: Tile): Point[][] {
  const picture = tile.picture as Picture;
  const [scaleX, scaleY] = [object.width / picture.width, object.height / picture.height];
  return tile.shapes.map((shape) => {
    const corners = flipCorners(cornersOf(shape), picture, object, ORIGIN);
    return outlineOf(
      { kind: "polygon", points: corners.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY })) },
      object,
    );
  });
}

function segmentsOf(line: Point[]): Point[][] {
  return line.slice(1).flatMap((to, at) => {
    const from = line[at];
    const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    const behind = ({ x, y }: Point): Point => (isSteep ? { x: x + LINE_THICKNESS, y } : { x, y: y + LINE_THICKNESS });
    return piecesWithin([from, to, behind(to), behind(from)]);
  });
}
