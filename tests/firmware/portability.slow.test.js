import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { takeScreenshot } from "../../tools/link/screenshot.ts";
import { sendCart } from "../../tools/link/send-cart.ts";
import { obtainQuickJs } from "../../tools/sim/build.ts";
import { until, useSimulators } from "../link/support.js";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const sourcesIn = (folder) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((file) => file.endsWith(".c"))
    .map((file) => packagePath(folder, file));

describeWithPrograms("riscv64-unknown-elf-gcc")("for rv32imac", () => {
  test("the core compiles as C11 without warnings", async () => {
    const target = ["--specs=picolibc.specs", "-march=rv32imac", "-mabi=ilp32", "-std=c11", "-Wall", "-Wextra", "-c"];
    const includes = [
      `-I${packagePath("firmware/core")}`,
      `-I${packagePath("dist/firmware")}`,
      "-isystem",
      (await obtainQuickJs()).include,
    ];
    const compile = (level, folder) =>
      spawnSync("riscv64-unknown-elf-gcc", [...target, level, ...includes, ...sourcesIn(folder)], {
        cwd: folderWith(),
        encoding: "utf8",
      });
    expect(compile("-O2", "firmware/core")).toMatchObject({ status: 0, stderr: "" });
    expect(compile("-O0", "dist/firmware")).toMatchObject({ status: 0, stderr: "" });
  });
});

describeWithPrograms("cmake", "cc")("under ASan and UBSan", () => {
  const start = useSimulators();
  beforeAll(() => {
    process.env.CARTWHEEL_SANITIZE = "1";
  });

  test("the device uploads, plays, saves, fails and returns to its launcher without a restart", async () => {
    const simulator = await start();
    const device = await simulator.connect();
    const { boot } = (await device.info()).logEnd;
    await device.showOverlay(true);
    const ending = (statement) =>
      folderWith(
        oneScript(
          `function Update() { save("at", time.frame); console.log(load("at")); isKeyPressed("Spcae"); if (time.frame > 3) { ${statement} } }`,
        ),
      );
    const folders = [
      packagePath("scripts-examples/basics"),
      ...["null.x;", "for (;;);", "for (const all = []; ; ) all.push([all]);", "(function f() { f(); })();"].map(
        ending,
      ),
    ];
    for (const folder of folders) {
      await sendCart(device, "game", await buildCart(folder));
      await device.start("game");
      await until(async () => {
        const { cart, frame } = await device.info();
        return frame > (cart ? 60 : 2);
      });
      await takeScreenshot(device);
    }
    await device.remove("game");
    // A sanitizer's finding ends the firmware, which then boots again.
    expect((await device.info()).logEnd.boot).toBe(boot);
  }, 300_000);
});
