import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

test("a run-time error shows the user's line, the object and the frame", async () => {
  const script =
    "let target = null;\n\nfunction Update(obj) {\n  if (time.frame < 3) return;\n  const dx = target.x - obj.x;\n}\n";
  expect(await failureOf(oneScript(script), 5)).toBe(
    [
      "it.js:5:3: TypeError: cannot read property 'x' of null",
      "    5 |   const dx = target.x - obj.x;",
      "      |   ^",
      '  in Update of "it", frame 3',
    ].join("\n"),
  );
});

test.each([
  ["line 1", { "it.js": "function Start() { throw new Error('no') }" }, /^it\.js:1:\d+: Error: no/],
  ["the top level", { "it.js": "\nnull.x" }, /^it\.js:2:1: TypeError/],
  ["a var's first value", { "it.js": "\nlet a = null\nvar b = a.x" }, /^it\.js:3:\d+: TypeError/],
  [
    "a timer",
    { "it.js": "function Start() {\n  Timer(0, () => {\n    null.x\n  })\n}" },
    /^it\.js:3:5: .*\n.*\n.*\n {2}in a timer of "it", frame 2/,
  ],
  [
    "a module",
    {
      "it.js": "import { f } from './lib/é x.js'\nfunction Start() { f() }",
      "lib/é x.js": "export function f() {\n  null.x\n}",
    },
    /^lib\/é x\.js:2:3: TypeError/,
  ],
  [
    "a call to the API",
    { "it.js": "function Start(obj) {\n  loadScene('mian')\n}" },
    /^it\.js:2:3: .*no scene named "mian". Did you mean "main"\?/,
  ],
  ["syntax", { "it.js": "function Start() {\n  let a = ;\n}" }, /^it\.js:2:11: SyntaxError/],
  ["an import", { "it.js": "\nimport { f } from './none.js'\nf()" }, /^it\.js:2:19: Could not resolve/],
  ["a constant that is assigned", { "it.js": "const a = 1\nfunction Start() { a = 2 }" }, /^it\.js:2:20: .*constant/],
])("places an error in %s", async (_where, files, pattern) => {
  expect(await failureOf({ ...oneScript(""), ...files }, 3)).toMatch(pattern);
});

test.each([
  "const a = none.x",
  "if (none.x) Log(2)",
  "return none.x",
  "while (none.x) {}",
  "for (const a of none) {}",
  "for (let a = none.x; ; ) {}",
  "switch (none.x) {}",
  "else if (none.x) {}",
  "else return none.x",
  "outer: for (const a of none.x) continue outer",
  "++none.x",
  "[window.a] = none",
  "for (;;) {}",
  "while (true) {}",
  "do {} while (true)",
])("blames the line of %j", async (statement) => {
  const script = `let none = null;\nfunction Start() {\n  Log(1); if (none) Log(0);\n  ${statement};\n  Log(3);\n}`;
  expect(await failureOf(oneScript(script))).toMatch(/^it\.js:4:/);
});

test("places an error in TypeScript", async () => {
  const script =
    "interface A {\n  x: number;\n}\n\nfunction Start(): void {\n  const a = null as unknown as A;\n  Log(a.x);\n}";
  expect(await failureOf(oneScene({ objects: { it: { script: "it.ts" } } }, { "it.ts": script }))).toMatch(
    /^it\.ts:7:7: TypeError/,
  );
});

test.each([
  ["obj.x = NaN", '"x" must be a number from -500000 to 500000, not NaN'],
  ["obj.y = 500001", '"y" must be a number from -500000 to 500000, not 500001'],
  ["obj.vx = -30001", '"vx" must be a number from -30000 to 30000, not -30001'],
  ["obj.vy = 1 / 0", '"vy" must be a number from -30000 to 30000, not Infinity'],
  ["obj.w = obj.missing", '"w" must be a number from 0 to 500000, not undefined'],
  ["obj.x = 'left'", '"x" must be a number from -500000 to 500000, not "left"'],
  ["obj.destroyed = true", '"destroyed" can be read but not set'],
  ["destroyObject('it')", 'destroyObject: "obj" must be an object of the game'],
  ["time.scale = -1", 'time.scale: "value" must be a number from 0 to 16, not -1'],
  ["setParent(obj, obj)", "cannot become a child of itself"],
  ["CallFunction(obj, 'Nope')", 'no script of "it" has a top-level function "Nope"'],
  ["Timer(1, 'Nope')", 'Timer: "Nope" is not a function'],
])("%s is an error", async (statement, message) => {
  expect(await failureOf(oneScript(`function Start(obj) { ${statement} }`))).toContain(message);
});

test.each([
  [
    "function Update() { keys['ArowLeft'] }",
    '"ArowLeft" is not the name of a key or an action. Did you mean "ArrowLeft"?',
  ],
  ["function Update() { justPressed('left') }", 'Did you mean "ArrowLeft"?'],
  ["function Update(o, dt) { o.x += o.vx * dt }", "the engine already moves every object"],
  ["function Update(o, dt) { o.y = o.y + dt * o.vy }", "the engine already moves every object"],
  ["function Update(o, dt) { o.vy += o.gravity * dt }", "the engine already adds gravity"],
  ["function update() {}", '"update" is not a hook, so it never runs. Did you mean "Update"?'],
  ["function OnTriggerEnter() {}", 'Did you mean "OnTrigger"?'],
  ["function f() { destroyObjet() }", '"destroyObjet" is not defined. Did you mean "destroyObject"?'],
  ["function f() { setTimeout() }", 'Did you mean "Timer"?'],
  ["function Update() { sendMessage('nobody', 'hi') }", 'there is no object "nobody"'],
])("%s gets one warning", async (script, warning) => {
  const { warnings } = (await play(oneScript(script))).step(3);
  expect(warnings).toEqual([expect.stringContaining(warning)]);
  expect(warnings[0]).toMatch(/^it\.js:1:\d+: warning: /);
});

test("moving a script's own particles by their speed is no slip", async () => {
  const script = "const p = { x: 0, vx: 1 }; function Update(o, dt) { p.x += p.vx * dt; if (typeof nothing) o.x += 1 }";
  expect((await play(oneScript(script))).step(2).warnings).toEqual([]);
});

test.each(["let a; let a;", "let a; var a;", "let a; function a() {}", "function f(a) { const a = 1 }"])(
  "%s is refused as the cart is built",
  async (script) => {
    expect(await failureOf(oneScript(script), 0)).toMatch(/^it\.js:1:\d+: SyntaxError: .*already been declared/);
  },
);
