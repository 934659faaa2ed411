import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputState } from "../../runtime/input.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { formatReplay, parseReplay, recordInput, replayedInput } from "../../runtime/replay/replay.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { boardNames } from "../../tools/boards/listed.ts";
import { withReadings } from "../../tools/support/readings.ts";
import { cartwheel, failureOf, folderWith, oneScript, play } from "../support/carts.js";

const withPins = (body, pins = ["led", "light", "extra"]) => oneScript(`function Update() { ${body} }`, {}, { pins });
const boardWith = (yaml) => loadBoard(join(folderWith({ "mine.yaml": yaml, "d.c": "" }), "mine.yaml"));
const readings = (text) => withReadings(() => new InputState(), text, ["led", "light"]);

describe("scripts", () => {
  test("outputs keep their levels, and readings come from the frame's input alone", async () => {
    const script =
      'if (time.frame === 1) { writePin("led", true); writePin("light", 0.25); setBrightness(0.4); } Log(readPin("light"));';
    const { game, logs } = await play(withPins(script));
    for (const frame of [1, 2, 3]) game.step(readings("light=0.1@2")(frame));
    expect([logs, game.outputs, game.brightness]).toEqual([["0", "0.1", "0"], { led: 1, light: 0.25, extra: 0 }, 0.4]);
  });

  test("a pin that the cart does not list reads as 0, with a warning", async () => {
    const run = (await play(withPins('writePin("lde", 1); Log(readPin("ligth"));'))).step(3);
    expect([run.logs[0], run.game.outputs.led]).toEqual(["0", 0]);
    expect(run.warnings.join()).toMatch(/it.js:1.*"ligth" is not listed under "pins".*Did you mean "light"/);
  });

  test.each([
    ['writePin("led", 255)', 'writePin: "value" must be a number from 0 to 1, not 255'],
    ['writePin("led")', "not undefined"],
    ["readPin(4)", 'readPin: "name" must be text'],
    ["setBrightness(NaN)", "not NaN"],
  ])("%s is an error", async (body, message) => expect(await failureOf(withPins(body))).toContain(message));

  test.each([
    [["my led"], /cart.yaml:\d+.*must be a letter/],
    [Array.from({ length: 17 }, (_, n) => `p${n}`), /cart.yaml:\d+.*16/],
  ])("the list %j is refused", async (pins, message) => expect(await failureOf(withPins("", pins))).toMatch(message));

  test("names may be typed without brackets", async () => {
    expect((await play(withPins("", "led, light fan"))).game.outputs).toEqual({ led: 0, light: 0, fan: 0 });
  });

  test.each(["10", "{ led: 4 }", "[{ x: 1 }, [2, 3]]"])("a manifest's own `pins: %s` only gets a warning", (value) => {
    const folder = folderWith({ "cart.yaml": `name: bowling\npins: ${value}\nscenes: { lane: {} }` });
    expect(cartwheel(["build", folder, "-o", join(folder, "out.cart")])).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/cart.yaml:2:1: warning: "pins" is not a list of names/),
    });
  });

  test("a script's own readPin stays its own", async () => {
    const run = await play(oneScript("function readPin() { return 7; } function Start() { Log(readPin()); }"));
    expect(run.step().logs).toEqual(["7"]);
  });
});

describe("readings", () => {
  test.each([
    ["light", /is not a reading/],
    ["light=2@1", /from 0 to 1, not 2/],
    ["light=1@5-2", /backwards/],
    ["ligth=1@1", /Did you mean "light"/],
  ])("%s is refused", (text, message) => expect(() => readings(text)).toThrow(message));

  test("a replay holds them, and is of version 1 without them", () => {
    const record = (text) => {
      const replay = { cart: "", checksum: 0, seed: 0, saved: "", board: "", frames: 4, changes: [], edits: [] };
      for (const frame of [1, 2, 3, 4]) recordInput(replay, frame, readings(text)(frame));
      return formatReplay(replay);
    };
    const text = record("light=0.5@2-3,light=1@3");
    const played = [1, 2, 3, 4].map((frame) => replayedInput(parseReplay(text, "r"), frame).readings[1]);
    expect(played).toEqual([0, 5000, 10_000, 0]);
    expect([text, record("")].map((one) => JSON.parse(one).version)).toEqual([2, 1]);
    expect(() => parseReplay(text.replace("10000", "10001"), "r")).toThrow("damaged");
  });

  test("run --pin supplies them, and with --board only for that board's inputs", () => {
    const cart = folderWith(withPins('Log([readPin("light"), readPin("extra"), readPin("led")].join())'));
    const run = (...more) =>
      cartwheel([
        "run",
        cart,
        "--headless",
        "--frames",
        "2",
        "--pin",
        "light=0.5@1-1,extra=1",
        "--pin",
        "led=1",
        ...more,
      ]).stdout;
    expect([run(), run("--board", "cyd")]).toEqual(["0.5,1,1\n0,1,1\n", "0.5,0,0\n0,0,0\n"]);
  });
});

