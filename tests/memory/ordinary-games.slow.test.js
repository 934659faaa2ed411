// Games that were not written to suit the engine play on the boards without PSRAM just as they do with no board.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { until, useSimulators } from "../link/support.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { LARGE_SCRIPTS } from "./large-carts.js";
import { gameFolder, ORDINARY_GAMES, pressesOf } from "./support.js";

const BOARDS = ["cyd", "c3-st7789"];
const GAMES = [
  ...ORDINARY_GAMES.map((name) => [name, () => gameFolder(name), ["--press", pressesOf(name)]]),
  ["100 KB of script", () => folderWith(oneScript(LARGE_SCRIPTS["a list of functions"], { gravity: 0 })), []],
];

describe.each(GAMES)("%s", (_name, folderOf, input) => {
  let cart;
  let expected;
  // The hash covers every frame's objects, picture and sound.
  const run = (...options) => {
    const { status, stdout } = cartwheel([
      "run",
      cart,
      "--headless",
      "--frames",
      "1200",
      "--hash",
      ...input,
      ...options,
    ]);
    return { status, stdout };
  };

  beforeAll(async () => {
    cart = join(folderWith(), "game.cart");
    writeFileSync(cart, await buildCart(folderOf()));
    expected = run();
  });

  test("logs as it plays", () => {
    expect(expected.status).toBe(0);
    expect(expected.stdout.split("\n").length).toBeGreaterThan(3);
  });

  test.each(BOARDS)("plays the same on %s", (board) => {
    expect(run("--board", board)).toEqual(expected);
  });

  test.each(BOARDS)("passes check on %s", (board) => {
    const { status, stdout } = cartwheel(["check", cart, "--board", board, "--frames", "1200", ...input]);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`fits ${board}`)]);
  });

  describeWithPrograms("cmake", "cc")("on the simulator", () => {
    const startDevice = useSimulators();

    test.each(BOARDS)("plays the same on %s", (board) => {
      expect(run("--board", board, "--host", "sim")).toEqual(expected);
    });

    test("is uploaded to a cyd, and runs", async () => {
      const { port, connect } = await startDevice({ board: "cyd" });
      const upload = spawn(process.execPath, [packagePath("bin/cartwheel.js"), "upload", cart, "--port", port], {
        stdio: "ignore",
      });
      expect((await once(upload, "close"))[0]).toBe(0);
      const device = await connect();
      await until(async () => (await device.info()).frame > 30);
      expect((await device.info()).running).not.toBe("");
    });
  });
});
