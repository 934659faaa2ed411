// Puppeteer drives a stock Firefox, through WebDriver BiDi. Playwright needs a build of its own.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { formatReplay } from "../../runtime/replay/replay.ts";
import { exportPage } from "../../tools/export/export-page.ts";
import { folderWith, oneScript, play } from "../support/carts.js";
import { findOnPath } from "../support/chromium.js";
import { describeWith } from "../support/needs.js";
import { startDev } from "../support/servers.js";
import { eventually, fromTemplate, pageTest } from "./page-support.js";

const executablePath = process.env.CARTWHEEL_FIREFOX ?? findOnPath(["firefox-esr", "firefox"]);
let browser;
afterAll(async () => (await browser)?.close(), 30_000);

async function open(address) {
  browser ??= launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
  });
  const page = await (await browser).newPage();
  await page.goto(address);
  return page;
}

describeWith("Firefox (on PATH, or CARTWHEEL_FIREFOX)", !!executablePath)("in Firefox", () => {
  pageTest("an exported page plays by keyboard, keeps its saves, and has the desktop's hash", async () => {
    const script = `function Update(obj) {
      if (justPressed("Space")) save("color", "red");
      obj.color = load("color", "blue");
      obj.x = Math.sin(time.frame);
    }`;
    const { cart, game } = await play(oneScript(script, { static: true }));
    const page = await open(pathToFileURL(join(folderWith({ "game.html": exportPage(cart) }), "game.html")).href);
    const pixel = () => page.$eval("canvas", (canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data.join());
    const turns = (color) => eventually(async () => expect(await pixel()).toBe(color));
    await turns("0,0,255,255");
    await page.keyboard.press(" ");
    await turns("255,0,0,255");
    await page.reload();
    await turns("255,0,0,255");

    while (game.frame < 30) {
      game.step();
      game.addToHash(game.render(), game.mix());
    }
    const replay = { cart: "test", checksum: 0, seed: 0, saved: "", board: "", frames: 30, changes: [], edits: [] };
    expect(await page.evaluate((text) => window.cartwheel.hashOf(text), formatReplay(replay))).toBe(game.hash);
    await page.close();
  });

  pageTest("the studio plays, swaps, stops at a line, paints, draws, renders a sound and undoes", async () => {
    const folder = fromTemplate("platformer");
    const page = await open((await startDev(folder)).address);
    const manifest = () => readFileSync(join(folder, "cart.yaml"), "utf8");
    const template = manifest();
    const shows = (selector, text) =>
      eventually(async () => expect(await page.$eval(selector, ({ textContent }) => textContent)).toMatch(text));
    const click = (selector) => eventually(() => page.click(selector));
    const press = (label) => click(`[aria-label="${label}"]`);
    await shows("[data-readout=frame]", /\d\d/);
    appendFileSync(join(folder, "scripts/player.js"), 'function LateUpdate() { Log("swapped", keys.q); }');
    await shows("[role=log]", "swapped false");
    await page.keyboard.press("q");
    await shows("[role=log]", "swapped true");
    await click(".dock .tab:nth-child(3)");
    await press("Breakpoint at line 10");
    await shows("[data-variable=wasJumping]", "false");
    await page.keyboard.press("F9");
    await shows("[aria-current=true]", "playSound");

    await press("Level view");
    await press("Paint # (solid)");
    await press("The level");
    await eventually(() => expect(manifest()).toContain(".........-#--......."));
    await press("Sprites view");
    await click(".adding button");
    await shows(".inspector h2", "sprite1");
    await press("The sprite");
    await eventually(() => expect(manifest()).toMatch(/ \.{7,8}a\.{7,8}\n/));
    await press("Sounds view");
    await click(".list button:last-child");
    await shows("[data-readout=length]", "0.25 s");
    for (let count = 0; count < 3; count++) await press("Undo");
    await eventually(() => expect(manifest()).toBe(template));
    await page.close();
  });
});
