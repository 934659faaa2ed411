// The manifest's keys for physics: an object's shape, and a scene's walls, joints and solver.
import { z } from "zod";
import {
  ANGULAR,
  MAX_ITERATIONS,
  MAX_JOINT_ANGLE,
  MAX_REACH,
  MAX_TORQUE,
  SPRING,
} from "../../../../runtime/abi/topics/physics.ts";
import { MAX_PIXELS } from "../../../../runtime/abi/units.ts";
import { color } from "../../color.ts";
import { label } from "../../object-schema.ts";
import { reach, shapeSchema } from "./shapes.ts";

const length = z.number().min(0).max(MAX_REACH).optional();
const position = z.number().min(-MAX_PIXELS).max(MAX_PIXELS);
const angle = z.number().min(-MAX_JOINT_ANGLE).max(MAX_JOINT_ANGLE).optional();
const pointOf = (axis: z.ZodNumber) =>
  z.union([z.tuple([axis, axis]), z.strictObject({ x: axis, y: axis })]).optional();
const anchor = pointOf(reach).describe("Pixels from the object's top left. The default is its centre.");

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
  type: z
    .enum(["hinge", "weld", "wheel"])
    .optional()
    .describe("For a dynamic body. Without one it is a rod or a rope."),
  at: pointOf(position).describe("Where a hinge or a wheel turns, in the world. The default is the centre of b."),
  minAngle: angle.describe("Degrees by which b may turn on a, clockwise, from how they start."),
  maxAngle: angle,
  motorSpeed: z
    .number()
    .min(ANGULAR.min)
    .max(ANGULAR.max)
    .optional()
    .describe("Degrees a second at which a motor turns b on a, clockwise."),
  motorTorque: z
    .number()
    .min(0)
    .max(MAX_TORQUE)
    .optional()
    .describe("The most that the motor can do. Without it, the motor is as strong as need be."),
  axis: pointOf(reach).describe("The direction of a wheel's spring. The default is [0, 1]."),
  frequency: z
    .number()
    .min(0)
    .max(SPRING.maxFrequency)
    .optional()
    .describe(`How stiff a wheel's spring is, in bounces a second. The default is ${SPRING.frequency}.`),
  damping: z
    .number()
    .min(0)
    .max(SPRING.maxDamping)
    .optional()
    .describe(`How soon that spring settles: 1 does not overshoot. The default is ${SPRING.damping}.`),
});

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
  joints: z.array(jointSchema).nullable().optional().describe("Rods, ropes, hinges, welds and wheels between objects."),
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
      sleep: z.boolean().optional().describe("With false, dynamic bodies never sleep."),
    })
    .optional()
    .describe("How the physics settles bodies. The defaults suit most games."),
};
