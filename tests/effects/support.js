import { oneScript, play } from "../support/carts.js";

export const STILL_BOX = { x: 0, y: 0, w: 16, h: 16, collision: false };

/** Plays a cart whose one object, "it", runs `start` and then `update`. */
export const playing = (start, update = "", object = STILL_BOX, more = {}) =>
  play(oneScript(`function Start(obj) { ${start} }\nfunction Update(obj) { ${update} }`, object, more));

/** A value after each of so many frames. */
export const trace = (run, frames, read) => run.collect(frames, () => read(run));

/** Every pixel that is not black. */
export function litPixels({ game }) {
  const lit = [];
  game.render().forEach((color, at) => {
    if (color) lit.push({ x: at % game.width, y: Math.floor(at / game.width), color });
  });
  return lit;
}
