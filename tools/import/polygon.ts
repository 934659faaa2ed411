// Polygon geometry for map objects, including the cutting of an outline into convex pieces.
import type { Box, ObjectShape, Point } from "./model.ts";

/** Positive where the way from `a` through `b` to `c` turns clockwise on the screen. */
export const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

const around = <T>(ring: T[], index: number): [T, T, T] => [
  ring[(index + ring.length - 1) % ring.length],
  ring[index],
  ring[(index + 1) % ring.length],
];

const isConvex = (ring: Point[]): boolean => ring.every((_, index) => turn(...around(ring, index)) >= 0);

/** To a thousandth of a pixel, which hides the last digits of `Math.sin`, and with no negative zero. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function rotated({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: tidy(x * cos - y * sin), y: tidy(x * sin + y * cos) };
}

export function boundsOf(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: tidy(Math.max(...xs) - x), height: tidy(Math.max(...ys) - y) };
}

/** Cuts an outline into convex, clockwise polygons. There are none if it has no area or crosses itself. */
export function convexPieces(outline: Point[]): Point[][] {
  const ring = corners(outline);
  if (ring.length < 3 || crossesItself(ring)) return [];
  const area = ring.reduce((sum, _, index) => sum + turn(ring[0], ring[index], ring[(index + 1) % ring.length]), 0);
  if (area < 0) ring.reverse();
  return isConvex(ring) ? [ring] : merged(triangles(ring)).map(corners);
}

/** Without repeated points, or points in the middle of an edge. */
function corners(outline: Point[]): Point[] {
  const ring = [...outline];
  for (;;) {
    const flat = ring.findIndex((_, index) => turn(...around(ring, index)) === 0);
    if (flat < 0) return ring;
    ring.splice(flat, 1);
  }
}

function crossesItself(ring: Point[]): boolean {
  const edges = ring.map((_, index) => around(ring, index).slice(1));
  const splits = ([a, b]: Point[], [c, d]: Point[]): boolean => turn(a, b, c) * turn(a, b, d) < 0;
  return edges.some((one) => edges.some((other) => splits(one, other) && splits(other, one)));
}

/** Clips off one corner after another that holds no other point. */
function triangles(outline: Point[]): Point[][] {
  const ring = [...outline];
  const found: Point[][] = [];
  const isEar = (_: Point, index: number): boolean => {
    const [a, b, c] = around(ring, index);
    const isInside = (p: Point): boolean => turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
    return turn(a, b, c) > 0 && !ring.some((p) => p !== a && p !== b && p !== c && isInside(p));
  };
  for (let ear = ring.findIndex(isEar); ear >= 0; ear = ring.findIndex(isEar)) {
    found.push(around(ring, ear));
    ring.splice(ear, 1);
  }
  return found;
}

/** Joins neighbours wherever the result stays convex. */
function merged(pieces: Point[][]): Point[][] {
  const result: Point[][] = [];
  for (let piece of pieces) {
    for (let index = result.length - 1; index >= 0; index--) {
      const whole = joined(piece, result[index]);
      if (!whole || !isConvex(whole)) continue;
      piece = whole;
      result.splice(index, 1);
    }
    result.push(piece);
  }
  return result;
}

function joined(one: Point[], other: Point[]): Point[] | null {
  const startingAfter = (ring: Point[], at: number): Point[] => [...ring.slice(at + 1), ...ring.slice(0, at)];
  for (let index = 0; index < one.length; index++) {
    const at = other.indexOf(one[(index + 1) % one.length]);
    if (at >= 0 && other[(at + 1) % other.length] === one[index]) {
      return [...startingAfter(one, index), ...startingAfter(other, at)];
    }
  }
  return null;
}

/** The corners of a shape in its box, turned about the box's centre. A curve takes a corner every 45 degrees. */
export function outlineOf(shape: ObjectShape, box: Box & { rotation: number }): Point[] {
  const half = { x: box.width / 2, y: box.height / 2 };
  const local = "points" in shape ? shape.points : roundedBox(half, shape.kind);
  return local.map((point) => {
    const { x, y } = rotated({ x: point.x - half.x, y: point.y - half.y }, box.rotation);
    return { x: tidy(box.x + half.x + x), y: tidy(box.y + half.y + y) };
  });
}

function roundedBox(half: Point, kind: ObjectShape["kind"]): Point[] {
  const round = kind === "capsule" ? Math.min(half.x, half.y) : 0;
  const radius = kind === "ellipse" ? half : { x: round, y: round };
  return [180, 270, 0, 90].flatMap((start) => {
    const corner = rotated({ x: 1, y: 1 }, start);
    return (radius.x > 0 ? [0, 45, 90] : [0]).map((angle) => {
      const direction = rotated({ x: 1, y: 0 }, start + angle);
      return {
        x: half.x + corner.x * (half.x - radius.x) + direction.x * radius.x,
        y: half.y + corner.y * (half.y - radius.y) + direction.y * radius.y,
      };
    });
  });
}
