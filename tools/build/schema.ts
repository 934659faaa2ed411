// cart.yaml, defined once: its validation, its types and manifest.schema.json all come from here.
import { z } from "zod";
import { constants, limits } from "../../runtime/abi/index.ts";
import { MAX_ACCELERATION } from "../../runtime/abi/units.ts";
import { editorSchema } from "./editors.ts";
import { filePath, label, objectSchemaWith } from "./object-schema.ts";
import * as audio from "./parts/audio/schema.ts";
import * as effects from "./parts/effects/schema.ts";
import * as graphics from "./parts/graphics/schema.ts";
import * as map from "./parts/map/schema.ts";
import * as physics from "./parts/physics/schema.ts";
import * as pins from "./parts/pins/schema.ts";

export const specialObjectKeys = physics.objectKeys;

export const objectSchema = objectSchemaWith(specialObjectKeys);

export const sceneSchema = z
  .strictObject({
    inherit: label.optional().describe("The scene that it starts from."),
    gravity: z
      .number()
      .min(-MAX_ACCELERATION)
      .max(MAX_ACCELERATION)
      .optional()
      .describe("In px/s². The default is 400."),
    objects: z
      .record(z.string(), objectSchema.nullable())
      .nullable()
      .optional()
      .describe("By name. Hooks run in this order."),
    ...graphics.sceneKeys,
    ...map.sceneKeys,
    ...physics.sceneKeys,
    ...effects.sceneKeys,
    ...audio.sceneKeys,
  })
  .meta({ id: "scene" });

const assetSchema = z.strictObject({ file: filePath.optional(), ...graphics.assetKeys, ...audio.assetKeys });

const controls = z
  .record(z.string(), z.union([label, z.array(label)]))
  .nullable()
  .optional()
  .describe("Named actions, each with its keys and pad buttons: `jump: [Space, pad1.a]`.");

const side = z.int().min(1).max(constants.MAX_SCREEN).optional();
const byName = <Schema extends z.ZodType>(schema: Schema, doc: string) =>
  z.record(z.string(), schema).nullable().optional().describe(doc);

const limitsSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(limits).map(([name, { doc, min, max }]) => [
      name,
      z.int().min(min).max(max).optional().describe(doc),
    ]),
  ),
);

export const manifestSchema = z.strictObject({
  name: label.describe("What its saves are kept under, and what a device calls it."),
  title: label.nullable().optional().describe("What players see. The default is the name."),
  version: label.nullable().optional(),
  screen: z
    .strictObject({
      width: side,
      height: side,
      fit: z
        .enum(["scale", "crop"])
        .optional()
        .describe("On a display of another size: scale, or crop about the camera."),
    })
    .optional()
    .describe("In pixels. The default is 240 by 240."),
  stepRate: z
    .literal([30, 60])
    .optional()
    .describe("Steps a second. The default is 60; at 30, scripts and physics run half as often."),
  controls,
  ...pins.cartKeys,
  boards: byName(z.strictObject({ controls }), "What differs on one board."),
  start: label.optional().describe("The first scene. The default is the first one listed."),
  limits: limitsSchema
    .optional()
    .describe("Caps on the engine's tables, which otherwise grow with use. Few games need any."),
  assets: byName(z.union([filePath, assetSchema]), "Pictures, fonts and sounds: a path, or a `file` with options."),
  prefabs: byName(
    z.union([filePath, objectSchema, z.null()]),
    "Objects to inherit from or spawn: a path, or the object.",
  ),
  scenes: byName(z.union([filePath, sceneSchema, z.null()]), "A path, or the scene."),
  editors: byName(editorSchema, "How the studio edits the objects' own fields, by the field's name."),
});

export type Manifest = z.input<typeof manifestSchema>;
export type SceneSpec = z.input<typeof sceneSchema>;
export type AssetSpec = z.input<typeof assetSchema>;
