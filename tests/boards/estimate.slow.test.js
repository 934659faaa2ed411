import { jest } from "@jest/globals";
import { InputState } from "../../runtime/input.ts";
import { loadBoard } from "../../tools/boards/board.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { describeEstimate } from "../../tools/estimate/describe.ts";
import { estimateOnTrial, paceOf } from "../../tools/estimate/frame-rate.ts";
import { countFrames } from "../../tools/estimate/frame-work.ts";
import { profileOnTrial } from "../../tools/estimate/profile.ts";
import { buildFrameCart } from "../bench/graphics.ts";
import { RV32_PROGRAMS } from "../bench/qemu.ts";
import { countOnRv32 } from "../bench/rv32.ts";
import { boxes } from "../physics/workloads.js";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

jest.setTimeout(600_000);

const cartOf = (files) => buildCart(folderWith(files));
const estimate = async (files, board = "c3-st7789") => estimateOnTrial(await cartOf(files), loadBoard(board));
const sum = (items, part) => items.reduce((total, item) => total + part(item), 0);

const FLASHING = 'function Update(obj) { obj.color = time.frame % 2 ? "red" : "blue" }';
const flashing = (screen) => oneScript(FLASHING, { w: 240, h: 240, gravity: 0 }, { screen });

test("check --board gives a frame rate, and calls it an estimate", () => {
  const { stdout } = cartwheel(["check", folderWith(oneScript("function Update() {}")), "--board", "c3-st7789"]);
  expect(stdout).toMatch(/frame rate \(an estimate\): 60 fps\n {2}in second \d+, the busiest, a frame takes \d\.\d ms/);
  expect(stdout).not.toContain("the limit");
});

test("a picture that changes whole is held to the speed of the wire", async () => {
  const wireFps = 40e6 / (240 * 240 * 16);
  const { fps, busiest } = await estimate(flashing());
  expect(fps).toBeLessThan(wireFps);
  expect(fps).toBeGreaterThan(0.75 * wireFps);
  expect(busiest).toMatchObject({ limit: "wire", speed: 1 });
});

test("and so it is on I2C", async () => {
  const { kilohertz } = loadBoard("c3-ssd1306").wiring.display;
  const wireFps = (kilohertz * 1000) / (1024 * 9);
  const { fps, busiest } = await estimate(flashing({ width: 128, height: 64 }), "c3-ssd1306");
  expect(fps).toBeLessThan(wireFps);
  expect(fps).toBeGreaterThan(Math.min(0.7 * wireFps, 59));
  expect(busiest.limit).toBe("wire");
});

test("a second of heavy scripts is found, and named as the limit", async () => {
  const script = `function Update() {
    if (time.frame > 181 && time.frame < 242) for (let i = 0, x = 0.5; i < 9000; i++) x *= 1.001;
  }`;
  const found = await estimate(oneScript(script));
  expect(found.busiest).toMatchObject({ second: 4, limit: "scripts" });
  expect(describeEstimate(found, loadBoard("c3-st7789"))).toMatch(
    /4\d fps, 1?\d at worst\n.*\n {2}the limit is scripts. The game slows to \d+% of its speed. Do less/,
  );
});

test("one long step costs pictures, though its second has time to spare", async () => {
  const script = "function Update() { if (time.frame === 100) for (let i = 0, x = 0.5; i < 30000; i++) x *= 1.001 }";
  const found = await estimate(oneScript(script));
  expect(found.busiest).toMatchObject({ second: 2, fps: 60 });
  expect(describeEstimate(found, loadBoard("c3-st7789"))).toMatch(/5\d fps, [345]\d at worst\n.*\n.* only briefly/);
});

test("a loop that makes objects waits for the cache, though it has few instructions", async () => {
  const script = "function Update() { for (let i = 0; i < 20; i++) destroyObject(spawn({ x: i })) }";
  const { fps, busiest } = await estimate(oneScript(script));
  expect(fps).toBeLessThan(15);
  expect(busiest.limit).toBe("scripts");
});

test.each([
  [5, 5, { fps: 60, speed: 1 }],
  [10, 20, { fps: 20, speed: 1 }],
  [20, 20, { fps: 10, speed: 2 / 3 }],
  [40, 20, { fps: 10, speed: 1 / 3 }],
])("steps of %i ms and pictures of %i ms", (scripts, drawing, pace) => {
  expect(paceOf({ scripts, engine: 0, drawing, wire: 0 })).toEqual(pace);
});

