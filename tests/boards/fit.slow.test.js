import { jest } from "@jest/globals";
import { checkFitOnDevice } from "../../tools/fit/fit.ts";
import { cartwheel, folderWith, oneScript, play } from "../support/carts.js";
import { randomBytes } from "../support/random.js";

jest.setTimeout(60_000);

const IDLE = "function Update() {}";
const check = (files, board) => cartwheel(["check", folderWith(files), "--board", board]);
const manyFunctions = (count) =>
  `var all = [${Array.from({ length: count }, (_, n) => `(a) => a.x * ${n} + a.y`)}];\nfunction Update(obj) { all[0](obj); }`;

test("a small cart fits, and the report says what takes the room", () => {
  const { status, stdout, stderr } = check(oneScript(IDLE), "cyd");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^flash: [\d.]+ KB of 2008.0 KB \(api [\d.]+ KB.*\nengine tables.*\nscript heap: [\d.]+ KB of 150.0 KB/,
  );
  expect(stdout).toMatch(/test: fits cyd\n$/);
});

test("code that is too much for one board fits another", () => {
  const files = oneScript(manyFunctions(700));
  const { status, stderr } = check(files, "cyd");
  expect(status).toBe(1);
  expect(stderr).toMatch(/does not fit cyd: its scripts do not load in a heap of 150.0 KB.*scripts 1\d.\d KB.*PSRAM/);
  expect(check(files, "m5-fire").status).toBe(0);
});

test("a cart that fills the heap in play fails at its own line", () => {
  const { status, stderr } = check(
    oneScript("const kept = [];\nfunction Update() {\n  kept.push(new Array(100).fill(1));\n}"),
    "c3-st7789",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/it.js:3:\d+: out of memory.*Use less code and data/s);
});

test("running out of heap also names the keys that keep the built-ins", () => {
  const script =
    "const kept = [];\nfunction Update(obj) {\n  kept[obj.frame] = 0;\n  kept.push(Array(999).fill(0));\n}";
  expect(check(oneScript(script), "cyd").stderr).toMatch(/built-ins: it.js:3\. Where the key is a number/);
  expect(check(oneScript(script.replace("[obj.frame]", "[0]")), "cyd").stderr).toMatch(/PSRAM\.\n$/);
});

test("large tables squeeze the heap, and then leave none", () => {
  const withObjects = (objects) => oneScript(IDLE, {}, { limits: { objects } });
  const { stdout, stderr, status } = check(withObjects(4000), "cyd");
  expect(stdout).toMatch(/engine tables: [\d.]+ KB, which leave only 0.0 KB of the 150.0 KB/);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Lower "limits"')]);
  expect(check(withObjects(4000), "odroid-go").status).toBe(0);
});

test("run --board gives a cart only the heap that its tables leave", () => {
  const run = (objects) =>
    cartwheel([
      "run",
      folderWith(oneScript(IDLE, {}, { limits: { objects } })),
      "--headless",
      "--frames",
      "1",
      "--board",
      "cyd",
    ]);
  expect(run(40).status).toBe(0);
  for (const objects of [600, 4000])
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
