import { buildCart } from "../../tools/build/build-cart.ts";
import { describeWithChromium, openExported } from "../support/browser.js";
import { folderWith, oneScript } from "../support/carts.js";
import { RUNAWAYS } from "./runaways.js";

describeWithChromium()("an exported page", () => {
  test.each(RUNAWAYS)("stops a cart for $name, and says so", async ({ script, manifest, cause }) => {
    const page = await openExported(await buildCart(folderWith(oneScript(script, {}, manifest))));
    expect(await page.getByRole("alert").textContent({ timeout: 100_000 })).toMatch(cause);
    await page.context().close();
  });
});
