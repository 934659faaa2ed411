import { runHeadless } from "../../runtime/hosts/canvas/headless.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { parsePresses } from "../../tools/support/presses.ts";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

/** All that a host reports of a run. */
async function outcome(host, cart, { press = "", ...options } = {}) {
  const seen = { logs: [], warnings: [], saves: [] };
  const plan = {
    cart,
    frames: 3,
    hash: false,
    inputAt: parsePresses(press, cart),
    wantsPixels: () => false,
    onLog: (line) => seen.logs.push(line),
    onWarning: (text) => seen.warnings.push(text),
    onSave: (saved) => seen.saves.push(saved),
    ...options,
  };
  return { ...seen, ...(await host(plan).catch((error) => ({ error: error.message }))) };
}

const cartOf = (script, object) => buildCart(folderWith(oneScript(script, object)));
const simulate = async (script, options) => outcome(runOnSimulator, await cartOf(script), options);

describeWithPrograms("cmake", "cc")("the simulator as a host", () => {
  test("agrees with the desktop on the hash, logs, saves and last picture", async () => {
    const cart = await cartOf(
      `function Update(obj) {
        if (keys.ArrowRight) obj.x += Math.random() * 3;
        if (justPressed("Space")) { console.log("é😀", obj.x, load("best")); save("best", obj.x); save("best", obj.x); }
      }`,
      { static: true, color: "#40c080" },
    );
    const run = async (host, press) => {
      let picture;
      const pictures = {
        wantsPixels: (frame) => frame === 40,
        onPixels: (pixels) => (picture = Buffer.from(pixels.slice().buffer).toString("base64")),
      };
      const result = await outcome(host, cart, {
        frames: 40,
        hash: true,
        seed: -5,
        saved: '{"best":1}',
        press,
        ...pictures,
      });
      return { ...result, picture };
    };
    const desktop = await run(runHeadless, "ArrowRight@1-30,Space@20");
    expect(desktop).toMatchObject({ logs: [expect.stringMatching(/^é😀 [\d.]+ 1$/)], saves: [expect.any(String)] });
    expect(await run(runOnSimulator, "ArrowRight@1-30,Space@20")).toEqual(desktop);
    expect((await run(runOnSimulator, "ArrowRight@1-29,Space@20")).hash).not.toBe(desktop.hash);
  });

  test.each([
    ["a thrown error", 'throw new RangeError("mine");'],
    ["a thrown string", 'throw "mine";'],
    ["a value that the kernel refuses", "obj.x = NaN;"],
    ["a warning", 'isKeyPressed("Spcae");'],
    ["too large a save", 'try { save("big", "x".repeat(9000)); } catch {}'],
    ["a flood of log lines", 'for (let i = 0; i < 1000; i++) console.log("x".repeat(1000));'],
  ])("reports %s as the desktop does", async (_, statement) => {
    const cart = await cartOf(`function Update(obj) {\n  ${statement}\n}`);
    // The two engines point at different parts of a statement.
    const withoutColumns = (result) =>
      JSON.stringify(result)
        .replace(/(it\.js:\d+):\d+/g, "$1")
        .replace(/ *\^/g, "^");
    const desktop = await outcome(runHeadless, cart);
    expect(desktop.error ?? desktop.warnings[0] ?? desktop.droppedLines).toBeTruthy();
    expect(withoutColumns(await outcome(runOnSimulator, cart))).toBe(withoutColumns(desktop));
  });

  test("collects cycles in a heap that is three quarters full", async () => {
    const heap = 150 * 1024;
    const script = (blocks) => `
      const kept = [];
      function Start() { for (let i = 0; i < ${blocks}; i++) { kept.push(new ArrayBuffer(2048)); console.log(i); } }
      function Update() { for (let i = 0; i < 10; i++) { const a = {}; a.other = { other: a }; } }`;
    const room = (await simulate(script(1e6), { heap })).logs.length;
    expect(room).toBeGreaterThan(20);
    expect(await simulate(script(room - 10), { heap, frames: 10_000 })).not.toHaveProperty("error");
  });

  test("says that memory is short, and does not crash, wherever the heap ends", async () => {
    const cart = await cartOf(
      'function Update() { console.log(JSON.stringify([/a/.test("a"), new Map([[1, {}]])])); }',
    );
    const errors = [];
    for (let heap = 1000; heap < 120_000; heap += 1999)
      errors.push((await outcome(runOnSimulator, cart, { heap })).error);
    expect(new Set(errors.map((error) => error?.replace(/.*(out of memory).*/s, "$1")))).toEqual(
      new Set(["out of memory", undefined]),
    );
  });
});
