import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { describeWithPrograms } from "../support/needs.js";
import { link, scratchFolder } from "./native.js";

const folder = scratchFolder();

describeWithPrograms("gcc")("a board's sound", () => {
  let run;
  beforeAll(() => {
    run = link(join(folder, "sound"), [
      packagePath("tests/boards/sound_checks.c"),
      packagePath("firmware/core/drivers/sound.c"),
    ]);
  }, 60_000);

  test.each([
    ["starts once two frames are queued, and then loses nothing", "order"],
    ["drops what does not fit, and waits again after running dry", "overflow"],
    ["rests at zero, and moves between that and half scale without a click", "bias"],
    ["as PWM averages to the exact level", "pulses"],
  ])("%s", (_, check) => {
    expect(() => run([check])).not.toThrow();
  });
});
