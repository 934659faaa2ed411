// Scripts, objects and physics on isometric, staggered and hexagonal maps, and on worlds.
import { cellOutline } from "../../tools/import/lattice.ts";
import { importMap } from "../../tools/import/map.ts";
import { turn } from "../../tools/import/polygon.ts";
import { contextOf } from "../import/support.js";
import { oneScene, play } from "../support/carts.js";
import { COLUMNS, cellsOf, mapOf, ORIENTATIONS, ROWS, SHEET, tileLayer } from "./lattice-fixtures.js";

const [ISOMETRIC] = ORIENTATIONS;
const FULL = cellsOf(() => 1);
const SOLID = { properties: [{ name: "solid", type: "bool", value: true }] };

const playing = async (map, script, objects = {}, files = {}) => {
  const scene = { map: "m.json", gravity: 0, objects: { ...objects, it: { script: "it.js" } } };
  return play(oneScene(scene, { "m.json": map, "sheet.png": SHEET, "it.js": script, ...files }));
};
const resultOf = async (map, source, files) =>
  JSON.parse((await playing(map, `function Start() { Log(JSON.stringify(${source})) }`, {}, files)).step().logs[0]);
const EVERY_TILE = `Array.from({ length: ${COLUMNS * ROWS} }, (_, n) => getTile(n % ${COLUMNS}, n / ${COLUMNS})).map((t) => [t.x, t.y])`;

describe.each(ORIENTATIONS)("%j", (settings) => {
  const map = mapOf(settings, [tileLayer(FULL, SOLID)]);
  const { lattice } = importMap("m", contextOf({ m: map, "sheet.png": SHEET }));

  test("tileAt gives the cell whose outline holds the point", async () => {
    const points = Array.from({ length: 150 }, (_, n) => ({ x: ((n * 37) % 140) - 3.5, y: ((n * 11) % 62) - 3.5 }));
    const found = `${JSON.stringify(points)}.map(({ x, y }) => tileAt(x, y)).map((t) => t && t.row * ${COLUMNS} + t.col)`;
    const [corners, cells] = await resultOf(map, `[${EVERY_TILE}, ${found}]`);
    const outline = cellOutline(lattice, 24, 12);
    const holds = ([x, y], point, least) =>
      outline.every((corner, at) => {
        const next = outline[(at + 1) % 8];
        return (
          (next.x === corner.x && next.y === corner.y) ||
          turn(corner, next, { x: point.x - x, y: point.y - y }) >= least
        );
      });
    const wrong = points.filter((point, n) =>
      cells[n] === null ? corners.some((corner) => holds(corner, point, 0.1)) : !holds(corners[cells[n]], point, 0),
    );
    expect([wrong, cells.filter((cell) => cell !== null).length > 20]).toEqual([[], true]);
  });

  test("a body stops at a solid cell's outline, and at a tile's own shape", async () => {
    const shape = { tiles: [{ id: 1, objectgroup: { objects: [{ x: 0, y: 3, width: 24, height: 5 }] } }] };
    for (const [tile, depth] of [
      [1, 0],
      [2, -5],
    ]) {
      const one = mapOf(
        settings,
        [
          tileLayer(
            cellsOf((index) => (index === 13 ? tile : 0)),
            SOLID,
          ),
        ],
        shape,
      );
      const script = `function Start() { const { x, y } = getTile(3, 2); Log(y); Object.assign(getObjectByName("box"), { x: x + 10, y: y - 40 }) }`;
      const run = (await playing(one, script, { box: { w: 4, h: 4, vy: 60, friction: 1 } })).step(60);
      expect(run.object("box").y + 4).toBeCloseTo(Number(run.logs[0]) + depth, 0);
    }
  });

  test("an infinite map keeps the editor's pixels", async () => {
    const chunks = [{ x: 1, y: 1, width: 2, height: 2, data: [1, 1, 1, 1] }];
    const part = mapOf({ ...settings, infinite: true }, [{ type: "tilelayer", chunks }]);
    const whole = await resultOf(map, EVERY_TILE);
    const corners = await resultOf(part, "[getTile(0, 0), getTile(1, 0), getTile(0, 1)].map((t) => [t.x, t.y])");
    expect(corners).toEqual([whole[6], whole[7], whole[11]]);
  });
});

