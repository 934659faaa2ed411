// Each folder of cases/ is a cart that once went wrong, with what it must print.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { describeWithChromium } from "../support/browser.js";
import { printedInBrowser } from "./browser.js";
import { onCanvasAndSimulator } from "./hosts.js";

const pathOf = (...parts) => packagePath("tests/language/cases", ...parts);

function defineTests(printed) {
  test.each(readdirSync(pathOf()))("%s", async (name) => {
    const lines = await printed(await buildCart(pathOf(name)), { frames: 240 });
    expect(lines).toEqual(readFileSync(pathOf(name, "expect.txt"), "utf8").trimEnd().split("\n"));
  });
}

onCanvasAndSimulator(defineTests);
describeWithChromium()("in a browser", () => defineTests(printedInBrowser));
