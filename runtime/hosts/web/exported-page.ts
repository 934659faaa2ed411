// The script of a page made by `cartwheel export`, which holds all that it needs.

import { freshSeed } from "../../fresh-seed.ts";
import type { Size } from "../../pixels.ts";
import { parseReplay } from "../../replay/replay.ts";
import { unpack } from "./base64.ts";
import { BrowserSaves } from "./browser-saves.ts";
import type { GameService } from "./game-worker.ts";
import { play, showNotice } from "./player.ts";
import { WorkerLink } from "./worker-link.ts";

/** The JSON in the element `#payload`. Each file is gzipped, then in base 64. */
export interface ExportPayload {
  name: string;
  screen: Size;
  files: Record<"quickjs" | "kernel" | "rom" | "cart" | "worker", string>;
}

async function start({ name, screen, files }: ExportPayload): Promise<void> {
  const [quickjs, kernel, rom, cart, worker] = await Promise.all(
    [files.quickjs, files.kernel, files.rom, files.cart, files.worker].map(unpack),
  );
  const link = new WorkerLink<GameService>(URL.createObjectURL(new Blob([worker], { type: "text/javascript" })));
  const saves = new BrowserSaves(name);
  await link.call("open", { quickjs, kernel, rom }, cart);
  const hashOf = (replay: string): Promise<string> => link.call("hashOf", parseReplay(replay, "replay"));
  Object.assign(window, { cartwheel: { hashOf } });
  await link.call("start", { seed: freshSeed(), saved: saves.read() });
  play(screen, async (steps, words) => {
    const output = await link.call("advance", steps, words, saves.read());
    saves.write(output.saved);
    return output;
  });
}

start(JSON.parse(document.getElementById("payload")?.textContent ?? "")).catch((error) => showNotice(error.message));
