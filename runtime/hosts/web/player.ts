// The player of an exported game: its screen, as large as fits, with sound, controls and a place for an error.
import type { Size } from "../../pixels.ts";
import { Controls } from "./controls.ts";
import { startFrameLoop } from "./frame-loop.ts";
import { paint, scaleToFit } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import { addTouchPad } from "./touch-pad.ts";

/** The last step's picture, and every step's sound. */
export interface Output {
  pixels: Uint16Array;
  samples: Int16Array[];
}

export function showNotice(text: string): void {
  const notice = Object.assign(document.createElement("pre"), { textContent: text, role: "alert" });
  document.body.append(notice);
}

/** Plays until `advance` fails, and then shows why. `words` is an `InputState`. */
export function play(screen: Size, advance: (steps: number, words: number[]) => Promise<Output>): void {
  const stage = document.body.appendChild(document.createElement("main"));
  const canvas = stage.appendChild(document.createElement("canvas"));
  new ResizeObserver(([{ contentRect }]) => {
    const scale = scaleToFit(screen, contentRect);
    Object.assign(canvas.style, { width: `${screen.width * scale}px`, height: `${screen.height * scale}px` });
  }).observe(stage);
  const speaker = new Speaker();
  const controls = new Controls();
  controls.listenToKeys();
  controls.listenToPointer(canvas, (across, down) => [across * screen.width, down * screen.height]);
  addTouchPad(document.body, controls);
  let ended = false;
  startFrameLoop(async (steps) => {
    if (ended) return;
    try {
      const { pixels, samples } = await advance(steps, controls.read().toWords());
      paint(canvas, pixels, screen);
      for (const block of samples) speaker.play(block);
    } catch (error) {
      ended = true;
      showNotice((error as Error).message);
    }
  });
}
