import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { describeWithChromium } from "../support/browser.js";
import { oneScene, play } from "../support/carts.js";
import { eventually, fromTemplate, openStudio, pageTest } from "./page-support.js";

const COLLECTING = `function OnTrigger(obj, other) {
  playSound("ding");
  destroyObject(other);
  console.log("took", other.name, isPlaying("ding"));
}
`;
const RED = [231, 60, 66];

describeWithChromium()("the studio's editors", () => {
  pageTest("make a playable level from the blank template, and undo it byte for byte", async () => {
    const studio = await openStudio(fromTemplate("blank"));
    const { page, button, field } = studio;
    const blank = readFileSync(join(studio.folder, "cart.yaml"));
    const manifest = () => parse(studio.read("cart.yaml"));
    const area = page.getByRole("application");
    const settled = () => page.locator("[role=application][aria-busy=false]").waitFor();
    /** Through points of the sprite or the level, in its pixels. */
    async function drag(...points) {
      const box = await area.boundingBox();
      const zoom = box.width / (await area.locator("canvas").evaluate(({ width }) => width));
      const [left, top] = ((await area.getAttribute("data-corner")) ?? "0,0").split(",").map(Number);
      for (const [index, [x, y]] of points.entries()) {
        await page.mouse.move(box.x + (x - left + 0.5) * zoom, box.y + (y - top + 0.5) * zoom);
        if (!index) await page.mouse.down();
      }
      await page.mouse.up();
    }
    const written = (check) => eventually(() => check(manifest())).then(settled);
    async function add(kind, name) {
      await field(`Name of the new ${kind}`).fill(name);
      await button(`New ${kind}`).click();
      await page.locator(".inspector h2 b", { hasText: name }).waitFor();
    }
    await studio.reach(1);

    await button("Sprites view").click();
    await add("sprite", "hero");
    await drag([3, 2], [12, 2], [12, 15], [3, 15], [3, 2]);
    await button("Fill").click();
    await drag([8, 8]);
    await button("#f8fcf8").click();
    await button("Line").click();
    await drag([5, 5], [0, 0], [10, 5]);
    await written(({ assets }) => expect(assets.hero.pixels.split("\n")[5]).toBe("...aabbbbbbaa..."));
    await button("Copy this frame").click();
    await page.locator(".preview[data-frame='1']").waitFor();
    await add("sprite", "coin");
    await button("#f8dc50").click();
    for (const key of ["f", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await studio.enter("width", "8");
    await written(({ assets }) => expect(assets.coin.pixels).toBe("aaaaaaaa\n".repeat(16)));

    await page.keyboard.press("F4");
    await add("sound", "ding");
    await button("Coin").click();
    await field("duration slider").fill("0.5");
    await eventually(async () => expect(await studio.readout("length")).toBe("0.50 s"));
    await button("Keep").click();
    await page.getByText('playSound("ding")').waitFor();

    await button("Level view").click();
    await studio.select("ground");
    await studio.shows("y", "200");
    await page.keyboard.press("Delete");
    await written(({ scenes }) => expect(Object.keys(scenes.main.objects)).toEqual(["player"]));
    await drag([120, 108], [24, 168]);
    await written(({ scenes }) => expect(scenes.main.objects.player).toMatchObject({ x: 16, y: 160 }));
    await field("image").selectOption("hero");
    await button("Paint a plain solid tile").click();
    await drag([8, 200], [232, 200]);
    await button("Place the sprite coin").click();
    await drag([66, 178]);
    await studio.shows("name", "coin1");
    await field("trigger").check();
    await button("Make prefab").click();
    await button("Place the prefab coin").click();
    await drag([100, 178]);
    await studio.shows("name", "coin2");
    await page.keyboard.press("Control+d");
    await studio.shows("name", "coin3");
    await page.keyboard.press("v");
    await drag([120, 192], [128, 192]);
    await written(({ scenes }) =>
      expect(scenes.main.objects.coin3).toEqual({ inherit: "coin", x: 112, y: 176, w: 16, h: 16 }),
    );
    expect(manifest().scenes.main.map.rows.split("\n")[12]).toBe("#".repeat(15));

    const script = studio.read("scripts/player.js");
    studio.save("scripts/player.js", script + COLLECTING);
    await button("Play view").click();
    await button("Restart").click();
    await eventually(async () => expect(await studio.pixel(24, 188)).toEqual(RED));
    await page.keyboard.down("ArrowRight");
    await studio.logged("took coin3 true");
    await page.keyboard.up("ArrowRight");
    const { warnings, logs } = (await play(studio.folder, { press: "ArrowRight@1-120" })).step(120);
    expect([warnings, logs.length]).toEqual([[], 3]);

    studio.save("scripts/player.js", script);
    await button("Sounds view").click();
    const made = studio.read("cart.yaml");
    await page.keyboard.press("Control+z");
    await button("Redo").click();
    await button("Redo").and(page.locator(":disabled")).waitFor();
    expect(studio.read("cart.yaml")).toBe(made);
    for (let count = 0; count < 25; count++) await page.keyboard.press("Control+z");
    await button("Undo").and(page.locator(":disabled")).waitFor();
    expect(readFileSync(join(studio.folder, "cart.yaml"))).toEqual(blank);
  });

  pageTest("play a .song to its end, and not in silence", async () => {
    const files = oneScene(
      {},
      { "theme.song": "tempo=120 steps=2\nC4 D E F G A B C5" },
      { assets: { theme: "theme.song" } },
    );
    const { page, button } = await openStudio(files);
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...times) {
        const loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
        window.heard = { seconds: this.buffer.duration, loudest };
        start.apply(this, times);
      };
    });
    await button("Sounds view").click();
    await page.getByText("Open theme.song in your own editor").waitFor();
    await eventually(async () => {
      await button("Play the sound").click();
      const heard = await page.evaluate(() => window.heard);
      expect(heard.seconds).toBeCloseTo(2, 0);
      expect(heard.loudest).toBeGreaterThan(0.05);
    });
  });
});
