// The manifest's keys for physics: an object's shape, and a scene's walls, joints and solver.
import { z } from "zod";
import { MAX_ITERATIONS, MAX_REACH } from "../../../../runtime/abi/topics/physics.ts";
import { MAX_PIXELS } from "../../../../runtime/abi/units.ts";
import { color } from "../../color.ts";
import { label } from "../../object-schema.ts";
import { reach, shapeSchema } from "./shapes.ts";

const length = z.number().min(0).max(MAX_REACH).optional();
const anchor = z
  .union([z.tuple([reach, reach]), z.strictObject({ x: reach, y: reach })])
  .optional()
  .describe("Pixels from the object's top left. The default is its centre.");

export const jointSchema = z.strictObject({
  a: label.describe("The name of an object."),
  b: label.describe("The name of the other."),
  distance: length.describe(
    "Makes a rod. A joint with no length given is a rod that keeps the objects' starting distance.",
  ),
  minDistance: length,
  maxDistance: length.describe("Makes a rope."),
  anchorA: anchor,
  anchorB: anchor,
  color: color.optional().describe("Draws it as a line, under both objects."),
});

const position = z.number().min(-MAX_PIXELS).max(MAX_PIXELS);
const size = z.number().positive().max(MAX_PIXELS);

export const objectKeys = {
  shape: shapeSchema,
  passThrough: z.union([label, z.array(label)]).nullable(),
};

export const sceneKeys = {
  bounds: z
    .union([z.enum(["screen", "map", "none"]), z.tuple([position, position, size, size])])
    .nullable()
    .optional()
    .describe("Walls round the `screen`, the `map`, or [x, y, w, h]."),
  joints: z.array(jointSchema).nullable().optional().describe("Rods and ropes between objects."),
  solver: z
    .strictObject({
      iterations: z
        .int()
        .min(1)
        .max(MAX_ITERATIONS)
        .optional()
        .describe("Passes over joints and resting bodies. The default is 8."),
      slop: z
        .number()
        .min(0)
        .max(16)
        .optional()
        .describe("Pixels of overlap or stretch that are left alone. The default is 0.01."),
      bias: z
        .number()
        .positive()
        .max(1)
        .optional()
        .describe("The share of an overlap undone in a step. The default is 0.5."),
      restSpeed: z
        .number()
        .min(0)
        .max(1000)
        .optional()
        .describe("Px/s below which a fall does not bounce. The default is 20."),
    })
    .optional()
    .describe("How the physics settles bodies. The defaults suit most games."),
};
