// Manifests, scene files and scripts as people save and type them.
import { cartwheel, failureOf, folderWith, play } from "../support/carts.js";
import { paint, pngOf, RED } from "./support.js";

const MANIFEST = `name: cafe
title: Café
screen: { width: 8, height: 8 }
assets:
  cup: 'mes images\\tasse à thé.png'
scenes:
  terrace: scènes\\la terrasse.yaml
`;
const SCENE = `background: RebeccaPurple
objects:
  crème: { x: 0, y: 0, static: true, image: cup, price: 2.5, script: .\\mes scripts\\bon appétit.js }
  plate: { x: 4, y: 4, static: true, color: "#fff" }
`;
const SCRIPT = `// Zoë wrote this
function Start(obj) {
  console.log(obj.name, obj.price, \`é
€\`.length);
}
`;

const filesSavedBy = (save, rename = (name) => name) =>
  Object.fromEntries(
    [
      ["cart.yaml", save(MANIFEST)],
      ["scènes/la terrasse.yaml", save(SCENE)],
      ["mes scripts/bon appétit.js", save(SCRIPT)],
      ["mes images/tasse à thé.png", pngOf(paint(2, 2, () => RED))],
    ].map(([name, content]) => [rename(name), content]),
  );

const same = (text) => text;
const crlf = (text) => text.replaceAll("\n", "\r\n");