describe("a board's file", () => {
  test.each([
    ["x: { pin: 21, mode: pwm }", /mine.yaml:3.*pin 21 is already used by display.backlight/],
    ["x: { pin: 0, mode: output }", /already used by buttons.boot/],
    ["x: { pin: 7, mode: input }", /wired to the flash/],
    ["x: { pin: 1, mode: input }", /serial link/],
    ["x: { pin: 35, mode: output }", /can only be an input/],
    ["x: { pin: 5, mode: analog }", /an analog input needs a pin of ADC1/],
    ["x: { pin: 35, mode: input, pull: up }", /no pull resistors/],
    ["x: { pin: 5, mode: output, pull: up }", /only "mode: input"/],
    ['"a\\"b": { pin: 5, mode: output }', /a pin's name must be/],
    [[4, 5, 16, 17, 18, 19, 22, 23].map((n) => `p${n}: { pin: ${n}, mode: pwm }`).join("\n  "), /PWM for only 7/],
  ])("cannot offer %s", (pin, message) => expect(() => boardWith(`inherit: cyd\npins:\n  ${pin}`)).toThrow(message));

  test.each([
    ["buttons: { a: 22, b: 27, up: 35 }", "led green blue light"],
    ["psramMB: 4", "led light knob in out"],
    ["pins: { fan: { pin: 22, mode: output }, blue: null }", "fan led green light knob in"],
    ["sound: { driver: custom, source: d.c }", ""],
  ])("inherited pins give way to %s", (change, left) => {
    expect(Object.keys(boardWith(`inherit: cyd\n${change}`).wiring.pins).join(" ")).toBe(left);
  });

  test.each([
    ["sda: 7, scl: 8", /mine.yaml:2.*ESP32-C3 has no I2C bus left. Use the same "sda" and "scl" as display/],
    ["sda: 5, scl: 8", /must share both "sda" and "scl" with display/],
    ["sda: 7, scl: 6", /must share both/],
  ])("cannot have a keyboard on %s beside an I2C display", (pins, message) => {
    const withKeyboard = (on) => boardWith(`inherit: c3-oled-042\nkeyboard: { ${on}, address: 0x55, keys: [[b]] }`);
    expect(() => withKeyboard(pins)).toThrow(message);
    expect(withKeyboard("sda: 5, scl: 6").wiring.keyboard.address).toBe(0x55);
  });

  test("one from before pins may keep its own anchors under that key", () => {
    const { buttons, pins } = boardWith("inherit: cyd\npins: { led: &fire 5 }\nbuttons: { a: *fire }").wiring;
    expect([buttons.a, pins.led.pin]).toEqual([5, 4]);
  });

  test("numbers may be in quotes", () => {
    const { psramMB, display } = boardWith('inherit: cyd\npsramMB: "4"\ndisplay: { madctl: "0x60" }').wiring;
    expect([psramMB, display.madctl]).toEqual([4, 0x60]);
  });

  test("a pin given in full inherits nothing", () => {
    const { led } = boardWith("inherit: cyd\npins: { led: { pin: 5, mode: output } }").wiring.pins;
    expect(led).toEqual({ pin: 5, mode: "output", activeLow: false });
  });

  test.each(boardNames())("the manual has the pins of %s", (name) => {
    const row = readFileSync(packagePath("docs/pins.md"), "utf8")
      .split("\n")
      .find((line) => line.split("|")[1]?.includes(`\`${name}\``));
    const { pins } = loadBoard(name).wiring;
    const listed = row
      .split("|")
      .slice(2, 7)
      .map((cell) => cell.replace(/\D/g, ""));
    expect(listed).toEqual(["led", "light", "knob", "in", "out"].map((pin) => `${pins[pin]?.pin ?? ""}`));
  });
});
