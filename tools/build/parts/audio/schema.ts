// The manifest's keys for sound: a scene's music, and the options of a sound asset.
import { z } from "zod";
import { TONE_OPTIONS, type ToneOption, WAVES } from "../../../../runtime/abi/topics/audio.ts";
import { SAMPLE_RATE } from "../../../../runtime/abi/units.ts";
import { label } from "../../object-schema.ts";

/** In seconds. A longer recording is compressed, unless its options say otherwise. */
export const LONGEST_EFFECT = 5;

const toneSchema = z.strictObject({
  wave: z.enum(WAVES).optional(),
  ...(Object.fromEntries(
    Object.entries(TONE_OPTIONS).map(([name, { min, max, doc, default: fallback }]) => [
      name,
      z.number().min(min).max(max).optional().describe(`${doc} The default is ${fallback}.`),
    ]),
  ) as Record<ToneOption, z.ZodOptional<z.ZodNumber>>),
});

export const sceneKeys = {
  music: z
    .union([label, z.literal(false)])
    .optional()
    .describe("The asset to play in a loop, or false for silence. Without it, the last scene's music continues."),
};

export const assetKeys = {
  tone: toneSchema.optional().describe("A tone, with the options of `playTone`."),
  music: z.string().optional().describe("A tune in the music notation, in place of a .song file."),
  rate: z
    .int()
    .min(1000)
    .max(SAMPLE_RATE)
    .optional()
    .describe("For a recording: fewer samples a second, to save space."),
  compress: z
    .boolean()
    .optional()
    .catch(undefined)
    .describe(
      `Stores a recording in about a quarter of the space. By default, one of over ${LONGEST_EFFECT} seconds is.`,
    ),
};
