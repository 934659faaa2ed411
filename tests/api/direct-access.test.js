import { oneScript, play } from "../support/carts.js";

const ownCodeOf = ({ cart }) => cart.chunks.map(({ code, sources }) => (sources.length ? code : "")).join("");

async function outcome(script) {
  const run = await play(oneScript(script, { x: 1.5, y: -2, gravity: 0, flipX: true }));
  const code = ownCodeOf(run.game);
  try {
    return { isDirect: code.includes(".$["), logs: run.step(1).logs, state: run.object("it") };
  } catch (error) {
    return { isDirect: code.includes(".$["), error: error.message.split("\n")[0].replace(/^\S+ /, "") };
  }
}

test.each([
  ["Log(o.x, -o.y, o.x ** 2, [o.flipX, !o.onGround], { a: o.x }, String(o.w), typeof o.x, o.flipX === true)", true],
  ["o.vx = 0.3; o.vy = -SPEED; o.x = (7); Log(o.vx, o.vy)", true],
  ["o.x += 1, o.y -= o.x\no.x *= 2 + 1\no.y -= (o.x + o.y)\no.w += o.h", true],
  ["let a = 1\no.x > 1 && Log(a, o.x)\nLog(a)", true],
  ["[1, 2].forEach((n) => { o.x += n }); Log((o.y = 3), o.y)", true],
  ["if (o.flipX && !o.flipY) Log(o.flipX && o.visible, o.flipY || o.flipX, o.flipX ? o.flipX : 0)", true],
  ["if ((o.flipY ?? 1) === false) Log(!(o.flipX || o.flipY), 1 && o.flipX)", true],
  ["o.x += NaN", true],
  ["o.x = 500001", false],
  ["o.x++; [o.y] = [4]; ({ a: o.w } = { a: 5 }); for (o.h of [6]); Log(o.x.toFixed(1))", false],
  ["o.localX = 3; o.active = false; o.tag += 'a'", false],
  ["{ const SPEED = 3; o.vx = SPEED }", false],
  ["[{ x: 9 }].forEach((o) => Log(o.x))", false],
  ["o = { x: 9 }; Log(o.x)", false],
  ["arguments[0] = { x: 9 }; Log(o.x)", false],
])("%j means the same inside a hook as outside", async (body, isDirect) => {
  const inside = await outcome(`const SPEED = 12.5\nfunction Start(o) {\n${body}\n}`);
  const outside = await outcome(`const SPEED = 12.5\nfunction Start(o) { run(o) }\nfunction run(o) {\n${body}\n}`);
  expect(outside.isDirect).toBe(false);
  expect(inside).toEqual({ ...outside, isDirect });
});

test("a key in brackets is stored as a name, where it is one", async () => {
  const { logs, game } = (
    await play(
      oneScript(`const table = { a: "b", b: 2, if: 3, "c d": 4, 5: 6 }
        table["b"] += table['if']
        Log(table["a"]in table, table["b"], table?.["if"], (table)["c d"], table["5"], 7["toFixed"](1), table[table["a"]])`),
    )
  ).step(1);
  expect(logs).toEqual(["true 5 3 4 6 7.0 5"]);
  expect(ownCodeOf(game)).not.toMatch(/\["[ab]"\]/);
});

test("the globals that are declared for speed are still on window", async () => {
  const script = "function Start() { Log(window.keys === keys, window.time === time, globalThis.screen.width) }";
  expect((await outcome(script)).logs).toEqual(["true true 240"]);
});

test("a hook that its script calls may be given anything", async () => {
  expect((await outcome("function Start() { Update({ x: 9 }) } function Update(o) { Log(o.x) }")).logs).toEqual([
    "9",
    "1.5",
  ]);
});
