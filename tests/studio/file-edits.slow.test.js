import { jest } from "@jest/globals";
import { PNG } from "pngjs";
import { prefabId } from "../../tools/studio/server/declarations.ts";
import { openWriter } from "./writer-support.js";

jest.setTimeout(120_000);

const LEVEL = `name: test # mine
prefabs:
  coin: { w: 8, h: 8, color: gold, static: true }
scenes:
  main:
    objects:
      sign: { inherit: coin, x: 4, color: red } # read me
    map:
      legend:
        "#": { solid: true }
        o: { prefab: coin }
        P: { prefab: coin, name: hero } # once
      rows: | # the level
        o.o.P
        #####
  next:
    inherit: main
`;
const ALONE = LEVEL.replace("  next:\n    inherit: main\n", "");
const paint = (cells, brush, more) => ({ kind: "paint", scene: "main", layer: 0, cells, brush, ...more });

test("a value for one of a map's objects changes that one alone, and its id stays", async () => {
  const files = await openWriter({ "cart.yaml": ALONE });
  const id = files.idOf("coin2");
  await files.keep("coin2", "color", "blue");
  await files.keep("coin2", "x", 35);
  await files.keep("hero", "color", "lime");
  expect(files.read()).toBe(
    ALONE.replace("o.o.P", "o.c.P").replace(
      "hero } # once",
      "hero, color: lime } # once\n        c: { prefab: coin, color: blue, x: 3 }",
    ),
  );
  expect(files.idOf("coin2")).toBe(id);
  expect(files.specOf("coin1").color).toBe("gold");
});

test("a map's object is moved, copied and deleted as its character", async () => {
  const files = await openWriter({ "cart.yaml": LEVEL });
  const { made } = await files.apply({ kind: "move", id: files.idOf("coin1"), by: [48, 0] });
  expect(made).toBe(files.idOf("coin2"));
  await files.apply({ kind: "copy", id: made, by: [-48, 0] });
  await files.apply({ kind: "remove", id: files.idOf("coin2") });
  expect(files.read()).toBe(LEVEL.replace("o.o.P", "o..oP"));
  await files.apply({ kind: "move", id: made, by: [0, 20], size: [4, 4] });
  expect(files.specOf("coin2")).toMatchObject({ x: 48, y: 20, w: 4, h: 4 });
  expect(files.specOf("coin1")).toMatchObject({ x: 0, y: 0, w: 8 });
});

test("a value for the prefab says when the object overrides it", async () => {
  const files = await openWriter({ "cart.yaml": LEVEL });
  expect((await files.keep("sign", "color", "blue", prefabId("coin"))).text).toContain('"sign" sets its own "color"');
  expect((await files.keep("coin1", "w", 9, prefabId("coin"))).text).toBe('Wrote "w" to cart.yaml.');
});

test.each([
  ["a block", "rows: |\n        #.\n", "rows: |\n        #..\n        ..#\n"],
  ["a list", 'rows:\n        - "#." # top\n', 'rows:\n        - "#.." # top\n        - "..#"\n'],
  ["a layer", 'layers:\n        - { rows: ["#."] }\n', 'layers:\n        - { rows: ["#..", "..#"] }\n'],
])("painting past the edge grows %s, in a scene's own Windows file", async (_name, before, after) => {
  const scene = (rows) => `\ufeffmap:\n      legend: { "#": { solid: true } }\n      ${rows}`.replaceAll("\n", "\r\n");
  const files = await openWriter({
    "cart.yaml": { name: "test", scenes: { main: "a.yaml" } },
    "a.yaml": scene(before),
  });
  await files.apply(paint([[2, 1]], "#"));
  expect(files.read("a.yaml")).toBe(scene(after));
});

