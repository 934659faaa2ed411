import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pinsOf } from "../../runtime/cart/cart-file.ts";
import { sealCart } from "../../runtime/cart/write-cart.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { sendCart } from "../../tools/link/send-cart.ts";
import { boardFile, drive, held } from "../boards/breadboard.js";
import { until, useSimulators } from "../link/support.js";
import { describeWithChromium, replayInBrowser } from "../support/browser.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const SCRIPT = `function Update() {
  writePin("led", readPin("knob"));
  writePin("missing", 1);
  setBrightness(0.25);
  if (readPin("in")) throw new Error("the switch");
}`;
const folder = folderWith(oneScript(SCRIPT, {}, { pins: ["missing", "knob", "led", "in"] }));

describe("a run with changing readings", () => {
  const path = join(folderWith(), "run.replay");
  const run = (...options) => cartwheel(["run", folder, "--headless", "--hash", ...options]).stdout;
  let hash;
  beforeAll(() => {
    hash = run("--frames", "30", "--pin", "knob=0.3@2-9,knob=1@10-20", "--record", path);
  });

  test("has a hash of its own, which its replay gives", () => {
    expect(hash).toMatch(/^hash/);
    expect([run("--replay", path) === hash, run("--frames", "30") === hash]).toEqual([true, false]);
  });

  describeWithPrograms("cmake", "cc")("on the simulator", () => {
    test("gives it too", () => expect(run("--replay", path, "--host", "sim")).toBe(hash), 300_000);
  });

  describeWithChromium()("in the browser", () => {
    test("gives it too", async () => {
      expect(`hash ${await replayInBrowser(await buildCart(folder), JSON.parse(readFileSync(path, "utf8")))}\n`).toBe(
        hash,
      );
    }, 120_000);
  });
});

describeWithPrograms("cmake", "cc")("the simulated device", () => {
  const start = useSimulators();

  test("follows its pins, and puts them to rest when the cart ends", async () => {
    const { port, pins, connect, panel } = await start({ board: "cyd" });
    const { stderr } = cartwheel(["upload", folder, "--port", port]);
    expect(stderr).toContain("pins: missing, knob (analog on GPIO 35), led (pwm on GPIO 4), in (input on GPIO 27)");
    expect(stderr).toContain('warning: cyd has no pin "missing"');
    pins.set("knob", 0.6);
    await until(() => pins.read().pins.led > 0);
    expect(pins.read()).toMatchObject({ pins: { led: 0.6, green: 0, blue: 0, out: 0 }, brightness: 0.25 });
    const device = await connect();
    expect((await device.info()).framesPerSecond).toBeGreaterThan(0);
    pins.set("in", 1);
    await until(async () => (await device.info()).cart === "" && panel().some(Boolean));
    expect(pins.read()).toMatchObject({ pins: { led: 0 }, brightness: 1 });
    expect(() => pins.set("led", 1)).toThrow('no input "led"');
  }, 300_000);

  test("a hand-made cart reaches no pin by its number, its job or part of its name", async () => {
    const { pins, connect } = await start({ board: "cyd" });
    const script = `function Update() {
      for (const name of ["backlight", "mosi", "boot", "le", "21", "4", "led\\0"]) writePin(name, 1);
      writePin("blue", 1);
    }`;
    const names = ["backlight", "mosi", "boot", "le", "Zq", "Q", "ledZ", "blue"];
    const cart = Uint8Array.from(await buildCart(folderWith(oneScript(script, {}, { pins: names }))));
    const forged = { Zq: "21", Q: "4", ledZ: "led\0" };
    for (const [name, other] of Object.entries(forged))
      cart.set(Buffer.from(other), Buffer.from(cart).indexOf(`${name}\0`, Buffer.from(cart).indexOf("backlight\0")));
    sealCart(cart);
    expect(pinsOf(cart)).toEqual(names.map((name) => forged[name] ?? name));
    const device = await connect();
    await sendCart(device, "test", cart);
    await device.start("test");
    await until(() => pins.read().pins.blue === 1);
    expect(pins.read()).toMatchObject({ pins: { led: 0, green: 0, out: 0 }, brightness: 1 });
  }, 300_000);

  test.each([
    ["goes home", ({ hold }) => hold(["home"])],
    ["is removed", (_, device) => device.remove("test")],
    ["is replaced", async (_, device) => sendCart(device, "test", await buildCart(folderWith(oneScript(""))))],
  ])(
    "outputs return to rest when a cart %s",
    async (_, end) => {
      const simulator = await start({ board: "cyd" });
      const device = await simulator.connect();
      await sendCart(device, "test", await buildCart(folder));
      simulator.pins.set("knob", 1);
      await device.start("test");
      await until(() => simulator.pins.read().pins.led === 1);
      await end(simulator, device);
      await until(async () => (await device.info()).cart === "");
      expect(simulator.pins.read()).toMatchObject({ pins: { led: 0 }, brightness: 1 });
    },
    300_000,
  );
});

describeWithPrograms("gcc")("drivers", () => {
  test("named pins start at rest, and keep to their modes and polarities", () => {
    const board = boardFile(
      "named",
      `inherit: c3-oled-042
