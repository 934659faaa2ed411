// What a built cart prints on each host.
import { runHeadless } from "../../runtime/hosts/canvas/headless.ts";
import { InputState } from "../../runtime/input.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { buildSimulator } from "../../tools/sim/build.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const NO_INPUT = new InputState();

export const cartOf = (files) => buildCart(folderWith(typeof files === "string" ? oneScript(files) : files));

const printedBy =
  (host) =>
  async (cart, { frames = 3, heap } = {}) => {
    const lines = [];
    const onLog = (line) => lines.push(line);
    await host({ cart, frames, heap, onLog, inputAt: () => NO_INPUT, wantsPixels: () => false });
    return lines;
  };

export const printedOnCanvas = printedBy(runHeadless);

/** Defines tests once for each of two hosts. They get `printed(cart, { frames, heap })`, which gives the lines. */
export function onCanvasAndSimulator(define) {
  describe("on the canvas", () => define(printedOnCanvas));
  describeWithPrograms("cmake", "cc")("on the simulator", () => {
    beforeAll(buildSimulator, 600_000);
    define(printedBy(runOnSimulator));
  });
}
