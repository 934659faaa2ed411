import { readCart } from "../../runtime/cart/cart-file.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { failureOf, folderWith, oneScene, play } from "../support/carts.js";

const headlines = (message) => message.split("\n").filter((line) => !/^\s+\d* ?\|/.test(line));

test("lists every fault at once, each with its place and the likely fix", async () => {
  const manifest = `name: hop
start: levle1
screen: { width: 0 }
controls:
  jump: [Space, Spcae]
prefabs:
  coin: { w: 8px }
  bat: bat.yaml
scenes:
  level1:
    objects:
      a: { inherit: con, static: yes }
      b:
        color: #ff0000
        script: scripts/mvoe.js
`;
  const message = await failureOf({ "cart.yaml": manifest, "bat.yaml": "\nvx: 99999\n", "scripts/move.js": "" });
  expect(headlines(message).sort()).toEqual([
    'bat.yaml:2:5: "vx" must be at most 30000, not 99999.',
    'cart.yaml:12:21: there is no prefab named "con". Did you mean "coin"?',
    'cart.yaml:12:34: "static" must be true or false, not "yes". Write true.',
    'cart.yaml:14:16: this value is empty, because # starts a comment in YAML. Put the colour in quotes: "#ff0000".',
    'cart.yaml:15:17: there is no file "scripts/mvoe.js". Did you mean "scripts/move.js"?',
    'cart.yaml:2:8: there is no scene named "levle1". Did you mean "level1"?',
    'cart.yaml:3:18: "width" must be at least 1, not 0.',
    'cart.yaml:5:17: "Spcae" is not the name of a key or a button. Did you mean "Space"?',
    'cart.yaml:7:14: "w" must be a number, not "8px". Write 8.',
  ]);
});

test("warns of a key that is one slip from a known one, and of no other", async () => {
  const { warnings } = await play({
    "cart.yaml":
      "name: a\nscenes:\n  s:\n    gravty: 1\n    objects:\n      o: { gravty: 1, hp: 2, dx: 3, speed: 4, next: 5, player: 6, alyer: 7 }\n",
  });
  expect(warnings.sort()).toEqual([
    expect.stringMatching(/^cart\.yaml:4:5: warning: "gravty" .*Did you mean "gravity"\?$/),
    'cart.yaml:6:12: warning: "gravty" is not a property of an object. Did you mean "gravity"?',
    expect.stringMatching(/"alyer" .*Did you mean "layer"\?$/),
  ]);
});

test("a name is all that a manifest needs", async () => {
  expect((await play({ "cart.yaml": "name: a" })).step(1).game).toMatchObject({ width: 240, height: 240 });
  expect(await failureOf({ "cart.yaml": "" })).toContain('"name" is missing');
});

test("inherit merges property by property, and children of one name in turn", async () => {
  const prefabs = {
    gun: { w: 4, h: 4, tag: "gun", collision: false, children: { sight: { x: 2, w: 1, h: 1 }, grip: { w: 2 } } },
    rifle: { inherit: "gun", w: 9, children: { sight: { h: 3 } } },
  };
  const run = (await play(oneScene({ objects: { mine: { inherit: "rifle", x: 50 } } }, {}, { prefabs }))).step(1);
  expect(run.game.objects()).toMatchObject([
    { name: "mine", x: 50, w: 9, h: 4, tag: "gun" },
    { name: "sight", x: 52, w: 1, h: 3 },
    { name: "grip", w: 2 },
  ]);
});

test("a scene inherits another's settings and objects", async () => {
  const base = { gravity: 0, objects: { a: { x: 1, y: 2 }, b: { x: 99 } } };
  const files = oneScene(
    { inherit: "base", objects: { a: { x: 5 }, c: { x: 199 } } },
    { "base.yaml": base },
    { scenes: { base: "base.yaml" } },
  );
  expect((await play(files)).step(9).game.objects()).toMatchObject([
    { name: "a", x: 5, y: 2 },
    { name: "b" },
    { name: "c" },
  ]);
});

test.each([
  [{ prefabs: { a: { inherit: "b" }, b: { inherit: "c" }, c: { inherit: "a" } } }, "a -> b -> c -> a"],
  [{ prefabs: { a: { children: { kid: { inherit: "a" } } } } }, "a -> a"],
  [{ scenes: { x: { inherit: "y" }, y: { inherit: "x" } } }, "x -> y -> x"],
])("a cycle shows its chain", async (more, chain) => {
  expect(await failureOf(oneScene({}, {}, more))).toContain(`cycle: ${chain}.`);
});

test("objects keep the file's order, even with numbers for names", async () => {
  const run = await play({
    "cart.yaml": "name: a\nscenes:\n  s:\n    objects:\n      z: {}\n      2: {}\n      1: {}\n",
  });
  expect(
    run
      .step(1)
      .game.objects()
      .map(({ name }) => name),
  ).toEqual(["z", "2", "1"]);
});

test("the same sources give the same bytes, wherever they lie", async () => {
  const files = oneScene(
    { objects: { a: { script: "a.ts" } } },
    { "a.ts": "import { n } from './n.js'; function Start() { Log(n) }", "n.js": "export const n = 1" },
  );
  const [first, second] = [await buildCart(folderWith(files)), await buildCart(folderWith(files))];
  expect(Buffer.from(first).equals(second)).toBe(true);
});

test("a cart holds only the API that it uses", async () => {
  const functionsOf = async (script) =>
    (await play(oneScene({ objects: { a: { script: "a.js" } } }, { "a.js": script }))).game.cart.chunks.map(
      ({ name }) => name,
    );
  const unused = await functionsOf("function Start(o) { o.save = o.Timer }");
  expect(unused.filter((name) => ["Start", "save", "Timer"].includes(name))).toEqual(["Start"]);
  expect(await functionsOf("function Start() { window.save('a', 1) }")).toContain("save");
});

test("a number in quotes is that number, and an empty title is none", async () => {
  const yaml =
    'name: a\ntitle:\nversion:\nscreen: { width: "96" }\nscenes: { main: { objects: { it: { x: "-1.5", code: "12" } } } }';
  const run = (await play({ "cart.yaml": yaml })).step();
  expect([run.game.width, run.object("it").x, readCart(run.cart).title, run.warnings]).toEqual([96, -1.5, "a", []]);
  expect(await failureOf({ "cart.yaml": 'name: a\nscreen: { width: "0" }' })).toContain('"width" must be at least 1');
});
