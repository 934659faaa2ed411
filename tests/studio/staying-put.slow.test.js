// A save, a kept value or a flood of log lines changes nothing but what it should.
import { describeWithChromium } from "../support/browser.js";
import { oneScript } from "../support/carts.js";
import { eventually, openStudio, pageTest } from "./page-support.js";

const MANIFEST = `name: test
prefabs:
  coin: { gravity: 0, color: gold }
scenes:
  main:
    objects:
      hero:
        x: 20
        gravity: 0
        script: hero.js # of the script
        # of the hero
      # of the sign
      sign: { inherit: coin, x: 200, y: 100, color: red }
`;
const heroScript = (jump) => `const JUMP = ${jump};
function Update(obj) {
  if (!justPressed("ArrowRight")) return;
  obj.x += JUMP;
  console.log("landed at", obj.x);
}`;
const openLevel = () => openStudio({ "cart.yaml": MANIFEST, "hero.js": heroScript(10) });

describeWithChromium()("the studio", () => {
  pageTest("lets a script's new value replace the one set in the inspector, for good", async () => {
    const studio = await openLevel();
    await studio.reach(1);
    await studio.select("hero");
    await studio.enter("JUMP", "50");
    await studio.page.locator(".row.edited .key", { hasText: "JUMP" }).waitFor();
    await studio.reach((await studio.frame()) + 5);
    studio.save("hero.js", heroScript(7));
    await studio.shows("JUMP", "7");
    studio.save("cart.yaml", MANIFEST.replace("x: 20\n", "x: 30\n"));
    await studio.shows("x", "30");
    await studio.reach((await studio.frame()) + 5);
    expect(await studio.field("JUMP").inputValue()).toBe("7");
    await studio.page.keyboard.press("ArrowRight");
    await studio.logged("landed at 37");
  });

  pageTest("says when an object overrides the value kept for its prefab", async () => {
    const studio = await openLevel();
    await studio.select("sign");
    await studio.enter("color", "blue");
    await studio.page.getByLabel("Keep values for").selectOption({ index: 1 });
    await studio.button("Keep this value of color").click();
    await studio.logged('But "sign" sets its own "color", which overrides the prefab\'s');
    expect(studio.read("cart.yaml")).toBe(MANIFEST.replace("gold", "blue"));
  });

  pageTest("moves nothing when a comment is added to the manifest after a swap", async () => {
    const studio = await openLevel();
    const { page } = studio;
    // The page shows no sign of a build that changes nothing, so count them as they arrive.
    let builds = 0;
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => JSON.parse(payload).type === "build" && builds++),
    );
    const built = (count) => eventually(() => expect(builds).toBeGreaterThanOrEqual(count));
    await page.reload();
    await studio.reach(1);
    await page.keyboard.press("ArrowRight");
    await studio.logged("landed at 30");
    studio.save("hero.js", heroScript(100));
    await studio.select("hero");
    await studio.shows("JUMP", "100");
    await built(2);
    const before = builds;
    studio.save("cart.yaml", `${MANIFEST}# why\n`);
    await built(before + 1);
    await studio.reach((await studio.frame()) + 30);
    expect(await studio.field("x").inputValue()).toBe("30");
    expect(await page.getByRole("log").getByText("landed at").allTextContents()).toEqual(["landed at 30"]);
  });

  pageTest("holds on to a filtered line through a flood, and says how many others went", async () => {
    const script = `let count = 0, left = 10;
    function Update() {
      if (justPressed("Space")) left = 4000;
      for (let line = 0; line < 40 && left > 0; line++, left--) console.log("hay " + ++count + ".");
    }`;
    const studio = await openStudio(oneScript(script));
    const log = studio.page.getByRole("log");
    const filter = studio.field("Filter the console");
    await studio.logged("hay 10.");
    await filter.fill("hay 7.");
    await filter.blur();
    await studio.page.keyboard.press("Space");
    await log.getByText(/\d+ old lines have been let go/).waitFor();
    expect(await log.locator("pre").allTextContents()).toEqual(["hay 7."]);
    // Its neighbour, from the same line of the script, was among them.
    await filter.fill("hay 8.");
    await studio.logged("No line has that.");
  });

  pageTest("leaves a trailing comment with its object when it keeps a new key", async () => {
    const studio = await openLevel();
    await studio.select("hero");
    await studio.enter("w", "12");
    await studio.button("Keep this value of w").click();
    await studio.logged('Wrote "w" to cart.yaml.');
    expect(studio.read("cart.yaml")).toBe(MANIFEST.replace("# of the hero\n", "# of the hero\n        w: 12\n"));
  });
});
