import { readFileSync } from "node:fs";
import { sendCart } from "../../tools/link/send-cart.ts";
import { describeWithPrograms } from "../support/needs.js";
import { randomBytes, randomSource } from "../support/random.js";
import { filtered, useSimulators } from "./support.js";

const holds = (simulator, bytes) => readFileSync(simulator.flash).includes(bytes);

describeWithPrograms("cmake", "cc")("sending carts to the simulated device", () => {
  const start = useSimulators();

  test("stores all 256 byte values exactly, and keeps them through a power cut", async () => {
    const simulator = await start();
    const cart = Uint8Array.from({ length: 5000 }, (_, index) => index);
    await sendCart(await simulator.connect(), "bytes", cart);
    await simulator.stop();
    expect(holds(simulator, cart)).toBe(true);
    const device = await (await start({ flash: simulator.flash })).connect();
    expect(await device.list()).toEqual([{ name: "bytes", size: 5000, saveSize: 0 }]);
  });

  test("refuses a cart over a line that turns CR into LF, and keeps the old one", async () => {
    const simulator = await start();
    let converts = false;
    const device = await simulator.connect(filtered((bytes) => bytes.map((b) => (converts && b === 13 ? 10 : b))));
    await sendCart(device, "game", randomBytes(700));
    converts = true;
    await expect(sendCart(device, "game", new Uint8Array(900).fill(13))).rejects.toThrow(/damaged messages/);
    converts = false;
    expect(await device.list()).toEqual([{ name: "game", size: 700, saveSize: 0 }]);
  });

  test("gets 200 KB through with 1 byte in 1,000 dropped or corrupted each way", async () => {
    const simulator = await start();
    const random = randomSource(7);
    let faults = 0;
    const spoil = (byte) => (faults++ % 2 ? [] : byte ^ (1 + Math.floor(random() * 255)));
    const device = await simulator.connect(
      filtered((bytes) => bytes.flatMap((b) => (random() < 0.001 ? spoil(b) : b))),
    );
    const cart = randomBytes(200 * 1024);
    await sendCart(device, "game", cart);
    expect(holds(simulator, cart)).toBe(true);
    const edited = Buffer.concat([cart.subarray(0, 999), Buffer.from("x"), cart.subarray(999)]);
    await sendCart(device, "game", edited);
    expect(holds(simulator, edited)).toBe(true);
    expect(faults).toBeGreaterThan(200);
  });

  test("sends little after edits that shift everything behind them", async () => {
    const simulator = await start();
    const device = await simulator.connect();
    const cart = randomBytes(200 * 1024);
    await sendCart(device, "game", cart);
    const before = device.connection.bytesSent;
    const edited = Buffer.concat([Buffer.from("new"), cart.subarray(1, 90_000), cart.subarray(90_041)]);
    await sendCart(device, "game", edited);
    expect(holds(simulator, edited)).toBe(true);
    expect(device.connection.bytesSent - before).toBeLessThan(4000);
  });

  test("waits out a board that prints boot text and is deaf for 1.5 s", async () => {
    const simulator = await start();
    const awake = Date.now() + 1500;
    const device = await simulator.connect((wire) => ({
      ...wire,
      write: (bytes) => Date.now() > awake && wire.write(bytes),
      listen(onBytes, onLost) {
        onBytes(Buffer.from("rst:0x1 (POWERON_RESET)\r\n".repeat(12)));
        wire.listen(onBytes, onLost);
      },
    }));
    await sendCart(device, "game", randomBytes(3000));
    expect(holds(simulator, randomBytes(3000))).toBe(true);
  });

  test("acts once on a request that arrives twice", async () => {
    const simulator = await start();
    const device = await simulator.connect(
      filtered(
        (bytes) => [...bytes, ...bytes],
        (bytes) => bytes,
      ),
    );
    await sendCart(device, "game", randomBytes(3000));
    await device.remove("game");
    expect(await device.list()).toEqual([]);
  });

  test("says what takes the room on a full device", async () => {
    const device = await (await start({ storeSize: 128 * 1024 })).connect();
    await sendCart(device, "first", randomBytes(60_000));
    await expect(sendCart(device, "second", randomBytes(40_000))).rejects.toThrow(
      /full: "second" takes 40 KB, and 28 KB are free.*device rm.*first {2}59 KB/s,
    );
    await expect(sendCart(device, "huge", randomBytes(100_000))).rejects.toThrow(/whole store is 88 KB/);
  });

  test("names the carts that it has when asked for another", async () => {
    const device = await (await start()).connect();
    await sendCart(device, "hop", randomBytes(10));
    await expect(device.start("hopp")).rejects.toThrow('The device has no cart "hopp". It holds hop.');
    await expect(device.remove("../x")).rejects.toThrow("It holds hop.");
  });

  test("says that a port is busy, and that a device has gone", async () => {
    const simulator = await start();
    const device = await simulator.connect();
    await expect(simulator.connect()).rejects.toThrow(/is busy\. Close the serial monitor/);
    await simulator.stop();
    await expect(device.info()).rejects.toThrow(/was disconnected/);
  });
});
