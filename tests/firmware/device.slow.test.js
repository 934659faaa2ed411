import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { LogKind } from "../../tools/link/protocol.ts";
import { takeScreenshot } from "../../tools/link/screenshot.ts";
import { sendCart } from "../../tools/link/send-cart.ts";
import { filtered, until, useSimulators } from "../link/support.js";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { randomBytes } from "../support/random.js";

async function put(device, script, { object, ...manifest } = {}) {
  const cart = await buildCart(folderWith(oneScript(script, object, manifest)));
  await sendCart(device, readCart(cart).name, cart);
}

const runs = (device, name, frames = 1) =>
  until(async () => {
    const info = await device.info();
    return info.cart === name && info.frame >= frames && info;
  });

async function logOf(device) {
  const lines = [];
  for (let batch = await device.readLog(); batch.lines.length; batch = await device.readLog(batch.next)) {
    lines.push(...batch.lines);
  }
  return lines;
}

const nextError = async (device) =>
  (await until(async () => (await logOf(device)).find(({ kind }) => kind === LogKind.error))).text;
const count = (pixels, color) => pixels.filter((pixel) => pixel === color).length;

describeWithPrograms("cmake", "cc")("the simulated device", () => {
  const start = useSimulators();

  async function startWith(script, board, manifest) {
    const simulator = await start(board);
    const device = await simulator.connect();
    await put(device, script, manifest);
    await device.start("test");
    const tap = (button) => {
      simulator.hold([button]);
      simulator.hold([]);
    };
    return { simulator, device, tap };
  }

  test("shows a cart on its panel, and the overlay on top", async () => {
    const object = { static: true, x: 100, y: 100, w: 30, h: 20, color: "#ff0000" };
    const { simulator, device } = await startWith("", {}, { object });
    await runs(device, "test", 2);
    expect(simulator.panel()).toEqual((await takeScreenshot(device)).pixels);
    expect(count(simulator.panel(), 0xf800)).toBe(600);
    await device.showOverlay(true);
    await until(() => count(simulator.panel(), 0xffff) > 100);
    expect(count((await takeScreenshot(device)).pixels, 0xffff)).toBe(0);
  });

  test("the launcher starts the chosen cart, and the gesture, held for two seconds, returns to it", async () => {
    const { simulator, device, tap } = await startWith('function Update() { if (keys.Space) console.log("A"); }');
    await put(device, "", { name: "another" });
    await runs(device, "", 2);
    tap("up");
    tap("down");
    simulator.hold(["a"]);
    await runs(device, "test", 5);
    expect(await logOf(device)).toEqual([]);

    simulator.hold(["home"]);
    const began = Date.now();
    await runs(device, "", 2);
    expect(Date.now() - began).toBeGreaterThan(1900);
    simulator.hold([]);
    tap("left");
    tap("start");
    await runs(device, "another");
  });

  test("with one button, a tap moves on and a hold starts", async () => {
    const simulator = await start({ board: "c3-oled-042" });
    const device = await simulator.connect();
    for (const name of ["one", "two"]) await put(device, "", { name });
    await runs(device, "", 2);
    for (const held of [["a"], [], ["a", "home"]]) simulator.hold(held);
    await runs(device, "two", 150);
  });

  test.each([
    ["throws", "null.x;", /it\.js:1:\d+: TypeError/],
    ["hangs in a built-in", "Array.prototype.indexOf.call({ length: 2 ** 40 }, 1);", /time limit/],
  ])("a cart that %s gives way to the launcher, which shows why", async (_, fault, cause) => {
    const { simulator, device, tap } = await startWith(`function Update() { ${fault} }`);
    expect(await nextError(device)).toMatch(cause);
    await runs(device, "", 2);
    const ERROR_RED = 0xb104;
    expect(count(simulator.panel(), ERROR_RED)).toBeGreaterThan(1000);
    tap("a");
    await until(() => count(simulator.panel(), ERROR_RED) === 0);
    await put(device, "");
    await device.start("test");
    await runs(device, "test", 3);
  });

  test("an upload that stops halfway leaves the old cart, and the launcher comes back", async () => {
    const { device } = await startWith("");
    const stop = (stored) => {
      if (stored > 9000) throw new Error("unplugged");
    };
    await expect(sendCart(device, "test", randomBytes(20_000), stop)).rejects.toThrow("unplugged");
    await runs(device, "", 2);
    await device.start("test");
    await runs(device, "test", 2);
  });

  test("the meter starts afresh with each cart", async () => {
    const { device } = await startWith("function Update(o) { for (let i = 0; i < 100000; i++) o.sum = Math.sin(i); }");
    await runs(device, "test", 3);
    await put(device, "function Update() {}");
    const began = performance.now();
    await device.start("test");
    const { frameMicroseconds, framesPerSecond } = await device.infoOnceStarted("test");
    // Figures that count only this cart's frames cannot stand for more time than has passed.
    const seconds = (performance.now() - began) / 1000;
    expect(frameMicroseconds).toBeLessThanOrEqual(seconds * 1e6);
    expect(framesPerSecond).toBeGreaterThanOrEqual(Math.floor(Math.min(60, 1 / seconds)));
  });

  test("removing another cart leaves the game running", async () => {
    const device = await (await start()).connect();
    for (const name of ["kept", "spare"]) await put(device, "", { name });
    await device.start("kept");
    await runs(device, "kept");
    await device.remove("spare");
    expect((await device.info()).cart).toBe("kept");
  });

  test("a stored file that is no cart is refused when started", async () => {
    const device = await (await start()).connect();
    await sendCart(device, "junk", randomBytes(5000));
    await device.start("junk");
    expect(await nextError(device)).toBe("this is not a Cartwheel cart");
    await runs(device, "", 2);
  });

  test("a save survives a power cut, and belongs to one cart", async () => {
    const script = 'function Start() { console.log(load("best", "none")); save("best", 7); }';
    const { simulator, device } = await startWith(script);
    await runs(device, "test");
    await simulator.stop();
    const again = await (await start({ flash: simulator.flash })).connect();
    await put(again, script, { name: "other" });
    for (const name of ["test", "other"]) {
      await again.start(name);
      await runs(again, name);
    }
    expect((await logOf(again)).map(({ text }) => text)).toEqual(["7", "none"]);
  });

  test("saving in every frame writes the flash seldom, and the last value on leaving", async () => {
    const { simulator, device } = await startWith(`
      function Start() { console.log(load("frame", 0)); }
      function Update() { if (time.frame <= 30) save("frame", time.frame); }`);
    await runs(device, "test", 31);
    await device.start("test");
    await runs(device, "test");
    expect((await logOf(device)).map(({ text }) => text)).toEqual(["0", "30"]);
    expect(readFileSync(simulator.flash, "latin1").match(/\{"frame":\d+\}/g).length).toBeLessThan(8);
  });

  test("logging into a port that nobody reads does not stall the game, and dropped lines are counted", async () => {
    const { device } = await startWith('function Update() { console.log(String(time.frame).padEnd(200, ".")); }');
    await sleep(500);
    await runs(device, "test", 30);
    const { lines, dropped } = await device.readLog();
    expect(dropped).toBeGreaterThan(15);
    expect(Number.parseInt(lines[0].text, 10)).toBe(dropped + 1);
  });

  test("replies of 63, 64, 65 and 128 bytes each arrive with no further traffic", async () => {
    const REPLY_OVERHEAD = 21;
    const sizes = [63, 64, 65, 128];
    const simulator = await start();
    const received = [];
    const device = await simulator.connect(
      filtered(
        (bytes) => bytes,
        (bytes) => received.push(...bytes) && bytes,
      ),
    );
    for (const size of sizes) {
      const { logEnd } = await device.info();
      await put(device, `function Start() { console.log("x".repeat(${size - REPLY_OVERHEAD})); }`);
      await device.start("test");
      await runs(device, "test");
      received.length = 0;
      const sentBefore = device.connection.bytesSent;
      await device.readLog(logEnd);
      expect(received).toHaveLength(size);
      expect(device.connection.bytesSent - sentBefore).toBeLessThan(30);
    }
  });

  test.each([16, 40, 128])(
    "with %i KB of heap it runs or says that memory is short, and takes uploads",
    async (size) => {
      const { device } = await startWith("function Update() {}", { scriptHeap: size * 1024 });
      if (size === 128) await runs(device, "test", 3);
      else expect(await nextError(device)).toMatch(/^out of memory/);
      await put(device, "", { name: "more" });
      expect((await device.list()).map(({ name }) => name)).toEqual(["more", "test"]);
    },
  );
});
