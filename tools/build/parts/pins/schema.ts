// The manifest's key for a board's pins.
import { z } from "zod";
import { MAX_PINS, PIN_NAME, PIN_NAME_RULE } from "../../../../runtime/abi/topics/pins.ts";

const name = z.string().regex(PIN_NAME, PIN_NAME_RULE);

/** Names on one line, with no brackets: `led, light`. */
export const namesIn = (line: string): string[] => line.split(/[\s,]+/).filter(Boolean);

const line = z
  .string()
  .refine(
    (text) => namesIn(text).length <= MAX_PINS && namesIn(text).every((one) => PIN_NAME.test(one)),
    `must list up to ${MAX_PINS} names, as in [led, light]. Each ${PIN_NAME_RULE}`,
  );

/** A manifest from before pins may keep data of its own under the key, which is ignored with a warning. */
const unlessOwnData = (value: unknown): unknown =>
  [value].flat().some((entry) => typeof entry === "string") ? value : null;

export const cartKeys = {
  pins: z
    .preprocess(unlessOwnData, z.union([line, z.array(name).max(MAX_PINS)]).nullable())
    .optional()
    .describe("The board's pins that scripts may read and write, by name: `[led, light]`."),
};