test("a write that would not build, or would not do what it says, is not made", async () => {
  const files = await openWriter({ "cart.yaml": LEVEL });
  await expect(files.keep("sign", "image", "none")).rejects.toThrow(/would not build:\n.*no image named "none"/);
  await expect(files.apply(paint([[0, 0]], "?"))).rejects.toThrow("not in the legend");
  await expect(files.apply({ kind: "remove", id: files.idOf("sign").replace("main", "next") })).rejects.toThrow(
    "inherited",
  );
  expect(files.read()).toBe(LEVEL);
  files.save(`${LEVEL}oops`);
  await expect(files.keep("sign", "x", 1)).rejects.toThrow("until the cart builds");
});

test("an edit made on disk meanwhile outlives a write, an undo and a redo", async () => {
  const files = await openWriter({ "cart.yaml": LEVEL });
  const byHand = (from, to) => files.save(files.read().replace(from, to));
  byHand("x: 4", "x: 5");
  await files.apply(paint([[1, 0]], "#"));
  byHand("# mine", "# ours");
  const edited = LEVEL.replace("x: 4", "x: 5").replace("# mine", "# ours");
  await files.travel("undo");
  expect(files.read()).toBe(edited);
  await files.travel("redo");
  expect(files.read()).toBe(edited.replace("o.o.P", "o#o.P"));
  byHand("o#o.P", "o##.P");
  await expect(files.travel("undo")).rejects.toThrow("edited in the same place");
  expect(files.read()).toBe(edited.replace("o.o.P", "o##.P"));
});

test("a tone is not kept over one that has changed on disk", async () => {
  const files = await openWriter({ "cart.yaml": "name: test\nassets:\n  beep: { tone: { frequency: 300 } }\n" });
  const edit = { kind: "tone", name: "beep", tone: { frequency: 500 } };
  await expect(files.apply({ ...edit, was: { frequency: 200 } })).rejects.toThrow("changed on disk");
  await expect(files.apply(edit)).rejects.toThrow("already an asset");
  await files.apply({ ...edit, was: { frequency: 300 } });
  expect(files.read()).toContain("beep: { tone: { frequency: 500 } }");
});

test("a text picture keeps its own characters, and gains one for a new colour", async () => {
  const cart = (colors, pixels) =>
    `name: test\nassets:\n  dot:\n    colors: { ${colors} }\n    pixels: |\n      ${pixels}\n`;
  const files = await openWriter({ "cart.yaml": cart("r: red", "r\n      r.r") });
  await files.apply({ kind: "draw", name: "dot", frame: 0, points: [[2, 0]], color: "#f80000" });
  await files.apply({ kind: "draw", name: "dot", frame: 0, points: [[1, 1]], color: "#0000ff" });
  await files.apply({ kind: "arrange", name: "dot", count: 1, order: [0, 0], size: [2, 2] });
  expect(files.read()).toBe(cart('r: red, a: "#0000ff"', "r.r.\n      rara\n    frameWidth: 2"));
});

test("a PNG is drawn in and gains a frame, and undoing gives back its bytes", async () => {
  const png = new PNG({ width: 2, height: 1 });
  png.data.set([1, 2, 3, 255, 4, 5, 6, 255]);
  const before = {
    "cart.yaml": "name: test\nassets:\n  dot: dot.png\n",
    "dot.png": PNG.sync.write(png, { colorType: 2 }),
  };
  const files = await openWriter(before);
  await files.apply({ kind: "arrange", name: "dot", count: 1, order: [0, -1], size: [2, 1] });
  await files.apply({ kind: "draw", name: "dot", frame: 1, points: [[1, 0]], color: "#ff8000" });
  expect([...PNG.sync.read(files.read("dot.png", null)).data]).toEqual([...png.data, 0, 0, 0, 0, 255, 128, 0, 255]);
  expect(files.read()).toContain("dot: { file: dot.png, frameWidth: 2 }");
  await files.travel("undo");
  await files.travel("undo");
  expect({ "cart.yaml": files.read(), "dot.png": files.read("dot.png", null) }).toEqual(before);
});
