// A window for `run` on a machine without SDL2. The game stays in this process, so that its log, saves and recordings
// are as they would be in a window, and a page is its screen, speaker and controls.
import type { WebSocket } from "ws";
import { z } from "zod";
import { BUTTON_WORDS } from "../../runtime/abi/buttons.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { resultOf, runFrame } from "../../runtime/hosts/canvas/headless.ts";
import { InputState } from "../../runtime/input.ts";
import type { RunHost } from "../../runtime/run-plan.ts";
import { playerHtml } from "../export/player-html.ts";
import { tell } from "../support/output.ts";
import { serveLocally } from "./local-server.ts";
import { openBrowser } from "./open-browser.ts";

/** Long enough for a page that was reloaded to come back. */
const RELOAD_MS = 1500;
const request = z.array(z.int32()).length(BUTTON_WORDS + 3);

/** Ends with the plan's last frame, when the page is closed, or on Ctrl+C. */
export const playInBrowser: RunHost = async (plan) => {
  const game = await loadGame(plan.cart, plan);
  const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
    new Uint8Array(buffer, byteOffset, byteLength).slice();

  function advance([steps, ...words]: number[]): Buffer {
    const sound: Uint8Array[] = [];
    const live = {
      ...plan,
      inputAt: (frame: number) => plan.inputAt(frame, InputState.fromWords(words)),
      onSamples(samples: Int16Array) {
        sound.push(bytesOf(samples));
        plan.onSamples?.(samples);
      },
    };
    for (let step = 0; step < steps && game.frame < plan.frames; step++) runFrame(game, live);
    return Buffer.concat([bytesOf(game.render()), ...sound]);
  }

  let finish = (_error?: unknown): void => {};
  const finished = new Promise<void>((resolve, reject) => {
    finish = (error) => (error ? reject(error) : resolve());
  });
  let player: WebSocket | undefined;
  function onSocket(socket: WebSocket): void {
    player?.close();
    player = socket;
    socket.on("close", () => setTimeout(() => player === socket && finish(), RELOAD_MS).unref());
    socket.on("message", (message) => {
      try {
        socket.send(advance(request.parse(JSON.parse(message.toString()))));
        if (game.frame >= plan.frames) finish();
      } catch (error) {
        socket.send((error as Error).message);
        finish(error);
      }
    });
  }

  const payload = { width: game.width, height: game.height };
  const page = playerHtml({ title: game.cart.title, script: "remote-page.js", payload, connects: true });
  const server = await serveLocally({ port: 0, files: new Map([["/", page]]), onSocket });
  const interrupt = (): void => finish();
  process.once("SIGINT", interrupt);
  tell(`Playing at ${server.url}\nClose the page, or press Ctrl+C, to stop.`);
  openBrowser(server.url);
  try {
    await finished;
  } finally {
    process.off("SIGINT", interrupt);
    server.close();
  }
  return resultOf(game, plan);
};
