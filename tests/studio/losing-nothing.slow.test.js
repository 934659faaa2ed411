// What is written is what is shown, and no file, save or input is lost without a way back.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatReplay, parseReplay } from "../../runtime/replay/replay.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { describeWithChromium, openExported } from "../support/browser.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { eventually, fromTemplate, openStudio, pageTest, pixelOf } from "./page-support.js";

const replayFile = (fields) => {
  const replay = {
    cart: "test",
    checksum: 0,
    seed: 0,
    saved: "",
    board: "",
    frames: 5,
    changes: [],
    edits: [],
    ...fields,
  };
  return join(folderWith({ "a.replay": formatReplay(replay) }), "a.replay");
};

async function savedReplay(studio) {
  await studio.menu("Run");
  const file = await studio.download("Save replay");
  return { file, ...parseReplay(readFileSync(file, "utf8"), file) };
}

describeWithChromium()("the studio", () => {
  pageTest("keeps the value that is shown, for the object that is selected", async () => {
    const studio = await openStudio(fromTemplate("platformer"));
    const { page, button } = studio;
    const template = studio.read("cart.yaml");
    const holds = (text) => eventually(() => expect(studio.read("cart.yaml")).toContain(text));
    await studio.reach(12);
    await studio.seek(10);
    await studio.clickGame(68, 164);
    await studio.shows("name", "coin6");
    await studio.field("color").fill("red");
    await button("Keep this value of color").click();
    await holds(".P..c..==");
    await holds("c: { prefab: coin, color: red }");
    await eventually(async () => expect(await studio.pixel(68, 164)).toEqual([255, 0, 0]));
    expect(await page.locator(".tree h2 .count").textContent()).toBe("11");

    await studio.select("player");
    await studio.enter("gravity", "500");
    await studio.enter("color", "blue");
    await button("Keep this value of gravity").click();
    await holds("name: player, gravity: 500 }");
    // This gives the player another slot.
    studio.save("cart.yaml", studio.read("cart.yaml").replace("......oo......", "....oooo......"));
    await page.locator(".tree h2 .count", { hasText: "13" }).waitFor();
    await button("Keep this value of color").click();
    await holds("name: player, gravity: 500, color: blue }");

    await studio.enter("w", "12");
    await studio.shows("w", "12");
    await studio.seek(5);
    await studio.shows("w", "10");
    await button("Keep this value of w").click();
    await holds("color: blue, w: 10 }");
    expect(await page.getByText("airTime").count()).toBe(0);

    const good = studio.read("cart.yaml");
    await studio.enter("h", "9");
    studio.save("cart.yaml", `${good}oops`);
    await page.getByRole("alert").getByRole("button", { name: "cart.yaml:" }).click();
    await page.getByLabel("Source", { exact: true }).getByText("oops").waitFor();
    await button("Keep this value of h").click();
    await page.getByRole("alert").getByText("Nothing can be written").waitFor();
    expect(await page.locator(".row.edited .key").allTextContents()).toEqual(["h"]);
    studio.save("cart.yaml", template);
    await page.getByLabel("Source", { exact: true }).getByText("oops").waitFor({ state: "detached" });

    await button("Play").click();
    await studio.field("color picker").focus();
    await page.keyboard.down("ArrowRight");
    await eventually(async () => expect(Number(await studio.field("x").inputValue())).toBeGreaterThan(20));
  });

  pageTest("loses neither saved data nor input, and a replay has the whole run", async () => {
    const script = `function Update() {
      if (justPressed("Space")) { save("n", load("n", 0) + 1); Log("n is", load("n")); }
      if (justPressed("KeyQ")) throw new Error("boom");
    }`;
    const studio = await openStudio(oneScript(script));
    const { page, button } = studio;
    const stored = () => page.evaluate(() => localStorage.getItem("cartwheel-save-1:test"));
    const choose = async (name) => {
      await studio.menu("Run");
      await page.getByRole("button", { name }).first().click();
    };
    await studio.reach(10);
    await page.keyboard.press("Space");
    await studio.logged("n is 1");
    await page.keyboard.press("q");
    await page.getByRole("alert").getByText("boom").waitFor();
    const whole = await savedReplay(studio);
    expect(cartwheel(["run", studio.folder, "--headless", "--replay", whole.file]).stderr).toContain("boom");

    await studio.seek(3);
    await page.keyboard.press("Alt");
    await page.keyboard.down("Escape");
    await button("Step").click();
    await studio.reach(4);
    await page.keyboard.up("Escape");
    await studio.tick("Run", "Show the run's hash");
    await studio.readout("hash");
    expect(await savedReplay(studio)).toMatchObject({ frames: whole.frames, changes: whole.changes });
    await page.keyboard.down("ArrowUp");
    await button("Step").click();
    await studio.reach(5);
    await page.keyboard.up("ArrowUp");
    expect((await savedReplay(studio)).frames).toBe(5);
    await choose("Back to before new input");
    await eventually(async () => expect(await studio.frame()).toBe(4));
    await studio.seek(whole.frames - 1);
    expect(await stored()).toBe('{"n":1}');

    await studio.openReplay(replayFile({ cart: "other", board: "mine", saved: '{"n":99}' }));
    await studio.logged('of another cart, "other"');
    await studio.logged('an unknown board, "mine"');
    await button("Step").click();
    await studio.reach(6);
    expect(await stored()).toBe('{"n":1}');
    await studio.openReplay(replayFile({ frames: 60 * 60 * 60 }));
    await page.getByLabel("Progress").waitFor();
    await button("Cancel").click();
    await page.getByText("Cancelled.").waitFor();
    expect(await studio.frame()).toBe(6);

    await choose("Back to before opening a replay");
    await studio.reach(whole.frames - 1);
    await studio.seek(2);
    await button("Restart").click();
    await eventually(async () => expect(await studio.frame()).toBe(0));
    expect((await savedReplay(studio)).saved).toBe("");
    const gif = readFileSync(await studio.download("Save a GIF of the last seconds"));
    expect(gif.toString("latin1", 0, 6)).toBe("GIF89a");
  });

  pageTest("shows a heap's peak, a device's fault, each level of log, and a broken script after a reload", async () => {
    const script = `let held;
    function Start() { console.warn("careful"); console.error("wrong"); }
    function Update() { held = time.frame > 5 && time.frame < 35 ? held ?? [1, 2].map(() => new Uint8Array(90_000)) : null; }`;
    const studio = await openStudio(oneScript(script), "--board", "cyd");
    const { page, button } = studio;
    await studio.reach(51);
    await studio.seek(50);
    expect(await page.locator(".line.warning pre, .line.error pre").allTextContents()).toEqual(["careful", "wrong"]);
    await button("Profiler").click();
    const over = page.getByRole("figure", { name: "Script heap" }).locator("b.over");
    await eventually(async () =>
      expect(Number(/^peak ([\d.]+) KB of/.exec(await over.textContent())[1])).toBeGreaterThan(200),
    );

    await studio.menu("Send to device");
    await studio.field("Serial port").fill(join(studio.folder, "no-such-port"));
    await button("Send now, and after every save").click();
    expect(await page.getByRole("alert").textContent()).toMatch(
      /no-such-port\. Plug the board in, or leave the port empty/,
    );
    await button("Hide").click();

    studio.save("it.js", "oops oops");
    await page.getByRole("alert").waitFor();
    await page.reload();
    await page.getByText("The last good build is still running.").waitFor();
  });

  pageTest("stops at a breakpoint, steps back, and reads a variable's earlier value", async () => {
    const script = "function Update(obj) {\n  let speed = 1;\n  speed *= 7;\n  obj.x = speed;\n}\n";
    const studio = await openStudio(oneScript(script));
    const { page, button } = studio;
    const stands = (code, speed) =>
      eventually(async () => {
        expect(await page.locator("[aria-current=true]").textContent()).toBe(code);
        expect(await page.locator("[data-variable=speed]").textContent()).toBe(speed);
      });
    await button("Debugger").click();
    await button("Breakpoint at line 4").click();
    await stands("  obj.x = speed;", "7");
    await page.keyboard.press("F9");
    await stands("  speed *= 7;", "1");
    await button("Continue").click();
    await stands("  obj.x = speed;", "7");
    studio.save("it.js", `// moved down\n${script.replace("7", "8")}`);
    await button("Breakpoint at line 5").and(page.locator("[aria-pressed=true]")).waitFor();
    await button("Play").click();
    await stands("  obj.x = speed;", "8");
  });
});

describeWithChromium()("an exported game in two tabs", () => {
  pageTest("sees what the other tab saves, and does not overwrite it", async () => {
    const script = `function Update(obj) {
      if (justPressed("KeyB")) save("best", "red");
      if (justPressed("KeyV")) save("volume", 1);
      obj.color = load("best", "blue");
    }`;
    const first = await openExported(await buildCart(folderWith(oneScript(script, { static: true }))));
    const second = await first.context().newPage();
    const turns = (page, color) =>
      eventually(async () => expect(await pixelOf(page.locator("canvas"), 9, 9)).toEqual(color));
    await second.goto(first.url());
    await turns(second, [0, 0, 255]);
    await second.keyboard.press("b");
    await turns(first, [255, 0, 0]);
    await first.keyboard.press("v");
    await eventually(async () =>
      expect(await second.evaluate(() => localStorage.getItem("cartwheel-save-1:test"))).toBe(
        '{"best":"red","volume":1}',
      ),
    );
    await first.context().close();
  });
});
