import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const PLAIN = "const drawKept = (name, paint) => paint(), redraw = () => {};";

test("kept pictures look as they would if drawn in every frame", async () => {
  const script = `
    let turn = 0;
    function shapes(n) {
      for (let i = 0; i < 40 + 9 * (turn % 5); i++) draw.fillRect(n * 9 + i, turn + i, i % 7 ? 5 : 300, 3, i * 99991);
      draw.text("turn ".repeat(1 + (turn % 9)) + turn, 4, n * 20, "#f808");
      draw.fillTriangle(n, 0, 50 + turn, 90, 10, 70 + n, "teal");
    }
    function Update(obj) {
      draw.text("x".repeat(time.frame % 50), 0, 9);
      if (time.frame % 7 === 0) { turn++; redraw(time.frame % 2 ? undefined : "a"); redraw("b"); }
      if (time.frame === 50 && obj.name === "one") destroyObject(obj);
      if (time.frame === 30) loadScene("main");
      obj.visible = time.frame % 11 > 0;
    }
    function Draw() {
      if (time.frame % 5) drawKept("a", () => { shapes(1); drawKept("inner", () => shapes(2)); });
      draw.line(0, 0, time.frame, 99);
      drawKept("empty", () => {});
      drawKept("long", () => draw.text("long ".repeat(turn % 2 ? 200 : 90), 0, 150, "red", { width: 240 }));
      drawKept("b", () => shapes(3));
      drawKept("b", () => shapes(3));
      for (let i = 0; i < 20; i++) drawKept("dot" + i, () => draw.pixel(i * 3, 200));
    }`;
  const cart = (text) =>
    oneScene({ objects: { one: { script: "it.js" }, two: { script: "it.js", persistent: true } } }, { "it.js": text });
  const [kept, plain] = [await play(cart(script)), await play(cart(PLAIN + script))];
  for (let frame = 1; frame <= 60; frame++) {
    const [ours, wanted] = [kept, plain].map((run) => Buffer.from(run.step().game.render().slice().buffer));
    expect([frame, ours.equals(wanted)]).toEqual([frame, true]);
  }
});

test("it paints again only in a scene's second frame, after redraw, or after a frame without it", async () => {
  const run = await play(
    oneScript(`function Draw() {
      if (time.frame === 3) redraw("other");
      if (time.frame === 4) redraw("it");
      if (time.frame === 6) redraw();
      if (time.frame !== 8) drawKept("it", () => { Log(time.frame); draw.pixel(1, 1); });
    }`),
  );
  expect(run.step(12).logs).toEqual(["1", "2", "4", "6", "9"]);
  expect(run.pixel(1, 1)).toBe(0xffff);
});

test("a picture that throws is not kept", async () => {
  const script = `function Draw() { try { drawKept("it", () => { Log(time.frame); if (time.frame < 3) throw 1; }) } catch {} }`;
  expect((await play(oneScript(script))).step(5).logs).toEqual(["1", "2", "3"]);
});

test("a name is needed", async () => {
  expect(await failureOf(oneScript("function Draw() { drawKept(() => {}) }"))).toMatch(/it\.js:1.*drawKept.*name/);
});
