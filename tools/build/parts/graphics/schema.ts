// The manifest's keys for graphics: a scene's background, and the options of a picture or a font.
import { z } from "zod";
import { IMPORT_LIMITS } from "../../../import/limits.ts";
import { color } from "../../color.ts";
import { label } from "../../object-schema.ts";

/** Such as "0-3". */
export const RANGE = /^\s*(\d+)\s*-\s*(\d+)\s*$/;

const frameOrRange = z.union([
  z.int().min(0),
  z.string().regex(RANGE, "must be a frame's number, or a range such as 0-3."),
]);
const frames = z.union([frameOrRange, z.array(frameOrRange).min(1)]);
export type Frames = z.input<typeof frames>;
const seconds = z.number().min(0.001).max(1000);
const fps = z.number().min(0.01).max(1000).optional();

const animationOptions = z.strictObject({
  frames: frames.optional().describe("Frame numbers from 0, or ranges such as 0-3. The default is the file's, or all."),
  fps: fps.describe("Frames a second."),
  duration: z
    .union([seconds, z.array(seconds)])
    .optional()
    .describe("Seconds for every frame, or a list with those of each."),
  loop: z.boolean().optional().describe("If false, it stops on its last frame."),
});
export type AnimationOptions = z.input<typeof animationOptions>;

const animationKeys = {
  fps: fps.describe("Frames a second for its animations. The default is the file's timing, or 10."),
  animations: z
    .record(z.string(), z.union([frames, animationOptions]))
    .optional()
    .describe("By name: its frames, or `frames` with options."),
};

export const imageKeys = {
  pixels: z
    .union([label, z.array(label)])
    .optional()
    .describe("A picture as text, in place of a file: a block after `|`, with a character for each pixel."),
  colors: z
    .record(z.string(), color)
    .optional()
    .describe('The colour of each character in `pixels`. A space and "." are see-through.'),
  frameWidth: z.int().min(1).optional().describe("Cuts a picture into frames this wide, row by row."),
  frameHeight: z.int().min(1).optional().describe("Cuts a picture into frames this high."),
  margin: z.int().min(0).optional().describe("Pixels round the edge of a picture that is cut into frames."),
  spacing: z.int().min(0).optional().describe("Pixels between its frames."),
  layers: z.array(z.string()).optional().describe("The Aseprite layers to draw, instead of the visible ones."),
  ...animationKeys,
};

const svgSide = z.int().min(1).optional().catch(undefined);

/** Read with `laterOption`. */
export const sizeKeys = {
  downscale: z.number().min(1).optional().catch(undefined).describe("Divides a picture's size by this, at build."),
  width: svgSide.describe("The width at which to draw an SVG. The default is its own."),
  height: svgSide.describe("The height at which to draw an SVG."),
};

export const fontKeys = {
  size: z.number().min(1).max(IMPORT_LIMITS.fontSize).optional().describe("An outline font's size, in pixels."),
  characters: z
    .union([z.string(), z.number()])
    .optional()
    .describe("The characters of a font to keep. The default is Latin-1 and those that the cart uses."),
};

export const sceneKeys = {
  background: color.optional().describe("The colour behind everything. The default is black."),
};
export const assetKeys = { ...imageKeys, ...sizeKeys, ...fontKeys };
