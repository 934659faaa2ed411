import { oneScript, play } from "../support/carts.js";
import { expectSamePixels, renderInBands, rowsOf, toPng } from "./pictures.js";
import { drawn, scene } from "./scenes.js";

test.each([
  ['draw.pixel(1.9, 0, "red"); draw.pixel(-0.1, 1)', [".r...", ".....", ".....", ".....", "....."]],
  ["draw.fillRect(4, 3, -3, -2)", [".....", ".###.", ".###.", ".....", "....."]],
  ["draw.rect(0, 1, 4, 3)", [".....", "####.", "#..#.", "####.", "....."]],
  ["draw.line(0, 0, 4, 2)", ["#....", ".##..", "...##", ".....", "....."]],
  ["draw.line(4, 2, 0, 0)", ["#....", ".##..", "...##", ".....", "....."]],
  ["draw.line(3, 0, 1, 4)", ["...#.", "..#..", "..#..", ".#...", ".#..."]],
  ["draw.line(-400000, -400000, 400000, 400000)", ["#....", ".#...", "..#..", "...#.", "....#"]],
  ["draw.triangle(0, 0, 4, 4, 0, 4)", ["#....", "##...", "#.#..", "#..#.", "#####"]],
  ["draw.fillTriangle(2, 1, 9, 8, -5, 8)", [".....", "..#..", ".###.", "#####", "#####"]],
  ["draw.fillTriangle(9, 0, 20, 4, 7, 4); draw.line(-9, 0, -2, 4)", [".....", ".....", ".....", ".....", "....."]],
  ["draw.circle(2, 2, 2)", [".###.", "#...#", "#...#", "#...#", ".###."]],
  ["draw.fillCircle(2, 2, 1)", [".....", "..#..", ".###.", "..#..", "....."]],
  ["draw.fillCircle(2, 2, 0); draw.circle(0, 0, -3)", [".....", ".....", "..#..", ".....", "....."]],
  ["draw.fillCircle(2, 400003, 400000)", [".....", ".....", ".....", "#####", "#####"]],
])("%s", async (code, rows) => {
  const game = await drawn(code, { screen: [5, 5] });
  expect(rowsOf(game)).toEqual(rows);
  expectSamePixels(renderInBands(game, 1), game.render(), 5);
});

test("an outline blends each of its pixels once", async () => {
  const game = await drawn(
    'draw.circle(20, 20, 15, "#fff8"); draw.circle(20, 20, 1, "#fff8"); draw.rect(0, 0, 41, 41, "#fff8")',
  );
  expect(new Set(game.render()).size).toBe(2);
});

test("calls are drawn with their object: over it, in its layer, and by its camera", async () => {
  const game = await scene({
    screen: [6, 1],
    files: {
      "a.js": 'function Draw() { draw.fillRect(10, 0, 4, 1, "red"); }',
      "hud.js": 'function Update() { draw.fillRect(0, 0, 1, 1, "blue"); }',
    },
    objects: {
      hud: { script: "hud.js", fixed: true, layer: 1 },
      a: { x: 10, y: 0, w: 5, h: 1, static: true, script: "a.js" },
      b: { x: 12, y: 0, w: 1, h: 1, static: true, color: "lime" },
    },
    script: "function Start() { camera.x = 10; }",
  });
  expect(rowsOf(game)).toEqual(["brgr#."]);
});

test("a call lasts one frame, even if its object is destroyed in that frame", async () => {
  const game = await scene({
    screen: [2, 1],
    script: "function Update(obj) { draw.pixel(0, 0); destroyObject(obj); }",
  });
  expect(rowsOf(game)).toEqual(["#."]);
  game.step();
  expect(rowsOf(game)).toEqual([".."]);
});

test("Draw runs while the game is paused, but not for what is invisible", async () => {
  const script =
    "function Start() { time.scale = 0; } function Draw(obj) { Log(time.frame); obj.visible = time.frame < 2; }";
  expect((await scene({ script, frames: 4 })).logs).toEqual(["1", "2"]);
});

test("calls past the limit are left out, with one warning", async () => {
  const game = await drawn("for (let x = 0; x < 5; x++) draw.pixel(x, 0)", {
    screen: [5, 1],
    limits: { drawCalls: 3 },
    frames: 3,
  });
  expect(rowsOf(game)).toEqual(["###.."]);
  expect(game.warnings).toEqual([expect.stringMatching(/main.js:1.*first 3 .* limits.drawCalls/)]);
});

test("drawing in Start gets a warning", async () => {
  const game = await scene({ script: "function Start() { draw.pixel(0, 0); }" });
  expect(game.warnings).toEqual([expect.stringMatching(/main.js:1.*lasts for one frame/)]);
});

test("a wrong argument is named", async () => {
  await expect(drawn("draw.fillRect(0, 0, obj.width, 1)")).rejects.toThrow(
    /draw.fillRect: "w" must be a number .* not undefined/,
  );
  await expect(drawn("draw.line(0, 0, 0 / 0, 1)")).rejects.toThrow(/draw.line: "x2" must be a number .* not NaN/);
  await expect(drawn('draw.text("a", 0, 0, "red", { align: "middle" })')).rejects.toThrow(
    /"align" must be "left", .* not "middle"/,
  );
});

test("a cart that swaps no palettes reserves nothing for them", async () => {
  const { cart } = await scene({ script: "function Update() {}" });
  expect(cart.swapsPalettes).toBe(false);
});

test.each([0, 32_760, -32_770, 70_000, -400_000])("boxes of any size are drawn %d px from the origin", async (far) => {
  const script = `function Draw() {
    camera.x = camera.y = ${far};
    draw.fillRect(${far} - 250, ${far} - 250, 256, 256, "red");
    draw.fillRect(${far} + 12, ${far} + 12, 2, 2, "blue");
  }`;
  const { pixel } = (await play(oneScript(script))).step(2);
  expect([pixel(5, 5), pixel(6, 6), pixel(13, 13), pixel(14, 14)]).toEqual([0xf800, 0, 0x001f, 0]);
});

test.each([
  "draw.line(3, 30, 9, 12)",
  "draw.circle(20, 20, 9)",
  "draw.fillTriangle(9, 20, 2, 40, 30, 5)",
  "draw.triangle(9, 20, 2, 5, 30, 40)",
  'draw.text("gj\\nÉ\\n\\ny", 2, 5)',
  'draw.text("Égj", 2, 9, "red", { scale: 3 })',
  'draw.text("one two three", 2, 5, "red", { width: 30 })',
  'draw.image("post", 9, 20)',
  'draw.image("post", 9, 20, { rotation: 30, scale: 4 })',
  'obj.y = 50; obj.color = "red"; draw.pixel(3, 3)',
])("every band that it reaches has its part of %s", async (code) => {
  const files = { "post.png": toPng(2, Array(14).fill(0xffff)) };
  const game = await drawn(`camera.y = 2; ${code}`, { files, assets: { post: "post.png" }, frames: 2 });
  const whole = game.render().slice();
  expect(new Set(whole).size).toBeGreaterThan(1);
  expectSamePixels(renderInBands(game, 1), whole, game.width);
});
