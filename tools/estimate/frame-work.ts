import { Call } from "../../runtime/abi/generated/api.ts";
import { Game, type GameOptions } from "../../runtime/game.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import type { InputState } from "../../runtime/input.ts";
import type { Board } from "../boards/board.ts";
import { aimView, fitLayout, type Layout } from "../display/layout.ts";
import { countedEngine, workDuring } from "./counters.ts";
import { BAND_ROWS, type BandCost, DisplayModel } from "./display-model.ts";

/** Rv32 instructions for a unit of counted work. docs/performance.md says how they were found. */
export const INSTRUCTIONS_A_UNIT = { scripts: 0.85, step: 1, mix: 0.8, drawing: 1 };

export interface Run extends GameOptions {
  frames: number;
  inputAt(frame: number): InputState;
}

export interface FrameWork {
  scripts: number;
  /** The kernel's share of the step, with what scripts ask of it. */
  step: number;
  mix: number;
  /** Objects that scripts made, or first asked for. */
  adopted: number;
  /** The most `draw` calls of any frame so far. */
  drawCalls: number;
  picture?: (BandCost & { drawing: number })[];
}

/** Draws what the display shows, in bands as a device does. */
function drawView(game: Game, layout: Layout): { pixels: Uint16Array; drawing: number[] } {
  const { view } = layout;
  const focus = game.kernel.exports.cameraFocus();
  aimView(layout, game, focus & 0xffff, focus >> 16);
  const pixels = new Uint16Array(view.width * view.height);
  const drawing: number[] = [];
  for (let y = 0; y < view.height; y += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, view.height - y);
    const { kernel } = workDuring(game, () => {
      const band = game.render(view.y + y, rows);
      for (let row = 0; row < rows; row++)
        pixels.set(band.subarray(row * game.width + view.x).subarray(0, view.width), (y + row) * view.width);
    });
    drawing.push(kernel * INSTRUCTIONS_A_UNIT.drawing);
  }
  return { pixels, drawing };
}

/** Every frame after the first, which loads the scene. The second step has a picture, and from it one in `pictureEvery`. */
export async function countFrames(
  cart: Uint8Array,
  panel: Board["panel"],
  run: Run,
  pictureEvery: number,
): Promise<FrameWork[]> {
  const game = await Game.load(countedEngine(), cart, run);
  const layout = fitLayout(panel, game, !!game.cart.crop);
  const display = new DisplayModel(panel, layout);
  const framesAStep = game.cart.halfRate ? 2 : 1;
  const secondStep = 1 + framesAStep;
  const hasPicture = (frame: number): boolean =>
    frame >= secondStep && (frame - secondStep) % (pictureEvery * framesAStep) === 0;
  const frames: FrameWork[] = [];
  let before: Uint16Array = new Uint16Array();
  let adopted = 0;
  const { exports } = game.kernel;
  const call = (op: number): number => {
    if (op === Call.adopt) adopted++;
    return exports.call(op);
  };
  Object.assign(game.kernel, { exports: { ...exports, call } });

  function countFrame(): void {
    adopted = 0;
    const { quickjs, kernel } = workDuring(game, () => game.step(run.inputAt(game.frame + 1)));
    const work: FrameWork = {
      scripts: quickjs * INSTRUCTIONS_A_UNIT.scripts,
      step: kernel * INSTRUCTIONS_A_UNIT.step,
      mix: workDuring(game, () => game.mix()).kernel * INSTRUCTIONS_A_UNIT.mix,
      adopted,
      drawCalls: game.kernel.tables().find(({ name }) => name === "drawCalls")?.peak ?? 0,
    };
    frames.push(work);
    if (!hasPicture(game.frame) && !hasPicture(game.frame + 1)) return;
    const { pixels, drawing } = drawView(game, layout);
    if (hasPicture(game.frame))
      work.picture = display.costs(before, pixels).map((cost, band) => ({ ...cost, drawing: drawing[band] }));
    before = pixels;
  }

  runWhile(game, () => game.frame < Math.max(run.frames, secondStep), countFrame);
  return frames.slice(1);
}