pins:
  lamp: { pin: 7, mode: output, activeLow: true }
  fan: { pin: 10, mode: pwm, activeLow: true }
  door: { pin: 4, mode: input, pull: up, activeLow: true }
  dial: { pin: 3, mode: analog }`,
    );
    const lines = drive(
      board,
      "put 0 5000, put 0 4999, put 1 2500, put 2 10000, get 0, get 2, low 4, get 2, analog 3 4095, get 3, dim 5000",
    );
    expect(lines.slice(0, 2)).toEqual(["drive 7 1", "drive 10 1"]);
    expect(lines.slice(-8)).toEqual([
      "drive 7 0",
      "drive 7 1",
      "pwm 10 7500",
      "level 0",
      "level 0",
      "level 10000",
      "level 10000",
      "i2c 00813f",
    ]);
  }, 120_000);

  test("the backlight dims by PWM", () => expect(drive("cyd", "dim 2500").at(-1)).toBe("pwm 21 2500"), 120_000);

  test("the T-Deck's backlight counts pulses: each dims it one of 16 steps, and a long low turns it off", () => {
    const lines = drive("t-deck", "frame 8 8, get 0, dim 7500, get 0, dim 10000, get 0, dim 0, get 0, dim 1");
    const changes = lines
      .join()
      .replaceAll("drive 42 0,drive 42 1", "_")
      .split(/,level \d+,/)
      .slice(1);
    const pulses = (count) => Array(count).fill("_").join();
    expect(changes).toEqual([pulses(4), pulses(12), "drive 42 0,wait 3", `drive 42 1,${pulses(15)}`]);
  }, 120_000);

  test("a display that stops answering is told of once", () => {
    const lines = drive("c3-oled-042", "faults, get 0, mute, dim 1, faults, dim 2, faults");
    expect(lines.filter((line) => /^(warning|level)/.test(line))).toEqual([
      "level 0",
      expect.stringContaining("the display failed: it does not answer on I2C"),
    ]);
  }, 120_000);

  test.each([
    [200, false],
    [400, true],
  ])(
    "a keyboard that is silent for %i frames is a fault: %s",
    (frames, isFault) => {
      expect(
        drive("t-deck", `${"read, ".repeat(frames)}faults`)
          .at(-1)
          .includes("the keyboard failed"),
      ).toBe(isFault);
    },
    120_000,
  );

  test("the Cardputer ADV wakes its codec, reads its TCA8418, and drives none of the matrix's pins", () => {
    // Key 57 is the semicolon. Its top bit tells a press from a release.
    expect(held("cardputer-adv", "i2c 0, read, i2c 185, read, i2c 0, read, i2c 57, read")).toEqual([
      "",
      "up Semicolon",
      "up Semicolon",
      "",
    ]);
    const lines = drive("cardputer-adv", "i2c 0, read");
    expect(lines).toEqual(expect.arrayContaining(["i2c-open 8 9 18 100000", "i2c 01b5", "i2c 1d7f", "i2c 1eff"]));
    expect(lines.filter((line) => /^drive (8|9|11) /.test(line))).toEqual([]);
  }, 120_000);

  test("the Waveshare's touch is turned as its picture is", () => {
    expect(held("waveshare-s3-2", "i2c 1 128 200 0 150, read, i2c 0 0 0 0 0, read")).toEqual(["150,40", ""]);
  }, 120_000);

  test("the Feather's buttons are of both polarities", () => {
    expect(held("feather-s3-reverse", "low 1, low 2, read, low 0, read, release, low 2, read")).toEqual([
      "",
      "left",
      "a",
    ]);
  }, 120_000);
});
