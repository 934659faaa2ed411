import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { runWhile } from "../../runtime/hosts/canvas/headless.ts";
import { packagePath } from "../../runtime/package-root.ts";

/** Games that were written as a newcomer writes them, with no thought for memory. They are never edited. */
export const ORDINARY_GAMES = ["puzzle", "slingshot", "adventure"];
export const gameFolder = (name) => packagePath("tests/memory/games", name);
export const pressesOf = (name) => readFileSync(join(gameFolder(name), "press.txt"), "utf8").trim();

/** The log, and a hash of the objects in every frame and of every tenth picture. */
export async function outcomeOf(cart, { frames, inputAt, ...options }) {
  const logs = [];
  const game = await loadGame(cart, { ...options, onLog: (line) => logs.push(line) });
  runWhile(
    game,
    () => game.frame < frames,
    () => {
      game.step(inputAt(game.frame + 1));
      const pixels = game.frame % 10 ? new Uint16Array() : game.render();
      game.addToHash(pixels, new Int16Array());
    },
  );
  return { logs, hash: game.hash };
}
