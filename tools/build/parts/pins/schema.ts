// The manifest's key for a board's pins.
import { z } from "zod";
import { MAX_PINS, PIN_NAME, PIN_NAME_RULE } from "../../../../runtime/abi/topics/pins.ts";

const name = z.string().regex(PIN_NAME, PIN_NAME_RULE);

export const cartKeys = {
  pins: z
    .union([name, z.array(name).max(MAX_PINS)])
    .nullable()
    .optional()
    .describe("The board's pins that scripts may read and write, by name: `[led, light]`."),
};
