import { readFileSync } from "node:fs";
import { join } from "node:path";
import { jest } from "@jest/globals";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { sealCart } from "../../runtime/cart/write-cart.ts";
import { checkFitOnDevice } from "../../tools/fit/fit.ts";
import { frozen } from "../formats/samples.js";
import { cartwheel, folderWith, oneScript, play } from "../support/carts.js";
import { randomBytes } from "../support/random.js";

jest.setTimeout(60_000);

const IDLE = "function Update() {}";
const check = (files, board, ...args) => cartwheel(["check", folderWith(files), "--board", board, ...args]);

test("a small cart fits, and the report says what takes the room", () => {
  const { status, stdout, stderr } = check(oneScript(IDLE), "cyd");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^flash: [\d.]+ KB of 2008.0 KB \(api [\d.]+ KB.*\nengine tables.*\nscript heap: [\d.]+ KB of 1[89]\d.\d KB/,
  );
  expect(stdout).toMatch(/test: fits cyd\n$/);
});

test("a module with more data than one board can hold fits another", () => {
  const files = {
    ...oneScript('import { all } from "./all.js"; function Update(obj) { all[0](obj); }'),
    "all.js": `export const all = [${Array.from({ length: 1500 }, (_, n) => `(a) => a.x * ${n} + a.y`)}];`,
  };
  const { status, stderr } = check(files, "cyd");
  expect(status).toBe(1);
  expect(stderr).toMatch(/does not fit cyd: its scripts do not load in a heap of 1[89]\d.\d KB.*PSRAM/);
  expect(check(files, "m5-fire").status).toBe(0);
});

test("a cart that fills the heap in play fails at its own line", () => {
  const { status, stdout, stderr } = check(
    oneScript("const kept = [];\nfunction Update() {\n  kept.push(new Array(100).fill(1));\n}"),
    "c3-st7789",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/it.js:3:\d+: out of memory.*Use less code and data/s);
  expect(stdout).toMatch(/script heap: ran out in frame \d+, needing more than [\d.]+ KB/);
});

test("running out of heap says what was filling it", () => {
  const script = "const kept = [];\nfunction Update() {\n  kept.push(Array(999).fill(0));\n}";
  const { stdout } = check(oneScript(script), "cyd");
  expect(stdout).toMatch(/with more room, it has by then taken.*other data +\d\d+\.\d KB.*savings:\n.*keep less data/s);
});

test("high limits cost nothing until they are used", () => {
  expect(check(oneScript(IDLE, {}, { limits: { objects: 4000 } }), "cyd").status).toBe(0);
});

/** A version 1 cart has the rows for all its objects from the start. */
function oldCartWith(objects) {
  const bytes = new Uint8Array(readFileSync(frozen("shooter.cart")));
  readCart(bytes).limits.objects = objects;
  return join(folderWith({ "old.cart": sealCart(bytes) }), "old.cart");
}

test("large tables squeeze the heap, and then leave none", () => {
  const { stdout, status } = cartwheel(["check", oldCartWith(4000), "--board", "cyd"]);
  expect(stdout).toMatch(/engine tables: [\d.]+ KB at the start, which leave 0.0 KB for scripts/);
  expect(status).toBe(1);
  expect(cartwheel(["check", oldCartWith(4000), "--board", "odroid-go"]).status).toBe(0);
});

test("run --board gives a cart only the heap that its tables leave", () => {
  const run = (objects) => cartwheel(["run", oldCartWith(objects), "--headless", "--frames", "1", "--board", "cyd"]);
  expect(run(80).status).toBe(0);
  for (const objects of [1000, 4000])
    expect(run(objects)).toMatchObject({ status: 1, stderr: expect.stringContaining("out of memory") });
});

test("a picture that would shrink gets a warning, unless it is cropped", () => {
  expect(check(oneScript(IDLE), "cardputer")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/240x240 screen shrinks to 56%/),
  });
  const cropped = check(oneScript(IDLE, {}, { screen: { fit: "crop" } }), "cardputer");
  expect([cropped.stderr, cropped.stdout]).toEqual(["", expect.stringContaining("cropped to the 240x135 display")]);
});

test("an action with no button gets a warning, which the board's own controls mend", () => {
  const controls = { jump: ["Space"], dash: ["KeyZ", "pad1.b"], jump2: ["KeyW", "pad2.a"] };
  const script =
    'function Update(obj) { obj.flipX = keys.KeyQ || keys["ArrowLeft"] || justPressed("ArrowUp") || keys.dash; }';
  const { stdout, stderr } = check(oneScript(script, {}, { controls }), "m5-fire");
  expect(stderr.match(/the action "\w+"/g)).toEqual(['the action "dash"']);
  expect(stdout).toContain("the board lacks: KeyQ, ArrowUp\n");
  const boards = { "m5-fire": { controls: { dash: ["pad1.a"] } } };
  expect(check(oneScript(script, {}, { controls, boards }), "m5-fire").stderr).toBe("");
});

