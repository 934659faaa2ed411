// `cartwheel run` on a desktop that has no SDL2.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeWithChromium } from "../support/browser.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { startCommand } from "../support/servers.js";
import { eventually, openPage, pageTest, pixelOf } from "./page-support.js";

// Nothing connects to the display: it only says that there is a desktop.
const env = { ...process.env, CARTWHEEL_SDL2: "none.so", DISPLAY: "desktop", BROWSER: "none" };
const SCRIPT = `function Start() { Log("ready"); }
function Update(obj) {
  if (justPressed("ArrowRight")) { obj.x = 50; save("moved", true); Log("right"); }
  if (justPressed("KeyQ")) throw new Error("<b>oops</b>");
}`;

async function runInBrowser() {
  const folder = folderWith(oneScript(SCRIPT, { x: 0, y: 0, color: "red", gravity: 0 }));
  const replay = join(folder, "run.replay");
  const command = startCommand(["run", folder, "--saves", folder, "--record", replay, "--hash"], { env });
  const { output } = command;
  await eventually(() => expect(output.stderr).toMatch(/needs SDL2.*in the browser instead\.\nPlaying at \S+\n/));
  const page = await openPage(/http:\S+/.exec(output.stderr)[0]);
  await eventually(() => expect(output.stdout).toBe("ready\n"));
  return { ...command, folder, replay, page };
}

describeWithChromium()("without SDL2, run plays in the browser", () => {
  pageTest("with its log, saves and recording, until the page is closed", async () => {
    const { page, output, ended, folder, replay } = await runInBrowser();
    await page.keyboard.press("ArrowRight");
    await eventually(async () => expect(await pixelOf(page.locator("canvas"), 55, 5)).toEqual([255, 0, 0]));
    await page.close();
    expect(await ended).toBe(0);
    expect(output.stdout).toMatch(/^ready\nright\nhash \w+\n$/);
    expect(readFileSync(join(folder, "test.save.json"), "utf8")).toContain("moved");
    expect(cartwheel(["run", folder, "--headless", "--replay", replay, "--hash"]).stdout).toBe(output.stdout);
  });

  pageTest("and shows an error as text, there and in the terminal", async () => {
    const { page, output, ended } = await runInBrowser();
    await page.keyboard.press("q");
    const error = /it\.js:4:\d+: Error: <b>oops<\/b>/;
    expect(await page.getByRole("alert").textContent()).toMatch(error);
    expect(await ended).toBe(1);
    expect(output.stderr).toMatch(error);
  });
});
