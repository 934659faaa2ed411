// The exported page in Chromium, with a stand-in for Web Serial that leads to a simulated device's port.
import { buildCart } from "../../tools/build/build-cart.ts";
import { sendCart } from "../../tools/link/send-cart.ts";
import { openSerialWire } from "../../tools/link/serial-wire.ts";
import { describeWithChromium, openExported } from "../support/browser.js";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { randomBytes } from "../support/random.js";
import { until, useSimulators } from "./support.js";

const MINUTES = 60_000;

/** Runs in the page. As a real port does, it fails its first stream on noise, and has none once it is unplugged. */
function standInForWebSerial() {
  let stream;
  const newStream = () =>
    new ReadableStream({
      start(controller) {
        stream = controller;
      },
    });
  const fail = (name, next) => {
    stream.error(new DOMException("The device has been lost.", name));
    port.readable = next?.() ?? null;
  };
  const port = {
    async open({ baudRate }) {
      await window.toPort("open", baudRate);
      port.readable = newStream();
      port.writable = new WritableStream({ write: (bytes) => window.toPort("write", [...bytes]) });
      setTimeout(() => fail("FramingError", newStream));
    },
    setSignals: async () => {},
    async close() {
      if (port.readable?.locked || port.writable.locked) throw new TypeError("Cannot cancel a locked stream");
      await window.toPort("close");
    },
  };
  window.fromPort = (bytes) => (bytes ? stream.enqueue(Uint8Array.from(bytes)) : fail("NetworkError"));
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
}

/** The cable is pulled once `cable.lasts` bytes have gone out. Without a `path`, nothing answers. */
async function openPage(cart, path) {
  const page = await openExported(cart, { prepare: standInForWebSerial });
  const cable = { lasts: Number.POSITIVE_INFINITY, isOpen: false };
  const toPage = (bytes) => page.evaluate((some) => window.fromPort(some), bytes).catch(() => {});
  let wire;
  await page.exposeFunction("toPort", async (action, bytes) => {
    cable.isOpen = action !== "close";
    if (action === "open") wire = path && (await openSerialWire(path));
    if (action === "open")
      wire?.listen(
        (heard) => toPage([...heard]),
        () => {},
      );
    if (action === "close") await wire?.close();
    if (action !== "write") return;
    cable.lasts -= bytes.length;
    if (cable.lasts < 0) await toPage(null);
    else wire?.write(Uint8Array.from(bytes));
  });
  page.setDefaultTimeout(MINUTES);
  const press = (name) => page.getByRole("button", { name }).click();
  await press("Put it on my board");
  return { page, cable, press, shown: (text) => page.getByText(text).waitFor() };
}

const cartOf = (version, bytes = 12_000, name = "test") => {
  const filler = Buffer.from(randomBytes(bytes).map((byte) => byte + version)).toString("hex");
  const script = `function Start() { save("runs", load("runs", 0) + 1); Log("version ${version}, run " + load("runs")); }`;
  const files = oneScript(script, { text: filler, visible: false }, { name, title: "<b>Game</b>", pins: ["led"] });
  return buildCart(folderWith(files));
};
const logOf = async (device) => (await device.readLog()).lines.map(({ text }) => text);

describeWithChromium()("Put it on my board", () => {
  describeWithPrograms("cmake", "cc")("with a simulated device", () => {
    const start = useSimulators();

    test(
      "pulling the cable halfway loses nothing, and the next try runs the cart",
      async () => {
        const { port, connect } = await start({ board: "cyd" });
        let device = await connect();
        await sendCart(device, "test", await cartOf(1));
        await device.start("test");
        await device.infoOnceStarted("test");
        await device.close();

        const { page, cable, press, shown } = await openPage(await cartOf(2), port);
        await shown('<b>Game</b> fits. It will replace the "test"');
        expect(await page.getByRole("dialog").innerText()).toMatch(
          /Cheap Yellow.*led \(pwm on GPIO 4\).*memory: \d+ KB of \d{3} KB/s,
        );
        cable.lasts = 12_000;
        await press("Send it");
        await shown("Nothing is lost");
        expect([await page.getByRole("alert").innerText(), cable.isOpen]).toEqual([
          expect.stringContaining("was disconnected"),
          false,
        ]);
        device = await connect();
        await device.start("test");
        await until(async () => (await logOf(device)).includes("version 1, run 2"));
        await device.close();

        cable.lasts = Number.POSITIVE_INFINITY;
        await press("Choose a port");
        await press("Send it");
        await shown("is running on your board");
        device = await connect();
        expect([(await device.info()).cart, (await logOf(device)).at(-1)]).toEqual(["test", "version 2, run 3"]);
        await page.context().close();
      },
      5 * MINUTES,
    );

    test(
      "a full board offers to remove a game",
      async () => {
        const { port, connect } = await start({ storeSize: 96 * 1024 });
        let device = await connect();
        await sendCart(device, "other", await cartOf(1, 20_000, "other"));
        await device.close();
        const { page, press, shown } = await openPage(await cartOf(2), port);
        await press("Send it");
        await press(/Remove other/);
        await shown("is running on your board");
        device = await connect();
        expect((await device.list()).map(({ name }) => name)).toEqual(["test"]);
        await page.context().close();
      },
      5 * MINUTES,
    );

    test(
      "so does one that holds as many games as it can",
      async () => {
        const { port, connect } = await start();
        const device = await connect();
        const other = await cartOf(1, 1, "other");
        for (let n = 0; n < 24; n++) await sendCart(device, `game${n}`, other);
        await device.close();
        const { page, press, shown } = await openPage(await cartOf(2, 1), port);
        await press("Send it");
        await press(/Remove game23/);
        await shown("is running on your board");
        await page.context().close();
      },
      5 * MINUTES,
    );

    test(
      "a cart that does not load in the board's memory is not sent",
      async () => {
        const { port } = await start({ scriptHeap: 16 * 1024 });
        const { page, shown } = await openPage(await cartOf(1, 1), port);
        await shown(/does not fit.*more memory/);
        expect(await page.getByRole("button", { name: "Send it" }).count()).toBe(0);
        await page.context().close();
      },
      5 * MINUTES,
    );
  });

  test(
    "a board without the firmware is told how to get it",
    async () => {
      const { page, cable, shown } = await openPage(await cartOf(1, 1));
      await page.setViewportSize({ width: 600, height: 300 });
      await shown("cartwheel firmware flash --board NAME");
      expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThan(0);
      expect(cable.isOpen).toBe(false);
      await page.context().close();
    },
    2 * MINUTES,
  );

  test(
    "a browser without Web Serial says which has it, and offers the cart",
    async () => {
      const page = await openExported(await cartOf(1, 1), { prepare: () => delete Navigator.prototype.serial });
      await page.getByRole("button", { name: "Put it on my board" }).click();
      expect(await page.getByRole("alert").innerText()).toContain("Chrome or Edge");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("download the game").click(),
      ]);
      expect(download.suggestedFilename()).toBe("test.cart");
      await page.context().close();
    },
    2 * MINUTES,
  );
});
