import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { parse } from "yaml";
import { loadBoard } from "../../tools/boards/board.ts";
import { describeWithChromium } from "../support/browser.js";
import { cartwheel, oneScene, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { startServer } from "../support/servers.js";
import { eventually, openStudio, pageTest } from "./page-support.js";

const editors = {
  mood: { kind: "choice", choices: ["calm", "cross"] },
  powers: { kind: "mask", bits: ["fly", "swim"] },
  loot: { kind: "list", of: { kind: "group", fields: { odds: { kind: "number", min: 0, max: 1, step: 0.1 } } } },
};
const bat = { static: true, mood: "calm", powers: 1, loot: [{ odds: 0.5 }], roost: { x: 1, y: 2 }, script: "bat.js" };
const BAT_SCRIPT = `var score = 3; let flaps = 1;
function Update(obj) { if (justPressed("KeyQ")) Log(obj.mood, obj.powers, obj.loot, obj.roost, obj.body, flaps, score); }`;

describeWithChromium()("the studio's panels", () => {
  pageTest("edit each kind of value, and keep one for a prefab", async () => {
    const scene = { objects: { bat1: { inherit: "bat", x: 8, y: 8 } } };
    const studio = await openStudio(oneScene(scene, { "bat.js": BAT_SCRIPT }, { editors, prefabs: { bat } }));
    const { page, field } = studio;
    await studio.enter("score", "7");
    await studio.select("bat1");
    await field("mood").selectOption("cross");
    await studio.button("powers swim").click();
    await field("loot 0 odds slider").fill("0.2");
    await studio.shows("loot 0 odds", "0.2");
    await studio.button("Add to loot").click();
    await studio.enter("loot 1 odds", "0,9");
    await studio.enter("roost y", "5");
    await field("flaps").fill("99");
    await field("flaps").press("Escape");
    await field("body").selectOption("rigid");
    await field("color picker").fill("#ff0000");
    await field("color picker").blur();
    await eventually(async () => expect(await studio.pixel(10, 10)).toEqual([255, 0, 0]));
    await page.keyboard.press("q");
    await studio.logged('cross 3 [{"odds":0.2},{"odds":0.9}] {"x":1,"y":5} rigid 1 7');

    await studio.enter("color", "reddish");
    await page.getByRole("status").getByText("reddish").waitFor();
    await page.getByLabel("Keep values for").selectOption("the prefab bat");
    await studio.button("Keep this value of loot").click();
    await studio.logged('Wrote "loot"');
    expect(parse(studio.read("cart.yaml")).prefabs.bat).toEqual({ ...bat, loot: [{ odds: 0.2 }, { odds: 0.9 }] });
  });

  pageTest("draw each overlay, and cull by a frozen camera", async () => {
    const objects = {
      floor: { x: 0, y: 200, w: 240, h: 10, static: true },
      crate: { x: 20, y: 180, w: 20, h: 20 },
      peg: { x: 100, y: 20, w: 4, h: 4, static: true },
      bob: { x: 160, y: 20, w: 8, h: 8, body: "rigid", script: "it.js" },
    };
    const files = { "it.js": "function Update() { if (justPressed('KeyQ')) camera.x = 100; }" };
    const studio = await openStudio(oneScene({ objects, joints: [{ a: "peg", b: "bob", distance: 62 }] }, files));
    const count = (color) =>
      studio.page.locator("canvas.overlay").evaluate(
        (canvas, wanted) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          const isNear = (at) =>
            data[at + 3] > 200 && wanted.every((part, index) => Math.abs(data[at + index] - part) < 24);
          let found = 0;
          for (let at = 0; at < data.length; at += 4) found += isNear(at);
          return found;
        },
        [16, 8, 0].map((shift) => (color >> shift) & 255),
      );
    await studio.reach(21);
    await studio.seek(20);
    await studio.menu("Overlays");
    for (const [label, color] of [
      ["Colliders", 0x4db5ff],
      ["Contacts and normals", 0xff5c7a],
      ["Velocities", 0xffb547],
      ["Joints", 0xe68cff],
      ["Broadphase", 0x9d8cff],
      ["Culling", 0x6dff8c],
    ]) {
      await eventually(async () => expect([label, await count(color)]).toEqual([label, 0]));
      await studio.field(label).check();
      await eventually(async () => expect(await count(color)).toBeGreaterThan(10));
      await studio.field(label).uncheck();
    }
    await studio.page.getByText("Freeze the culling camera").click();
    await studio.page.keyboard.press("F8");
    await studio.reach(22);
    await studio.page.keyboard.press("q");
    await eventually(async () => expect(await studio.pixel(200, 205)).toEqual([0, 0, 0]));
    // The crate has left the screen, but not the frozen camera's view.
    expect(await count(0xff5c7a)).toBe(0);
    await studio.field("Freeze the culling camera").uncheck();
    await eventually(async () => expect(await count(0xff5c7a)).toBeGreaterThan(10));
  });

  pageTest("filter the console, follow it or not, and link to the source", async () => {
    const studio = await openStudio(
      oneScript('function Start() {\n  Log("needle");\n}\nfunction Update() { Log("hay", time.frame); }'),
    );
    const log = studio.page.getByRole("log");
    await studio.reach(60);
    await studio.seek(50);
    const hiddenBelow = () => log.evaluate((list) => list.scrollHeight - list.clientHeight - list.scrollTop);
    await eventually(async () => expect(await hiddenBelow()).toBeLessThan(2));
    await studio.field("Auto-scroll").uncheck();
    await log.evaluate((list) => list.scrollTo(0, 0));
    await studio.button("Play").click();
    await studio.reach(340);
    expect([await log.evaluate((list) => list.scrollTop), await log.locator("pre").first().textContent()]).toEqual([
      0,
      "needle",
    ]);
    await studio.field("Filter the console").fill("NEEDLE");
    await eventually(async () => expect(await log.locator("pre").allTextContents()).toEqual(["needle"]));
    await studio.button("it.js:2").click();
    expect(await studio.page.locator("[aria-current=true]").textContent()).toBe('  Log("needle");');
  });

  pageTest("preview a board, profile against its limits, and save pictures", async () => {
    const script =
      'function Update() { if (justPressed("Space")) Log("jump"); if (justPressed("KeyQ")) Log("no such button"); }';
    const studio = await openStudio(
      oneScript(script, { x: 0, y: 0, w: 120, h: 240, static: true, color: "#808080" }),
      "--board",
      "c3-ssd1306",
    );
    const { page } = studio;
    await studio.reach(30);
    await page.keyboard.press("q");
    await studio.button("Board button a").click();
    await studio.logged("jump");
    expect(await page.getByText("no such button").count()).toBe(0);

    const png = PNG.sync.read(readFileSync(await studio.download("Save a screenshot")));
    expect([png.width, png.height, new Set(png.data)]).toEqual([128, 64, new Set([0, 255])]);
    const gif = readFileSync(await studio.download("Save a GIF of the last seconds"));
    expect([gif.toString("latin1", 0, 6), gif.readUInt16LE(6)]).toEqual(["GIF89a", 128]);
    expect(gif.toString("latin1").split("\x21\xf9\x04").length).toBeGreaterThan(15);

    await studio.button("Profiler").click();
    const graph = (name) => page.getByRole("figure", { name }).textContent();
    expect(await graph("Scripts' hooks")).toContain("it.js");
    expect(await graph("A frame")).toContain("Physics");
    for (const name of ["Script heap", "Display wire"])
      await eventually(async () => expect(await graph(name)).toMatch(/[\d.]+ K?B of [\d.]+ K?B/));

    await studio.menu("Board");
    await studio.button("No board").click();
    await eventually(async () => expect(await studio.pixel(5, 200)).toEqual([132, 130, 132]));
  });

  pageTest("list the functions that this run's input reached, dearest first", async () => {
    const script = `function Update() {
  cheap();
  if (isKeyPressed("Space")) dear();
}
function cheap() {}
function dear() {
  for (let i = 0; i < 3000; i++) Math.sqrt(i);
  Log("dear");
}`;
    const studio = await openStudio(oneScript(script));
    const { page } = studio;
    const table = page.getByRole("table", { name: "Functions" });
    const names = () => table.getByRole("rowheader").allTextContents();
    await studio.reach(10);
    await studio.button("Profiler").click();
    await page.getByText("Functions", { exact: true }).click();
    await page.getByText("Choose a board to see what each function").waitFor();

    await studio.menu("Board");
    await page.getByRole("button", { name: loadBoard("c3-st7789").title }).click();
    await eventually(async () => expect(await names()).toContain("Update it.js:1"));
    expect(await table.textContent()).toContain("on c3-st7789");
    expect(await names()).not.toContain("dear it.js:6");

    await studio.button("Console").click();
    await studio.button("Board button a").click();
    await studio.logged("dear");
    await studio.button("Profiler").click();
    await studio.button("Measure again").click();
    await eventually(async () => expect(await names()).toContain("dear it.js:6"));
    const worst = table.getByRole("row", { name: /dear/ }).getByRole("cell").last();
    expect(Number(await worst.textContent())).toBeGreaterThan(5);
    await table.getByText("it.js:6").click();
    await page.getByText("Math.sqrt(i)").waitFor();
  });

  describeWithPrograms("cmake", "cc")("send to a device", () => {
    pageTest("now and after every save", async () => {
      const script = (word) => `function Start() { Log("${word}"); }`;
      const studio = await openStudio(oneScript(script("first")));
      const device = await startServer(["firmware", "sim", "--flash", join(studio.folder, "flash.bin")]);
      const heard = (text) => studio.page.locator(".line.device", { hasText: text }).first().waitFor();
      const send = async (port) => {
        await studio.menu("Send to device");
        await studio.field("Serial port").fill(port);
        await studio.button("Send now, and after every save").click();
      };
      await send(join(studio.folder, "no-such-port"));
      await heard("no-such-port");
      await heard("Saves are not being sent.");
      await send(device.address);
      await heard("first");
      studio.save("it.js", script("second"));
      await heard("second");
      await studio.menu("Sending saves");
      await studio.button("Stop sending").click();
      await studio.page.getByText("Send to device").waitFor();
      expect(cartwheel(["device", "ls", "--port", device.address]).stdout).toContain("test");
    });
  });
});