describeWithPrograms(...RV32_PROGRAMS)("counted work is within a fifth of rv32's instructions", () => {
  const FRAMES = 20;

  /** Each of the estimate's counts, over the true one. */
  async function ratios(cart, calls) {
    const run = { frames: FRAMES, inputAt: () => new InputState() };
    const frames = await countFrames(cart, loadBoard("c3-st7789").panel, run, 1);
    const bands = frames.flatMap(({ picture }) => picture);
    const transfers = bands.flatMap((band) => band.transfers);
    const totals = {
      step: sum(frames, ({ step }) => step),
      mix: sum(frames, ({ mix }) => mix),
      render: sum(bands, ({ drawing }) => drawing),
      present: sum(bands, ({ instructions }) => instructions) + sum(transfers, ({ packing }) => packing),
      bytesSent: sum(transfers, ({ bytes }) => bytes),
    };
    const counts = countOnRv32(cart, { frames: FRAMES, calls });
    return Object.entries(totals).map(([part, total]) => [part, total / frames.length / counts[part]]);
  }

  const tone = (wave) => ({ tone: { wave, duration: 2 } });
  const assets = { pulse: tone("pulse"), saw: tone("saw"), noise: tone("noise") };
  const PLAYS = 'function Start() { playSound("pulse"); playSound("saw"); playSound("noise") }';

  test.each([
    ["boxes", () => cartOf(boxes(64, 240)), []],
    ["tiles and sprites", () => buildFrameCart("ABop...."), []],
    ["sounds", () => cartOf(oneScript(PLAYS, {}, { assets })), Object.keys(assets).map((name) => ["playSound", name])],
  ])("for %s", async (_name, build, calls) => {
    const found = await ratios(await build(), calls);
    expect(found.filter(([, ratio]) => !(Math.abs(ratio - 1) < 0.2))).toEqual([]);
  });
});

test("at a stepRate of 30 steps cost half, and 30 pictures are all that there can be", async () => {
  const script = "function Update() { for (let i = 0, x = 0.5; i < 200; i++) x *= 1.001 }";
  const [full, half] = [await estimate(oneScript(script)), await estimate(oneScript(script, {}, { stepRate: 30 }))];
  expect(half.fps).toBe(30);
  expect(half.busiest.time.scripts / full.busiest.time.scripts).toBeCloseTo(0.5, 1);
  expect(describeEstimate(half, loadBoard("c3-st7789"))).not.toContain("the limit");
});

describe("--profile", () => {
  const SCRIPT = `function spin(turns) { let x = 0; for (let i = 0; i < turns; i++) x += i; return x }
    class Dots { constructor() { [1, 2].forEach((y) => { for (let x = 0; x < 400; x++) draw.pixel(x, y) }) } }
    function twice(turns) { spin(turns); spin(turns) }
    function Update() { twice(time.frame === 9 ? 3000 : 100) }
    function Draw() { new Dots() }`;

  test("lists functions by name, file and line, with advice for a game that draws by script", () => {
    const folder = folderWith(oneScript(SCRIPT));
    const { stdout } = cartwheel(["check", folder, "--board", "c3-st7789", "--profile", "--frames", "30"]);
    expect(stdout).toContain("Up to 800 draw calls make a picture: put those that seldom change in drawKept");
    expect(stdout).toMatch(/function\n[ \d.]+new Dots \(it\.js:2\)\n[ \d.]+spin \(it\.js:1\)\n/);
    expect(cartwheel(["check", folder, "--profile"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--board"),
    });
  });

  test("its figures add up to the estimate's", async () => {
    const [cart, board] = [await cartOf(oneScript(SCRIPT.replace("new Dots()", "spin(500)"))), loadBoard("c3-st7789")];
    const trial = { frames: 61, inputAt: () => new InputState() };
    const costs = await profileOnTrial(cart, board, trial);
    const { Update, Draw, twice } = Object.fromEntries(costs.map((cost) => [cost.name, cost]));
    const all = sum(costs, ({ own }) => own);
    expect(Update.total + Draw.total).toBeCloseTo(all);
    expect(twice.worst).toBeGreaterThan(5 * twice.total);
    expect(all / (await estimateOnTrial(cart, board, trial)).busiest.time.scripts).toBeCloseTo(0.95, 1);
  });

  test("the function that is running when unused built-ins are freed is not charged for that", async () => {
    const script = `const held = [];
      function first() { return held.length }
      function late() { return first() }
      function Update() { if (time.frame < 17) held.push(new Uint8Array(5000)); else if (time.frame > 18) late() }`;
    const trial = { frames: 30, inputAt: () => new InputState() };
    const costs = await profileOnTrial(await cartOf(oneScript(script)), loadBoard("c3-st7789"), trial);
    expect(costs.find(({ name }) => name === "Update").worst).toBeLessThan(20);
  });
});