describe("the command line plays the same game from", () => {
  const run = (files) => cartwheel(["run", folderWith(files), "--headless", "--frames", "1", "--hash"]);
  let expected;

  beforeAll(() => {
    expected = run(filesSavedBy(same));
  });

  test("plain UTF-8, with backslashes, spaces, accents and short or named colours", async () => {
    expect(expected).toEqual({ status: 0, stdout: expect.stringMatching(/^crème 2.5 3\nhash \w+\n$/), stderr: "" });
    const game = (await play(filesSavedBy(same))).step();
    expect([game.pixel(0, 0), game.pixel(3, 3), game.pixel(4, 4)]).toEqual([0xf800, 0x6193, 0xffff]);
  });

  test.each([
    ["a BOM and CRLF", (text) => `\ufeff${crlf(text)}`],
    ["UTF-16, as PowerShell writes it", (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le")],
    ["big-endian UTF-16 with no BOM", (text) => Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
    ["accents apart from their letters, as in text copied on macOS", (text) => text.normalize("NFD")],
    ["a web page's no-break spaces", (text) => text.replace(/(?<=[:,{]|^ ?) | (?=})/gm, "\u00a0")],
    [
      "cart.yml, and names decomposed as macOS keeps them",
      same,
      (name) => name.replace("cart.yaml", "cart.yml").normalize("NFD"),
    ],
  ])("%s", (_, ...ways) => {
    expect(run(filesSavedBy(...ways))).toEqual(expected);
  });
});

describe("the command line names the cause of", () => {
  test.each([
    [
      "an unquoted colour",
      filesSavedBy((text) => text.replace("RebeccaPurple", "#ff0000")),
      /^scènes\/la terrasse.yaml:1:13: .*# starts a comment in YAML. Put the colour in quotes: "#ff0000".\n.*\n.*\^\n$/,
    ],
    [
      "a name in the wrong letter case",
      filesSavedBy(same, (name) => name.replace(".png", ".PNG")),
      /^cart.yaml:5:8: .*wrong letter case: on disk, "tasse à thé.png" is "tasse à thé.PNG"/,
    ],
  ])("%s", (_, files, message) => {
    expect(cartwheel(["check", folderWith(files)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

const withScene = (text) => ({ "cart.yaml": "name: test\nscenes: { main: main.yaml }", "main.yaml": text });
const withObject = (...lines) => withScene(`objects:\n  it:\n    ${lines.join("\n    ")}\n`);

test.each([
  [
    "an unquoted colour in braces",
    withScene("objects:\n  it: { color: #f00, x: 1 }"),
    "main.yaml:2:16: this value is empty, because # starts",
  ],
  ["an unquoted colour as an own field", withObject("tint: #ff0000", "x: 1"), 'Put the colour in quotes: "#ff0000"'],
  ["an unquoted colour in a list", withObject("tints:", "  - #ff0000"), 'Put the colour in quotes: "#ff0000"'],
  ["a comma in unquoted text", withScene("objects:\n  it: { text: Hello, world }"), '"world" stands alone'],
  ["text in brackets", withObject("text: [Start]"), "If it is text, put it in quotes"],
  ["text that starts with a star", withObject("text: *** GAME OVER ***"), 'text that starts with "*" needs quotes'],
  ["text that starts with !", withObject("text: !Hola amigo"), 'text that starts with "!" needs quotes'],
  ["a colour with no #", withObject("color: 000080"), 'If it is a colour, write "#000080"'],
  ["a colour as scripts write it", withObject("color: 0xff0000"), 'If it is a colour, write "#ff0000"'],
  ["objects as a list", withScene("objects:\n  - it: { x: 1 }"), 'Write each as "name:" and its value, with no dash'],
  ["a file without its ending", withObject("script: cart"), 'Did you mean "cart.yaml"?'],
  ["an unquoted row in a list", withScene("map:\n  rows:\n    - #.#\n"), "this item is empty, because # starts"],
  ["shortened keys", { "cart.yaml": "name: a\ncontrols: { go: [Up, esc] }" }, /"ArrowUp"\?.*"Escape"\?/s],
  ["an infinite field", withObject("range: .inf"), '"range" must be a finite number'],
  ["a property level with its object", withScene("objects:\n  it:\n  x: 5"), "Is it indented far enough?"],
  [
    "a backslash in double quotes",
    withObject('script: "scripts\\enemy.js"'),
    "a backslash between double quotes starts an escape",
  ],
  ["a path on a drive", withObject("script: Q:\\game\\enemy.js"), /Windows drive|outside the cart's folder/],
  [
    "a map's row left of its first",
    withScene('map:\n  legend: { "#": { solid: true } }\n  rows: |\n      ##\n    ######\n'),
    "main.yaml:5:5: this line is indented less than the first",
  ],
  [
    "tabs",
    withScene("objects:\n  it:\n\tx: 1\n    y: 2\n    w: 3"),
    /^main.yaml:3:1: YAML cannot be indented with tabs.*\n.*\n.*\^$/,
  ],
  ["a Markdown fence", { "cart.yaml": "```yaml\nname: test\n```" }, "they are Markdown, not YAML"],
  ["rich text", { "cart.yaml": "{\\rtf1\\ansi name: test}" }, "Save it as plain text"],
  ["Cart.yaml", { "Cart.yaml": "name: test" }, '"Cart.yaml" has the wrong letter case'],
  ["cart.yaml.txt", { "cart.yaml.txt": "name: test" }, '"cart.yaml.txt" has an extra ending'],
  ["two manifests", { "cart.yaml": "name: a", "cart.yml": "name: b" }, "both cart.yaml and cart.yml"],
])("%s is an error that names the cause", async (_, files, message) => {
  expect(await failureOf(files)).toMatch(message);
});

test.each([
  ["text cut short by #", withObject("text: Level #1"), 'so the value is only "Level"'],
  ["curly quotes", withObject("tag: “enemy”"), "curly quotes are not quotes to YAML"],
  ['"no" for false', withObject("angry: no"), 'is the text "no", which a script takes as true'],
  ["a comment of JavaScript's", withObject("tag: foe // bad"), "// does not start a comment in YAML"],
  ...["3;", "true,", "5px", "−5"].map((value) => [value, withObject(`hp: ${value}`), `"hp" is the text "${value}"`]),
  [
    "a map made wider by unseen spaces",
    withScene("map:\n  legend: { x: {} }\n  rows: |\n    xx\n    xx  \n"),
    "main.yaml:5: warning: spaces at the end of this row make the map 4 columns wide",
  ],
  ["a misspelt board", { "cart.yaml": "name: a\nboards: { m5fire: {}, cyd2: {} }" }, 'Did you mean "m5-fire"?'],
  ["a decimal comma", withObject("pace: 1,5"), "Write decimals with a point"],
  ["an empty scene file", withScene(""), "main.yaml: warning: this file is empty"],
])("%s gets a warning", async (_, files, message) => {
  expect((await play(files)).warnings).toEqual([expect.stringContaining(message)]);
});

test("ordinary comments and quoted text get no message", async () => {
  const scene = `objects: #add
  it: #bad
    x: 5 #1st try
    answer: "no"
    text: |
      #1 “fan”
      of\u00a0yours
    #old: 3
    tag: hero # fff
`;
  const { warnings, object } = (await play(withScene(scene))).step();
  expect([warnings, object("it").text]).toEqual([[], "#1 “fan”\nof\u00a0yours\n"]);
});