test("isometric objects are where the editor shows them, with their boxes slanted", async () => {
  const objects = [
    { name: "spot", x: 18, y: 6, point: true },
    { name: "area", x: 12, y: 0, width: 12, height: 12 },
  ];
  const map = mapOf(ISOMETRIC, [tileLayer(FULL), { type: "objectgroup", objects }]);
  const source = `(({ x, y }) => [x, y, tileAt(x, y).col, getObjectByName("area").points])(getObjectByName("spot"))`;
  const diamond = [
    [60, 6],
    [72, 12],
    [60, 18],
    [48, 12],
  ].map(([x, y]) => ({ x, y }));
  expect(await resultOf(map, source)).toEqual([60, 12, 1, diamond]);
});

test("a collision shape that was drawn on a tileset's isometric grid is slanted too", () => {
  const tiles = [{ id: 0, objectgroup: { objects: [{ x: 0, y: 0, width: 12, height: 12 }] } }];
  const map = mapOf(ISOMETRIC, [tileLayer(FULL)], { tiles, grid: { orientation: "isometric", width: 24, height: 12 } });
  const [{ points }] = importMap("m", contextOf({ m: map, "sheet.png": SHEET })).tiles[0].shapes;
  expect(points.map(({ x, y }) => [x, y])).toEqual([
    [12, 8],
    [24, 14],
    [12, 20],
    [0, 14],
  ]);
});

test("a world's maps share their layers, and their objects move with them and keep distinct names", async () => {
  const objects = [{ id: 1, name: "door", x: 1, y: 2, properties: [{ name: "to", type: "object", value: 1 }] }];
  const part = mapOf({}, [tileLayer(FULL, SOLID), { type: "objectgroup", objects }]);
  const world = JSON.stringify({ maps: [0, 240].map((x) => ({ fileName: "part.json", x, y: 0 })) });
  const source = `[tileAt(250, 5, "a").col, tileAt(130, 5), getObjectByName("door2").x, getObjectByName("door2").to, scene.width]`;
  expect(await resultOf(world, source, { "part.json": part })).toEqual([10, null, 241, "door2", 360]);
});

test("a world's pattern that would take for ever is refused", () => {
  const context = { ...contextOf({ w: { patterns: [{ regexp: "(a+)+b" }] } }), list: () => ["a".repeat(60)] };
  expect(() => importMap("w", context)).toThrow("or takes too long");
});

test("JSON from before Tiled 1.2 has its tiles' classes, properties, shapes and animations", () => {
  const more = {
    type: "lava",
    animation: [{ tileid: 1, duration: 50 }],
    objectgroup: { objects: [{ width: 4, height: 4 }] },
  };
  const properties = [
    { name: "Solid", type: "bool", value: true },
    { name: "tint", type: "color", value: "#ff102030" },
  ];
  const old = {
    tiles: { 0: more },
    tileproperties: { 0: { Solid: true, tint: "#ff102030" } },
    tilepropertytypes: { 0: { Solid: "bool", tint: "color" } },
  };
  const [before, after] = [old, { tiles: [{ id: 0, ...more, properties }] }].map(
    (tileset) => importMap("m", contextOf({ m: mapOf({}, [tileLayer(FULL)], tileset), "sheet.png": SHEET })).tiles,
  );
  expect(before).toEqual(after);
  expect(before[0].properties).toEqual({ Solid: true, solid: true, tint: "#102030" });
});

test.each([
  ["script", "npc/guard.lua", 'its script "npc/guard.lua" is not a JavaScript or TypeScript file, so it is left out'],
  ["image", "faces/guard.png", "is not the name of an asset, so it is left out"],
  ["text", "Keep out", 'its property "text" is drawn on the map'],
])("another engine's property %s builds, with advice", async (name, value, warning) => {
  const objects = [{ name: "sign", properties: [{ name, value }] }];
  const { warnings } = await playing(mapOf({}, [{ type: "objectgroup", objects }]), "");
  expect(warnings).toEqual([expect.stringMatching(`${warning}. To keep it as the object's own field, rename`)]);
});
