// Builds the ROM: the kernel's constant data, such as messages, the font and maths tables. Each topic adds its own
// part.
import { encode } from "../../runtime/abi/encode.ts";
import { Rom } from "../../runtime/abi/index.ts";
import { audioRom } from "./audio.ts";
import { coreRom } from "./core.ts";
import { effectsRom } from "./effects.ts";
import { graphicsRom } from "./graphics.ts";
import { mathRom } from "./math.ts";

export const buildRom = (): Uint8Array =>
  encode(Rom, {
    ...coreRom(),
    ...effectsRom(),
    ...mathRom(),
    ...audioRom(),
    ...graphicsRom(),
  });