describe("the button that is suggested for an action", () => {
  const suggested = (script, controls, board) =>
    [
      ...check(oneScript(script, {}, { controls }), board).stderr.matchAll(
        /"(\w+)" has no .*?(pad1\.\w+|none to spare)/g,
      ),
    ].map(([, action, button]) => `${action}: ${button}`);

  test("is not another action's, by its own name or by the key that it sends, and is offered once", () => {
    const controls = { jump: ["Space"], fire: ["pad1.b"], dash: ["KeyZ"], map: ["KeyM"], quit: ["KeyQ"] };
    expect(suggested(IDLE, controls, "cyd")).toEqual(["dash: pad1.select", "map: pad1.start", "quit: none to spare"]);
  });

  test.each([
    "function Update(obj) { obj.flipX = keys.Space; }",
    'const FIRE = "pad1.a";\nfunction Update(obj) { obj.flipX = keys[FIRE]; }',
    "function Update(obj) { platformer(obj); }",
  ])("is not one that a script reads: %s", (script) => {
    expect(suggested(script, { dash: ["KeyZ"] }, "c3-st7789")).toEqual(["dash: pad1.b"]);
  });
});

describe("on the user's own input", () => {
  const files = oneScript(
    'function Update() {\n  if (keys.KeyQ) throw new Error("quit at " + time.frame);\n  if (keys.Space) throw new Error("made up");\n}',
  );

  test.each([[[]], [["--board", "cyd"]]])("check plays the presses, to their end or to --frames: %j", (board) => {
    const run = (...args) => cartwheel(["check", folderWith(files), ...board, ...args]);
    expect(run("--press", "KeyQ@700")).toMatchObject({ status: 1, stderr: expect.stringContaining("quit at 700") });
    expect(run("--press", "KeyQ@21", "--frames", "20")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("20 frames of the presses"),
    });
    expect(run("--frames", "1")).toMatchObject({ status: 0, stdout: expect.not.stringContaining("NaN") });
    expect(run("--press", "KeyQ").status).toBe(2);
  });

  test("check plays a replay with its seed, and gives the heap that was used until it failed", () => {
    const folder = folderWith(oneScript("function Update() { if (keys.KeyQ) throw new Error(Math.random()); }"));
    const replay = join(folder, "run.replay");
    const args = ["--headless", "--frames", "9", "--press", "KeyQ@7", "--seed", "5", "--record", replay];
    const recorded = cartwheel(["run", folder, ...args]);
    const { status, stdout, stderr } = cartwheel(["check", folder, "--board", "cyd", "--replay", replay]);
    expect([status, stderr]).toEqual([1, recorded.stderr]);
    const [, used, limit] = /script heap: ([\d.]+) KB of ([\d.]+) KB at its peak, until it failed in frame 7/.exec(
      stdout,
    );
    expect(Number(used)).toBeLessThan(limit / 2);
  });
});

test("a board file's own heap holds, and the tables do not come out of it", () => {
  const board = join(folderWith({ "mine.yaml": "inherit: cyd\nscriptHeapKB: 120" }), "mine.yaml");
  expect(check(oneScript(IDLE), board, "--frames", "2").stdout).toMatch(/script heap: [\d.]+ KB of 120.0 KB/);
});

describe("large blocks", () => {
  const holding = (sizes) => {
    const script = `const kept = [${sizes}].map((kb) => new Uint8Array(kb * 1024));
      function Update(obj) { obj.x = kept.length; }`;
    return check(oneScript(script), "c3-st7789", "--frames", "2");
  };

  test("one that is larger than any of the chip's RAM regions does not fit", () => {
    expect(holding([110]).stderr).toMatch(/one array or string takes 110.0 KB, and the RAM of an/);
  });

  test("one for which the heap has room, but no gap, is named, and fits once split", () => {
    const { stdout, stderr } = holding([55, 55]);
    expect(stdout).toMatch(/ran out in frame 1, with no gap large enough/);
    expect(stderr).toMatch(/one array or string takes 55.0 KB, and the [\d.]+ KB that are free lie in smaller gaps/);
    expect(holding(Array(22).fill(5)).status).toBe(0);
  });

  test("one for which it has no room at all is a full heap", () => {
    const { stdout, stderr } = holding([80, 80]);
    expect(stdout).toMatch(/needing more than/);
    expect(stderr).not.toMatch(/one array or string/);
  });
});

test("a device is believed about its own room, also when its board is not listed", async () => {
  const { cart } = await play(oneScript(`${IDLE} // ${Buffer.from(randomBytes(9000)).toString("hex")}`));
  const device = { board: "mine", capacity: 16_384, heapLimit: 40_000, display: { width: 240, height: 240 } };
  await expect(checkFitOnDevice(cart, device)).rejects.toThrow(
    /too large for the flash.*\n.*do not load in a heap of 39.1 KB/,
  );
});

test("a cropped display is told where the camera's target is, also at the edge of a level", async () => {
  const focusOf = async (script) => {
    const { game } = (await play(oneScript(script, { x: 4, y: 200, w: 16, h: 16, static: true }))).step(2);
    const point = game.kernel.exports.cameraFocus();
    return [point & 0xffff, point >> 16];
  };
  expect(await focusOf(IDLE)).toEqual([120, 120]);
  expect(await focusOf("function Start(obj) { camera.follow(obj, { bounds: [0, 0, 900, 240] }); }")).toEqual([12, 208]);
});
