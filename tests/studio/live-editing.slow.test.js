import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describeWithChromium } from "../support/browser.js";
import { oneScene, oneScript } from "../support/carts.js";
import { eventually, openStudio, pageTest } from "./page-support.js";

const MANIFEST = `name: test   # a comment
scenes:
  main:
    bounds: screen
    objects:
      hero: { x: 20, y: 200, w: 16, h: 16, gravity: 0, script: hero.js }

      balloon:
        x: 60
        y: 50
        gravity:   0  # floats
`;
const heroScript = (stride) => `let presses = 0;
function Update(obj) {
  if (!justPressed("ArrowRight")) return;
  obj.x += ${stride};
  console.log("press", ++presses, "at", obj.x);
}`;

function plainPng(color) {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(Buffer.from([...color, 255]));
  return PNG.sync.write(png);
}

describeWithChromium()("the studio", () => {
  pageTest("plays by keyboard, swaps a script with state kept, and changes a picked object's gravity", async () => {
    const studio = await openStudio({ "cart.yaml": MANIFEST, "hero.js": heroScript(10) });
    const { page } = studio;
    await studio.reach(1);
    await page.keyboard.press("ArrowRight");
    await studio.logged("press 1 at 30");
    studio.save("hero.js", heroScript(100));
    await page.getByText("Swapped in hero.js").waitFor();
    await page.keyboard.press("ArrowRight");
    await studio.logged("press 2 at 130");

    await studio.clickGame(70, 60);
    await studio.shows("name", "balloon");
    await studio.shows("y", "50");
    await studio.enter("gravity", "900");
    await studio.shows("y", "208");
    expect(await studio.pixel(70, 230)).toEqual([255, 255, 255]);

    await studio.button("Keep this value of gravity").click();
    await studio.logged('Wrote "gravity" to cart.yaml.');
    expect(studio.read("cart.yaml")).toBe(MANIFEST.replace("0  # floats", "900  # floats"));
    await studio.logged("press 2 at 220");
  });

  pageTest("keeps a script that was saved just before a restart", async () => {
    const script = (version) => `function Update() { if (time.frame % 60 === 1) Log("version ${version}"); }`;
    const studio = await openStudio(oneScript(script(1)));
    const { page } = studio;
    // The whole build that follows a swap is held back, so that it reaches the page while the worker is starting.
    let deliverBuild;
    await page.routeWebSocket(/./, (socket) =>
      socket.connectToServer().onMessage((message) => {
        if (JSON.parse(message).swapped) deliverBuild = () => socket.send(message);
        else socket.send(message);
      }),
    );
    await page.reload();
    await studio.logged("version 1");
    studio.save("it.js", script(2));
    await eventually(() => expect(deliverBuild).toBeDefined());
    await page.evaluate(() => {
      const hasBuild = new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.querySelector("title"), { childList: true });
      });
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request[0] === "start") hasBuild.then(() => postMessage.call(this, request));
        else postMessage.call(this, request);
      };
    });
    await studio.button("Restart").click();
    await page.getByText("Starting…").waitFor();
    deliverBuild();
    await page.getByText("Starting…").waitFor({ state: "detached" });
    await studio.logged("version 2");
  });

  pageTest("replays the input after a save of art, a map or the manifest", async () => {
    const scene = (rows) => ({
      map: { tileSize: 16, legend: { "#": { color: "#0000ff" } }, rows },
      objects: { hero: { x: 20, y: 100, gravity: 0, image: "hero", script: "hero.js" } },
    });
    const cart = (background) =>
      JSON.stringify({ name: "test", assets: { hero: "hero.png" }, scenes: { main: "main.yaml" }, ...background });
    const studio = await openStudio({
      "cart.yaml": cart(),
      "main.yaml": scene("#."),
      "hero.js": heroScript(50),
      "hero.png": plainPng([255, 0, 0]),
    });
    await studio.reach(1);
    await studio.page.keyboard.press("ArrowRight");
    await studio.logged("press 1 at 70");
    const later = (await studio.frame()) + 10;
    await studio.reach(later + 1);
    await studio.seek(later);
    const turns = (x, y, color) => eventually(async () => expect(await studio.pixel(x, y)).toEqual(color));
    await turns(72, 102, [255, 0, 0]);

    studio.save("hero.png.new", plainPng([0, 255, 0]));
    renameSync(join(studio.folder, "hero.png.new"), join(studio.folder, "hero.png"));
    await turns(72, 102, [0, 255, 0]);
    studio.save("main.yaml", JSON.stringify(scene(".#")));
    await turns(20, 4, [0, 0, 255]);
    studio.save("cart.yaml", cart({ title: "Renamed" }));
    await studio.page.getByRole("heading", { name: "Renamed" }).waitFor();
    await turns(72, 102, [0, 255, 0]);
    expect(await studio.frame()).toBe(later);
  });

  pageTest("shows a broken save over the last good build, until it is mended", async () => {
    const studio = await openStudio(oneScript(heroScript(10), { x: 0, gravity: 0 }));
    const { page } = studio;
    const alert = page.getByRole("alert");
    await studio.reach(1);
    studio.save("it.js", heroScript("10 10"));
    expect(await alert.textContent()).toMatch(/^it\.js:4:15: SyntaxError.*\n +4 \| {3}obj\.x \+= 10 10;/);
    await page.keyboard.press("ArrowRight");
    await studio.logged("press 1 at 10");
    await alert.getByRole("button", { name: "it.js:4:15" }).click();
    expect(await page.locator("[aria-current=true]").textContent()).toBe("  obj.x += 10 10;");
    await studio.tick("Run", "Show the run's hash");
    await studio.readout("hash");
    expect(await alert.isVisible()).toBe(true);

    rmSync(join(studio.folder, "it.js"));
    await alert.getByText('there is no file "it.js"').waitFor();
    studio.save("it.js", heroScript(5));
    await alert.waitFor({ state: "detached" });
    await page.getByLabel("Source", { exact: true }).getByText("obj.x += 5;").waitFor();
    await page.keyboard.press("ArrowRight");
    await studio.logged("press 2 at 15");
    expect(await page.locator(".line.error").count()).toBe(0);

    studio.save("it.js", `${heroScript(5)}\nfunction Strat() {}`);
    await studio.logged('Did you mean "Start"?');
    studio.save("it.js", heroScript(5));
    await page.locator(".line.warning").waitFor({ state: "detached" });
  });

  pageTest("starts a cart that was broken from the first, once it is mended", async () => {
    const studio = await openStudio(oneScene({ objects: { it: { script: "new/it.js" } } }, { "new/other.js": "" }));
    await studio.page.getByRole("alert").getByText("there is no file").waitFor();
    studio.save("new/it.js", 'function Start() { Log("started"); }');
    await studio.logged("started");
  });

  pageTest("ends a cart that throws, hangs or fills its heap, and plays on after a fix", async () => {
    const script = (work) => `function Update() { if (justPressed("KeyQ")) { ${work} } }`;
    const studio = await openStudio(oneScript(script("")));
    const alert = studio.page.getByRole("alert");
    for (const [index, [work, cause]] of [
      ["null.x;", "TypeError"],
      ["for (;;);", "never ends"],
      ["const held = []; for (;;) held.push(new Uint8Array(1 << 19));", "memory"],
      ["[].indexOf.call({ length: 2 ** 40 }, 1);", "time limit"],
    ].entries()) {
      studio.save("it.js", `${script(work)} Log("version ${index}");`);
      await studio.logged(`version ${index}`);
      await studio.page.keyboard.press("q");
      await alert.getByText(cause).waitFor();
      const stoppedAt = await studio.frame();
      studio.save("it.js", script(""));
      await alert.waitFor({ state: "detached" });
      await studio.reach(stoppedAt + 10);
    }
  });

  pageTest("keeps a cart's names, fields, logs and errors as text", async () => {
    const markup = "<b id=injected>x</b>";
    const object = { tag: markup, [markup]: markup, script: "it.js" };
    const files = {
      "it.js": `function Update() { Log("${markup}"); if (time.frame > 2) throw new Error("${markup}"); }`,
    };
    const studio = await openStudio(oneScene({ objects: { [markup]: object } }, files, { title: markup }));
    await studio.page.getByRole("alert").getByText(markup).waitFor();
    await studio.logged(markup);
    await studio.select(markup);
    await studio.shows(markup, markup);
    expect(await studio.page.locator("h1").textContent()).toBe(markup);
    expect(await studio.page.locator("#injected").count()).toBe(0);
  });
});
