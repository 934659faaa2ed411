// A map as it is typed into cart.yaml.
import { z } from "zod";
import { LAYER_COUNT } from "../../../../runtime/abi/topics/graphics.ts";
import { MAX_MAP_LAYERS, MAX_PARALLAX, MAX_TILE_SIZE } from "../../../../runtime/abi/topics/map.ts";
import { MAX_PIXELS } from "../../../../runtime/abi/units.ts";
import { color } from "../../color.ts";
import { filePath, label } from "../../object-schema.ts";

const flag = (doc: string) => z.boolean().optional().describe(doc);
const oneOrTwo = (number: z.ZodNumber) => z.union([number, z.tuple([number, number])]).optional();
const share = z.number().min(0).max(1);
const position = z.int().min(-MAX_PIXELS).max(MAX_PIXELS).optional();
const rows = z
  .union([label, z.array(label)])
  .optional()
  .describe("A character for each cell: a block after `|`, or a list of rows.");

export const tileSchema = z
  .looseObject({
    solid: flag("Blocks from every side."),
    oneWay: flag("Blocks only what comes from above."),
    trigger: flag("Blocks nothing, and calls OnTrigger."),
    slope: z.tuple([share, share]).optional().describe("The floor's height at the left and right edge, 0 to 1."),
    color: color.optional().describe("The colour of its outline, if it has no image."),
    image: label.optional().describe("The asset to draw."),
    frame: z.int().min(0).optional().describe("Which frame of its image, from 0."),
    animation: label.optional().describe("The animation of its image to play in a loop."),
    flipX: flag("Mirrors its picture and its slope left to right."),
    flipY: flag("Mirrors its picture and its slope top to bottom."),
    visible: flag("Whether it is drawn."),
    tag: label.optional(),
    prefab: label
      .optional()
      .describe("Leaves the cell empty and puts an object there, with the other keys as its properties."),
  })
  .describe("A tile. A key that is not listed is its own field, for scripts to use.");

const layerSchema = z.strictObject({
  name: label.optional().describe("What scripts call it."),
  rows,
  image: label.optional().describe("One picture, in place of rows."),
  layer: z
    .int()
    .min(0)
    .max(LAYER_COUNT - 1)
    .optional()
    .describe("It is drawn under the objects of this layer."),
  parallax: oneOrTwo(z.number().min(-MAX_PARALLAX).max(MAX_PARALLAX)).describe(
    "1 moves with the world, 0 stays on the screen.",
  ),
  x: position,
  y: position,
  repeatX: flag("Repeats its picture sideways."),
  repeatY: flag("Repeats its picture up and down."),
  opacity: share.optional(),
  visible: flag("A hidden layer still collides."),
  collides: flag("false: none of its tiles do. true: all of them do."),
});

export const inlineMapSchema = z.strictObject({
  tileSize: oneOrTwo(z.int().min(1).max(MAX_TILE_SIZE)).describe(
    "In pixels: one number, or [width, height]. The default is 16.",
  ),
  legend: z
    .record(z.string(), tileSchema.nullable())
    .nullable()
    .optional()
    .describe('What each character stands for. A space and "." are empty.'),
  rows,
  layers: z
    .array(layerSchema)
    .max(MAX_MAP_LAYERS)
    .optional()
    .describe("In place of rows: several layers, from back to front."),
});

export type InlineMap = z.input<typeof inlineMapSchema>;
export type InlineLayer = z.input<typeof layerSchema>;
export type LegendEntry = z.input<typeof tileSchema>;

export const sceneKeys = {
  map: z
    .union([filePath, inlineMapSchema])
    .nullable()
    .optional()
    .describe("A tile map, or the path of a Tiled or LDtk file."),
};
