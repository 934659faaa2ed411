// What people write when they guess at the API: it works, or they are told.
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const PREFABS = { prefabs: { coin: { w: 8, worth: 5 } } };
const inStart = (code, object = { x: 0 }) => oneScript(`function Start(obj) { ${code} }`, object, PREFABS);

test("each slip that would do nothing gets one warning at its place", async () => {
  const slips = [
    ['spawn("coin", 10, 20)', "these arguments do not fit spawn(prefab, properties?) or spawn(properties)."],
    ["spawn({ x: 1, gravty: 4 })", '"gravty" is not a property of an object. Did you mean "gravity"?'],
    ["spawn({ x: 1, children: {} })", 'spawn does not take "children". Give a prefab the children, or use setParent.'],
    ["Log(obj.width, obj.width)", '"width" is not a property of an object. Did you mean "w"?'],
    ['obj.colour = "red"', '"colour" is not a property of an object. Did you mean "color"?'],
    ["obj.destroy()", '"destroy" is not a property of an object. Use destroyObject(obj).'],
    ["spawn({ radius: 4 })", '"radius" is not a property of an object. Use w and h.'],
    ["randomRange(5)", "these arguments do not fit randomRange(min, max)."],
    ['setOpacity("it", 0.5)', "these arguments do not fit setOpacity(obj, opacity)."],
    ['playSound("jump", 0.5)', "these arguments do not fit playSound(name, options?)."],
    ['draw.image("a", 0, 0, { flip: true })', '"flip" is not an option of draw.image. Did you mean "flipX"?'],
    [
      "addJoint(obj, obj, { length: 5 })",
      '"length" is not an option of addJoint. The options are type, at, minAngle, maxAngle, motorSpeed, motorTorque, axis, frequency, damping, distance, minDistance, maxDistance, anchorA, anchorB, color.',
    ],
    ["draw.fillrect(0, 0, 1, 1)", 'draw has no "fillrect". Did you mean "fillRect"?'],
    ["Log(time.delta)", 'time has no "delta". It has frame, now, scale.'],
    ["camera.zoom = 2", 'camera has no "zoom". It has x, y, follow, shake.'],
  ];
  const { warnings } = await play(inStart(slips.map(([code]) => `\n${code};`).join("")));
  expect(warnings.map((text) => text.split("\n")[0].replace(/:\d+: warning:/, ""))).toEqual(
    slips.map(([, text], index) => `it.js:${index + 2} ${text}`),
  );
});

test("a cart's own fields and functions are not slips", async () => {
  const code = `obj.colour = 1; scene.mine = 2; Log(obj.colour, scene.mine, obj.width, lerp(...[0, 1, 1]));
    const clamp = (value) => value; clamp(1); spawn({ alpha: 1 }).alpha.toFixed();
    save("best", 0); sendMessage(obj, "hit", 2); loadScene("main", "again")`;
  const run = await play(inStart(code, { width: 3 }));
  expect(run.warnings.filter((text) => text.startsWith("it.js"))).toEqual([]);
  expect(run.step().logs).toEqual(["1 2 3 1"]);
});

test.each([
  ["export default { Update() {} }", "1:18: warning: this hook never runs"],
  ["function Update(dt) {}", "1:17: warning: a hook is given its object first. Write Update(obj, dt)."],
  ["function Update() { Timer(1, () => this.x++) }", '1:36: warning: "this" is not the object'],
  ["const Update = () => Timer(1, () => this.x++)", '1:37: warning: "this" is not the object'],
  ["((root) => { root.ease = 1 })(this); function Update() {}", '1:31: warning: at the top level, "this" is not'],
  ["function Update() {}\nfunction Update() {}", '1:10: warning: "Update" is written again further down'],
])("`%s` gets a warning", async (script, text) => {
  expect((await play(oneScript(script))).warnings).toEqual([expect.stringContaining(`it.js:${text}`)]);
});

test.each([
  ["var Start = 1", "Start"],
  ["let Update = 5", "Update"],
  ["const Update = { x: 1 }", "Update"],
])("%s is a slip, and stops the cart", async (code, hook) => {
  const { warnings, step } = await play(oneScript(code));
  expect(warnings).toEqual([expect.stringContaining(`"${hook}" is the name of a hook, which must be a function.`)]);
  expect(step).toThrow(`not a function\n  in ${hook} of "it"`);
});

test.each([
  "var Start; Start = 3",
  "function Start() {} Start = 2",
  "const n = 4; export { n as Start }",
  'export { n as Start } from "./n.js"',
  'export * from "./n.js"',
])("a number that becomes a hook runs nothing: %s", async (code) => {
  const files = { ...oneScript(code), "n.js": "export const n = 4, Start = 2" };
  expect(await failureOf(files)).toContain('not a function\n  in Start of "it"');
});

test("`this` in a hook's inner methods and classes is no slip", async () => {
  const code = "Log({ get a() { return this } }, class { b = this }, function () { return this })";
  expect((await play(inStart(code))).warnings).toEqual([]);
});

test("another engine's word in the manifest gets a warning, unless a script uses it", async () => {
  const { warnings } = await play(inStart("Log(obj.size)", { position: [5, 5], size: 3 }));
  expect(warnings).toEqual([expect.stringContaining('"position" is not a property of an object. Use x and y.')]);
});

test("Log shows what JSON would hide", async () => {
  const run = await play(inStart("obj.me = obj; keys.a; Log(obj, keys, new Map([[1, NaN]]), new Set([2]), null)"));
  expect(run.step().logs).toEqual(['{"name":"it","x":0,"y":0,"me":"<it>"} {"a":false} [[1,"NaN"]] [2] null']);
  expect(run.warnings).toEqual([]);
});

test("forms that can mean only one thing work", async () => {
  const run = await play(
    inStart(`Log(spawn({ inherit: "coin", x: 4 }).worth);
      emitParticles({ color: 0xff0000, x: 100, y: 100, speed: 0 });
      obj.friction = 0.3 - 0.1 - 0.2; Log(obj.friction);
      setVolume(1.1); playTone({ volume: -2 }); playTone({ volume: 7 });
      destroyObject(getObjectByName("gone"))`),
  );
  expect([run.step().logs, run.pixel(100, 100)]).toEqual([["5", "0"], 0xf800]);
  expect(run.warnings).toEqual([expect.stringContaining("destroyObject was given null, so it did nothing")]);
});

test.each([
  ["destroyObject(obj.name)", '"obj" must be an object of the game, not "it". Use getObjectByName("it")'],
  ["destroyObject([obj])", '"obj" must be one object of the game, not a list'],
  ["Timer(1, Log, false, obj.name)", 'Timer: "target" must be an object of the game, not "it"'],
  ['\nthrow "no " + obj.name', "it.js:2:"],
])("%s says what is wrong", async (code, text) => {
  expect(await failureOf(inStart(code))).toContain(text);
});

test("a cart that catches gets just what was thrown", async () => {
  expect((await play(inStart('try { throw "no" } catch (thrown) { Log(thrown) }'))).step().logs).toEqual(["no"]);
});

test("what is put on window survives a change of scene, even if a spawned object has a var of that name", async () => {
  const files = oneScene(
    { objects: { it: { script: "it.js" } } },
    {
      "it.js": 'function Start() { spawn("coin"); window.score = 7; loadScene("over") }',
      "coin.js": "var score = 0",
      "over.js": "function Start() { Log(window.score) }",
    },
    { prefabs: { coin: { script: "coin.js" } }, scenes: { over: { objects: { end: { script: "over.js" } } } } },
  );
  expect((await play(files)).step(2).logs).toEqual(["7"]);
});
