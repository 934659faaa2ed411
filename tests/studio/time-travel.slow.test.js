import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseReplay } from "../../runtime/replay/replay.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { describeWithChromium, replayInBrowser } from "../support/browser.js";
import { cartwheel, oneScene } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { eventually, openStudio, pageTest } from "./page-support.js";

const script = (speed) => `let drops = [];
function Update(obj) {
  obj.vx = keys.ArrowRight ? ${speed} : -10;
  if (justPressed("Space")) obj.vy = -200;
  if (time.frame % 20) return;
  drops.push(spawn({ x: Math.random() * 230, y: 0, w: 6, h: 6, body: "rigid", restitution: 0.5 }));
  if (drops.length > 5) destroyObject(drops.shift());
  playTone({ frequency: 300 + time.frame, duration: 0.5 });
}`;
const CART = oneScene(
  { bounds: "screen", objects: { hero: { x: 50, y: 200, script: "it.js" } } },
  { "it.js": script(60) },
);

/** Plays by keyboard past that frame, and goes back to it. */
async function playTo(frame) {
  const studio = await openStudio(CART);
  const { keyboard } = studio.page;
  await studio.reach(1);
  await studio.tick("Run", "Show the run's hash");
  await studio.readout("hash");
  await keyboard.down("ArrowRight");
  await studio.reach((await studio.frame()) + 30);
  await keyboard.press("Space");
  await keyboard.up("ArrowRight");
  await studio.reach(frame + 1);
  await studio.seek(frame);
  return studio;
}

async function savedReplay(studio) {
  await studio.menu("Run");
  return studio.download("Save replay");
}

const runReplay = (studio, file, ...more) =>
  cartwheel(["run", studio.folder, "--headless", "--replay", file, "--hash", ...more]);

describeWithChromium()("the studio's timeline", () => {
  pageTest("rewinds 300 frames and plays on to the hash of an unbroken run", async () => {
    const studio = await playTo(330);
    const unbroken = runReplay(studio, await savedReplay(studio), "--frames", "330");
    expect(unbroken).toMatchObject({ stdout: `hash ${await studio.readout("hash")}\n`, stderr: "" });
    await studio.seek(30);
    expect(unbroken.stdout).not.toContain(await studio.readout("hash"));

    await studio.button("Play").click();
    await studio.reach(400);
    await studio.button("Pause").click();
    await studio.seek(400);
    expect(runReplay(studio, await savedReplay(studio), "--frames", "400").stdout).toContain(
      await studio.readout("hash"),
    );
    await studio.seek(329);
    await studio.button("Step").click();
    await studio.reach(330);
    expect(unbroken.stdout).toContain(await studio.readout("hash"));
    await studio.page.keyboard.press("F9");
    await eventually(async () => expect(await studio.frame()).toBe(329));
  });

  describeWithPrograms("cmake", "cc")("saves a replay", () => {
    pageTest("that has one hash on every host, and opens again", async () => {
      const studio = await playTo(90);
      const file = await savedReplay(studio);
      const replay = parseReplay(readFileSync(file, "utf8"), file);
      expect(replay.changes.length).toBeGreaterThan(1);
      await studio.seek(replay.frames);
      const hash = await studio.readout("hash");
      for (const host of ["canvas", "sim"])
        expect(runReplay(studio, file, "--host", host).stdout).toBe(`hash ${hash}\n`);
      expect(await replayInBrowser(await buildCart(studio.folder), replay)).toBe(hash);

      await studio.button("Restart").click();
      await eventually(async () => expect(await studio.frame()).toBe(0));
      await studio.openReplay(join(studio.folder, "it.js"));
      await studio.page.getByText("it.js: this is not a replay").waitFor();
      await studio.openReplay(file);
      await studio.reach(replay.frames);
      expect(await studio.readout("hash")).toBe(hash);
    });
  });

  pageTest("tries the same input with a new script, and a replay that spans the edit says so", async () => {
    const studio = await playTo(200);
    const hash = await studio.readout("hash");
    await studio.seek(1);
    studio.save("it.js", script(120));
    await studio.page.locator(".track .swap").waitFor();
    await studio.seek(200);
    expect(await studio.readout("hash")).not.toBe(hash);
    const file = await savedReplay(studio);
    await studio.logged("this replay spans an edit, at frame 2,");
    expect(runReplay(studio, file).stderr).toContain("this replay spans an edit, at frame 2,");
  });
});
