// The studio's rows of the benchmark: the real `cartwheel dev` on the largest example, with its page in Chromium.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page, WebSocket } from "playwright-core";
import { FRAME_RATE } from "../../runtime/abi/units.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { formatReplay, parseReplay, recordInput, replayedInput } from "../../runtime/replay/replay.ts";
import { cartwheel, folderWith } from "../support/carts.js";
import { launchChromium } from "../support/chromium.js";
import { startDev } from "../support/servers.js";

const EXAMPLE = packagePath("scripts-examples/platformer");
const SCRIPT = "scripts/hero.js";
const SAVES = 15;
/** As between a person's saves. The whole build that follows each swap is waited for as well. */
const REST_MS = 1000;
const HISTORY_FRAMES = 10 * 60 * FRAME_RATE;
const PATIENCE_MS = 180_000;

const reach = (page: Page, frame: number): Promise<unknown> =>
  page.waitForFunction((at) => Number(document.querySelector("[data-readout=frame]")?.textContent) >= at, frame, {
    polling: 100,
  });

async function inStudio(folder: string, measure: (page: Page, server: WebSocket) => Promise<number>): Promise<number> {
  const server = await startDev(folder);
  const browser = await launchChromium().catch((error: Error) => server.stop().then(() => Promise.reject(error)));
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const [socket] = await Promise.all([page.waitForEvent("websocket"), page.goto(server.address)]);
    const fault = page.locator("[role=alert]").textContent({ timeout: 0 });
    return await Promise.race([
      reach(page, 30).then(() => measure(page, socket)),
      fault.then((text) => Promise.reject(new Error(`The studio shows: ${text}`))),
    ]);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

/** In the page, once a display frame: the time, if the screen's bottom left has that much red. */
function timeOfMark(red: number): number | false {
  const screen = document.querySelector("canvas.screen") as HTMLCanvasElement;
  return screen.getContext("2d")?.getImageData(4, screen.height - 4, 1, 1).data[0] === red && Date.now();
}

/** The median milliseconds from writing the hero's script, as the game plays, to a frame drawn by the new code. */
export function saveToScreen(): Promise<number> {
  const folder = folderWith();
  cpSync(EXAMPLE, folder, { recursive: true });
  const script = readFileSync(join(folder, SCRIPT), "utf8");
  // The hero stands still, and on a slow machine would run out of hearts before the last save.
  const mark = (red: number): void =>
    writeFileSync(
      join(folder, SCRIPT),
      `${script}\nfunction Draw() { hearts = 3; draw.fillRect(camera.x, camera.y + 224, 16, 16, "rgb(${red}, 0, 0)"); } // ${Date.now()}\n`,
    );
  mark(0);
  return inStudio(folder, async (page, server) => {
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "hero" }).waitFor();
    const times: number[] = [];
    while (times.length < SAVES) {
      const red = times.length % 2 ? 0 : 255;
      const seen = page.waitForFunction(timeOfMark, red);
      await sleep(REST_MS);
      const built = server.waitForEvent("framereceived", ({ payload }) => payload.includes('"type":"build"'));
      const savedAt = Date.now();
      mark(red);
      times.push(Number(await (await seen).jsonValue()) - savedAt);
      await built;
    }
    return times.sort((a, b) => a - b)[SAVES >> 1];
  });
}

/** The input of the example's own play-through, over and over. */
function longReplay(): string {
  const folder = folderWith();
  cartwheel(["test", EXAMPLE, "--record", folder]);
  const once = parseReplay(readFileSync(join(folder, "win.replay"), "utf8"), "win.replay");
  const replay = { ...once, frames: HISTORY_FRAMES, changes: [] };
  for (let frame = 0; frame < HISTORY_FRAMES; frame++)
    recordInput(replay, frame + 1, replayedInput(once, (frame % once.frames) + 1));
  return formatReplay(replay);
}

/** The megabytes that Chromium counts for the whole page and its worker, with ten minutes on the timeline. */
export function tenMinutesOfHistory(): Promise<number> {
  const buffer = Buffer.from(longReplay());
  return inStudio(EXAMPLE, async (page) => {
    await page.getByText("Run", { exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open replay").click()]);
    await chooser.setFiles({ name: "long.replay", mimeType: "application/json", buffer });
    await reach(page, HISTORY_FRAMES);
    const { bytes } = await page.evaluate<{ bytes: number }>("performance.measureUserAgentSpecificMemory()");
    return bytes / 2 ** 20;
  });
}
