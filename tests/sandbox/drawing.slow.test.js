import { HOST_LIMITS } from "../../runtime/abi/topics/host.ts";
import { rulerPng } from "../import/support.js";
import { oneScene, oneScript, play } from "../support/carts.js";

const TOO_MUCH = /^too much to draw in one frame.*\n {2}in frame 1$/;
const SIDE = 1000;
const SCREENS = HOST_LIMITS.MAX_PAINTED_PIXELS / SIDE ** 2;
const screen = { width: SIDE, height: SIDE };

const drawing = (count, statement) => ({
  ...oneScript(
    `function Draw() { for (let i = 0; i < ${count}; i++) ${statement}; }`,
    { visible: true, x: -99 },
    { screen, limits: { drawCalls: 60_000 }, assets: { sheet: "sheet.png" } },
  ),
  "sheet.png": rulerPng(256, 256),
});
const boxes = (count) => drawing(count, `draw.fillRect(0, 0, ${SIDE}, ${SIDE}, "red")`);
const firstFrameOf = async (files) => (await play(files)).step().game;

test("the limit counts the background and all that is painted over it, in one band or in many", async () => {
  const inBands = (game) => {
    for (let top = 0; top < SIDE; top += 8) game.render(top, 8);
  };
  const fitting = await firstFrameOf(boxes(SCREENS - 1));
  for (let picture = 0; picture < 2; picture++) inBands(fitting);
  // A screenshot over the link may ask for the same rows again.
  for (let tries = 0; tries < 3; tries++) fitting.render(1, SIDE / 2);
  expect(fitting.render().at(-1)).toBe(0xf800);
  for (const show of [inBands, (game) => game.render()]) {
    const game = await firstFrameOf(boxes(SCREENS));
    expect(() => show(game)).toThrow(TOO_MUCH);
    expect(() => game.step()).toThrow(TOO_MUCH);
    expect(game.render()).toHaveLength(SIDE ** 2);
  }
});

test.each([
  ["circles", 100, 'draw.fillCircle(500, 500, 500, "red")'],
  ["images", 1100, 'draw.image("sheet", 0, 0)'],
  ["translucent images", 1100, 'draw.image("sheet", 0, 0, { opacity: 0.5 })'],
  ["turned images", 100, 'draw.image("sheet", 400, 400, { rotation: 30, scaleX: 9, scaleY: 9 })'],
  ["texts", 1500, 'draw.text("HHHHHHHHHH\\n".repeat(7), 0, 0, "red", { scale: 16 })'],
])("too many %s leave the picture unfinished", async (_, count, statement) => {
  // Not under the watchdog, which would come first on a busy computer.
  const isWhole = (game) => game.kernel.exports.render(game.pixels.byteOffset, 0, SIDE);
  expect(isWhole(await firstFrameOf(drawing(2, statement)))).toBe(1);
  expect(isWhole(await firstFrameOf(drawing(count, statement)))).toBe(0);
});

test("each layer of a map counts as the whole screen", async () => {
  const layers = Array.from({ length: SCREENS }, () => ({ rows: "#" }));
  const game = await firstFrameOf(oneScene({ map: { legend: { "#": { color: "red" } }, layers } }, {}, { screen }));
  expect(() => game.render()).toThrow(TOO_MUCH);
});

test("the time limit stands behind the count, for the measuring of texts", async () => {
  const script = 'function Start() { for (let i = 0; i < 4000; i++) spawn("essay"); }';
  const prefabs = { essay: { text: "x".repeat(1 << 20), w: 8, h: 8, y: 999 } };
  const game = await firstFrameOf(oneScript(script, {}, { prefabs, limits: { objects: 4096 } }));
  expect(() => game.render()).toThrow(/time limit/);
});
