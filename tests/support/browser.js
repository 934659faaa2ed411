// Pages in real Chromium. One browser serves a test file, and closes with it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { formatReplay, recordInput } from "../../runtime/replay/replay.ts";
import { exportPage } from "../../tools/export/export-page.ts";
import { parsePresses } from "../../tools/support/presses.ts";
import { folderWith } from "./carts.js";
import { chromiumPath, launchChromium } from "./chromium.js";
import { describeWith } from "./needs.js";

export const describeWithChromium = () => describeWith("Chromium (on PATH, or CARTWHEEL_CHROMIUM)", !!chromiumPath);

let browser;
afterAll(async () => (await browser)?.close(), 30_000);

/** A page with storage of its own. `options` are those of a Playwright context. */
export async function newPage(options = {}) {
  browser ??= launchChromium();
  return (await (await browser).newContext(options)).newPage();
}

/** Exports a built cart, and opens the file with the network off. `prepare` runs in the page before its own script. */
export async function openExported(cart, { prepare, ...options } = {}) {
  const page = await newPage({ offline: true, ...options });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(pathToFileURL(join(folderWith({ "game.html": exportPage(cart) }), "game.html")).href);
  await page.waitForFunction(() => window.cartwheel, null, { polling: 20 });
  return page;
}

/** What `run --headless --hash` prints with these options, from the exported page. */
export async function hashInBrowser(cart, { frames, press = "", seed = 0, saved = "" }) {
  const replay = { cart: "", checksum: 0, seed, saved, board: "", frames, changes: [], edits: [] };
  const inputAt = parsePresses(press, cart);
  for (let frame = 1; frame <= frames; frame++) recordInput(replay, frame, inputAt(frame));
  return replayInBrowser(cart, replay);
}

/** The hash of a replay, from the exported page. */
export async function replayInBrowser(cart, replay) {
  const page = await openExported(cart);
  try {
    return await page.evaluate((text) => window.cartwheel.hashOf(text), formatReplay(replay));
  } finally {
    await page.context().close();
  }
}
