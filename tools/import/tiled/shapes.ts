// Reads the shapes of Tiled's objects.
import type { Fields } from "../json.ts";
import { checkLimit } from "../limits.ts";
import type { Box, CollisionShape, ObjectShape, Point } from "../model.ts";
import { boundsOf, convexPieces, outlineOf, rotated, tidy } from "../polygon.ts";
import { refuse } from "../refuse.ts";
import type { Projection } from "./orientation.ts";

interface PlacedShape {
  box: Box;
  shape: ObjectShape;
}

function lineThrough(kind: "polygon" | "polyline", points: Point[]): PlacedShape {
  const box = boundsOf(points);
  return { box, shape: { kind, points: points.map(({ x, y }) => ({ x: tidy(x - box.x), y: tidy(y - box.y) })) } };
}

/**
 * A shape whose box is measured from the object's position, before it is turned about that position. A projection
 * slants it, so that a box or an ellipse becomes a polygon.
 */
export function readShape(object: Fields, project?: Projection): PlacedShape {
  const flat = readFlatShape(object);
  const { box, shape } = flat;
  if (!project || shape.kind === "point" || (!box.width && !box.height)) return flat;
  const zero = project({ x: 0, y: 0 });
  const points = outlineOf(shape, { ...box, rotation: 0 }).map(project);
  const kind = shape.kind === "polyline" ? shape.kind : "polygon";
  return lineThrough(
    kind,
    points.map(({ x, y }) => ({ x: x - zero.x, y: y - zero.y })),
  );
}

function readFlatShape(object: Fields): PlacedShape {
  for (const kind of ["polygon", "polyline"] as const) {
    if (!object.has(kind)) continue;
    const points = object.records(kind).map((point) => ({ x: point.number("x"), y: point.number("y") }));
    if (points.length === 0) refuse(object.place, `its ${kind} has no points`);
    checkLimit(object.place, points.length, "polygonPoints", "points");
    return lineThrough(kind, points);
  }
  const kind = (["ellipse", "capsule", "point"] as const).find((name) => object.flag(name)) ?? "box";
  const [width, height] = [object.number("width", 0), object.number("height", 0)];
  return {
    box: boundsOf([
      { x: 0, y: 0 },
      { x: width, y: height },
    ]),
    shape: { kind },
  };
}

/** Tiled turns an object about its position. This is the box that gives the same picture turned about its centre. */
export function centred(box: Box, position: Point, rotation: number): Box {
  const centre = rotated({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, rotation);
  const [x, y] = [position.x + centre.x - box.width / 2, position.y + centre.y - box.height / 2];
  return { x: tidy(x), y: tidy(y), width: box.width, height: box.height };
}

/** What an object of a tile's collision editor blocks: nothing, if it has no area. */
export function collisionShapes(object: Fields, scale: Point, project?: Projection): CollisionShape[] {
  const { box, shape } = readShape(object, project);
  const rotation = object.number("rotation", 0);
  const written = { x: object.number("x", 0), y: object.number("y", 0) };
  const position = project?.(written) ?? written;
  const points = outlineOf(shape, { ...centred(box, position, rotation), rotation }).map(({ x, y }) => ({
    x: tidy(x * scale.x),
    y: tidy(y * scale.y),
  }));
  const pieces = convexPieces(points);
  if (pieces.length > 0 && rotation % 90 === 0 && (shape.kind === "box" || shape.kind === "ellipse")) {
    return [{ kind: shape.kind, ...boundsOf(points) }];
  }
  return pieces.map((piece) => ({ kind: "polygon", points: piece }));
}
