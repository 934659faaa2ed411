import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { describeWithChromium, hashInBrowser, openExported } from "../support/browser.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const SLOW = 120_000;
const cartOf = (script, more) => buildCart(folderWith(oneScript(script, {}, more)));
const logged = (page, text) => page.waitForEvent("console", (message) => message.text() === text);
const started = (page) => page.waitForFunction(() => document.querySelector("canvas")?.width === 240);
const NAMES = ["ArrowLeft", "ArrowRight", "Space", "KeyQ", "pad2.b", "WheelDown"];
const ECHO = `function Update() {
  for (const key of ${JSON.stringify(NAMES)}) if (justPressed(key)) console.log(key);
  if (justPressed("Pointer")) console.log(pointer.x, pointer.y);
}`;

test(
  "export writes the same file from the same sources",
  () => {
    const folder = folderWith(oneScript(""));
    const [first, second] = ["a.html", "b.html"].map((name) => {
      expect(cartwheel(["export", folder, "-o", join(folder, name)]).status).toBe(0);
      return readFileSync(join(folder, name), "utf8");
    });
    expect(first).toBe(second);
  },
  SLOW,
);

describeWithChromium()("an exported page, from a file with no network", () => {
  const example = packagePath("scripts-examples/basics");
  const press = "ArrowRight@1-60,Space@30,ArrowLeft@90-120";
  const hashOn = (host) =>
    cartwheel(["run", example, "--headless", "--host", host, "--frames", "180", "--press", press, "--hash"]).stdout;

  test(
    "gives the canvas host's hash",
    async () => {
      const cart = await buildCart(example);
      expect(hashOn("canvas")).toContain(`hash ${await hashInBrowser(cart, { frames: 180, press })}`);
      expect(hashOn("canvas")).not.toContain(await hashInBrowser(cart, { frames: 180 }));
    },
    SLOW,
  );

  describeWithPrograms("cmake", "cc")("and the simulator", () => {
    test("give the same hash", async () => {
      expect(hashOn("sim")).toContain(`hash ${await hashInBrowser(await buildCart(example), { frames: 180, press })}`);
    }, 300_000);
  });

  test(
    "takes keys, the pointer and gamepads",
    async () => {
      const page = await openExported(await cartOf(ECHO), { viewport: { width: 480, height: 480 } });
      await started(page);
      await Promise.all([logged(page, "KeyQ"), page.keyboard.press("q")]);
      await Promise.all([logged(page, "50 100"), page.mouse.click(101, 201)]);
      await Promise.all([logged(page, "WheelDown"), page.mouse.wheel(0, 100)]);
      const plugIn = () => {
        navigator.getGamepads = () => [
          { buttons: [], axes: [-1, 0] },
          null,
          { buttons: [{}, { pressed: true }], axes: [] },
        ];
      };
      await Promise.all([logged(page, "ArrowLeft"), logged(page, "pad2.b"), page.evaluate(plugIn)]);
      expect(await page.locator(".cross").isVisible()).toBe(false);
      await page.close();
    },
    SLOW,
  );

  test(
    "has touch controls on a phone",
    async () => {
      const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
      const page = await openExported(await cartOf(ECHO), phone);
      await started(page);
      await Promise.all([logged(page, "Space"), page.tap(".a")]);
      await Promise.all([logged(page, "ArrowRight"), page.tap(".cross", { position: { x: 130, y: 75 } })]);
      expect((await page.locator("canvas").boundingBox()).width).toBe(390);
      await page.close();
    },
    SLOW,
  );

  test(
    "keeps saved data from one visit to the next",
    async () => {
      const script = `function Start() { save("visits", load("visits", 0) + 1); console.log("visit", load("visits")); }`;
      const page = await openExported(await cartOf(script));
      await started(page);
      await Promise.all([logged(page, "visit 2"), page.reload()]);
      expect(await page.evaluate(() => localStorage.length)).toBe(1);
      await page.close();
    },
    SLOW,
  );

  test.each([30, 144])(
    "runs 60 steps, with their sound, for a second of a %i Hz display",
    async (rate) => {
      const script = `function Update() { save("frame", time.frame); playTone({ frequency: 440, duration: 1 }); }`;
      const prepare = () => {
        window.requestAnimationFrame = (tick) => {
          window.tick = tick;
        };
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function () {
          window.heard.push(...this.buffer.getChannelData(0));
        };
        window.AudioContext = class extends AudioContext {
          constructor(options) {
            super(options);
            window.audio = this;
          }
        };
      };
      const page = await openExported(await cartOf(script), { prepare });
      await page.waitForFunction(() => window.tick, null, { polling: 20 });
      await page.keyboard.press("q");
      await page.waitForFunction(() => window.audio.state === "running", null, { polling: 20 });
      const { saved, loudest } = await page.evaluate(async (rate) => {
        for (let tick = 0; tick <= rate; tick++) await window.tick((tick * 1000) / rate);
        return { saved: localStorage.getItem(localStorage.key(0)), loudest: Math.max(...window.heard) };
      }, rate);
      expect(JSON.parse(saved).frame).toBe(61);
      expect(loudest).toBeGreaterThan(0.05);
      await page.close();
    },
    SLOW,
  );

  test(
    "shows a title and an error as text",
    async () => {
      const markup = "</title></script><b>bold</b>";
      const page = await openExported(
        await cartOf(`function Start() { throw new Error("${markup}"); }`, { title: markup }),
      );
      expect(await page.getByRole("alert").textContent()).toMatch(/^it\.js:1:\d+: Error: <\/title>/);
      expect(await page.title()).toBe(markup);
      expect(await page.locator("b").count()).toBe(0);
      await page.close();
    },
    SLOW,
  );

  test(
    "ends a script that is stuck inside a built-in, and names the limit",
    async () => {
      const page = await openExported(await cartOf("function Update() { [].indexOf.call({ length: 2 ** 40 }, 1); }"));
      expect(await page.getByRole("alert").textContent()).toContain("time limit");
      await page.close();
    },
    SLOW,
  );
});
