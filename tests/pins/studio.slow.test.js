import { eventually, openStudio, pageTest } from "../studio/page-support.js";
import { describeWithChromium } from "../support/browser.js";
import { oneScript } from "../support/carts.js";

describeWithChromium()("the studio", () => {
  pageTest("sets an input and shows an output, and a rewind brings the old levels back", async () => {
    const script = 'function Update() { writePin("led", readPin("knob") / 2); }';
    const { button, field, reach, seek } = await openStudio(oneScript(script, {}, { pins: ["led", "knob"] }));
    const level = (name) => field(name).evaluate((meter) => meter.value);
    await reach(5);
    await button("Pins").click();
    await field("Set knob").fill("8000");
    await eventually(async () => expect(await level("led written")).toBe(0.4));
    await seek(3);
    await eventually(async () => expect([await level("knob read"), await level("led written")]).toEqual([0, 0]));
  });
});
