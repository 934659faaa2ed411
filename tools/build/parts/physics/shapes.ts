// The schema of an object's `shape`, and its checks. The kernel checks shapes too, but only these checks can name the
// line in the manifest.
import { z } from "zod";
import { MAX_CORNERS, MAX_REACH } from "../../../../runtime/abi/topics/physics.ts";

export const reach = z.number().min(-MAX_REACH).max(MAX_REACH);

export const shapeSchema = z.union([
  z.enum(["box", "circle", "capsule"]),
  z.strictObject({
    polygon: z
      .array(z.tuple([reach, reach]))
      .min(3)
      .max(MAX_CORNERS),
  }),
  z.strictObject({ heights: z.array(z.number().min(0).max(MAX_REACH)).min(2) }),
]);

type Shape = z.input<typeof shapeSchema>;

/** Pixels by which a corner may stray over an edge: less than the kernel allows. */
const ROUNDING = 1e-4;

/** Every corner lies on one side of every edge. */
function isConvex(corners: [number, number][]): boolean {
  const sides = new Set<number>();
  corners.forEach(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    for (const [otherX, otherY] of corners) {
      const side = (nextX - x) * (otherY - y) - (nextY - y) * (otherX - x);
      if (Math.abs(side) > ROUNDING * Math.hypot(nextX - x, nextY - y)) sides.add(Math.sign(side));
    }
  });
  return sides.size === 1;
}

export const faultOfShape = (shape: Shape, name: string): string | undefined =>
  typeof shape === "object" && "polygon" in shape && !isConvex(shape.polygon)
    ? `the polygon of "${name}" must be convex, with its corners in order. Make a hollow one from several children.`
    : undefined;
