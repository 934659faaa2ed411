// The manifest's keys for a scene's camera.
import { z } from "zod";
import { MAX_CAMERA_SMOOTHING } from "../../../../runtime/abi/topics/effects.ts";
import { MAX_PIXELS } from "../../../../runtime/abi/units.ts";
import { label } from "../../object-schema.ts";

const position = z.int().min(-MAX_PIXELS).max(MAX_PIXELS);
const length = z.int().min(0).max(MAX_PIXELS);

const cameraSchema = z.strictObject({
  x: position.optional().describe("The view's left edge at the start."),
  y: position.optional().describe("The view's top edge at the start."),
  follow: label.optional().describe("The name of the object to follow."),
  deadZone: z
    .union([length, z.tuple([length, length])])
    .optional()
    .describe("The size of the box within which that object moves freely."),
  smoothing: z.number().min(0).max(MAX_CAMERA_SMOOTHING).optional().describe("Seconds that the camera lags behind."),
  offsetX: position.optional().describe("How far to the right of the object it looks."),
  offsetY: position.optional().describe("How far below the object it looks."),
  bounds: z
    .union([z.enum(["map", "none"]), z.tuple([position, position, length, length])])
    .optional()
    .describe("What the view stays within. The default is the map."),
});

export const sceneKeys = { camera: cameraSchema.optional().describe("Where the view starts, and what it follows.") };
